/* Lists the first moves of a board's shortest solutions. */
#ifndef LOYD_TILE_PLAY_FIRST_MOVES_H
#define LOYD_TILE_PLAY_FIRST_MOVES_H

#include "tile/play/query.h"

/* {0} is empty. The caller frees the texts. */
typedef struct {
    char *texts[MAX_QUERIES]; /* sorted */
    size_t count;
} FirstMoves;

/* Lists the first move of `solution`, which solves the queries' instance; and if that is
 * `shortest`, of every other as short. The solution is replaced by one that starts with the first
 * of the list. Returns whether the list has all that start a shortest solution. */
bool first_moves_find(FirstMoves *list, QueryRunner *runner, Moves *solution, bool shortest);

/* For each move in `direction` from the instance's board, which is at `distance`: the query whether
 * it starts a shortest solution. The move of `known` steps is left out. Returns how many; all
 * directions together have at most MAX_QUERIES. */
size_t first_moves_queries(const Instance *instance, int distance, Direction direction,
                           size_t known, Query *queries);

#endif
