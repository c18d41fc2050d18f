/* Moves with brackets, written out: (A)2 is A A, [A: B] is A B A', and [A, B] is A B A' B'. */
#ifndef LOYD_PUZZLE_NOTATION_ALGORITHM_H
#define LOYD_PUZZLE_NOTATION_ALGORITHM_H

#include "puzzle/model/move_name.h"

enum { MAX_ALGORITHM = 100000, MAX_NESTING = 32 };

/* {0} is empty. */
typedef struct {
    MovePower *moves;
    int count, capacity;
} Algorithm;

/* Adds the moves of `text`, up to MAX_ALGORITHM in all. It needs only the names of the definition's
 * moves. The algorithm is to be freed even if this fails. */
bool algorithm_read(const Definition *definition, Text text, Algorithm *algorithm, Error *error);
void algorithm_free(Algorithm *algorithm);

#endif
