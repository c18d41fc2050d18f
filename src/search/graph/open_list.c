#include "search/graph/open_list.h"

#include <stdlib.h>

void open_list_init(OpenList *queue, const NodeTable *store, size_t bytes) {
    *queue = (OpenList){.store = store, .bytes = bytes};
    for (int i = 0; i < OPEN_RUNS; i++) queue->tails[i].node = NO_NODE;
}

void open_list_release(OpenList *queue) {
    free(queue->heap);
}

Room open_list_reserve(OpenList *queue, uint32_t more) {
    size_t needed = queue->count + more;
    if (needed <= queue->capacity) return ROOM_READY;
    size_t most = queue->bytes / 2 / sizeof(Rank); /* a heap that grows is briefly there twice */
    if (needed > most) return ROOM_FULL;
    size_t capacity = 2 * needed < most ? 2 * needed : most;
    Rank *heap = realloc(queue->heap, capacity * sizeof *heap);
    if (!heap) return ROOM_NO_MEMORY;
    queue->heap = heap;
    queue->capacity = capacity;
    return ROOM_READY;
}

static bool precedes(Rank a, Rank b) {
    if (a.cost != b.cost) return a.cost < b.cost;
    return a.depth != b.depth ? a.depth > b.depth : a.node < b.node;
}

static Rank *tail_for(OpenList *queue, Rank rank) {
    return &queue->tails[((unsigned)rank.cost * 97 + (unsigned)rank.depth) % OPEN_RUNS];
}

static void heap_add(OpenList *queue, Rank rank) {
    size_t at = queue->count++;
    for (; at && precedes(rank, queue->heap[(at - 1) / 2]); at = (at - 1) / 2)
        queue->heap[at] = queue->heap[(at - 1) / 2];
    queue->heap[at] = rank;
}

static void heap_remove_first(OpenList *queue) {
    Rank *heap = queue->heap;
    Rank last = heap[--queue->count];
    size_t at = 0;
    for (size_t child = 1; child < queue->count; at = child, child = 2 * at + 1) {
        if (child + 1 < queue->count && precedes(heap[child + 1], heap[child])) child++;
        if (!precedes(heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
}

void open_list_push(OpenList *queue, NodeId id, int cost) {
    Rank rank = {cost, store_node(queue->store, id)->depth, id};
    Rank *tail = tail_for(queue, rank);
    if (tail->node != NO_NODE && tail->cost == rank.cost && tail->depth == rank.depth)
        store_node(queue->store, tail->node)->next = id;
    else
        heap_add(queue, rank);
    *tail = rank;
}

/* A run is closed before another of its cost and depth is opened, so it stays first until empty. */
bool open_list_pop(OpenList *queue, Rank *first) {
    while (queue->count) {
        *first = queue->heap[0];
        const Node *node = store_node(queue->store, first->node);
        if (node->next != NO_NODE) {
            queue->heap[0].node = node->next;
            __builtin_prefetch(store_node(queue->store, node->next));
        } else {
            Rank *tail = tail_for(queue, *first);
            if (tail->node == first->node) tail->node = NO_NODE;
            heap_remove_first(queue);
        }
        if (!node->superseded) return true;
    }
    return false;
}

size_t live_count(const OpenList *queue, int bound) {
    size_t count = 0;
    for (const Rank *run = queue->heap; run < queue->heap + queue->count; run++) {
        if (run->cost >= bound) continue;
        for (NodeId id = run->node; id != NO_NODE; id = store_node(queue->store, id)->next)
            count += !store_node(queue->store, id)->superseded;
    }
    return count;
}
