#include "td_update.h"

#include <stdlib.h>

/* Boards a few moves apart have much the same features, so only one in so many is used. Counted
 * from the goal, they would be a biased sample of the last phase. */
enum { SAMPLE_INTERVAL = 5 };

static const double LAMBDA = 0.92;
static const double OFFSET_RATE = 0.2;

/* Returns the change to the phase's offset that would leave the phase's errors a mean of 0. */
static double find_lambda_errors(Episode episodes[EPISODES], int phase, double offset) {
    double errors = 0;
    double shares = 0;
    for (Episode *episode = episodes; episode < episodes + EPISODES; episode++) {
        double share = 0;
        for (size_t i = episode->moves.count; i--;) {
            Step *step = &episode->steps[i];
            if (step->phase != phase) continue;
            step->error = step->td_error + (step->last ? step->phase_change + offset : 0) +
                          LAMBDA * step[1].error;
            share = step->last ? 1 : LAMBDA * share;
            errors += step->error;
            shares += share;
        }
    }
    return shares > 0 ? -errors / shares : 0;
}

/* An error that a whole phase shares says nothing about which of two boards is the better, and
 * would swing all of its weights together. */
static void centre_errors(Episode episodes[EPISODES]) {
    double sums[PHASES] = {0};
    int counts[PHASES] = {0};
    for (const Episode *episode = episodes; episode < episodes + EPISODES; episode++) {
        for (size_t i = 0; i < episode->moves.count; i += SAMPLE_INTERVAL) {
            sums[episode->steps[i].phase] += episode->steps[i].error;
            counts[episode->steps[i].phase]++;
        }
    }
    for (Episode *episode = episodes; episode < episodes + EPISODES; episode++) {
        for (size_t i = 0; i < episode->moves.count; i += SAMPLE_INTERVAL) {
            Step *step = &episode->steps[i];
            step->error -= sums[step->phase] / counts[step->phase];
        }
    }
}

static void add_gradient(const Features *features, double error, double *gradient) {
    for (int i = 0; i < features->count; i++)
        gradient[features->items[i].index] += error * features->items[i].amount / FEATURE_UNIT;
}

static void add_axis_gradient(SlideAxis axis, const Evaluator *evaluator, const Position *position,
                              double error, double *gradient) {
    Geometry geometry = geometry_of(axis, position->shape, evaluator->home);
    Features features;
    for (int line = 0; line < geometry.size.across; line++) {
        Vector homes[MAX_SIDE];
        int tiles = 0;
        for (Vector at = {0, line}; at.along < geometry.size.along; at.along++) {
            Vector point = vector_of(axis, at.along, at.across);
            int cell = point.across * position->shape.width + point.along;
            const CellInfo *info = &evaluator->cell_info[position->homes[cell]];
            Vector home = {info->at[axis], info->at[!axis]};
            if (cell == position->blank)
                features_of_blank(&geometry, at, &features);
            else
                features_of_tile(&geometry, at, homes[tiles++] = home, &features);
            add_gradient(&features, error, gradient);
        }
        for (const Vector *second = homes; second < homes + tiles; second++) {
            for (const Vector *first = homes; first < second; first++) {
                features_of_line_pair(
                    feature_place(line, geometry.size.across), feature_offset(line - first->across),
                    feature_offset(line - second->across), first->along - second->along, &features);
                add_gradient(&features, error, gradient);
            }
        }
    }
}

static void add_view_gradient(View view, const Evaluator *evaluator, const uint8_t *board,
                              double error, double *gradient) {
    for (int y = -1; y < evaluator->shape.height; y++) {
        for (int x = -1; x < evaluator->shape.width; x++) {
            const uint8_t *top =
                &board[evaluator_spot(evaluator, view, 0) + y * evaluator->stride + x];
            const uint8_t *bottom = top + evaluator->stride;
            Block block = {heading_of(top[0]), heading_of(top[1]), heading_of(bottom[0]),
                           heading_of(bottom[1])};
            gradient[feature_of_block(view, evaluator->block_kinds[block_number(block)])] += error;
            if (y >= 0) gradient[feature_of_neighbours(view, ROWS, top[0], top[1])] += error;
            if (x >= 0) gradient[feature_of_neighbours(view, COLUMNS, top[0], bottom[0])] += error;
        }
    }
}

static void add_episode_gradient(const Evaluator *evaluator, const Episode *episode,
                                 double gradient[PHASES][FEATURES]) {
    Position *position = or_exit(position_copy(episode->start));
    uint8_t *board = or_exit(malloc(encoding_bytes(evaluator->shape)));
    for (size_t i = 0; i < episode->moves.count; i++) {
        if (i % SAMPLE_INTERVAL == 0) {
            double error = episode->steps[i].error / evaluator->cells;
            double *own = gradient[episode->steps[i].phase];
            evaluator_encode(evaluator, position, board);
            for (SlideAxis axis = 0; axis < SLIDE_AXES; axis++)
                add_axis_gradient(axis, evaluator, position, error, own);
            for (View view = 0; view < VIEWS; view++)
                add_view_gradient(view, evaluator, board, error, own);
        }
        position_step(position, episode->moves.steps[i]);
    }
    free(board);
    free(position);
}

void td_update(const Evaluator *evaluator, Episode episodes[EPISODES], PhaseOffsets *offsets,
               double gradient[PHASES][FEATURES]) {
    for (int phase = 0; phase < PHASES; phase++) {
        double *offset = &offsets->of[evaluator->shape.width][evaluator->home][phase];
        *offset += OFFSET_RATE * find_lambda_errors(episodes, phase, *offset);
        find_lambda_errors(episodes, phase, *offset);
    }
    centre_errors(episodes);
    for (const Episode *episode = episodes; episode < episodes + EPISODES; episode++)
        add_episode_gradient(evaluator, episode, gradient);
}
