#include "graph/branch_and_bound.h"

#include <stdlib.h>
#include <string.h>

#include "graph/best_goals.h"
#include "graph/tree.h"

enum {
    STATES_ALWAYS_LISTED = 1 << 16, /* these are listed even when time is up */
    REPORT_BYTES = 112, /* that a path's state takes beside two copies of itself, once reported */
};

typedef struct {
    Tree tree;
    BestGoals best_goals;
    int upper_bound; /* best_goals_bound */
    BestFirstOptions options;
    SearchResult *result;
} Run;

static size_t path_count(const NodeTable *table, NodeId last) {
    size_t count = 1;
    while ((last = node_at(table, last)->parent) != NO_NODE) count++;
    return count;
}

static bool trace(const NodeTable *table, NodeId last, Path *path) {
    size_t count = path_count(table, last);
    if (!path_init(path, table->state_size, count)) return false;
    for (NodeId id = last; count--; id = node_at(table, id)->parent) {
        const Node *node = node_at(table, id);
        memcpy(path->states + count * table->state_size, node->state, table->state_size);
        path->depths[count] = node->depth;
    }
    return true;
}

/* Adds the child with that index, unless it is pruned or a duplicate. A goal is live too, as others
 * may lie beyond. */
static bool add_child(Run *run, OpenEntry parent, size_t index) {
    Tree *tree = &run->tree;
    Successor *child = &tree->children.successors[index];
    const unsigned char *state = successor_list_state(&tree->children, index);
    int cost = search_result_cost(run->result, parent.depth, child);
    child->status = NODE_PRUNED;
    if (cost >= run->upper_bound) return true;

    bool goal = child->estimate == 0 && tree->problem->is_goal(tree->problem->context, state);
    NodeId earlier = goal ? node_table_find(&tree->table, state, child->hash) : NO_NODE;
    NodeId id =
        node_table_add(&tree->table, state, child->hash, parent.node, cost - child->estimate);
    child->status = id == NO_NODE ? NODE_DUPLICATE : goal ? NODE_GOAL : NODE_LIVE;
    if (id == NO_NODE) return true;
    open_list_push(&tree->open, id, cost);
    run->result->peak_nodes = tree->table.count;
    if (!goal) return true;
    if (!best_goals_add(&run->best_goals, id, earlier)) return tree_end(tree, SEARCH_NO_MEMORY);
    run->upper_bound = best_goals_bound(&run->best_goals);
    return true;
}

static bool add_children(Run *run, OpenEntry parent) {
    if (!tree_reserve(&run->tree, run->tree.children.count)) return false;
    tree_hash_children(&run->tree);
    for (size_t i = 0; i < run->tree.children.count; i++)
        if (!add_child(run, parent, i)) return false;
    return true;
}

static bool observe(Run *run, OpenEntry entry) {
    Tree *tree = &run->tree;
    Branching branching = {.estimate = entry.cost - entry.depth,
                           .children = &tree->children,
                           .live = open_list_count(&tree->open, run->upper_bound)};
    bool shown = trace(&tree->table, entry.node, &branching.path) &&
                 run->options.observe(tree->controls->context, &branching);
    path_free(&branching.path);
    return shown || tree_end(tree, SEARCH_NO_MEMORY);
}

static bool expand(Run *run, OpenEntry entry) {
    run->tree.children.count = 0;
    if (!tree_expand(&run->tree, entry.node)) return false;
    run->result->nodes += run->tree.children.count;
    return add_children(run, entry) && (!run->options.observe || observe(run, entry));
}

/* Until a goal is reached by a cheapest path, some live node on that path costs no more than the
 * goal. So the cost of each node taken is a lower bound on all such goals. */
static SearchStatus search(Run *run) {
    Tree *tree = &run->tree;
    SearchResult *result = run->result;
    if (!tree_add_root(tree, tree->problem->start, tree->problem->start_estimate) ||
        !add_children(run, (OpenEntry){0, 0, NO_NODE}))
        return tree->status;
    uint64_t steps = 0;
    for (OpenEntry first; open_list_pop(&tree->open, &first) && first.cost < run->upper_bound;) {
        if (first.cost > result->lower_bound) result->lower_bound = first.cost;
        if (steps++ == run->options.most_steps) return SEARCH_CUT;
        if (!expand(run, first)) return tree->status;
    }
    result->lower_bound = run->upper_bound;
    return run->upper_bound == UNREACHABLE ? SEARCH_EXHAUSTED : SEARCH_FOUND;
}

static SearchStatus trace_goals(Run *run, SearchStatus status) {
    const NodeTable *table = &run->tree.table;
    BestGoals *best_goals = &run->best_goals;
    SearchResult *result = run->result;
    best_goals_sort(best_goals);
    result->paths = calloc(best_goals->kept, sizeof(Path));
    if (!result->paths) return SEARCH_NO_MEMORY;
    size_t capacity = run->tree.controls->memory / (2 * table->state_size + REPORT_BYTES);
    for (size_t i = 0, states = 0; i < best_goals->kept; i++) {
        if (states > STATES_ALWAYS_LISTED && !tree_proceed(&run->tree)) return SEARCH_STOPPED;
        states += path_count(table, best_goals->heap[i]);
        if (i && states > capacity) return SEARCH_FULL;
        if (!trace(table, best_goals->heap[i], &result->paths[result->path_count++]))
            return SEARCH_NO_MEMORY;
    }
    return status;
}

SearchStatus branch_and_bound(const Problem *problem, const Controls *controls,
                              BestFirstOptions options, SearchResult *result) {
    *result = (SearchResult){.lower_bound = problem->start_estimate};
    Run run = {.best_goals = {.table = &run.tree.table, .wanted = options.goals},
               .upper_bound = UNREACHABLE,
               .options = options,
               .result = result};
    size_t bytes = controls->memory;
    bool ready = tree_init(&run.tree, problem, controls, bytes, bytes / SUCCESSOR_LIST_SHARE);
    SearchStatus status = ready ? search(&run) : SEARCH_NO_MEMORY;
    if (status != SEARCH_NO_MEMORY && run.best_goals.kept) status = trace_goals(&run, status);
    best_goals_release(&run.best_goals);
    tree_release(&run.tree);
    return status;
}
