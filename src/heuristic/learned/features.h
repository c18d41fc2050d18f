/* What the evaluator notices about a board. Its score is the sum of these features, each times a
 * trained weight.
 *
 * Every feature is read twice, along the rows and along the columns, and none depends on the size
 * of the board. The blank's home must lie in the lower right quarter. */
#ifndef LOYD_HEURISTIC_LEARNED_FEATURES_H
#define LOYD_HEURISTIC_LEARNED_FEATURES_H

#include "board/axis.h"

enum {
    PLACES = 5,                     /* in a line: first, second, inner, last but one, last */
    ZONES = 3,                      /* the same, more coarsely */
    REACHES = 6,                    /* a tile's distance from home: 1 to 5, or more */
    SIGHT = 6,                      /* how far from home a tile's own offset is told apart */
    OFFSETS = 5,                    /* and that of one of a pair: -2 or less, to 2 or more */
    WISHES = OFFSETS * OFFSETS + 1, /* both its offsets; the last is the blank's */
    BLANK_WISH = WISHES - 1,
    MOODS = 3, /* at home, away, or the blank */

    /* Where each kind starts among the weights. */
    FEATURE_DISTANCE = 0,
    FEATURE_SQUARE,
    FEATURE_BEYOND,
    FEATURE_BLANK_DISTANCE,
    FEATURE_REMOTE,
    FEATURE_OFFSET = FEATURE_REMOTE + REACHES,
    FEATURE_HOME = FEATURE_OFFSET + (2 * SIGHT + 1) * (2 * SIGHT + 1),
    FEATURE_CELL = FEATURE_HOME + PLACES * PLACES * REACHES,
    FEATURE_BLANK = FEATURE_CELL + PLACES * PLACES * REACHES,
    FEATURE_WISHES = FEATURE_BLANK + PLACES * PLACES,
    FEATURE_MOODS = FEATURE_WISHES + WISHES * WISHES,
    FEATURE_ORDER = FEATURE_MOODS + ZONES * ZONES * MOODS * MOODS,
    FEATURE_CONFLICT = FEATURE_ORDER + OFFSETS * OFFSETS * 2,
    FEATURES = FEATURE_CONFLICT + PLACES,

    WHOLE = 64, /* the amount of a feature that is simply there */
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

static inline Vector vector_of(SlideAxis way, int column, int row) {
    return way == ROWS ? (Vector){column, row} : (Vector){row, column};
}

static inline Vector cell_vector(SlideAxis way, Shape shape, int cell) {
    return vector_of(way, cell % shape.width, cell / shape.width);
}

/* A board's size, and the blank's home. */
typedef struct {
    Vector size, hole;
} Stage;

Stage stage_of(SlideAxis way, Shape shape, int home);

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

int feature_wish(Vector offset);

/* Of the pair of neighbours whose first is at `cell`. */
int feature_zone(const Stage *stage, Vector cell);

void features_of_tile(const Stage *stage, Vector cell, Vector home, Features *features);
void features_of_blank(const Stage *stage, Vector cell, Features *features);
void features_of_neighbours(int zone, int first_wish, int second_wish, Features *features);

/* Of two tiles anywhere in a line at `place`, from their feature_offsets across it, and how far
 * along it the first one's home is beyond the second's. */
void features_of_line_mates(int place, int first_offset, int second_offset, int lead,
                            Features *features);

#endif
