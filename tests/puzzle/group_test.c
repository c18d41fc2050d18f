/* Counts, solvability and scrambles agree with published orders and with plain breadth-first
 * search. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "puzzle/group/group.h"
#include "puzzle/opened.h"
#include "support/random_puzzle.h"

enum { MEMORY = 64 << 20, ROOM = 256, SEEDS = 300 };

typedef struct {
    Opened opened;
    Group *group;
    Monitor monitor;
    Error error;
} Subject;

static void begin(Subject *subject, Opened opened, size_t bytes) {
    subject->opened = opened;
    subject->group = group_new(opened.puzzle, bytes);
    assert_non_null(subject->group);
    monitor_init(&subject->monitor, NULL, NULL);
}

static void end(Subject *subject) {
    group_free(subject->group);
    close_puzzle(subject->opened);
}

/* Empty if unknown. */
static const char *count(Subject *subject) {
    PositionCount answer;
    assert_true(group_count(subject->group, &subject->monitor, &answer, &subject->error));
    assert_true(!answer.decimal != !answer.reason);
    return answer.decimal ? answer.decimal : "";
}

/* `given` is on the definition's stickers. */
static Solvability decide(Subject *subject, const Colour *given) {
    const Definition *definition = subject->opened.definition;
    Colour position[ROOM] = {0};
    Solvability answer = {SOLVABLE_NO, "misplaced"};
    if (puzzle_position(subject->opened.puzzle, definition, definition->solved, given, position))
        assert_true(
            group_decide(subject->group, position, &subject->monitor, &answer, &subject->error));
    assert_true((answer.solvable == SOLVABLE_YES) == !answer.reason);
    return answer;
}

typedef struct {
    Colour position[ROOM]; /* on the definition's stickers */
    size_t length;
    bool uniform;
} Scrambled;

static Scrambled scramble(Subject *subject, Random *random) {
    const Definition *definition = subject->opened.definition;
    Moves moves = {0};
    Scrambled result = {0};
    assert_true(group_scramble(subject->group, random, &subject->monitor, &moves, &result.uniform,
                               &subject->error));
    size_t bytes = (size_t)definition->stickers * sizeof(Colour);
    memcpy(result.position, definition->solved, bytes);
    for (size_t i = 0; i < moves.count; i++) {
        Scrambled before = result;
        permute(result.position, before.position,
                subject->opened.move_set->from + moves.steps[i] * definition->stickers,
                definition->stickers);
        for (int j = 0; j < definition->illegal_count; j++)
            assert_int_not_equal(result.position[definition->illegal[j].sticker],
                                 definition->illegal[j].colour);
    }
    result.length = moves.count;
    moves_free(&moves);
    return result;
}

/* ---- Large puzzles ---- */

static void orders_are_as_published(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"2x2x2", NULL, "3674160"},
        {"3x3x3", NULL, "43252003274489856000"},
        {"3x3x3", "R,U", "73483200"},
        {"3x3x3", "U2,D2,L2,R2,F2,B2", "663552"},
        {"3x3x3", "U,D,L2,R2,F2,B2", "19508428800"},
        /* 24 times the usual figure, as its moves fix no piece. */
        {"4x4x4", NULL, "177628724197557644876978255387965784064000000000"},
        {"pyraminx", NULL, "75582720"},
        {"skewb", NULL, "3149280"},
        {"pancake:30", NULL, "265252859812191058636308480000000"},
        {"loopover:5x5", NULL, "7755605021665492992000000"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Subject subject;
        begin(&subject, open_puzzle(cases[i][0], cases[i][1], false), MEMORY);
        assert_string_equal(count(&subject), cases[i][2]);
        end(&subject);
    }
}

/* The Mathieu group M24 on the projective line over GF(23), by t+1, -1/t and Conway's map. Its
 * pieces are all different, or of two kinds if some are `marked`. */
static Opened mathieu(unsigned marked) {
    char text[1024] = "Set P 24 1\nSolved\nP\n";
    int maps[3][24] = {{[23] = 23}, {[0] = 23}, {[23] = 23}};
    for (int t = 0; t < 23; t++) {
        int square = t * t % 23, other = (23 - square) % 23;
        maps[0][t] = (t + 1) % 23;
        for (int u = 1; u < 23; u++)
            if (t * u % 23 == 22) maps[1][t] = u;
        maps[2][square] = square * square * square * 18 % 23;
        maps[2][other] = other * other * other * 9 % 23;
    }
    char *at = text + strlen(text);
    for (int i = 0; i < 24; i++)
        at += sprintf(at, "%u ", marked ? 1 + (marked >> i & 1) : 1U + (unsigned)i);
    for (int move = 0; move < 3; move++) {
        at += sprintf(at, "\nEnd\nMove %c\nP\n", 'A' + move);
        for (int i = 0; i < 24; i++) at += sprintf(at, "%d ", maps[move][i] + 1);
    }
    sprintf(at, "\nEnd\n");
    return open_puzzle(text, NULL, false);
}

