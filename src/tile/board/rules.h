/* What a goal with labels asks of a board, and what each tile's step costs.
 *
 * A Board stays a permutation of numbered tiles. The rules give each number a *label*, and each
 * cell the label that it must end with. An ordinary goal with equal costs needs no rules, and NULL
 * stands for that wherever they are optional. */
#ifndef LOYD_TILE_BOARD_RULES_H
#define LOYD_TILE_BOARD_RULES_H

#include "tile/board/metric.h"

/* Other labels are numbered from 1, in the order in which the goal first has them. */
enum { BLANK_LABEL = 0, ANY_LABEL = UINT16_MAX };

/* One block, released with free(). The board has at least as many tiles of each label as the goal
 * wants. */
typedef struct {
    Shape shape;
    uint16_t *wanted; /* by cell; ANY_LABEL if it may hold anything */
    uint16_t *labels; /* by tile; ANY_LABEL for one that no cell wants */
    uint16_t *costs;  /* by tile: at least 1, and equal for equal labels. All are 1 under mtm */
} Rules;

/* Unset; those of an ordinary goal, with costs of 1; a copy. NULL if out of memory. */
Rules *rules_new(Shape shape);
Rules *rules_of_goal(const Board *goal);
Rules *rules_copy(const Rules *rules);

bool rules_are_met(const Rules *rules, const Board *board);

/* Whether any step costs more than 1. Accepts NULL. */
bool rules_have_costs(const Rules *rules);

/* The cell where the blank must end, or NO_CELL. */
int rules_blank_home(const Rules *rules);

/* Of the move that took the blank in `direction` and so led to `board`. `rules` may be NULL. */
static inline int rules_last_cost(const Rules *rules, const Board *board, Direction direction) {
    if (!rules) return 1;
    return rules->costs[board->tiles[board->blank - shape_offsets(board->shape).toward[direction]]];
}

/* Of legal moves from `start`: their cost, or without costs their number. `rules` may be NULL. */
size_t rules_length(const Rules *rules, Metric metric, const Board *start, const Moves *moves);

#endif
