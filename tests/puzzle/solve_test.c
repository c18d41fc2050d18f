/* Searches agree with plain breadth-first search, whatever their tables. */
#include <stdio.h>
#include <string.h>

#include "loyd/puzzle.h"
#include "os/machine.h"
#include "os/memory.h"
#include "puzzle/classroom/puzzle_problem.h"
#include "puzzle/notation/pattern_text.h"
#include "puzzle/opened.h"
#include "puzzle/solve/puzzle_policy.h"
#include "support/api_helpers.h"
#include "support/random_puzzle.h"
#include "table/table_file.h"

enum { SAMPLES = 12, MOST_COUNTED = 9 };

typedef struct {
    Opened opened;
    Reachable truth;
    Sequences *sequences;
    Breakpoints *breakpoints;
    PuzzleTables tables;
    Workspace workspace;
    Colour position[RANDOM_STICKERS];
} Fixture;

static bool has_vectors(void) {
    return machine_has_avx2() && machine_has_fast_bmi2();
}

static void fixture_open(Fixture *self, const char *source, const char *generators, bool quarter) {
    Opened opened = open_puzzle(source, generators, quarter);
    const Definition *definition = opened.definition;
    assert_true(definition->stickers <= RANDOM_STICKERS);
    Reachable truth = reachable_find(definition, opened.move_set, definition->solved);
    *self = (Fixture){opened, truth, .workspace = {.frontier_bytes = 1 << 16}};
    self->sequences = sequences_new(self->opened.puzzle);
    assert_true(self->sequences && breakpoints_find(self->opened.puzzle, &self->breakpoints));
}

static void fixture_close(Fixture *self) {
    pages_free(self->tables.table.data, self->tables.table.bytes);
    workspace_release(&self->workspace);
    breakpoints_free(self->breakpoints);
    free(self->sequences);
    reachable_free(&self->truth);
    close_puzzle(self->opened);
}

static void build(PuzzleTables *tables, const Sequences *sequences, double bytes, int threads,
                  bool vector) {
    Monitor monitor;
    Error error;
    monitor_init(&monitor, NULL, NULL);
    pages_free(tables->table.data, tables->table.bytes);
    tables->table = (Table){0};
    assert_true(puzzle_tables_build(&tables->table, sequences, bytes,
                                    &(Builder){threads, vector, &monitor, &error}));
    assert_true(puzzle_tables_open(tables, sequences->puzzle));
}

/* On such small puzzles the perimeter would take all the bytes, unless it seemed costly. */
static void build_for(Fixture *self, double bytes, bool favour_database, bool vector) {
    Sequences *sequences = sequences_new(self->opened.puzzle);
    assert_non_null(sequences);
    for (int length = 2; favour_database && length <= MAX_SEQUENCE; length++)
        sequences->counts[length] *= 1e4;
    build(&self->tables, sequences, bytes, 2, vector);
    free(sequences);
}

static Root root_at(Fixture *self, int index, bool vector) {
    const Definition *definition = self->opened.definition;
    assert_true(puzzle_position(self->opened.puzzle, definition, definition->solved,
                                reachable_position(&self->truth, index), self->position));
    Root root;
    Pruning pruning = {self->sequences, self->breakpoints, &self->tables, vector};
    assert_int_equal(root_init(&root, pruning, self->position), SEARCH_EXHAUSTED);
    return root;
}

/* Under prefixes of up to that length. */
static SearchStatus iterate(Fixture *self, PuzzleIteration iteration, int length) {
    Prefixes prefixes;
    assert_true(prefixes_init(&prefixes, self->sequences, self->position,
                              length < iteration.bound ? length : 0, !iteration.take));
    iteration.prefixes = &prefixes;
    iteration.end = prefixes.count;
    Search search = {.proceed = search_to_the_end};
    SearchStatus status = puzzle_iterate(&iteration, &self->workspace, &search);
    moves_free(&search.moves);
    prefixes_release(&prefixes);
    return status;
}

