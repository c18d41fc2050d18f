/* Answers "has this board a solution of at most so many moves, and which?"
 *
 * Each query is a job of its own, so it earns tables, shares the threads and can be interrupted
 * like any other. It also starts the move automaton afresh: no answer depends on the way to its
 * board. */
#ifndef LOYD_SOLVER_PLAY_BOUNDED_QUERY_H
#define LOYD_SOLVER_PLAY_BOUNDED_QUERY_H

#include <limits.h>

#include "solver/instance.h"
#include "solver/tables/resources.h"

/* The most queries to ask at once, and a ceiling above every solution. */
enum { MAX_QUERIES = 256, ANY_LENGTH = INT_MAX / 2 };

typedef enum { REPLY_UNKNOWN, REPLY_YES, REPLY_NO } Reply;

/* How a query's board is searched. */
typedef enum {
    GUIDE_ASKED,  /* as the options say; the goal must be the question's */
    GUIDE_EARNED, /* with the tables that its shape and goal have earned */
    GUIDE_PLAIN,  /* with none, leaving nothing behind: for a shape that won't come again */
} Guide;

typedef struct {
    Board *board, *goal; /* its own; NULL stands for a failure to allocate */
    int ceiling;
    int lower_bound; /* proven; asking raises it, and with a yes it is the length of the moves */
    uint64_t effort; /* the nodes to give up after, or 0 */
    Guide guide;

    Reply reply;
    Moves moves; /* with a yes, a shortest solution */
} Query;

void query_release(Query *query);

typedef struct {
    Workshop *workshop;
    Options options; /* borrows its text */
    const Question *question;
    Watch *watch;
    double deadline; /* by clock_now */
    char task[80];   /* for reporting progress */

    uint64_t nodes;
    double seconds; /* of asking, the getting of tables left out */
    size_t reserved;
    bool failed;
    Result *failure; /* may be NULL even so, for lack of memory */
} Oracle;

/* The question gives the metric, and the source of an error. */
void oracle_open(Oracle *oracle, Workshop *workshop, const Options *options,
                 const Question *question, Watch *watch, double deadline);

/* Returns `result`; or if anything failed, frees that and returns the error. */
Result *oracle_close(Oracle *oracle, Result *result);

/* Answers the queries on all threads, the earlier ones first. Each board must be able to reach its
 * goal. False if any reply is unknown. */
bool oracle_ask(Oracle *oracle, Query *queries, size_t count);

/* Reports progress if that is due; true if time is up, or after an interruption or a failure. */
bool oracle_stopped(Oracle *oracle);

/* Takes bytes for the caller's use out of the memory cap, until closing; false if they don't fit.
 */
bool oracle_reserve(Oracle *oracle, size_t bytes);

/* Records that memory ran out, and returns false. */
bool oracle_no_memory(Oracle *oracle);

static inline int oracle_threads(const Oracle *oracle) {
    return oracle->workshop->shelf.budget.threads;
}

#endif
