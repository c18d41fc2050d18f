/* The features of a board. The evaluator's score is their sum, each times a trained weight.
 *
 * Every feature is read twice, along the rows and along the columns, and none depends on the size
 * of the board. The blank's home must lie in the lower right quarter. */
#ifndef LOYD_TILE_HEURISTIC_LEARNED_FEATURES_H
#define LOYD_TILE_HEURISTIC_LEARNED_FEATURES_H

#include "tile/board/axis.h"

enum {
    PLACES = 5,                            /* in a line: first, second, inner, last but one, last */
    ZONES = 3,                             /* the same, more coarsely */
    DISTANCE_CLASSES = 6,                  /* a tile's distance from home: 1 to 5, or more */
    MAX_TILE_OFFSET = 6,                   /* how far from home a tile's own offset is told apart */
    OFFSETS = 5,                           /* and that of one of a pair: -2 or less, to 2 or more */
    DISPLACEMENTS = OFFSETS * OFFSETS + 1, /* both offsets; the last is the blank's */
    BLANK_DISPLACEMENT = DISPLACEMENTS - 1,
    CELL_KINDS = 3, /* at home, away, or the blank */

    /* Where each kind starts among the weights. */
    FEATURE_DISTANCE = 0,
    FEATURE_SQUARE,
    FEATURE_BEYOND,
    FEATURE_BLANK_DISTANCE,
    FEATURE_REMOTE,
    FEATURE_OFFSET = FEATURE_REMOTE + DISTANCE_CLASSES,
    FEATURE_HOME = FEATURE_OFFSET + (2 * MAX_TILE_OFFSET + 1) * (2 * MAX_TILE_OFFSET + 1),
    FEATURE_CELL = FEATURE_HOME + PLACES * PLACES * DISTANCE_CLASSES,
    FEATURE_BLANK = FEATURE_CELL + PLACES * PLACES * DISTANCE_CLASSES,
    FEATURE_PAIR_DISPLACEMENTS = FEATURE_BLANK + PLACES * PLACES,
    FEATURE_PAIR_KINDS = FEATURE_PAIR_DISPLACEMENTS + DISPLACEMENTS * DISPLACEMENTS,
    FEATURE_ORDER = FEATURE_PAIR_KINDS + ZONES * ZONES * CELL_KINDS * CELL_KINDS,
    FEATURE_CONFLICT = FEATURE_ORDER + OFFSETS * OFFSETS * 2,
    FEATURES = FEATURE_CONFLICT + PLACES,

    FEATURE_UNIT = 64, /* the amount of a feature that is simply there */
    MOST_FEATURES = 7,
};

typedef struct {
    int count;
    struct {
        int index, amount;
    } items[MOST_FEATURES];
} Features;

/* A cell, a size or an offset, as seen along the rows or along the columns. */
typedef struct {
    int along, across;
} Vector;

static inline Vector vector_of(SlideAxis axis, int column, int row) {
    return axis == ROWS ? (Vector){column, row} : (Vector){row, column};
}

static inline Vector cell_vector(SlideAxis axis, Shape shape, int cell) {
    return vector_of(axis, cell % shape.width, cell / shape.width);
}

/* A board's size, and the blank's home. */
typedef struct {
    Vector size, blank_home;
} Geometry;

Geometry geometry_of(SlideAxis axis, Shape shape, int home);

static inline int clip(int value, int limit) {
    return value > limit ? limit : value < -limit ? -limit : value;
}

static inline int feature_place(int at, int length) {
    if (at == 0) return 0;
    if (at >= length - 2) return PLACES - (length - at);
    return at == 1 ? 1 : 2;
}

/* Of a tile that is `offset` from its home. */
static inline int feature_offset(int offset) {
    return clip(offset, OFFSETS / 2) + OFFSETS / 2;
}

int feature_displacement(Vector offset);

/* Of the pair of neighbours whose first is at `cell`. */
int feature_zone(const Geometry *geometry, Vector cell);

void features_of_tile(const Geometry *geometry, Vector cell, Vector home, Features *features);
void features_of_blank(const Geometry *geometry, Vector cell, Features *features);
void features_of_neighbours(int zone, int first, int second, Features *features);

/* Of two tiles anywhere in a line at `place`, from their feature_offsets across it, and how far
 * along it the first one's home is beyond the second's. */
void features_of_line_pair(int place, int first_offset, int second_offset, int lead,
                           Features *features);

#endif
