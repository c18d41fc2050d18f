/* Training episodes: random boards, and a narrow beam's attempts at them. */
#ifndef LOYD_TRAIN_EPISODE_H
#define LOYD_TRAIN_EPISODE_H

#include "os/random.h"
#include "tile/board/moves.h"
#include "tile/heuristic/learned/evaluator.h"

enum { MAX_TRAINED_SIDE = 7 };

typedef struct {
    int phase;
    double td_error;     /* the move's cost, less what it took off the value in this phase */
    double phase_change; /* what then going into the next phase added to the value */
    bool last;           /* of its phase */
    double error;        /* the lambda-weighted sum of TD errors from here on */
} Step;

typedef struct {
    Position *start;
    Moves moves;
    Step *steps; /* one for each move */
    bool solved;
} Episode;

/* Ends the program if `memory` is NULL. */
void *or_exit(void *memory);

/* A shape and home that the weight set is for. */
Evaluator *random_evaluator(WeightSet weight_set, const Weights *weights, Random *random);

Episode episode_run(Evaluator *evaluator, size_t width, Random *random);
void episode_free(Episode *episode);

#endif
