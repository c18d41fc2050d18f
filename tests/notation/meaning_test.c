/* Labels, fields and headers mean what they say, and what has two readings or none is an error. */
#include "forms.h"

#define SNAIL "1 2 3/8 0 4/7 6 5"
#define LIST "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15"
#define COMMAS "1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15"
#define WIDE "1 2 3 4 5 6 7 8/9 10 11 12 13 14 0 15"

static void labels_name_the_goal(void **state) {
    (void)state;
    static const Form forms[] = {
        {"Initial state:\n1 2 3\n4 0 5\n7 8 6\n\nGoal state:\n1 2 3\n8 0 4\n7 6 5",
         "2: " BOARD " to " SNAIL "\n"},
        {"Target\n1 2 3\n8 0 4\n7 6 5\nStart\n1 2 3\n4 0 5\n7 8 6", "6: " BOARD " to " SNAIL "\n"},
        {"start: " BOARD ", final: " SNAIL, "1: " BOARD " to " SNAIL "\n"},
        {BOARD "\ngoal " SNAIL, "1: " BOARD " to " SNAIL "\n"},
        {"Goal: snail\n" BOARD "\n" BOARD,
         "2: " BOARD " to " SNAIL "\n3: " BOARD " to " SNAIL "\n"},
        {"start = [1,2,3,4,0,5,7,8,6]\ngoalState = [0,1,2,3,4,5,6,7,8];",
         "1: " BOARD " to 0 1 2/3 4 5/6 7 8\n"},
        {"Start: " BOARD "\nGoal: " SNAIL "\nStart: " BOARD "\nGoal: first",
         "1: " BOARD " to " SNAIL "\n3: " BOARD " to 0 1 2/3 4 5/6 7 8\n"},
        {"Start: 1 2 3/4 0 5\nGoal: 0 1 2 3 4 5", "1: 1 2 3/4 0 5 to 0 1 2/3 4 5\n"},
        {"from " BOARD " to " SNAIL, "1: " BOARD " to " SNAIL "\n"},
        {"Go from " BOARD " to the goal " SNAIL, "1: " BOARD " to " SNAIL "\n"},
        {"The start is\n" BOARD "\nand the goal is\n" SNAIL, "2: " BOARD " to " SNAIL "\n"},
        {"**Start:**\n" BOARD "\n**Goal:** " SNAIL, "2: " BOARD " to " SNAIL "\n"},
        {"## Initial state\n" BOARD "\n## Goal state\n" SNAIL, "2: " BOARD " to " SNAIL "\n"},
        {BOARD " (start)\n" SNAIL " (goal)", "1: " BOARD " to " SNAIL "\n"},
        {BOARD "\n" SNAIL " # goal", "1: " BOARD "\n2: " SNAIL "\n"},
        {"Start: " BOARD "\n# goal\n# " SNAIL "\n" BOARD, "1: " BOARD "\n4: " BOARD "\n"},
        {"Goal: to be quick about it\n" BOARD, "2: " BOARD "\n"},
        {"board  " BOARD "\nend  " SNAIL, "1: " BOARD " to " SNAIL "\n"},
        {"board  " BOARD "\nend  " BOARD "\ngoal  " SNAIL, "1: " BOARD " to " SNAIL "\n"},
        {"{\"board\":\"" BOARD "\",\"final\":true}", "1: " BOARD "\n"},
        {"{\"board\":\"" BOARD "\",\"goal\":\" snail \"}", "1: " BOARD " to " SNAIL "\n"},
        {"{\"board\":\"" BOARD "\",\"solution\":[\"" BOARD "\",\"" SNAIL "\"]}", "1: " BOARD "\n"},
        {"start, goal = [1,2,3,4,0,5,7,8,6], [1,2,3,8,0,4,7,6,5]", "1: " BOARD " to " SNAIL "\n"},
        {"Find a way from here to the goal:\n" BOARD "\n" BOARD, "2: " BOARD "\n3: " BOARD "\n"},
        {"{\"board\":\"" BOARD "\",\"blank\":4}", "1: " BOARD "\n"},
        {"Final exam\n" BOARD "\nEND", "2: " BOARD "\n"},
        {"id;Start state;Target\n1;" BOARD ";first", "2: " BOARD " to 0 1 2/3 4 5/6 7 8\n"},
        {"s1,s2,s3,s4,g1,g2,g3,g4\n1,2,0,3,0,1,2,3", "2: 1 2/0 3 to 0 1/2 3\n"},
    };
    CHECK_FORMS(forms, NO_OPTIONS);
}

