#include "search/graph/branch_and_bound.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "search/graph/live_queue.h"

enum {
    QUEUE_SHARE = 32, /* the queue gets one part of the memory in this many */
    BYTES_BETWEEN_CALLS = 1 << 16,
};

typedef struct {
    const Problem *problem;
    const Controls *controls;
    Findings *findings;
    Ending ending; /* once a function here has returned false */
    NodeStore store;
    LiveQueue queue;

    /* One of each for every child of the node in hand. */
    Successor *children;
    unsigned char *states;
    uint64_t *hashes;
    Fate *fates;
} Tree;

static bool end(Tree *tree, Ending ending) {
    tree->ending = ending;
    return false;
}

static bool proceed(Tree *tree) {
    const Controls *controls = tree->controls;
    return !controls->proceed || controls->proceed(controls->context) || end(tree, SEARCH_STOPPED);
}

static bool make_room(Tree *tree, int nodes) {
    Room room;
    while ((room = store_reserve(&tree->store, (uint32_t)nodes)) == ROOM_PENDING)
        if (!proceed(tree)) return false;
    if (room == ROOM_READY) room = live_reserve(&tree->queue, (uint32_t)nodes);
    return room == ROOM_READY || end(tree, room == ROOM_FULL ? SEARCH_FULL : SEARCH_NO_MEMORY);
}

/* Replaces `path` by the one through the node `parent` to `last`. */
static bool trace(Tree *tree, NodeId parent, const void *last, Path *path) {
    const NodeStore *store = &tree->store;
    size_t size = store->state_size;
    size_t count = 1;
    for (NodeId id = parent; id != NO_NODE; id = store_node(store, id)->parent) count++;
    unsigned char *states = malloc(count * size);
    if (!states) return end(tree, SEARCH_NO_MEMORY);
    free(path->states);
    *path = (Path){states, count};
    memcpy(states + --count * size, last, size);
    for (NodeId id = parent; id != NO_NODE; id = store_node(store, id)->parent)
        memcpy(states + --count * size, store_node(store, id)->state, size);
    return true;
}

/* Decides the fate of the child with that index. A goal is never stored: nothing lies beyond it
 * that could be cheaper. */
static bool judge(Tree *tree, Rank parent, int index) {
    const Problem *problem = tree->problem;
    const Successor *child = &tree->children[index];
    Findings *findings = tree->findings;
    tree->fates[index] = FATE_PRUNED;
    if ((int64_t)parent.depth + child->cost + child->estimate >= findings->best) return true;

    int depth = parent.depth + child->cost;
    if (child->estimate == 0 && problem->is_goal(problem->context, child->state)) {
        tree->fates[index] = FATE_GOAL;
        if (!trace(tree, parent.node, child->state, &findings->path)) return false;
        findings->best = depth;
        return true;
    }
    NodeId id = store_add(&tree->store, child->state, tree->hashes[index], parent.node, depth);
    tree->fates[index] = id == NO_NODE ? FATE_DUPLICATE : FATE_LIVE;
    if (id != NO_NODE) live_push(&tree->queue, id, depth + child->estimate);
    findings->peak_nodes = tree->store.count;
    return true;
}

static bool judge_all(Tree *tree, Rank parent, int count) {
    if (!make_room(tree, count)) return false;
    for (int i = 0; i < count; i++)
        tree->hashes[i] = store_hash(&tree->store, tree->children[i].state);
    for (int i = 0; i < count; i++)
        if (!judge(tree, parent, i)) return false;
    return true;
}

static bool show(Tree *tree, Rank rank, int count) {
    const Node *node = store_node(&tree->store, rank.node);
    Branching branching = {.estimate = rank.cost - rank.depth,
                           .child_count = count,
                           .children = tree->children,
                           .fates = tree->fates,
                           .live = live_count(&tree->queue, tree->findings->best)};
    bool shown = trace(tree, node->parent, node->state, &branching.path) &&
                 tree->controls->observe(tree->controls->context, &branching);
    free(branching.path.states);
    return shown || end(tree, SEARCH_NO_MEMORY);
}

static bool branch(Tree *tree, Rank rank) {
    const Problem *problem = tree->problem;
    for (int i = 0; i < problem->most_successors; i++)
        tree->children[i] = (Successor){tree->states + (size_t)i * problem->state_size, 0, 0};
    const Node *node = store_node(&tree->store, rank.node);
    const void *parent =
        node->parent == NO_NODE ? NULL : store_node(&tree->store, node->parent)->state;
    int count = problem->expand(problem->context, node->state, parent, tree->children);
    tree->findings->nodes += (uint64_t)count;
    return judge_all(tree, rank, count) && (!tree->controls->observe || show(tree, rank, count));
}

/* The start is judged as the only child of nothing. */
static bool plant(Tree *tree) {
    const Problem *problem = tree->problem;
    memcpy(tree->states, problem->start, problem->state_size);
    tree->children[0] = (Successor){tree->states, 0, problem->start_estimate};
    return judge_all(tree, (Rank){0, 0, NO_NODE}, 1);
}

static Ending grow(Tree *tree) {
    Findings *findings = tree->findings;
    if (!plant(tree)) return tree->ending;
    uint64_t steps = 0;
    size_t work = 0;
    for (Rank first; live_pop(&tree->queue, &first) && first.cost < findings->best;) {
        if (first.cost > findings->lower_bound) findings->lower_bound = first.cost;
        if (steps++ == tree->controls->most_steps) return SEARCH_CUT;
        if (!branch(tree, first)) return tree->ending;
        work += tree->store.node_size;
        if (work < BYTES_BETWEEN_CALLS) continue;
        work = 0;
        if (!proceed(tree)) return tree->ending;
    }
    if (!findings->path.count) return SEARCH_EXHAUSTED;
    findings->lower_bound = findings->best;
    return SEARCH_FOUND;
}

Ending branch_and_bound(const Problem *problem, const Controls *controls, Findings *findings) {
    *findings = (Findings){.lower_bound = problem->start_estimate, .best = INT_MAX};
    size_t most = problem->most_successors > 1 ? (size_t)problem->most_successors : 1;
    Tree tree = {.problem = problem,
                 .controls = controls,
                 .findings = findings,
                 .children = calloc(most, sizeof(Successor)),
                 .states = calloc(most, problem->state_size),
                 .hashes = calloc(most, sizeof(uint64_t)),
                 .fates = calloc(most, sizeof(Fate))};
    size_t queue_bytes = controls->memory / QUEUE_SHARE;
    live_init(&tree.queue, &tree.store, queue_bytes);
    bool ready = tree.children && tree.states && tree.hashes && tree.fates &&
                 store_init(&tree.store, problem->state_size, controls->memory - queue_bytes);
    Ending ending = ready ? grow(&tree) : SEARCH_NO_MEMORY;
    store_release(&tree.store);
    live_release(&tree.queue);
    free(tree.children);
    free(tree.states);
    free(tree.hashes);
    free(tree.fates);
    return ending;
}
