/* What a solver keeps between calls: tables, the policies that choose them, and each thread's
 * memory. Together they stay within the budget. */
#ifndef LOYD_TABLE_RESOURCES_H
#define LOYD_TABLE_RESOURCES_H

#include "table/table_policy.h"
#include "table/workspace.h"

enum {
    MAX_POLICIES = 64,
    PROGRAM_BYTES = 3 << 20, /* the least that the program takes, of what the budget keeps for it */
};

typedef struct Resources {
    TableSet tables;
    bool portable;
    TablePolicy *policies;
    int policy_count;
    double setup_seconds;   /* spent on tables in the midst of searches */
    Workspace workspaces[]; /* one for each of the budget's threads */
} Resources;

/* NULL if out of memory. */
Resources *resources_new(const ResourceOptions *options);
void resources_free(Resources *resources);

static inline int resources_threads(const Resources *resources) {
    return resources->tables.budget.threads;
}

/* Takes the policy over. */
void resources_add(Resources *resources, TablePolicy *policy);

/* Frees every policy and table. */
void resources_clear(Resources *resources);

/* Does that if it has MAX_POLICIES, so no policy may be in use. Accepts NULL. */
void resources_trim(Resources *resources);

/* Frees every table, and resets the policies. */
void resources_drop_tables(Resources *resources);
void resources_drop_workspaces(Resources *resources);

/* Takes the policy to `level`. To make room it may reset any policy, this one too. */
bool resources_upgrade(Resources *resources, TablePolicy *policy, int level, Monitor *monitor,
                       Error *error);

/* Frees what is held if those tables and `extra` bytes won't fit beside it; fails if they won't fit
 * alone. */
bool resources_make_room(Resources *resources, TableCost cost, double extra, Error *error);

/* Takes bytes out of the budget until they are given back, and frees every policy and table
 * if they are in the way. Fails, saying how much `what` needs, if that is not enough. */
bool resources_reserve(Resources *resources, double bytes, const char *what, Error *error);
void resources_give_back(Resources *resources, double bytes);

/* What the tables leave of the budget. */
double resources_spare_bytes(const Resources *resources);

/* The bytes that each of `threads` searches may take: an equal part of what the tables leave. */
size_t resources_spare(const Resources *resources, int threads);

/* The bytes for a search that is all the call does: no jobs wait, and no other thread works. */
size_t resources_spare_alone(const Resources *resources);

#endif
