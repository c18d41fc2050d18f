/* A learned estimate of the moves that a board still needs. It may be too high, so it guides
 * searches and proves nothing. Only differences between scores of one phase mean anything.
 *
 * It reads a board as Codes. A code is a cell's number on a board twice as wide, so the difference
 * of two codes tells both offsets, and every feature is one look-up. */
#ifndef LOYD_TILE_HEURISTIC_LEARNED_EVALUATOR_H
#define LOYD_TILE_HEURISTIC_LEARNED_EVALUATOR_H

#include <stddef.h>

#include "tile/board/position.h"
#include "tile/heuristic/learned/weights.h"

enum { MAX_EVALUATED_CELLS = 256, LINE_KINDS = PLACES + OFFSETS };

typedef uint16_t Code;

typedef int16_t PairScores[DISPLACEMENTS][DISPLACEMENTS];

/* One phase's weights, laid out for a shape. */
typedef struct {
    PairScores pairs[ZONES * ZONES + 1]; /* by zone; the last is all 0 */
    int32_t *tiles;                      /* by cell and code */
    int32_t *blanks;                     /* by cell */
    int16_t *lines;                      /* by axis, kind of line, side and offset */
} Scores;

typedef struct {
    Code code;
    uint8_t at[SLIDE_AXES];          /* along each axis: its column and row */
    uint16_t neighbours[DIRECTIONS]; /* the cell itself, where there is none */
    uint8_t zones[DIRECTIONS];       /* of the pair that it makes with each */
} CellInfo;

typedef struct {
    Shape shape;
    int home, cells;
    const Weights *weights;
    int span; /* offsets between codes, once `origin` is added, are below this */
    int origin;
    Code blank;
    CellInfo *cell_info;
    CellInfo **homes;                   /* by code */
    uint8_t *displacements[SLIDE_AXES]; /* by offset */
    uint8_t *distances;                 /* likewise */
    Scores *phases[PHASES];             /* NULL until prepared */
} Evaluator;

/* The blank's home must lie in the lower right quarter. NULL if out of memory. */
Evaluator *evaluator_new(Shape shape, int home, const Weights *weights);
void evaluator_free(Evaluator *evaluator);

/* The most that one holds. */
size_t evaluator_bytes(Shape shape);

/* The phase's scores, which last as long as the evaluator; NULL if out of memory. */
const Scores *evaluator_prepare(Evaluator *evaluator, int phase);

void evaluator_encode(const Evaluator *evaluator, const Position *position, Code *codes);

int evaluator_manhattan(const Evaluator *evaluator, const Code *codes);
int evaluator_value(const Evaluator *evaluator, const Scores *scores, const Code *codes);

static inline int evaluator_offset(const Evaluator *evaluator, Code code, int cell) {
    return evaluator->origin + code - evaluator->cell_info[cell].code;
}

static inline int evaluator_distance(const Evaluator *evaluator, Code code, int cell) {
    return evaluator->distances[evaluator_offset(evaluator, code, cell)];
}

/* What the blank's step from `blank` adds to the value. */
int evaluator_change(const Evaluator *evaluator, const Scores *scores, const Code *codes, int blank,
                     Direction direction);

#endif
