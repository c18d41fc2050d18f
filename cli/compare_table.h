/* The text output of compare: a row for each heuristic as soon as it is known, then bars. */
#ifndef LOYD_CLI_COMPARE_TABLE_H
#define LOYD_CLI_COMPARE_TABLE_H

#include "loyd.h"

enum { MAX_SCORES = 32 };

typedef struct {
    const char *heuristic;
    long long boards, solved;
    double estimate, nodes, seconds;
} Score;

/* {0} is empty. */
typedef struct {
    Score scores[MAX_SCORES];
    size_t count;
    int name_width;
} Scoreboard;

/* Widens the first column for a row to come. */
void scoreboard_expect(Scoreboard *scoreboard, const char *heuristic);

/* Prints the row for a "compared" result. `heuristic` must last until scoreboard_finish. */
void scoreboard_add(Scoreboard *scoreboard, const char *heuristic, const loyd_result *result);

void scoreboard_finish(const Scoreboard *scoreboard);

#endif
