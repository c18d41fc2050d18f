/* The pruning tables and IDA* with them, against breadth-first search. */
#include "cube/ida/ida.h"

#include <stdlib.h>
#include <string.h>

#include "cube/ida/half_turn_runs.h"
#include "cube/ida/prune_table_build.h"
#include "os/random.h"
#include "support/scratch.h"
#include "table/checksum.h"

enum { HALF = 3, NEAR_CUBES = 1 + 18 + 243 + 3240 };

typedef struct {
    Cube cube;
    int distance;
} Known;

static int compare_known(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Cube));
}

/* No two of these sequences give one cube, as the published counts of the first levels show. */
static void list_near(Known **next, Cube cube, int depth, uint32_t allowed) {
    *(*next)++ = (Known){cube, depth};
    for (int move = 0; depth < HALF && move < FACE_MOVES; move++) {
        Cube face_move = cube_of_move(move);
        if (allowed >> move & 1)
            list_near(next, cube_compose(&cube, &face_move), depth + 1, moves_after(move));
    }
}

/* From both ends; one more than 2 * HALF if it is farther than that. */
static int true_distance(const Known *near, const Cube *cube) {
    int least = 2 * HALF + 1;
    for (const Known *first = near; first < near + NEAR_CUBES; first++) {
        Cube middle = cube_compose(cube, &first->cube);
        const Known *rest = bsearch(&middle, near, NEAR_CUBES, sizeof *near, compare_known);
        if (rest && first->distance + rest->distance < least)
            least = first->distance + rest->distance;
    }
    return least;
}

static int solve(const PruneTable *prune_table, const CubeRoot *root, uint64_t *nodes) {
    const Cube *cube = &root->cube;
    Search search = {.proceed = search_to_the_end};
    for (int bound = cube_estimate(prune_table, cube);; bound++) {
        for (size_t task = 0; task < cube_iteration_tasks(bound); task++) {
            if (cube_iteration(prune_table, root, bound, task, &search) != SEARCH_FOUND) continue;
            Cube end = cube_play(*cube, &search.moves);
            Cube solved = cube_solved();
            assert_true(cube_equal(&end, &solved));
            assert_int_equal(search.moves.count, bound);
            moves_free(&search.moves);
            *nodes = search.nodes;
            return bound;
        }
    }
}

/* Few faces make many cancellations. */
static Cube scrambled(int length, int faces, Random *random) {
    Cube cube = cube_solved();
    for (int last = -1; length; length--) {
        int face = last;
        while (face == last) face = (int)random_below(random, (uint64_t)faces);
        Cube face_move = cube_of_move(3 * (last = face) + (int)random_below(random, 3));
        cube = cube_compose(&cube, &face_move);
    }
    return cube;
}

static PruneTable *built(int size) {
    PruneTable *prune_table = prune_table_new(size, false);
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Error error;
    assert_true(prune_table_build(prune_table, 2, &prune_table->table, &monitor, &error));
    return prune_table;
}

static void check_lengths(PruneTable *prune_table, int longest) {
    Known *near = calloc(NEAR_CUBES, sizeof *near);
    Known *next = near;
    list_near(&next, cube_solved(), 0, (1U << FACE_MOVES) - 1);
    qsort(near, NEAR_CUBES, sizeof *near, compare_known);
    Random random = {1};
    bool vector = prune_table->vector;
    for (int i = 0; i < 8 * (longest + 1); i++) {
        int length = i / 8;
        Cube cube = scrambled(length, i % 2 ? FACES : 4, &random);
        CubeRoot root = cube_root(&cube);
        uint64_t nodes[2];
        prune_table->vector = vector;
        int distance = solve(prune_table, &root, &nodes[0]);
        assert_true(distance <= length);
        assert_int_equal(distance <= 2 * HALF ? distance : 2 * HALF + 1,
                         true_distance(near, &cube));
        prune_table->vector = false;
        assert_int_equal(solve(prune_table, &root, &nodes[1]), distance);
        assert_int_equal(nodes[0], nodes[1]);
    }
    free(near);
}

