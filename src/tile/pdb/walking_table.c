#include "tile/pdb/walking_table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"

enum { MOST_LINKED = 1 << 17, UNREACHED = 0xff, STATES_BETWEEN_POLLS = 1 << 16 };

typedef struct {
    int home, from, to;
    uint64_t rank; /* of the state that it leads to */
} Exchange;

bool walking_axis_equal(WalkingAxis a, WalkingAxis b) {
    return a.lines == b.lines && a.length == b.length && a.home == b.home;
}

void walking_name(WalkingAxis axis, char *name, size_t size) {
    snprintf(name, size, "%dx%d-walking-%d", axis.length, axis.lines, axis.home);
}

static size_t link_count(WalkingAxis axis, uint64_t states) {
    return states <= MOST_LINKED ? (size_t)states * 2 * (size_t)axis.lines : 0;
}

double walking_bytes(WalkingAxis axis, WalkingStateSize size) {
    return (double)(size.count + size.index_bytes +
                    link_count(axis, size.count) * sizeof(WalkingNode));
}

static bool prepare(Walking *walking, WalkingAxis axis) {
    if (!walking_index_init(&walking->index, axis)) return false;
    walking_name(axis, walking->table.name, sizeof walking->table.name);
    walking->table.bytes = (size_t)walking->index.count;
    if (walking->table.bytes != walking->index.count) return false;
    size_t links = link_count(axis, walking->index.count);
    if (links) walking->links = calloc(links, sizeof(WalkingNode));
    return !links || walking->links;
}

Walking *walking_new(WalkingAxis axis) {
    Walking *walking = calloc(1, sizeof *walking);
    if (walking && prepare(walking, axis)) return walking;
    walking_free(walking);
    return NULL;
}

void walking_free(Walking *walking) {
    if (!walking) return;
    pages_free(walking->table.data, walking->table.bytes);
    walking_index_release(&walking->index);
    free(walking->links);
    free(walking);
}

static int list_exchanges(const WalkingIndex *index, uint64_t rank,
                          Exchange exchanges[2 * MAX_LINES]) {
    int lines = index->axis.lines;
    WalkingState state = walking_state_of_rank(index, rank);
    int to = 0;
    while (to < lines - 1 && state.lines[to] < index->units[lines]) to++;
    int count = 0;
    for (int from = to ? to - 1 : 1; from <= to + 1 && from < lines; from += 2) {
        const LineContent *content = &index->contents[index->content_numbers[state.lines[from]]];
        for (int home = 0; home < lines; home++) {
            if (!content->counts[home]) continue;
            WalkingState next = state;
            walking_state_slide(index, &next, home, from, to);
            exchanges[count++] = (Exchange){home, from, to, walking_state_rank(index, &next)};
        }
    }
    return count;
}

/* Expands the states at `distance` from `first` up to `end`; returns how many new ones it met. */
static uint64_t expand(const WalkingIndex *index, uint8_t *data, size_t first, size_t end,
                       int distance) {
    uint64_t found = 0;
    for (uint8_t *at = data + first; (at = memchr(at, distance, end - (size_t)(at - data))); at++) {
        Exchange exchanges[2 * MAX_LINES];
        int count = list_exchanges(index, (uint64_t)(at - data), exchanges);
        for (int i = 0; i < count; i++) {
            uint8_t *next = data + exchanges[i].rank;
            bool fresh = *next == UNREACHED;
            *next = fresh ? (uint8_t)(distance + 1) : *next;
            found += fresh;
        }
    }
    return found;
}

/* No board within the limits is 255 moves from its goal, so every distance fits in a byte. */
static bool explore(const WalkingIndex *index, Table *table, Monitor *monitor) {
    memset(table->data, UNREACHED, table->bytes);
    WalkingState goal = walking_state_of_goal(index);
    table->data[walking_state_rank(index, &goal)] = 0;
    table->levels = 0;
    monitor->fraction = 0;
    for (uint64_t found = 1; found; table->levels++) {
        table->histogram[table->levels] = found;
        monitor->fraction += (double)found / (double)table->bytes;
        found = 0;
        for (size_t first = 0; first < table->bytes; first += STATES_BETWEEN_POLLS) {
            if (monitor_poll(monitor)) return false;
            size_t end = first + STATES_BETWEEN_POLLS;
            found += expand(index, table->data, first, end < table->bytes ? end : table->bytes,
                            table->levels);
        }
    }
    return true;
}

bool walking_build(void *context, Table *table, Monitor *monitor, Error *error) {
    table->data = pages_alloc(table->bytes);
    if (!table->data) return fail_memory(error);
    if (explore(context, table, monitor)) return true;
    pages_free(table->data, table->bytes);
    table->data = NULL;
    return fail_stopped(error);
}

static WalkingNode walking_node_at(const Walking *walking, uint64_t rank) {
    return (walking->links ? (WalkingNode)rank << WALKING_NODE_BITS : 0) |
           walking->table.data[rank];
}

void walking_link(Walking *walking) {
    for (size_t rank = 0; walking->links && rank < walking->table.bytes; rank++) {
        Exchange exchanges[2 * MAX_LINES];
        int count = list_exchanges(&walking->index, rank, exchanges);
        for (const Exchange *move = exchanges; move < exchanges + count; move++)
            walking->links[walking_move(walking, rank, move->home, move->from, move->to)] =
                walking_node_at(walking, move->rank);
    }
}

WalkingNode walking_node_of(const Walking *walking, const WalkingState *state) {
    return walking_node_at(walking, walking_state_rank(&walking->index, state));
}
