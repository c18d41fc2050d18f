/* A learned estimate of the moves that a board still needs. It may be too high, so it guides
 * searches and proves nothing. Only differences between scores of one phase mean anything.
 *
 * It reads a board in an encoding of its own: the home of what lies on each cell, and then each
 * view's grid of displacements, with a border. All are bytes. */
#ifndef LOYD_TILE_HEURISTIC_LEARNED_EVALUATOR_H
#define LOYD_TILE_HEURISTIC_LEARNED_EVALUATOR_H

#include <stddef.h>

#include "tile/board/position.h"
#include "tile/heuristic/learned/weights.h"

enum { MAX_EVALUATED_CELLS = 256, LINE_KINDS = PLACES + OFFSETS };

/* One phase's weights, laid out for a shape. */
typedef struct {
    int16_t neighbours[VIEWS][SLIDE_AXES][DISPLACEMENTS][32]; /* rows of a power of 2 */
    int16_t blocks[VIEWS][BLOCKS];
    int16_t *lines;  /* by axis, kind of line, side and the difference of two codes */
    int32_t tiles[]; /* by cell and home; the blank too */
} Scores;

typedef struct {
    uint16_t spot;                  /* where an encoding has it in the first view's grid */
    uint8_t at[SLIDE_AXES];         /* along each axis: its column and row */
    uint8_t neighbours[DIRECTIONS]; /* the cell itself, where there is none */
} CellInfo;

/* A tile, or the blank, on a cell. */
typedef struct {
    uint8_t distance, displacement;
    uint16_t lines[SLIDE_AXES]; /* where its scores with the other tiles in each line start */
} Placement;

typedef struct {
    Shape shape;
    int home, cells;
    const Weights *weights;
    int stride, view_stride; /* in an encoding: from row to row of a grid, and from grid to grid */
    int span;                /* of the differences between codes */
    Scores *phases[PHASES];  /* NULL until prepared */
    CellInfo cell_info[MAX_EVALUATED_CELLS];
    /* A cell's number on a board twice as wide, so that a difference of two tells both offsets. */
    uint16_t codes[MAX_EVALUATED_CELLS];
    uint16_t block_kinds[BLOCKS];
    Placement placements[]; /* by cell and home */
} Evaluator;

/* The blank's home must lie in the lower right quarter. NULL if out of memory. */
Evaluator *evaluator_new(Shape shape, int home, const Weights *weights);
void evaluator_free(Evaluator *evaluator);

/* What one holds with two phases prepared. */
size_t evaluator_bytes(Shape shape);

/* The phase's scores, which last until they are dropped; NULL if out of memory. */
const Scores *evaluator_prepare(Evaluator *evaluator, int phase);

/* Frees the scores of all phases but the nearest to the goal. */
void evaluator_drop_passed(Evaluator *evaluator);

size_t encoding_bytes(Shape shape);
void evaluator_encode(const Evaluator *evaluator, const Position *position, uint8_t *board);

int evaluator_manhattan(const Evaluator *evaluator, const uint8_t *board);
int evaluator_value(const Evaluator *evaluator, const Scores *scores, const uint8_t *board);

/* What the blank's step from `blank` adds to the value. */
int evaluator_change(const Evaluator *evaluator, const Scores *scores, const uint8_t *board,
                     int blank, Direction direction);

static inline const Placement *evaluator_placement(const Evaluator *evaluator, int home, int cell) {
    return &evaluator->placements[cell * evaluator->cells + home];
}

static inline int evaluator_distance(const Evaluator *evaluator, int home, int cell) {
    return evaluator_placement(evaluator, home, cell)->distance;
}

static inline int evaluator_spot(const Evaluator *evaluator, View view, int cell) {
    return evaluator->cell_info[cell].spot + (int)view * evaluator->view_stride;
}

/* Puts the tile with that home, or the blank, on the cell. */
static inline void evaluator_put(const Evaluator *evaluator, uint8_t *board, int home, int cell) {
    uint8_t displacement = evaluator_placement(evaluator, home, cell)->displacement;
    int by_cell = evaluator_spot(evaluator, BY_CELL, cell);
    int by_home = evaluator_spot(evaluator, BY_HOME, home);
    board[cell] = (uint8_t)home;
    board[by_cell] = board[by_home] = displacement;
}

#endif