static void check_lengths(Fixture *self, Random *random) {
    for (int i = 0; i < SAMPLES && self->truth.count > 1; i++) {
        int index = 1 + (int)random_below(random, (uint64_t)self->truth.count - 1);
        Root root = root_at(self, index, i % 2 && has_vectors());
        int distance = self->truth.distances[index];
        for (int bound = distance > 2 ? distance - 2 : 1; bound <= distance; bound++)
            assert_int_equal(iterate(self, (PuzzleIteration){&root, .bound = bound}, i % 4),
                             bound < distance ? SEARCH_EXHAUSTED : SEARCH_FOUND);
    }
}

/* No view of any position is missing from a ball that it lies within. */
static void check_balls(Fixture *self) {
    const Database *database = &self->tables.database;
    int least = (int)self->tables.perimeter.shape.radii - 1;
    for (int index = 0; index < self->truth.count; index += 1 + self->truth.count / 500) {
        Root root = root_at(self, index, false);
        int distance = self->truth.distances[index];
        for (int radius = distance > least ? distance : least; radius < (int)database->shape.radii;
             radius++)
            for (size_t view = 0; view < database->shape.views; view++) {
                Ball ball = database->balls[radius];
                assert_true(
                    bit_is_set(database->bits + ball.word,
                               ball_index(ball, database_index(database, root.views[view]))));
            }
    }
}

/* A search that may generate nothing proves only its start's estimate. */
static int estimate_at(Fixture *self, PuzzleEstimator estimator) {
    Search search = {.proceed = search_to_the_end, .memory = 1 << 18};
    Strategy strategy = {METHOD_DFS, .has_depth = true};
    puzzle_problem_search(self->opened.puzzle, self->position, estimator, &strategy, &search);
    return search.lower_bound;
}

/* Returns the sum of the tables' estimates, as a share of the distances. */
static double check_estimates(Fixture *self) {
    Opened opened = self->opened;
    Misplaced *misplaced = misplaced_new(opened.puzzle, opened.definition, opened.move_set);
    double estimates = 0, distances = 0;
    for (int index = 1; index < self->truth.count; index += 1 + index / 8) {
        Root root = root_at(self, index, false);
        int distance = self->truth.distances[index];
        int estimate = estimate_at(self, (PuzzleEstimator){.pruning = &root.pruning});
        assert_in_range(estimate, 1, distance);
        assert_in_range(estimate_at(self, (PuzzleEstimator){.misplaced = misplaced}), 1, distance);
        estimates += estimate;
        distances += distance;
    }
    free(misplaced);
    return estimates / distances;
}

static void random_puzzles_have_their_true_distances(void **state) {
    (void)state;
    int databases = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        char text[RANDOM_TEXT_BYTES];
        random_definition(seed, text);
        Fixture fixture;
        fixture_open(&fixture, text, NULL, seed % 2);
        Random random = {seed};
        for (int bytes = 0; bytes < 60000 && fixture.truth.count > 1;
             bytes = bytes * 3 / 2 + 18000) {
            build_for(&fixture, bytes, seed % 5, seed % 3 && has_vectors());
            databases += fixture.tables.database.shape.views > 0;
            check_balls(&fixture);
            check_estimates(&fixture);
            if (fixture.truth.distances[fixture.truth.count - 1] < 20 || bytes > 20000)
                check_lengths(&fixture, &random);
        }
        fixture_close(&fixture);
    }
    assert_true(databases > 50);
}

static void symmetric_puzzles_have_their_true_distances(void **state) {
    (void)state;
    static const char *const puzzles[][2] = {{"pancake:8"},    {"topspin:8,4"},
                                             {"loopover:3x3"}, {"loopover:4x2"},
                                             {"2x2x2", "R,U"}, {"3x3x3", "U2,R2,F2,L2"}};
    int reduced = 0, viewed = 0;
    for (size_t i = 0; i < sizeof puzzles / sizeof *puzzles; i++) {
        Fixture fixture;
        fixture_open(&fixture, puzzles[i][0], puzzles[i][1], i % 2);
        Random random = {i};
        for (int bytes = 20000; bytes < 200000; bytes = bytes * 3 / 2) {
            build_for(&fixture, bytes, true, has_vectors());
            reduced += fixture.tables.database.shape.symmetries > 1;
            viewed += fixture.tables.database.shape.views > 1;
            check_balls(&fixture);
            assert_true(check_estimates(&fixture) > 0.5);
            check_lengths(&fixture, &random);
        }
        fixture_close(&fixture);
    }
    assert_true(reduced > 3 && viewed > 3);
}

