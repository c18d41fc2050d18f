#include "tile/ida/kernel_any.h"

enum { MOST_PARTS = 32, ORDER_BITS = 4 * MAX_GROUP };

typedef struct {
    Cells cells;
    uint64_t order_and_distance;
} Part;

/* Followed by the position's homes, a byte each, padded to a whole word. */
typedef struct {
    PackedPath path;
    FsmState fsm;
    Part parts[];
} Node;

typedef struct {
    Kernel kernel;
    const Estimator *estimator;
    const Automaton *automaton;
    Offsets offsets;
    int part_count;
    int first_part[MAX_TERMS];
} KernelAny;

typedef struct {
    Node *parent;
    uint8_t direction, blank, cell; /* the tile at `cell` slides to `blank` */
    uint8_t changed[MAX_TERMS];     /* in each term, the group that this moves, or NO_GROUP */
    Part parts[MAX_TERMS];          /* and what it becomes */
    uint64_t entry;
} Child;

_Static_assert(sizeof(Node) + MOST_PARTS * sizeof(Part) + MAX_SET_CELLS <= MAX_NODE_BYTES,
               "every node fits");

bool kernel_any_suits(const Heuristic *heuristic) {
    int parts = 0;
    for (int i = 0; i < heuristic->term_count; i++) {
        if (!heuristic->terms[i].group_count) return false;
        parts += heuristic->terms[i].group_count;
    }
    return parts <= MOST_PARTS && heuristic_unit_steps(heuristic);
}

static Part part_of(Placement placement, int distance) {
    return (Part){placement.cells, placement.order | (uint64_t)distance << ORDER_BITS};
}

static int part_distance(Part part) {
    return (int)(part.order_and_distance >> ORDER_BITS);
}

static Placement part_placement(Part part, int blank) {
    return (Placement){part.cells, part.order_and_distance & (((uint64_t)1 << ORDER_BITS) - 1),
                       blank};
}

static uint8_t *homes_of(const KernelAny *self, Node *node) {
    return (uint8_t *)&node->parts[self->part_count];
}

static Node *node_at(const KernelAny *self, void *nodes, size_t index) {
    return (void *)((uint8_t *)nodes + index * self->kernel.node_size);
}

static int root(const Kernel *kernel, const Position *position, void *into) {
    const KernelAny *self = (const KernelAny *)kernel;
    const Estimator *estimator = self->estimator;
    Node *node = memset(into, 0, kernel->node_size);
    node->fsm = self->automaton->start[position->blank];
    for (int cell = 0; cell < shape_cells(position->shape); cell++)
        homes_of(self, node)[cell] = (uint8_t)position->homes[cell];
    int distances[MOST_PARTS];
    int estimate = estimator_start(estimator, position, distances);
    for (int term = 0, part = 0; term < estimator->heuristic.term_count; term++)
        for (int group = 0; group < estimator->lookups[term].group_count; group++, part++)
            node->parts[part] = part_of(
                lookup_placement(&estimator->lookups[term], group, position), distances[part]);
    return estimate;
}

static void unpack(const Kernel *kernel, const void *any, NodeParts *parts) {
    const Estimator *estimator = ((const KernelAny *)kernel)->estimator;
    const Node *node = any;
    const Part *part = node->parts;
    parts->fsm = node->fsm;
    for (int term = 0; term < estimator->heuristic.term_count; term++) {
        for (int group = 0; group < estimator->lookups[term].group_count; group++, part++) {
            parts->groups[term][group].cells = part->cells;
            parts->groups[term][group].order = part_placement(*part, 0).order;
            parts->groups[term][group].phase = part_distance(*part) % 4;
            parts->estimates[term] += part_distance(*part);
        }
    }
}

static size_t list_children(const KernelAny *self, void *parents, size_t count, Child *children,
                            Child **alive) {
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        Node *parent = node_at(self, parents, i);
        int blank = fsm_blank(parent->fsm);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Child *child = alive[listed] = &children[listed];
            child->parent = parent;
            child->direction = (uint8_t)direction;
            child->blank = (uint8_t)blank;
            child->cell = (uint8_t)(blank + self->offsets.toward[direction]);
            listed += parent->fsm >> direction & 1;
        }
    }
    return listed;
}

