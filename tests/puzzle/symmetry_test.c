/* The symmetries that are found do what they promise, and are as many as the geometry has. */
#include "puzzle/group/symmetry.h"

#include "puzzle/opened.h"
#include "support/random_puzzle.h"

enum { ROOM = 128, WALK = 20 };

static void transform(const Puzzle *puzzle, Symmetry symmetry, const Colour *position,
                      Colour *image) {
    memset(image, 0xff, ROOM * sizeof *image);
    for (int i = 0; i < puzzle->stickers; i++)
        image[symmetry.stickers[i]] = symmetry.colours[position[i]];
}

static void check_walk(const Puzzle *puzzle, Symmetry symmetry, Random *random) {
    size_t bytes = (size_t)puzzle->stickers * sizeof(Colour);
    Colour position[ROOM], twin[ROOM], next[ROOM];
    memcpy(position, puzzle->goal, bytes);
    memcpy(twin, puzzle->goal, bytes);
    for (int step = 0; step < WALK && puzzle->moves; step++) {
        transform(puzzle, symmetry, position, next);
        assert_memory_equal(next, twin, bytes);
        int move = (int)random_below(random, (uint64_t)puzzle->moves), image = symmetry.moves[move];
        assert_int_equal(puzzle_allows(puzzle, position, move), puzzle_allows(puzzle, twin, image));
        permute(next, position, puzzle_move(puzzle, move), puzzle->stickers);
        memcpy(position, next, bytes);
        permute(next, twin, puzzle_move(puzzle, image), puzzle->stickers);
        memcpy(twin, next, bytes);
    }
}

/* Each sticker's slot is known by its first sticker. */
static void check_slots(const Puzzle *puzzle, Symmetry symmetry) {
    int slot[ROOM] = {0};
    for (const Orbit *orbit = puzzle->orbits; orbit < puzzle->orbits + puzzle->orbit_count; orbit++)
        for (int i = orbit->first; i < orbit_end(*orbit); i++)
            slot[i] = i - (i - orbit->first) % orbit->orientations;
    for (int i = 0; i < puzzle->stickers; i++)
        assert_int_equal(slot[symmetry.stickers[i]], slot[symmetry.stickers[slot[i]]]);
}

static void check_products(const Puzzle *puzzle, const Symmetries *group, int a) {
    const Symmetry *members = group->members;
    uint8_t both[MAX_PUZZLE_MOVES];
    for (int b = 0; b < group->count; b++) {
        for (int move = 0; move < puzzle->moves; move++)
            both[move] = members[b].moves[members[a].moves[move]];
        int product = group->products[a * group->count + b];
        assert_false(memcmp(both, members[product].moves, (size_t)puzzle->moves));
        assert_true(a == b ||
                    memcmp(members[a].moves, members[b].moves, (size_t)puzzle->moves) != 0);
    }
}

static int count_symmetries(const char *source, const char *generators, bool quarter_turns) {
    Opened opened = open_puzzle(source, generators, quarter_turns);
    const Puzzle *puzzle = opened.puzzle;
    assert_true(puzzle->stickers <= ROOM);
    Symmetries *group = symmetries_new(puzzle);
    assert_non_null(group);
    Random random = {1};
    for (int move = 0; move < puzzle->moves; move++)
        assert_int_equal(group->members[0].moves[move], move);
    for (int i = 0; i < group->count; i++) {
        check_walk(puzzle, group->members[i], &random);
        check_slots(puzzle, group->members[i]);
        check_products(puzzle, group, i);
    }
    int count = group->count;
    symmetries_free(group);
    close_puzzle(opened);
    return count;
}

static void orders_are_those_of_the_geometry(void **state) {
    (void)state;
    static const struct {
        const char *name, *generators;
        int order;
    } cases[] = {
        {"3x3x3", NULL, 48},       {"3x3x3", "R,U", 4},         {"3x3x3", "U,D,R2,L2,F2,B2", 16},
        {"2x2x2", NULL, 6},        {"4x4x4", NULL, 6},          {"4x4x4", "U,R,F,D,L,B,Rw,Lw", 16},
        {"pyraminx", NULL, 24},    {"pyraminx", "U,L,R,B", 24}, {"skewb", NULL, 6},
        {"pancake:9", NULL, 1},    {"topspin:20,4", NULL, 2},   {"loopover:4x4", NULL, 128},
        {"loopover:3x4", NULL, 48}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(count_symmetries(cases[i].name, cases[i].generators, false),
                         cases[i].order);
        assert_int_equal(count_symmetries(cases[i].name, cases[i].generators, true),
                         cases[i].order);
    }
}

static void a_group_that_is_too_large_gives_a_subgroup(void **state) {
    (void)state;
    int count = count_symmetries("loopover:9x9", NULL, true);
    assert_in_range(count, 18, MAX_SYMMETRIES);
    assert_int_equal(2 * 18 * 18 % count, 0);
}

/* Each move exchanges the ends of one side of a square. */
#define SQUARE(goal)                                                                               \
    "Set P 4 1\nSolved\nP\n" goal "\nEnd\nMove A\nP\n2 1 3 4\nEnd\nMove B\nP\n1 3 2 4\nEnd\n"      \
    "Move C\nP\n1 2 4 3\nEnd\nMove D\nP\n4 2 3 1\nEnd\n"

static void the_goal_and_the_rules_are_kept(void **state) {
    (void)state;
    assert_int_equal(count_symmetries(SQUARE("1 2 3 4"), NULL, false), 8);
    assert_int_equal(count_symmetries(SQUARE("1 1 2 2"), NULL, false), 4);
    assert_int_equal(count_symmetries(SQUARE("1 1 1 2"), NULL, false), 2);
    assert_int_equal(count_symmetries(SQUARE("1 2 3 4") "Illegal P 1 3\n", NULL, false), 2);
    assert_int_equal(count_symmetries(SQUARE("1 2 3 4") "Illegal P 1 2\n", NULL, false), 1);
}

static void moves_that_act_alike_add_nothing(void **state) {
    (void)state;
    assert_int_equal(count_symmetries(SQUARE("1 1 1 1"), NULL, false), 1);
    static const char twins[] = "Set Q 2 1\n" SQUARE(
        "1 2 3 4\nQ\n1 1") "Move LikeA\nP\n2 1 3 4\nQ\n2 1\nEnd\nMove Idle\nQ\n2 1\nEnd\n";
    assert_int_equal(count_symmetries(twins, NULL, false), 2);
}

static void a_puzzle_may_be_empty(void **state) {
    (void)state;
    Puzzle *puzzle = puzzle_with_room(0, 0, 0);
    Symmetries *group = symmetries_new(puzzle);
    assert_int_equal(group->count, 1);
    symmetries_free(group);
    puzzle_free(puzzle);
}

static void those_of_random_puzzles_hold(void **state) {
    (void)state;
    int symmetric = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        char text[RANDOM_TEXT_BYTES];
        random_definition(seed, text);
        symmetric += count_symmetries(text, NULL, seed % 2) > 1;
    }
    assert_true(symmetric >= 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_are_those_of_the_geometry),
        cmocka_unit_test(a_group_that_is_too_large_gives_a_subgroup),
        cmocka_unit_test(the_goal_and_the_rules_are_kept),
        cmocka_unit_test(moves_that_act_alike_add_nothing),
        cmocka_unit_test(a_puzzle_may_be_empty),
        cmocka_unit_test(those_of_random_puzzles_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
