#include "search/ida/automaton_table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "store/little_endian.h"

void pruner_name(Shape shape, int depth, char *name, size_t size) {
    snprintf(name, size, "%dx%d-automaton-%d", shape.width, shape.height, depth);
}

Pruner *pruner_new(Shape shape, int depth) {
    Pruner *pruner = calloc(1, sizeof *pruner);
    if (!pruner) return NULL;
    pruner->shape = shape;
    pruner->depth = depth;
    pruner_name(shape, depth, pruner->table.name, sizeof pruner->table.name);
    return pruner;
}

void pruner_free(Pruner *pruner) {
    if (pruner) pages_free(pruner->table.data, pruner->table.bytes);
    free(pruner);
}

bool pruner_build(const Pruner *pruner, Table *table, Watch *watch, Error *error) {
    size_t states = 0;
    Automaton *automaton = automaton_new(pruner->shape, pruner->depth, &states, watch);
    if (!automaton) return watch_stopped(watch) ? fail_stopped(error) : fail_memory(error);
    size_t bytes = sizeof *automaton + states * sizeof *automaton->next;
    uint8_t *data = pages_alloc(bytes);
    for (size_t at = 0; data && at < bytes; at += sizeof(Turn)) {
        Turn turn = 0;
        memcpy(&turn, (const uint8_t *)automaton + at, sizeof turn);
        store_le32(data + at, turn);
    }
    free(automaton);
    if (!data) return fail_memory(error);
    table->data = data;
    table->bytes = bytes;
    table->levels = 1;
    table->histogram[0] = states;
    return true;
}

void pruner_link(Pruner *pruner) {
    uint8_t *data = pruner->table.data;
    for (size_t at = 0; at < pruner->table.bytes; at += sizeof(Turn)) {
        Turn turn = load_le32(data + at);
        memcpy(data + at, &turn, sizeof turn);
    }
    pruner->automaton = (const void *)data;
}
