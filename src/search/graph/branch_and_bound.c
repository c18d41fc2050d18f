#include "search/graph/branch_and_bound.h"

#include <stdlib.h>
#include <string.h>

#include "search/graph/best_goals.h"
#include "search/graph/tree.h"

enum {
    STATES_IN_A_MOMENT = 1 << 16, /* these are listed even when time is up */
    REPORT_BYTES = 112, /* that a path's state takes beside two copies of itself, once reported */
};

typedef struct {
    Tree tree;
    BestGoals best_goals;
    int bar; /* the list of best goals's */
    BestFirstOptions wanted;
    SearchResult *findings;
} Run;

static size_t path_count(const NodeTable *store, NodeId last) {
    size_t count = 1;
    while ((last = store_node(store, last)->parent) != NO_NODE) count++;
    return count;
}

static bool trace(const NodeTable *store, NodeId last, Path *path) {
    size_t count = path_count(store, last);
    if (!path_init(path, store->state_size, count)) return false;
    for (NodeId id = last; count--; id = store_node(store, id)->parent) {
        const Node *node = store_node(store, id);
        memcpy(path->states + count * store->state_size, node->state, store->state_size);
        path->depths[count] = node->depth;
    }
    return true;
}

/* Decides the fate of the child with that index. A goal is live too, as others may lie beyond. */
static bool judge(Run *run, Rank parent, size_t index) {
    Tree *tree = &run->tree;
    Successor *child = &tree->children.successors[index];
    const unsigned char *state = successor_list_state(&tree->children, index);
    int cost = search_result_cost(run->findings, parent.depth, child);
    child->fate = FATE_PRUNED;
    if (cost >= run->bar) return true;

    bool goal = child->estimate == 0 && tree->problem->is_goal(tree->problem->context, state);
    NodeId earlier = goal ? store_find(&tree->store, state, child->hash) : NO_NODE;
    NodeId id = store_add(&tree->store, state, child->hash, parent.node, cost - child->estimate);
    child->fate = id == NO_NODE ? FATE_DUPLICATE : goal ? FATE_GOAL : FATE_LIVE;
    if (id == NO_NODE) return true;
    open_list_push(&tree->queue, id, cost);
    run->findings->peak_nodes = tree->store.count;
    if (!goal) return true;
    if (!best_goals_admit(&run->best_goals, id, earlier)) return tree_end(tree, SEARCH_NO_MEMORY);
    run->bar = best_goals_bar(&run->best_goals);
    return true;
}

static bool judge_successor_list(Run *run, Rank parent) {
    if (!tree_reserve(&run->tree, run->tree.children.count)) return false;
    tree_hash_successor_list(&run->tree);
    for (size_t i = 0; i < run->tree.children.count; i++)
        if (!judge(run, parent, i)) return false;
    return true;
}

static bool show(Run *run, Rank rank) {
    Tree *tree = &run->tree;
    Branching branching = {.estimate = rank.cost - rank.depth,
                           .children = &tree->children,
                           .live = live_count(&tree->queue, run->bar)};
    bool shown = trace(&tree->store, rank.node, &branching.path) &&
                 run->wanted.observe(tree->controls->context, &branching);
    path_free(&branching.path);
    return shown || tree_end(tree, SEARCH_NO_MEMORY);
}

static bool branch(Run *run, Rank rank) {
    run->tree.children.count = 0;
    if (!tree_expand(&run->tree, rank.node)) return false;
    run->findings->nodes += run->tree.children.count;
    return judge_successor_list(run, rank) && (!run->wanted.observe || show(run, rank));
}

/* Until a goal is reached by a cheapest path, some live node on that path costs no more than the
 * goal. So the cost of each node taken is a lower bound on all such goals. */
static SearchStatus grow(Run *run) {
    Tree *tree = &run->tree;
    SearchResult *findings = run->findings;
    if (!tree_plant(tree, tree->problem->start, tree->problem->start_estimate) ||
        !judge_successor_list(run, (Rank){0, 0, NO_NODE}))
        return tree->status;
    uint64_t steps = 0;
    for (Rank first; open_list_pop(&tree->queue, &first) && first.cost < run->bar;) {
        if (first.cost > findings->lower_bound) findings->lower_bound = first.cost;
        if (steps++ == run->wanted.most_steps) return SEARCH_CUT;
        if (!branch(run, first)) return tree->status;
    }
    findings->lower_bound = run->bar;
    return run->bar == UNREACHABLE ? SEARCH_EXHAUSTED : SEARCH_FOUND;
}

static SearchStatus trace_goals(Run *run, SearchStatus status) {
    const NodeTable *store = &run->tree.store;
    BestGoals *best_goals = &run->best_goals;
    SearchResult *findings = run->findings;
    best_goals_sort(best_goals);
    findings->paths = calloc(best_goals->taken, sizeof(Path));
    if (!findings->paths) return SEARCH_NO_MEMORY;
    size_t capacity = run->tree.controls->memory / (2 * store->state_size + REPORT_BYTES);
    for (size_t i = 0, states = 0; i < best_goals->taken; i++) {
        if (states > STATES_IN_A_MOMENT && !tree_proceed(&run->tree)) return SEARCH_STOPPED;
        states += path_count(store, best_goals->heap[i]);
        if (i && states > capacity) return SEARCH_FULL;
        if (!trace(store, best_goals->heap[i], &findings->paths[findings->path_count++]))
            return SEARCH_NO_MEMORY;
    }
    return status;
}

SearchStatus branch_and_bound(const Problem *problem, const Controls *controls,
                              BestFirstOptions wanted, SearchResult *findings) {
    *findings = (SearchResult){.lower_bound = problem->start_estimate};
    Run run = {.best_goals = {.store = &run.tree.store, .places = wanted.goals},
               .bar = UNREACHABLE,
               .wanted = wanted,
               .findings = findings};
    size_t bytes = controls->memory;
    bool ready = tree_init(&run.tree, problem, controls, bytes, bytes / SUCCESSOR_LIST_SHARE);
    SearchStatus status = ready ? grow(&run) : SEARCH_NO_MEMORY;
    if (status != SEARCH_NO_MEMORY && run.best_goals.taken) status = trace_goals(&run, status);
    best_goals_release(&run.best_goals);
    tree_release(&run.tree);
    return status;
}
