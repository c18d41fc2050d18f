#include "graph/graph_search.h"

#include <stdlib.h>

enum {
    STATES_ALWAYS_LISTED = 1 << 16, /* these are listed even when time is up */
    REPORT_BYTES = 112, /* that a path's state takes beside two copies of itself, once reported */
};

/* The product is rounded by itself, as it is in any other program that works this out. */
static Cost priority_of(Priority priority, Cost depth, Cost estimate) {
    Cost weighted = priority.estimate_weight * estimate;
    return priority.base + priority.depth_weight * depth + weighted;
}

/* Adds the child with that index, unless it is pruned or a duplicate. A goal is live too, as others
 * may lie beyond. */
static bool add_child(GraphSearch *search, NodeId parent, Cost parent_depth, size_t index) {
    Tree *tree = &search->tree;
    const Problem *problem = tree->problem;
    Successor *child = &tree->children.successors[index];
    const unsigned char *state = successor_list_state(&tree->children, index);
    Cost cost = tree_child_cost(tree, parent_depth, child);
    child->status = NODE_PRUNED;
    if (cost >= (search->prunes ? search->upper_bound : UNREACHABLE)) return true;

    Cost depth = parent_depth + child->cost;
    bool goal = child->estimate == 0 && problem->is_goal(problem->context, state);
    NodeId earlier = goal ? node_table_find(&tree->table, state, child->hash) : NO_NODE;
    NodeId id = node_table_add(&tree->table, state, child->hash, parent, depth, search->reopens);
    child->status = id == NO_NODE ? NODE_DUPLICATE : goal ? NODE_GOAL : NODE_LIVE;
    if (id == NO_NODE) return true;
    if (!problem->model)
        open_list_push(&tree->open, id, priority_of(search->priority, depth, child->estimate));
    if (!goal || depth >= search->upper_bound) return true;
    if (!best_goals_add(&search->goals, id, earlier)) return tree_end(tree, SEARCH_NO_MEMORY);
    search->upper_bound = best_goals_bound(&search->goals);
    return true;
}

static bool add_children(GraphSearch *search, NodeId parent, Cost depth) {
    Tree *tree = &search->tree;
    if (!tree_reserve(tree, tree->children.count)) return false;
    tree_hash_children(tree);
    for (size_t i = 0; i < tree->children.count; i++)
        if (!add_child(search, parent, depth, i)) return false;
    return true;
}

static void count_held(const GraphSearch *search) {
    const NodeTable *table = &search->tree.table;
    counts_hold(&search->tree.result->counts, table->open, table->states - table->open,
                table->count);
}

bool graph_search_open(GraphSearch *search, size_t bytes, const void *roots, size_t count,
                       Cost estimate) {
    Tree *tree = &search->tree;
    const Strategy *strategy = search->strategy;
    search->goals = (BestGoals){&tree->table, .wanted = strategy->goals ? strategy->goals : 1};
    search->upper_bound = UNREACHABLE;
    if (!tree_init(tree, strategy->ties, bytes, bytes / SUCCESSOR_LIST_SHARE)) return false;
    for (size_t i = 0; i < count; i++) {
        tree->children.count = 0;
        if (!tree_add_root(tree, (const unsigned char *)roots + i * tree->table.state_size,
                           estimate) ||
            !add_children(search, NO_NODE, 0))
            return false;
    }
    count_held(search);
    return true;
}

bool graph_search_open_at_start(GraphSearch *search) {
    const Problem *problem = search->tree.problem;
    return graph_search_open(search, search->tree.controls->memory, problem->start, 1,
                             problem->start_estimate);
}

static SearchStatus trace_goals(GraphSearch *search, SearchStatus status) {
    Tree *tree = &search->tree;
    BestGoals *goals = &search->goals;
    SearchResult *result = tree->result;
    best_goals_sort(goals);
    result->paths = calloc(goals->kept, sizeof(Path));
    if (!result->paths) return SEARCH_NO_MEMORY;
    size_t capacity = tree->controls->memory / (2 * tree->table.state_size + REPORT_BYTES);
    for (size_t i = 0, states = 0; i < goals->kept; i++) {
        if (states > STATES_ALWAYS_LISTED && !tree_proceed(tree)) return SEARCH_STOPPED;
        states += tree_path_count(tree, goals->heap[i]);
        if (i && states > capacity) return SEARCH_FULL;
        if (!tree_trace(tree, goals->heap[i], &result->paths[result->path_count++]))
            return SEARCH_NO_MEMORY;
    }
    return status;
}

