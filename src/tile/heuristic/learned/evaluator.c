#include "tile/heuristic/learned/evaluator.h"

#include <stdlib.h>
#include <string.h>

enum { BEFORE, AFTER, SIDES };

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
    evaluator->codes[cell] = (uint16_t)(at.across * 2 * shape.width + at.along);
    info->spot = (uint16_t)(evaluator->cells + (at.across + 1) * evaluator->stride + at.along + 1);
    info->at[ROWS] = (uint8_t)at.along;
    info->at[COLUMNS] = (uint8_t)at.across;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int other = shape_neighbour(shape, cell, direction);
        info->neighbours[direction] = (uint8_t)(other == NO_CELL ? cell : other);
    }
}

static int line_start(const Evaluator *evaluator, SlideAxis axis, int kind) {
    return ((int)axis * LINE_KINDS + kind) * SIDES * evaluator->span;
}

/* A line's kind is its place if it is the tile's home line, and else comes from the tile's offset.
 * The line's other tiles are looked up by their homes' offsets from where the line meets the tile's
 * home. */
static int line_of(const Evaluator *evaluator, SlideAxis axis, int home, int cell) {
    Shape shape = evaluator->shape;
    int line = evaluator->cell_info[cell].at[!axis];
    int offset = line - evaluator->cell_info[home].at[!axis];
    int kind =
        offset ? PLACES + feature_offset(offset) : feature_place(line, shape_lines(shape, axis));
    int meeting = evaluator->codes[home] + offset * (axis == ROWS ? 2 * shape.width : 1);
    return line_start(evaluator, axis, kind) + evaluator->span / 2 - meeting;
}

static Placement placement_of(const Evaluator *evaluator, int home, int cell) {
    if (home == evaluator->home) return (Placement){.displacement = BLANK_DISPLACEMENT};
    const CellInfo *from = &evaluator->cell_info[home];
    const CellInfo *to = &evaluator->cell_info[cell];
    Vector offset = {to->at[ROWS] - from->at[ROWS], to->at[COLUMNS] - from->at[COLUMNS]};
    return (Placement){(uint8_t)(abs(offset.along) + abs(offset.across)),
                       (uint8_t)feature_displacement(offset),
                       {(uint16_t)line_of(evaluator, ROWS, home, cell),
                        (uint16_t)line_of(evaluator, COLUMNS, home, cell)}};
}

static size_t layout_bytes(size_t cells) {
    return sizeof(Evaluator) + cells * cells * sizeof(Placement);
}

/* Rows share the border between them, and so do the grids. */
size_t encoding_bytes(Shape shape) {
    int grids = (VIEWS * (shape.height + 1) + 1) * (shape.width + 1) + 1;
    return (size_t)shape_cells(shape) + (size_t)grids;
}

Evaluator *evaluator_new(Shape shape, int home, const Weights *weights) {
    int cells = shape_cells(shape);
    Evaluator *evaluator = calloc(1, layout_bytes((size_t)cells));
    if (!evaluator) return NULL;
    evaluator->shape = shape;
    evaluator->home = home;
    evaluator->cells = cells;
    evaluator->weights = weights;
    evaluator->stride = shape.width + 1;
    evaluator->view_stride = (shape.height + 1) * evaluator->stride;
    evaluator->span = 4 * cells;
    number_block_kinds(evaluator->block_kinds);
    for (int cell = 0; cell < cells; cell++) describe_cell(evaluator, cell);
    for (int cell = 0; cell < cells; cell++)
        for (int tile = 0; tile < cells; tile++)
            evaluator->placements[cell * cells + tile] = placement_of(evaluator, tile, cell);
    return evaluator;
}

void evaluator_free(Evaluator *evaluator) {
    for (int phase = 0; evaluator && phase < PHASES; phase++) free(evaluator->phases[phase]);
    free(evaluator);
}

void evaluator_encode(const Evaluator *evaluator, const Position *position, uint8_t *board) {
    memset(board, BORDER_DISPLACEMENT, encoding_bytes(evaluator->shape));
    for (int cell = 0; cell < evaluator->cells; cell++)
        evaluator_put(evaluator, board, position->homes[cell], cell);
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
        for (int home = 0; home < evaluator->cells; home++) {
            Vector to = {cell_info[home].at[axis], cell_info[home].at[!axis]};
            if (home == evaluator->home)
                features_of_blank(&geometry, at, &features);
            else
                features_of_tile(&geometry, at, to, &features);
            scores->tiles[cell * evaluator->cells + home] += weigh(weights, &features);
        }
    }
}

