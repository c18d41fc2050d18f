#include "tile/ida/kernel_25.h"

#include "os/machine.h"
#include "tile/pdb/small_index.h"

enum { LOOKUPS = 2, GROUPS = 4 };

typedef struct {
    PackedPath path;
    uint64_t owners[LOOKUPS]; /* two bits for each cell: the group of its tile; 0 for the blank */
    uint32_t cells[LOOKUPS][GROUPS];
    uint16_t orders[LOOKUPS][GROUPS]; /* the rank, above the distance modulo 4 */
    FsmState fsm;
    uint16_t estimates[LOOKUPS];
} Node;

typedef struct {
    const SmallIndex *small;
    const uint8_t *bits;
    size_t row_bytes;
    const uint8_t *turned; /* the look-up's cells */
} Group;

typedef struct {
    Kernel kernel;
    const Estimator *estimator;
    const Automaton *automaton;
    int lookup_count;
    Offsets offsets;
    Group groups[LOOKUPS][GROUPS];
} Kernel25;

/* What a move does in one look-up. */
typedef struct {
    uint32_t cells;
    uint16_t order, estimate;
} Change;

typedef struct {
    Node *parent;
    uint8_t direction, blank, cell; /* the tile at `cell` slides to `blank` */
    uint8_t shift;       /* at first, the new blank's cell; then, of the bit in the byte */
    int limit;           /* which an estimate must stay under */
    const uint8_t *byte; /* at first, the start of the row */
    const SmallIndexSet *set;
    const SmallIndex *small;
    Change changes[LOOKUPS];
} Child;

bool kernel_25_suits(const Heuristic *heuristic) {
    return small_index_suits(heuristic->shape, SMALL_INDEX_TILES) &&
           heuristic_unit_steps(heuristic) &&
           heuristic_partitions(heuristic, LOOKUPS, GROUPS, SMALL_INDEX_TILES);
}

static int root(const Kernel *kernel, const Position *position, void *into) {
    const Kernel25 *self = (const Kernel25 *)kernel;
    int distances[LOOKUPS * GROUPS];
    int estimate = estimator_start(self->estimator, position, distances);
    const int *distance = distances;
    Node node = {.fsm = self->automaton->start[position->blank]};
    for (int v = 0; v < self->lookup_count; v++) {
        const Lookup *lookup = &self->estimator->lookups[v];
        for (int cell = 0; cell < shape_cells(position->shape); cell++)
            if (cell != position->blank)
                node.owners[v] |= (uint64_t)lookup->group[position->homes[cell]] << 2 * cell;
        for (int group = 0; group < lookup->group_count; group++, distance++) {
            Placement placement = lookup_placement(lookup, group, position);
            uint32_t rank = order_rank(placement.order, lookup->databases[group]->index.tiles);
            node.cells[v][group] = (uint32_t)placement.cells;
            node.orders[v][group] = (uint16_t)(rank << 2 | (uint32_t)*distance % 4);
            node.estimates[v] += (uint16_t)*distance;
        }
    }
    memcpy(into, &node, sizeof node);
    return estimate;
}

static Rating rate(const void *any) {
    const Node *node = any;
    uint64_t key = node->owners[0] << 5 | (uint64_t)fsm_blank(node->fsm);
    uint64_t orders = 0;
    memcpy(&orders, node->orders[0], sizeof orders);
    return (Rating){node->estimates[0] + node->estimates[1], key * 0xd6e8feb86659fd93 + orders};
}

static void unpack(const Kernel *kernel, const void *any, NodeParts *parts) {
    const Kernel25 *self = (const Kernel25 *)kernel;
    const Node *node = any;
    parts->fsm = node->fsm;
    for (int v = 0; v < self->lookup_count; v++) {
        parts->estimates[v] = node->estimates[v];
        for (int g = 0; g < self->estimator->lookups[v].group_count; g++) {
            Cells cells = parts->groups[v][g].cells = node->cells[v][g];
            parts->groups[v][g].order = order_of_rank(node->orders[v][g] >> 2, cells_count(cells));
            parts->groups[v][g].phase = node->orders[v][g] & 3;
        }
    }
}

