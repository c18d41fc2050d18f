/* Goals with labels, and costs, from text to an instance and back. */
#include <stdlib.h>

#include "api/solver.h"
#include "support/api_helpers.h"
#include "tile/solve/instance.h"

#define LETTERS "A B A/C D 0"
#define MOVED "A B A/C 0 D"

/* `wanted` is the field's text, or else a part of the error. */
typedef struct {
    const char *goal, *board, *wanted;
    const char *options[4];
} Case;

static loyd_solver *solver_for(const Case *test) {
    loyd_solver *solver = solver_with(NULL, NULL);
    set_option(solver, "goal", test->goal);
    for (int i = 0; i < 4 && test->options[i]; i += 2)
        set_option(solver, test->options[i], test->options[i + 1]);
    return solver;
}

static void expect_all(const Case *cases, size_t count, const char *field) {
    for (const Case *test = cases; test < cases + count; test++) {
        loyd_solver *solver = solver_for(test);
        loyd_board *board = loyd_board_parse(solver, test->board);
        loyd_result *result = loyd_check(solver, board);
        const char *text = loyd_text(result, field), *error = loyd_text(result, "error");
        bool is_prose = *field == 'e';
        if (!text || (is_prose ? !strstr(text, test->wanted) : strcmp(text, test->wanted) != 0))
            fail_msg("%s for %s: %s", test->board, test->goal, text ? text : error);
        loyd_result_free(result);
        loyd_board_free(board);
        loyd_solver_free(solver);
    }
}

#define EXPECT(field, cases) expect_all(cases, sizeof(cases) / sizeof *(cases), field)
#define CASE(goal, board, wanted)                                                                  \
    {                                                                                              \
        goal, board, wanted, {                                                                     \
            NULL                                                                                   \
        }                                                                                          \
    }

static void boards_take_many_forms(void **state) {
    (void)state;
    static const Case cases[] = {
        CASE(LETTERS, "A B A\nC _ D\n", MOVED),
        CASE(LETTERS, "A,B,A\r\nC,,D", MOVED),
        CASE(LETTERS, "A\tB\tA\nC\t\tD", MOVED),
        CASE(LETTERS, "A,B,A,\nC,D,,", LETTERS),
        CASE(LETTERS, "A;B;A\nC;0;D", MOVED),
        CASE(LETTERS, "A B A; C 0 D", MOVED),
        CASE(LETTERS, "A B A C 0 D", MOVED),
        CASE(LETTERS, "ABA/C_D", MOVED),
        CASE(LETTERS, "ABA C_D", MOVED),
        CASE(LETTERS, "ABAC_D", MOVED),
        CASE(LETTERS, "A\nB\nA\nC\n_\nD", MOVED),
        CASE(LETTERS, "# one\nPuzzle 1:\nABA\nC_D # easy", MOVED),
        CASE(LETTERS, "My first puzzle of today\n7. A B A/C 0 D", MOVED),
        CASE(LETTERS, "Some easy ones\n```csv\nsep=,\nA,B,A\nC,0,D\n```", MOVED),
        CASE(LETTERS, "Start: A B A/C 0 D\nGoal:\nA B A\nC D 0", MOVED),
        CASE(LETTERS, "+---+---+---+\n| A | B | A |\n|---|---|---|\n| C |   | D |", MOVED),
        CASE(LETTERS, "[[\"A\",\"B\",\"A\"],\n [\"C\",null,\"D\"]]", MOVED),
        CASE(LETTERS, "board = ['A', 'B', 'A', 'C', '', 'D']", MOVED),
        CASE(LETTERS, "[\"ABA\", \"C_D\"]", MOVED),
        CASE(LETTERS, "id,board\n1,ABA/C_D", MOVED),
        CASE("1 1/2 0", "[[1, 1],\n [0, 2]]", "1 1/0 2"),
        CASE("10 20/30 0", "10 20/_ 30", "10 20/0 30"),
        CASE("red red/* *", "red sky/_ red", "red sky/0 red"),
        CASE("🍎🍎/🍐_", "[[\"\\ud83c\\udf4e\", \"🍎\"], [0, \"🍐\"]]", "🍎 🍎/0 🍐"),
        CASE("row", "1 2 3 4 x 5 7 8 6", "1 2 3/4 0 5/7 8 6"),
        CASE(NULL, "{\"goal\": \"" LETTERS "\", \"board\": \"ABAC_D\"}", MOVED),
        {"A B A/C E 0", "R", "A B A/C 0 E", {"notation", "tile"}},
        {"row", "R", "1 2/0 3", {"notation", "tile", "size", "2x2"}},
    };
    EXPECT("board", cases);
}

