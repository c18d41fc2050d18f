#include "graph/best_goals.h"

#include <stdlib.h>

void best_goals_release(BestGoals *goals) {
    free(goals->heap);
}

static Cost depth_of(const BestGoals *goals, NodeId id) {
    return node_depth(goals->table, node_at(goals->table, id));
}

Cost best_goals_bound(const BestGoals *goals) {
    return goals->kept == goals->wanted ? depth_of(goals, goals->heap[0]) : UNREACHABLE;
}

static bool is_worse(const BestGoals *goals, NodeId a, NodeId b) {
    Cost difference = depth_of(goals, a) - depth_of(goals, b);
    return difference != 0 ? difference > 0 : a > b;
}

static bool push(BestGoals *goals, NodeId id) {
    if (goals->count == goals->capacity) {
        NodeId *grown = realloc(goals->heap, (2 * goals->capacity + 4) * sizeof *grown);
        if (!grown) return false;
        goals->heap = grown;
        goals->capacity = 2 * goals->capacity + 4;
    }
    NodeId *heap = goals->heap;
    size_t at = goals->count++;
    for (; at && is_worse(goals, id, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = id;
    return true;
}

static void pop(BestGoals *goals) {
    NodeId *heap = goals->heap;
    NodeId last = heap[--goals->count];
    size_t at = 0;
    for (size_t child = 1; child < goals->count; at = child, child = 2 * at + 1) {
        if (child + 1 < goals->count && is_worse(goals, heap[child + 1], heap[child])) child++;
        if (!is_worse(goals, heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
}

static void pop_superseded(BestGoals *goals) {
    while (goals->count && node_at(goals->table, goals->heap[0])->superseded) pop(goals);
}

/* A goal that is no longer kept is worse than all that are. */
bool best_goals_add(BestGoals *goals, NodeId id, NodeId earlier) {
    bool was_kept = earlier != NO_NODE && !is_worse(goals, earlier, goals->heap[0]);
    if (!push(goals, id)) return false;
    if (!was_kept && goals->kept == goals->wanted)
        pop(goals);
    else if (!was_kept)
        goals->kept++;
    pop_superseded(goals);
    return true;
}

void best_goals_sort(BestGoals *goals) {
    size_t end = goals->count;
    for (size_t i = 0; i < goals->kept; i++) {
        NodeId worst = goals->heap[0];
        pop(goals);
        pop_superseded(goals);
        goals->heap[--end] = worst;
    }
    for (size_t i = 0; i < goals->kept; i++) goals->heap[i] = goals->heap[end + i];
}
