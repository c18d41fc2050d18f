#include "pdb/walking_table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"

enum { MOST_LINKED = 1 << 17, UNREACHED = 0xff, CENSUSES_BETWEEN_POLLS = 1 << 16 };

typedef struct {
    int home, from, to;
    uint64_t rank; /* of the census that it leads to */
} Exchange;

bool axis_equal(Axis a, Axis b) {
    return a.lines == b.lines && a.length == b.length && a.home == b.home;
}

void walking_name(Axis axis, char *name, size_t size) {
    snprintf(name, size, "%dx%d-walking-%d", axis.length, axis.lines, axis.home);
}

static size_t link_count(Axis axis, uint64_t censuses) {
    return censuses <= MOST_LINKED ? (size_t)censuses * 2 * (size_t)axis.lines : 0;
}

double walking_bytes(Axis axis, CensusSize size) {
    return (double)(size.count + size.index_bytes + link_count(axis, size.count) * sizeof(Footing));
}

static bool prepare(Walking *walking, Axis axis) {
    if (!census_index_init(&walking->index, axis)) return false;
    walking_name(axis, walking->table.name, sizeof walking->table.name);
    walking->table.bytes = (size_t)walking->index.count;
    if (walking->table.bytes != walking->index.count) return false;
    size_t links = link_count(axis, walking->index.count);
    if (links) walking->links = calloc(links, sizeof(Footing));
    return !links || walking->links;
}

Walking *walking_new(Axis axis) {
    Walking *walking = calloc(1, sizeof *walking);
    if (walking && prepare(walking, axis)) return walking;
    walking_free(walking);
    return NULL;
}

void walking_free(Walking *walking) {
    if (!walking) return;
    pages_free(walking->table.data, walking->table.bytes);
    census_index_release(&walking->index);
    free(walking->links);
    free(walking);
}

static int list_exchanges(const CensusIndex *index, uint64_t rank,
                          Exchange exchanges[2 * MAX_LINES]) {
    int lines = index->axis.lines;
    Census census = census_of_rank(index, rank);
    int to = 0;
    while (to < lines - 1 && census.lines[to] < index->units[lines]) to++;
    int count = 0;
    for (int from = to ? to - 1 : 1; from <= to + 1 && from < lines; from += 2) {
        const Hand *hand = &index->hands[index->hand_numbers[census.lines[from]]];
        for (int home = 0; home < lines; home++) {
            if (!hand->counts[home]) continue;
            Census next = census;
            census_slide(index, &next, home, from, to);
            exchanges[count++] = (Exchange){home, from, to, census_rank(index, &next)};
        }
    }
    return count;
}

/* Expands the censuses at `distance` from `first` up to `end`; returns how many new ones it met. */
static uint64_t expand(const CensusIndex *index, uint8_t *data, size_t first, size_t end,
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
static bool explore(const CensusIndex *index, Table *table, Watch *watch) {
    memset(table->data, UNREACHED, table->bytes);
    Census goal = census_of_goal(index);
    table->data[census_rank(index, &goal)] = 0;
    table->levels = 0;
    watch->fraction = 0;
    for (uint64_t found = 1; found; table->levels++) {
        table->histogram[table->levels] = found;
        watch->fraction += (double)found / (double)table->bytes;
        found = 0;
        for (size_t first = 0; first < table->bytes; first += CENSUSES_BETWEEN_POLLS) {
            if (watch_poll(watch)) return false;
            size_t end = first + CENSUSES_BETWEEN_POLLS;
            found += expand(index, table->data, first, end < table->bytes ? end : table->bytes,
                            table->levels);
        }
    }
    return true;
}

bool walking_build(void *context, Table *table, Watch *watch, Error *error) {
    table->data = pages_alloc(table->bytes);
    if (!table->data) return fail_memory(error);
    if (explore(context, table, watch)) return true;
    pages_free(table->data, table->bytes);
    table->data = NULL;
    return fail_stopped(error);
}

static Footing footing_at(const Walking *walking, uint64_t rank) {
    return (walking->links ? (Footing)rank << FOOTING_BITS : 0) | walking->table.data[rank];
}

void walking_link(Walking *walking) {
    for (size_t rank = 0; walking->links && rank < walking->table.bytes; rank++) {
        Exchange exchanges[2 * MAX_LINES];
        int count = list_exchanges(&walking->index, rank, exchanges);
        for (const Exchange *move = exchanges; move < exchanges + count; move++)
            walking->links[walking_move(walking, rank, move->home, move->from, move->to)] =
                footing_at(walking, move->rank);
    }
}

Footing walking_footing(const Walking *walking, const Census *census) {
    return footing_at(walking, census_rank(&walking->index, census));
}
