/* Reading and printing cubes, against published states and the identities that cubers know. */
#include <string.h>

#include "cube/model/facelets.h"
#include "cube/model/solvability.h"
#include "cube/model/turns.h"
#include "cube/notation/cube_reader.h"
#include "cube/notation/cube_text.h"
#include "support/scratch.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define SOLVED "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"

static Cube cube_of(const char *text) {
    CubeEntry entry;
    Error error;
    if (!cube_read_one(text, &entry, &error)) fail_msg("%s: %s", text, error.message);
    cube_entry_free(&entry);
    return entry.cube;
}

static void assert_same(const char *text, const char *other) {
    Cube a = cube_of(text), b = cube_of(other);
    if (!cube_equal(&a, &b)) fail_msg("%s is not %s", text, other);
}

static void assert_refused(const char *text, const char *code, const char *words) {
    CubeEntry entry;
    Error error;
    if (cube_read_one(text, &entry, &error)) fail_msg("%.80s was read", text);
    assert_string_equal(error.code, code);
    if (!strstr(error.message, words)) fail_msg("\"%s\" lacks \"%s\"", error.message, words);
}

static void known_states_have_their_facelets(void **state) {
    (void)state;
    assert_same("", SOLVED);
    assert_same("R", "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
    assert_same("M2 E2 S2", "UDUDUDUDURLRLRLRLRFBFBFBFBFDUDUDUDUDLRLRLRLRLBFBFBFBFB");
    assert_same("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
                "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB");
}

static void every_form_is_read(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"R\u2019 U\u2032\u00A0F` Di", "R' U' F' D'"},
        {"R2' U'2 F3 D1 B\u00B2", "R2 U2 F' D B2"},
        {"RUR'U2F", "R, U, R', U2, F"},
        {"12. R U // a comment (\n F # another", "R U F"},
        {"(R U R' U')6", ""},
        {"{R (U F)'}*2 (D)0", "R F' U' R F' U'"},
        {"[F: [R, U]]", "F R U R' U' F'"},
        {"Rw U", "L F x"},
        {"r", "R M'"},
        {"E", "U D' y'"},
        {"S2", "F2 B2 z2"},
        {"y R", "R"},
        {"R y", "F"},
        {"U x", "B"},
        {"U Z", "R"},
        {"R [r] U [u'] F [f2] D [l] B [d] L [b'] R", "R x U y' F z2 D x' B y' L z R"},
        {"[r, u] [R]", "r u r' u' R"},
        {"2Rw U", "Rw U"},
        {"rufd", "r u f d"},
        {"R1 U1 F3 (3f*)", "R U F'"},
        {"\"R U'\"", "R U'"},
        {"Scramble: R U", "R U"},
        {"WWGWWGWWG RRRRRRRRR GGYGGYGGY YYBYYBYYB OOOOOOOOO WBBWBBWBB", "R"},
        {"aacaacaac/bbbbbbbbb/ccdccdccd/ddfddfddf/eeeeeeeee/affaffaff // R", "R"},
        {"{\"source\": \"\\\"cube\\\":\", \"x\": \"cube\", \"cube\": \"R U\"}", "R U"},
        {"RURURURURURURURURURURURURURURURURURURURURURURURURU", "(R U)25"},
    };
    for (size_t i = 0; i < COUNT(pairs); i++) assert_same(pairs[i][0], pairs[i][1]);
}

static void bad_moves_are_placed(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"R\u2019 Q2 U", "\"Q2\" at column 4 is not a move"},
        {"R\nU R4", "\"R4\" at line 2, column 3"},
        {"R''", "column 3"},
        {"3Rw", "column 1"},
        {"R (U F", "column 3 opens a bracket"},
        {"R U)", "column 4 belongs to no bracket"},
        {"(R U]", "column 5"},
        {"[R, U, F]", "column 6"},
        {"(R U)x3", "ambiguous"},
        {"[r u]", "rotations or wide moves"},
        {"R U (3f)", "not the number of moves"},
        {"2R", "column 1"},
        {"(R U)*", "number of times"},
        {"((((((((((((((((((((((((((((((((((R", "too deeply"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) assert_refused(cases[i][0], "moves", cases[i][1]);
    assert_refused("{\"status\":\"error\"}", "cube", "no \"cube\"");
}

typedef struct {
    int place;
    char letter;
} Sticker;

/* The solved cube with other stickers, up to one without a letter. */
static Facelets repainted(const Sticker *stickers) {
    Facelets facelets = {SOLVED};
    for (; stickers->letter; stickers++) facelets.letters[stickers->place] = stickers->letter;
    return facelets;
}

#define REPAINTED(...) repainted((const Sticker[]){__VA_ARGS__, {0, 0}}).letters

static void bad_facelets_are_placed(void **state) {
    (void)state;
    assert_refused(REPAINTED({0, 'R'}), "colours", "8 of U, 10 of R");
    assert_refused(REPAINTED({11, 'X'}), "colours", "facelet 12 (R3) is X");
    assert_refused(REPAINTED({4, 'R'}, {9, 'U'}), "colours", "faces U and R are both R");
    assert_refused(REPAINTED({9, 'F'}, {20, 'R'}), "piece", "corner at URF");
    assert_refused(REPAINTED({10, 'F'}, {25, 'R'}), "piece", "UF appears twice, at UR and at UF");
    assert_refused(&SOLVED[1], "facelets", "here are 53");
    assert_refused(SOLVED "B", "facelets", "here are 55");
    assert_refused(SOLVED SOLVED, "facelets", "here are 108");
    assert_refused(&SOLVED[30], "facelets", "here are 24");
    assert_refused(REPAINTED({30, '2'}), "facelets", "here are 53");
}

