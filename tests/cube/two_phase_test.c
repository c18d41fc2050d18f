/* The two-phase search and its tables, against replay and plain search. */
#include "cube/two_phase/two_phase.h"
#include "os/random.h"
#include "support/scratch.h"

enum { WELL_MIXED = 100 };

static int build(void **state) {
    *state = two_phase_new(TWO_PHASE_LARGE, 2);
    return *state == NULL;
}

static int release(void **state) {
    two_phase_free(*state);
    return 0;
}

static Cube mixed(Random *random, int count, uint32_t moves) {
    Cube cube = cube_solved();
    while (count) {
        int move = (int)random_below(random, FACE_MOVES);
        if (!(moves >> move & 1)) continue;
        Cube own = cube_of_move(move);
        cube = cube_compose(&cube, &own);
        count--;
    }
    return cube;
}

static bool is_solved(Cube cube) {
    Cube solved = cube_solved();
    return cube_equal(&cube, &solved);
}

static bool count_down(void *calls) {
    return (*(int *)calls)-- > 0;
}

/* Goes on for so many calls, and checks what the search leaves. */
static SearchStatus run(const TwoPhase *tables, Cube cube, int threads, int calls, Search *search) {
    search->proceed = count_down;
    search->context = &calls;
    SearchStatus status = two_phase_search(tables, &cube, threads, search);
    search->context = NULL;
    const Moves *moves = &search->best;
    assert_true(is_solved(cube_play(cube, moves)));
    assert_int_equal(status,
                     (int)moves->count <= search->lower_bound ? SEARCH_FOUND : SEARCH_STOPPED);
    for (size_t i = 1; i < moves->count; i++)
        assert_int_not_equal(move_face(moves->steps[i - 1]), move_face(moves->steps[i]));
    return status;
}

static void coordinates_follow_the_cube(void **state) {
    const TwoPhase *tables = *state;
    Random random = {1};
    for (CoordinateKind kind = 0; kind < COORDINATES; kind++) {
        const Coordinate *coordinate = &tables->coordinates[kind];
        Cube cube = cube_solved();
        for (int step = 0, value = 0; step < 5000; step++) {
            int move = (int)random_below(&random, FACE_MOVES);
            if (!(coordinate->moves >> move & 1)) continue;
            cube = cube_compose(&cube, &tables->moves[move]);
            value = coordinate->next[value][move];
            assert_int_equal(value, coordinate_of(kind, &cube));
        }
    }
}

/* Only true distances are 0 at the goal and else one more than the least of the neighbours'. */
static void check_phase_table(const TwoPhase *tables, Pair pair, CoordinateKind first,
                              CoordinateKind second) {
    const PhaseTable *table = &tables->phase_tables[pair];
    const Coordinate *majors = &tables->coordinates[first];
    const Coordinate *minors = &tables->coordinates[second];
    Random random = {2};
    for (int sample = 0; sample < 5000; sample++) {
        int major = sample ? (int)random_below(&random, (uint64_t)majors->size) : 0;
        int minor = sample ? (int)random_below(&random, (uint64_t)minors->size) : 0;
        int distance = phase_table_distance(table, major, minor);
        int left = distance - 1 + sample % 4;
        int least = GODS_NUMBER;
        uint32_t move_set = 0;
        for (int move = 0; move < FACE_MOVES; move++) {
            if (!(minors->moves >> move & 1)) continue;
            int next =
                phase_table_distance(table, majors->next[major][move], minors->next[minor][move]);
            if (next < least) least = next;
            if (next < left) move_set |= 1U << move;
        }
        assert_int_equal(distance, major || minor ? least + 1 : 0);
        assert_int_equal(phase_table_move_set(table, major, minor, left) & minors->moves, move_set);
    }
}

static void phase_tables_give_distances_and_moves(void **state) {
    check_phase_table(*state, TWIST_FLIP, COORD_TWIST, COORD_FLIP);
    check_phase_table(*state, TWIST_SLICE, COORD_TWIST, COORD_SLICE);
    check_phase_table(*state, FLIP_SLICE, COORD_FLIP, COORD_SLICE);
    check_phase_table(*state, CORNERS_SLICE, COORD_CORNER_PERM, COORD_SLICE_PERM);
    check_phase_table(*state, EDGES_SLICE, COORD_EDGE_PERM, COORD_SLICE_PERM);
}

static size_t bytes_of(const TwoPhase *tables) {
    size_t bytes = sizeof *tables;
    for (CoordinateKind kind = 0; kind < COORDINATES; kind++)
        bytes += (size_t)tables->coordinates[kind].size * sizeof(uint16_t[FACE_MOVES]);
    for (const PhaseTable *at = tables->phase_tables; at < tables->phase_tables + PAIRS; at++)
        bytes += at->rows * at->columns * sizeof *at->entries +
                 at->columns * sizeof *at->conjugate +
                 at->rows * AXIAL_SYMMETRIES * sizeof *at->classes;
    return bytes;
}

