/* Every board's distance in either metric, by breadth-first search, to be looked up by board. For
 * shapes of up to 9 cells. */
#ifndef LOYD_TESTS_SUPPORT_EXACT_DISTANCES_H
#define LOYD_TESTS_SUPPORT_EXACT_DISTANCES_H

#include "tile/board/metric.h"

typedef struct {
    Metric metric;
    Board *goal;
    uint8_t *distances; /* plus 1, by the rank of the tiles' order */
} ExactDistances;

/* Takes over the goal. */
ExactDistances exact_distances_of(Board *goal, Metric metric);
void exact_distances_free(ExactDistances *exact);

/* -1 for a board that is unsolvable. */
int exact_distance_of(const ExactDistances *exact, const Board *board);

/* Plays moves written as LRDU; false if one leaves the board. */
bool play_letters(Board *board, const char *letters);

#endif
