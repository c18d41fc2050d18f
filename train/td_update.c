#include "td_update.h"

#include <stdlib.h>

enum { SAMPLE_INTERVAL = 5 };

static const double LAMBDA = 0.9;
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
        int previous = 0;
        for (Vector at = {0, line}; at.along < geometry.size.along; at.along++) {
            Vector point = vector_of(axis, at.along, at.across);
            int cell = point.across * position->shape.width + point.along;
            const CellInfo *info = &evaluator->cell_info[position->homes[cell]];
            Vector home = {info->at[axis], info->at[!axis]};
            bool is_blank = cell == position->blank;
            int displacement =
                is_blank
                    ? BLANK_DISPLACEMENT
                    : feature_displacement((Vector){at.along - home.along, line - home.across});
            if (at.along) {
                features_of_neighbours(feature_zone(&geometry, (Vector){at.along - 1, line}),
                                       previous, displacement, &features);
                add_gradient(&features, error, gradient);
            }
            previous = displacement;
            if (is_blank)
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

/* Boards a few moves apart have much the same features, so only one in SAMPLE_INTERVAL is used. */
static void add_episode_gradient(const Evaluator *evaluator, const Episode *episode,
                                 double gradient[PHASES][FEATURES]) {
    Position *position = or_exit(position_copy(episode->start));
    double scale = 1.0 / evaluator->cells;
    for (size_t i = 0; i < episode->moves.count; i++) {
        const Step *step = &episode->steps[i];
        for (SlideAxis axis = 0;
             (episode->moves.count - i) % SAMPLE_INTERVAL == 0 && axis < SLIDE_AXES; axis++)
            add_axis_gradient(axis, evaluator, position, step->error * scale,
                              gradient[step->phase]);
        position_step(position, episode->moves.steps[i]);
    }
    free(position);
}

void td_update(const Evaluator *evaluator, Episode episodes[EPISODES], PhaseOffsets *offsets,
               double gradient[PHASES][FEATURES]) {
    for (int phase = 0; phase < PHASES; phase++) {
        double *offset = &offsets->of[evaluator->shape.width][evaluator->home][phase];
        *offset += OFFSET_RATE * find_lambda_errors(episodes, phase, *offset);
        find_lambda_errors(episodes, phase, *offset);
    }
    for (const Episode *episode = episodes; episode < episodes + EPISODES; episode++)
        add_episode_gradient(evaluator, episode, gradient);
}
