/* Reading definitions: both formats, what editors do to files, faults and limits. */
#include "puzzle/model/move_name.h"
#include "puzzle/notation/draft.h"
#include "puzzle/reading.h"

#define ORBITS "{\"orbits\": [{\"orbitName\": \"A\", \"numPieces\": 2, \"numOrientations\": 4}],\n"
#define PAIR ORBITS "\"defaultPattern\": {\"A\": {\"pieces\": [0, 1]}},\n"
#define PAIR_MOVES PAIR "\"moves\": {\"R\": {\"A\": {\"permutation\": [1, 0]}}},\n"

static const NamedMove *move_of(const Definition *definition, const char *name) {
    int move = move_named(definition, text_of(name));
    assert_true(move >= 0);
    return &definition->moves[move];
}

static void assert_is_toy(Text bytes) {
    size_t line;
    Error error;
    Definition *toy = definition_of(TOY_TWS), *other = definition_read(bytes, &line, &error);
    if (!other) {
        fail_msg("line %zu: %s", line, error.message);
        return;
    }
    assert_string_equal(other->name, "toy");
    assert_int_equal(other->stickers, toy->stickers);
    assert_int_equal(other->move_count, toy->move_count);
    assert_true(same_stickers(toy, toy->solved, other->solved));
    for (int i = 0; i < toy->move_count; i++) {
        const NamedMove *move = move_of(other, toy->moves[i].name);
        assert_int_equal(move->kind, toy->moves[i].kind);
        assert_true(same_stickers(toy, move->from, toy->moves[i].from));
    }
    definition_free(toy);
    definition_free(other);
}

static void assert_refused(const char *text, size_t wanted_line, const char *words) {
    size_t line;
    Error error;
    if (definition_read(text_of(text), &line, &error)) fail_msg("%.200s was read", text);
    assert_says(text, &error, words);
    if (line != wanted_line) fail_msg("%.200s: line %zu: %s", text, line, error.message);
}

static void both_formats_agree(void **state) {
    (void)state;
    assert_is_toy(text_of(TOY_JSON));
    Definition *toy = definition_of(TOY_TWS);
    assert_int_equal(move_of(toy, "R")->kind, MOVE_GENERATOR);
    assert_int_equal(move_of(toy, "swap")->kind, MOVE_ALIAS);
    assert_int_equal(move_of(toy, "y")->kind, MOVE_ROTATION);
    definition_free(toy);
}

static void a_move_twists_the_piece_that_leaves(void **state) {
    (void)state;
    Definition *definition = definition_of("Set A 3 3\nSolved\nEnd\nMove M\nA\n2 3 1\n1 0 0\nEnd\n"
                                           "MoveTransformation T\nA\n1 2 0\n1 0 0\nEnd");
    assert_same_position(definition, "M", "Scramble\nA\n2 3 1\n0 0 1\nEnd");
    assert_same_position(definition, "T", "Scramble\nA\n2 3 1\n1 0 0\nEnd");
    definition_free(definition);
}

static void assert_toy_survives(const char *original, const char *start, char c, const char *by) {
    Buffer text = {0};
    buffer_add(&text, text_of(start));
    for (const char *at = original; *at; at++)
        buffer_add(&text, *at == c ? text_of(by) : (Text){at, 1});
    assert_is_toy(buffer_text(&text));
    buffer_free(&text);
}

static void editors_change_nothing(void **state) {
    (void)state;
    const char *const originals[] = {TOY_TWS, TOY_JSON};
    for (size_t i = 0; i < COUNT(originals); i++) {
        assert_toy_survives(originals[i], "\xEF\xBB\xBF", '\n', "\r\n");
        assert_toy_survives(originals[i], "", '\n', "\r");
        assert_toy_survives(originals[i], "\n# caf\xE9\n", '\n', " # End\n\n  ");
        assert_toy_survives(originals[i], "", ' ', "\t\xC2\xA0");
    }
}

static void utf16_changes_nothing(void **state) {
    (void)state;
    const char *const originals[] = {TOY_TWS, TOY_JSON};
    for (size_t i = 0; i < COUNT(originals); i++) {
        Buffer wide = {0};
        buffer_add(&wide, text_of("\xFF\xFE"));
        for (const char *at = originals[i]; *at; at++)
            buffer_add(&wide, (Text){(char[]){*at, 0}, 2});
        assert_is_toy(buffer_text(&wide));
        buffer_free(&wide);
    }
}