static void a_goal_in_doubt_is_an_error(void **state) {
    (void)state;
    static const Form forms[] = {
        {"1 2 3\n4 0 5\n7 8 6\n\n1 2 3\n4 0 5\n7 8 6\nGoal:\n1 2 3\n8 0 4\n7 6 5",
         "1: [ambiguous]\n5: [ambiguous]\n"},
        {"Start: " BOARD "\nGoal: " SNAIL "\nStart: " BOARD,
         "1: " BOARD " to " SNAIL "\n3: [ambiguous]\n"},
        {"Start: " BOARD "\nGoal:", "1: [goal]\n"},
        {"Start: " BOARD "\nWe would like to get this goal\n" SNAIL,
         "1: [ambiguous]\n3: [ambiguous]\n"},
        {"1 2\n3 0\nOutput:\n1 2\n0 3", "1: [ambiguous]\n4: [ambiguous]\n"},
        {"Input: " BOARD "\nExpected output: " SNAIL, "1: [ambiguous]\n2: [ambiguous]\n"},
        {"{\"board\":\"" BOARD "\",\"blank\":8}", "1: [ambiguous]\n"},
        {"Goal: " SNAIL, "1: [goal]\n"},
        {"Start: " BOARD "\nGoal: 1 2/3 0", "1: [goal]\n"},
        {BOARD "\n" BOARD "\n1 2/3 3\nGoal: " SNAIL,
         "1: [ambiguous]\n2: [ambiguous]\n3: [repeated]\n"},
        {"Goal: spiral\n" BOARD, "2: [goal]\n"},
        {BOARD "," SNAIL, "1: [ambiguous]\n"},
        {BOARD " -> " SNAIL, "1: [token]\n"},
        {BOARD "\nGoal: blank in the middle", "1: [goal]\n"},
        {"{\"board\":\"" BOARD "\",\"end\":\"1 2 3/8 0 4/7 6 6\"}", "1: [goal]\n"},
        {"{\"board\":\"" BOARD "\",\"goal\":[\"" SNAIL "\",\"" SNAIL "\"]}", "1: [goal]\n"},
        {"positions of each tile:\n1,2,3,4,0,5,7,8,6", "2: [ambiguous]\n"},
    };
    CHECK_FORMS(forms, NO_OPTIONS);
}

static void the_option_settles_goals(void **state) {
    (void)state;
    static const Form forms[] = {
        {BOARD "\n" BOARD "\nGoal: " SNAIL, "1: " BOARD "\n2: " BOARD " to " SNAIL "\n"},
    };
    CHECK_FORMS(forms, .has_goal = true);
}

static void json_is_read_by_its_rules(void **state) {
    (void)state;
    static const Form forms[] = {
        {"{\"boards\":[\"" BOARD "\",\"" BOARD "\"],\"goal\":\"snail\"}",
         "1: " BOARD " to " SNAIL "\n1: " BOARD " to " SNAIL "\n"},
        {"{\"goal\":\"first\",\"puzzles\":[{\"board\":\"" BOARD
         "\",\"goal\":\"snail\"},{\"id\":2}]}",
         "1: " BOARD " to " SNAIL "\n1: [no-board]\n"},
        {"{\"initial\":\"" BOARD "\",\"end\":\"" SNAIL "\"}", "1: " BOARD " to " SNAIL "\n"},
        {"{\"puzzle\":\"8-puzzle\",\"state\":\"" BOARD "\"}", "1: " BOARD "\n"},
        {"{\"board\":[1e0,20e-1,3.0,4,-0,5,7,8,0.6E1]}", "1: " BOARD "\n"},
        {"{\"\\u0062oard\":[1,2,3,4,0,5,7,8,6],\"\\u0067oal\"\n:\n\"\\u0066irst\"}",
         "1: " BOARD " to 0 1 2/3 4 5/6 7 8\n"},
        {"\"1 2 3\\n4 \\u25a1 5\\n7 8 6\"", "1: " BOARD "\n"},
        {"{\"note\":\"15” # ] }\",\"board\":[1,2,3,4,0,5,7,8,6]}", "1: " BOARD "\n"},
        {"{\"board\":\"" BOARD "\",\"board\":\"" SNAIL "\"}", "1: [ambiguous]\n"},
        {"{\"board\":\"" BOARD "\",\"note\":\"\\q\"}", "1: [syntax]\n"},
        {"{\"board\":\"" BOARD "\" \"goal\":\"first\"}", "1: [syntax]\n"},
        {"[[1,2,3],[4,\"n/a\",5],[7,8,6]]", "1: " BOARD "\n"},
        {"[1,2,3,4,5,6,7,0,8,8]", "1: [count]\n"},
        {"[[1,2,3],[4,0,5],7,8,6]", "1: [row]\n"},
        {"[[1,2,3],[4,0,5],[7,8,6],[]]", "1: [row]\n"},
        {"[1,2,3,4,true,5,7,8,6]", "1: [token]\n"},
        {"[[1,2,3,0],[4,5,3,2]]", "1: [repeated]\n"},
        {"[\n  {\"board\": \"" BOARD "\"},\n  {\"board\": \"1 2\n  {\"board\": \"" BOARD "\"}\n]",
         "2: " BOARD "\n3: [unclosed]\n4: " BOARD "\n"},
    };
    CHECK_FORMS(forms, NO_OPTIONS);
}

