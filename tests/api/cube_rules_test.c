/* The cube's metrics, generators, goals and lists, against a breadth-first search of all words. */
#include <stdlib.h>
#include <string.h>

#include "cube/model/facelets.h"
#include "cube/model/solvability.h"
#include "cube/model/turns.h"
#include "cube/notation/cube_text.h"
#include "loyd/cube.h"
#include "support/api_helpers.h"

/* clang-format off */
#define SOLVED  "UUUUUUUUU" "RRRRRRRRR" "FFFFFFFFF" "DDDDDDDDD" "LLLLLLLLL" "BBBBBBBBB"
#define CROSS   "????U????" "????R??R?" "????F??F?" "?D?DDD?D?" "????L??L?" "????B??B?"
#define F2L     "????U????" "???RRRRRR" "???FFFFFF" "DDDDDDDDD" "???LLLLLL" "???BBBBBB"
#define OLL     "UUUUUUUUU" "???RRRRRR" "???FFFFFF" "DDDDDDDDD" "???LLLLLL" "???BBBBBB"
#define DAISY   "?D?DUD?D?" "?????????" "?????????" "?????????" "?????????" "?????????"
#define DOMINO  "UUUUUUUUU" "????R????" "????F????" "DDDDDDDDD" "????L????" "????B????"
#define CHECKER "UDUDUDUDU" "RLRLRLRLR" "FBFBFBFBF" "DUDUDUDUD" "LRLRLRLRL" "BFBFBFBFB"
/* clang-format on */

#define HALF "U U2 U' R R2 R' F F2 F' D D2 D' L L2 L' B B2 B'"
#define QUARTER "U U' R R' F F' D D' L L' B B'"
#define DEEP "R2 F2 D2 B2 D' R2 F2 L2 D' B2 D U L' D R2 B L F2 R' D"

enum { MOST_MOVES = 8, MOST_WORDS = 120000, MOST_SOLUTIONS = 2000 };

typedef struct {
    const char *metric, *generators, *goal;
    const char *moves;    /* all that those allow */
    const char *facelets; /* of the goal */
    const char *way;      /* from the solved cube to one that meets it */
    int depth;
} Case;

static Moves turns_of(const char *text) {
    Moves turns = {0};
    assert_true(cube_read_turns(text, &turns, &(Error){0}));
    return turns;
}

static Cube after(Cube cube, const char *text) {
    Moves turns = turns_of(text);
    cube = turns_play(cube, &turns);
    moves_free(&turns);
    return cube;
}

static Cube turned(Cube cube, uint8_t turn) {
    return (turn < FACE_MOVES ? cube_play : turns_play)(cube, &(Moves){&turn, 1, 1});
}

static bool shows(const Cube *cube, const char *wanted) {
    Facelets facelets = facelets_of(cube);
    for (int i = 0; i < FACELETS; i++)
        if (wanted[i] != '?' && wanted[i] != facelets.letters[i]) return false;
    return true;
}

/* ---- Sets of solutions, in which turns about one axis come in one order ---- */

typedef struct {
    uint8_t turns[MOST_MOVES];
} Word;

typedef struct {
    Word words[MOST_SOLUTIONS];
    size_t count;
    int length;
} WordSet;

static int by_turns(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Word));
}

/* Returns whether it is new. */
static bool add_word(WordSet *set, Word word) {
    uint8_t *turns = word.turns;
    for (int i = 1; i < set->length; i++)
        for (int j = i; j && move_axis(turns[j - 1]) == move_axis(turns[j]); j--) {
            uint8_t earlier = turns[j - 1];
            if (earlier > turns[j]) turns[j - 1] = turns[j], turns[j] = earlier;
        }
    if (bsearch(&word, set->words, set->count, sizeof word, by_turns)) return false;
    assert_true(set->count < MOST_SOLUTIONS);
    set->words[set->count++] = word;
    qsort(set->words, set->count, sizeof word, by_turns);
    return true;
}

static void search_breadth_first(Cube start, const Moves *moves, const char *goal, WordSet *found) {
    static struct Node {
        Cube cube;
        Word word;
        int length;
    } queue[MOST_WORDS];
    queue[0] = (struct Node){.cube = start};
    found->count = 0;
    for (size_t head = 0, tail = 1, level_end = 0;; head++) {
        if (head == level_end) {
            found->length = queue[head].length;
            for (level_end = head; level_end < tail; level_end++)
                if (shows(&queue[level_end].cube, goal)) add_word(found, queue[level_end].word);
            if (found->count) return;
        }
        for (size_t i = 0; i < moves->count; i++) {
            assert_true(tail < MOST_WORDS);
            struct Node child = queue[head];
            child.word.turns[child.length++] = moves->steps[i];
            child.cube = turned(child.cube, moves->steps[i]);
            queue[tail++] = child;
        }
    }
}

