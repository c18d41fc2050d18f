/* A hard board, or a cube, is worked on in rounds. A round is a number of tasks of one kind,
 * described so fully that any thread of any process can do any of them. */
#ifndef LOYD_SOLVER_PROOF_TASK_SET_H
#define LOYD_SOLVER_PROOF_TASK_SET_H

#include "heuristic/catalog.h"
#include "search/search.h"
#include "solver/proof/puzzle.h"
#include "store/wire.h"

/* A course is a way to search a board: a direction, and two of the catalog's views, which may be
 * the same. View 2e is entry e's first term, and view 2e + 1 its second. Course 0 is the ladder's
 * own heuristic, forward. */
typedef uint16_t Course;

enum {
    VIEW_CODES = 32,
    COURSES = 2 * VIEW_CODES * VIEW_CODES,
    MAX_COURSES = 2 * VIEW_CODES /* in a round */
};
_Static_assert(2 * MAX_CATALOG <= VIEW_CODES, "every view has a code");

static inline Course course_of(bool reversed, int first, int second) {
    return (Course)(reversed + 2 * (first + VIEW_CODES * (first ^ second ^ 1)));
}

static inline bool course_reversed(Course course) {
    return course % 2;
}

static inline int course_first(Course course) {
    return course / 2 % VIEW_CODES;
}

static inline int course_second(Course course) {
    return course / 2 / VIEW_CODES ^ course_first(course) ^ 1;
}

typedef enum {
    ROUND_TRIAL, /* task i counts the nodes of course i under the bound, giving up after `size` */
    ROUND_BEAM,  /* task i runs a beam of width `size` on course i, for a solution in the bound */
    ROUND_SWEEP, /* the tasks of one course's split make up an iteration; they scout if `size` */
} RoundKind;

/* A cube's rounds are all sweeps, with only a bound and tasks. */
typedef struct {
    RoundKind kind;
    int bound;
    int pruning; /* the automaton's depth */
    int course_count;
    Course courses[MAX_COURSES];
    uint64_t size;
    int split_bound;
    uint64_t fingerprint; /* of the split */
    size_t tasks;
} Round;

typedef struct {
    Ending ending;
    uint64_t nodes;
    Moves moves; /* a solution of the board itself, whichever way the course goes */
} Report;

/* What does the tasks of a round that is ready. */
typedef struct {
    Puzzle puzzle;
    const void *subject;

    /* Any thread may. `search` starts empty, and lends only its `proceed` and its running count of
     * nodes. */
    Report (*perform)(const void *subject, const Round *round, size_t task, int worker,
                      Search *search);

    /* Writes all that another process needs to do the same. */
    void (*describe)(const void *subject, const Round *round, WireOut *out);

    int threads;
} Performer;

#endif