/* This would not end if each level read the one inside it twice. */
static void deep_objects_are_read_once(void **state) {
    (void)state;
    static const char *const levels[] = {"{\"a\":", "{\"grid\":\"made on day 123\",\"board\":"};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        Buffer text = {0};
        for (int depth = 0; depth < 32; depth++) buffer_add(&text, text_of(levels[i]));
        buffer_add(&text, text_of("\"" BOARD "\""));
        for (int depth = 0; depth < 32; depth++) buffer_put(&text, '}');
        Form forms[] = {{text.bytes, "1: " BOARD "\n"}};
        CHECK_FORMS(forms, NO_OPTIONS);
        buffer_free(&text);
    }
}

static void stated_shapes_are_kept(void **state) {
    (void)state;
    static const Form forms[] = {
        {"8 x 2\n" LIST "\n\n" LIST, "2: " WIDE "\n4: " WIDE "\n"},
        {"2 rows, 8 columns\n" LIST, "2: " WIDE "\n"},
        {"rows: 2\ncols: 8\n" LIST, "3: " WIDE "\n"},
        {"np.array([" COMMAS "]).reshape((2, 8))", "1: " WIDE "\n"},
        {"int b[2][8] = {" COMMAS "};", "1: " WIDE "\n"},
        {"width,height,tiles\n8,2," LIST, "2: " WIDE "\n"},
        {"8 wide\n" LIST, "2: " WIDE "\n"},
        {"{\"numRows\":2,\"n_cols\":8,\"board\":[" COMMAS "]}", "1: " WIDE "\n"},
        {"np.array([" COMMAS "]).reshape(2, 8, order='F')", "1: [syntax]\n"},
        {"np.transpose([[1,2,3],[4,0,5],[7,8,6]])", "1: [syntax]\n"},
        {"2 x 3\n1 2 3\n4 0 5", "2: 1 2 3/4 0 5\n"},
        {"8 2\n" LIST "\n" LIST, "2: [ambiguous]\n3: [ambiguous]\n"},
        {"shape (2, 8)\n" LIST, "2: [ambiguous]\n"},
        {"np.array([" COMMAS "]).T", "1: [syntax]\n"},
        {"Board([" COMMAS "], 8, 2)", "1: [syntax]\n"},
        {"4x4\n1 2 3\n4 0 5\n7 8 6", "2: [size]\n"},
    };
    CHECK_FORMS(forms, NO_OPTIONS);
}

