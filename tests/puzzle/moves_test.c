/* Powers and their names, the choice of generators, and lines of moves. */
#include "puzzle/model/powers.h"
#include "puzzle/notation/move_line.h"
#include "puzzle/reading.h"
#include "support/random_puzzle.h"

#define FIVE "Set A 5 1\nSolved\nEnd\nMove R\nA\n2 3 4 5 1\nEnd\n"

static MoveSet *move_set_of(const Definition *definition, const char *generators, bool qtm) {
    Error error;
    MoveSet *move_set = move_set_new(definition, generators, qtm, &error);
    if (!move_set) fail_msg("%s", error.message);
    return move_set;
}

static Replay replay_of(const Definition *definition, const MoveSet *move_set, const char *line) {
    PuzzleEntry entry = entry_of(definition, "");
    Replay replay;
    Error error;
    if (!move_line_play(definition, move_set, text_of(line), entry.position, &replay, &error))
        fail_msg("%s: %s", line, error.message);
    puzzle_entry_free(&entry);
    return replay;
}

static void assert_names_read_back(const Definition *definition, const MoveSet *move_set) {
    for (int move = 0; move < move_set->count; move++) {
        Replay replay = replay_of(definition, move_set, move_set->names[move]);
        assert_int_equal(replay.count, 1);
        assert_int_equal(replay.length, 1);
        if (replay.has_moves)
            assert_true(
                same_stickers(definition, move_set->from + move * definition->stickers,
                              move_set->from + replay.moves.steps[0] * definition->stickers));
        moves_free(&replay.moves);
    }
}

static void assert_moves(const char *text, const char *generators, bool qtm, const char *names) {
    Definition *definition = definition_of(text);
    MoveSet *move_set = move_set_of(definition, generators, qtm);
    Moves all = {0};
    for (int move = 0; move < move_set->count; move++) moves_add(&all, (unsigned)move);
    char *printed = move_line_print(move_set, &all);
    assert_string_equal(printed, names);
    assert_names_read_back(definition, move_set);
    free(printed);
    moves_free(&all);
    move_set_free(move_set);
    definition_free(definition);
}

static void assert_no_move_set(const char *text, const char *generators, const char *words) {
    Definition *definition = definition_of(text);
    Error error;
    assert_null(move_set_new(definition, generators, false, &error));
    assert_says(text, &error, words);
    definition_free(definition);
}

static void powers_agree_with_repetition(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        char text[RANDOM_TEXT_BYTES];
        random_definition(seed, text);
        Definition *definition = definition_of(text);
        int stickers = definition->stickers;
        const Sticker *from = definition->moves[0].from;
        int order = move_order(from, stickers);
        Sticker product[RANDOM_STICKERS], next[RANDOM_STICKERS], power[RANDOM_STICKERS];
        memcpy(product, from, (size_t)stickers * sizeof *from);
        for (int times = 1; times <= order; times++) {
            move_raise(power, from, stickers, times - 1000 * order);
            assert_true(same_stickers(definition, power, product));
            assert_int_equal(move_exponent(product, from, stickers), times % order);
            permute(next, product, from, stickers);
            memcpy(product, next, sizeof next);
        }
        MoveSet *move_set = move_set_of(definition, NULL, seed % 2);
        assert_names_read_back(definition, move_set);
        move_set_free(move_set);
        definition_free(definition);
    }
}

static void cycles_that_disagree_have_no_exponent(void **state) {
    (void)state;
    assert_int_equal(move_exponent((Sticker[]){1, 0, 2, 3}, (Sticker[]){1, 0, 3, 2}, 4), -1);
    assert_int_equal(move_exponent((Sticker[]){2, 3, 0, 1}, (Sticker[]){1, 0, 3, 2}, 4), -1);
}

static void generators_give_their_powers(void **state) {
    (void)state;
    assert_moves(FIVE, NULL, false, "R R2 R2' R'");
    assert_moves(FIVE, "R2", false, "R2 R' R R2'");
    assert_moves(FIVE, NULL, true, "R R'");
    assert_moves(TOY_TWS, NULL, false, "R R2 R' S");
    assert_moves(TOY_TWS, "R2, y swap", false, "R2 y y' swap");
    assert_moves(TOY_TWS, "R2,R,R',S,swap,R4", false, "R R2 R' S");
    assert_moves(TOY_TWS, "R,R2", true, "R R' R2");
    assert_moves(RING "Move I\nEnd\n", NULL, false, "");
    assert_no_move_set(TOY_TWS, "R,Q", "'Q' is not a move");
    assert_no_move_set(TOY_TWS, " , ", "empty");
}

static void names_avoid_those_of_other_moves(void **state) {
    (void)state;
    assert_moves(RING "Move R" TURN "Move R2" SWAP, NULL, false, "R (R)2 R' R2");
    assert_moves(FIVE "Move R2\nA\n2 1 3 4 5\nEnd", NULL, false, "R R3' R3 R' R2");
    assert_moves(RING "Move R" TURN "MoveSequence R2 R R\n", NULL, false, "R R2 R'");
    assert_moves(RING "Move R" TURN "Move R'" SWAP, "R", false, "R R2 R3");
    assert_moves(RING "Move 2" TURN "Move 3" SWAP, NULL, false, "2 22 2' 3");
    assert_moves(RING "Move 2" TURN "Move 22" SWAP, NULL, false, "2 (2)2 2' 22");
}