static void derived_moves_may_refer_forward(void **state) {
    (void)state;
    Definition *definition = definition_of(RING "MoveSequence T [C: S] (R S)2'\nMoveAlias C R2 S\n"
                                                "Move R" TURN "Move S" SWAP);
    assert_int_equal(move_of(definition, "T")->kind, MOVE_GENERATOR);
    assert_same_position(definition, "T", "R R S S S R' R' S R' S R'");
    definition_free(definition);
}

static void a_cube_turns_its_faces_and_not_its_centres(void **state) {
    (void)state;
    Definition *definition = definition_of(
        "{orbits: [{orbitName: 'A', numPieces: 2, numOrientations: 1},\n"
        "  {orbitName: 'C', numPieces: 2, numOrientations: 1}],\n"
        "defaultPattern: {A: {pieces: [0, 1]}, C: {pieces: [0, 1]}},\n"
        "moves: {U: {A: {permutation: [1, 0]}}, M: {C: {permutation: [1, 0]}}, u: {}},\n"
        "derivedMoves: {D: 'U', L: 'U', R: 'U', F: 'U', B: 'U', T: 'U', Uv: 'M'}}");
    const char *const names[] = {"U", "B", "u", "M", "T", "Uv"};
    const MoveKind kinds[] = {MOVE_GENERATOR, MOVE_GENERATOR, MOVE_GENERATOR,
                              MOVE_ALIAS,     MOVE_ALIAS,     MOVE_ROTATION};
    for (size_t i = 0; i < COUNT(names); i++)
        assert_int_equal(move_of(definition, names[i])->kind, kinds[i]);
    definition_free(definition);
}

static void faults_of_tws_are_placed(void **state) {
    (void)state;
    assert_refused("", 1, "no Solved");
    assert_refused(RING, 3, "no moves");
    assert_refused("Name a\n\x01\n", 2, "not text");
    assert_refused("Name caf\xE9\n", 1, "UTF-8");
    assert_refused("Set A 4\n", 1, "Set needs");
    assert_refused("Set A 0 1\n", 1, "not '0'");
    assert_refused("Set A 4 1 1\n", 1, "'1' is out of place");
    assert_refused("Set A 4 1\nSet A 4 1\n", 2, "defined twice");
    assert_refused("Set A 2 2\nSolved\nA\n1 1\n0 ?\nEnd", 4, "differ in which orientations");
    assert_refused("Set A 2 2\nSolved\nA\n1 ?\nEnd", 4, "'?' is no piece");
    assert_refused(RING "Set B 2 1\n", 4, "must come before");
    assert_refused(RING "Solved\nEnd\n", 4, "given twice");
    assert_refused(RING "Ignore\nEnd\n", 4, "'Ignore' starts no part");
    assert_refused(RING "Move R\nA\n2 2 3 4\nEnd\n", 6,
                   "'R' is no permutation of 'A': 2 appears twice");
    assert_refused(RING "Move R\nA\n2 5 3 4\nEnd\n", 6, "5 is past");
    assert_refused(RING "Move R\nA\n0 1 2 3\nEnd\n", 6, "numbered from 1");
    assert_refused(RING "Move R\nA\n1 2 3\nEnd\n", 6, "has 4 pieces, but this row has 3");
    assert_refused(RING "Move R\nA\n1 2 3 4\n0 0 0 1\nEnd\n", 7, "'1' is no orientation");
    assert_refused(RING "Move R\nA\n1 2 3 4\n0 0 0 ?\nEnd\n", 7, "'?' is no orientation");
    assert_refused(RING "Move R\nB\n1\nEnd\n", 5, "'B' is not a set");
    assert_refused(RING "Move R\nA\nEnd\n", 5, "must follow 'A'");
    assert_refused(RING "Move R\nA\n2 3 4 1\nMove S" SWAP, 4, "has no End");
    assert_refused(RING "Move" TURN, 4, "a name is missing");
    assert_refused(RING "Move (1,0)" TURN, 4, "bracket");
    assert_refused(RING "Move R" TURN "Move R" SWAP, 8, "defined twice");
    assert_refused(RING "MoveAlias T Q\nMove R" TURN, 4, "'Q' is not a move");
    assert_refused(RING "MoveAlias P P'\nMoveAlias T P\n", 4, "'P' is defined by way of itself");
    assert_refused("Illegal A 2 1 2\n" RING, 1,
                   "the goal is illegal: slot 2 of 'A' may not have piece 2");
    assert_refused(RING "Illegal A 5 1\n", 4, "'5' is no slot");
    assert_refused(RING "Illegal A 1 5\n", 4, "'5' is no piece");
}

