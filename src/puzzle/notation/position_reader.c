#include "puzzle/notation/position_reader.h"

#include <stdlib.h>

#include "puzzle/notation/written_position.h"

static char *take_bytes(Buffer *buffer) {
    char *bytes = buffer->bytes;
    *buffer = (Buffer){0};
    return bytes;
}

bool position_read(const Definition *definition, Text bytes, PuzzleEntry *entry, Error *error) {
    *entry = (PuzzleEntry){.position = malloc((size_t)definition->stickers * sizeof(Colour))};
    if (!entry->position) return fail_memory(error);
    WrittenPosition written = {.definition = definition};
    Buffer text = {0};
    Source source;
    bool read = source_open(&source, bytes, &text, error) &&
                written_position_read(&written, &source) &&
                written_position_colour(&written, entry->position, &source);
    entry->scramble = take_bytes(&written.scramble);
    entry->moves = take_bytes(&written.moves);
    if (!read) puzzle_entry_free(entry);
    written_position_free(&written);
    buffer_free(&text);
    return read;
}

void puzzle_entry_free(PuzzleEntry *entry) {
    free(entry->position);
    free(entry->scramble);
    free(entry->moves);
    *entry = (PuzzleEntry){0};
}