static void relabellings_need_not_normalise_the_group(void **state) {
    (void)state;
    Subject subject;
    begin(&subject, mathieu(0), MEMORY);
    assert_string_equal(count(&subject), "244823040");
    end(&subject);
    /* Sets of six points form two orbits, by whether they lie in an octad. The memory is too little
     * to enumerate either. */
    int in_octad = 0;
    for (int sixth = 5; sixth < 24; sixth++) {
        begin(&subject, mathieu(0x1f | 1U << sixth), 200000);
        const char *decimal = count(&subject);
        if (strcmp(decimal, "21252") == 0)
            in_octad++;
        else
            assert_string_equal(decimal, "113344");
        end(&subject);
    }
    assert_int_equal(in_octad, 3);
}

/* Turns the first piece of the set with that many orientations, or swaps it with the second. */
static const char *why_unsolvable(Subject *subject, int orientations, bool swap) {
    const Definition *definition = subject->opened.definition;
    const PieceSet *set = definition->sets;
    while (set->orientations != orientations) set++;
    Random random = {1};
    Scrambled before = scramble(subject, &random), after = before;
    assert_int_equal(decide(subject, before.position).solvable, SOLVABLE_YES);
    int size = swap ? 2 * orientations : orientations, shift = swap ? orientations : 1;
    for (int i = 0; i < size; i++)
        after.position[set->first + i] = before.position[set->first + (i + shift) % size];
    Solvability answer = decide(subject, after.position);
    assert_int_equal(answer.solvable, SOLVABLE_NO);
    return answer.reason;
}

static void the_cause_is_named(void **state) {
    (void)state;
    Subject subject;
    begin(&subject, open_puzzle("3x3x3", NULL, false), MEMORY);
    assert_non_null(strstr(why_unsolvable(&subject, 3, false), "twist"));
    assert_non_null(strstr(why_unsolvable(&subject, 2, false), "flip"));
    assert_non_null(strstr(why_unsolvable(&subject, 2, true), "parity"));
    end(&subject);
}

static void scrambles_of_the_cube_are_short_and_repeatable(void **state) {
    (void)state;
    Scrambled results[2];
    for (int i = 0; i < 2; i++) {
        Subject subject;
        begin(&subject, open_puzzle("3x3x3", NULL, false), MEMORY);
        if (i) count(&subject);
        results[i] = scramble(&subject, &(Random){7});
        assert_true(results[i].uniform);
        assert_in_range(results[i].length, 20, 80);
        end(&subject);
    }
    assert_memory_equal(results[0].position, results[1].position, sizeof results->position);
}

static void too_little_memory_gives_unknown(void **state) {
    (void)state;
    Subject subject;
    begin(&subject, open_puzzle("4x4x4", NULL, false), 20000);
    assert_string_equal(count(&subject), "");
    Scrambled walk = scramble(&subject, &(Random){1});
    assert_false(walk.uniform);
    assert_true(walk.length >= 100);
    assert_int_equal(decide(&subject, walk.position).solvable, SOLVABLE_UNKNOWN);
    end(&subject);
}

static void an_interrupted_call_may_be_repeated(void **state) {
    (void)state;
    Subject subject;
    begin(&subject, open_puzzle("pancake:100", NULL, false), MEMORY);
    subject.monitor.interrupted = true;
    PositionCount answer;
    assert_false(group_count(subject.group, &subject.monitor, &answer, &subject.error));
    assert_int_equal(subject.error.fault, FAULT_STOPPED);
    subject.monitor.interrupted = false;
    assert_int_equal(strlen(count(&subject)), 158);
    end(&subject);
}

/* ---- Small puzzles ---- */

static void a_puzzle_may_have_one_position(void **state) {
    (void)state;
    Subject subject;
    const char *text = "Set A 2 1\nSolved\nA\n1 1\nEnd\nMove M\nA\n2 1\nEnd\n";
    begin(&subject, open_puzzle(text, NULL, false), MEMORY);
    assert_string_equal(count(&subject), "1");
    assert_int_equal(decide(&subject, subject.opened.definition->solved).solvable, SOLVABLE_YES);
    assert_int_equal(scramble(&subject, &(Random){1}).length, 0);
    end(&subject);
}