static void headers_name_the_columns(void **state) {
    (void)state;
    static const Form forms[] = {
        {",0,1,2,3,4,5,6,7,8\n0,1,2,3,4,0,5,7,8,6", "2: " BOARD "\n"},
        {"id,0,1,2,3,4,5,6,7,8\n5,1,2,3,4,0,5,7,8,6", "2: " BOARD "\n"},
        {"len,t0,t1,t2,t3,t4,t5,t6,t7,t8,id\n1,1,2,3,4,0,5,7,8,6,1", "2: " BOARD "\n"},
        {"0,1,2,3,4,5,6,7,8\n1,2,3,4,0,5,7,8,6", "1: [ambiguous]\n2: " BOARD "\n"},
        {"id,board\r\n1,\"1 2 3\n4 0 5\n7 8 6\"\r\n2," BOARD "\r\n3\r\n",
         "2: " BOARD "\n5: " BOARD "\n6: [row]\n"},
        {"| id | board |\n|---|---|\n| 1 | " BOARD " |", "3: " BOARD "\n"},
        {"```csv\nid,board\n1," BOARD "\n```", "3: " BOARD "\n"},
        {"0,1,2,3\n1,2,3,4\n5,6,0,7", "2: 1 2 3 4/5 6 0 7\n"},
        {"t4,t3,t2,t1\n1,2,0,3", "2: [ambiguous]\n"},
        {"t1,t10,t2,t3\n1,2,0,3", "2: [ambiguous]\n"},
        {"7 1 2 3 4 0 5 7 8 6 41 57 276361933", "1: " BOARD "\n"},
        {"Puzzle, easy\n1 2 3\n4 0 5\n7 8 6", "2: " BOARD "\n"},
    };
    CHECK_FORMS(forms, NO_OPTIONS);
}

static void a_hash_is_told_by_its_neighbours(void **state) {
    (void)state;
    static const Form forms[] = {
        {"#12 " BOARD, "1: " BOARD "\n"},
        {"#3 123405786", "1: " BOARD "\n"},
        {"2 1 3\n4 5 6\n# 7 8", "1: 2 1 3/4 5 6/0 7 8\n"},
        {"1 2 3/4 # 5/7 8 6", "1: " BOARD "\n"},
        {"1234#5786\n#12345678", "1: " BOARD "\n2: 0 1 2/3 4 5/6 7 8\n"},
        {"1,2,3\n4,#DIV/0!,5\n7,8,6",
         "1: [token] '#DIV/0!' is neither a tile nor a mark for the blank\n"},
        {"# 3 3\n1 2 3\n4 0 5\n7 8 6", "2: " BOARD "\n"},
        {"# " BOARD "\n" BOARD " # 2", "2: " BOARD "\n"},
        {"1 2 3\n# 4 6 5\n4 0 5\n7 8 6", "1: " BOARD "\n"},
    };
    CHECK_FORMS(forms, NO_OPTIONS);
}

static void no_line_is_lost(void **state) {
    (void)state;
    static const Form forms[] = {
        {BOARD "\n1.23E+08\n" BOARD, "1: " BOARD "\n2: [token]\n3: " BOARD "\n"},
        {BOARD "\n12340\n" BOARD, "1: " BOARD "\n2: [count]\n3: " BOARD "\n"},
        {BOARD "\n42\n" BOARD, "1: " BOARD "\n2: [count]\n3: " BOARD "\n"},
        {BOARD "\n3 4\n" BOARD, "1: " BOARD "\n2: [count]\n3: " BOARD "\n"},
        {BOARD "\na b c/d e f/g h _\n" BOARD, "1: " BOARD "\n2: [token]\n3: " BOARD "\n"},
        {BOARD "\nabc/def/gh_\n" BOARD, "1: " BOARD "\n2: [token]\n3: " BOARD "\n"},
        {BOARD "\nboard: 123/456/70\n" BOARD, "1: " BOARD "\n2: [row]\n3: " BOARD "\n"},
        {BOARD "\n#VALUE!\n" BOARD, "1: " BOARD "\n2: [token]\n3: " BOARD "\n"},
        {BOARD "\n{\"id\":3}\n" BOARD, "1: " BOARD "\n2: [no-board]\n3: " BOARD "\n"},
        {BOARD "\n[]\n" BOARD, "1: " BOARD "\n2: [no-board]\n3: " BOARD "\n"},
        {BOARD "\n1 2 3 4 5 6 7 (0 8\n" BOARD, "1: " BOARD "\n2: [unclosed]\n3: " BOARD "\n"},
        {BOARD "\n2620135874\n" BOARD, "1: " BOARD "\n2: [count]\n3: " BOARD "\n"},
        {"5\n" BOARD "\n" BOARD, "2: " BOARD "\n3: " BOARD "\n1: [count]\n"},
        {BOARD "\nboard: 12345\n" BOARD, "1: " BOARD "\n2: [count]\n3: " BOARD "\n"},
        {BOARD "\nboard: abc/def/ghi\n" BOARD, "1: " BOARD "\n2: [token]\n3: " BOARD "\n"},
        {BOARD "\n1 two three/four 5 six/seven eight 0", "1: " BOARD "\n2: [token]\n"},
        {"1 2 3\n4 5 0\nsix seven 8", "1: [token]\n"},
        {"1 q2 3/4 0 5/7 8 6", "1: [token]\n"},
        {"Puzzle: 20241\n" BOARD "\nTop 10 high scores\n" BOARD, "2: " BOARD "\n4: " BOARD "\n"},
        {"1 2 3\033\t4 0 5\t7 8 6", "1: " BOARD "\n"},
        {"[]\n[]\n" BOARD, "1: [no-board]\n2: [no-board]\n3: " BOARD "\n"},
        {"_ _ _\n1 2 3\n4 0 5", "1: [repeated]\n"},
        {"1 2\n3 3\n5 0\n1 2\n3 4\n4 0", "1: [repeated]\n4: [repeated]\n"},
        {"1234 5786", "1: [count]\n"},
        {"1 2 3/4 5 6", "1: [ambiguous]\n"},
        {"1 2 3 4 0\n5 7 8 6", "1: [row]\n"},
        {"1 2 3\n4 0 5\n7 8 6\n\n1 2 3\n4 5\n7 8 6", "1: " BOARD "\n5: [row]\n"},
    };
    CHECK_FORMS(forms, NO_OPTIONS);
}

