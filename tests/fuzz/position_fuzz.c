/* Whatever the text, a position read from it reads the same once printed, its moves do the same
 * once merged, and a goal has the colours that a position gets. */
#include "fuzz/puzzle_checks.h"
#include "puzzle/notation/goal_reader.h"
#include "puzzle/notation/move_line.h"
#include "puzzle/notation/scramble_reader.h"
#include "support/toy_puzzle.h"

enum { TOY_STICKERS = 18 };

typedef struct {
    Definition *definition;
    MoveSet *move_set;
    size_t items;
} Toy;

static void check_scramble(const Toy *toy, const PuzzleEntry *entry) {
    Colour position[TOY_STICKERS];
    Replay replay;
    Error error;
    memcpy(position, toy->definition->solved, sizeof position);
    require(move_line_play(toy->definition, toy->move_set, text_of(entry->scramble), position,
                           &replay, &error));
    require(replay.moves.count <= replay.length);
    char *merged = move_line_print(toy->move_set, &replay.moves);
    if (replay.has_moves) check_reads_as(toy->definition, merged, entry->position);
    free(merged);
    moves_free(&replay.moves);
}

static void check_item(void *context, size_t line, Text text, const Error *error) {
    Toy *toy = context;
    PuzzleEntry entry;
    Error own;
    toy->items++;
    require(line > 0);
    if (error || !position_read(toy->definition, text, &entry, &own)) {
        check_error(error ? error : &own);
        return;
    }
    check_position(toy->definition, entry.position);
    if (entry.scramble) check_scramble(toy, &entry);
    puzzle_entry_free(&entry);
}

static void check_goal(const Definition *definition, Text text) {
    PuzzleGoal goal;
    size_t line;
    Error error;
    if (!puzzle_goal_read(definition, text, &goal, &line, &error)) {
        check_error(&error);
        return;
    }
    Colour solved[TOY_STICKERS];
    int surplus[TOY_STICKERS] = {0};
    memcpy(solved, definition->solved, sizeof solved);
    puzzle_goal_recolour(&goal, definition, solved);
    for (int i = 0; i < TOY_STICKERS; i++) {
        surplus[solved[i]]++;
        surplus[goal.colours[i]]--;
    }
    for (int i = 0; i < TOY_STICKERS; i++) require(!surplus[i]);
    puzzle_goal_free(&goal);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Toy toy;
    if (!toy.definition) {
        Error error;
        toy.definition =
            definition_read(text_of(TOY_TWS "Illegal BEADS 1 7"), &(size_t){0}, &error);
        toy.move_set = move_set_new(toy.definition, NULL, true, &error);
    }
    ScrambleReader *reader = scramble_reader_new(check_item, &toy);
    toy.items = 0;
    require(scramble_reader_feed(reader, bytes, size) && scramble_reader_end(reader) && toy.items);
    scramble_reader_free(reader);
    Text text = {(const char *)bytes, size};
    check_item(&toy, 1, text, NULL);
    check_goal(toy.definition, text);
    return 0;
}