static void smaller_tables_give_the_same_solutions(void **state) {
    for (TwoPhaseSize size = 0; size < TWO_PHASE_SIZES; size++) {
        TwoPhase *tables = two_phase_new(size, 2);
        assert_in_range(bytes_of(tables), two_phase_bytes(size) / 2, two_phase_bytes(size));
        Random random = {8};
        for (int i = 0; i < 12; i++) {
            Cube cube = mixed(&random, i < 8 ? 1 + i : WELL_MIXED, ALL_MOVES);
            Search large = {0}, own = {0};
            assert_true(two_phase_first(*state, &cube, &large));
            assert_true(two_phase_first(tables, &cube, &own));
            assert_true(is_solved(cube_play(cube, &own.best)));
            assert_int_equal(own.best.count, large.best.count);
            assert_memory_equal(own.best.steps, large.best.steps, own.best.count);
            moves_free(&large.best);
            moves_free(&own.best);
        }
        two_phase_free(tables);
    }
}

static void the_solved_cube_takes_no_moves(void **state) {
    Search search = {0};
    assert_int_equal(run(*state, cube_solved(), 1, 0, &search), SEARCH_FOUND);
    assert_int_equal(search.best.count, 0);
}

/* Users' scrambles are made from these, so the digest must not change, nor vary by platform. */
static void first_solutions_are_fixed(void **state) {
    Random random = {3};
    uint64_t digest = 0;
    for (int i = 0; i < 16; i++) {
        Search search = {0};
        run(*state, mixed(&random, WELL_MIXED, ALL_MOVES), 1, 0, &search);
        assert_in_range(search.best.count, 16, 23);
        assert_int_equal(search.lower_bound, 0);
        for (size_t at = 0; at < search.best.count; at++)
            digest = random_mix(digest + search.best.steps[at]);
        moves_free(&search.best);
    }
    assert_int_equal(digest, 0x428e08a2cdb1c583);
}

static void random_cubes_reach_twenty(void **state) {
    Random random = {4};
    for (int i = 0; i < 6; i++) {
        Search search = {.lower_bound = GODS_NUMBER};
        Cube cube = mixed(&random, WELL_MIXED, ALL_MOVES);
        assert_int_equal(run(*state, cube, 1 + i % 2, INT32_MAX, &search), SEARCH_FOUND);
        assert_true(search.nodes > 0);
        moves_free(&search.best);
    }
}

static void a_known_solution_only_gets_shorter(void **state) {
    Random random = {5};
    for (int threads = 1; threads <= 2; threads++) {
        Cube cube = mixed(&random, WELL_MIXED, ALL_MOVES);
        Search search = {0};
        run(*state, cube, threads, 20, &search);
        size_t length = search.best.count;
        run(*state, cube, threads, 1, &search);
        assert_true(search.best.count <= length);
        for (int i = 0; i < 40; i++) assert_true(moves_add(&search.best, 0));
        run(*state, cube, 1, 30, &search);
        assert_in_range(search.best.count, 16, 23);
        moves_free(&search.best);
    }
}

static bool solvable_in(const TwoPhase *tables, Cube cube, int left, uint32_t move_set) {
    if (is_solved(cube)) return true;
    for (int move = 0; left && move < FACE_MOVES; move++)
        if (move_set >> move & 1 && solvable_in(tables, cube_compose(&cube, &tables->moves[move]),
                                                left - 1, moves_after(move)))
            return true;
    return false;
}

static void short_scrambles_are_proven(void **state) {
    Random random = {6};
    for (int i = 0; i < 90; i++) {
        int moves = 1 + i % 9;
        Cube cube = mixed(&random, moves, i % 5 ? ALL_MOVES : PHASE_2_MOVES);
        Search search = {0};
        assert_int_equal(run(*state, cube, 1 + i % 2, INT32_MAX, &search), SEARCH_FOUND);
        int length = (int)search.best.count;
        assert_int_equal(search.lower_bound, length);
        assert_true(length <= moves);
        if (length > 0 && length <= 5)
            assert_false(solvable_in(*state, cube, length - 1, ALL_MOVES));
        moves_free(&search.best);
    }
}

static void cubes_of_special_form_are_solved(void **state) {
    Random random = {7};
    Cube superflip = cube_solved();
    for (int slot = 0; slot < EDGES; slot++) superflip.edges[slot] |= 1 << ORIENTATION_SHIFT;
    const Cube cubes[] = {superflip, mixed(&random, WELL_MIXED, PHASE_2_MOVES),
                          mixed(&random, WELL_MIXED, 0222222), mixed(&random, WELL_MIXED, 077)};
    for (size_t i = 0; i < sizeof cubes / sizeof *cubes; i++) {
        Search search = {0};
        run(*state, cubes[i], 1, 0, &search);
        assert_in_range(search.best.count, i ? 1 : GODS_NUMBER, 24);
        moves_free(&search.best);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coordinates_follow_the_cube),
        cmocka_unit_test(phase_tables_give_distances_and_moves),
        cmocka_unit_test(smaller_tables_give_the_same_solutions),
        cmocka_unit_test(the_solved_cube_takes_no_moves),
        cmocka_unit_test(first_solutions_are_fixed),
        cmocka_unit_test(random_cubes_reach_twenty),
        cmocka_unit_test(a_known_solution_only_gets_shorter),
        cmocka_unit_test(short_scrambles_are_proven),
        cmocka_unit_test(cubes_of_special_form_are_solved),
    };
    return cmocka_run_group_tests(tests, build, release);
}
