/* The built-in puzzles agree with published counts, with their notations and with the cube model.
 */
#include <stdlib.h>

#include "cube/model/cube.h"
#include "os/random.h"
#include "puzzle/opened.h"

enum { ROOM = 128, MOST_LEVELS = 5, MAX_WORDS = 40000 };

/* ---- Depths ---- */

/* Each is a hash of a position, with its depth in the lowest byte. */
typedef struct {
    uint64_t keys[MAX_WORDS];
    size_t count;
} Visits;

static void visit(const Puzzle *puzzle, const Colour *position, int depth, int last, Visits *out) {
    uint64_t hash = 0;
    for (int i = 0; i < puzzle->stickers; i++) hash = random_mix(hash + position[i] + 1);
    assert_true(out->count < MAX_WORDS);
    out->keys[out->count++] = hash << 8 | (uint64_t)depth;
    for (int move = 0; depth < last && move < puzzle->moves; move++) {
        Colour next[ROOM] = {0};
        permute(next, position, puzzle_move(puzzle, move), puzzle->stickers);
        visit(puzzle, next, depth + 1, last, out);
    }
}

static int compare_keys(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static void first_depths_are_as_published(void **state) {
    (void)state;
    static const struct {
        const char *name, *generators;
        int last, counts[MOST_LEVELS + 1];
    } cases[] = {{"2x2x2", NULL, 4, {1, 9, 54, 321, 1847}},
                 {"3x3x3", NULL, 3, {1, 18, 243, 3240}},
                 {"4x4x4", NULL, 2, {1, 27, 567}},
                 {"pyraminx", "U,L,R,B", 5, {1, 8, 48, 288, 1728, 9896}},
                 {"pyraminx", "u,l,r,b", 4, {1, 8, 24, 32, 16}},
                 {"skewb", NULL, 5, {1, 8, 48, 288, 1728, 10248}},
                 {"pancake:7", NULL, 5, {1, 6, 30, 149, 543, 1357}},
                 {"loopover:3x3", NULL, 4, {1, 12, 96, 736, 5208}}};
    static Visits visits;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Opened opened = open_puzzle(cases[i].name, cases[i].generators, false);
        visits.count = 0;
        visit(opened.puzzle, opened.puzzle->goal, 0, cases[i].last, &visits);
        qsort(visits.keys, visits.count, sizeof *visits.keys, compare_keys);
        int counts[MOST_LEVELS + 1] = {0};
        for (size_t k = 0; k < visits.count; k++)
            counts[visits.keys[k] & 255] += !k || visits.keys[k] >> 8 != visits.keys[k - 1] >> 8;
        assert_memory_equal(counts, cases[i].counts, sizeof counts);
        close_puzzle(opened);
    }
}

/* ---- Notation ---- */

/* Takes only names as they are defined, with no powers. */
static void play(const Definition *definition, const char *line, Colour *position) {
    for (Text rest = text_of(line); rest.size;) {
        Text name = text_word(&rest, " ");
        const NamedMove *move = definition->moves;
        while (strlen(move->name) != name.size || strncmp(move->name, name.start, name.size) != 0)
            assert_true(++move < definition->moves + definition->move_count);
        Colour next[ROOM];
        permute(next, position, move->from, definition->stickers);
        memcpy(position, next, (size_t)definition->stickers * sizeof *next);
    }
}

static int order_of(const char *name, const char *line) {
    Opened opened = open_puzzle(name, NULL, false);
    size_t bytes = (size_t)opened.definition->stickers * sizeof(Colour);
    Colour position[ROOM];
    memcpy(position, opened.definition->solved, bytes);
    int order = 0;
    do {
        play(opened.definition, line, position);
        order++;
    } while (memcmp(position, opened.definition->solved, bytes) != 0);
    close_puzzle(opened);
    return order;
}

