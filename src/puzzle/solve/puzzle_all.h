/* Every shortest solution of a position: its last iteration, run again to the end. */
#ifndef LOYD_PUZZLE_SOLVE_PUZZLE_ALL_H
#define LOYD_PUZZLE_SOLVE_PUZZLE_ALL_H

#include "puzzle/model/move_set.h"
#include "run/job.h"

/* {0} is none. */
typedef struct {
    uint8_t *moves; /* of each in turn; the caller frees them */
    size_t count, length;
    bool complete;
} Solutions;

static inline Moves solutions_at(const Solutions *solutions, size_t index) {
    size_t length = solutions->length;
    return (Moves){solutions->moves + index * length, length, length};
}

/* For a job that its batch has searched: from one to `most` of them if it is proven, and else none.
 * False if out of memory. */
bool puzzle_list_solutions(Job *job, Resources *resources, Monitor *monitor, size_t most,
                           Solutions *solutions);

/* Adds "solutions", sorted, and "complete". */
void puzzle_add_solutions(Result *result, const MoveSet *move_set, const Solutions *solutions);

/* The answer for a job that its batch is through with. If it is proven, that has up to `most`
 * "solutions" too. */
Result *puzzle_answer_all(Job *job, Resources *resources, Monitor *monitor, size_t most);

#endif
