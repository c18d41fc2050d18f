/* The pruning tables and IDA* with them, against breadth-first search. */
#include "cube/ida/ida.h"

#include <stdlib.h>
#include <string.h>

#include "cube/ida/prune_table_index.h"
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

static int solve(const PruneTable *prune_table, const Cube *cube, uint64_t *nodes) {
    Search search = {.proceed = search_to_the_end};
    for (int bound = cube_estimate(prune_table, cube);; bound++) {
        for (size_t task = 0; task < cube_iteration_tasks(bound); task++) {
            if (cube_iteration(prune_table, cube, bound, task, &search) != SEARCH_FOUND) continue;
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
    assert_true(prune_table_build(prune_table, 2, prune_table_data(prune_table), &monitor, &error));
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
        uint64_t nodes[2];
        prune_table->vector = vector;
        int distance = solve(prune_table, &cube, &nodes[0]);
        assert_true(distance <= length);
        assert_int_equal(distance <= 2 * HALF ? distance : 2 * HALF + 1,
                         true_distance(near, &cube));
        prune_table->vector = false;
        assert_int_equal(solve(prune_table, &cube, &nodes[1]), distance);
        assert_int_equal(nodes[0], nodes[1]);
    }
    free(near);
}

/* A file is too large to keep as a golden one, so its checksum stands for it. */
static void the_smallest_prune_table_gives_shortest_solutions(void **state) {
    (void)state;
    PruneTable *prune_table = built(0);
    assert_int_equal(checksum_of(prune_table->table.data, prune_table->table.bytes, 0),
                     0x3a9ac0a933f1826b);
    check_lengths(prune_table, 11);
    prune_table_free(prune_table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_prune_table_gives_shortest_solutions)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
