/* Observes a search, and writes its steps into a result. */
#ifndef LOYD_SOLVER_STUDY_TRACE_H
#define LOYD_SOLVER_STUDY_TRACE_H

#include "search/search.h"
#include "solver/instance.h"

/* A node's id is its index. */
typedef struct {
    int parent; /* -1 for a root */
    int depth;
    Direction arrival;
    int children[DIRECTIONS]; /* once it is expanded */
} JournalNode;

typedef struct {
    int node;
    Expansion expansion;
} JournalStep;

/* It must not move. */
typedef struct {
    Observer observer;
    JournalNode *nodes;
    JournalStep *steps;
    int node_count, step_count;
    int root; /* of the latest tree */
} Journal;

/* With room for that many steps. False if out of memory; it must be released either way. */
bool journal_init(Journal *journal, int steps);
void journal_release(Journal *journal);

/* Adds "steps", and for a search that `found` a solution, "solution_nodes". */
void journal_write(const Journal *journal, const Question *question, Method method,
                   const Search *search, bool found, Result *result);

#endif
