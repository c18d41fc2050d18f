/* The kernel for cubes on a real OpenCL device, against the CPU's kernel. */
#include <stdlib.h>

#include "cube/ida/device_kernel.h"
#include "cube/ida/ida.h"
#include "cube/ida/prune_table_build.h"
#include "cube/model/solvability.h"
#include "os/memory.h"
#include "support/device_fixture.h"
#include "support/scratch.h"

enum { MOST_PROBLEMS = 200, MOST_SUBTREES = 4000, MOST_NODES = 150000, AMPLE = 256 << 20 };

/* Iterations of some cubes, with the CPU's nodes. */
typedef struct {
    PruneTable *prune_table;
    DeviceProgram program;
    size_t count, subtree_count;
    Subtree *subtrees;
    Cube cubes[MOST_PROBLEMS];
    int bounds[MOST_PROBLEMS];
    uint64_t nodes[MOST_PROBLEMS];
    bool found[MOST_PROBLEMS];
} Iterations;

static void add_subtree(Iterations *all, const CubeNode *node) {
    assert_true(all->subtree_count < MOST_SUBTREES && all->count < MOST_PROBLEMS);
    Subtree *subtree = subtree_at(all->subtrees, &all->program, all->subtree_count++);
    cube_device_pack(node, subtree);
    subtree->problem = (uint32_t)all->count;
}

/* As many of its tasks as keep it small. Returns whether those were all, and had no solution. */
static bool add_iteration(Iterations *all, const Cube *cube, int bound) {
    CubeRoot root = cube_root(cube);
    Search search = {.proceed = search_to_the_end};
    bool found = false;
    size_t task = 0;
    for (; task < cube_iteration_tasks(bound) && !found && search.nodes < MOST_NODES; task++) {
        Prefix prefix;
        CubeNode node;
        found = cube_iteration(all->prune_table, &root, bound, task, &search) == SEARCH_FOUND;
        if (cube_task_prefix(&root, bound, task, &prefix) &&
            cube_node_open(&node, all->prune_table, cube, &prefix, bound))
            add_subtree(all, &node);
    }
    moves_free(&search.moves);
    all->cubes[all->count] = *cube;
    all->bounds[all->count] = bound;
    all->nodes[all->count] = search.nodes;
    all->found[all->count++] = found;
    return !found && search.nodes < MOST_NODES;
}

static void add_cube(Iterations *all, Cube cube) {
    int bound = cube_estimate(all->prune_table, &cube);
    for (bound += !bound; add_iteration(all, &cube, bound);) bound++;
}

static Cube after_move(Cube cube, int move) {
    Cube turn = cube_of_move(move);
    return cube_compose(&cube, &turn);
}

static Cube scrambled(Random *random, int length) {
    Cube cube = cube_solved();
    for (uint32_t allowed = ALL_MOVES; length;) {
        int move = (int)random_below(random, FACE_MOVES);
        if (!(allowed >> move & 1)) continue;
        cube = after_move(cube, move);
        allowed = moves_after(move);
        length--;
    }
    return cube;
}

static bool go_on(void *context) {
    (void)context;
    return true;
}

static SubtreeSearch *start(Device *device, const DeviceFacts *facts, const Iterations *all,
                            uint64_t list_bytes) {
    Error error;
    atomic_bool stop = false;
    SubtreeSearch *search = subtree_search_new(device, facts, &all->program,
                                               (DeviceMemory){AMPLE, list_bytes}, "tables", &error);
    if (!search || !cube_device_load(all->prune_table, search, &stop, &error))
        fail_msg("%s", error.message);
    return search;
}

