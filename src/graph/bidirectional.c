#include "graph/bidirectional.h"

#include <string.h>

#include "graph/graph_search.h"

enum { FORWARD, BACKWARD, SIDES };

typedef struct {
    Problem problems[SIDES];
    GraphSearch sides[SIDES];
    NodeId meeting[SIDES]; /* of the best path, in each side's table */
    Cost best;
    SearchResult *result;
} Run;

/* A side's goals are what the other has reached. */
static bool never(void *context, const void *state) {
    (void)context, (void)state;
    return false;
}

static Cost depth_of(const NodeTable *table, NodeId id) {
    return node_depth(table, node_at(table, id));
}

/* Looks for the new children of one side on the other. */
static void meet(Run *run, int side) {
    Tree *tree = &run->sides[side].tree;
    const NodeTable *other = &run->sides[!side].tree.table;
    for (size_t i = 0; i < tree->children.count; i++) {
        Successor *child = &tree->children.successors[i];
        const unsigned char *state = successor_list_state(&tree->children, i);
        NodeId there =
            child->status == NODE_LIVE ? node_table_find(other, state, child->hash) : NO_NODE;
        if (there == NO_NODE) continue;
        NodeId here = node_table_find(&tree->table, state, child->hash);
        Cost cost = depth_of(&tree->table, here) + depth_of(other, there);
        if (cost >= run->best) continue;
        child->status = NODE_MEETS;
        run->best = cost;
        run->meeting[side] = here;
        run->meeting[!side] = there;
    }
}

/* Returns how many nodes are open. */
static size_t count_held(const Run *run) {
    const NodeTable *a = &run->sides[FORWARD].tree.table, *b = &run->sides[BACKWARD].tree.table;
    uint32_t open = a->open + b->open;
    counts_hold(&run->result->counts, open, a->states + b->states - open, a->count + b->count);
    return open;
}

static bool step(Run *run, int side) {
    GraphSearch *search = &run->sides[side];
    NodeId id = open_list_pop(&search->tree.open);
    if (!graph_search_expand(search, id)) return false;
    meet(run, side);
    size_t live = count_held(run);
    if (!search->tree.controls->observe) return true;
    Branching branching = {.backward = side == BACKWARD, .live = live, .bound = run->best};
    for (int each = 0; each < SIDES; each++)
        open_list_head(&run->sides[each].tree.open, UNREACHABLE, &branching.open[each]);
    return graph_search_show(search, id, branching);
}

static SearchStatus search_both(Run *run, size_t bytes) {
    const Problem *problem = run->problems;
    GraphSearch *forward = &run->sides[FORWARD], *backward = &run->sides[BACKWARD];
    if (!graph_search_open(forward, bytes, problem->start, 1, 0)) return forward->tree.status;
    if (!graph_search_open(backward, bytes, problem->goals, problem->goal_count, 0))
        return backward->tree.status;
    meet(run, FORWARD);
    count_held(run);
    for (;;) {
        Cost least[SIDES] = {UNREACHABLE, UNREACHABLE};
        for (int side = 0; side < SIDES; side++)
            open_list_peek(&run->sides[side].tree.open, &least[side]);
        Cost bound = least[FORWARD] + problem->least_cost + least[BACKWARD];
        search_result_prove(run->result, cost_min(bound, run->best));
        if (bound >= run->best) return run->best < UNREACHABLE ? SEARCH_FOUND : SEARCH_EXHAUSTED;
        int side = least[BACKWARD] < least[FORWARD] ? BACKWARD : FORWARD;
        if (!step(run, side)) return run->sides[side].tree.status;
    }
}

static bool join_paths(const Run *run) {
    size_t size = run->problems->state_size;
    Path there = {0}, back = {0};
    Path *path = search_result_only_path(run->result);
    bool joined = path && tree_trace(&run->sides[FORWARD].tree, run->meeting[FORWARD], &there) &&
                  tree_trace(&run->sides[BACKWARD].tree, run->meeting[BACKWARD], &back) &&
                  path_init(path, size, there.count + back.count - 1);
    for (size_t i = 0; joined && i < path->count; i++) {
        size_t left = path->count - 1 - i;
        bool first_half = i < there.count;
        memcpy(path->states + i * size,
               first_half ? there.states + i * size : back.states + left * size, size);
        path->depths[i] = first_half ? there.depths[i] : run->best - back.depths[left];
    }
    path_free(&there);
    path_free(&back);
    return joined;
}

SearchStatus bidirectional_search(const Problem *problem, const Strategy *strategy,
                                  const Controls *controls, SearchResult *result) {
    *result = (SearchResult){.lower_bound = problem->start_estimate};
    Run run = {{*problem, *problem}, .best = UNREACHABLE, .result = result};
    run.problems[BACKWARD].expand = problem->expand_backward;
    for (int side = 0; side < SIDES; side++) {
        run.problems[side].is_goal = never;
        run.sides[side] = (GraphSearch){{&run.problems[side], controls, .result = result},
                                        strategy,
                                        {0, 1, 0},
                                        .reopens = true};
    }
    SearchStatus status = search_both(&run, controls->memory / SIDES);
    if (run.best < UNREACHABLE && !join_paths(&run)) status = SEARCH_NO_MEMORY;
    for (int side = 0; side < SIDES; side++) graph_search_close(&run.sides[side], status);
    return status;
}
