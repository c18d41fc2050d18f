/* A heuristic, reduced to the largest of a few terms. Like a Position it names tiles by their
 * homes, so it holds for every goal of its shape with the blank's home in the same cell. */
#ifndef LOYD_TILE_HEURISTIC_HEURISTIC_H
#define LOYD_TILE_HEURISTIC_HEURISTIC_H

#include "tile/board/cells.h"
#include "tile/board/metric.h"

enum { MAX_TERMS = 16, MAX_GROUPS = 16 };

typedef enum {
    TERM_NONE,
    TERM_MISPLACED,
    TERM_MANHATTAN,
    TERM_LINEAR_CONFLICT,
    TERM_WALKING_DISTANCE,
    TERM_PATTERN,  /* one group; every move counts */
    TERM_DISJOINT, /* the sum over groups, each counting its own moves */

    /* These count slides. A heuristic has only such terms, or none. */
    TERM_MTM_BOUND,
    TERM_COLOURS, /* each group is a colour, and every tile has one */
} TermKind;

typedef struct {
    TermKind kind;
    int group_count; /* 0 unless the term reads pattern databases */
    Cells groups[MAX_GROUPS];

    /* A move changes the term by at most 1, and a table that counts it by exactly 1; so only the
     * goal's entry is 0. That is false if tiles have costs, or if placements share an entry. */
    bool unit_steps;
} Term;

typedef struct {
    Shape shape;
    int home;
    int term_count;
    Term terms[MAX_TERMS];
} Heuristic;

static inline Metric heuristic_metric(const Heuristic *heuristic) {
    return heuristic->terms[0].kind >= TERM_MTM_BOUND ? METRIC_MTM : METRIC_STM;
}

/* A heuristic of one term that has no groups. */
Heuristic heuristic_simple(Shape shape, int home, TermKind kind);

/* Adds a term unless it is there already; false if there is no room. */
bool heuristic_add(Heuristic *heuristic, const Term *term);

bool heuristic_equal(const Heuristic *a, const Heuristic *b);

/* Whether every term has unit steps. */
bool heuristic_unit_steps(const Heuristic *heuristic);

/* Whether every term is a partition of all the tiles, and there are at most that many terms, groups
 * in each, and tiles in each of those. */
bool heuristic_partitions(const Heuristic *heuristic, int terms, int groups, int tiles);

/* The same term on a board of `shape` that has been turned or flipped. */
Term term_turned(const Term *term, Symmetry symmetry, Shape shape);

/* All the cells of the term's groups. */
Cells term_cells(const Term *term);

#endif
