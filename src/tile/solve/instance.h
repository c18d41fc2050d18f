/* A board together with the goal and notation that apply to it: where every answer starts. */
#ifndef LOYD_TILE_SOLVE_INSTANCE_H
#define LOYD_TILE_SOLVE_INSTANCE_H

#include "text/result.h"
#include "tile/board/rules.h"
#include "tile/notation/entry.h"
#include "tile/solve/goal_rules.h"
#include "tile/solve/tile_options.h"

typedef struct {
    const Entry *entry;
    const Board *board;
    Board *goal;
    Notation notation;
    Metric metric;
    Rules *rules;    /* NULL for an ordinary goal with equal costs. Otherwise `goal` is one of the
                        boards that meet them, and one that `board` can reach if any is */
    char *goal_text; /* as printed, if it has stars or labels; it may yet need no rules */
    Costs costs;     /* as the user gave them */
} Instance;

/* A board at the options' goal, for work that is given none: open an instance on it to get the
 * goal's rules and labels. It has the shape of --size, else of the goal, else 4x4. If there is
 * none, the entry holds the error. NULL if out of memory. */
Entry *instance_sample(const TileOptions *options);

/* Returns NULL if there is a question to answer; else the finished "error" result, with nothing to
 * close. `entry` may be NULL, as the public header allows. */
Result *instance_open(Instance *instance, const TileOptions *options, const Entry *entry);
void instance_close(Instance *instance);

/* The rules of another goal, such as "row" or a board with stars, for the instance's tiles and
 * costs. Even an ordinary goal gets some. NULL, with an error, if it doesn't fit. board/reachable.h
 * gives a board that meets them. */
Rules *instance_rules_for(const Instance *instance, const char *goal_text, Error *error);

/* "stm", "mtm", "heavy" or "costs". */
const char *instance_metric_name(const Instance *instance);

bool instance_solvable(const Instance *instance);

/* A board of its tiles, and moves from one in its notation, with the user's labels: a Board's
 * numbers may be no labels, even without rules. To be freed; NULL if out of memory. */
char *instance_print_board(const Instance *instance, const Board *board);
char *instance_print_moves(const Instance *instance, const Moves *moves, const Board *start);

/* Whether its lengths are called costs, even if each step's happens to be 1. */
static inline bool instance_counts_costs(const Instance *instance) {
    return instance->costs.heavy || instance->costs.text;
}

/* Whether a board of its tiles is at the goal. */
static inline bool instance_is_solved(const Instance *instance, const Board *board) {
    return instance->rules ? rules_are_met(instance->rules, board)
                           : board_equal(board, instance->goal);
}

/* Of legal moves from its board, in the metric's unit. */
static inline size_t instance_length(const Instance *instance, const Moves *moves) {
    return rules_length(instance->rules, instance->metric, instance->board, moves);
}

/* Whether the lengths of all its solutions are odd, or all even. Each step takes the blank to a
 * cell of the other colour, and the goal fixes where it ends; but a slide may be any number of
 * steps. Under rules nothing is assumed. */
static inline bool instance_one_parity(const Instance *instance) {
    return instance->metric == METRIC_STM && !instance->rules;
}

/* A result that starts with "status", "source", "board" and "goal". */
Result *instance_result(const Instance *instance, loyd_status status, const char *word);

/* Such a result whose status is "limit", with its "reason". */
Result *instance_limit(const Instance *instance, const char *reason);

/* The finished "unsolvable" result, with "solvable_for" and the "explanation". */
Result *instance_refusal(const Instance *instance);

/* Adds "length", "moves", "notation", "metric", any "costs", and "end" unless the goal is ordinary.
 * With `show` it adds the moves in every notation, and "path": the board, and then the one after
 * each move. The moves must be legal. */
void instance_add_moves(const Instance *instance, Result *result, const Moves *moves, bool show);

/* Parts of that: "metric" with any "costs"; "notation" with those; and "path". */
void instance_add_metric(const Instance *instance, Result *result);
void instance_add_notation(const Instance *instance, Result *result);
void instance_add_path(const Instance *instance, Result *result, const Moves *moves);

#endif
