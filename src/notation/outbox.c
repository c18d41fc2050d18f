#include "notation/outbox.h"

#include <stdlib.h>
#include <string.h>

static Entry *entry_new(void) {
    Entry *entry = malloc(sizeof *entry);
    if (entry) *entry = (Entry){0};
    return entry;
}

Entry *entry_of_board(Shape shape, const Tile *tiles) {
    Entry *entry = entry_new();
    if (entry) entry->board = board_new(shape, tiles);
    if (entry && entry->board) return entry;
    entry_free(entry);
    return NULL;
}

bool entry_spoil(Entry *entry, const Error *error) {
    if (!entry->error) entry->error = malloc(sizeof *error);
    if (!entry->error) return false;
    *entry->error = *error;
    free(entry->board);
    entry->board = NULL;
    return true;
}

Entry *entry_of_error(const Error *error) {
    Entry *entry = entry_new();
    if (entry && entry_spoil(entry, error)) return entry;
    entry_free(entry);
    return NULL;
}

static bool set_source(Entry *entry, Text name, size_t line) {
    if (!name.start) return true;
    entry->source = malloc(name.size + MAX_DIGITS + sizeof ":");
    if (!entry->source) return false;
    memcpy(entry->source, name.start, name.size);
    entry->source[name.size] = ':';
    *put_number(entry->source + name.size + 1, line) = '\0';
    return true;
}

static bool make_room(Outbox *outbox) {
    if (outbox->count < outbox->room) return true;
    if (outbox->first > outbox->room / 2) {
        outbox->count -= outbox->first;
        memmove(outbox->queue, outbox->queue + outbox->first, outbox->count * sizeof(Entry *));
        outbox->first = 0;
        return true;
    }
    size_t room = outbox->room ? 2 * outbox->room : 16;
    Entry **queue = realloc(outbox->queue, room * sizeof(Entry *));
    if (!queue) return false;
    outbox->queue = queue;
    outbox->room = room;
    return true;
}

void outbox_release(Outbox *outbox, Entry *entry) {
    outbox->failed = outbox->failed || !make_room(outbox);
    if (outbox->failed)
        entry_free(entry);
    else
        outbox->queue[outbox->count++] = entry;
}

void outbox_add(Outbox *outbox, size_t line, Entry *entry) {
    if (!entry || !set_source(entry, outbox->name, line)) outbox->failed = true;
    if (!entry || outbox->failed || (outbox->muted && entry->error)) {
        entry_free(entry);
        return;
    }
    outbox->muted = false;
    outbox->made++;
    Entry *ready = entry;
    if (outbox->slot) {
        ready = *outbox->slot;
        *outbox->slot = entry;
    }
    if (ready) outbox_release(outbox, ready);
}

Entry *outbox_next(Outbox *outbox) {
    return outbox->first < outbox->count ? outbox->queue[outbox->first++] : NULL;
}

void outbox_free(Outbox *outbox) {
    while (outbox->first < outbox->count) entry_free(outbox->queue[outbox->first++]);
    free(outbox->queue);
}
