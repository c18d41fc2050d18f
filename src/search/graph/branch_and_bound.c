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
    Podium podium;
    int bar; /* the podium's */
    Wanted wanted;
    Findings *findings;
} Run;

static size_t path_count(const NodeStore *store, NodeId last) {
    size_t count = 1;
    while ((last = store_node(store, last)->parent) != NO_NODE) count++;
    return count;
}

static bool trace(const NodeStore *store, NodeId last, Path *path) {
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
    Successor *child = &tree->brood.successors[index];
    const unsigned char *state = brood_state(&tree->brood, index);
    int cost = findings_cost(run->findings, parent.depth, child);
    child->fate = FATE_PRUNED;
    if (cost >= run->bar) return true;

    bool goal = child->estimate == 0 && tree->problem->is_goal(tree->problem->context, state);
    NodeId earlier = goal ? store_find(&tree->store, state, child->hash) : NO_NODE;
    NodeId id = store_add(&tree->store, state, child->hash, parent.node, cost - child->estimate);
    child->fate = id == NO_NODE ? FATE_DUPLICATE : goal ? FATE_GOAL : FATE_LIVE;
    if (id == NO_NODE) return true;
    live_push(&tree->queue, id, cost);
    run->findings->peak_nodes = tree->store.count;
    if (!goal) return true;
    if (!podium_admit(&run->podium, id, earlier)) return tree_end(tree, SEARCH_NO_MEMORY);
    run->bar = podium_bar(&run->podium);
    return true;
}

static bool judge_brood(Run *run, Rank parent) {
    if (!tree_reserve(&run->tree, run->tree.brood.count)) return false;
    tree_hash_brood(&run->tree);
    for (size_t i = 0; i < run->tree.brood.count; i++)
        if (!judge(run, parent, i)) return false;
    return true;
}

static bool show(Run *run, Rank rank) {
    Tree *tree = &run->tree;
    Branching branching = {.estimate = rank.cost - rank.depth,
                           .children = &tree->brood,
                           .live = live_count(&tree->queue, run->bar)};
    bool shown = trace(&tree->store, rank.node, &branching.path) &&
                 run->wanted.observe(tree->controls->context, &branching);
    path_free(&branching.path);
    return shown || tree_end(tree, SEARCH_NO_MEMORY);
}

static bool branch(Run *run, Rank rank) {
    run->tree.brood.count = 0;
    if (!tree_expand(&run->tree, rank.node)) return false;
    run->findings->nodes += run->tree.brood.count;
    return judge_brood(run, rank) && (!run->wanted.observe || show(run, rank));
}

/* Until a goal is reached by a cheapest path, some live node on that path costs no more than the
 * goal. So the cost of each node taken is a lower bound on all such goals. */
static Ending grow(Run *run) {
    Tree *tree = &run->tree;
    Findings *findings = run->findings;
    if (!tree_plant(tree, tree->problem->start, tree->problem->start_estimate) ||
        !judge_brood(run, (Rank){0, 0, NO_NODE}))
        return tree->ending;
    uint64_t steps = 0;
    for (Rank first; live_pop(&tree->queue, &first) && first.cost < run->bar;) {
        if (first.cost > findings->lower_bound) findings->lower_bound = first.cost;
        if (steps++ == run->wanted.most_steps) return SEARCH_CUT;
        if (!branch(run, first)) return tree->ending;
    }
    findings->lower_bound = run->bar;
    return run->bar == UNREACHABLE ? SEARCH_EXHAUSTED : SEARCH_FOUND;
}

static Ending trace_goals(Run *run, Ending ending) {
    const NodeStore *store = &run->tree.store;
    Podium *podium = &run->podium;
    Findings *findings = run->findings;
    podium_sort(podium);
    findings->paths = calloc(podium->taken, sizeof(Path));
    if (!findings->paths) return SEARCH_NO_MEMORY;
    size_t room = run->tree.controls->memory / (2 * store->state_size + REPORT_BYTES);
    for (size_t i = 0, states = 0; i < podium->taken; i++) {
        if (states > STATES_IN_A_MOMENT && !tree_proceed(&run->tree)) return SEARCH_STOPPED;
        states += path_count(store, podium->heap[i]);
        if (i && states > room) return SEARCH_FULL;
        if (!trace(store, podium->heap[i], &findings->paths[findings->path_count++]))
            return SEARCH_NO_MEMORY;
    }
    return ending;
}

Ending branch_and_bound(const Problem *problem, const Controls *controls, Wanted wanted,
                        Findings *findings) {
    *findings = (Findings){.lower_bound = problem->start_estimate};
    Run run = {.podium = {.store = &run.tree.store, .places = wanted.goals},
               .bar = UNREACHABLE,
               .wanted = wanted,
               .findings = findings};
    size_t bytes = controls->memory;
    bool ready = tree_init(&run.tree, problem, controls, bytes, bytes / BROOD_SHARE);
    Ending ending = ready ? grow(&run) : SEARCH_NO_MEMORY;
    if (ending != SEARCH_NO_MEMORY && run.podium.taken) ending = trace_goals(&run, ending);
    podium_release(&run.podium);
    tree_release(&run.tree);
    return ending;
}
