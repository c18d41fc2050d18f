/* Random rules on small boards, with their true costs by Dijkstra's algorithm. */
#ifndef LOYD_TESTS_SUPPORT_RANDOM_RULES_H
#define LOYD_TESTS_SUPPORT_RANDOM_RULES_H

#include "os/random.h"
#include "tile/board/rules.h"

enum { MOST_RANDOM_CELLS = 9 };

/* A shape of up to that many cells. */
Shape random_shape(Random *random, int most_cells);

/* Any order of the tiles, solvable or not. */
Board *random_board(Shape shape, Random *random);

/* Some have stars, a free blank, equal labels or tiles to spare; under stm some have costs. */
Rules *random_rules(Shape shape, Metric metric, Random *random);

/* Of the cheapest solutions, as sequences of moves. */
typedef struct {
    int cost; /* -1 if there is none */
    uint64_t count;
} Cheapest;

/* Searches the numbered boards themselves, and shares no code with the solver. */
Cheapest dijkstra(const Rules *rules, Metric metric, const Board *start);

#endif
