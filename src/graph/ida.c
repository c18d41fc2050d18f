#include "graph/ida.h"

#include <stdlib.h>
#include <string.h>

#include "graph/tree.h"

/* The children of one node of the path, which lie in the list above those of its parent. */
typedef struct {
    size_t next, end; /* the child before `next` is the one on the path */
    Cost depth;       /* their parent's */
    NodeId node;      /* of the child on the path, once that is expanded */
} Level;

/* A node's `next` is the number of the last iteration that expanded it. */
typedef struct {
    Tree tree;
    Level *levels; /* the first holds the start alone */
    size_t level_count, level_capacity;
    Cost bound, next_bound;
    NodeId iteration;
    uint64_t most_nodes;
} Run;

static const unsigned char *state_on_path(const Run *run, size_t level) {
    return successor_list_state(&run->tree.children, run->levels[level].next - 1);
}

static const Successor *step_on_path(const Run *run, size_t level) {
    return &run->tree.children.successors[run->levels[level].next - 1];
}

static Cost depth_on_path(const Run *run, size_t level) {
    return run->levels[level].depth + step_on_path(run, level)->cost;
}

/* The successors from `first` on become the deepest level. */
static bool descend(Run *run, size_t first, Cost depth) {
    if (run->level_count == run->level_capacity) {
        Level *levels = realloc(run->levels, (2 * run->level_capacity + 64) * sizeof *levels);
        if (!levels) return tree_end(&run->tree, SEARCH_NO_MEMORY);
        run->levels = levels;
        run->level_capacity = 2 * run->level_capacity + 64;
    }
    run->levels[run->level_count++] = (Level){first, run->tree.children.count, depth, NO_NODE};
    return true;
}

static bool is_duplicate(const Run *run, NodeId known, Cost depth) {
    if (known == NO_NODE) return false;
    const Node *node = node_at(&run->tree.table, known);
    Cost least = node_depth(&run->tree.table, node);
    return least < depth || (least == depth && node->next == run->iteration);
}

/* There must be room, unless the state is `known`. */
static NodeId remember(Run *run, size_t level, NodeId known) {
    NodeTable *table = &run->tree.table;
    const unsigned char *state = state_on_path(run, level);
    Cost depth = depth_on_path(run, level);
    uint64_t hash = step_on_path(run, level)->hash;
    if (known == NO_NODE) known = node_table_add(table, state, hash, NO_NODE, depth, false);
    Node *node = node_at(table, known);
    node_set_depth(table, node, depth);
    node->next = run->iteration;
    node->parent = level ? run->levels[level - 1].node : NO_NODE;
    return run->levels[level].node = known;
}

static bool reserve(Run *run) {
    Tree *tree = &run->tree;
    if (tree_reserve(tree, 1)) return true;
    if (tree->status != SEARCH_FULL || run->level_count > tree->table.count / 2) return false;
    node_table_clear(&tree->table);
    for (size_t level = 0; level + 1 < run->level_count; level++) {
        uint64_t hash = step_on_path(run, level)->hash;
        remember(run, level, node_table_find(&tree->table, state_on_path(run, level), hash));
    }
    return tree_reserve(tree, 1);
}

/* False if out of memory; it must be freed either way. */
static bool trace(const Run *run, Path *path) {
    size_t size = run->tree.children.state_size;
    if (!path_init(path, size, run->level_count)) return false;
    for (size_t level = 0; level < run->level_count; level++) {
        memcpy(path->states + level * size, state_on_path(run, level), size);
        path->depths[level] = depth_on_path(run, level);
    }
    return true;
}

static bool is_goal(const Tree *tree, size_t index) {
    return tree->children.successors[index].estimate == 0 &&
           tree->problem->is_goal(tree->problem->context,
                                  successor_list_state(&tree->children, index));
}

static bool expand(Run *run, NodeId known) {
    Tree *tree = &run->tree;
    Counts *counts = &tree->result->counts;
    size_t level = run->level_count - 1;
    size_t first = tree->children.count;
    if (known == NO_NODE && !reserve(run)) return false;
    if (!tree_expand(tree, remember(run, level, known))) return false;
    if (tree->children.count - first > run->most_nodes - counts->nodes)
        return tree_end(tree, SEARCH_NODE_LIMIT);
    counts->expanded++;
    counts->nodes += tree->children.count - first;
    counts_hold(counts, run->level_count, tree->table.count, tree->table.count);
    return descend(run, first, depth_on_path(run, level));
}

static SearchStatus keep_path(const Run *run) {
    Path *path = search_result_only_path(run->tree.result);
    return path && trace(run, path) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
}

/* Looks at the next child of the deepest level. False once the search is over. */
static bool visit(Run *run) {
    Tree *tree = &run->tree;
    Level *level = &run->levels[run->level_count - 1];
    const unsigned char *state = successor_list_state(&tree->children, level->next);
    Successor *child = &tree->children.successors[level->next++];
    Cost cost = tree_child_cost(tree, level->depth, child);
    if (cost >= run->next_bound) return true;
    child->hash = node_table_hash(&tree->table, state);
    NodeId known = node_table_find(&tree->table, state, child->hash);
    if (is_duplicate(run, known, level->depth + child->cost)) return true;
    if (cost > run->bound) {
        run->next_bound = cost;
        return true;
    }
    if (is_goal(tree, level->next - 1)) return tree_end(tree, keep_path(run));
    return expand(run, known);
}

static bool iterate(Run *run) {
    SuccessorList *children = &run->tree.children;
    run->next_bound = UNREACHABLE;
    run->iteration++;
    if (!counts_begin_iteration(&run->tree.result->counts, run->bound))
        return tree_end(&run->tree, SEARCH_NO_MEMORY);
    if (!descend(run, 0, 0)) return false;
    while (run->level_count) {
        const Level *level = &run->levels[run->level_count - 1];
        children->count = level->end;
        if (level->next == level->end)
            run->level_count--;
        else if (!visit(run))
            return false;
    }
    return true;
}

/* No state of a cheapest path is ever dropped for being reached before, without having been
 * expanded at its least depth. So the first one over the bound keeps the next bound low enough. */
static SearchStatus deepen(Run *run) {
    Tree *tree = &run->tree;
    if (!tree_add_root(tree, tree->problem->start, tree->problem->start_estimate) ||
        !tree_reserve(tree, 1))
        return tree->status;
    while (run->bound < UNREACHABLE) {
        if (!iterate(run)) return tree->status;
        tree->result->lower_bound = run->bound = run->next_bound;
    }
    return SEARCH_EXHAUSTED;
}

SearchStatus ida_search_remembering(const Problem *problem, const Strategy *strategy,
                                    const Controls *controls, SearchResult *result) {
    *result = (SearchResult){.lower_bound = problem->start_estimate};
    Run run = {{problem, controls, .result = result},
               .bound = problem->start_estimate,
               .most_nodes = strategy_most_nodes(strategy)};
    size_t bytes = controls->memory / 8 * 7; /* the rest is for the levels */
    bool ready = tree_init(&run.tree, TIES_FIRST, bytes, bytes / 4);
    SearchStatus status = ready ? deepen(&run) : SEARCH_NO_MEMORY;
    free(run.levels);
    tree_release(&run.tree);
    return status;
}