/* ---- Every solution ---- */

static uint64_t count_paths(const Fixture *self, int index) {
    const Definition *definition = self->opened.definition;
    uint64_t paths = index == 0;
    for (int move = 0; index && move < self->opened.move_set->count; move++) {
        Colour next[RANDOM_STICKERS];
        permute(next, reachable_position(&self->truth, index),
                self->opened.move_set->from + move * definition->stickers, definition->stickers);
        int found = reachable_index(&self->truth, next);
        if (self->truth.distances[found] < self->truth.distances[index])
            paths += count_paths(self, found);
    }
    return paths;
}

static bool commute(const Puzzle *puzzle, int a, int b) {
    const Sticker *first = puzzle_move(puzzle, a), *second = puzzle_move(puzzle, b);
    for (int i = 0; i < puzzle->stickers; i++)
        if (first[second[i]] != second[first[i]]) return false;
    return a != b;
}

/* Of the moves that are not yet `used`. */
static uint64_t count_orders(const Puzzle *puzzle, const uint8_t *moves, int length,
                             unsigned used) {
    uint64_t orders = used + 1 == 1U << length;
    for (int next = 0; next < length; next++) {
        bool free = !(used >> next & 1);
        for (int i = 0; i < next; i++)
            free &= used >> i & 1 || commute(puzzle, moves[i], moves[next]);
        if (free) orders += count_orders(puzzle, moves, length, used | 1U << next);
    }
    return orders;
}

typedef struct {
    const Puzzle *puzzle;
    uint64_t paths;
} Tally;

static bool tally(void *context, const uint8_t *moves, int length) {
    Tally *self = context;
    self->paths += count_orders(self->puzzle, moves, length, 0);
    return true;
}

static void solutions_with_their_orders_are_all_shortest_paths(void **state) {
    (void)state;
    int counted = 0;
    for (uint64_t seed = 200; seed < 300; seed++) {
        char text[RANDOM_TEXT_BYTES];
        random_definition(seed, text);
        if (strstr(text, "Illegal")) continue;
        Fixture fixture;
        fixture_open(&fixture, text, NULL, seed % 3 == 0);
        if (fixture.truth.count > 1) build_for(&fixture, 30000, seed % 2, false);
        for (int index = 1;
             index < fixture.truth.count && fixture.truth.distances[index] < MOST_COUNTED;
             index = 3 * index + 1) {
            Root root = root_at(&fixture, index, false);
            Tally found = {fixture.opened.puzzle, 0};
            iterate(&fixture,
                    (PuzzleIteration){&root, fixture.truth.distances[index], .take = tally,
                                      .context = &found},
                    2);
            assert_int_equal(found.paths, count_paths(&fixture, index));
            counted++;
        }
        fixture_close(&fixture);
    }
    assert_true(counted > 100);
}

/* ---- Through the public calls ---- */

static void check_answer(loyd_solver *solver, const loyd_puzzle *puzzle, const Fixture *fixture,
                         const Colour *colours) {
    char *text = position_print(fixture->opened.definition, colours);
    loyd_position *position = loyd_position_new(text, NULL);
    loyd_result *result = loyd_puzzle_solve(solver, puzzle, position);
    int index = reachable_index(&fixture->truth, colours);
    if (index >= 0) {
        assert_number(result, "optimal", 1);
        assert_number(result, "length", fixture->truth.distances[index]);
    } else if (loyd_has(result, "code")) {
        assert_text(result, "code", "illegal");
    } else {
        assert_text(result, "status", "unsolvable");
    }
    loyd_result_free(result);
    loyd_position_free(position);
    free(text);
}

