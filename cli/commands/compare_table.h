/* The text output of compare: a row for each heuristic as soon as it is known, then bars. */
#ifndef LOYD_CLI_COMMANDS_COMPARE_TABLE_H
#define LOYD_CLI_COMMANDS_COMPARE_TABLE_H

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
} CompareTable;

/* Widens the first column for a row to come. */
void compare_table_expect(CompareTable *table, const char *heuristic);

/* Prints the row for a "compared" result. `heuristic` must last until compare_table_finish. */
void compare_table_add(CompareTable *table, const char *heuristic, const loyd_result *result);

void compare_table_finish(const CompareTable *table);

#endif
