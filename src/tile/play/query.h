/* Answers "has this board a solution of at most this length, and which?"
 *
 * Each query is a job of its own, so it counts toward better tables, shares the threads and can be
 * interrupted like any other. It also starts the move automaton afresh: no answer depends on the
 * way to its board. */
#ifndef LOYD_TILE_PLAY_QUERY_H
#define LOYD_TILE_PLAY_QUERY_H

#include <limits.h>

#include "run/queue.h"
#include "tile/board/position.h"
#include "tile/solve/method.h"

/* Room for the queries about one board's moves, and a ceiling above every solution. */
enum { MAX_QUERIES = 256, ANY_LENGTH = INT_MAX / 2 };

typedef enum { REPLY_UNKNOWN, REPLY_YES, REPLY_NO } Reply;

/* How a query's board is searched. */
typedef enum {
    HEURISTIC_AS_ASKED,       /* as the user says; the goal must be the instance's */
    HEURISTIC_BY_POLICY,      /* with the tables that its shape and goal have reached */
    HEURISTIC_WITHOUT_TABLES, /* with none, leaving nothing behind: for a shape that won't come
                                 again */
} HeuristicChoice;

typedef struct {
    Board *board, *goal; /* its own; NULL stands for a failure to allocate */
    int ceiling;
    int lower_bound;    /* proven; asking raises it, and with a yes it is the length of the moves */
    uint64_t max_nodes; /* to give up after, or 0 */
    HeuristicChoice heuristic;
    const Rules *rules; /* borrowed; unless NULL, they stand in place of the goal */

    Reply reply;
    Moves moves; /* with a yes, a shortest solution */
} Query;

/* About a copy of a board of the instance's, on the way to its goal. */
Query query_of(const Instance *instance, const Board *board, int lower_bound, int ceiling);

/* The same about the board that a position stands for, with no lower bound. */
Query query_of_position(const Instance *instance, const Position *position, int ceiling);

void query_release(Query *query);

typedef struct {
    Resources *resources;
    const Method *method;
    const char *heuristic; /* the user's, or NULL */
    const Instance *instance;
    Monitor *monitor;
    double deadline;      /* by clock_now */
    double query_seconds; /* with no deadline, what each query may take; opening sets no limit */
    uint64_t max_nodes;   /* for `nodes` to stop at, or 0 */
    char task[80];        /* for reporting progress */

    uint64_t nodes;
    double seconds; /* of asking, the getting of tables left out */
    size_t reserved;
    const char *limit; /* the reason why a query was last given up, or NULL */
    bool failed;
    Result *failure; /* may be NULL even so, for lack of memory */
} QueryRunner;

/* The instance gives the metric, and the source of an error. */
void query_runner_open(QueryRunner *runner, Resources *resources, const Method *method,
                       const char *heuristic, const Instance *instance, Monitor *monitor,
                       double deadline);

/* The same, to search further for a job that its batch is through with, in the time and the nodes
 * that it left. `nodes` goes on from the job's. */
void query_runner_follow(QueryRunner *runner, const Batch *batch, const Job *job);

/* Returns `result`; or if anything failed, frees that and returns the error. */
Result *query_runner_close(QueryRunner *runner, Result *result);

/* Answers the queries on all threads, the earlier ones first. Each board must be able to reach its
 * goal. False if any reply is unknown. */
bool query_runner_ask(QueryRunner *runner, Query *queries, size_t count);

/* Reports progress if that is due; true if time or nodes are up, or after an interruption or a
 * failure. */
bool query_runner_stopped(QueryRunner *runner);

/* Takes bytes for the caller's use out of the memory cap, until closing; false if they don't fit.
 */
bool query_runner_reserve(QueryRunner *runner, size_t bytes);

/* Takes over an error's result, which closing returns unless an earlier one came. */
void query_runner_give_up(QueryRunner *runner, Result *failure);

/* Records that memory ran out, and returns false. */
bool query_runner_no_memory(QueryRunner *runner);

static inline int query_runner_threads(const QueryRunner *runner) {
    return runner->resources->tables.budget.threads;
}

#endif
