#include "td_update.h"

#include <stdlib.h>

enum { STRETCH = 5 };

static const double LAMBDA = 0.9;
static const double SEAM_RATE = 0.2;

/* Returns the change to the seam that would leave the phase's errors a mean of 0. */
static double find_errors(Episode episodes[EPISODES], int phase, double seam) {
    double errors = 0;
    double shares = 0;
    for (Episode *episode = episodes; episode < episodes + EPISODES; episode++) {
        double share = 0;
        for (size_t i = episode->moves.count; i--;) {
            Step *step = &episode->steps[i];
            if (step->phase != phase) continue;
            step->error =
                step->surprise + (step->last ? step->jump + seam : 0) + LAMBDA * step[1].error;
            share = step->last ? 1 : LAMBDA * share;
            errors += step->error;
            shares += share;
        }
    }
    return shares > 0 ? -errors / shares : 0;
}

static void pull_on(const Features *features, double error, double *pull) {
    for (int i = 0; i < features->count; i++)
        pull[features->items[i].index] += error * features->items[i].amount / WHOLE;
}

static void pull_along(SlideAxis way, const Evaluator *evaluator, const Position *position,
                       double error, double *pull) {
    Stage stage = stage_of(way, position->shape, evaluator->home);
    Features features;
    for (int line = 0; line < stage.size.across; line++) {
        Vector homes[MAX_SIDE];
        int tiles = 0;
        int last_wish = 0;
        for (Vector at = {0, line}; at.along < stage.size.along; at.along++) {
            Vector spot = vector_of(way, at.along, at.across);
            int cell = spot.across * position->shape.width + spot.along;
            const Site *site = &evaluator->sites[position->homes[cell]];
            Vector home = {site->at[way], site->at[!way]};
            bool is_blank = cell == position->blank;
            int wish = is_blank ? BLANK_WISH
                                : feature_wish((Vector){at.along - home.along, line - home.across});
            if (at.along) {
                features_of_neighbours(feature_zone(&stage, (Vector){at.along - 1, line}),
                                       last_wish, wish, &features);
                pull_on(&features, error, pull);
            }
            last_wish = wish;
            if (is_blank)
                features_of_blank(&stage, at, &features);
            else
                features_of_tile(&stage, at, homes[tiles++] = home, &features);
            pull_on(&features, error, pull);
        }
        for (const Vector *second = homes; second < homes + tiles; second++) {
            for (const Vector *first = homes; first < second; first++) {
                features_of_line_mates(
                    feature_place(line, stage.size.across), feature_offset(line - first->across),
                    feature_offset(line - second->across), first->along - second->along, &features);
                pull_on(&features, error, pull);
            }
        }
    }
}

/* Boards a few moves apart teach much the same, so one stands for each stretch. */
static void pull_episode(const Evaluator *evaluator, const Episode *episode,
                         double pull[PHASES][FEATURES]) {
    Position *position = needed(position_copy(episode->start));
    double scale = 1.0 / evaluator->cells;
    for (size_t i = 0; i < episode->moves.count; i++) {
        const Step *step = &episode->steps[i];
        for (SlideAxis way = 0; (episode->moves.count - i) % STRETCH == 0 && way < SLIDE_AXES;
             way++)
            pull_along(way, evaluator, position, step->error * scale, pull[step->phase]);
        position_step(position, episode->moves.steps[i]);
    }
    free(position);
}

void td_update(const Evaluator *evaluator, Episode episodes[EPISODES], Seams *seams,
               double pull[PHASES][FEATURES]) {
    for (int phase = 0; phase < PHASES; phase++) {
        double *seam = &seams->of[evaluator->shape.width][evaluator->home][phase];
        *seam += SEAM_RATE * find_errors(episodes, phase, *seam);
        find_errors(episodes, phase, *seam);
    }
    for (const Episode *episode = episodes; episode < episodes + EPISODES; episode++)
        pull_episode(evaluator, episode, pull);
}