static void too_many_powers_are_refused(void **state) {
    (void)state;
    const char *text = "Set A 1 255\nSet B 1 254\nSet C 1 253\nSolved\nEnd\n"
                       "Move R\nA\n1\n1\nB\n1\n1\nEnd\nMove y\nA\n1\n1\nB\n1\n1\nC\n1\n1\nEnd";
    assert_no_move_set(text, NULL, "--generators, or use --metric qtm");
    assert_no_move_set(text, "y", "the order of 'y' is over 65535");
    assert_moves(text, "R'", true, "R' R");
}

static void brackets_are_written_out(void **state) {
    (void)state;
    Definition *toy = definition_of(TOY_TWS);
    assert_same_position(toy, "[R, S]", "R S R' S'");
    assert_same_position(toy, "[R y:S]", "R y S y' R'");
    assert_same_position(toy, "(R S)2' ()999999999", "S R' S R'");
    assert_same_position(toy, "[[R: S], y]2(R)", "R S R' y R S R' y' R S R' y R S R' y' R");
    assert_same_position(toy, "R3 R2' R1 R999999997", "R'");
    definition_free(toy);
}

static void assert_bad_line(const char *text, const char *line, const char *words) {
    Definition *definition = definition_of(text);
    PuzzleEntry entry;
    Error error;
    assert_false(position_read(definition, text_of(line), &entry, &error));
    assert_says(line, &error, words);
    definition_free(definition);
}

static void bad_lines_are_refused(void **state) {
    (void)state;
    assert_bad_line(TOY_TWS, "R r", "'r' is not a move");
    assert_bad_line(TOY_TWS, "RS", "'RS' is not a move");
    assert_bad_line(TOY_TWS, "R0", "'R0' is not a move");
    assert_bad_line(TOY_TWS, "R99999999999", "is not a move");
    assert_bad_line(TOY_TWS, "R, S", "', S' is out of place");
    assert_bad_line(TOY_TWS, "(R S]", "']' is out of place");
    assert_bad_line(TOY_TWS, "[R S]", "a comma or a colon");
    assert_bad_line(TOY_TWS, "(R S", "never closed");
    assert_bad_line(TOY_TWS, "(R)S", "is no power");
    assert_bad_line(TOY_TWS, "(R S)50001", "more than 100000");
    assert_bad_line(RING "Move 2" SWAP, "21", "'21' is not a move");
    assert_bad_line("Set A 1 30\nSolved\nEnd\nMove R\nA\n1\n1\nEnd\nMoveAlias R2 R", "R22",
                    "two moves");
}

static void assert_merged(const char *generators, bool qtm, const char *line, size_t length,
                          const char *merged) {
    Definition *toy = definition_of(TOY_TWS);
    MoveSet *move_set = move_set_of(toy, generators, qtm);
    Replay replay = replay_of(toy, move_set, line);
    char *printed = move_line_print(move_set, &replay.moves);
    assert_true(replay.has_moves);
    assert_int_equal(replay.length, length);
    assert_string_equal(printed, merged);
    free(printed);
    moves_free(&replay.moves);
    move_set_free(move_set);
    definition_free(toy);
}

static void neighbouring_powers_merge(void **state) {
    (void)state;
    assert_merged(NULL, false, "R S swap R2 R4 S", 5, "R' S");
    assert_merged(NULL, false, "[R: S S]", 4, "");
    assert_merged(NULL, true, "R2 S R3", 4, "R R S R'");
    assert_merged("R,R2", true, "R2", 1, "R2");
}

static void the_first_move_outside_is_named(void **state) {
    (void)state;
    Definition *toy = definition_of(TOY_TWS);
    MoveSet *move_set = move_set_of(toy, "R2,S", false);
    Replay replay = replay_of(toy, move_set, "R2 S R' y");
    assert_false(replay.has_moves);
    assert_int_equal(replay.outside.number, 3);
    assert_string_equal(replay.outside.name.text, "R'");
    move_set_free(move_set);
    definition_free(toy);
}

static void a_power_is_tested_at_its_end(void **state) {
    (void)state;
    Definition *definition = definition_of(RING "Move R" TURN "Illegal A 1 2");
    MoveSet *quarters = move_set_of(definition, NULL, true);
    Replay replay = replay_of(definition, quarters, "R2");
    assert_int_equal(replay.illegal.number, 0);
    assert_false(replay.has_moves);
    replay = replay_of(definition, NULL, "R2 R' R");
    assert_int_equal(replay.illegal.number, 2);
    move_set_free(quarters);
    definition_free(definition);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(powers_agree_with_repetition),
        cmocka_unit_test(cycles_that_disagree_have_no_exponent),
        cmocka_unit_test(generators_give_their_powers),
        cmocka_unit_test(names_avoid_those_of_other_moves),
        cmocka_unit_test(too_many_powers_are_refused),
        cmocka_unit_test(brackets_are_written_out),
        cmocka_unit_test(bad_lines_are_refused),
        cmocka_unit_test(neighbouring_powers_merge),
        cmocka_unit_test(the_first_move_outside_is_named),
        cmocka_unit_test(a_power_is_tested_at_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
