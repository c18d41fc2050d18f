#include "graph/open_list.h"

#include <stdlib.h>

void open_list_init(OpenList *open, const NodeTable *table, size_t bytes) {
    *open = (OpenList){.table = table, .bytes = bytes};
    for (int i = 0; i < OPEN_RUNS; i++) open->tails[i].node = NO_NODE;
}

void open_list_release(OpenList *open) {
    free(open->heap);
}

Reservation open_list_reserve(OpenList *open, uint32_t more) {
    size_t needed = open->count + more;
    if (needed <= open->capacity) return RESERVE_DONE;
    size_t most =
        open->bytes / 2 / sizeof(OpenEntry); /* a heap that grows is briefly there twice */
    if (needed > most) return RESERVE_FULL;
    size_t capacity = 2 * needed < most ? 2 * needed : most;
    OpenEntry *heap = realloc(open->heap, capacity * sizeof *heap);
    if (!heap) return RESERVE_NO_MEMORY;
    open->heap = heap;
    open->capacity = capacity;
    return RESERVE_DONE;
}

static bool precedes(OpenEntry a, OpenEntry b) {
    if (a.cost != b.cost) return a.cost < b.cost;
    return a.depth != b.depth ? a.depth > b.depth : a.node < b.node;
}

static OpenEntry *tail_for(OpenList *open, OpenEntry entry) {
    return &open->tails[((unsigned)entry.cost * 97 + (unsigned)entry.depth) % OPEN_RUNS];
}

static void heap_add(OpenList *open, OpenEntry entry) {
    size_t at = open->count++;
    for (; at && precedes(entry, open->heap[(at - 1) / 2]); at = (at - 1) / 2)
        open->heap[at] = open->heap[(at - 1) / 2];
    open->heap[at] = entry;
}

static void heap_remove_first(OpenList *open) {
    OpenEntry *heap = open->heap;
    OpenEntry last = heap[--open->count];
    size_t at = 0;
    for (size_t child = 1; child < open->count; at = child, child = 2 * at + 1) {
        if (child + 1 < open->count && precedes(heap[child + 1], heap[child])) child++;
        if (!precedes(heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
}

void open_list_push(OpenList *open, NodeId id, int cost) {
    OpenEntry entry = {cost, node_at(open->table, id)->depth, id};
    OpenEntry *tail = tail_for(open, entry);
    if (tail->node != NO_NODE && tail->cost == entry.cost && tail->depth == entry.depth)
        node_at(open->table, tail->node)->next = id;
    else
        heap_add(open, entry);
    *tail = entry;
}

/* A run is closed before another of its cost and depth is opened, so it stays first until empty. */
bool open_list_pop(OpenList *open, OpenEntry *first) {
    while (open->count) {
        *first = open->heap[0];
        const Node *node = node_at(open->table, first->node);
        if (node->next != NO_NODE) {
            open->heap[0].node = node->next;
            __builtin_prefetch(node_at(open->table, node->next));
        } else {
            OpenEntry *tail = tail_for(open, *first);
            if (tail->node == first->node) tail->node = NO_NODE;
            heap_remove_first(open);
        }
        if (!node->superseded) return true;
    }
    return false;
}

size_t open_list_count(const OpenList *open, int bound) {
    size_t count = 0;
    for (const OpenEntry *run = open->heap; run < open->heap + open->count; run++) {
        if (run->cost >= bound) continue;
        for (NodeId id = run->node; id != NO_NODE; id = node_at(open->table, id)->next)
            count += !node_at(open->table, id)->superseded;
    }
    return count;
}
