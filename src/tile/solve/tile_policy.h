/* The levels of tables for the boards of one shape, blank's home and metric. */
#ifndef LOYD_TILE_SOLVE_TILE_POLICY_H
#define LOYD_TILE_SOLVE_TILE_POLICY_H

#include "table/resources.h"
#include "tile/heuristic/bulk_estimator.h"
#include "tile/solve/default_heuristics.h"
#include "tile/solve/engine.h"

typedef struct {
    TablePolicy base;
    Heuristic levels[MAX_TABLE_LEVELS];
    Engine *engine;     /* of its level, once that is loaded */
    BulkEstimator bulk; /* for that engine's estimator */
} TilePolicy;

/* The resources' policy for a goal; `heuristic` is the user's text, or NULL. */
TilePolicy *tile_policy_for(Resources *resources, const Board *goal, Metric metric,
                            const char *heuristic, Error *error);

/* One that never gets tables, and is the caller's to free. NULL if out of memory. */
TilePolicy *tile_policy_without_tables(const Board *goal, Metric metric);

/* As resources_make_room does, for a heuristic's engine. */
bool make_room_for_engine(Resources *resources, const Heuristic *heuristic, Error *error);

#endif