INLINE size_t owner(const Node *node, int v, int cell) {
    return node->owners[v] >> 2 * cell & 3;
}

/* Each move is its parent's place in the batch, times DIRECTIONS, plus the direction. */
INLINE size_t list_moves(const Kernel25 *self, const Node *parents, size_t count, uint8_t *moves) {
    static const uint8_t directions[FSM_MOVES + 1][DIRECTIONS] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    size_t listed = 0;
    for (uint32_t i = 0; i < count; i++) {
        FsmState fsm = parents[i].fsm;
        __builtin_prefetch(self->automaton->next[fsm >> FSM_STATE_SHIFT]);
        uint32_t four = 0;
        memcpy(&four, directions[fsm & FSM_MOVES], sizeof four);
        four += i * DIRECTIONS * 0x01010101;
        memcpy(moves + listed, &four, sizeof four);
        listed += (size_t)cells_count(fsm & FSM_MOVES);
    }
    return listed;
}

INLINE void start_child(const Kernel25 *self, Node *parents, size_t move, int bound, Child *child) {
    Node *parent = child->parent = &parents[move / DIRECTIONS];
    child->direction = move % DIRECTIONS;
    child->blank = (uint8_t)fsm_blank(parent->fsm);
    child->cell = (uint8_t)(child->blank + self->offsets.toward[move % DIRECTIONS]);
    child->limit = bound - packed_path_depth(&parent->path);
}

INLINE void find_row(const Kernel25 *self, int v, Child *child) {
    const Node *parent = child->parent;
    size_t g = owner(parent, v, child->cell);
    const Group *group = &self->groups[v][g];
    int from = group->turned[child->cell];
    int to = group->turned[child->blank];
    uint32_t rest = parent->cells[v][g] ^ 1U << from;
    uint32_t cells = rest | 1U << to;
    size_t order = parent->orders[v][g];
    size_t rank = group->small->moved[order >> 2][cells_before(rest, from)][cells_before(rest, to)];
    child->changes[v] = (Change){cells, (uint16_t)(rank << 2 | (order & 3)), parent->estimates[v]};
    child->byte = group->bits + rank * group->row_bytes;
    child->small = group->small;
    child->shift = (uint8_t)from;
}

INLINE void find_set(int v, Child *child) {
    child->set = &child->small->sets[small_index_rank(child->small, child->changes[v].cells)];
    __builtin_prefetch(child->set);
}

INLINE void find_entry(Child *child) {
    size_t cohort =
        child->set->first_cohort + child->small->layouts[child->set->layout][child->shift];
    child->shift = cohort % 8;
    __builtin_prefetch(child->byte += cohort / 8);
}

INLINE bool read_entry(int v, Child *child) {
    Change *change = &child->changes[v];
    int step = distance_change(change->order, *child->byte >> child->shift & 1);
    change->order = (uint16_t)((change->order & ~3) | ((change->order + step) & 3));
    change->estimate = (uint16_t)(change->estimate + step);
    return change->estimate < child->limit;
}

/* Of children whose rows are found, keeps those that look-up `v` puts within the bound; returns how
 * many. Each of a look-up's dependent reads has a loop of its own, so that their cache and TLB
 * misses overlap. */
INLINE size_t filter(int v, Child **alive, size_t count) {
    for (size_t i = 0; i < count; i++) find_set(v, alive[i]);
    for (size_t i = 0; i < count; i++) find_entry(alive[i]);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Child *child = alive[kept] = alive[i];
        kept += read_entry(v, child);
    }
    return kept;
}

