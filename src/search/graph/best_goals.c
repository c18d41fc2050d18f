#include "search/graph/best_goals.h"

#include <limits.h>
#include <stdlib.h>

void best_goals_release(BestGoals *best_goals) {
    free(best_goals->heap);
}

static int depth_of(const BestGoals *best_goals, NodeId id) {
    return store_node(best_goals->store, id)->depth;
}

int best_goals_bar(const BestGoals *best_goals) {
    return best_goals->taken == best_goals->places ? depth_of(best_goals, best_goals->heap[0])
                                                   : INT_MAX;
}

static bool is_worse(const BestGoals *best_goals, NodeId a, NodeId b) {
    int difference = depth_of(best_goals, a) - depth_of(best_goals, b);
    return difference ? difference > 0 : a > b;
}

static bool push(BestGoals *best_goals, NodeId id) {
    if (best_goals->count == best_goals->capacity) {
        NodeId *grown = realloc(best_goals->heap, (2 * best_goals->capacity + 4) * sizeof *grown);
        if (!grown) return false;
        best_goals->heap = grown;
        best_goals->capacity = 2 * best_goals->capacity + 4;
    }
    NodeId *heap = best_goals->heap;
    size_t at = best_goals->count++;
    for (; at && is_worse(best_goals, id, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = id;
    return true;
}

static void pop(BestGoals *best_goals) {
    NodeId *heap = best_goals->heap;
    NodeId last = heap[--best_goals->count];
    size_t at = 0;
    for (size_t child = 1; child < best_goals->count; at = child, child = 2 * at + 1) {
        if (child + 1 < best_goals->count && is_worse(best_goals, heap[child + 1], heap[child]))
            child++;
        if (!is_worse(best_goals, heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
}

static void pop_superseded(BestGoals *best_goals) {
    while (best_goals->count && store_node(best_goals->store, best_goals->heap[0])->superseded)
        pop(best_goals);
}

/* A goal that has lost its place is worse than all who have one. */
bool best_goals_admit(BestGoals *best_goals, NodeId id, NodeId earlier) {
    bool had_place = earlier != NO_NODE && !is_worse(best_goals, earlier, best_goals->heap[0]);
    if (!push(best_goals, id)) return false;
    if (!had_place && best_goals->taken == best_goals->places)
        pop(best_goals);
    else if (!had_place)
        best_goals->taken++;
    pop_superseded(best_goals);
    return true;
}

void best_goals_sort(BestGoals *best_goals) {
    size_t end = best_goals->count;
    for (size_t i = 0; i < best_goals->taken; i++) {
        NodeId worst = best_goals->heap[0];
        pop(best_goals);
        pop_superseded(best_goals);
        best_goals->heap[--end] = worst;
    }
    for (size_t i = 0; i < best_goals->taken; i++) best_goals->heap[i] = best_goals->heap[end + i];
}
