#include "graph/depth_first.h"

#include <stdlib.h>
#include <string.h>

#include "graph/layer_bound.h"
#include "graph/state_hash.h"
#include "graph/tree.h"

enum { PATH_BUCKETS = 1024 };

/* A node on the path. Its children lie in the tree's list, above those of its parent. */
typedef struct {
    size_t next, end; /* those that are yet to be generated */
    Cost depth;
    size_t bucket, earlier; /* its place among `buckets`, and what was there before */
    unsigned char state[];
} Level;

typedef enum { KEEP_DUPLICATES, DROP_CYCLES, DROP_DUPLICATES } Duplicates;

typedef struct {
    Tree tree;
    const Strategy *strategy;
    Duplicates duplicates;

    size_t step_bound;  /* a node this many steps deep is not expanded, */
    Cost cost_bound;    /* nor one that costs more than this */
    Cost least_cut;     /* of such nodes, in this iteration */
    LayerBound *layers; /* NULL unless the bound rises by steps */

    unsigned char *levels;
    size_t level_size, level_count, level_capacity;
    size_t buckets[PATH_BUCKETS]; /* the last level with such a hash, counted from 1 */
} Run;

static Level *level_at(const Run *run, size_t index) {
    return (Level *)(void *)(run->levels + index * run->level_size);
}

static Cost parent_depth(const Run *run) {
    return run->level_count ? level_at(run, run->level_count - 1)->depth : 0;
}

/* ---- Children ---- */

static bool is_duplicate(const Run *run, const void *state, Successor *child) {
    const NodeTable *table = &run->tree.table;
    if (run->duplicates == KEEP_DUPLICATES) return false;
    child->hash = state_hash(state, table->state_size);
    if (run->duplicates == DROP_DUPLICATES)
        return node_table_find(table, state, child->hash) != NO_NODE;
    size_t number = run->buckets[hash_place(child->hash, PATH_BUCKETS)];
    while (number && !states_equal(level_at(run, number - 1)->state, state, table->state_size))
        number = level_at(run, number - 1)->earlier;
    return number;
}

/* What would become of a child of the path's last node, whose cost it also gives. */
static NodeStatus judge(const Run *run, size_t index, Cost *cost) {
    const Tree *tree = &run->tree;
    Successor *child = &tree->children.successors[index];
    const unsigned char *state = successor_list_state(&tree->children, index);
    *cost = tree_child_cost(tree, parent_depth(run), child);
    if (*cost > run->cost_bound || *cost == UNREACHABLE) return NODE_PRUNED;
    if (is_duplicate(run, state, child)) return NODE_DUPLICATE;
    if (child->estimate == 0 && tree->problem->is_goal(tree->problem->context, state))
        return NODE_GOAL;
    return run->level_count == run->step_bound ? NODE_PRUNED : NODE_LIVE;
}

/* ---- The path ---- */

/* With room for `more` states. False if out of memory; it must be freed either way. */
static bool trace(const Run *run, size_t more, Path *path) {
    size_t size = run->tree.table.state_size;
    if (!path_init(path, size, run->level_count + more)) return false;
    for (size_t i = 0; i < run->level_count; i++) {
        memcpy(path->states + i * size, level_at(run, i)->state, size);
        path->depths[i] = level_at(run, i)->depth;
    }
    return true;
}

static bool show(Run *run, const Level *level) {
    Tree *tree = &run->tree;
    Cost cost = 0;
    for (size_t i = level->next; i < level->end; i++)
        tree->children.successors[i].status = judge(run, i, &cost);
    Branching branching = {.children = &tree->children,
                           .first_child = level->next,
                           .bound = cost_min(run->cost_bound, (Cost)run->step_bound)};
    bool shown = trace(run, 0, &branching.path) &&
                 tree->controls->observe(tree->controls->context, &branching);
    path_free(&branching.path);
    return shown || tree_end(tree, SEARCH_NO_MEMORY);
}

/* Puts that child at the end of the path. */
static bool push(Run *run, size_t index) {
    Tree *tree = &run->tree;
    if (run->level_count == run->level_capacity) {
        unsigned char *grown =
            tree_grow_array(tree, run->levels, &run->level_capacity, run->level_size);
        if (!grown) return false;
        run->levels = grown;
    }
    const Successor *child = &tree->children.successors[index];
    size_t bucket = hash_place(child->hash, PATH_BUCKETS);
    Level *level = level_at(run, run->level_count);
    *level = (Level){tree->children.count, 0, parent_depth(run) + child->cost, bucket,
                     run->buckets[bucket]};
    state_copy(level->state, successor_list_state(&tree->children, index), tree->table.state_size);
    run->buckets[bucket] = ++run->level_count;
    if (run->duplicates != DROP_DUPLICATES) return true;
    node_table_add(&tree->table, level->state, child->hash, NO_NODE, 0, false);
    return tree_reserve(tree, 1);
}

static bool expand(Run *run, size_t index) {
    Tree *tree = &run->tree;
    if (!push(run, index)) return false;
    size_t count = run->level_count, remembered = tree->table.count;
    Level *level = level_at(run, count - 1);
    if (!tree_expand_state(tree, level->state, count > 1 ? level_at(run, count - 2)->state : NULL))
        return false;
    level->end = tree->children.count;
    if (run->strategy->ties == TIES_LAST) successor_list_reverse(&tree->children, level->next);
    tree->result->counts.expanded++;
    counts_hold(&tree->result->counts, count, remembered, remembered > count ? remembered : count);
    return !tree->controls->observe || show(run, level);
}