static void start_probe(const KernelAny *self, int term, Child *child) {
    const Lookup *lookup = &self->estimator->lookups[term];
    uint8_t group = lookup->patterns[0].every_move
                        ? 0
                        : lookup->group[homes_of(self, child->parent)[child->cell]];
    child->changed[term] = group;
    if (group == NO_GROUP) return;
    Part part = child->parent->parts[self->first_part[term] + group];
    Placement placement = placement_slide(part_placement(part, lookup->cell[group][child->blank]),
                                          lookup->cell[group][child->cell]);
    child->parts[term] = part_of(placement, part_distance(part));
    child->entry = database_entry(lookup->databases[group], placement);
    __builtin_prefetch(&lookup->databases[group]->table.data[child->entry / 8]);
}

/* Returns the term's estimate for the child. */
static int finish_probe(const KernelAny *self, int term, Child *child) {
    const Lookup *lookup = &self->estimator->lookups[term];
    int estimate = 0;
    for (int group = 0; group < lookup->group_count; group++)
        estimate += part_distance(child->parent->parts[self->first_part[term] + group]);
    if (child->changed[term] == NO_GROUP) return estimate;
    Part *part = &child->parts[term];
    int change = distance_change(
        part_distance(*part), database_bit(lookup->databases[child->changed[term]], child->entry));
    part->order_and_distance += (uint64_t)change << ORDER_BITS;
    return estimate + change;
}

/* Keeps the children that the term puts within the bound; returns how many. */
static size_t filter(const KernelAny *self, int term, Child **alive, size_t count, int bound) {
    for (size_t i = 0; i < count; i++) start_probe(self, term, alive[i]);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Child *child = alive[kept] = alive[i];
        kept += packed_path_depth(&child->parent->path) + finish_probe(self, term, child) < bound;
    }
    return kept;
}

static void make_node(const KernelAny *self, const Child *child, Node *node) {
    Node *parent = child->parent;
    memcpy(node, parent, self->kernel.node_size);
    node->path = packed_path_add(
        parent->path, packed_path_increment(packed_path_depth(&parent->path), child->direction));
    node->fsm = automaton_step(self->automaton, parent->fsm, child->direction);
    for (int term = 0; term < self->estimator->heuristic.term_count; term++)
        if (child->changed[term] != NO_GROUP)
            node->parts[self->first_part[term] + child->changed[term]] = child->parts[term];
    homes_of(self, node)[child->blank] = homes_of(self, parent)[child->cell];
    homes_of(self, node)[child->cell] = homes_of(self, parent)[child->blank];
    parent->fsm ^= 1U << child->direction;
}

/* An estimate of 0 says nothing of the tiles outside the groups. */
static bool is_goal(const KernelAny *self, Node *node) {
    for (int cell = 0; cell < shape_cells(self->estimator->heuristic.shape); cell++)
        if (homes_of(self, node)[cell] != cell) return false;
    return true;
}

static IterationState run(const Kernel *kernel, Iteration *iteration, int rounds) {
    const KernelAny *self = (const KernelAny *)kernel;
    _Alignas(Node) uint8_t parents[BATCH * MAX_NODE_BYTES];
    Child children[MAX_CHILDREN + 1];
    Child *alive[MAX_CHILDREN + 1];
    while (rounds--) {
        size_t taken = iteration_take(iteration, parents, BATCH, kernel->node_size);
        if (!taken) return ITERATION_DONE;
        size_t count = list_children(self, parents, taken, children, alive);
        iteration->nodes += count;
        for (int term = 0; term < self->estimator->heuristic.term_count; term++)
            count = filter(self, term, alive, count, iteration->bound);
        for (size_t i = 0; i < count; i++) {
            Node *node = node_at(self, iteration->stack, iteration->height++);
            make_node(self, alive[i], node);
            if (packed_path_depth(&node->path) < iteration->bound || !is_goal(self, node)) continue;
            iteration->solution = node->path;
            return ITERATION_FOUND;
        }
        if (iteration->cuts)
            iteration_keep_cuts(iteration, parents, taken, kernel->node_size, offsetof(Node, fsm));
    }
    return ITERATION_PAUSED;
}

Kernel *kernel_any_new(const Estimator *estimator, const Automaton *automaton) {
    KernelAny *self = calloc(1, sizeof *self);
    if (!self) return NULL;
    Shape shape = estimator->heuristic.shape;
    *self = (KernelAny){
        .estimator = estimator, .automaton = automaton, .offsets = shape_offsets(shape)};
    for (int term = 0; term < estimator->heuristic.term_count; term++) {
        self->first_part[term] = self->part_count;
        self->part_count += estimator->lookups[term].group_count;
    }
    size_t size = sizeof(Node) + (size_t)self->part_count * sizeof(Part) +
                  ((size_t)shape_cells(shape) + 7) / 8 * 8;
    self->kernel = (Kernel){size, root, run, free, NULL, unpack};
    return &self->kernel;
}
