/* The two-phase search and its tables, against replay and plain search. */
#include "cube/two_phase_tables.h"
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

static Cube mixed(Random *random, int count, uint32_t twists) {
    Cube cube = cube_solved();
    while (count) {
        int twist = (int)random_below(random, TWISTS);
        if (!(twists >> twist & 1)) continue;
        Cube own = cube_of_twist(twist);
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
static Ending run(const TwoPhase *tables, Cube cube, int threads, int calls, Search *search) {
    search->proceed = count_down;
    search->context = &calls;
    Ending ending = two_phase_search(tables, &cube, threads, search);
    search->context = NULL;
    const Moves *moves = &search->moves;
    assert_true(is_solved(cube_play(cube, moves)));
    assert_int_equal(ending,
                     (int)moves->count <= search->lower_bound ? SEARCH_FOUND : SEARCH_STOPPED);
    for (size_t i = 1; i < moves->count; i++)
        assert_int_not_equal(twist_face(moves->steps[i - 1]), twist_face(moves->steps[i]));
    return ending;
}

static void coordinates_follow_the_cube(void **state) {
    const TwoPhase *tables = *state;
    Random random = {1};
    for (Aspect aspect = 0; aspect < ASPECTS; aspect++) {
        const Coordinate *coordinate = &tables->coordinates[aspect];
        Cube cube = cube_solved();
        for (int step = 0, value = 0; step < 5000; step++) {
            int twist = (int)random_below(&random, TWISTS);
            if (!(coordinate->twists >> twist & 1)) continue;
            cube = cube_compose(&cube, &tables->twists[twist]);
            value = coordinate->next[value][twist];
            assert_int_equal(value, aspect_of(aspect, &cube));
        }
    }
}

/* Only true distances are 0 at the goal and else one more than the least of the neighbours'. */
static void check_signposts(const TwoPhase *tables, Pair pair, Aspect first, Aspect second) {
    const Signposts *signposts = &tables->signposts[pair];
    const Coordinate *majors = &tables->coordinates[first];
    const Coordinate *minors = &tables->coordinates[second];
    Random random = {2};
    for (int sample = 0; sample < 5000; sample++) {
        int major = sample ? (int)random_below(&random, (uint64_t)majors->size) : 0;
        int minor = sample ? (int)random_below(&random, (uint64_t)minors->size) : 0;
        int distance = signposts_distance(signposts, major, minor);
        int left = distance - 1 + sample % 4;
        int least = GODS_NUMBER;
        uint32_t ways = 0;
        for (int twist = 0; twist < TWISTS; twist++) {
            if (!(minors->twists >> twist & 1)) continue;
            int next = signposts_distance(signposts, majors->next[major][twist],
                                          minors->next[minor][twist]);
            if (next < least) least = next;
            if (next < left) ways |= 1U << twist;
        }
        assert_int_equal(distance, major || minor ? least + 1 : 0);
        assert_int_equal(signposts_ways(signposts, major, minor, left) & minors->twists, ways);
    }
}

static void signposts_give_distances_and_ways(void **state) {
    check_signposts(*state, TWIST_FLIP, ASPECT_TWIST, ASPECT_FLIP);
    check_signposts(*state, TWIST_SLICE, ASPECT_TWIST, ASPECT_SLICE);
    check_signposts(*state, FLIP_SLICE, ASPECT_FLIP, ASPECT_SLICE);
    check_signposts(*state, CORNERS_SLICE, ASPECT_CORNER_ORDER, ASPECT_SLICE_ORDER);
    check_signposts(*state, EDGES_SLICE, ASPECT_EDGE_ORDER, ASPECT_SLICE_ORDER);
}

static size_t bytes_of(const TwoPhase *tables) {
    size_t bytes = sizeof *tables;
    for (Aspect aspect = 0; aspect < ASPECTS; aspect++)
        bytes += (size_t)tables->coordinates[aspect].size * sizeof(uint16_t[TWISTS]);
    for (const Signposts *at = tables->signposts; at < tables->signposts + PAIRS; at++)
        bytes += at->rows * at->columns * sizeof *at->entries + at->columns * sizeof *at->posed +
                 at->rows * AXIAL_POSES * sizeof *at->classes;
    return bytes;
}

static void smaller_tables_give_the_same_solutions(void **state) {
    for (TwoPhaseSize size = 0; size < TWO_PHASE_SIZES; size++) {
        TwoPhase *tables = two_phase_new(size, 2);
        assert_in_range(bytes_of(tables), two_phase_bytes(size) / 2, two_phase_bytes(size));
        Random random = {8};
        for (int i = 0; i < 12; i++) {
            Cube cube = mixed(&random, i < 8 ? 1 + i : WELL_MIXED, ALL_TWISTS);
            Search large = {0}, own = {0};
            assert_true(two_phase_first(*state, &cube, &large));
            assert_true(two_phase_first(tables, &cube, &own));
            assert_true(is_solved(cube_play(cube, &own.moves)));
            assert_int_equal(own.moves.count, large.moves.count);
            assert_memory_equal(own.moves.steps, large.moves.steps, own.moves.count);
            moves_free(&large.moves);
            moves_free(&own.moves);
        }
        two_phase_free(tables);
    }
}

static void the_solved_cube_takes_no_moves(void **state) {
    Search search = {0};
    assert_int_equal(run(*state, cube_solved(), 1, 0, &search), SEARCH_FOUND);
    assert_int_equal(search.moves.count, 0);
}

/* Users' scrambles are made from these, so the digest must not change, nor vary by platform. */
static void first_solutions_are_fixed(void **state) {
    Random random = {3};
    uint64_t digest = 0;
    for (int i = 0; i < 16; i++) {
        Search search = {0};
        run(*state, mixed(&random, WELL_MIXED, ALL_TWISTS), 1, 0, &search);
        assert_in_range(search.moves.count, 16, 23);
        assert_int_equal(search.lower_bound, 0);
        for (size_t at = 0; at < search.moves.count; at++)
            digest = random_mix(digest + search.moves.steps[at]);
        moves_free(&search.moves);
    }
    assert_int_equal(digest, 0x428e08a2cdb1c583);
}

static void random_cubes_reach_twenty(void **state) {
    Random random = {4};
    for (int i = 0; i < 6; i++) {
        Search search = {.lower_bound = GODS_NUMBER};
        Cube cube = mixed(&random, WELL_MIXED, ALL_TWISTS);
        assert_int_equal(run(*state, cube, 1 + i % 2, INT32_MAX, &search), SEARCH_FOUND);
        assert_true(search.nodes > 0);
        moves_free(&search.moves);
    }
}

static void a_known_solution_only_gets_shorter(void **state) {
    Random random = {5};
    for (int threads = 1; threads <= 2; threads++) {
        Cube cube = mixed(&random, WELL_MIXED, ALL_TWISTS);
        Search search = {0};
        run(*state, cube, threads, 20, &search);
        size_t length = search.moves.count;
        run(*state, cube, threads, 1, &search);
        assert_true(search.moves.count <= length);
        for (int i = 0; i < 40; i++) assert_true(moves_add(&search.moves, 0));
        run(*state, cube, 1, 30, &search);
        assert_in_range(search.moves.count, 16, 23);
        moves_free(&search.moves);
    }
}

static bool solvable_in(const TwoPhase *tables, Cube cube, int left, uint32_t ways) {
    if (is_solved(cube)) return true;
    for (int twist = 0; left && twist < TWISTS; twist++)
        if (ways >> twist & 1 && solvable_in(tables, cube_compose(&cube, &tables->twists[twist]),
                                             left - 1, twists_after(twist)))
            return true;
    return false;
}

static void short_scrambles_are_proven(void **state) {
    Random random = {6};
    for (int i = 0; i < 90; i++) {
        int twists = 1 + i % 9;
        Cube cube = mixed(&random, twists, i % 5 ? ALL_TWISTS : PHASE_2_TWISTS);
        Search search = {0};
        assert_int_equal(run(*state, cube, 1 + i % 2, INT32_MAX, &search), SEARCH_FOUND);
        int length = (int)search.moves.count;
        assert_int_equal(search.lower_bound, length);
        assert_true(length <= twists);
        if (length > 0 && length <= 5)
            assert_false(solvable_in(*state, cube, length - 1, ALL_TWISTS));
        moves_free(&search.moves);
    }
}

static void cubes_of_special_form_are_solved(void **state) {
    Random random = {7};
    Cube superflip = cube_solved();
    for (int slot = 0; slot < EDGES; slot++) superflip.edges[slot] |= 1 << ORIENTATION_SHIFT;
    const Cube cubes[] = {superflip, mixed(&random, WELL_MIXED, PHASE_2_TWISTS),
                          mixed(&random, WELL_MIXED, 0222222), mixed(&random, WELL_MIXED, 077)};
    for (size_t i = 0; i < sizeof cubes / sizeof *cubes; i++) {
        Search search = {0};
        run(*state, cubes[i], 1, 0, &search);
        assert_in_range(search.moves.count, i ? 1 : GODS_NUMBER, 24);
        moves_free(&search.moves);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coordinates_follow_the_cube),
        cmocka_unit_test(signposts_give_distances_and_ways),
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
