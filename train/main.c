/* Trains the evaluator by TD(lambda), and prints src/tile/heuristic/learned/weights.c.
 *
 *     loyd-train [UPDATES]
 *
 * The seed is fixed, and the arithmetic is IEEE 754's, so every run prints the same. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "sharing.h"
#include "td_update.h"

enum { SEED = 1, UPDATES = 10000, COMMON = PHASES, LINE_WIDTH = 100 };

/* A narrow beam gives many episodes, and a wider one values boards more as the solver's will. */
enum { FIRST_WIDTH = 12, LAST_WIDTH = 48 };

/* For Adam (Kingma and Ba 2015), with a rate that falls to 0. */
static const double RATE = 0.005;
static const double PHASE_RATE = 0.5; /* of what a phase has of its own */
static const double MOMENTUM = 0.7;
static const double SMOOTHING = 0.99;
static const double LEAST_VARIANCE = 0.1;
static const double DECAY = 0.04; /* toward the prior */

typedef struct {
    double value, gradient, mean, variance;
} Parameter;

/* A phase's parameter is the sum of its own and a common one, so that each phase learns from all.
 */
typedef struct {
    Parameter parameters[PHASES + 1][PARAMETERS];
    Sum sums[FEATURES];
    double gradient[PHASES][FEATURES];
    PhaseOffsets offsets;
    Weights weights;
    Random random;
} Model;

/* In moves: the Manhattan distance, more for far tiles, and linear conflicts. */
static double prior(int phase, int feature) {
    if (phase != COMMON) return 0;
    if (feature == FEATURE_DISTANCE || feature == FEATURE_BEYOND) return 1;
    if (feature == FEATURE_SQUARE) return 0.8;
    if (feature >= FEATURE_REMOTE && feature < FEATURE_REMOTE + DISTANCE_CLASSES) return 0.15;
    return feature >= FEATURE_CONFLICT && feature < FEATURE_CONFLICT + PLACES ? 2 : 0;
}

static double value_of(const Sum *sum, const Parameter *parameters) {
    double value = 0;
    for (int i = 0; i < sum->count; i++)
        value += sum->terms[i].share * parameters[sum->terms[i].parameter].value;
    return value;
}

static void round_weights(Model *model) {
    for (int i = 0; i < FEATURES; i++) {
        double common = value_of(&model->sums[i], model->parameters[COMMON]);
        for (int phase = 0; phase < PHASES; phase++)
            model->weights.of[phase][i] = (int16_t)lround(
                MOVE_SCORE * (common + value_of(&model->sums[i], model->parameters[phase])));
    }
}

/* Moves the gradient from the weights to their parameters. */
static void share_gradient(Model *model) {
    for (int phase = 0; phase < PHASES; phase++) {
        for (int i = 0; i < FEATURES; i++) {
            const Sum *sum = &model->sums[i];
            for (int term = 0; term < sum->count; term++)
                model->parameters[phase][sum->terms[term].parameter].gradient +=
                    sum->terms[term].share * model->gradient[phase][i];
            model->gradient[phase][i] = 0;
        }
    }
}

static void adam_step(Model *model, double rate) {
    share_gradient(model);
    for (int phase = 0; phase <= COMMON; phase++) {
        for (int i = 0; i < PARAMETERS; i++) {
            Parameter *parameter = &model->parameters[phase][i];
            double gradient = parameter->gradient;
            model->parameters[COMMON][i].gradient += gradient;
            parameter->gradient = 0;
            parameter->mean += (1 - MOMENTUM) * (gradient - parameter->mean);
            parameter->variance += (1 - SMOOTHING) * (gradient * gradient - parameter->variance);
            parameter->value += rate * (phase == COMMON ? 1 : PHASE_RATE) *
                                (parameter->mean / sqrt(parameter->variance + LEAST_VARIANCE) -
                                 DECAY * (parameter->value - prior(phase, i)));
        }
    }
    round_weights(model);
}

static void train(Model *model, WeightSet weight_set, long updates) {
    double smoothing_power = 1;
    for (long update = 0; update < updates; update++) {
        Evaluator *evaluator = random_evaluator(weight_set, &model->weights, &model->random);
        long width = FIRST_WIDTH + (LAST_WIDTH - FIRST_WIDTH) * update / updates;
        Episode episodes[EPISODES];
        for (int i = 0; i < EPISODES; i++)
            episodes[i] = episode_run(evaluator, (size_t)width, &model->random);
        td_update(evaluator, episodes, &model->offsets, model->gradient);
        for (int i = 0; i < EPISODES; i++) episode_free(&episodes[i]);
        evaluator_free(evaluator);
        smoothing_power *= SMOOTHING;
        adam_step(model,
                  RATE * sqrt(1 - smoothing_power) * (double)(updates - update) / (double)updates);
    }
}

static void print_weights(const Weights *weights) {
    puts("{{");
    for (int phase = 0; phase < PHASES; phase++) {
        int column = printf("{");
        for (int i = 0; i < FEATURES; i++) {
            if (column > LINE_WIDTH - (int)sizeof "-32768,},") column = printf("\n");
            column += printf("%d,", weights->of[phase][i]);
        }
        puts("},");
    }
    puts("}},");
}

/* The second weight set starts from what the first has learnt. */
int main(int count, char **words) {
    long updates = count > 1 ? strtol(words[1], NULL, 10) : UPDATES;
    Model *model = or_exit(calloc(1, sizeof *model));
    model->random = (Random){SEED};
    share_parameters(model->sums);
    for (int i = 0; i < FEATURES; i++) model->parameters[COMMON][i].value = prior(COMMON, i);
    round_weights(model);
    puts("/* Written by `make weights`. */\n#include \"tile/heuristic/learned/weights.h\"\n\n"
         "/* clang-format off */\nconst Weights trained_weights[WEIGHT_SETS] = {");
    for (WeightSet weight_set = 0; weight_set < WEIGHT_SETS; weight_set++) {
        train(model, weight_set, weight_set == WEIGHT_SET_CORNER ? updates : updates / 2);
        print_weights(&model->weights);
    }
    puts("};");
    free(model);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
