#include "tile/heuristic/learned/evaluator.h"

#include <stdlib.h>

enum { BEFORE, AFTER, SIDES, NO_ZONE = ZONES * ZONES };

static SlideAxis axis_of(Direction direction) {
    return direction == LEFT || direction == RIGHT ? ROWS : COLUMNS;
}

static bool goes_forward(Direction direction) {
    return direction == RIGHT || direction == DOWN;
}

/* ---- Laying out the shape ---- */

static void describe_cell(Evaluator *evaluator, int cell) {
    Shape shape = evaluator->shape;
    Vector at = cell_vector(ROWS, shape, cell);
    CellInfo *info = &evaluator->cell_info[cell];
    *info = (CellInfo){(Code)(at.across * 2 * shape.width + at.along),
                       .at = {(uint8_t)at.along, (uint8_t)at.across}};
    evaluator->homes[info->code] = info;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int other = shape_neighbour(shape, cell, direction);
        SlideAxis axis = axis_of(direction);
        Geometry geometry = geometry_of(axis, shape, evaluator->home);
        Vector first = cell_vector(axis, shape, goes_forward(direction) ? cell : other);
        info->neighbours[direction] = (uint16_t)(other == NO_CELL ? cell : other);
        info->zones[direction] =
            (uint8_t)(other == NO_CELL ? NO_ZONE : feature_zone(&geometry, first));
    }
}

/* From a cell to the home of what lies there. */
static Vector offset_vector(const Evaluator *evaluator, SlideAxis axis, int offset) {
    Shape shape = evaluator->shape;
    int from_corner = offset + shape.width;
    return vector_of(axis, from_corner % (2 * shape.width) - shape.width,
                     from_corner / (2 * shape.width) - shape.height);
}

static void describe_offset(Evaluator *evaluator, int offset) {
    for (SlideAxis axis = 0; axis < SLIDE_AXES; axis++) {
        Vector to_home = offset_vector(evaluator, axis, offset);
        bool is_tile = offset < evaluator->span;
        evaluator->displacements[axis][offset] =
            (uint8_t)(is_tile ? feature_displacement((Vector){-to_home.along, -to_home.across})
                              : BLANK_DISPLACEMENT);
        evaluator->distances[offset] =
            (uint8_t)(is_tile ? abs(to_home.along) + abs(to_home.across) : 0);
    }
}

/* The blank's code is so high that its offsets are beyond those of any tile. */
Evaluator *evaluator_new(Shape shape, int home, const Weights *weights) {
    int cells = shape_cells(shape);
    size_t offsets = 6 * (size_t)cells + 1;
    Evaluator *evaluator =
        calloc(1, sizeof *evaluator + 2 * (size_t)cells * sizeof(CellInfo *) +
                      (size_t)cells * sizeof(CellInfo) + (SLIDE_AXES + 1) * offsets);
    if (!evaluator) return NULL;
    *evaluator = (Evaluator){shape,
                             home,
                             cells,
                             weights,
                             4 * cells,
                             2 * cells,
                             (Code)(4 * cells),
                             .homes = (CellInfo **)(evaluator + 1)};
    evaluator->cell_info = (CellInfo *)(evaluator->homes + 2 * (size_t)cells);
    evaluator->distances = (uint8_t *)(evaluator->cell_info + cells);
    for (SlideAxis axis = 0; axis < SLIDE_AXES; axis++)
        evaluator->displacements[axis] = evaluator->distances + (axis + 1) * offsets;
    for (int cell = 0; cell < cells; cell++) describe_cell(evaluator, cell);
    for (int offset = 0; offset < (int)offsets; offset++) describe_offset(evaluator, offset);
    return evaluator;
}

void evaluator_free(Evaluator *evaluator) {
    for (int phase = 0; evaluator && phase < PHASES; phase++) free(evaluator->phases[phase]);
    free(evaluator);
}

void evaluator_encode(const Evaluator *evaluator, const Position *position, Code *codes) {
    for (int cell = 0; cell < evaluator->cells; cell++)
        codes[cell] = evaluator->cell_info[position->homes[cell]].code;
    codes[position->blank] = evaluator->blank;
}

/* ---- Laying out the weights ---- */

static int weigh(const int16_t *weights, const Features *features) {
    int sum = 0;
    for (int i = 0; i < features->count; i++)
        sum += weights[features->items[i].index] * features->items[i].amount;
    return sum / FEATURE_UNIT;
}