static void faults_of_json_are_placed(void **state) {
    (void)state;
    assert_refused("{}", 1, "'orbits' is missing");
    assert_refused("{\n\"orbits\": {\"A\": 1}}", 2, "must be a list");
    assert_refused("[{}]", 1, "must be an object");
    assert_refused(PAIR, 1, "never closed");
    assert_refused(PAIR "\"moves\": }", 3, "out of place");
    assert_refused(PAIR_MOVES "\"name\": \"a\"}\n{}", 5, "out of place");
    assert_refused(PAIR_MOVES "\"moves\": {}}", 4, "given twice");
    assert_refused(ORBITS "\"defaultPattern\": {}}", 2, "the set 'A' is missing");
    assert_refused(ORBITS "defaultPattern: {A: {pieces: [0, 1],\norientationMod: [3, 0]}}}", 3,
                   "does not divide");
    assert_refused(PAIR "moves: {R: {A: {\npermutation: [1, 1]}}}}", 4, "1 appears twice");
    assert_refused(PAIR "moves: {R: {A: {permutation: [1, 0], orientation: [1, 1]}}}}", 3,
                   "must be 'orientationDelta'");
    assert_refused(PAIR_MOVES "derivedMoves: {\nT: '[R, R'}}", 5, "never closed");
    assert_refused(PAIR_MOVES "derivedMoves: {T: 'P', P: '[R: T]'}}", 4, "by way of itself");
}

/* `start`, then numbered lines. */
static char *repeated(const char *start, const char *before, const char *after, int count) {
    Buffer text = {0};
    buffer_add(&text, text_of(start));
    for (int i = 0; i < count; i++) {
        char line[100];
        snprintf(line, sizeof line, "%s%d%s\n", before, i, after);
        buffer_add(&text, text_of(line));
    }
    return text.bytes;
}

static void the_limits_hold(void **state) {
    (void)state;
    assert_refused("Set A 1025 1\n", 1, "1 to 1024 pieces");
    assert_refused("Set A 1 99999999999999\n", 1, "1 to 255 orientations");
    assert_refused("Set A 1024 16\nSet B 1 1\n", 2, "more than 16384");
    assert_refused(RING "MoveAlias T (((R R)999)999)999\nMove R" TURN, 4, "more than 100000 moves");
    assert_refused(RING "MoveAlias T (((((((((((((((((((((((((((((((((R\n", 4, "nest more than 32");
    char *sets = repeated("", "Set A", " 1 1", MAX_SETS + 1);
    char *moves = repeated(RING, "MoveAlias M", " R", MAX_NAMED_MOVES + 1);
    char *rules = repeated(RING, "Illegal A 1 2 #", "", MAX_ILLEGAL + 1);
    char *comments = repeated("", "#                                        ", "", 400000);
    assert_refused(sets, MAX_SETS + 1, "more than 255 sets");
    assert_refused(moves, MAX_NAMED_MOVES + 4, "more than 1024 moves");
    assert_refused(rules, MAX_ILLEGAL + 4, "more than 4096");
    assert_refused(comments, 0, "longer than 16 MiB");
    free(sets);
    free(moves);
    free(rules);
    free(comments);
}

static void a_chain_of_doublings_is_not_written_out(void **state) {
    (void)state;
    enum { LINKS = 1000 };
    Buffer text = {0};
    buffer_add(&text, text_of("Set A 3 1\nSolved\nEnd\nMove M0_\nA\n2 3 1\nEnd\n"));
    for (int i = LINKS; i > 0; i--) {
        char line[100];
        snprintf(line, sizeof line, "MoveAlias M%d_ M%d_ M%d_\n", i, i - 1, i - 1);
        buffer_add(&text, text_of(line));
    }
    Definition *definition = definition_of(text.bytes);
    assert_same_position(definition, "M1000_", "M0_");
    assert_same_position(definition, "M999_", "M0_'");
    definition_free(definition);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_formats_agree),
        cmocka_unit_test(a_move_twists_the_piece_that_leaves),
        cmocka_unit_test(editors_change_nothing),
        cmocka_unit_test(utf16_changes_nothing),
        cmocka_unit_test(derived_moves_may_refer_forward),
        cmocka_unit_test(a_cube_turns_its_faces_and_not_its_centres),
        cmocka_unit_test(faults_of_tws_are_placed),
        cmocka_unit_test(faults_of_json_are_placed),
        cmocka_unit_test(the_limits_hold),
        cmocka_unit_test(a_chain_of_doublings_is_not_written_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
