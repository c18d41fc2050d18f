#include "solver/tables/default_heuristics.h"

#include <string.h>

#include "heuristic/catalog.h"
#include "heuristic/mtm_colourings.h"
#include "heuristic/named_partitions.h"
#include "heuristic/strip_partitions.h"

enum { TABLED_CELLS = 16, SMALL_GROUP = 6, LARGE_GROUP = 8 };

/* A goal with no mirror gets its second view from tables of its own. */
static void add_named(Heuristic *rung, const char *name) {
    const Named *named = named_find(name, strlen(name));
    named_add(named, rung);
    if (rung->term_count > 1) return;
    Term across = picture_term(rung, named->kind, named->picture, true);
    heuristic_add(rung, &across);
}

static void add_strips(Heuristic *rung, int tiles, bool from_home) {
    Term term = strips_term(rung, tiles, from_home);
    heuristic_add(rung, &term);
}

int rungs_for(Shape shape, int home, Heuristic rungs[MAX_RUNGS]) {
    for (int i = 0; i < MAX_RUNGS; i++) rungs[i] = (Heuristic){.shape = shape, .home = home};
    int cells = shape_cells(shape);
    int count = 0;
    rungs[count++] = heuristic_simple(shape, home, TERM_LINEAR_CONFLICT);
    if (shape_equal(shape, (Shape){4, 4})) {
        add_named(&rungs[count++], "5-5-5");
        add_named(&rungs[count++], "6-6-3");
        add_named(&rungs[count++], "7-8");
    } else if (cells <= TABLED_CELLS) {
        if (cells - 1 > LARGE_GROUP) {
            add_strips(&rungs[count], SMALL_GROUP, true);
            add_strips(&rungs[count++], SMALL_GROUP, false);
        }
        /* A second view of large strips saves no more nodes than it costs look-ups. */
        add_strips(&rungs[count++], LARGE_GROUP, true);
    } else if (cells <= MAX_SET_CELLS) {
        rungs[count++] = rungs[0]; /* but with an automaton */
        if (!catalog_covers(shape)) return count;
        rungs[count++] = catalog_light(shape, home, CATALOG_TILES - 1);
        rungs[count++] = catalog_entry(shape, home, 0);
    }
    return count;
}

int rungs_for_slides(Shape shape, int home, Heuristic rungs[MAX_RUNGS]) {
    static const double tracks[] = {7e6, 200e6};
    int count = 0;
    rungs[count++] = heuristic_simple(shape, home, TERM_TRAFFIC);
    if (shape_cells(shape) > TABLED_CELLS) return count;
    for (size_t i = 0; i < sizeof tracks / sizeof *tracks; i++) {
        rungs[count] = patches_heuristic(shape, home, tracks[i]);
        count += !heuristic_equal(&rungs[count], &rungs[count - 1]);
    }
    return count;
}