static void score_cells(const Evaluator *evaluator, const int16_t *weights, SlideAxis axis,
                        Scores *scores) {
    Geometry geometry = geometry_of(axis, evaluator->shape, evaluator->home);
    const CellInfo *cell_info = evaluator->cell_info;
    Features features;
    for (int cell = 0; cell < evaluator->cells; cell++) {
        Vector at = {cell_info[cell].at[axis], cell_info[cell].at[!axis]};
        features_of_blank(&geometry, at, &features);
        scores->blanks[cell] += weigh(weights, &features);
        for (const CellInfo *home = cell_info; home < cell_info + evaluator->cells; home++) {
            features_of_tile(&geometry, at, (Vector){home->at[axis], home->at[!axis]}, &features);
            scores->tiles[cell * evaluator->origin + home->code] += weigh(weights, &features);
        }
    }
}

static void score_pairs(const int16_t *weights, int zone, PairScores pairs) {
    Features features;
    for (int first = 0; first < DISPLACEMENTS; first++) {
        for (int second = 0; second < DISPLACEMENTS; second++) {
            features_of_neighbours(zone, first, second, &features);
            pairs[first][second] = (int16_t)weigh(weights, &features);
        }
    }
}

static ptrdiff_t line_start(const Evaluator *evaluator, SlideAxis axis, int kind) {
    return (ptrdiff_t)((int)axis * LINE_KINDS + kind) * SIDES * evaluator->span;
}

/* A line's kind is its place if it is the tile's home line, and else comes from the tile's offset.
 * The line's other tiles are looked up by their homes' offsets from where the line meets the tile's
 * home. */
static void score_line(const Evaluator *evaluator, const int16_t *weights, SlideAxis axis, int kind,
                       Scores *scores) {
    int own = kind < PLACES ? feature_offset(0) : kind - PLACES;
    int place = kind < PLACES ? kind : 0;
    int16_t *line = scores->lines + line_start(evaluator, axis, kind);
    Features features;
    for (int offset = 0; offset < evaluator->span; offset++) {
        Vector to_home = offset_vector(evaluator, axis, offset);
        features_of_line_pair(place, feature_offset(-to_home.across), own, to_home.along,
                              &features);
        line[BEFORE * evaluator->span + offset] = (int16_t)weigh(weights, &features);
        features_of_line_pair(place, own, feature_offset(-to_home.across), -to_home.along,
                              &features);
        line[AFTER * evaluator->span + offset] = (int16_t)weigh(weights, &features);
    }
}

static size_t scores_bytes(size_t cells) {
    return sizeof(Scores) + (2 * cells + 1) * cells * sizeof(int32_t) +
           cells * SLIDE_AXES * LINE_KINDS * SIDES * 4 * sizeof(int16_t);
}

size_t evaluator_bytes(Shape shape) {
    return (PHASES + 1) * scores_bytes((size_t)shape_cells(shape));
}

const Scores *evaluator_prepare(Evaluator *evaluator, int phase) {
    if (evaluator->phases[phase]) return evaluator->phases[phase];
    size_t cells = (size_t)evaluator->cells;
    Scores *scores = evaluator->phases[phase] = calloc(1, scores_bytes(cells));
    if (!scores) return NULL;
    scores->tiles = (int32_t *)(scores + 1);
    scores->blanks = scores->tiles + 2 * cells * cells;
    scores->lines = (int16_t *)(scores->blanks + cells);
    const int16_t *weights = evaluator->weights->of[phase];
    for (int zone = 0; zone < NO_ZONE; zone++) score_pairs(weights, zone, scores->pairs[zone]);
    for (SlideAxis axis = 0; axis < SLIDE_AXES; axis++) {
        score_cells(evaluator, weights, axis, scores);
        for (int kind = 0; kind < LINE_KINDS; kind++)
            score_line(evaluator, weights, axis, kind, scores);
    }
    return scores;
}

/* ---- Scoring boards ---- */

int evaluator_manhattan(const Evaluator *evaluator, const Code *codes) {
    int sum = 0;
    for (int cell = 0; cell < evaluator->cells; cell++)
        sum += evaluator_distance(evaluator, codes[cell], cell);
    return sum;
}

#define INLINE static inline __attribute__((always_inline))

INLINE int displacement(const Evaluator *evaluator, SlideAxis axis, Code code, int cell) {
    return evaluator->displacements[axis][evaluator_offset(evaluator, code, cell)];
}

/* The score of `code`, if it lay at `cell`, beside `other` in that direction. */
INLINE int pair_score(const Evaluator *evaluator, const Scores *scores, Code code, int cell,
                      Direction direction, Code other) {
    const CellInfo *info = &evaluator->cell_info[cell];
    int own = displacement(evaluator, axis_of(direction), code, cell);
    int theirs = displacement(evaluator, axis_of(direction), other, info->neighbours[direction]);
    return goes_forward(direction) ? scores->pairs[info->zones[direction]][own][theirs]
                                   : scores->pairs[info->zones[direction]][theirs][own];
}