static Reachable begin_random(Subject *subject, uint64_t seed) {
    char text[RANDOM_TEXT_BYTES];
    random_definition(seed, text);
    Opened opened = open_puzzle(text, NULL, seed % 2);
    begin(subject, opened, MEMORY);
    return reachable_find(opened.definition, opened.move_set, opened.definition->solved);
}

static void random_puzzles_agree_with_plain_search(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Subject subject;
        Reachable truth = begin_random(&subject, seed);
        assert_int_equal(strtol(count(&subject), NULL, 10), truth.count);
        Random random = {seed};
        for (int i = 0; i < 20; i++) {
            Colour position[ROOM] = {0};
            random_arrangement(truth.definition, &random, position);
            assert_int_equal(decide(&subject, position).solvable,
                             reachable_distance(&truth, position) < 0 ? SOLVABLE_NO : SOLVABLE_YES);
            int index = (int)random_below(&random, (uint64_t)truth.count);
            assert_int_equal(decide(&subject, reachable_position(&truth, index)).solvable,
                             SOLVABLE_YES);
        }
        assert_true(scramble(&subject, &random).uniform);
        reachable_free(&truth);
        end(&subject);
    }
}

/* By Pearson's statistic, with a margin of five standard deviations. */
static void scrambles_are_uniform(void **state) {
    (void)state;
    enum { MAX_POSITIONS = 60, EACH = 20 };
    int freedom = 0, tested[2] = {0};
    double statistic = 0;
    for (uint64_t seed = 0; tested[0] < 8 || tested[1] < 8; seed++) {
        Subject subject;
        Reachable truth = begin_random(&subject, seed);
        int *kind = &tested[truth.definition->illegal_count > 0], hits[MAX_POSITIONS] = {0};
        if (truth.count >= 12 && truth.count <= MAX_POSITIONS && (*kind)++ < 8) {
            Random random = {seed};
            for (int i = 0; i < EACH * truth.count; i++)
                hits[reachable_index(&truth, scramble(&subject, &random).position)]++;
            for (int i = 0; i < truth.count; i++) {
                assert_true(hits[i] > 0);
                statistic += (double)(hits[i] - EACH) * (hits[i] - EACH) / EACH;
            }
            freedom += truth.count - 1;
        }
        reachable_free(&truth);
        end(&subject);
    }
    assert_true((statistic - freedom) * (statistic - freedom) < 25 * 2 * freedom);
}

static void a_walk_keeps_to_legal_positions(void **state) {
    (void)state;
    for (uint64_t seed = 0, walks = 0; walks < 5; seed++) {
        char text[RANDOM_TEXT_BYTES];
        random_definition(seed, text);
        if (!strstr(text, "Illegal")) continue;
        Subject subject;
        begin(&subject, open_puzzle(text, NULL, false), 4000);
        walks += !scramble(&subject, &(Random){seed}).uniform;
        end(&subject);
    }
}

/* Each limit fails another allocation. */
static void no_limit_on_memory_gives_a_wrong_answer(void **state) {
    (void)state;
    for (size_t bytes = 0; bytes < 100000; bytes += bytes / 16 + 16) {
        Subject subject;
        begin(&subject, open_puzzle("2x2x2", NULL, false), bytes);
        const char *decimal = count(&subject);
        if (*decimal) assert_string_equal(decimal, "3674160");
        Moves moves = {0};
        bool uniform;
        if (!group_scramble(subject.group, &(Random){1}, &subject.monitor, &moves, &uniform,
                            &subject.error))
            assert_int_equal(subject.error.fault, FAULT_SYSTEM);
        moves_free(&moves);
        Colour position[ROOM] = {0};
        const Definition *definition = subject.opened.definition;
        permute(position, definition->solved, subject.opened.move_set->from, definition->stickers);
        assert_int_not_equal(decide(&subject, position).solvable, SOLVABLE_NO);
        end(&subject);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_are_as_published),
        cmocka_unit_test(relabellings_need_not_normalise_the_group),
        cmocka_unit_test(the_cause_is_named),
        cmocka_unit_test(scrambles_of_the_cube_are_short_and_repeatable),
        cmocka_unit_test(too_little_memory_gives_unknown),
        cmocka_unit_test(an_interrupted_call_may_be_repeated),
        cmocka_unit_test(a_puzzle_may_have_one_position),
        cmocka_unit_test(random_puzzles_agree_with_plain_search),
        cmocka_unit_test(scrambles_are_uniform),
        cmocka_unit_test(a_walk_keeps_to_legal_positions),
        cmocka_unit_test(no_limit_on_memory_gives_a_wrong_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
