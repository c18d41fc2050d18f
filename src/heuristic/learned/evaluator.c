#include "heuristic/learned/evaluator.h"

#include <stdlib.h>

enum { BEFORE, AFTER, SIDES, NO_ZONE = ZONES * ZONES };

static SlideAxis axis_of(Direction direction) {
    return direction == LEFT || direction == RIGHT ? ROWS : COLUMNS;
}

static bool goes_forward(Direction direction) {
    return direction == RIGHT || direction == DOWN;
}

/* ---- Laying out the shape ---- */

static void place_site(Evaluator *evaluator, int cell) {
    Shape shape = evaluator->shape;
    Vector at = cell_vector(ROWS, shape, cell);
    Site *site = &evaluator->sites[cell];
    *site = (Site){(Code)(at.across * 2 * shape.width + at.along),
                   .at = {(uint8_t)at.along, (uint8_t)at.across}};
    evaluator->homes[site->code] = site;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int other = shape_neighbour(shape, cell, direction);
        SlideAxis way = axis_of(direction);
        Stage stage = stage_of(way, shape, evaluator->home);
        Vector first = cell_vector(way, shape, goes_forward(direction) ? cell : other);
        site->neighbours[direction] = (uint16_t)(other == NO_CELL ? cell : other);
        site->zones[direction] =
            (uint8_t)(other == NO_CELL ? NO_ZONE : feature_zone(&stage, first));
    }
}

/* From a cell to the home of what lies there. */
static Vector offset_vector(const Evaluator *evaluator, SlideAxis way, int offset) {
    Shape shape = evaluator->shape;
    int from_corner = offset + shape.width;
    return vector_of(way, from_corner % (2 * shape.width) - shape.width,
                     from_corner / (2 * shape.width) - shape.height);
}

static void describe_offset(Evaluator *evaluator, int offset) {
    for (SlideAxis way = 0; way < SLIDE_AXES; way++) {
        Vector reach = offset_vector(evaluator, way, offset);
        bool is_tile = offset < evaluator->span;
        evaluator->wishes[way][offset] =
            (uint8_t)(is_tile ? feature_wish((Vector){-reach.along, -reach.across}) : BLANK_WISH);
        evaluator->distances[offset] =
            (uint8_t)(is_tile ? abs(reach.along) + abs(reach.across) : 0);
    }
}

/* The blank's code is so high that its offsets are beyond those of any tile. */
Evaluator *evaluator_new(Shape shape, int home, const Weights *weights) {
    int cells = shape_cells(shape);
    size_t offsets = 6 * (size_t)cells + 1;
    Evaluator *evaluator = calloc(1, sizeof *evaluator + 2 * (size_t)cells * sizeof(Site *) +
                                         (size_t)cells * sizeof(Site) + (SLIDE_AXES + 1) * offsets);
    if (!evaluator) return NULL;
    *evaluator = (Evaluator){shape,
                             home,
                             cells,
                             weights,
                             4 * cells,
                             2 * cells,
                             (Code)(4 * cells),
                             .homes = (Site **)(evaluator + 1)};
    evaluator->sites = (Site *)(evaluator->homes + 2 * (size_t)cells);
    evaluator->distances = (uint8_t *)(evaluator->sites + cells);
    for (SlideAxis way = 0; way < SLIDE_AXES; way++)
        evaluator->wishes[way] = evaluator->distances + (way + 1) * offsets;
    for (int cell = 0; cell < cells; cell++) place_site(evaluator, cell);
    for (int offset = 0; offset < (int)offsets; offset++) describe_offset(evaluator, offset);
    return evaluator;
}

void evaluator_free(Evaluator *evaluator) {
    for (int phase = 0; evaluator && phase < PHASES; phase++) free(evaluator->phases[phase]);
    free(evaluator);
}

void evaluator_encode(const Evaluator *evaluator, const Position *position, Code *codes) {
    for (int cell = 0; cell < evaluator->cells; cell++)
        codes[cell] = evaluator->sites[position->homes[cell]].code;
    codes[position->blank] = evaluator->blank;
}

/* ---- Laying out the weights ---- */

static int weigh(const int16_t *weights, const Features *features) {
    int sum = 0;
    for (int i = 0; i < features->count; i++)
        sum += weights[features->items[i].index] * features->items[i].amount;
    return sum / WHOLE;
}

static void score_cells(const Evaluator *evaluator, const int16_t *weights, SlideAxis way,
                        Scores *scores) {
    Stage stage = stage_of(way, evaluator->shape, evaluator->home);
    const Site *sites = evaluator->sites;
    Features features;
    for (int cell = 0; cell < evaluator->cells; cell++) {
        Vector at = {sites[cell].at[way], sites[cell].at[!way]};
        features_of_blank(&stage, at, &features);
        scores->blanks[cell] += weigh(weights, &features);
        for (const Site *home = sites; home < sites + evaluator->cells; home++) {
            features_of_tile(&stage, at, (Vector){home->at[way], home->at[!way]}, &features);
            scores->tiles[cell * evaluator->origin + home->code] += weigh(weights, &features);
        }
    }
}

