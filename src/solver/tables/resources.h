/* What a solver keeps between calls: tables, the engines made from them, and each thread's memory.
 * Together they stay within the budget. */
#ifndef LOYD_SOLVER_TABLES_RESOURCES_H
#define LOYD_SOLVER_TABLES_RESOURCES_H

#include "cube/two_phase.h"
#include "solver/cube/cube_table_policy.h"
#include "solver/tables/table_policy.h"

enum { MAX_LADDERS = 64 };

typedef struct Workshop {
    Shelf shelf;
    bool portable;
    Ladder *ladders;
    int ladder_count;
    CubeLadder atlases;
    TwoPhase *two_phase; /* NULL until it is wanted */
    size_t two_phase_bytes;
    Workspace workspaces[]; /* one for each of the budget's threads */
} Workshop;

/* NULL if out of memory. */
Workshop *workshop_new(const Options *options);
void workshop_free(Workshop *workshop);

/* Frees every ladder and table. */
void workshop_clear(Workshop *workshop);

/* Does that if it has MAX_LADDERS, so no ladder may be in use. Accepts NULL. */
void workshop_trim(Workshop *workshop);

/* The ladder for a goal; `heuristic` is the user's text, or NULL. */
Ladder *workshop_ladder(Workshop *workshop, const Board *goal, Metric metric, const char *heuristic,
                        Error *error);

/* Gives the ladder the engine of `rung`. To make room it may reset any ladder, this one too. */
bool workshop_climb(Workshop *workshop, Ladder *ladder, int rung, Watch *watch, Error *error);

/* Clears the shelf if the heuristic's tables won't fit beside what is there; fails if they won't
 * fit alone. */
bool workshop_make_room(Workshop *workshop, const Heuristic *heuristic, Error *error);

/* Puts that tier's atlas in the cubes' ladder. To make room it may reset any ladder. */
bool workshop_climb_atlas(Workshop *workshop, int tier, Watch *watch, Error *error);

/* The largest that fit: built on first use, and kept until boards need the room. Fails with
 * FAULT_INPUT if none do. */
const TwoPhase *workshop_two_phase(Workshop *workshop, Error *error);

/* Takes bytes out of the budget until they are given back, and frees every ladder and table if they
 * are in the way. Fails, saying how much `what` needs, if that is not enough. */
bool workshop_reserve(Workshop *workshop, double bytes, const char *what, Error *error);
void workshop_give_back(Workshop *workshop, double bytes);

/* What the tables leave of the budget. */
double workshop_spare_bytes(const Workshop *workshop);

/* The bytes that each of `threads` searches may take: an equal part of what the tables leave. */
size_t workshop_spare(const Workshop *workshop, int threads);

/* The bytes for a search that is all the call does: no boards wait, and no other thread works. */
size_t workshop_spare_alone(const Workshop *workshop);

#endif