/* The scores of the tile `code`, at `cell`, with each other tile in its line, by that one's side
 * and code. */
INLINE const int16_t *line_scores(const Evaluator *evaluator, const Scores *scores, SlideAxis axis,
                                  Code code, int cell) {
    Shape shape = evaluator->shape;
    const CellInfo *home = evaluator->homes[code];
    int line = evaluator->cell_info[cell].at[!axis];
    int offset = line - home->at[!axis];
    int kind = offset ? PLACES + feature_offset(offset)
                      : feature_place(line, axis == ROWS ? shape.height : shape.width);
    int meeting = code + offset * (axis == ROWS ? 2 * shape.width : 1);
    return scores->lines + line_start(evaluator, axis, kind) + evaluator->origin - meeting;
}

static int line_value(const Evaluator *evaluator, const Scores *scores, SlideAxis axis,
                      const Code *codes, int cell) {
    const int16_t *line = line_scores(evaluator, scores, axis, codes[cell], cell);
    int stride = axis == ROWS ? 1 : evaluator->shape.width;
    int value = 0;
    for (int left = evaluator->cell_info[cell].at[axis]; left; left--) {
        Code other = codes[cell -= stride];
        if (other != evaluator->blank) value += line[other];
    }
    return value;
}

int evaluator_value(const Evaluator *evaluator, const Scores *scores, const Code *codes) {
    int value = 0;
    for (int cell = 0; cell < evaluator->cells; cell++) {
        const uint16_t *neighbours = evaluator->cell_info[cell].neighbours;
        Code code = codes[cell];
        value += pair_score(evaluator, scores, code, cell, RIGHT, codes[neighbours[RIGHT]]) +
                 pair_score(evaluator, scores, code, cell, DOWN, codes[neighbours[DOWN]]);
        value += code == evaluator->blank ? scores->blanks[cell]
                                          : scores->tiles[cell * evaluator->origin + code] +
                                                line_value(evaluator, scores, ROWS, codes, cell) +
                                                line_value(evaluator, scores, COLUMNS, codes, cell);
    }
    return value;
}

/* What putting the tile `code` at `cell`, in place of the blank, adds with the neighbours that lie
 * in every direction but `skipped`. */
INLINE int placing_change(const Evaluator *evaluator, const Scores *scores, const Code *codes,
                          Code code, int cell, Direction skipped) {
    int change = scores->tiles[cell * evaluator->origin + code] - scores->blanks[cell];
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        if (direction == skipped) continue;
        Code other = codes[evaluator->cell_info[cell].neighbours[direction]];
        change += pair_score(evaluator, scores, code, cell, direction, other) -
                  pair_score(evaluator, scores, evaluator->blank, cell, direction, other);
    }
    return change;
}

/* The tile keeps its order in the line that it moves along, and leaves one line for the next. */
INLINE int line_change(const Evaluator *evaluator, const Scores *scores, SlideAxis axis,
                       const Code *codes, int from, int to) {
    Shape shape = evaluator->shape;
    const int16_t *left = line_scores(evaluator, scores, axis, codes[from], from);
    const int16_t *entered = line_scores(evaluator, scores, axis, codes[from], to);
    int at = evaluator->cell_info[from].at[axis];
    int stride = axis == ROWS ? 1 : shape.width;
    int length = axis == ROWS ? shape.width : shape.height;
    int change = 0;
    for (int i = 0; i < length - 1; i++) {
        int after = i >= at;
        int apart = (i + after - at) * stride;
        int side = after * evaluator->span;
        change += entered[side + codes[to + apart]] - left[side + codes[from + apart]];
    }
    return change;
}

INLINE int step_change(const Evaluator *evaluator, const Scores *scores, const Code *codes,
                       int blank, Direction direction) {
    int cell = evaluator->cell_info[blank].neighbours[direction];
    Code code = codes[cell];
    return placing_change(evaluator, scores, codes, code, blank, direction) -
           placing_change(evaluator, scores, codes, code, cell, opposite(direction)) +
           pair_score(evaluator, scores, code, blank, direction, evaluator->blank) -
           pair_score(evaluator, scores, evaluator->blank, blank, direction, code) +
           line_change(evaluator, scores, !axis_of(direction), codes, cell, blank);
}

int evaluator_change(const Evaluator *evaluator, const Scores *scores, const Code *codes, int blank,
                     Direction direction) {
    switch (direction) {
    case LEFT: return step_change(evaluator, scores, codes, blank, LEFT);
    case RIGHT: return step_change(evaluator, scores, codes, blank, RIGHT);
    case DOWN: return step_change(evaluator, scores, codes, blank, DOWN);
    default: return step_change(evaluator, scores, codes, blank, UP);
    }
}
