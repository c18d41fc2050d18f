/* Puzzles from a definition, as a domain. */
#ifndef LOYD_PUZZLE_SOLVE_PUZZLE_DOMAIN_H
#define LOYD_PUZZLE_SOLVE_PUZZLE_DOMAIN_H

#include "puzzle/model/puzzle.h"
#include "run/job.h"

extern const Domain puzzle_domain;

/* What stands in a checkpoint for the domain. An instance's own hash covers its moves and goal. */
enum { PUZZLE_MARK = 1 };

/* A position to solve. All of it is borrowed, and must outlive its job. */
typedef struct {
    const Definition *definition;
    const MoveSet *move_set;
    const Colour *goal; /* on the definition's stickers */
    const Puzzle *puzzle;

    const char *source;     /* may be NULL */
    const char *text;       /* of the position, for the result */
    const Colour *given;    /* on the definition's stickers; legal */
    const Colour *position; /* on the puzzle's */
    const Moves *solution;  /* any that is known, however long; may be NULL */
} PuzzleInstance;

/* The position must not be known to be unsolvable. If the search finds that it is, so does the
 * answer say. `resources` is NULL if out of memory. */
void puzzle_job_open(Job *job, Resources *resources, const Limits *limits,
                     const PuzzleInstance *instance);

/* Starts a result with the "source", "puzzle" and "position". */
Result *puzzle_instance_result(const PuzzleInstance *instance, loyd_status status,
                               const char *word);

/* The answer for a job that its batch is through with. If it is proven, that has up to `most`
 * "solutions" too. */
Result *puzzle_answer_all(Job *job, Resources *resources, Monitor *monitor, size_t most);

#endif