static void list_answers(const loyd_result *result, WordSet *listed) {
    listed->count = 0;
    listed->length = (int)loyd_number(result, "length");
    for (size_t i = 0; i < loyd_count(result, "solutions"); i++) {
        Moves turns = turns_of(loyd_text(loyd_item(result, "solutions", i), NULL));
        assert_int_equal(turns.count, listed->length);
        Word word = {{0}};
        if (turns.count) memcpy(word.turns, turns.steps, turns.count);
        assert_true(add_word(listed, word));
        moves_free(&turns);
    }
}

/* ---- Comparing ---- */

/* With room for no pruning table of the cube's own. */
static loyd_solver *new_solver(void) {
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "threads", "2");
    set_option(solver, "memory", "32M");
    set_option(solver, "optimal", "true");
    return solver;
}

static void check_cube(loyd_solver *solver, const Cube *cube, const Moves *moves,
                       const char *goal) {
    static WordSet truth, listed;
    search_breadth_first(*cube, moves, goal, &truth);
    Facelets text = facelets_of(cube);
    set_option(solver, "all", "true");
    loyd_result *all = loyd_cube_solve(solver, text.letters, NULL);
    assert_text(all, "status", "solved");
    assert_number(all, "length", truth.length);
    assert_number(all, "complete", true);
    list_answers(all, &listed);
    assert_int_equal(listed.count, truth.count);
    assert_memory_equal(listed.words, truth.words, truth.count * sizeof(Word));
    loyd_result_free(all);

    set_option(solver, "all", NULL);
    loyd_result *one = loyd_cube_solve(solver, text.letters, NULL);
    assert_number(one, "optimal", true);
    assert_number(one, "length", truth.length);
    Cube end = after(*cube, loyd_text(one, "moves"));
    assert_true(shows(&end, goal));
    loyd_result *verdict = loyd_cube_verify(solver, text.letters, loyd_text(one, "moves"), NULL);
    assert_text(verdict, "status", "solved");
    assert_number(verdict, "length", truth.length);
    loyd_result_free(verdict);
    loyd_result_free(one);
}

static Cube walk(Cube cube, const Moves *moves, int length, Random *random) {
    while (length--) cube = turned(cube, moves->steps[random_below(random, moves->count)]);
    return cube;
}

static void options_agree_with_breadth_first_search(void **state) {
    (void)state;
    static const Case cases[] = {
        {NULL, NULL, NULL, HALF, SOLVED, "", 4},
        {"qtm", NULL, NULL, QUARTER, SOLVED, "", 4},
        {NULL, "R,U", NULL, "R R2 R' U U2 U'", SOLVED, "", 6},
        {"qtm", "<R', U>", NULL, "R R' U U'", SOLVED, "", 8},
        {NULL, "U D R2 F2", NULL, "U U2 U' D D2 D' R2 F2", SOLVED, "", 5},
        {"qtm", "R,U,F2", NULL, "R R' U U' F2", SOLVED, "", 6},
        {NULL, "M,U", NULL, "M M2 M' U U2 U'", SOLVED, "", 6},
        {"qtm", "R,r,U", NULL, "R R' r r' U U'", SOLVED, "", 6},
        {NULL, "E,S,R", NULL, "E E2 E' S S2 S' R R2 R'", SOLVED, "", 4},
        {NULL, NULL, "cross", HALF, CROSS, "R U R' L' U2 L", 4},
        {"qtm", NULL, "cross", QUARTER, CROSS, "R U R'", 4},
        {NULL, NULL, "f2l", HALF, F2L, "R U R' U R U2 R'", 3},
        {"qtm", "R,U,F", "f2l", "R R' U U' F F'", F2L, "F R U R' U' F'", 6},
        {NULL, "r,U", "f2l", "r r2 r' U U2 U'", F2L, "F R U R' U' F'", 6},
        {NULL, "M,U,R", "cross", "M M2 M' U U2 U' R R2 R'", CROSS, "L' U L", 4},
        {NULL, "R,U", OLL, "R R2 R' U U2 U'", OLL, "R2 U R U R' U' R' U' R' U R'", 6},
        {NULL, NULL, DAISY, HALF, DAISY, "R2 F2 L2 B2 U", 3},
        {"qtm", NULL, DOMINO, QUARTER, DOMINO, "R2 U2 R2 U2 R2 U2 D", 4},
        {NULL, NULL, CHECKER, HALF, CHECKER, "M2 E2 S2", 3},
        {"qtm", "M,U", CHECKER, "M M' U U'", CHECKER, "M2 E2 S2", 6},
    };
    loyd_solver *solver = new_solver();
    Random random = {0};
    for (const Case *test = cases; test < cases + sizeof cases / sizeof *cases; test++) {
        set_option(solver, "metric", test->metric);
        set_option(solver, "generators", test->generators);
        set_option(solver, "goal", test->goal);
        Moves moves = turns_of(test->moves);
        for (int length = 0; length <= test->depth; length++) {
            Cube cube = walk(after(cube_solved(), test->way), &moves, length, &random);
            check_cube(solver, &cube, &moves, test->facelets);
        }
        moves_free(&moves);
    }
    loyd_solver_free(solver);
}

