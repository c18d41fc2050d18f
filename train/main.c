/* Trains the evaluator by letting it play, and prints src/heuristic/learned/weights.c.
 *
 *     loyd-train [LESSONS]
 *
 * The seed is fixed, and the arithmetic is IEEE 754's, so every run prints the same. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "td_update.h"

enum { SEED = 1, LESSONS = 10000, COMMON = PHASES, LINE_WIDTH = 100 };

/* For Adam (Kingma and Ba 2015), with a rate that falls to 0. */
static const double RATE = 0.01;
static const double PHASE_RATE = 0.5; /* of what a phase has of its own */
static const double MOMENTUM = 0.7;
static const double SMOOTHING = 0.99;
static const double LEAST_VARIANCE = 0.1;
static const double DECAY = 0.12; /* toward the first guess */

typedef struct {
    double value, mean, variance;
} Parameter;

/* A phase's weight is the sum of its own and a common one, so that each phase learns from all. */
typedef struct {
    Parameter parameters[PHASES + 1][FEATURES];
    double pull[PHASES + 1][FEATURES];
    Seams seams;
    Weights weights;
    Random random;
} Pupil;

/* In moves: the Manhattan distance, more for far tiles, and linear conflicts. */
static double first_guess(int phase, int feature) {
    if (phase != COMMON) return 0;
    if (feature == FEATURE_DISTANCE || feature == FEATURE_BEYOND) return 1;
    if (feature == FEATURE_SQUARE) return 0.8;
    if (feature >= FEATURE_REMOTE && feature < FEATURE_REMOTE + REACHES) return 0.15;
    return feature >= FEATURE_CONFLICT ? 2 : 0;
}

static void round_weights(Pupil *pupil) {
    for (int phase = 0; phase < PHASES; phase++)
        for (int i = 0; i < FEATURES; i++)
            pupil->weights.of[phase][i] =
                (int16_t)lround(MOVE_SCORE * (pupil->parameters[phase][i].value +
                                              pupil->parameters[COMMON][i].value));
}

static void adjust(Pupil *pupil, double rate) {
    for (int phase = 0; phase <= COMMON; phase++) {
        for (int i = 0; i < FEATURES; i++) {
            Parameter *parameter = &pupil->parameters[phase][i];
            double pull = pupil->pull[phase][i];
            pupil->pull[COMMON][i] += pull;
            pupil->pull[phase][i] = 0;
            parameter->mean += (1 - MOMENTUM) * (pull - parameter->mean);
            parameter->variance += (1 - SMOOTHING) * (pull * pull - parameter->variance);
            parameter->value += rate * (phase == COMMON ? 1 : PHASE_RATE) *
                                (parameter->mean / sqrt(parameter->variance + LEAST_VARIANCE) -
                                 DECAY * (parameter->value - first_guess(phase, i)));
        }
    }
    round_weights(pupil);
}

static void teach(Pupil *pupil, WeightSet weight_set, long lessons) {
    double unsettled = 1;
    for (long lesson = 0; lesson < lessons; lesson++) {
        Evaluator *evaluator = pick_puzzle(weight_set, &pupil->weights, &pupil->random);
        Episode episodes[EPISODES];
        for (int i = 0; i < EPISODES; i++) episodes[i] = episode_play(evaluator, &pupil->random);
        td_update(evaluator, episodes, &pupil->seams, pupil->pull);
        for (int i = 0; i < EPISODES; i++) episode_free(&episodes[i]);
        evaluator_free(evaluator);
        unsettled *= SMOOTHING;
        adjust(pupil, RATE * sqrt(1 - unsettled) * (double)(lessons - lesson) / (double)lessons);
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
    long lessons = count > 1 ? strtol(words[1], NULL, 10) : LESSONS;
    Pupil *pupil = needed(calloc(1, sizeof *pupil));
    pupil->random = (Random){SEED};
    for (int i = 0; i < FEATURES; i++) pupil->parameters[COMMON][i].value = first_guess(COMMON, i);
    round_weights(pupil);
    puts("/* Written by `make weights`. */\n#include \"heuristic/learned/weights.h\"\n\n"
         "/* clang-format off */\nconst Weights trained_weights[SCHOOLS] = {");
    for (WeightSet weight_set = 0; weight_set < WEIGHT_SETS; weight_set++) {
        teach(pupil, weight_set, weight_set == WEIGHT_SET_CORNER ? lessons : lessons / 2);
        print_weights(&pupil->weights);
    }
    puts("};");
    free(pupil);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
