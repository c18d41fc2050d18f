#include "cube/notation/cube_entry.h"

#include <stdlib.h>

void cube_entry_free(CubeEntry *entry) {
    moves_free(&entry->scramble);
    free(entry->moves);
    entry->moves = NULL;
}

void only_cube_receive(void *context, size_t line, CubeEntry entry, const Error *error) {
    (void)line;
    OnlyCube *only = context;
    only->of_moves += error ? strcmp(error->code, "moves") == 0 : entry.scramble.count > 0;
    if (error && !only->errors++) only->error = *error;
    if (!error && !only->cubes++)
        only->first = entry;
    else
        cube_entry_free(&entry);
}

bool only_cube_take(OnlyCube *only, CubeEntry *entry, Error *error) {
    if (only->cubes == 1 && !only->errors) {
        *entry = only->first;
        return true;
    }
    cube_entry_free(&only->first);
    if (!only->errors)
        return fail_input(error, only->cubes ? "several" : "cube",
                          "found %zu cubes where one is wanted", only->cubes);
    *error = only->error;
    return false;
}
