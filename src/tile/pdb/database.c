#include "tile/pdb/database.h"

#include <stdlib.h>

#include "os/memory.h"

static void list_homeward(Database *database) {
    Shape shape = database->index.pattern.shape;
    int label = 0;
    for (Cells homes = database->index.pattern.cells; homes; homes &= homes - 1, label++) {
        int home = cells_first(homes);
        for (int cell = 0; cell < shape_cells(shape); cell++) {
            for (Direction direction = 0; direction < DIRECTIONS; direction++) {
                int to = shape_neighbour(shape, cell, opposite(direction));
                if (to != NO_CELL &&
                    shape_distance(shape, to, home) < shape_distance(shape, cell, home))
                    database->homeward[label][direction] |= cell_set(cell);
            }
        }
    }
}

Database *database_new(const Pattern *pattern, const Index *owner) {
    Database *database = calloc(1, sizeof *database);
    if (!database) return NULL;
    Index *index = &database->index;
    if (!index_init(index, pattern, owner) ||
        index->row_bits / 8 > SIZE_MAX / order_count(index->tiles)) {
        database_free(database);
        return NULL;
    }
    list_homeward(database);
    pattern_name(pattern, database->table.name, sizeof database->table.name);
    database->table.bytes = (size_t)order_count(index->tiles) * (index->row_bits / 8);
    return database;
}

void database_free(Database *database) {
    if (!database) return;
    pages_free(database->table.data, database->table.bytes);
    index_release(&database->index);
    free(database);
}

typedef struct {
    uint32_t cohort;
    Order order;
    int phase; /* the distance, modulo 4 */
} Walk;

/* The cells whose tiles a step of the blank in `direction` would bring nearer to their homes. */
static Cells homeward(const Database *database, const Walk *walk, Direction direction) {
    const Index *index = &database->index;
    Cells cells = 0;
    Order order = walk->order;
    for (Cells left = index->cohorts[walk->cohort].cells; left; left &= left - 1, order >>= 4)
        cells |= left & -left & database->homeward[order & 15][direction];
    return cells;
}

static bool try_down(const Database *database, Walk *walk, Cells movers, Direction direction) {
    const Index *index = &database->index;
    for (; movers; movers &= movers - 1) {
        Step step = index_step(index, walk->cohort, cells_first(movers), direction);
        Order order = order_move(walk->order, step.from, step.to);
        int bit = database_bit(database, index_entry(index, step.cohort, order));
        if (distance_change(walk->phase, bit) > 0) continue;
        *walk = (Walk){step.cohort, order, (walk->phase + 3) % 4};
        return true;
    }
    return false;
}

/* False at the goal, the one entry with no way down. Each try may miss the cache, so the likely
 * moves go first. */
static bool step_down(const Database *database, Walk *walk) {
    const Index *index = &database->index;
    Cells unlikely[DIRECTIONS];
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Cells movers = index_movers(index, walk->cohort, direction);
        Cells likely = movers & homeward(database, walk, direction);
        if (try_down(database, walk, likely, direction)) return true;
        unlikely[direction] = movers ^ likely;
    }
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        if (try_down(database, walk, unlikely[direction], direction)) return true;
    return false;
}

int database_distance(const Database *database, Placement placement) {
    const Index *index = &database->index;
    Walk walk = {index_cohort(index, placement.cells, placement.blank), placement.order, 0};
    walk.phase = index_parity(index, walk.cohort) +
                 2 * database_bit(database, index_entry(index, walk.cohort, walk.order));
    int distance = 0;
    while (distance < database->table.levels && step_down(database, &walk)) distance++;
    return distance;
}
