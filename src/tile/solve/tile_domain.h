/* Sliding tiles as a domain, and the ways to open a job on a board. */
#ifndef LOYD_TILE_SOLVE_TILE_DOMAIN_H
#define LOYD_TILE_SOLVE_TILE_DOMAIN_H

#include "tile/solve/tile_job.h"

extern const Domain tile_domain;

/* A board of that shape has this time. */
Schedule tile_schedule(const Limits *limits, Shape shape);

/* The job is done at once if the board is bad or unsolvable. It borrows the entry and the options'
 * text. `resources` is NULL if out of memory. */
void tile_job_open(Job *job, Resources *resources, const TileOptions *options, const Limits *limits,
                   const Entry *entry);

/* Opens one that looks only for a proof, on a solvable instance whose goal and rules it takes over.
 * False, with nothing to close, if out of memory. */
bool tile_job_open_exact(Job *job, const Instance *instance, const Method *method,
                         TablePolicy *policy);

/* What stands in a checkpoint for the options that change a search. False if out of memory. */
bool tile_checkpoint_mark(const TileOptions *options, uint64_t *mark);

#endif