static void lines_have_their_known_orders(void **state) {
    (void)state;
    static const struct {
        const char *name, *line;
        int order;
    } cases[] = {{"3x3x3", "R U", 105},
                 {"3x3x3", "R U U U", 63},
                 {"3x3x3", "R y", 1260},
                 {"3x3x3", "x M L R R R", 1},
                 {"3x3x3", "y E Dw d d d D U U U", 1},
                 {"3x3x3", "z z z Fw B B B", 1},
                 {"3x3x3", "F S f f f", 1},
                 {"2x2x2", "R U", 15},
                 {"2x2x2", "x L R R R", 1},
                 {"4x4x4", "R 2R Rw r r", 1},
                 {"4x4x4", "x x x Rw Lw Lw Lw", 1},
                 {"4x4x4", "y 3Dw U U U", 1},
                 {"pyraminx", "y Uv Uv", 1},
                 {"pyraminx", "y L y y R R", 1},
                 {"skewb", "y y R y y L L", 1},
                 {"topspin:20,4", "R", 20},
                 {"loopover:5x3", "2R 2L 5D 5U", 1},
                 {"loopover:5x3", "1R 1D", 7}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_int_equal(order_of(cases[i].name, cases[i].line), cases[i].order);
}

static void moves_go_the_way_that_their_names_say(void **state) {
    (void)state;
    static const struct {
        const char *name, *move;
        int set, from, to;
    } cases[] = {{"pyraminx", "U", 0, 1, 0}, /* the edge FR to FL */
                 {"pyraminx", "R", 0, 3, 1}, /* DF to FR */
                 {"skewb", "R", 1, 5, 3},    /* the centre D to R */
                 {"skewb", "U", 1, 4, 0},    /* B to U */
                 {"pancake:5", "3F", 0, 0, 2},   {"topspin:6,4", "F", 0, 0, 3},
                 {"topspin:6,4", "R", 0, 0, 5},  {"loopover:4x3", "2R", 0, 4, 5},
                 {"loopover:4x3", "2D", 0, 1, 5}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Opened opened = open_puzzle(cases[i].name, NULL, false);
        Colour position[ROOM];
        for (int sticker = 0; sticker < ROOM; sticker++) position[sticker] = (Colour)sticker;
        play(opened.definition, cases[i].move, position);
        PieceSet set = opened.definition->sets[cases[i].set];
        int source = position[set.first + cases[i].to * set.orientations];
        assert_int_equal((source - set.first) / set.orientations, cases[i].from);
        close_puzzle(opened);
    }
}

/* `slots` has the definition's number for each of the cube's. */
static void check_pieces(const Definition *definition, int index, const Colour *position,
                         const uint8_t *pieces, const int *slots) {
    PieceSet set = definition->sets[index];
    for (int i = 0; i < set.pieces; i++) {
        int home = set.first + slots[pieces[i] & PIECE_MASK] * set.orientations;
        assert_int_equal(position[set.first + slots[i] * set.orientations],
                         definition->solved[home + (pieces[i] >> ORIENTATION_SHIFT)]);
    }
}

static void the_cube_is_that_of_the_model(void **state) {
    (void)state;
    static const int edges[EDGES] = {1, 0, 3, 2, 5, 4, 7, 6, 8, 9, 11, 10};
    static const int corners[CORNERS] = {0, 3, 2, 1, 4, 5, 6, 7};
    Opened opened = open_puzzle("3x3x3", NULL, false);
    Colour position[ROOM];
    memcpy(position, opened.definition->solved,
           (size_t)opened.definition->stickers * sizeof(Colour));
    Cube cube = cube_solved();
    Random random = {1};
    for (int step = 0; step < 100; step++) {
        int face = (int)random_below(&random, FACES);
        Cube move = cube_of_move(3 * face);
        cube = cube_compose(&cube, &move);
        play(opened.definition, (char[]){FACE_NAMES[face], '\0'}, position);
        check_pieces(opened.definition, 0, position, cube.edges, edges);
        check_pieces(opened.definition, 1, position, cube.corners, corners);
    }
    close_puzzle(opened);
}

/* ---- Names ---- */

static void examples_and_extremes_have_definitions(void **state) {
    (void)state;
    for (int i = 0; built_in_at(i); i++) {
        Opened opened = open_puzzle(built_in_at(i)->example, NULL, false);
        assert_string_equal(opened.definition->name, built_in_at(i)->example);
        close_puzzle(opened);
    }
    static const char *const names[] = {"pancake:2",       "pancake:255",  "topspin:3,2",
                                        "topspin:255,255", "loopover:2x2", "loopover:11x11"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        close_puzzle(open_puzzle(names[i], NULL, false));
}

static void faulty_names_are_refused(void **state) {
    (void)state;
    static const char *const names[] = {
        "pancake",       "pancake:",     "pancake:1",   "pancake:256", "pancake:99999999999",
        "pancake:5x",    "topspin:20",   "topspin:4,5", "topspin:9,1", "loopover:4",
        "loopover:12x2", "loopover:4x1", "skewb:3"};
    Error error = {0};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        assert_true(built_in_is_named(names[i]));
        assert_null(built_in_definition(names[i], &error));
        assert_int_equal(error.fault, FAULT_INPUT);
    }
    assert_false(built_in_is_named(""));
    assert_false(built_in_is_named("pancake.tws"));
    assert_null(built_in_definition("5x5x5", &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_depths_are_as_published),
        cmocka_unit_test(lines_have_their_known_orders),
        cmocka_unit_test(moves_go_the_way_that_their_names_say),
        cmocka_unit_test(the_cube_is_that_of_the_model),
        cmocka_unit_test(examples_and_extremes_have_definitions),
        cmocka_unit_test(faulty_names_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
