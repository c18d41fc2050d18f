#include "graph/open_list.h"

#include <stdlib.h>
#include <string.h>

#include "graph/state_hash.h"

void open_list_init(OpenList *open, NodeTable *table, Ties ties, size_t bytes) {
    *open = (OpenList){.table = table, .ties = ties, .bytes = bytes};
    for (int i = 0; i < OPEN_RUNS; i++) open->joins[i].node = NO_NODE;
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

static bool precedes(const OpenList *open, const OpenEntry *a, const OpenEntry *b) {
    if (a->priority != b->priority) return a->priority < b->priority;
    if (a->depth != b->depth) return a->depth > b->depth;
    return open->ties == TIES_LAST ? a->node > b->node : a->node < b->node;
}

static OpenEntry *join_for(OpenList *open, const OpenEntry *entry) {
    Cost key = entry->priority * 97 + entry->depth;
    uint64_t bits = 0;
    memcpy(&bits, &key, sizeof bits);
    return &open->joins[hash_place((bits ^ bits >> 32) * 0x9e3779b97f4a7c15, OPEN_RUNS)];
}

static void heap_add(OpenList *open, const OpenEntry *entry) {
    size_t at = open->count++;
    for (; at && precedes(open, entry, &open->heap[(at - 1) / 2]); at = (at - 1) / 2)
        open->heap[at] = open->heap[(at - 1) / 2];
    open->heap[at] = *entry;
}

static void heap_remove_first(OpenList *open) {
    OpenEntry *heap = open->heap;
    const OpenEntry *last = &heap[--open->count];
    size_t at = 0;
    for (size_t child = 1; child < open->count; at = child, child = 2 * at + 1) {
        if (child + 1 < open->count && precedes(open, &heap[child + 1], &heap[child])) child++;
        if (!precedes(open, &heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = *last;
}

static void add_run(OpenList *open, const OpenEntry *entry) {
    const OpenEntry *rival = open->stacked ? &open->stack[open->stacked - 1]
                             : open->count ? open->heap
                                           : NULL;
    if (open->stacked < STACKED_RUNS && (!rival || precedes(open, entry, rival)))
        open->stack[open->stacked++] = *entry;
    else
        heap_add(open, entry);
}

/* NULL if there is none. */
static OpenEntry *first_run(OpenList *open) {
    OpenEntry *stacked = open->stacked ? &open->stack[open->stacked - 1] : NULL;
    return open->count && (!stacked || precedes(open, open->heap, stacked)) ? open->heap : stacked;
}

/* The bits of numbers that are not negative are in the numbers' order. */
static uint32_t depth_key(const NodeTable *table, const Node *node) {
    uint32_t key = node->depth;
    if (table->real_depths) memcpy(&key, &(float){(float)node_depth(table, node)}, sizeof key);
    return key;
}

void open_list_push(OpenList *open, NodeId id, Cost priority) {
    Node *node = node_at(open->table, id);
    OpenEntry entry = {priority, open->ties == TIES_DEEP ? depth_key(open->table, node) : 0, id};
    OpenEntry *join = join_for(open, &entry);
    if (join->node == NO_NODE || join->priority != priority || join->depth != entry.depth) {
        add_run(open, &entry);
        *join = entry;
        return;
    }
    Node *before = node_at(open->table, join->node);
    node->next = before->next;
    before->next = id;
    if (open->ties != TIES_LAST) join->node = id;
}

static NodeId first_node(const OpenList *open) {
    NodeId oldest = open->first->node;
    if (open->ties != TIES_LAST) return oldest;
    NodeId newest = node_at(open->table, oldest)->next;
    return newest == NO_NODE ? oldest : newest;
}

/* A run stops growing before another of its kind begins, so the two never interleave. */
static NodeId remove_first(OpenList *open) {
    OpenEntry *run = open->first;
    NodeId id = first_node(open);
    Node *node = node_at(open->table, id);
    if (node->next != NO_NODE) __builtin_prefetch(node_at(open->table, node->next));
    if (id != run->node) {
        node_at(open->table, run->node)->next = node->next;
    } else if (node->next != NO_NODE) {
        run->node = node->next;
    } else {
        OpenEntry *join = join_for(open, run);
        if (join->node == id) join->node = NO_NODE;
        if (run == open->heap)
            heap_remove_first(open);
        else
            open->stacked--;
    }
    node->next = CLOSED;
    return id;
}

bool open_list_peek(OpenList *open, Cost *priority) {
    while ((open->first = first_run(open)) && node_at(open->table, first_node(open))->superseded)
        remove_first(open);
    if (open->first) *priority = open->first->priority;
    return open->first != NULL;
}

NodeId open_list_pop(OpenList *open) {
    open->table->open--;
    return remove_first(open);
}

static const OpenEntry *run_at(const OpenList *open, size_t index) {
    return index < open->count ? &open->heap[index] : &open->stack[index - open->count];
}

size_t open_list_count(const OpenList *open, Cost bound) {
    size_t count = 0;
    for (size_t i = 0; i < open->count + open->stacked; i++) {
        const OpenEntry *run = run_at(open, i);
        if (run->priority >= bound) continue;
        for (NodeId id = run->node; id != NO_NODE; id = node_at(open->table, id)->next)
            count += !node_at(open->table, id)->superseded;
    }
    return count;
}

void open_list_head(const OpenList *open, Cost bound, OpenHead *head) {
    OpenEntry first[OPEN_HEAD + 1]; /* in order; one that is pushed into the last place is lost */
    int count = 0;
    for (size_t i = 0; i < open->count + open->stacked; i++) {
        OpenEntry entry = *run_at(open, i);
        if (entry.priority >= bound) continue;
        for (; entry.node != NO_NODE; entry.node = node_at(open->table, entry.node)->next) {
            if (node_at(open->table, entry.node)->superseded) continue;
            int at = count;
            for (; at && precedes(open, &entry, &first[at - 1]); at--) first[at] = first[at - 1];
            first[at] = entry;
            count += count < OPEN_HEAD;
        }
    }
    for (int i = 0; i < count && head->count < OPEN_HEAD; i++)
        head->nodes[head->count++] = first[i].node;
}