/* Of some moves that the symmetry keeps, and pairs that commute and that it exchanges. */
static Cube symmetric(int length, int number, Random *random) {
    CubeSymmetry symmetry = cube_symmetry_of(number);
    Cube cube = cube_solved();
    for (int axis = -1; length > 0;) {
        int move = (int)random_below(random, FACE_MOVES), image = conjugate_move(&symmetry, move);
        if (move_axis(move) == axis || (image != move && move_face(image) == move_face(move)))
            continue;
        uint8_t steps[] = {(uint8_t)move, (uint8_t)image};
        Moves moves = {steps, image == move ? 1 : 2, 0};
        cube = cube_play(cube, &moves);
        length -= (int)moves.count;
        axis = move_axis(move);
    }
    return cube;
}

static bool is_involution_that_keeps_the_axes(int number) {
    CubeSymmetry symmetry = cube_symmetry_of(number);
    return number && symmetry.faces[FACE_U] % AXES == FACE_U &&
           symmetry.faces[FACE_R] % AXES == FACE_R;
}

static void check_symmetric(const PruneTable *prune_table) {
    Random random = {2};
    int split = 0;
    for (int number = 0; number < CUBE_SYMMETRIES; number++) {
        for (int length = 11; length <= 14 && is_involution_that_keeps_the_axes(number); length++) {
            Cube cube = symmetric(length, number, &random);
            CubeRoot root = cube_root(&cube), plain = {.cube = cube};
            assert_true(root.symmetries > 0);
            uint64_t nodes = 0;
            int distance = solve(prune_table, &root, &nodes);
            assert_int_equal(distance, solve(prune_table, &plain, &nodes));
            split += cube_iteration_tasks(distance) > 1;
        }
    }
    assert_in_range(split, 10, 28);
}

/* Wherever a shortest solution has the run, within reach of either end, one as short is found. */
static void check_runs(const PruneTable *prune_table) {
    enum { LENGTH = 12 };
    Random random = {4};
    int shortest = 0;
    for (int start = 0; start + SHORTEST_RUN <= LENGTH; start++) {
        int after = LENGTH - SHORTEST_RUN - start,
            reach = LENGTH - SHORTEST_RUN - prune_table->shape.base;
        if (start > reach && after > reach) continue;
        uint8_t steps[LENGTH];
        for (int i = 0, axis = 0; i < LENGTH; i++) {
            axis = (axis + 1 + (int)random_below(&random, AXES - 1)) % AXES;
            int turn =
                i >= start && i < start + SHORTEST_RUN ? 1 : 2 * (int)random_below(&random, 2);
            steps[i] = (uint8_t)(3 * (axis + AXES * (int)random_below(&random, 2)) + turn);
        }
        Cube undone = cube_play(cube_solved(), &(Moves){steps, LENGTH, 0}),
             cube = cube_inverse(&undone);
        Search search = {.proceed = search_to_the_end};
        assert_int_equal(
            half_turn_runs_search(prune_table, &cube, LENGTH, SHORTEST_RUN, 2, &search),
            SEARCH_FOUND);
        Cube end = cube_play(cube, &search.moves);
        assert_true(cube_is_solved(&end));
        shortest += search.moves.count == LENGTH;
        moves_free(&search.moves);
    }
    assert_int_equal(shortest, 8);
}

