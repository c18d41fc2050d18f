#include "tile/solve/default_heuristics.h"

#include <string.h>

#include "tile/heuristic/catalog.h"
#include "tile/heuristic/mtm_colourings.h"
#include "tile/heuristic/named_partitions.h"
#include "tile/heuristic/strip_partitions.h"

enum { TABLED_CELLS = 16, SMALL_GROUP = 6, LARGE_GROUP = 8 };

/* A goal with no mirror gets its second look-up from tables of its own. */
static void add_named(Heuristic *level, const char *name) {
    const NamedPartition *named = named_partition_find(name, strlen(name));
    named_partition_add(named, level);
    if (level->term_count > 1) return;
    Term across = picture_term(level, named->kind, named->picture, true);
    heuristic_add(level, &across);
}

static void add_strips(Heuristic *level, int tiles, bool from_home) {
    Term term = strips_term(level, tiles, from_home);
    heuristic_add(level, &term);
}

int default_heuristics(Shape shape, int home, Heuristic levels[MAX_TABLE_LEVELS]) {
    for (int i = 0; i < MAX_TABLE_LEVELS; i++)
        levels[i] = (Heuristic){.shape = shape, .home = home};
    int cells = shape_cells(shape);
    int count = 0;
    levels[count++] = heuristic_simple(shape, home, TERM_LINEAR_CONFLICT);
    if (shape_equal(shape, (Shape){4, 4})) {
        add_named(&levels[count++], "5-5-5");
        add_named(&levels[count++], "6-6-3");
        add_named(&levels[count++], "7-8");
    } else if (cells <= TABLED_CELLS) {
        if (cells - 1 > LARGE_GROUP) {
            add_strips(&levels[count], SMALL_GROUP, true);
            add_strips(&levels[count++], SMALL_GROUP, false);
        }
        /* A second look-up of large strips saves no more nodes than it costs look-ups. */
        add_strips(&levels[count++], LARGE_GROUP, true);
    } else if (cells <= MAX_SET_CELLS) {
        levels[count++] = levels[0]; /* but with an automaton */
        if (!catalog_covers(shape)) return count;
        levels[count++] = catalog_light(shape, home, CATALOG_TILES - 1);
        levels[count++] = catalog_entry(shape, home, 0);
    }
    return count;
}

int default_mtm_heuristics(Shape shape, int home, Heuristic levels[MAX_TABLE_LEVELS]) {
    static const double mtm_states[] = {7e6, 200e6};
    int count = 0;
    levels[count++] = heuristic_simple(shape, home, TERM_MTM_BOUND);
    if (shape_cells(shape) > TABLED_CELLS) return count;
    for (size_t i = 0; i < sizeof mtm_states / sizeof *mtm_states; i++) {
        levels[count] = colourings_heuristic(shape, home, mtm_states[i]);
        count += !heuristic_equal(&levels[count], &levels[count - 1]);
    }
    return count;
}
