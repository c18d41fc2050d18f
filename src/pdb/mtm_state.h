/* Tracks: what a search over slides moves between, on boards of up to 16 cells.
 *
 * A track is the set of boards that differ only by a slide along one line. Every board is on two,
 * its blank's row's and its blank's column's, so a solution of n slides is a chain of n tracks, and
 * a hop from one to the next always changes the way.
 *
 * A track is written as its line and a medley: the tiles in reading order, with the blank anywhere
 * in the row, or at the foot of the column. Lines are numbered with the rows first. */
#ifndef LOYD_PDB_MTM_STATE_H
#define LOYD_PDB_MTM_STATE_H

#include "board/axis.h"
#include "pdb/multiset_rank.h"

enum { MAX_TRACK_CELLS = MAX_MEDLEY + 1, MAX_TRACK_LINES = MIN_SIDE + MAX_TRACK_CELLS / MIN_SIDE };

typedef struct {
    int line;
    Medley medley;
} Track;

/* What a hop does to a medley: the column's tiles go a row, and those between them one place. */
typedef struct {
    Medley column, between;
    uint8_t column_turn, between_turn; /* in bits, leftward around the word */
} Hop;

/* The lines of one way are those from `first` up to `end`. */
typedef struct {
    int first, end;
} Lines;

static inline Lines lines_of(Shape shape, Way way) {
    return way == ROWS ? (Lines){0, shape.height}
                       : (Lines){shape.height, shape.height + shape.width};
}

static inline Way line_way(Shape shape, int line) {
    return line < shape.height ? ROWS : COLUMNS;
}

static inline Lines lines_across(Shape shape, int line) {
    return lines_of(shape, way_across(line_way(shape, line)));
}

static inline int line_through(Shape shape, Way way, int cell) {
    return lines_of(shape, way).first + shape_line(shape, way, cell);
}

/* The cell where a row and a column meet, given in either order. */
int lines_meet(Shape shape, int a, int b);

/* From a track on one line to its neighbour on a line across. */
Hop hop_of(Shape shape, int from, int to);

static inline Medley medley_turn(Medley medley, unsigned bits) {
    return medley << (bits & 63) | medley >> (-bits & 63);
}

/* Bits above the last tile are kept. */
static inline Medley medley_hop(Medley medley, const Hop *hop) {
    return (medley & ~(hop->column | hop->between)) |
           medley_turn(medley & hop->column, hop->column_turn) |
           medley_turn(medley & hop->between, hop->between_turn);
}

/* The track along `way` of a board with these colours on its cells. */
Track track_of(Shape shape, const uint8_t *colours, int blank, Way way);

#endif