static void search_on_device(const Iterations *all, uint64_t list_bytes, bool cramped) {
    Error error;
    DeviceList *list = device_list_new();
    int number = cpu_device_number(list);
    Device *device = device_open(list, number, &error);
    SubtreeSearch *search = start(device, device_list_facts(list, number), all, list_bytes);
    DeviceProblem problems[MOST_PROBLEMS];
    for (size_t i = 0; i < all->count; i++)
        problems[i] = (DeviceProblem){.bound = (uint32_t)all->bounds[i]};
    DeviceWork work = {problems,           all->count, all->subtrees,
                       all->subtree_count, go_on,      .cramped = cramped};
    assert_true(subtree_search_run(search, &work, &error));

    for (size_t i = 0; i < all->count; i++) {
        assert_int_equal(problems[i].found, all->found[i]);
        if (!all->found[i]) {
            assert_int_equal(device_problem_nodes(&problems[i]), all->nodes[i]);
            continue;
        }
        Moves moves = {0};
        assert_int_equal(cube_device_solution(&all->cubes[i], &problems[i], &moves), SEARCH_FOUND);
        assert_int_equal(moves.count, all->bounds[i]);
        moves_free(&moves);
    }
    subtree_search_free(search);
    device_close(device);
    device_list_free(list);
}

static Iterations *iterations_new(int size) {
    skip_without_drivers();
    Iterations *all = calloc(1, sizeof *all);
    all->prune_table = prune_table_new(size, false);
    Table *table = &all->prune_table->table;
    table->data = pages_alloc(table->bytes);
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Error error;
    assert_true(prune_table_build(all->prune_table, 2, table, &monitor, &error));
    all->program = cube_device_program();
    all->subtrees = calloc(MOST_SUBTREES, subtree_bytes(&all->program));
    return all;
}

static void check_and_free(Iterations *all) {
    search_on_device(all, AMPLE / 16, false);
    search_on_device(all, AMPLE / 16, true);
    search_on_device(all, 5 * subtree_bytes(&all->program), false); /* which is mostly full */
    prune_table_free(all->prune_table);
    free(all->subtrees);
    free(all);
}

static void seeded_cubes_count_as_on_the_cpu(void **state) {
    (void)state;
    for (int size = 0; size < 2; size++) {
        Iterations *all = iterations_new(size);
        Random random = {21};
        for (int length = 1; length <= 12; length++) add_cube(all, scrambled(&random, length));
        for (int i = 0; i < 3; i++) add_cube(all, cube_shuffled(&random));
        check_and_free(all);
    }
}

/* The last two are in H, where the table says nothing. */
static void symmetric_cubes_do(void **state) {
    (void)state;
    Iterations *all = iterations_new(0);
    Cube superflip = cube_solved(), halves = cube_solved();
    for (int slot = 0; slot < EDGES; slot++) superflip.edges[slot] |= 1 << ORIENTATION_SHIFT;
    add_cube(all, superflip);
    for (int axis = 0; axis < AXES; axis++) {
        halves = after_move(after_move(halves, 3 * axis + 1), 3 * (axis + AXES) + 1);
        if (axis) add_cube(all, halves);
    }
    check_and_free(all);
}

/* No test could search so deep, so the subtree starts near the end of such a solution. */
static void a_path_holds_twenty_moves(void **state) {
    (void)state;
    Iterations *all = iterations_new(0);
    Random random = {20};
    Cube cube = scrambled(&random, 4);
    CubeNode node;
    assert_true(cube_node_open(&node, all->prune_table, &cube, &(Prefix){0}, GODS_NUMBER));
    node.depth = GODS_NUMBER - 4;
    for (int i = node.depth; i--;) {
        node.path[i] = (uint8_t)random_below(&random, FACE_MOVES);
        cube = after_move(cube, move_inverse(node.path[i]));
    }
    add_subtree(all, &node);
    all->cubes[0] = cube;
    all->bounds[0] = GODS_NUMBER;
    all->found[all->count++] = true;
    check_and_free(all);
}

static void the_cuda_form_compiles(void **state) {
    (void)state;
    assert_nvrtc_compiles_program(cube_device_program());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(seeded_cubes_count_as_on_the_cpu), scratch_test(symmetric_cubes_do),
        scratch_test(a_path_holds_twenty_moves), scratch_test(the_cuda_form_compiles)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
