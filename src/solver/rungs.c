#include "solver/rungs.h"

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
