#include "tile/pdb/cohort_tree.h"

#include <stdlib.h>

/* What a step's look-up costs, roughly: in the cache line of the last, in its page, or anywhere. */
enum { NEAR_COST = 1, SAME_ROW_COST = 2, OTHER_ROW_COST = 6, NEAR_COHORTS = 128 };

/* ---- The tree ---- */

/* Least if few tiles share a line, and then if many can move. Such a cohort is near all others. */
static int crowding(const Index *index, uint32_t cohort) {
    Shape shape = index->pattern.shape;
    int in_row[MAX_SET_CELLS / MIN_SIDE] = {0}, in_column[MAX_SET_CELLS / MIN_SIDE] = {0};
    int pairs = 0, moves = 0;
    for (Cells cells = index->cohorts[cohort].cells; cells; cells &= cells - 1)
        pairs += in_row[cells_first(cells) / shape.width]++ +
                 in_column[cells_first(cells) % shape.width]++;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        moves += cells_count(index_movers(index, cohort, direction));
    return pairs * MAX_STEPS - moves;
}

static uint32_t choose_root(const Index *index) {
    uint32_t root = 0;
    int least = crowding(index, 0);
    for (uint32_t cohort = 1; cohort < index->cohort_count; cohort++) {
        int value = crowding(index, cohort);
        if (value >= least) continue;
        least = value;
        root = cohort;
    }
    return root;
}

static uint32_t cost_of(uint32_t cohort, Step step) {
    if (step.from != step.to) return OTHER_ROW_COST;
    return llabs((long long)cohort - step.cohort) < NEAR_COHORTS ? NEAR_COST : SAME_ROW_COST;
}

/* Every move can be undone. */
static void relax(CohortTree *tree, uint32_t *costs, uint32_t cohort) {
    const Index *index = &tree->database->index;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        for (Cells cells = index_movers(index, cohort, direction); cells; cells &= cells - 1) {
            Step step = index_step(index, cohort, cells_first(cells), direction);
            uint32_t cost = costs[cohort] + cost_of(cohort, step);
            if (costs[step.cohort] && costs[step.cohort] <= cost) continue;
            costs[step.cohort] = cost;
            tree->parents[step.cohort] = (Step){cohort, step.to, step.from};
        }
    }
}

/* Dijkstra's algorithm, with a pass over the cohorts for each cost. `costs` start as 0, which is
 * unreached; moves connect all cohorts. */
static void find_parents(CohortTree *tree, uint32_t *costs) {
    tree->parents[tree->root] = (Step){tree->root, 0, 0};
    costs[tree->root] = 1;
    for (uint32_t cost = 1, last = 1; cost <= last; cost++) {
        for (uint32_t cohort = 0; cohort < tree->database->index.cohort_count; cohort++) {
            if (costs[cohort] != cost) continue;
            relax(tree, costs, cohort);
            last = cost + OTHER_ROW_COST;
        }
    }
}

double cohort_tree_bytes(const Database *database) {
    const Index *index = &database->index;
    return (double)index->cohort_count * (sizeof(Step) + sizeof(uint32_t)) +
           order_count(index->tiles);
}

CohortTree *cohort_tree_new(const Database *database) {
    const Index *index = &database->index;
    CohortTree *tree = calloc(1, sizeof *tree + order_count(index->tiles));
    uint32_t *costs = calloc(index->cohort_count, sizeof *costs);
    if (tree && costs && (tree->parents = calloc(index->cohort_count, sizeof(Step)))) {
        tree->database = database;
        tree->root = choose_root(index);
        find_parents(tree, costs);
    } else {
        free(tree);
        tree = NULL;
    }
    free(costs);
    return tree;
}

void cohort_tree_free(CohortTree *tree) {
    if (tree) free(tree->parents);
    free(tree);
}

/* ---- Walks ---- */

