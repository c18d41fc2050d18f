/* The evaluator's weights. `make weights` trains them from a seed, and writes weights.c.
 *
 * What matters on a board changes as it nears the goal, so each phase has weights of its own. */
#ifndef LOYD_TILE_HEURISTIC_LEARNED_WEIGHTS_H
#define LOYD_TILE_HEURISTIC_LEARNED_WEIGHTS_H

#include "tile/heuristic/learned/features.h"

enum {
    PHASES = 8,
    MOVE_SCORE = 128, /* the weight of a feature that is worth one move */
};

/* The goals that were trained apart, by the blank's home. */
typedef enum { WEIGHT_SET_CORNER, WEIGHT_SET_OFF_CORNER, WEIGHT_SETS } WeightSet;

typedef struct {
    int16_t of[PHASES][FEATURES];
} Weights;

extern const Weights trained_weights[WEIGHT_SETS];

static inline WeightSet weight_set_of(Shape shape, int home) {
    return home == shape_cells(shape) - 1 ? WEIGHT_SET_CORNER : WEIGHT_SET_OFF_CORNER;
}

/* By the tiles' mean distance from home; 0 is the last. */
static inline int phase_of(int manhattan, int cells) {
    static const int hundredths[PHASES - 1] = {30, 65, 105, 150, 210, 280, 370};
    int phase = 0;
    while (phase < PHASES - 1 && 100 * manhattan >= hundredths[phase] * cells) phase++;
    return phase;
}

#endif