/* Korf's counts. An entry stands for a state with each code of its class. */
static void check_corner_counts(const CornerTable *corner_table) {
    static const uint64_t KORF[] = {1,       18,      243,      2874,     28000,    205416,
                                    1168516, 5402628, 20776176, 45391616, 15139616, 64736};
    uint64_t codes[CORNER_CLASSES] = {0}, counts[sizeof KORF / sizeof *KORF] = {0};
    for (size_t code = 0; code < CORNER_CODES; code++)
        if (corner_table->h48.classes[code].class < CORNER_CLASSES)
            codes[corner_table->h48.classes[code].class]++;
    for (size_t entry = 0; entry < CORNER_TABLE_BYTES; entry++)
        counts[corner_table->table.data[entry]] += codes[entry / TETRAD_ORDERS / TETRAD_ORDERS];
    assert_memory_equal(counts, KORF, sizeof KORF);
}

/* The Y permutation takes 13 moves. */
static void check_near_h(const PruneTable *prune_table) {
    CornerTable *corner_table = corner_table_new();
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Error error;
    assert_true(corner_table_build(corner_table, &corner_table->table, &monitor, &error));
    check_corner_counts(corner_table);

    uint8_t y[] = {6, 3, 2, 5, 2, 3, 0, 5, 8, 3, 0, 5, 2, 5, 6, 3, 8};
    Cube cube = cube_play(cube_solved(), &(Moves){y, sizeof y, 0});
    Cube shuffled = scrambled(30, FACES, &(Random){5});
    assert_true(cube_is_near_h(prune_table, &cube));
    assert_false(cube_is_near_h(prune_table, &shuffled));
    CubeRoot root = cube_root(&cube);
    root.corner_table = corner_table;
    uint64_t nodes = 0;
    assert_int_equal(solve(prune_table, &root, &nodes), 13);
    assert_in_range(nodes, 1, 5000000);
    corner_table_free(corner_table);
}

/* A file is too large to keep as a golden one, so its checksum stands for it. */
static void the_smallest_prune_table_gives_shortest_solutions(void **state) {
    (void)state;
    PruneTable *prune_table = built(0);
    assert_int_equal(checksum_of(prune_table->table.data, prune_table->table.bytes, 0),
                     0xe464d9880af1bacf);
    check_symmetric(prune_table);
    check_runs(prune_table);
    check_near_h(prune_table);
    check_lengths(prune_table, 11);
    prune_table_free(prune_table);
}

/* The cubes of 1, 2 and 3 moves fall into 2, 9 and 75 classes under the 48 symmetries. */
static void the_superflip_has_a_task_for_each_class_of_first_moves(void **state) {
    (void)state;
    static const struct { int bound, classes; } CASES[] = {{12, 2}, {16, 9}, {18, 75}};
    Cube superflip = cube_solved();
    for (int slot = 0; slot < EDGES; slot++) superflip.edges[slot] |= 1 << ORIENTATION_SHIFT;
    CubeRoot root = cube_root(&superflip);
    assert_int_equal(root.symmetries, CUBE_SYMMETRIES - 1);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        int left = 0;
        for (size_t task = 0; task < cube_iteration_tasks(CASES[i].bound); task++)
            left += cube_task_prefix(&root, CASES[i].bound, task, &(Prefix){0});
        assert_int_equal(left, CASES[i].classes);
    }
}

/* Checkpoints of format 1 count on these. */
static void tasks_keep_their_numbers(void **state) {
    (void)state;
    Cube cube = scrambled(20, FACES, &(Random){3});
    CubeRoot root = cube_root(&cube);
    assert_int_equal(cube_iteration_tasks(10), 1);
    assert_int_equal(cube_iteration_tasks(19), 18 * 15 * 15 * 15);
    Prefix prefix;
    assert_true(cube_task_prefix(&root, 17, 4 + 18 * (3 + 15 * 14), &prefix));
    assert_int_equal(prefix.length, 3);
    assert_memory_equal(prefix.moves, ((uint8_t[]){4, 6, 17}), 3);
    assert_false(cube_task_prefix(&root, 13, 9 + 18 * 12, &prefix));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_prune_table_gives_shortest_solutions),
        cmocka_unit_test(the_superflip_has_a_task_for_each_class_of_first_moves),
        cmocka_unit_test(tasks_keep_their_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
