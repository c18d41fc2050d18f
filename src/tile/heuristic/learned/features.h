/* The features of a board. The evaluator's score is their sum, each times a trained weight.
 *
 * Features of tiles and pairs are read twice, along the rows and along the columns, and none
 * depends on the size of the board. The blank's home must lie in the lower right quarter. */
#ifndef LOYD_TILE_HEURISTIC_LEARNED_FEATURES_H
#define LOYD_TILE_HEURISTIC_LEARNED_FEATURES_H

#include <stddef.h>

#include "tile/board/axis.h"

/* A board and its inverse are about equally far from the goal, but show different things: which
 * tiles are neighbours now, and which will be. */
typedef enum { BY_CELL, BY_HOME, VIEWS } View;

enum {
    PLACES = 5,           /* in a line: first, second, inner, last but one, last */
    DISTANCE_CLASSES = 6, /* a tile's distance from home: 1 to 5, or more */
    MAX_TILE_OFFSET = 6,  /* how far from home a tile's own offset is told apart */
    OFFSETS = 5,          /* and that of one of a pair: -2 or less, to 2 or more */
    MAX_LEAD = 3,         /* likewise, of the homes of two tiles in a line */

    /* A displacement is a tile's two offsets, or one of these. */
    TILE_DISPLACEMENTS = OFFSETS * OFFSETS,
    BLANK_DISPLACEMENT = TILE_DISPLACEMENTS,
    BORDER_DISPLACEMENT,
    DISPLACEMENTS,

    /* A heading keeps only the offsets' signs. */
    TILE_HEADINGS = 3 * 3,
    BLANK_HEADING = TILE_HEADINGS,
    BORDER_HEADING,
    HEADINGS,

    /* Of 2x2 cells. The tests hold the second to number_block_kinds. */
    BLOCKS = HEADINGS * HEADINGS * HEADINGS * HEADINGS,
    BLOCK_KINDS = 1476,

    /* Where each family starts among the weights. */
    FEATURE_DISTANCE = 0,
    FEATURE_SQUARE,
    FEATURE_BEYOND,
    FEATURE_BLANK_DISTANCE,
    FEATURE_REMOTE,
    FEATURE_OFFSET = FEATURE_REMOTE + DISTANCE_CLASSES,
    FEATURE_HOME = FEATURE_OFFSET + (2 * MAX_TILE_OFFSET + 1) * (2 * MAX_TILE_OFFSET + 1),
    FEATURE_CELL = FEATURE_HOME + PLACES * PLACES * DISTANCE_CLASSES,
    FEATURE_HOME_DISPLACEMENT = FEATURE_CELL + PLACES * PLACES * DISTANCE_CLASSES,
    FEATURE_CELL_DISPLACEMENT = FEATURE_HOME_DISPLACEMENT + PLACES * PLACES * TILE_DISPLACEMENTS,
    FEATURE_BLANK = FEATURE_CELL_DISPLACEMENT + PLACES * PLACES * TILE_DISPLACEMENTS,
    FEATURE_NEIGHBOURS = FEATURE_BLANK + PLACES * PLACES,
    FEATURE_BLOCK = FEATURE_NEIGHBOURS + VIEWS * DISPLACEMENTS * DISPLACEMENTS,
    FEATURE_ORDER = FEATURE_BLOCK + VIEWS * BLOCK_KINDS,
    FEATURE_CONFLICT = FEATURE_ORDER + OFFSETS * OFFSETS * (MAX_LEAD + 1),
    FEATURES = FEATURE_CONFLICT + PLACES,

    FEATURE_UNIT = 64, /* the amount of a feature that is simply there */
    MOST_FEATURES = 9,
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

static inline int feature_displacement(Vector offset) {
    return feature_offset(offset.along) * OFFSETS + feature_offset(offset.across);
}

/* The same displacement, read along the other axis. */
static inline int displacement_transposed(int displacement) {
    if (displacement >= TILE_DISPLACEMENTS) return displacement;
    return displacement % OFFSETS * OFFSETS + displacement / OFFSETS;
}

/* Headings are as wide as an index, which spares the evaluator a conversion at each look-up. */
static inline size_t heading_of(size_t displacement) {
    /* clang-format off */
    static const uint8_t headings[DISPLACEMENTS] = {
        0, 0, 1, 2, 2,
        0, 0, 1, 2, 2,
        3, 3, 4, 5, 5,
        6, 6, 7, 8, 8,
        6, 6, 7, 8, 8,
        BLANK_HEADING, BORDER_HEADING};
    /* clang-format on */
    return headings[displacement];
}

/* The headings of 2x2 cells, along the rows. */
typedef struct {
    size_t top_left, top_right, bottom_left, bottom_right;
} Block;

static inline size_t block_number(Block block) {
    return (block.top_left * HEADINGS + block.top_right) * HEADINGS * HEADINGS +
           (block.bottom_left * HEADINGS + block.bottom_right);
}

Block block_mirrored(Block block);
Block block_transposed(Block block);

/* Blocks that are images of one another are of one kind, except that the two edges far from the
 * blank's home are told from the two near it. Blocks that no board has are of kind 0. */
void number_block_kinds(uint16_t kinds[BLOCKS]);

/* These two are indices of features whose amount is FEATURE_UNIT. */
static inline int feature_of_block(View view, int kind) {
    return FEATURE_BLOCK + (int)view * BLOCK_KINDS + kind;
}

/* From the displacements, along the rows, of two neighbours on that axis. */
static inline int feature_of_neighbours(View view, SlideAxis axis, int first, int second) {
    if (axis == COLUMNS) {
        first = displacement_transposed(first);
        second = displacement_transposed(second);
    }
    return FEATURE_NEIGHBOURS + ((int)view * DISPLACEMENTS + first) * DISPLACEMENTS + second;
}

void features_of_tile(const Geometry *geometry, Vector cell, Vector home, Features *features);
void features_of_blank(const Geometry *geometry, Vector cell, Features *features);

/* Of two tiles anywhere in a line at `place`, from their feature_offsets across it, and how far
 * along it the first one's home is beyond the second's. */
void features_of_line_pair(int place, int first_offset, int second_offset, int lead,
                           Features *features);

#endif