static int root_distance(CohortTree *tree, Order order) {
    const Index *index = &tree->database->index;
    atomic_uchar *known = &tree->distances[order_rank(order, index->tiles)];
    int distance = atomic_load_explicit(known, memory_order_relaxed) - 1;
    if (distance >= 0) return distance;
    const Cohort *root = &index->cohorts[tree->root];
    distance = database_distance(tree->database,
                                 (Placement){root->cells, order, cells_first(root->region)});
    atomic_store_explicit(known, (uint8_t)(distance + 1), memory_order_relaxed);
    return distance;
}

typedef struct {
    Order order;
    const uint8_t *row; /* of the table, for that order */
    uint32_t cohort;
    int phase; /* the distance before the last step, but for a multiple of 4 */
} Walk;

typedef struct {
    uint16_t walk;
    uint8_t from, to;
} Reordering;

static inline const uint8_t *row_of(const Database *database, Order order) {
    return database->table.data + index_entry(&database->index, 0, order) / 8;
}

static inline int read_bit(const Walk *walk) {
    return walk->row[walk->cohort / 8] >> walk->cohort % 8 & 1;
}

/* Reads where each walk of `going` is, and starts its next step. Keeps those that were not at the
 * root, and returns how many. Orders change in a loop of their own, to spare this one a branch. */
static size_t step_all(const CohortTree *tree, Walk *walks, uint16_t *going, size_t count) {
    const Step *parents = tree->parents;
    uint32_t root = tree->root;
    Reordering reorderings[MAX_PLACEMENTS];
    size_t kept = 0, reordered = 0;
    for (size_t i = 0; i < count; i++) {
        uint16_t number = going[kept] = going[i];
        Walk *walk = &walks[number];
        walk->phase += distance_change(walk->phase & 3, read_bit(walk));
        kept += walk->cohort != root;
        Step step = parents[walk->cohort];
        bool changes = step.from != step.to;
        uint32_t wanted = step.cohort + changes * (walk->cohort - step.cohort); /* of this row */
        __builtin_prefetch(&walk->row[wanted / 8]);
        __builtin_prefetch(&parents[step.cohort]);
        walk->cohort = step.cohort;
        reorderings[reordered] = (Reordering){number, step.from, step.to};
        reordered += changes;
    }
    for (size_t i = 0; i < reordered; i++) {
        Walk *walk = &walks[reorderings[i].walk];
        walk->order = order_move(walk->order, reorderings[i].from, reorderings[i].to);
        walk->row = row_of(tree->database, walk->order);
        __builtin_prefetch(&walk->row[walk->cohort / 8]);
    }
    return kept;
}

void cohort_tree_add_distances(CohortTree *tree, const Placement *placements, size_t count,
                               int *sums) {
    const Index *index = &tree->database->index;
    Walk walks[MAX_PLACEMENTS];
    uint16_t going[MAX_PLACEMENTS];
    for (size_t i = 0; i < count; i++) {
        walks[i].cohort = index_first_cohort(index, placements[i].cells);
        __builtin_prefetch(&index->cohorts[walks[i].cohort]);
    }
    for (size_t i = 0; i < count; i++) {
        const Placement *start = &placements[i];
        uint32_t cohort = index_cohort_from(index, walks[i].cohort, start->cells, start->blank);
        walks[i] = (Walk){start->order, row_of(tree->database, start->order), cohort,
                          index_parity(index, cohort)};
        __builtin_prefetch(&walks[i].row[cohort / 8]);
        __builtin_prefetch(&tree->parents[cohort]);
    }
    for (size_t i = 0; i < count; i++) {
        walks[i].phase += 2 * read_bit(&walks[i]);
        sums[i] += walks[i].phase--; /* as if it had come from one below */
        going[i] = (uint16_t)i;
    }
    for (size_t left = count; left;) left = step_all(tree, walks, going, left);
    for (size_t i = 0; i < count; i++)
        sums[i] += root_distance(tree, walks[i].order) - walks[i].phase;
}
