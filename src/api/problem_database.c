/* The public pattern databases, for a user's problem. */
#include <stdlib.h>
#include <string.h>

#include "api/problem.h"
#include "graph/retrograde.h"

enum { MAX_PATTERN_BYTES = 256 };

struct loyd_database {
    Graph backward;
    loyd_abstraction *abstract;
    DistanceTable table; /* without slots until it is built */
};

loyd_database *loyd_database_new(size_t pattern_size, loyd_abstraction *abstract,
                                 loyd_neighbours *predecessors, void *context) {
    loyd_database *database = malloc(sizeof *database);
    if (database) *database = (loyd_database){{pattern_size, predecessors, context}, abstract, {0}};
    return database;
}

void loyd_database_free(loyd_database *database) {
    if (database) distance_table_free(&database->table);
    free(database);
}

static bool expand(void *context, const void *state, const void *parent, SuccessorList *children) {
    Call *call = context;
    return call_expand(call, call->graph.neighbours, state, parent, children);
}

static Result *answer(const Call *call, SearchStatus status, const DistanceTable *table) {
    Result *result = call_failure(call, status);
    if (result) return result;
    if (status != SEARCH_EXHAUSTED)
        return call_finish(call, result_limit(call_reason(call, status)));
    result = result_new(LOYD_OK, "ready");
    result_integer(result, "entries", (int64_t)table->entries);
    result_integer(result, "bytes", (int64_t)distance_table_bytes(table));
    result_integer(result, "max", table->largest);
    return call_finish(call, result);
}

static bool makes_sense(const loyd_database *database, const void *patterns, size_t count,
                        Error *error) {
    size_t size = database->backward.state_size;
    if (size < 1 || size > MAX_PATTERN_BYTES)
        return fail_input(error, "problem", "a pattern has %zu bytes, but must have 1 to %d", size,
                          MAX_PATTERN_BYTES);
    return (patterns && count) || fail_input(error, "problem", "no goal's pattern was given");
}

loyd_result *loyd_database_build(loyd_solver *solver, loyd_database *database, const void *patterns,
                                 size_t count) {
    if (!database) return result_finish(NULL);
    DistanceTable *table = &database->table;
    distance_table_free(table);
    Error error;
    if (!makes_sense(database, patterns, count, &error))
        return result_finish(result_error(NULL, &error));

    Call call;
    Problem backward = {
        .state_size = database->backward.state_size, .expand = expand, .context = &call};
    SearchStatus status =
        call_open(&call, solver, database->backward, "building a pattern database")
            ? retrograde_analysis(&backward, &call.controls, patterns, count, table)
            : SEARCH_NO_MEMORY;
    Result *result = answer(&call, status, table);
    if (loyd_result_status(result) != LOYD_OK) distance_table_free(table);
    call_close(&call);
    return result;
}

int loyd_database_value(const loyd_database *database, const void *state) {
    if (!database || !database->table.slots) return 0;
    _Alignas(max_align_t) unsigned char pattern[MAX_PATTERN_BYTES];
    memset(pattern, 0, database->table.state_size);
    database->abstract(database->backward.context, state, pattern);
    return distance_table_get(&database->table, pattern);
}

static int look_up(void *database, const void *state) {
    return loyd_database_value(database, state);
}

void loyd_add_database(loyd_problem *problem, const loyd_database *database) {
    if (problem && !database) problem->incomplete = true;
    loyd_add_estimate(problem, look_up, (void *)database);
}
