#include "api/board_array.h"

#include <stdio.h>
#include <stdlib.h>

#include "tile/board/parity.h"
#include "tile/board/reachable.h"
#include "tile/notation/permutation.h"

Entry *board_array_entry(const BoardArray *array, size_t index) {
    size_t cells = index ? (size_t)shape_cells(array->shape) : 0; /* the first vets the shape */
    Entry *entry = entry_of_values(array->shape, array->tiles + index * cells);
    char source[32];
    snprintf(source, sizeof source, "boards[%zu]", index);
    if (entry && (entry->source = strdup(source))) return entry;
    entry_free(entry);
    return NULL;
}

Result *board_array_open(BoardArray *array, const TileOptions *options) {
    array->first = board_array_entry(array, 0);
    Result *error = instance_open(&array->instance, options, array->first);
    if (error) {
        entry_free(array->first);
        return error;
    }
    const Rules *rules = array->instance.rules;
    array->all_solvable =
        rules && swap_changes_parity(rules_find_swap(rules, array->instance.goal));
    return NULL;
}

void board_array_close(BoardArray *array) {
    instance_close(&array->instance);
    entry_free(array->first);
}

bool board_array_read(const BoardArray *array, size_t index, Board *board) {
    int cells = shape_cells(array->shape);
    const int *values = array->tiles + index * (size_t)cells;
    Error error;
    if (!check_values(values, cells, &error)) return false;
    int blank = 0;
    for (int cell = 0; cell < cells; cell++) {
        board->tiles[cell] = (Tile)(values[cell] == cells ? 0 : values[cell]);
        blank += board->tiles[cell] ? 0 : cell;
    }
    board->blank = blank;
    return true;
}

bool board_array_solvable(const BoardArray *array, const Board *board) {
    return array->all_solvable || parity_solvable(board, array->instance.goal);
}

Result *board_array_refusal(const BoardArray *array, const TileOptions *options, size_t index) {
    Entry *entry = board_array_entry(array, index);
    Instance instance;
    Result *refusal = instance_open(&instance, options, entry);
    if (!refusal) {
        refusal = instance_refusal(&instance);
        instance_close(&instance);
    }
    entry_free(entry);
    return refusal;
}