static void score_view(const Evaluator *evaluator, const int16_t *weights, View view,
                       Scores *scores) {
    for (int block = 0; block < BLOCKS; block++)
        scores->blocks[view][block] =
            weights[feature_of_block(view, evaluator->block_kinds[block])];
    for (SlideAxis axis = 0; axis < SLIDE_AXES; axis++)
        for (int first = 0; first < DISPLACEMENTS; first++)
            for (int second = 0; second < DISPLACEMENTS; second++)
                scores->neighbours[view][axis][first][second] =
                    weights[feature_of_neighbours(view, axis, first, second)];
}

/* What a difference of two codes stands for, once half of the span is added. */
static Vector offset_vector(const Evaluator *evaluator, SlideAxis axis, int offset) {
    Shape shape = evaluator->shape;
    int from_corner = offset + shape.width;
    return vector_of(axis, from_corner % (2 * shape.width) - shape.width,
                     from_corner / (2 * shape.width) - shape.height);
}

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
    return sizeof(Scores) + cells * cells * sizeof(int32_t) +
           cells * SLIDE_AXES * LINE_KINDS * SIDES * 4 * sizeof(int16_t);
}

size_t evaluator_bytes(Shape shape) {
    size_t cells = (size_t)shape_cells(shape);
    return layout_bytes(cells) + 2 * scores_bytes(cells);
}

const Scores *evaluator_prepare(Evaluator *evaluator, int phase) {
    if (evaluator->phases[phase]) return evaluator->phases[phase];
    size_t cells = (size_t)evaluator->cells;
    Scores *scores = evaluator->phases[phase] = calloc(1, scores_bytes(cells));
    if (!scores) return NULL;
    scores->lines = (int16_t *)(scores->tiles + cells * cells);
    const int16_t *weights = evaluator->weights->of[phase];
    for (View view = 0; view < VIEWS; view++) score_view(evaluator, weights, view, scores);
    for (SlideAxis axis = 0; axis < SLIDE_AXES; axis++) {
        score_cells(evaluator, weights, axis, scores);
        for (int kind = 0; kind < LINE_KINDS; kind++)
            score_line(evaluator, weights, axis, kind, scores);
    }
    return scores;
}

void evaluator_drop_passed(Evaluator *evaluator) {
    int latest = 0;
    while (latest < PHASES && !evaluator->phases[latest]) latest++;
    for (int phase = latest + 1; phase < PHASES; phase++) {
        free(evaluator->phases[phase]);
        evaluator->phases[phase] = NULL;
    }
}

/* ---- Scoring boards ---- */

int evaluator_manhattan(const Evaluator *evaluator, const uint8_t *board) {
    int sum = 0;
    for (int cell = 0; cell < evaluator->cells; cell++)
        sum += evaluator_distance(evaluator, board[cell], cell);
    return sum;
}

#define INLINE static inline __attribute__((always_inline))

/* A rectangle of a view's grid. */
typedef struct {
    View view;
    const uint8_t *corner;
    ptrdiff_t stride;
    int columns, rows;
    const size_t *inside; /* unless NULL, it is read as if it held these, in one row or column */
} Patch;

INLINE Patch patch_of(const Evaluator *evaluator, const uint8_t *board, View view, int cell,
                      int columns, int rows) {
    return (Patch){
        view, board + evaluator_spot(evaluator, view, cell), evaluator->stride, columns, rows,
        NULL};
}

INLINE size_t patch_at(Patch patch, int x, int y) {
    bool inside = patch.inside && x >= 0 && x < patch.columns && y >= 0 && y < patch.rows;
    return inside ? patch.inside[x + y] : patch.corner[y * patch.stride + x];
}

/* Of the blocks and the pairs of neighbours that have a cell in the patch. */
INLINE int patch_value(const Scores *scores, Patch patch) {
    int value = 0;
#pragma GCC unroll 3
    for (int y = -1; y < patch.rows; y++) {
#pragma GCC unroll 3
        for (int x = -1; x < patch.columns; x++) {
            size_t own = patch_at(patch, x, y);
            size_t right = patch_at(patch, x + 1, y);
            size_t below = patch_at(patch, x, y + 1);
            Block block = {heading_of(own), heading_of(right), heading_of(below),
                           heading_of(patch_at(patch, x + 1, y + 1))};
            value += scores->blocks[patch.view][block_number(block)];
            if (y >= 0) value += scores->neighbours[patch.view][ROWS][own][right];
            if (x >= 0) value += scores->neighbours[patch.view][COLUMNS][own][below];
        }
    }
    return value;
}

INLINE int patch_change(const Scores *scores, Patch patch, const size_t *inside) {
    int before = patch_value(scores, patch);
    patch.inside = inside;
    return patch_value(scores, patch) - before;
}