static void only_words_may_be_in_another_encoding(void **state) {
    (void)state;
    static const Form forms[] = {
        {"Caf\xE9"
         "\n1 2 3\n4 0 5\n7 8 6 # \xE9",
         "2: " BOARD "\n"},
        {"name,board\nJos\xE9"
         "," BOARD,
         "2: " BOARD "\n"},
        {"1 2 3\n4 \xE9"
         " 5\n7 8 6",
         "1: [encoding]\n"},
    };
    CHECK_FORMS(forms, NO_OPTIONS);
}

static void scrambles_start_from_the_goal(void **state) {
    (void)state;
    static const Form forms[] = {
        {"R2 D\nDR", "1: 1 2 3/0 5 6/4 7 8\n2: " BOARD "\n"},
        {"D R (2 moves)", "1: " BOARD "\n"},
        {"down, right", "1: " BOARD "\n"},
        {"{\"scramble\":\"↓→\"}", "1: " BOARD "\n"},
        {"id,scramble\n1,D R", "2: " BOARD "\n"},
        {"Goal: first\nL", "2: 1 0 2/3 4 5/6 7 8 to 0 1 2/3 4 5/6 7 8\n"},
        {"R3", "1: [moves]\n"},
        {"D R\nR2 DX U", "1: " BOARD "\n2: [moves]\n"},
        {BOARD "\nR D", "1: " BOARD "\n2: [ambiguous]\n"},
        {BOARD "\nsolution: L U", "1: " BOARD "\n"},
    };
    CHECK_FORMS(forms, .size = {3, 3}, .has_notation = true, .notation = NOTATION_TILE);
}

static void a_scramble_needs_a_size(void **state) {
    (void)state;
    static const Form forms[] = {
        {"U L", "1: [shape]\n"},
        {"3x3: U L", "1: " BOARD "\n"},
    };
    CHECK_FORMS(forms, NO_OPTIONS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_name_the_goal),
        cmocka_unit_test(a_goal_in_doubt_is_an_error),
        cmocka_unit_test(the_option_settles_goals),
        cmocka_unit_test(json_is_read_by_its_rules),
        cmocka_unit_test(deep_objects_are_read_once),
        cmocka_unit_test(stated_shapes_are_kept),
        cmocka_unit_test(headers_name_the_columns),
        cmocka_unit_test(a_hash_is_told_by_its_neighbours),
        cmocka_unit_test(no_line_is_lost),
        cmocka_unit_test(only_words_may_be_in_another_encoding),
        cmocka_unit_test(scrambles_start_from_the_goal),
        cmocka_unit_test(a_scramble_needs_a_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
