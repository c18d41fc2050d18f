#include "search/ida/automaton_table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "store/little_endian.h"

void automaton_table_name(Shape shape, int depth, char *name, size_t size) {
    snprintf(name, size, "%dx%d-automaton-%d", shape.width, shape.height, depth);
}

AutomatonTable *automaton_table_new(Shape shape, int depth) {
    AutomatonTable *automaton_table = calloc(1, sizeof *automaton_table);
    if (!automaton_table) return NULL;
    automaton_table->shape = shape;
    automaton_table->depth = depth;
    automaton_table_name(shape, depth, automaton_table->table.name,
                         sizeof automaton_table->table.name);
    return automaton_table;
}

void automaton_table_free(AutomatonTable *automaton_table) {
    if (automaton_table) pages_free(automaton_table->table.data, automaton_table->table.bytes);
    free(automaton_table);
}

bool automaton_table_build(const AutomatonTable *automaton_table, Table *table, Watch *watch,
                           Error *error) {
    size_t states = 0;
    Automaton *automaton =
        automaton_new(automaton_table->shape, automaton_table->depth, &states, watch);
    if (!automaton) return watch_stopped(watch) ? fail_stopped(error) : fail_memory(error);
    size_t bytes = sizeof *automaton + states * sizeof *automaton->next;
    uint8_t *data = pages_alloc(bytes);
    for (size_t at = 0; data && at < bytes; at += sizeof(FsmState)) {
        FsmState turn = 0;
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

void automaton_table_link(AutomatonTable *automaton_table) {
    uint8_t *data = automaton_table->table.data;
    for (size_t at = 0; at < automaton_table->table.bytes; at += sizeof(FsmState)) {
        FsmState turn = load_le32(data + at);
        memcpy(data + at, &turn, sizeof turn);
    }
    automaton_table->automaton = (const void *)data;
}
