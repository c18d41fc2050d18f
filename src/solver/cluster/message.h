/* What a leader and its helpers say to one another. All run the same version of loyd. */
#ifndef LOYD_SOLVER_CLUSTER_MESSAGE_H
#define LOYD_SOLVER_CLUSTER_MESSAGE_H

#include "loyd.h"
#include "solver/proof/job_state.h"
#include "solver/proof/task_set.h"

/* Each starts with its kind and a serial number. An answer repeats the number of what it answers,
 * so that a late one can be told from a current one. */
typedef enum {
    /* From the leader: */
    SAY_HELLO,  /* the version, and the options that every process shares */
    SAY_ROUND,  /* the kind of puzzle, and a round as its performer describes it */
    SAY_TASK,   /* a task of that round */
    SAY_OVER,   /* that round needs no more */
    SAY_BOARDS, /* whole boards, with the options to solve them by */

    /* From a helper: */
    SAY_READY,     /* its threads */
    SAY_WANT,      /* it has prepared for the round, and has room for this many tasks */
    SAY_REPORT,    /* a task's number and report; it has room for another */
    SAY_STANDINGS, /* for each of the boards, what became of it */
    SAYINGS
} Saying;

/* What became of a lent board. */
typedef enum { LOAN_ENDED, LOAN_HARD, LOAN_FAILED } LoanEnd;

typedef struct {
    loyd_sender *send;
    loyd_receiver *receive;
    void *context;
} Link;

typedef struct {
    int sender;
    Saying saying;
    uint64_t serial;
    WireIn in; /* the rest, until the next is received */
} Message;

WireOut message_start(Saying saying, uint64_t serial);

/* Frees the message. False if it ran out of memory, or could not be sent. */
bool message_send(const Link *link, int to, WireOut *out);

/* False if none is waiting. */
bool message_receive(const Link *link, Message *message);

void put_round(WireOut *out, const Position *position, const Heuristic *first, const Round *round);

/* Returns the position, or NULL on failure. */
Position *get_round(WireIn *in, Heuristic *first, Round *round);

void put_report(WireOut *out, const Report *report);
Report get_report(WireIn *in, Puzzle puzzle);

#endif
