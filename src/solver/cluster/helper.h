/* A helper's side of a cluster. */
#ifndef LOYD_SOLVER_CLUSTER_HELPER_H
#define LOYD_SOLVER_CLUSTER_HELPER_H

#include "solver/cluster/message.h"
#include "solver/solver.h"

enum { LEADER = 0 };

typedef struct {
    loyd_solver *solver;
    Link link;
    Watch watch;
    Configs configs; /* of the board of the last round; its resources is NULL if there is none */
    bool failed;     /* the leader waits for an answer that can't be given */
} Service;

/* Does tasks of the round until the leader says that it is over. */
void serve_task_set(Service *service, Message *message);

void serve_boards(Service *service, Message *message);

/* Lets go of the last round's board, before anything else uses the resources. */
void service_forget(Service *service);

#endif
