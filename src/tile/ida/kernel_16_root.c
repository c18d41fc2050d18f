/* The root's distances, found as database_distance finds them: by walking downhill to the goal.
 *
 * Each step of a walk waits on memory, so the walks of all groups take their steps together. */
#include "tile/ida/kernel_16_tables.h"

/* Moves, as a set of cells for each direction: the tiles there can slide into the blank. */
typedef uint64_t Movers;

static const Movers EVERY_DIRECTION = 0x0001000100010001;

typedef struct {
    Placement placement;
    uint64_t cohort, entry;
    Movers homeward; /* those that would bring a tile nearer to its home */
} Point;

typedef struct {
    const Database *database;
    Point at, next;
    Movers untried;
    int phase; /* the distance at `at`, modulo 4 */
    int steps;
} Walk;

static Movers homeward_from(const Database *database, int label, int cell) {
    Movers movers = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        movers |= database->homeward[label][direction] << KERNEL_16_CELLS * direction;
    return movers & EVERY_DIRECTION << cell;
}

static Movers all_movers(const Index *index, uint64_t cohort) {
    const Cohort *from = &index->cohorts[cohort];
    Movers movers = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        movers |= cells_step(&index->grid, from->region, direction) << KERNEL_16_CELLS * direction;
    return movers & EVERY_DIRECTION * from->cells;
}

INLINE void start_reading(const Kernel16 *self, const Database *database, Point *point) {
    const Index *index = &database->index;
    point->cohort =
        kernel_16_cohort(self->cohorts[point->placement.cells], 3 * point->placement.blank);
    point->entry = index_entry(index, (uint32_t)point->cohort, point->placement.order);
    __builtin_prefetch(&database->table.data[point->entry / 8]);
    __builtin_prefetch(&index->cohorts[point->cohort]);
}

static void start_walk(const Kernel16 *self, Walk *walk, const Database *database,
                       Placement placement) {
    *walk = (Walk){database, .at.placement = placement};
    start_reading(self, database, &walk->at);
    for (Cells cells = placement.cells; cells; cells &= cells - 1, placement.order >>= 4)
        walk->at.homeward |= homeward_from(database, placement.order & 15, cells_first(cells));
}

static void read_start(Walk *walk) {
    const Index *index = &walk->database->index;
    walk->phase = index_parity(index, (uint32_t)walk->at.cohort) +
                  2 * database_bit(walk->database, walk->at.entry);
    walk->untried = all_movers(index, walk->at.cohort);
}

/* Moves toward a tile's home are the likeliest to lead down. */
static void try_move(const Kernel16 *self, Walk *walk) {
    const Database *database = walk->database;
    Movers likely = walk->untried & walk->at.homeward;
    int move = cells_first(likely ? likely : walk->untried);
    walk->untried ^= cell_set(move);

    int from = move % KERNEL_16_CELLS;
    int to = from - shape_offsets(database->index.pattern.shape).toward[move / KERNEL_16_CELLS];
    Cells rest = walk->at.placement.cells ^ cell_set(from);
    Order order = walk->at.placement.order;
    int place = cells_before(rest, from);
    walk->next.placement =
        (Placement){rest | cell_set(to), order_move(order, place, cells_before(rest, to)), from};
    walk->next.homeward = (walk->at.homeward & ~(EVERY_DIRECTION << from)) |
                          homeward_from(database, order_label(order, place), to);
    start_reading(self, database, &walk->next);
}

/* False once no move is left to try: at the goal, the one entry with no way down. */
static bool read_move(Walk *walk) {
    const Database *database = walk->database;
    if (distance_change(walk->phase, database_bit(database, walk->next.entry)) < 0) {
        walk->at = walk->next;
        walk->untried = all_movers(&database->index, walk->at.cohort);
        walk->phase = (walk->phase + 3) % 4;
        walk->steps++;
    }
    return walk->untried && walk->steps < database->table.levels;
}

static void walk_down(const Kernel16 *self, Walk *walks, size_t count) {
    Walk *going[KERNEL_16_LOOKUPS * KERNEL_16_GROUPS];
    for (size_t i = 0; i < count; i++) read_start(going[i] = &walks[i]);
    while (count) {
        for (size_t i = 0; i < count; i++) try_move(self, going[i]);
        for (size_t i = count; i--;)
            if (!read_move(going[i])) going[i] = going[--count];
    }
}

int kernel_16_root(const Kernel *kernel, const Position *position, void *into) {
    const Kernel16 *self = (const Kernel16 *)kernel;
    Walk walks[KERNEL_16_LOOKUPS * KERNEL_16_GROUPS];
    size_t count = 0;
    for (int v = 0; v < self->lookup_count; v++) {
        const Lookup *lookup = self->lookups[v].lookup;
        for (int group = 0; group < lookup->group_count; group++)
            start_walk(self, &walks[count++], lookup->databases[group],
                       lookup_placement(lookup, group, position));
    }
    walk_down(self, walks, count);

    Kernel16Node node = {.fsm = self->automaton->start[position->blank]};
    int estimate = 0;
    const Walk *walk = walks;
    for (int v = 0; v < self->lookup_count; v++) {
        const Lookup *lookup = self->lookups[v].lookup;
        for (int cell = 0; cell < shape_cells(position->shape); cell++)
            node.boards[v] |= (uint64_t)self->lookups[v].numbers[position->homes[cell]]
                              << 4 * lookup->cell[0][cell];
        for (int group = 0; group < lookup->group_count; group++, walk++)
            node.costs[v] += (PackedCost)(walk->steps << COST_SHIFT | walk->steps % 4 << 2 * group);
        if (kernel_16_estimate(&node, v) > estimate) estimate = kernel_16_estimate(&node, v);
    }
    memcpy(into, &node, sizeof node);
    return estimate;
}
