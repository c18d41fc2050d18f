#include "search/graph/best_goals.h"

#include <limits.h>
#include <stdlib.h>

void podium_release(Podium *podium) {
    free(podium->heap);
}

static int depth_of(const Podium *podium, NodeId id) {
    return store_node(podium->store, id)->depth;
}

int podium_bar(const Podium *podium) {
    return podium->taken == podium->places ? depth_of(podium, podium->heap[0]) : INT_MAX;
}

static bool is_worse(const Podium *podium, NodeId a, NodeId b) {
    int difference = depth_of(podium, a) - depth_of(podium, b);
    return difference ? difference > 0 : a > b;
}

static bool push(Podium *podium, NodeId id) {
    if (podium->count == podium->room) {
        NodeId *grown = realloc(podium->heap, (2 * podium->room + 4) * sizeof *grown);
        if (!grown) return false;
        podium->heap = grown;
        podium->room = 2 * podium->room + 4;
    }
    NodeId *heap = podium->heap;
    size_t at = podium->count++;
    for (; at && is_worse(podium, id, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = id;
    return true;
}

static void pop(Podium *podium) {
    NodeId *heap = podium->heap;
    NodeId last = heap[--podium->count];
    size_t at = 0;
    for (size_t child = 1; child < podium->count; at = child, child = 2 * at + 1) {
        if (child + 1 < podium->count && is_worse(podium, heap[child + 1], heap[child])) child++;
        if (!is_worse(podium, heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
}

static void pop_superseded(Podium *podium) {
    while (podium->count && store_node(podium->store, podium->heap[0])->superseded) pop(podium);
}

/* A goal that has lost its place is worse than all who have one. */
bool podium_admit(Podium *podium, NodeId id, NodeId earlier) {
    bool had_place = earlier != NO_NODE && !is_worse(podium, earlier, podium->heap[0]);
    if (!push(podium, id)) return false;
    if (!had_place && podium->taken == podium->places)
        pop(podium);
    else if (!had_place)
        podium->taken++;
    pop_superseded(podium);
    return true;
}

void podium_sort(Podium *podium) {
    size_t end = podium->count;
    for (size_t i = 0; i < podium->taken; i++) {
        NodeId worst = podium->heap[0];
        pop(podium);
        pop_superseded(podium);
        podium->heap[--end] = worst;
    }
    for (size_t i = 0; i < podium->taken; i++) podium->heap[i] = podium->heap[end + i];
}
