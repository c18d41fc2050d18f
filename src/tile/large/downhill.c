#include "tile/large/downhill.h"

#include <stdlib.h>

#include "tile/large/fallback.h"
#include "tile/large/potential.h"

/* `position` is scratch. */
static bool starts_downhill(const Position *start, Metric metric, const Moves *moves,
                            Position *position) {
    position_assign(position, start);
    uint64_t before = potential_of(position);
    for (size_t left = metric_stride(metric, moves, 0); left; left--)
        position_step(position, moves->steps[0]);
    return potential_of(position) < before;
}

/* A step back erases the step before it. */
static bool append(Moves *moves, const Moves *rest) {
    for (size_t i = 0; i < rest->count; i++) {
        if (moves->count && moves->steps[moves->count - 1] == opposite(rest->steps[i]))
            moves->count--;
        else if (!moves_add(moves, rest->steps[i]))
            return false;
    }
    return true;
}

/* Makes the search's best moves that many down the potential, and then a solution from there. */
static bool descend_and_solve(Position *position, Metric metric, size_t count, Search *search) {
    bool done = true;
    search->best.count = 0;
    for (; done && count && !position_solved(position); count--)
        done = potential_descend(position, metric, &search->best);
    Search rest = search_beside(search);
    done = done && fallback_search(position, metric, 0, &rest) && append(&search->best, &rest.best);
    search->nodes += rest.nodes;
    moves_free(&rest.best);
    return done;
}

/* The rest may undo the descent; but not one that goes all the way. */
bool downhill_search(const Position *start, Metric metric, Search *search) {
    Position *position = position_copy(start);
    bool done = position != NULL;
    for (size_t count = 1; done && !starts_downhill(start, metric, &search->best, position);
         count *= 2) {
        position_assign(position, start);
        done = descend_and_solve(position, metric, count, search);
    }
    free(position);
    return done;
}
