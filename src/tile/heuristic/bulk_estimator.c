#include "tile/heuristic/bulk_estimator.h"

/* Adding this many cohorts to a tree takes about as long as one walk downhill. */
enum { COHORTS_A_WALK = 8 };

static CohortTree *tree_of(const BulkEstimator *bulk, const Database *database) {
    for (int i = 0; i < bulk->tree_count; i++)
        if (bulk->trees[i]->database == database) return bulk->trees[i];
    return NULL;
}

bool bulk_estimator_expect(BulkEstimator *bulk, const Estimator *estimator, size_t positions,
                           double spare, double *bytes) {
    bulk->positions += (double)positions;
    for (int term = 0; term < estimator->heuristic.term_count; term++) {
        const Lookup *lookup = &estimator->lookups[term];
        for (int group = 0; group < lookup->group_count; group++) {
            const Database *database = lookup->databases[group];
            double size = cohort_tree_bytes(database);
            if (tree_of(bulk, database) || size > spare ||
                bulk->positions * COHORTS_A_WALK < database->index.cohort_count)
                continue;
            CohortTree *tree = cohort_tree_new(database);
            if (!tree) return false;
            bulk->trees[bulk->tree_count++] = tree;
            spare -= size;
            *bytes += size;
        }
    }
    return true;
}

void bulk_estimator_release(BulkEstimator *bulk) {
    while (bulk->tree_count) cohort_tree_free(bulk->trees[--bulk->tree_count]);
    bulk->positions = 0;
}

static void add_group(const BulkEstimator *bulk, const Lookup *lookup, int group,
                      Position *const *positions, size_t count, int *sums) {
    Placement placements[MAX_PLACEMENTS];
    for (size_t i = 0; i < count; i++)
        placements[i] = lookup_placement(lookup, group, positions[i]);
    CohortTree *tree = tree_of(bulk, lookup->databases[group]);
    if (tree) {
        cohort_tree_add_distances(tree, placements, count, sums);
        return;
    }
    for (size_t i = 0; i < count; i++)
        sums[i] += database_distance(lookup->databases[group], placements[i]);
}

void bulk_estimate(const BulkEstimator *bulk, const Estimator *estimator,
                   Position *const *positions, size_t count, int *values) {
    for (size_t i = 0; i < count; i++) values[i] = 0;
    for (int term = 0; term < estimator->heuristic.term_count; term++) {
        const Lookup *lookup = &estimator->lookups[term];
        int sums[MAX_PLACEMENTS] = {0};
        for (int group = 0; group < lookup->group_count; group++)
            add_group(bulk, lookup, group, positions, count, sums);
        for (size_t i = 0; i < count; i++) {
            int parts[WALKING_LOOKUPS];
            int value = lookup->group_count ? sums[i]
                                            : estimator_term(estimator, term, positions[i], parts);
            if (value > values[i]) values[i] = value;
        }
    }
}
