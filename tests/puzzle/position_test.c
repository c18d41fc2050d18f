/* Positions in each of their forms, goals and masks. */
#include "puzzle/notation/goal_reader.h"
#include "puzzle/notation/pattern_text.h"
#include "puzzle/reading.h"
#include "support/random_puzzle.h"

#define TURNED                                                                                     \
    "{RING: {pieces: [1, 2, 3, 0], orientation: [1, 2, 0, 0]}, BEADS: {pieces: [0, 0, 6]}}"
#define BEADS "BEADS\n1 1 7\n"

static void every_form_is_read(void **state) {
    (void)state;
    static const char *const forms[] = {
        "# one turn\nR2 // and\nR'\n",
        "Scramble\nRING\n2 3 4 1\n1 2 0 0\nEnd",
        "Scramble a\nBEADS\n1 1 7\n? ? 0\nRING\n2 3 4 1\n1 2 0 0\nEnd\n# done",
        "ScrambleState a\nRING\n1 2 3 0\n1 2 0 0\nEnd",
        "StartState a\nRING\n1 2 3 0\n1 2 0 0\nEnd",
        "ScrambleAlg a\nR2\nR'\nEnd",
        "CPOS 489000C",
        TURNED,
        "[\n" TURNED "]",
        "\"R\"",
        "{\"scramble\": \"R\", \"position\": null}",
        "{\"scramble\": \"R\", \"position\": \"" TURNED "\"}",
        "{\"position\": " TURNED "}",
    };
    Definition *toy = definition_of(TOY_TWS);
    for (size_t i = 0; i < COUNT(forms); i++) assert_same_position(toy, forms[i], "R");
    assert_same_position(toy, "", TOY_SOLVED);
    definition_free(toy);
}

static void moves_are_kept(void **state) {
    (void)state;
    Definition *toy = definition_of(TOY_TWS);
    PuzzleEntry entry = entry_of(toy, "ScrambleAlg a\nR # b\n S\nEnd");
    assert_string_equal(entry.scramble, "R S");
    assert_null(entry.moves);
    puzzle_entry_free(&entry);
    entry = entry_of(toy, "{\"position\": \"" TURNED "\", \"moves\": \"R'\"}");
    assert_null(entry.scramble);
    assert_string_equal(entry.moves, "R'");
    puzzle_entry_free(&entry);
    definition_free(toy);
}

static void bad_positions_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Scramble\nRING\n1 2 2 4\nEnd", "'RING' has 2 of piece 2, where the puzzle has 1"},
        {"Scramble\nBEADS\n1 7 7\nEnd", "has 1 of piece 1, where the puzzle has 2"},
        {"Scramble\nBEADS\n1 1 7\n0 0 0\nEnd", "ignores the orientation of piece 1"},
        {"Scramble\nBEADS\n1 1 7\n? ? ?\nEnd", "counts the orientation of piece 7"},
        {"Scramble\nRING\n4 2 3 1\nEnd", "the position is illegal"},
        {"R2 R", "move 2, 'R', leaves an illegal position"},
        {"Scramble\nEnd\nScramble\nEnd", "just one"},
        {"[" TURNED "," TURNED "]", "just one"},
        {"ScrambleAlg\nR", "has no End"},
        {"Move R\nEnd", "is no position"},
        {"CPOS 48", "needs 7 letters"},
        {"{RING: {pieces: [0, 1, 2, 3]}}", "'BEADS' is missing"},
        {"{EDGES: {pieces: [0]}}", "'EDGES' is not a set"},
        {"{\"status\": \"error\", \"error\": \"a\"}", "earlier error"},
        {"{}", "no 'position'"},
        {"{\"position\": \"R\"}", "must be a KPuzzle pattern"},
        {"{\"scramble\": \"S\", \"position\": " TURNED "}", "does not lead"},
    };
    Definition *toy = definition_of(TOY_TWS "Illegal RING 1 4");
    for (size_t i = 0; i < COUNT(cases); i++) {
        PuzzleEntry entry;
        Error error;
        if (position_read(toy, text_of(cases[i][0]), &entry, &error))
            fail_msg("%s was read", cases[i][0]);
        assert_says(cases[i][0], &error, cases[i][1]);
    }
    definition_free(toy);
}

