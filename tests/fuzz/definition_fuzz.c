/* Whatever the text, in either format, its moves are permutations whose names read back, and so
 * does its goal. */
#include "fuzz/puzzle_checks.h"
#include "puzzle/model/move_set.h"

enum { WORTH_PLAYING = 500 };

static void check_permutation(const Sticker *from, int stickers) {
    bool seen[WORTH_PLAYING] = {false};
    for (int i = 0; i < stickers; i++) {
        require(from[i] < stickers && !seen[from[i]]);
        seen[from[i]] = true;
    }
}

static void check_moves(const Definition *definition, bool quarter_turns) {
    Error error;
    MoveSet *move_set = move_set_new(definition, NULL, quarter_turns, &error);
    if (!move_set) check_error(&error);
    for (int move = 0; move_set && move < move_set->count; move++) {
        const Sticker *from = move_set->from + move * definition->stickers;
        Colour position[WORTH_PLAYING];
        check_permutation(from, definition->stickers);
        permute(position, definition->solved, from, definition->stickers);
        if (!definition_broken_rule(definition, position))
            check_reads_as(definition, move_set->names[move], position);
    }
    move_set_free(move_set);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    size_t line;
    Error error;
    Definition *definition = definition_read((Text){(const char *)bytes, size}, &line, &error);
    if (!definition) {
        check_error(&error);
        require(line > 0);
    } else if (definition->stickers <= WORTH_PLAYING) {
        check_position(definition, definition->solved);
        check_moves(definition, size % 2);
    }
    definition_free(definition);
    return 0;
}
