/* The text output of compare: each row as soon as it is known, then their counts, then bars. */
#ifndef LOYD_CLI_COMMANDS_COMPARE_TABLE_H
#define LOYD_CLI_COMMANDS_COMPARE_TABLE_H

#include "arguments.h"

/* Its text must last until compare_table_finish. */
typedef struct {
    const char *group; /* stands over the rows that share this pointer; may be NULL */
    const char *own;
} RowName;

typedef struct {
    RowName name;
    loyd_result *result;
} Row;

/* The caller sets the first three fields, and leaves the rest 0. */
typedef struct {
    const char *subject;   /* heads the first column */
    const char *heuristic; /* that the rows share and don't name; may be NULL */
    bool with_counts;
    Row rows[MAX_REPEATS * MAX_REPEATS];
    size_t count;
    int name_width;
} CompareTable;

/* Widens the first column for a row to come. */
void compare_table_expect(CompareTable *table, RowName name);

/* Prints the row for a "compared" result, and takes that over. */
void compare_table_add(CompareTable *table, RowName name, loyd_result *result);

/* Prints the rest, and frees the results. */
void compare_table_finish(CompareTable *table);

#endif
