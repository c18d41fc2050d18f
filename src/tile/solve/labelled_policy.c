#include "tile/solve/labelled_policy.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_ENTRIES = 1 << 14, LEVEL_GROWTH = 8 };

/* The heuristic `tables` has one size, so that its values are the same on every machine. */
enum { NAMED_ENTRIES = 1 << 23 };

/* Of the tables' budget, for the search's nodes. */
static const double SEARCH_SHARE = 0.1;

int labelled_policy_specs(const LabelledPolicy *policy, int level, TableSpec specs[MAX_SELECTED]) {
    const Selection *selection = policy->levels[level];
    int count = 0;
    for (int i = 0; i < selection->count; i++) {
        specs[count] = cost_table_spec(&selection->projections[i]);
        int first = 0;
        while (strcmp(specs[first].name, specs[count].name) != 0) first++;
        count += first == count;
    }
    return count;
}

static TableCost level_cost(const LabelledPolicy *policy, const TableSet *tables, int level) {
    TableSpec specs[MAX_SELECTED];
    return table_set_cost(tables, specs, labelled_policy_specs(policy, level, specs));
}

static double price(TablePolicy *policy, const TableSet *tables, int level) {
    TableCost cost = level_cost((const LabelledPolicy *)policy, tables, level);
    return cost.alone <= tables->budget.table_bytes * (1 - SEARCH_SHARE) ? cost.seconds : INFINITY;
}

static void unload(TablePolicy *policy) {
    guide_release(&((LabelledPolicy *)policy)->guide);
}

static bool load(TablePolicy *base, Resources *resources, int level, Monitor *monitor,
                 Error *error) {
    LabelledPolicy *policy = (LabelledPolicy *)base;
    double extra = resources->tables.budget.table_bytes * SEARCH_SHARE;
    if (policy->levels[level]->count &&
        !resources_make_room(resources, level_cost(policy, &resources->tables, level), extra,
                             error))
        return false;
    Guide guide;
    if (!guide_init(&guide, policy->space, policy->levels[level], &resources->tables, monitor,
                    error)) {
        guide_release(&guide);
        return false;
    }
    unload(base);
    policy->guide = guide;
    return true;
}

static void release(TablePolicy *base) {
    LabelledPolicy *policy = (LabelledPolicy *)base;
    for (int level = 0; level < MAX_POLICY_LEVELS && policy->levels[level]; level++) {
        selection_release(policy->levels[level]);
        free(policy->levels[level]);
    }
    space_free(policy->space);
}

static const PolicyKind KIND = {price, load, unload, NULL, 200e-9, release};

static bool has_same_tables(const Selection *a, const Selection *b) {
    for (int i = 0; i < a->count && a->count == b->count; i++)
        if (strcmp(a->projections[i].name, b->projections[i].name) != 0) return false;
    return a->count == b->count;
}

/* Takes the space over. With no bytes, it has only level 0. */
static LabelledPolicy *policy_new(Space *space, double bytes) {
    LabelledPolicy *policy = space ? calloc(1, sizeof *policy) : NULL;
    if (!policy) {
        space_free(space);
        return NULL;
    }
    policy->base.kind = &KIND;
    policy->space = space;
    int *count = &policy->base.level_count;
    for (uint64_t entries = 0;
         *count < MAX_POLICY_LEVELS && (!entries || (double)entries < 3 * bytes);
         entries = entries ? entries * LEVEL_GROWTH : FIRST_ENTRIES) {
        Selection **level = &policy->levels[*count];
        if (*level) selection_release(*level);
        if (!*level) *level = calloc(1, sizeof **level);
        double most = (double)entries < bytes / 4 ? (double)entries : bytes / 4;
        if (!*level || (entries && !selection_init(*level, space, most, bytes))) {
            table_policy_free(&policy->base);
            return NULL;
        }
        *count += !entries || !has_same_tables(*level, level[-1]);
    }
    return policy;
}

/* `named` is NULL for the policy with levels. */
static LabelledPolicy *find(const Resources *resources, const Space *space,
                            const LabelledHeuristic *named) {
    for (TablePolicy *base = resources->policies; space && base; base = base->next) {
        LabelledPolicy *policy = (LabelledPolicy *)base;
        if (base->kind == &KIND && base->named == (named != NULL) &&
            (!named || policy->heuristic == *named) && space_equal(policy->space, space))
            return policy;
    }
    return NULL;
}

static LabelledPolicy *named_new(Space *space, LabelledHeuristic heuristic) {
    LabelledPolicy *policy = policy_new(space, 0);
    if (!policy) return NULL;
    policy->base.named = true;
    policy->heuristic = heuristic;
    if (heuristic != LABELLED_TABLES ||
        selection_init(policy->levels[0], space, NAMED_ENTRIES, INFINITY))
        return policy;
    table_policy_free(&policy->base);
    return NULL;
}

static LabelledPolicy *find_or_add(Resources *resources, Space *space,
                                   const LabelledHeuristic *named) {
    LabelledPolicy *policy = find(resources, space, named);
    if (policy) {
        space_free(space);
        return policy;
    }
    policy = named ? named_new(space, *named)
                   : policy_new(space, resources->tables.budget.table_bytes * (1 - SEARCH_SHARE));
    if (policy) resources_add(resources, &policy->base);
    return policy;
}

LabelledPolicy *labelled_policy_for(Resources *resources, const Rules *rules, Metric metric) {
    return find_or_add(resources, space_new(rules, metric), NULL);
}

LabelledPolicy *labelled_policy_named(Resources *resources, const Rules *rules, const char *name,
                                      Error *error) {
    LabelledHeuristic heuristic = LABELLED_NONE;
    if (!labelled_heuristic_named(name, &heuristic, error)) return NULL;
    LabelledPolicy *policy = find_or_add(resources, space_new(rules, METRIC_STM), &heuristic);
    if (!policy) fail_memory(error);
    return policy;
}

LabelledPolicy *labelled_policy_without_tables(const Rules *rules, Metric metric) {
    return policy_new(space_new(rules, metric), 0);
}