static void assert_flaws(const char *text, int twist, bool flip, bool swap) {
    Cube cube = cube_of(text);
    Flaws flaws = cube_flaws(&cube);
    assert_true(flaws.twist == twist && flaws.flip == flip && flaws.swap == swap);
}

static void flaws_are_told_apart(void **state) {
    (void)state;
    assert_flaws(REPAINTED({8, 'F'}, {9, 'U'}, {20, 'R'}), 1, false, false);
    assert_flaws(REPAINTED({8, 'R'}, {9, 'F'}, {20, 'U'}), 2, false, false);
    assert_flaws(REPAINTED({5, 'R'}, {10, 'U'}), 0, true, false);
    assert_flaws(REPAINTED({10, 'F'}, {19, 'R'}), 0, false, true);
    assert_flaws("R U F' M x d2 B", 0, false, false);
}

static void the_limits_hold(void **state) {
    (void)state;
    assert_same("(R)10000", "");
    assert_refused("12. // to come", "moves", "no moves after it");
    assert_refused("(R)10000 U", "too-long", "10000");
    assert_refused("((R U)99999999999999)9999", "too-long", "10000");
    static char spaces[MAX_CUBE_TEXT + 2];
    memset(spaces, ' ', MAX_CUBE_TEXT + 1);
    assert_same(spaces + 1, "");
    assert_refused(spaces, "too-long", "65536");
}

/* Each slot can hold any of 24 turned pieces. 200 is over six standard deviations. */
static void random_cubes_are_uniform_and_read_back(void **state) {
    (void)state;
    enum { EXPECTED = 1000, DRAWS = 24 * EXPECTED };
    static int seen[CORNERS + EDGES][3 << ORIENTATION_SHIFT];
    Random random = {1};
    for (int i = 0; i < DRAWS; i++) {
        Cube cube = cube_shuffled(&random);
        for (int slot = 0; slot < CORNERS; slot++) seen[slot][cube.corners[slot]]++;
        for (int slot = 0; slot < EDGES; slot++) seen[CORNERS + slot][cube.edges[slot]]++;
        if (i >= 500) continue;
        Cube again = cube_of(facelets_of(&cube).letters);
        assert_true(cube_equal(&cube, &again));
    }
    for (size_t slot = 0; slot < COUNT(seen); slot++)
        for (size_t piece = 0; piece < COUNT(*seen); piece++)
            if (seen[slot][piece])
                assert_in_range(seen[slot][piece], EXPECTED - 200, EXPECTED + 200);
}

static void a_scramble_undone_solves_its_cube(void **state) {
    (void)state;
    static const char letters[] = "URFDLBURFDLBurfdlbMESxyz";
    Random random = {2};
    for (int round = 0; round < 500; round++) {
        Moves turns = {0}, undo;
        for (int i = 0; i < round % 30; i++) {
            int turn = turn_named(letters[random_below(&random, sizeof letters - 1)]);
            assert_true(moves_add(&turns, (unsigned)(turn + (int)random_below(&random, 3))));
        }
        assert_true(turns_undo(&turns, &undo));
        Cube end = cube_play(turns_play(cube_solved(), &turns), &undo);
        assert_true(cube_is_solved(&end) && undo.count <= turns_length(&turns));
        for (size_t i = 1; i < undo.count; i++)
            assert_int_not_equal(move_face(undo.steps[i]), move_face(undo.steps[i - 1]));
        moves_free(&turns);
        moves_free(&undo);
    }
}

static size_t found_by_pause(const char *text) {
    OnlyCube only = {.cubes = 0};
    CubeReader reader;
    cube_reader_init(&reader, only_cube_receive, &only);
    assert_true(cube_reader_feed(&reader, text, strlen(text)));
    cube_reader_pause(&reader);
    cube_reader_free(&reader);
    cube_entry_free(&only.first);
    return only.cubes + only.errors;
}

static void only_a_begun_net_or_a_start_outwaits_a_pause(void **state) {
    (void)state;
    assert_int_equal(found_by_pause("R U F\n  R U\nScramble: R\n"), 3);
    assert_int_equal(found_by_pause("R U\n   U U U\n"), 1);
    assert_int_equal(found_by_pause("UUUUUUUUU\n"), 0);
    assert_int_equal(found_by_pause("Start: R\n"), 0);
    assert_int_equal(found_by_pause("   U U U\n" SOLVED "\n"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scramble_undone_solves_its_cube),
        cmocka_unit_test(known_states_have_their_facelets),
        cmocka_unit_test(every_form_is_read),
        cmocka_unit_test(bad_moves_are_placed),
        cmocka_unit_test(bad_facelets_are_placed),
        cmocka_unit_test(flaws_are_told_apart),
        cmocka_unit_test(the_limits_hold),
        cmocka_unit_test(only_a_begun_net_or_a_start_outwaits_a_pause),
        cmocka_unit_test(random_cubes_are_uniform_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