static void goals_take_many_forms(void **state) {
    (void)state;
    static const Case cases[] = {
        CASE("fringe", "1 2 3/4 5 6/7 8 0", "1 2 3/4 * */7 * *"),
        CASE("1 2 3\n4 5 *\n* * *", "1 2 3/4 5 6/7 8 0", "1 2 3/4 5 */* * *"),
        CASE("1 2 3/4 5 *", "1 2 3/4 5 0", "1 2 3/4 5 0"),
        CASE("1 2 * * * _", "1 2/3 4/5 0", "1 2/* */* 0"),
        CASE("[[\"A\", \"B\", \"A\"], [\"C\", \"D\", \"*\"]]", MOVED, LETTERS),
        CASE("ABA CD_", MOVED, LETTERS),
        CASE(NULL, "Goal: row\n1 2/3 0", "1 2/* *"),
        CASE(NULL, "board,goal\n1 2/3 0,1 */* *", "1 */* *"),
    };
    EXPECT("goal", cases);
}

static void refusals_say_why(void **state) {
    (void)state;
    static const Case cases[] = {
        CASE(LETTERS, "A B B/C D 0", "'A' the board has 1 and the goal 2; of 'B' it has 2"),
        CASE(LETTERS, "A B A/C 0", "row 2 is too short"),
        CASE(LETTERS, "A B/A C/D 0", "the goal is 3x2, but the board is 2x3"),
        CASE(LETTERS, "A B A C 0", "5 labels"),
        CASE(LETTERS, "A B A/C D E", "no blank"),
        CASE(LETTERS, "A B A/C 0 _", "2 times"),
        CASE(LETTERS, "A B A/C * 0", "only a goal"),
        CASE(LETTERS, "A B A/C \xC2\x9B 0", "control character"),
        CASE(LETTERS, "A B A/C 0 xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "32 bytes"),
        {NULL, "{\"board\": \"AB/_C\", \"goal\": \"AB/C_\"}", "--size", {"size", "3x2"}},
        {LETTERS, MOVED, "labelled 'A'", {"metric", "heavy"}},
        {LETTERS, MOVED, "have the same", {"notation", "numbers"}},
        {LETTERS, MOVED, "no tile", {"costs", "E:2"}},
        {LETTERS, MOVED, "twice", {"costs", "A:2,A:2"}},
        {LETTERS, MOVED, "does not go", {"costs", "A:2", "metric", "mtm"}},
        {"last", "L", "overflow", {"costs", "1:1000", "size", "50x50"}},
    };
    EXPECT("error", cases);
}

static void check_explains_each_case(void **state) {
    (void)state;
    static const Case cases[] = {
        CASE("RATE/YOUR/MIND/PAL_", "RATE/YOUR/MIND/PLA_", "two tiles are labelled 'R'"),
        CASE("1 2/3 */* 0", "2 1/3 4/5 0", "two tiles are free"),
        CASE("* 1/2 *", "2 1/3 0", "an even number of steps"),
        CASE("row", "2 1/3 0", "both ends or neither"),
    };
    EXPECT("explanation", cases);
}

static void ordinary_goals_have_no_rules(void **state) {
    (void)state;
    static const Case cases[] = {CASE("A B/C _", "A B/_ C", NULL),
                                 CASE("1 */3 0", "1 2/0 3", NULL),
                                 {"last", "1 2/0 3", NULL, {"costs", "2:1"}}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        loyd_solver *solver = solver_for(cases + i);
        loyd_board *board = loyd_board_parse(solver, cases[i].board);
        Instance instance;
        assert_null(instance_open(&instance, &solver->options.tile, board));
        assert_null(instance.rules);
        assert_int_equal(loyd_board_tile(board, 1, 1), i ? 3 : -1);
        instance_close(&instance);
        loyd_board_free(board);
        loyd_solver_free(solver);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_take_many_forms), cmocka_unit_test(goals_take_many_forms),
        cmocka_unit_test(refusals_say_why), cmocka_unit_test(check_explains_each_case),
        cmocka_unit_test(ordinary_goals_have_no_rules)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
