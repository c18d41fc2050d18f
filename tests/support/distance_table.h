/* Every board's distance in either metric, by breadth-first search, to be looked up by board. For
 * shapes of up to 9 cells. */
#ifndef LOYD_TESTS_SUPPORT_DISTANCE_TABLE_H
#define LOYD_TESTS_SUPPORT_DISTANCE_TABLE_H

#include "board/metric.h"

typedef struct {
    Metric metric;
    Board *goal;
    uint8_t *distances; /* plus 1, by the rank of the tiles' order */
} DistanceTable;

/* Takes over the goal. */
DistanceTable distance_table_of(Board *goal, Metric metric);
void distance_table_free(DistanceTable *distance_table);

/* -1 for a board that is unsolvable. */
int distance_table_distance(const DistanceTable *distance_table, const Board *board);

/* Plays moves written as LRDU; false if one leaves the board. */
bool play_letters(Board *board, const char *letters);

#endif