static void any_arrangement_gets_the_true_answer(void **state) {
    (void)state;
    for (uint64_t seed = 400; seed < 500; seed++) {
        char text[RANDOM_TEXT_BYTES];
        random_definition(seed, text);
        Fixture fixture;
        fixture_open(&fixture, text, NULL, seed % 2);
        loyd_solver *solver = solver_with(NULL, NULL);
        set_option(solver, "metric", seed % 2 ? "qtm" : "htm");
        loyd_puzzle *puzzle = loyd_puzzle_parse(text, strlen(text), NULL);
        Random random = {seed};
        check_answer(solver, puzzle, &fixture,
                     reachable_position(&fixture.truth, fixture.truth.count - 1));
        for (int i = 0; i < 4; i++) {
            random_arrangement(fixture.opened.definition, &random, fixture.position);
            check_answer(solver, puzzle, &fixture, fixture.position);
        }
        loyd_puzzle_free(puzzle);
        loyd_solver_free(solver);
        fixture_close(&fixture);
    }
}

/* ---- Tables ---- */

static void threads_and_vectors_change_no_byte(void **state) {
    (void)state;
    Opened opened = open_puzzle("3x3x3", NULL, false);
    Sequences *sequences = sequences_new(opened.puzzle);
    PuzzleTables plain = {0}, quick = {0};
    build(&plain, sequences, 4 << 20, 1, false);
    build(&quick, sequences, 4 << 20, 3, has_vectors());
    assert_true(plain.database.shape.symmetries > 1 && plain.table.bytes <= 4 << 20);
    assert_int_equal(plain.table.bytes, quick.table.bytes);
    assert_true(memcmp(plain.table.data, quick.table.data, plain.table.bytes) == 0);
    pages_free(plain.table.data, plain.table.bytes);
    pages_free(quick.table.data, quick.table.bytes);
    free(sequences);
    close_puzzle(opened);
}

/* Its moves' weights alone take more than that. */
static void too_few_bytes_give_a_sound_table(void **state) {
    (void)state;
    Opened opened = open_puzzle("pancake:255", NULL, false);
    Sequences *sequences = sequences_new(opened.puzzle);
    PuzzleTables tables = {0};
    build(&tables, sequences, 1 << 16, 1, false);
    assert_int_equal(tables.perimeter.shape.radii, 1);
    assert_int_equal(tables.perimeter.shape.filters[0].words, 1);
    pages_free(tables.table.data, tables.table.bytes);
    free(sequences);
    close_puzzle(opened);
}

static void the_golden_file_still_serves(void **state) {
    (void)state;
    Fixture fixture;
    fixture_open(&fixture, "loopover:4x2", NULL, false);
    Resources *resources = resources_new(&(ResourceOptions){.tables = "tables"});
    PuzzleHash hash;
    assert_true(puzzle_hash(fixture.opened.puzzle, &hash));
    const PuzzlePolicy *policy =
        puzzle_policy_for(resources, fixture.opened.puzzle, hash, LEVELS_THAT_PAY);
    Table *table = &fixture.tables.table;
    puzzle_table_name(table->name, policy, 32 << 10);
    char path[sizeof TESTS_DIR + 2 * TABLE_NAME_SIZE];
    snprintf(path, sizeof path, TESTS_DIR "/puzzle/golden/%s.loyd-table", table->name);
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    assert_int_equal(table_file_load(path, table, 1, &monitor).status, TABLE_GOOD);
    assert_true(puzzle_tables_open(&fixture.tables, fixture.opened.puzzle));
    assert_true(fixture.tables.database.shape.views > 0);
    check_balls(&fixture);
    check_lengths(&fixture, &(Random){0});
    resources_free(resources);
    fixture_close(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_puzzles_have_their_true_distances),
        cmocka_unit_test(symmetric_puzzles_have_their_true_distances),
        cmocka_unit_test(solutions_with_their_orders_are_all_shortest_paths),
        scratch_test(any_arrangement_gets_the_true_answer),
        cmocka_unit_test(threads_and_vectors_change_no_byte),
        cmocka_unit_test(too_few_bytes_give_a_sound_table),
        scratch_test(the_golden_file_still_serves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
