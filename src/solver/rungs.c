#include "solver/rungs.h"

#include <stdlib.h>
#include <string.h>

#include "heuristic/named.h"

int rungs_for(Shape shape, int home, Heuristic rungs[MAX_RUNGS]) {
    static const char *const names[] = {"5-5-5", "6-6-3", "7-8"};
    int count = 0;
    rungs[count++] = heuristic_simple(shape, home, TERM_LINEAR_CONFLICT);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const Named *named = named_find(names[i], strlen(names[i]));
        if (!shape_equal(named->shape, shape)) continue;
        rungs[count] = (Heuristic){.shape = shape, .home = home};
        named_add(named, &rungs[count++]);
    }
    return count;
}

int rung_pruning(const Heuristic *heuristic) {
    int largest = 0;
    for (int term = 0; term < heuristic->term_count; term++)
        for (int group = 0; group < heuristic->terms[term].group_count; group++)
            if (cells_count(heuristic->terms[term].groups[group]) > largest)
                largest = cells_count(heuristic->terms[term].groups[group]);
    if (getenv("PRUNE")) return atoi(getenv("PRUNE"));
    return largest >= 7 ? 12 : largest >= 6 || !largest ? 10 : 8;
}
