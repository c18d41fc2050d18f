#include "tile/notation/entry.h"

#include <stdlib.h>

#include "tile/notation/permutation.h"

Entry *entry_of_error(const Error *error) {
    Entry *entry = calloc(1, sizeof *entry);
    if (entry && entry_set_error(entry, error)) return entry;
    entry_free(entry);
    return NULL;
}

Entry *entry_of_values(Shape shape, const int *values) {
    Error error;
    if (!check_shape(shape, &error) || !check_values(values, shape_cells(shape), &error))
        return entry_of_error(&error);
    Tile tiles[MAX_CELLS];
    for (int i = 0, cells = shape_cells(shape); i < cells; i++)
        tiles[i] = (Tile)(values[i] % cells);
    Entry *entry = calloc(1, sizeof *entry);
    if (entry && (entry->board = board_new(shape, tiles))) return entry;
    entry_free(entry);
    return NULL;
}

Entry *entry_of_labels(const Labels *cells) {
    Entry *entry = calloc(1, sizeof *entry);
    if (entry && (entry->board = labels_to_board(cells, &entry->names))) return entry;
    entry_free(entry);
    return NULL;
}

bool entry_set_error(Entry *entry, const Error *error) {
    if (!entry->error) entry->error = malloc(sizeof *error);
    if (entry->error) *entry->error = *error;
    free(entry->board);
    entry->board = NULL;
    return entry->error && error->fault == FAULT_INPUT;
}

void entry_free(Entry *entry) {
    for (Entry *next = NULL; entry; entry = next) {
        next = entry->next;
        void *parts[] = {entry->source, entry->board,     entry->error, entry->names,
                         entry->goal,   entry->goal_text, entry->moves, entry->notation,
                         entry->metric, entry->costs,     entry->text,  entry};
        for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) free(parts[i]);
    }
}
