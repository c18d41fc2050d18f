/* Temporal-difference learning, TD(lambda) (Sutton 1988), from a few episodes on one puzzle. */
#ifndef LOYD_TRAIN_TD_UPDATE_H
#define LOYD_TRAIN_TD_UPDATE_H

#include "episode.h"

enum { EPISODES = 8 };

/* A phase's values are known only up to a constant, so a move into the next phase needs one added.
 * These are by the board's side, the blank's home and the phase. */
typedef struct {
    double of[MAX_TRAINED_SIDE + 1][MAX_TRAINED_SIDE * MAX_TRAINED_SIDE][PHASES];
} PhaseOffsets;

/* Updates the offsets, and adds to `gradient` the direction in which each weight should move. */
void td_update(const Evaluator *evaluator, Episode episodes[EPISODES], PhaseOffsets *offsets,
               double gradient[PHASES][FEATURES]);

#endif
