/* The group that some symmetries generate, of which two are equal if their moves are. */
#ifndef LOYD_PUZZLE_GROUP_SYMMETRY_CLOSURE_H
#define LOYD_PUZZLE_GROUP_SYMMETRY_CLOSURE_H

#include "puzzle/group/symmetry_list.h"

typedef struct Closure Closure;

/* The identity alone, with room for `most` members. It adds its steps to `*work`. NULL if out of
 * memory. */
Closure *closure_new(const Puzzle *puzzle, int most, uint64_t *work);
void closure_free(Closure *closure);

/* Room in which to write the next generator. */
Symmetry closure_candidate(const Closure *closure);

/* Adds that one, which is no member yet, unless the group would be too large. */
void closure_add_candidate(Closure *closure);

/* Whether any larger group would be too large. */
bool closure_is_full(const Closure *closure);

/* Sets `marks` for each move to which some member takes that one. */
void closure_mark_images(const Closure *closure, int move, bool *marks);

/* NULL if out of memory. */
Symmetries *closure_list(const Closure *closure);

#endif