static void printed_positions_read_back(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        char text[RANDOM_TEXT_BYTES];
        Colour position[RANDOM_STICKERS];
        random_definition(seed, text);
        Definition *definition = definition_of(text);
        random_arrangement(definition, &(Random){seed}, position);
        if (!definition_broken_rule(definition, position)) {
            char *printed = position_print(definition, position);
            PuzzleEntry entry = entry_of(definition, printed);
            assert_true(same_stickers(definition, entry.position, position));
            puzzle_entry_free(&entry);
            free(printed);
        }
        definition_free(definition);
    }
    Definition *toy = definition_of(TOY_TWS);
    char *printed = position_print(toy, toy->solved);
    assert_string_equal(printed, TOY_SOLVED);
    free(printed);
    definition_free(toy);
}

static void orientations_count_modulo_their_modulus(void **state) {
    (void)state;
    Definition *definition =
        definition_of("{orbits: [{orbitName: 'A', numPieces: 1, numOrientations: 4}],\n"
                      "defaultPattern: {A: {pieces: [0], orientationMod: [2]}},\n"
                      "moves: {R: {A: {permutation: [0], orientationDelta: [1]}}}}");
    assert_same_position(definition, "R2", "");
    assert_same_position(definition, "R", "{A: {pieces: [0], orientation: [3]}}");
    definition_free(definition);
}

/* ---- Goals ---- */

static void assert_goal(const char *text, bool is_mask, const char *meets, const char *misses) {
    Definition *toy = definition_of(TOY_TWS);
    PuzzleGoal goal;
    size_t line;
    Error error;
    if (!puzzle_goal_read(toy, text_of(text), &goal, &line, &error))
        fail_msg("%s: %s", text, error.message);
    assert_int_equal(goal.recolour != NULL, is_mask);
    const char *const positions[] = {misses, meets};
    for (int i = 0; i < 2; i++) {
        PuzzleEntry entry = entry_of(toy, positions[i]);
        puzzle_goal_recolour(&goal, toy, entry.position);
        assert_int_equal(same_stickers(toy, entry.position, goal.colours), i);
        puzzle_entry_free(&entry);
    }
    puzzle_goal_free(&goal);
    definition_free(toy);
}

static void a_goal_is_a_position_or_a_mask(void **state) {
    (void)state;
    const char *swapped = "Scramble\nRING\n2 1 3 4\nEnd";
    assert_goal("R S", false, "R S", "");
    assert_goal(TURNED, false, "R", "");
    assert_goal("Solved\nRING\n2 1 3 4\n" BEADS "End", false, swapped, "");
    assert_goal("Solved\nRING\n1 1 3 4\n" BEADS "End", true, swapped, "S");
    assert_goal("Solved\nRING\n9 9 1 2\nBEADS\n1 1 1\n? ? ?\nEnd", true, "S", "R");
    assert_goal("Scramble\nRING\n1 1 1 1\n? ? ? ?\nEnd", true, "R", "S");
    assert_goal("Scramble\nRING\n2 1 3 4\n? 0 0 0\nEnd", true,
                "Scramble\nRING\n2 1 3 4\n1 0 0 0\nEnd", "Scramble\nRING\n2 1 3 4\n0 1 0 0\nEnd");
}

static void unclear_goals_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"# nothing", "empty"},
        {"Scramble\nRING\n2 1 3 3\nEnd", "cannot also move"},
        {"Scramble\nRING\n1 2 3 3\n1 0 0 0\nEnd", "cannot also twist"},
        {"Scramble\nRING\n1 2 2 4\n0 ? 0 0\nEnd", "differ in which orientations"},
        {"Scramble\nRING\n1 2 3 5\nEnd", "has 0 of piece 4"},
        {"Scramble\nBEADS\n1 2 2\nEnd", "tells apart slots 1 and 2"},
        {"Scramble\nBEADS\n1 1 7\n0 0 0\nEnd", "that the definition ignores"},
        {"Scramble\nRING\n1 2 3 3\nEnd", "an Illegal rule tells apart"},
        {"Scramble\nRING\n4 2 3 1\nEnd", "the goal is illegal"},
    };
    Definition *toy = definition_of(TOY_TWS "Illegal RING 1 4");
    for (size_t i = 0; i < COUNT(cases); i++) {
        PuzzleGoal goal;
        size_t line;
        Error error;
        if (puzzle_goal_read(toy, text_of(cases[i][0]), &goal, &line, &error))
            fail_msg("%s was read", cases[i][0]);
        assert_says(cases[i][0], &error, cases[i][1]);
        assert_int_equal(line, i ? 3 : 1);
    }
    definition_free(toy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_is_read),
        cmocka_unit_test(moves_are_kept),
        cmocka_unit_test(bad_positions_are_refused),
        cmocka_unit_test(printed_positions_read_back),
        cmocka_unit_test(orientations_count_modulo_their_modulus),
        cmocka_unit_test(a_goal_is_a_position_or_a_mask),
        cmocka_unit_test(unclear_goals_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