/* Of a random cube: some whole pieces, all of one colour, and now and then a stray facelet. */
static Facelets draw_mask(const Cube *cube, Random *random) {
    Facelets all = facelets_of(cube), mask = all;
    char colour = FACE_NAMES[random_below(random, FACES + 1)];
    uint64_t odds = 1 + random_below(random, 6);
    for (int slot = 0; slot < SLOTS; slot++) {
        if (!random_below(random, odds)) continue;
        for (int facelet = 0; facelet < slot_facelets(slot); facelet++) {
            char *letter = &mask.letters[slot_place(slot, facelet)];
            if (*letter != colour && random_below(random, 40)) *letter = '?';
        }
    }
    return mask;
}

static void a_mask_is_met_exactly_or_refused(void **state) {
    (void)state;
    loyd_solver *solver = new_solver();
    Random random = {0};
    Moves moves = turns_of(HALF);
    int taken = 0, refused = 0;
    while (taken < 12 || !refused) {
        Cube cube = cube_shuffled(&random);
        Facelets mask = draw_mask(&cube, &random);
        set_option(solver, "goal", mask.letters);
        loyd_result *verdict = loyd_cube_verify(solver, facelets_of(&cube).letters, "", NULL);
        if (loyd_has(verdict, "error")) {
            assert_non_null(strstr(loyd_text(verdict, "error"), "name a second facelet"));
            refused++;
        } else {
            cube = walk(cube, &moves, 3, &random);
            check_cube(solver, &cube, &moves, mask.letters);
            taken++;
        }
        loyd_result_free(verdict);
    }
    moves_free(&moves);
    loyd_solver_free(solver);
}

/* The published counts of the crosses at each distance have a mean of 5.81, and end at 8. */
static void a_cross_takes_at_most_eight_moves(void **state) {
    (void)state;
    enum { CUBES = 400 };
    loyd_solver *solver = new_solver();
    set_option(solver, "goal", "cross");
    Random random = {0};
    int total = 0;
    for (int i = 0; i < CUBES; i++) {
        Cube cube = cube_shuffled(&random);
        loyd_result *result = loyd_cube_solve(solver, facelets_of(&cube).letters, NULL);
        assert_in_range(loyd_number(result, "length"), 1, 8);
        total += (int)loyd_number(result, "length");
        loyd_result_free(result);
    }
    assert_in_range(100 * total / CUBES, 581 - 12, 581 + 12);
    loyd_solver_free(solver);
}

static void a_deep_cube_gets_an_unproven_solution(void **state) {
    (void)state;
    static const char *const options[][2] = {{"metric", "qtm"}, {"all", "true"}, {"goal", OLL}};
    loyd_solver *solver = new_solver();
    set_option(solver, "optimal", NULL);
    set_option(solver, "time", "0.01");
    Cube cube = after(cube_solved(), DEEP);
    for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
        set_option(solver, options[i][0], options[i][1]);
        loyd_result *result = loyd_cube_solve(solver, facelets_of(&cube).letters, NULL);
        assert_text(result, "status", "solved");
        assert_number(result, "optimal", false);
        assert_number(result, "complete", false);
        assert_in_range(loyd_number(result, "length"), 16, i ? 24 : 40);
        Cube end = after(cube, loyd_text(result, "moves"));
        assert_true(shows(&end, OLL));
        loyd_result_free(result);
        set_option(solver, options[i][0], NULL);
    }
    loyd_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(options_agree_with_breadth_first_search),
                                       cmocka_unit_test(a_mask_is_met_exactly_or_refused),
                                       cmocka_unit_test(a_cross_takes_at_most_eight_moves),
                                       cmocka_unit_test(a_deep_cube_gets_an_unproven_solution)};
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