SearchStatus graph_search_close(GraphSearch *search, SearchStatus status) {
    if (status != SEARCH_NO_MEMORY && search->goals.kept) status = trace_goals(search, status);
    best_goals_release(&search->goals);
    tree_release(&search->tree);
    free(search->values);
    free(search->taken);
    return status;
}

bool graph_search_take(GraphSearch *search, size_t most, Cost bound) {
    Tree *tree = &search->tree;
    Cost priority = 0;
    search->taken_count = 0;
    while (search->taken_count < most && open_list_peek(&tree->open, &priority) &&
           (priority < bound || bound == UNREACHABLE)) {
        if (search->taken_count == search->taken_capacity) {
            NodeId *grown =
                tree_grow_array(tree, search->taken, &search->taken_capacity, sizeof *grown);
            if (!grown) return false;
            search->taken = grown;
        }
        search->taken[search->taken_count++] = open_list_pop(&tree->open);
    }
    return true;
}

bool graph_search_expand(GraphSearch *search, NodeId id) {
    Tree *tree = &search->tree;
    Counts *counts = &tree->result->counts;
    tree->children.count = 0;
    if (!tree_expand(tree, id)) return false;
    if (tree->children.count > strategy_most_nodes(search->strategy) - counts->nodes)
        return tree_end(tree, SEARCH_NODE_LIMIT);
    counts->expanded++;
    counts->nodes += tree->children.count;
    return add_children(search, id, node_depth(&tree->table, node_at(&tree->table, id)));
}

bool graph_search_show(GraphSearch *search, NodeId id, Branching branching) {
    Tree *tree = &search->tree;
    if (!tree->controls->observe) return true;
    branching.children = &tree->children;
    bool shown = tree_trace(tree, id, &branching.path) &&
                 tree->controls->observe(tree->controls->context, &branching);
    path_free(&branching.path);
    return shown || tree_end(tree, SEARCH_NO_MEMORY);
}

/* Those that were taken together with the expanded node, and follow it, go first. */
static Branching live_nodes(const GraphSearch *search, NodeId expanded) {
    const Tree *tree = &search->tree;
    Cost bound = search->prunes ? search->upper_bound : UNREACHABLE;
    size_t next = search->taken_count;
    while (next && search->taken[next - 1] != expanded) next--;
    Branching branching = {.live =
                               search->taken_count - next + open_list_count(&tree->open, bound)};
    OpenHead *head = branching.open;
    for (; next < search->taken_count && head->count < OPEN_HEAD; next++)
        if (!node_at(&tree->table, search->taken[next])->superseded)
            head->nodes[head->count++] = search->taken[next];
    open_list_head(&tree->open, bound, head);
    return branching;
}

bool graph_search_step(GraphSearch *search, NodeId id) {
    if (!graph_search_expand(search, id)) return false;
    count_held(search);
    return !search->tree.controls->observe || graph_search_show(search, id, live_nodes(search, id));
}

bool graph_search_rank(GraphSearch *search) {
    Tree *tree = &search->tree;
    const NodeTable *table = &tree->table;
    const Model *model = tree->problem->model;
    size_t count = table->count - search->ranked;
    if (!model || !count) return true;
    while (search->value_capacity < count) {
        Cost *grown = tree_grow_array(tree, search->values, &search->value_capacity, sizeof *grown);
        if (!grown) return false;
        search->values = grown;
    }
    if (!tree_reserve_open(tree, count)) return false;
    if (!model->evaluate(model->context, node_at(table, search->ranked)->state, table->node_size,
                         count, search->values))
        return tree_end(tree, SEARCH_STOPPED);
    for (size_t i = 0; i < count; i++) {
        NodeId id = search->ranked++;
        Cost depth = node_depth(table, node_at(table, id));
        open_list_push(&tree->open, id, priority_of(search->priority, depth, search->values[i]));
    }
    return tree_proceed(tree);
}
