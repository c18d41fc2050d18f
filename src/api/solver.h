/* What a loyd_solver holds. */
#ifndef LOYD_API_SOLVER_H
#define LOYD_API_SOLVER_H

#include "api/cube_puzzle.h"
#include "api/options.h"
#include "api/puzzle_setup.h"
#include "api/seed.h"
#include "loyd.h"
#include "os/monitor.h"
#include "run/checkpoint.h"
#include "run/cluster/cluster.h"
#include "run/devices/devices.h"
#include "tile/play/bfs_layer.h"

struct loyd_solver {
    Options options;
    Error last_error;
    loyd_callback *listener;
    void *listener_context;
    Resources *resources;   /* NULL until there is something to solve */
    Checkpoint *checkpoint; /* likewise, or without the option */
    Devices *devices;       /* NULL until there is something to solve */
    Cluster *cluster;       /* NULL unless it leads one */
    SeedStream seeds;
    Moves plan;               /* the last hint's solution */
    BfsLayer bfs_layer;       /* the last that was scrambled from, while the options still fit it */
    PuzzleSetup puzzle_setup; /* for the last puzzle, likewise */
    CubePuzzle cube_puzzle;   /* for the last cube whose rules needed one */
};

/* Starts a monitor that reports to the solver's listener. */
void solver_monitor(loyd_solver *solver, Monitor *monitor);

/* NULL if out of memory. */
Resources *solver_resources(loyd_solver *solver);

void solver_free_resources(loyd_solver *solver);
void solver_close_checkpoint(loyd_solver *solver);

#endif
