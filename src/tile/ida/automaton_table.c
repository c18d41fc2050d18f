#include "tile/ida/automaton_table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "table/little_endian.h"

void automaton_table_name(Shape shape, int depth, char *name, size_t size) {
    snprintf(name, size, "%dx%d-automaton-%d", shape.width, shape.height, depth);
}

AutomatonTable *automaton_table_new(Shape shape, int depth) {
    AutomatonTable *self = calloc(1, sizeof *self);
    if (!self) return NULL;
    self->shape = shape;
    self->depth = depth;
    automaton_table_name(shape, depth, self->table.name, sizeof self->table.name);
    return self;
}

void automaton_table_free(AutomatonTable *self) {
    if (self) pages_free(self->table.data, self->table.bytes);
    free(self);
}

/* Turns this machine's words into little-endian ones, or back. */
static void swap_words(const Table *table) {
    for (size_t at = 0; at < table->bytes; at += sizeof(FsmState)) {
        FsmState fsm = load_le32(table->data + at);
        memcpy(table->data + at, &fsm, sizeof fsm);
    }
}

bool automaton_table_build(const AutomatonTable *self, Table *table, Monitor *monitor,
                           Error *error) {
    size_t states = 0;
    Automaton *automaton = automaton_new(self->shape, self->depth, &states, monitor);
    if (!automaton) return monitor_stopped(monitor) ? fail_stopped(error) : fail_memory(error);
    size_t bytes = sizeof *automaton + states * sizeof *automaton->next;
    uint8_t *data = pages_alloc(bytes);
    if (data) memcpy(data, automaton, bytes);
    free(automaton);
    if (!data) return fail_memory(error);
    table->data = data;
    table->bytes = bytes;
    swap_words(table);
    table->levels = 1;
    table->histogram[0] = states;
    return true;
}

void automaton_table_link(AutomatonTable *self) {
    swap_words(&self->table);
    self->automaton = (const void *)self->table.data;
}
