/* What one process needs to do the tasks of a board: an engine for each course, and a split. */
#ifndef LOYD_SOLVER_PROOF_SEARCH_CONFIGS_H
#define LOYD_SOLVER_PROOF_SEARCH_CONFIGS_H

#include "search/ida/split.h"
#include "solver/proof/task_set.h"
#include "solver/tables/resources.h"

typedef struct {
    Workshop *workshop;     /* whose shelf must not be cleared meanwhile */
    Heuristic first;        /* of course 0 */
    int views;              /* of the catalog that are on offer; 0 if only course 0 is */
    Position *positions[2]; /* forward, and reversed */
    Engine *engines[COURSES];
    uint8_t prunings[COURSES]; /* of those engines */
    Split split;
    Course split_course;
    double seconds; /* spent on getting tables */
} Courses;

/* `first` must suit a kernel. Other courses are on offer only if it is the catalog's first entry.
 * False if out of memory; release them all the same. */
bool courses_init(Courses *courses, Workshop *workshop, const Position *position,
                  const Heuristic *first);
void courses_release(Courses *courses);

Heuristic course_heuristic(const Courses *courses, Course course);

/* Memory that neither tables nor the split have taken. */
double courses_spare_bytes(const Courses *courses);

/* Makes the course's engine, with an automaton of that depth. */
bool course_prepare(Courses *courses, Course course, int pruning, Watch *watch, Error *error);

/* Splits a prepared course, through iterations below `bound` for as long as it has fewer than
 * `pieces` pieces and there is room for more. False if out of memory. */
bool course_split(Courses *courses, Course course, int bound, size_t pieces);

/* Gets ready for a round that another process planned. */
bool courses_follow(Courses *courses, const Round *round, Watch *watch, Error *error);

Performer courses_performer(const Courses *courses);

#endif
