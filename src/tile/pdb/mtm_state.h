/* The states of a search in the multi-tile metric, on boards of up to 16 cells.
 *
 * A state is the set of boards that differ only by a slide along one line. Every board is in two,
 * those of its blank's row and column, so a solution of n slides is a chain of n states, and a
 * transition from one to the next always changes the axis.
 *
 * A state is written as its line and an arrangement: the tiles in reading order, with the blank
 * anywhere in the row, or at the foot of the column. Lines are numbered with the rows first. */
#ifndef LOYD_TILE_PDB_MTM_STATE_H
#define LOYD_TILE_PDB_MTM_STATE_H

#include "table/multiset_rank.h"
#include "tile/board/axis.h"

enum { MAX_MTM_CELLS = MAX_ARRANGEMENT + 1, MAX_MTM_LINES = MIN_SIDE + MAX_MTM_CELLS / MIN_SIDE };

typedef struct {
    int line;
    Arrangement arrangement;
} MtmState;

/* What a transition does to an arrangement: the column's tiles go a row, and those between them one
 * place. */
typedef struct {
    Arrangement column, between;
    uint8_t column_turn, between_turn; /* in bits, leftward around the word */
} Transition;

/* The lines of one axis are those from `first` up to `end`. */
typedef struct {
    int first, end;
} Lines;

static inline Lines lines_of(Shape shape, SlideAxis axis) {
    return axis == ROWS ? (Lines){0, shape.height}
                        : (Lines){shape.height, shape.height + shape.width};
}

static inline SlideAxis line_axis(Shape shape, int line) {
    return line < shape.height ? ROWS : COLUMNS;
}

static inline Lines lines_across(Shape shape, int line) {
    return lines_of(shape, axis_across(line_axis(shape, line)));
}

static inline int line_through(Shape shape, SlideAxis axis, int cell) {
    return lines_of(shape, axis).first + shape_line(shape, axis, cell);
}

/* The cell where a row and a column meet, given in either order. */
int lines_meet(Shape shape, int a, int b);

/* From a state on one line to its neighbour on a line across. */
Transition transition_of(Shape shape, int from, int to);

static inline Arrangement arrangement_turn(Arrangement arrangement, unsigned bits) {
    return arrangement << (bits & 63) | arrangement >> (-bits & 63);
}

/* Bits above the last tile are kept. */
static inline Arrangement arrangement_transition(Arrangement arrangement,
                                                 const Transition *transition) {
    return (arrangement & ~(transition->column | transition->between)) |
           arrangement_turn(arrangement & transition->column, transition->column_turn) |
           arrangement_turn(arrangement & transition->between, transition->between_turn);
}

/* The state along `axis` of a board with these colours on its cells. */
MtmState mtm_state_of(Shape shape, const uint8_t *colours, int blank, SlideAxis axis);

#endif
