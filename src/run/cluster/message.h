/* What a leader and its helpers say to one another. All run the same version of loyd. */
#ifndef LOYD_RUN_CLUSTER_MESSAGE_H
#define LOYD_RUN_CLUSTER_MESSAGE_H

#include "run/job_state.h"

enum { LEADER = 0 };

/* Each starts with its kind and a serial number. An answer repeats the number of what it answers,
 * so that a late one can be told from a current one. */
typedef enum {
    /* From the leader: */
    MESSAGE_HELLO,    /* the version, and the options that every process shares */
    MESSAGE_TASK_SET, /* a domain's name, the number of tasks, and the domain's description of them
                       */
    MESSAGE_TASKS,    /* a range of those tasks */
    MESSAGE_OVER,     /* that task set needs no more */
    MESSAGE_JOBS,     /* a domain's name, and whole jobs */

    /* From a helper: */
    MESSAGE_READY,  /* its threads */
    MESSAGE_WANT,   /* it has prepared for the task set, and has room for this many more tasks; then
                       what it is worth in threads */
    MESSAGE_REPORT, /* a task's number, report and device; it has room for another */
    MESSAGE_JOB_STATES, /* what its devices are worth; for each job, what became of it */
    MESSAGE_TYPES
} MessageType;

/* What became of a dispatched job. */
typedef enum { DISPATCH_ENDED, DISPATCH_HARD, DISPATCH_FAILED } DispatchEnd;

typedef struct {
    loyd_sender *send;
    loyd_receiver *receive;
    void *context;
} Link;

typedef struct {
    int sender;
    MessageType type;
    uint64_t serial;
    WireIn in; /* the rest, until the next is received */
} Message;

WireOut message_start(MessageType type, uint64_t serial);

/* Frees the message. False if it ran out of memory, or could not be sent. */
bool message_send(const Link *link, int to, WireOut *out);

/* False if none is waiting. */
bool message_receive(const Link *link, Message *message);

void put_report(WireOut *out, const Report *report);
Report get_report(WireIn *in, const Domain *domain);

typedef struct {
    char text[128];
} DeviceName;

/* Reads the name of a helper's device into a place that outlasts the message; NULL if there is
 * none. */
const char *get_device_name(WireIn *in, DeviceName *name);

#endif
