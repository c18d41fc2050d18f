/* A helper's side of a cluster. */
#ifndef LOYD_RUN_CLUSTER_HELPER_H
#define LOYD_RUN_CLUSTER_HELPER_H

#include "api/solver.h"
#include "run/cluster/message.h"

enum { LEADER = 0 };

typedef struct {
    loyd_solver *solver;
    Link link;
    Watch watch;
    Configs configs; /* of the board of the last task set; its resources is NULL if there is none */
    bool failed;     /* the leader waits for an answer that can't be given */
} HelperState;

/* Does tasks of the task set until the leader says that it is over. */
void serve_task_set(HelperState *helper, Message *message);

void serve_boards(HelperState *helper, Message *message);

/* Lets go of the last task set's board, before anything else uses the resources. */
void helper_release_board(HelperState *helper);

#endif
