/* Every board's distance in either metric, by breadth-first search, to be looked up by board. For
 * shapes of up to 9 cells. */
#ifndef LOYD_TESTS_SUPPORT_DISTANCE_TABLE_H
#define LOYD_TESTS_SUPPORT_DISTANCE_TABLE_H

#include "board/metric.h"

typedef struct {
    Metric metric;
    Board *goal;
    uint8_t *distances; /* plus 1, by the rank of the tiles' order */
} Almanac;

/* Takes over the goal. */
Almanac almanac_of(Board *goal, Metric metric);
void almanac_free(Almanac *almanac);

/* -1 for a board that is unsolvable. */
int almanac_distance(const Almanac *almanac, const Board *board);

/* Plays moves written as LRDU; false if one leaves the board. */
bool play_letters(Board *board, const char *letters);

#endif