INLINE int tile_score(const Evaluator *evaluator, const Scores *scores, int home, int cell) {
    return scores->tiles[cell * evaluator->cells + home];
}

/* The scores of a tile, at `cell`, with each other tile in its line, by that one's side and its
 * home's code. */
INLINE const int16_t *line_scores(const Evaluator *evaluator, const Scores *scores, SlideAxis axis,
                                  int home, int cell) {
    return scores->lines + evaluator_placement(evaluator, home, cell)->lines[axis];
}

static int lines_value(const Evaluator *evaluator, const Scores *scores, SlideAxis axis,
                       const uint8_t *board) {
    Shape shape = evaluator->shape;
    int along = axis == ROWS ? 1 : shape.width;
    int across = axis == ROWS ? shape.width : 1;
    int value = 0;
    for (int line = 0; line < shape_lines(shape, axis); line++) {
        uint16_t codes[MAX_SIDE];
        int tiles = 0;
        for (int at = 0; at < shape_lines(shape, axis_across(axis)); at++) {
            int cell = line * across + at * along;
            if (board[cell] == evaluator->home) continue;
            const int16_t *with = line_scores(evaluator, scores, axis, board[cell], cell);
            for (int i = 0; i < tiles; i++) value += with[codes[i]];
            codes[tiles++] = evaluator->codes[board[cell]];
        }
    }
    return value;
}

int evaluator_value(const Evaluator *evaluator, const Scores *scores, const uint8_t *board) {
    Shape shape = evaluator->shape;
    int value = 0;
    for (int cell = 0; cell < evaluator->cells; cell++)
        value += tile_score(evaluator, scores, board[cell], cell);
    for (View view = 0; view < VIEWS; view++)
        value +=
            patch_value(scores, patch_of(evaluator, board, view, 0, shape.width, shape.height));
    return value + lines_value(evaluator, scores, ROWS, board) +
           lines_value(evaluator, scores, COLUMNS, board);
}

/* The tile keeps its order in the line that it moves along, and leaves one line for the next. */
INLINE int line_change(const Evaluator *evaluator, const Scores *scores, SlideAxis axis,
                       const uint8_t *board, int from, int to) {
    Shape shape = evaluator->shape;
    const uint16_t *codes = evaluator->codes;
    const int16_t *left = line_scores(evaluator, scores, axis, board[from], from);
    const int16_t *entered = line_scores(evaluator, scores, axis, board[from], to);
    ptrdiff_t stride = axis == ROWS ? 1 : shape.width;
    ptrdiff_t at = evaluator->cell_info[from].at[axis];
    ptrdiff_t end = axis == ROWS ? shape.width : shape.height;
    int change = 0;
    for (ptrdiff_t apart = -at * stride; apart < 0; apart += stride)
        change += entered[codes[board[to + apart]]] - left[codes[board[from + apart]]];
    entered += evaluator->span;
    left += evaluator->span;
    for (ptrdiff_t apart = (end - 1 - at) * stride; apart > 0; apart -= stride)
        change += entered[codes[board[to + apart]]] - left[codes[board[from + apart]]];
    return change;
}

INLINE int step_change(const Evaluator *evaluator, const Scores *scores, const uint8_t *board,
                       int blank, Direction direction) {
    SlideAxis axis = axis_of(direction);
    bool forward = goes_forward(direction);
    int cell = evaluator->cell_info[blank].neighbours[direction];
    int tile = board[cell];
    size_t moved = evaluator_placement(evaluator, tile, blank)->displacement;
    size_t swapped[] = {forward ? moved : BLANK_DISPLACEMENT, forward ? BLANK_DISPLACEMENT : moved};
    Patch both_cells = patch_of(evaluator, board, BY_CELL, forward ? blank : cell,
                                1 + (axis == ROWS), 1 + (axis == COLUMNS));
    return tile_score(evaluator, scores, tile, blank) - tile_score(evaluator, scores, tile, cell) +
           tile_score(evaluator, scores, evaluator->home, cell) -
           tile_score(evaluator, scores, evaluator->home, blank) +
           patch_change(scores, both_cells, swapped) +
           patch_change(scores, patch_of(evaluator, board, BY_HOME, tile, 1, 1), &moved) +
           line_change(evaluator, scores, axis_across(axis), board, cell, blank);
}

int evaluator_change(const Evaluator *evaluator, const Scores *scores, const uint8_t *board,
                     int blank, Direction direction) {
    switch (direction) {
    case LEFT: return step_change(evaluator, scores, board, blank, LEFT);
    case RIGHT: return step_change(evaluator, scores, board, blank, RIGHT);
    case DOWN: return step_change(evaluator, scores, board, blank, DOWN);
    default: return step_change(evaluator, scores, board, blank, UP);
    }
}
