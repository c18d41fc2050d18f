/* What a solver keeps between calls: tables, the engines made from them, and each thread's memory.
 * Together they stay within the budget. */
#ifndef LOYD_TABLE_RESOURCES_H
#define LOYD_TABLE_RESOURCES_H

#include "cube/solve/cube_table_policy.h"
#include "cube/two_phase/two_phase.h"
#include "table/table_policy.h"

enum { MAX_POLICIES = 64 };

typedef struct Resources {
    TableSet tables;
    bool portable;
    TablePolicy *policies;
    int policy_count;
    CubeTablePolicy prune_tables;
    TwoPhase *two_phase; /* NULL until it is wanted */
    size_t two_phase_bytes;
    Workspace workspaces[]; /* one for each of the budget's threads */
} Resources;

/* NULL if out of memory. */
Resources *resources_new(const Options *options);
void resources_free(Resources *resources);

/* Frees every table policy and table. */
void resources_clear(Resources *resources);

/* Does that if it has MAX_POLICIES, so no table policy may be in use. Accepts NULL. */
void resources_trim(Resources *resources);

/* The table policy for a goal; `heuristic` is the user's text, or NULL. */
TablePolicy *resources_table_policy(Resources *resources, const Board *goal, Metric metric,
                                    const char *heuristic, Error *error);

/* Gives the table policy the engine of `level`. To make room it may reset any table policy, this
 * one too. */
bool resources_upgrade(Resources *resources, TablePolicy *policy, int level, Watch *watch,
                       Error *error);

/* Clears the table set if the heuristic's tables won't fit beside what is there; fails if they
 * won't fit alone. */
bool resources_make_room(Resources *resources, const Heuristic *heuristic, Error *error);

/* Puts that tier's pruning table in the cubes' table policy. To make room it may reset any table
 * policy. */
bool resources_upgrade_prune_table(Resources *resources, int tier, Watch *watch, Error *error);

/* The largest that fit: built on first use, and kept until boards need the room. Fails with
 * FAULT_INPUT if none do. */
const TwoPhase *resources_two_phase(Resources *resources, Error *error);

/* Takes bytes out of the budget until they are given back, and frees every table policy and table
 * if they are in the way. Fails, saying how much `what` needs, if that is not enough. */
bool resources_reserve(Resources *resources, double bytes, const char *what, Error *error);
void resources_give_back(Resources *resources, double bytes);

/* What the tables leave of the budget. */
double resources_spare_bytes(const Resources *resources);

/* The bytes that each of `threads` searches may take: an equal part of what the tables leave. */
size_t resources_spare(const Resources *resources, int threads);

/* The bytes for a search that is all the call does: no boards wait, and no other thread works. */
size_t resources_spare_alone(const Resources *resources);

#endif