static void score_pairs(const int16_t *weights, int zone, PairScores pairs) {
    Features features;
    for (int first = 0; first < WISHES; first++) {
        for (int second = 0; second < WISHES; second++) {
            features_of_neighbours(zone, first, second, &features);
            pairs[first][second] = (int16_t)weigh(weights, &features);
        }
    }
}

static ptrdiff_t line_start(const Evaluator *evaluator, SlideAxis way, int kind) {
    return (ptrdiff_t)((int)way * LINE_KINDS + kind) * SIDES * evaluator->span;
}

/* A line's kind is its place if it is the tile's home line, and else comes from the tile's offset.
 * Its mates are looked up by their homes' offsets from where the line meets the tile's home. */
static void score_line(const Evaluator *evaluator, const int16_t *weights, SlideAxis way, int kind,
                       Scores *scores) {
    int own = kind < PLACES ? feature_offset(0) : kind - PLACES;
    int place = kind < PLACES ? kind : 0;
    int16_t *line = scores->lines + line_start(evaluator, way, kind);
    Features features;
    for (int offset = 0; offset < evaluator->span; offset++) {
        Vector reach = offset_vector(evaluator, way, offset);
        features_of_line_mates(place, feature_offset(-reach.across), own, reach.along, &features);
        line[BEFORE * evaluator->span + offset] = (int16_t)weigh(weights, &features);
        features_of_line_mates(place, own, feature_offset(-reach.across), -reach.along, &features);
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
    for (SlideAxis way = 0; way < SLIDE_AXES; way++) {
        score_cells(evaluator, weights, way, scores);
        for (int kind = 0; kind < LINE_KINDS; kind++)
            score_line(evaluator, weights, way, kind, scores);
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

INLINE int wish(const Evaluator *evaluator, SlideAxis way, Code code, int cell) {
    return evaluator->wishes[way][evaluator_offset(evaluator, code, cell)];
}

/* The score of `code`, if it lay at `cell`, beside `other` in that direction. */
INLINE int pair_score(const Evaluator *evaluator, const Scores *scores, Code code, int cell,
                      Direction direction, Code other) {
    const Site *site = &evaluator->sites[cell];
    int own = wish(evaluator, axis_of(direction), code, cell);
    int theirs = wish(evaluator, axis_of(direction), other, site->neighbours[direction]);
    return goes_forward(direction) ? scores->pairs[site->zones[direction]][own][theirs]
                                   : scores->pairs[site->zones[direction]][theirs][own];
}

/* The scores of the tile `code`, at `cell`, with each mate in its line, by side and mate's code. */
INLINE const int16_t *line_scores(const Evaluator *evaluator, const Scores *scores, SlideAxis way,
                                  Code code, int cell) {
    Shape shape = evaluator->shape;
    const Site *home = evaluator->homes[code];
    int line = evaluator->sites[cell].at[!way];
    int offset = line - home->at[!way];
    int kind = offset ? PLACES + feature_offset(offset)
                      : feature_place(line, way == ROWS ? shape.height : shape.width);
    int meeting = code + offset * (way == ROWS ? 2 * shape.width : 1);
    return scores->lines + line_start(evaluator, way, kind) + evaluator->origin - meeting;
}

static int line_value(const Evaluator *evaluator, const Scores *scores, SlideAxis way,
                      const Code *codes, int cell) {
    const int16_t *line = line_scores(evaluator, scores, way, codes[cell], cell);
    int stride = way == ROWS ? 1 : evaluator->shape.width;
    int value = 0;
    for (int left = evaluator->sites[cell].at[way]; left; left--) {
        Code mate = codes[cell -= stride];
        if (mate != evaluator->blank) value += line[mate];
    }
    return value;
}

int evaluator_value(const Evaluator *evaluator, const Scores *scores, const Code *codes) {
    int value = 0;
    for (int cell = 0; cell < evaluator->cells; cell++) {
        const uint16_t *neighbours = evaluator->sites[cell].neighbours;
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
INLINE int arrival(const Evaluator *evaluator, const Scores *scores, const Code *codes, Code code,
                   int cell, Direction skipped) {
    int change = scores->tiles[cell * evaluator->origin + code] - scores->blanks[cell];
#pragma GCC unroll 4
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        if (direction == skipped) continue;
        Code other = codes[evaluator->sites[cell].neighbours[direction]];
        change += pair_score(evaluator, scores, code, cell, direction, other) -
                  pair_score(evaluator, scores, evaluator->blank, cell, direction, other);
    }
    return change;
}

/* The tile keeps its order in the line that it moves along, and leaves one line for the next. */
INLINE int line_change(const Evaluator *evaluator, const Scores *scores, SlideAxis way,
                       const Code *codes, int from, int to) {
    Shape shape = evaluator->shape;
    const int16_t *left = line_scores(evaluator, scores, way, codes[from], from);
    const int16_t *entered = line_scores(evaluator, scores, way, codes[from], to);
    int at = evaluator->sites[from].at[way];
    int stride = way == ROWS ? 1 : shape.width;
    int length = way == ROWS ? shape.width : shape.height;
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
    int cell = evaluator->sites[blank].neighbours[direction];
    Code code = codes[cell];
    return arrival(evaluator, scores, codes, code, blank, direction) -
           arrival(evaluator, scores, codes, code, cell, opposite(direction)) +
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
