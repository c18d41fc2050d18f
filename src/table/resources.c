#include "table/resources.h"

#include <math.h>
#include <stdlib.h>

#include "os/clock.h"

/* The budget's allowance for each thread covers this much. */
enum { LEAST_SPARE = 256 << 10 };

Resources *resources_new(const ResourceOptions *options) {
    TableSet tables;
    if (!table_set_init(&tables, options)) return NULL;
    Resources *resources =
        calloc(1, sizeof *resources + (size_t)tables.budget.threads * sizeof(Workspace));
    if (!resources) {
        table_set_release(&tables);
        return NULL;
    }
    resources->tables = tables;
    resources->portable = options->portable;
    for (int i = 0; i < tables.budget.threads; i++)
        resources->workspaces[i].frontier_bytes = tables.budget.frontier_bytes;
    return resources;
}

void resources_add(Resources *resources, TablePolicy *policy) {
    policy->next = resources->policies;
    resources->policies = policy;
    resources->policy_count++;
}

void resources_drop_tables(Resources *resources) {
    for (TablePolicy *policy = resources->policies; policy; policy = policy->next)
        table_policy_reset(policy);
    table_set_clear(&resources->tables);
}

void resources_drop_workspaces(Resources *resources) {
    for (int i = 0; i < resources_threads(resources); i++)
        workspace_release(&resources->workspaces[i]);
}

void resources_clear(Resources *resources) {
    while (resources->policies) {
        TablePolicy *policy = resources->policies;
        resources->policies = policy->next;
        table_policy_free(policy);
    }
    resources->policy_count = 0;
    table_set_clear(&resources->tables);
}

void resources_trim(Resources *resources) {
    if (resources && resources->policy_count >= MAX_POLICIES) resources_clear(resources);
}

void resources_free(Resources *resources) {
    if (!resources) return;
    resources_clear(resources);
    resources_drop_workspaces(resources);
    table_set_release(&resources->tables);
    free(resources);
}

static double bytes_held(const Resources *resources) {
    double bytes = resources->tables.bytes;
    for (const TablePolicy *policy = resources->policies; policy; policy = policy->next)
        bytes += policy->bytes;
    return bytes;
}

double resources_spare_bytes(const Resources *resources) {
    return resources->tables.budget.table_bytes - bytes_held(resources);
}

static size_t allowance(double bytes) {
    if (bytes < LEAST_SPARE) return LEAST_SPARE;
    return bytes < (double)(SIZE_MAX / 2) ? (size_t)bytes : SIZE_MAX / 2;
}

size_t resources_spare(const Resources *resources, int threads) {
    return allowance(resources_spare_bytes(resources) / threads);
}

size_t resources_spare_alone(const Resources *resources) {
    return allowance((double)resources->tables.budget.memory - PROGRAM_BYTES -
                     bytes_held(resources));
}

static void shrink_policies(Resources *resources) {
    for (TablePolicy *policy = resources->policies; policy; policy = policy->next)
        if (policy->kind->shrink) policy->kind->shrink(policy);
}

bool resources_make_room(Resources *resources, TableCost cost, double extra, Error *error) {
    if (resources_spare_bytes(resources) < 0) shrink_policies(resources);
    if (cost.alone <= 0 || cost.more + extra <= resources_spare_bytes(resources)) return true;
    if (!table_set_allows(&resources->tables, cost.alone + extra, error)) return false;
    resources_drop_tables(resources);
    shrink_policies(resources);
    return true;
}

bool resources_upgrade(Resources *resources, TablePolicy *policy, int level, Monitor *monitor,
                       Error *error) {
    double start = clock_now();
    bool loaded = policy->kind->load(policy, resources, level, monitor, error);
    if (loaded) {
        policy->loaded = true;
        policy->level = level;
        policy->nodes = 0;
        policy->jobs = 0;
    } else {
        policy->wasted[level] += error->fault == FAULT_STOPPED ? clock_now() - start : INFINITY;
    }
    table_policy_price(policy, &resources->tables);
    return loaded;
}

bool resources_reserve(Resources *resources, double bytes, const char *what, Error *error) {
    double memory = budget_memory_beside(PROGRAM_BYTES + bytes);
    if (!budget_allows(&resources->tables.budget, memory, what, error)) return false;
    if (resources_spare_bytes(resources) < bytes) resources_clear(resources);
    resources->tables.budget.table_bytes -= bytes;
    return true;
}

/* The policies' prices are for the smaller budget. */
void resources_give_back(Resources *resources, double bytes) {
    resources->tables.budget.table_bytes += bytes;
    for (TablePolicy *policy = resources->policies; policy; policy = policy->next)
        table_policy_price(policy, &resources->tables);
}
