#include "pdb/database.h"

#include <stdlib.h>

#include "os/memory.h"

Database *database_new(const Pattern *pattern) {
    Database *database = calloc(1, sizeof *database);
    if (!database) return NULL;
    Index *index = &database->index;
    if (!index_init(index, pattern) || index->row_bits / 8 > SIZE_MAX / order_count(index->tiles)) {
        database_free(database);
        return NULL;
    }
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

/* False at the goal, the one entry with no way down. */
static bool step_down(const Database *database, Walk *walk) {
    const Index *index = &database->index;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        for (Cells cells = index_movers(index, walk->cohort, direction); cells;
             cells &= cells - 1) {
            Step step = index_step(index, walk->cohort, cells_first(cells), direction);
            Order order = order_move(walk->order, step.from, step.to);
            int bit = database_bit(database, index_entry(index, step.cohort, order));
            if (distance_change(walk->phase, bit) > 0) continue;
            *walk = (Walk){step.cohort, order, (walk->phase + 3) % 4};
            return true;
        }
    }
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