INLINE void apply(const Child *child, int v, Node *node) {
    size_t g = owner(child->parent, v, child->cell);
    node->owners[v] =
        child->parent->owners[v] ^ (uint64_t)g << 2 * child->cell ^ (uint64_t)g << 2 * child->blank;
    node->cells[v][g] = child->changes[v].cells;
    node->orders[v][g] = child->changes[v].order;
    node->estimates[v] = child->changes[v].estimate;
}

INLINE void make_node(const Kernel25 *self, const Child *child, Node *node) {
    Node *parent = child->parent;
    *node = *parent;
    node->path = packed_path_add(
        parent->path, packed_path_increment(packed_path_depth(&parent->path), child->direction));
    node->fsm = automaton_step(self->automaton, parent->fsm, child->direction);
    apply(child, 0, node);
    if (self->lookup_count > 1) apply(child, 1, node);
}

INLINE int deepest(const Node *nodes, size_t count) {
    int depth = 0;
    for (size_t i = 0; i < count; i++)
        depth =
            packed_path_depth(&nodes[i].path) > depth ? packed_path_depth(&nodes[i].path) : depth;
    return depth;
}

INLINE IterationState run(const Kernel *kernel, Iteration *iteration, int rounds) {
    const Kernel25 *self = (const Kernel25 *)kernel;
    Node parents[BATCH];
    uint8_t moves[MAX_CHILDREN];
    Child children[MAX_CHILDREN];
    Child *alive[MAX_CHILDREN];
    while (rounds--) {
        size_t taken = iteration_take(iteration, parents, BATCH, sizeof(Node));
        if (!taken) return ITERATION_DONE;
        size_t count = list_moves(self, parents, taken, moves);
        iteration->nodes += count;
        for (size_t i = 0; i < count; i++) {
            start_child(self, parents, moves[i], iteration->bound, alive[i] = &children[i]);
            find_row(self, 0, &children[i]);
        }
        count = filter(0, alive, count);
        if (self->lookup_count > 1) {
            for (size_t i = 0; i < count; i++) find_row(self, 1, alive[i]);
            count = filter(1, alive, count);
        }
        Node *node = (Node *)(void *)iteration->stack + iteration->height;
        for (size_t i = 0; i < count; i++, node++) {
            make_node(self, alive[i], node);
            if (alive[i]->changes[0].estimate) continue;
            iteration->solution = node->path;
            return ITERATION_FOUND;
        }
        iteration->height += count;
        if (!iteration->cuts || deepest(parents, taken) < iteration->cuts->least_depth) continue;
        for (size_t i = 0; i < count; i++) alive[i]->parent->fsm ^= 1U << alive[i]->direction;
        iteration_keep_cuts(iteration, parents, taken, sizeof(Node), offsetof(Node, fsm));
    }
    return ITERATION_PAUSED;
}

static IterationState run_portably(const Kernel *kernel, Iteration *iteration, int rounds) {
    return run(kernel, iteration, rounds);
}

WITH_BMI2 static IterationState run_with_bmi2(const Kernel *kernel, Iteration *iteration,
                                              int rounds) {
    return run(kernel, iteration, rounds);
}

Kernel *kernel_25_new(const Estimator *estimator, const Automaton *automaton, bool portable) {
    Kernel25 *self = malloc(sizeof *self);
    if (!self) return NULL;
    bool bmi2 = !portable && machine_has_fast_bmi2();
    *self = (Kernel25){
        .kernel = {sizeof(Node), root, bmi2 ? run_with_bmi2 : run_portably, free, rate, unpack},
        .estimator = estimator,
        .automaton = automaton,
        .lookup_count = estimator->heuristic.term_count,
        .offsets = shape_offsets(estimator->heuristic.shape)};
    for (int v = 0; v < self->lookup_count; v++) {
        const Lookup *lookup = &estimator->lookups[v];
        for (int g = 0; g < lookup->group_count; g++) {
            const Database *database = lookup->databases[g];
            self->groups[v][g] = (Group){database->index.small, database->table.data,
                                         database->index.row_bits / 8, lookup->cell[g]};
        }
    }
    return &self->kernel;
}