/* False unless the search is to go on. */
static bool reach_goal(Run *run, size_t index, Cost cost) {
    Tree *tree = &run->tree;
    SearchResult *result = tree->result;
    if (!result->path_count || cost < path_cost(result->paths)) {
        size_t size = tree->table.state_size;
        Path *path = search_result_only_path(result);
        if (!path || !trace(run, 1, path)) return tree_end(tree, SEARCH_NO_MEMORY);
        memcpy(path->states + run->level_count * size, successor_list_state(&tree->children, index),
               size);
        path->depths[run->level_count] = cost;
    }
    return (run->layers && run->level_count &&
            layer_bound_may_prove(run->layers, tree->problem, result, path_cost(result->paths))) ||
           tree_end(tree, SEARCH_FOUND);
}

static bool visit(Run *run, size_t index) {
    Cost cost = 0;
    NodeStatus status = judge(run, index, &cost);
    if (status == NODE_PRUNED) run->least_cut = cost_min(run->least_cut, cost);
    if (status == NODE_GOAL) return reach_goal(run, index, cost);
    return status != NODE_LIVE || expand(run, index);
}

/* Searches all that is within the bounds. False if the search is over before that. */
static bool iterate(Run *run) {
    Tree *tree = &run->tree;
    Counts *counts = &tree->result->counts;
    uint64_t most_nodes = strategy_most_nodes(run->strategy);
    run->least_cut = UNREACHABLE;
    tree->children.count = 0;
    if (!tree_add_root(tree, tree->problem->start, tree->problem->start_estimate) || !visit(run, 0))
        return false;
    while (run->level_count) {
        Level *level = level_at(run, run->level_count - 1);
        tree->children.count = level->end;
        if (level->next == level->end) {
            run->buckets[level->bucket] = level->earlier;
            run->level_count--;
            continue;
        }
        if (counts->nodes == most_nodes) return tree_end(tree, SEARCH_NODE_LIMIT);
        counts->nodes++;
        if (run->layers) layer_bound_see(run->layers, tree->children.successors[level->next].cost);
        if (!visit(run, level->next++)) return false;
    }
    return true;
}

/* ---- The methods ---- */

static bool iterate_counting(Run *run, Cost bound) {
    Tree *tree = &run->tree;
    return counts_begin_iteration(&tree->result->counts, bound) ? iterate(run)
                                                                : tree_end(tree, SEARCH_NO_MEMORY);
}

static SearchStatus go_once(Run *run) {
    Tree *tree = &run->tree;
    run->duplicates = run->strategy->has_depth ? DROP_CYCLES : DROP_DUPLICATES;
    if (run->strategy->has_depth) run->step_bound = (size_t)run->strategy->depth;
    if (!tree_reserve(tree, 1) || !iterate(run)) return tree->status;
    if (run->least_cut == UNREACHABLE) return SEARCH_EXHAUSTED;
    search_result_prove(tree->result, (Cost)(run->step_bound + 1) * tree->problem->least_cost);
    return SEARCH_DEPTH_LIMIT;
}

static SearchStatus deepen_by_steps(Run *run) {
    Tree *tree = &run->tree;
    SearchResult *result = tree->result;
    run->duplicates = DROP_CYCLES;
    for (run->step_bound = 0;; run->step_bound++) {
        if (!iterate_counting(run, (Cost)run->step_bound)) return tree->status;
        if (run->step_bound) layer_bound_finish(run->layers, result);
        if (result->path_count) return SEARCH_FOUND;
        if (run->least_cut == UNREACHABLE) return SEARCH_EXHAUSTED;
        layer_bound_begin(run->layers, tree->problem, result);
        if (run->strategy->has_depth && run->step_bound == (size_t)run->strategy->depth)
            return SEARCH_DEPTH_LIMIT;
    }
}

static SearchStatus deepen_by_cost(Run *run) {
    run->cost_bound = run->tree.problem->start_estimate;
    while (run->cost_bound < UNREACHABLE) {
        if (!iterate_counting(run, run->cost_bound)) return run->tree.status;
        run->tree.result->lower_bound = run->cost_bound = run->least_cut;
    }
    return SEARCH_EXHAUSTED;
}

static SearchStatus search_by(SearchStatus (*method)(Run *run), Run *run) {
    Tree *tree = &run->tree;
    size_t bytes = tree->controls->memory, align = _Alignof(Level);
    *tree->result = (SearchResult){.lower_bound = tree->problem->start_estimate};
    run->step_bound = SIZE_MAX;
    run->cost_bound = UNREACHABLE;
    run->level_size = sizeof(Level) + (tree->problem->state_size + align - 1) / align * align;
    bool ready = tree_init(tree, TIES_FIRST, bytes, bytes / SUCCESSOR_LIST_SHARE);
    SearchStatus status = ready ? method(run) : SEARCH_NO_MEMORY;
    free(run->levels);
    tree_release(tree);
    return status;
}

SearchStatus depth_first_search(const Problem *problem, const Strategy *strategy,
                                const Controls *controls, SearchResult *result) {
    return search_by(go_once, &(Run){{problem, controls, .result = result}, .strategy = strategy});
}

SearchStatus iterative_deepening_search(const Problem *problem, const Strategy *strategy,
                                        const Controls *controls, SearchResult *result) {
    LayerBound layers = {0, UNREACHABLE};
    return search_by(deepen_by_steps,
                     &(Run){{problem, controls, .result = result}, strategy, .layers = &layers});
}

SearchStatus ida_search_plain(const Problem *problem, const Strategy *strategy,
                              const Controls *controls, SearchResult *result) {
    return search_by(deepen_by_cost,
                     &(Run){{problem, controls, .result = result}, .strategy = strategy});
}
