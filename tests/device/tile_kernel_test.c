/* The kernel for tiles on a real OpenCL device, against the CPU's kernels. */
#include <stdlib.h>

#include "support/device_fixture.h"
#include "support/engine_fixture.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/ida/device_kernel.h"

enum { BOARDS = 8, MOST_PROBLEMS = 400, MOST_NODES = 30000, AMPLE = 256 << 20 };

/* The iterations of some boards, until each is solved or they grow large, with the CPU's nodes. */
typedef struct {
    Fixture fixture;
    DeviceProgram program;
    size_t count;
    Subtree *roots;
    Position *positions[MOST_PROBLEMS];
    int bounds[MOST_PROBLEMS];
    uint64_t nodes[MOST_PROBLEMS]; /* 0 if it holds a solution */
} Iterations;

static void add_board(Iterations *all, const Board *board) {
    const Engine *engine = all->fixture.engine;
    Position *position = position_new(board, all->fixture.goal);
    _Alignas(max_align_t) uint8_t node[MAX_NODE_BYTES];
    int bound = engine->kernel->root(engine->kernel, position, node);
    for (SearchStatus status = SEARCH_EXHAUSTED; bound && status == SEARCH_EXHAUSTED; bound += 2) {
        Search search = {.proceed = search_to_the_end};
        status = ida_count(engine->kernel, &all->fixture.workspace, position, bound, MOST_NODES,
                           &search);
        if (search.nodes >= MOST_NODES) break;
        Subtree *root = subtree_at(all->roots, &all->program, all->count);
        device_kernel_pack(&engine->estimator, engine->kernel, node, root);
        root->problem = (uint32_t)all->count;
        all->positions[all->count] = position_copy(position);
        all->bounds[all->count] = bound;
        all->nodes[all->count++] = status == SEARCH_FOUND ? 0 : search.nodes;
    }
    free(position);
}

static void assert_outcome(Iterations *all, size_t index, const DeviceProblem *problem) {
    assert_int_equal(problem->found, !all->nodes[index]);
    if (!problem->found) {
        assert_int_equal(device_problem_nodes(problem), all->nodes[index]);
        return;
    }
    Search search = {.proceed = search_to_the_end};
    PackedPath path = {{problem->path[0], problem->path[1]}};
    assert_int_equal(ida_complete(&path, all->fixture.engine->kernel, &all->fixture.workspace,
                                  all->positions[index], &search),
                     SEARCH_FOUND);
    assert_int_equal(search.moves.count, all->bounds[index]);
    moves_free(&search.moves);
}

static bool count_launch(void *launches) {
    return ++*(int *)launches != 0;
}

/* All at once, after a search that was stopped with work in its threads' hands. */
static void search_on_device(Iterations *all, uint64_t list_bytes, bool cramped) {
    Error error;
    DeviceList *list = device_list_new();
    int number = cpu_device_number(list);
    Device *device = device_open(list, number, &error);
    SubtreeSearch *search =
        subtree_search_new(device, device_list_facts(list, number), &all->program,
                           (DeviceMemory){AMPLE, list_bytes}, "tables", &error);
    if (!search) fail_msg("%s", error.message);
    const Engine *engine = all->fixture.engine;
    atomic_bool stop = false;
    assert_true(
        device_kernel_load(&engine->estimator, engine->automaton_table, search, &stop, &error));

    DeviceProblem problems[MOST_PROBLEMS];
    for (int launches = -2, run = 0; run < 2; run++) {
        for (size_t i = 0; i < all->count; i++)
            problems[i] = (DeviceProblem){.bound = (uint32_t)all->bounds[i]};
        DeviceWork work = {problems,     all->count, all->roots,        all->count,
                           count_launch, &launches,  .cramped = cramped};
        bool done = subtree_search_run(search, &work, &error);
        assert_true(done || (run == 0 && error.fault == FAULT_STOPPED));
        launches = 0;
    }
    for (size_t i = 0; i < all->count; i++) assert_outcome(all, i, &problems[i]);
    subtree_search_free(search);
    device_close(device);
    device_list_free(list);
}

static void check(Shape shape, int home, const char *heuristic, int steps) {
    skip_without_drivers();
    Board *goal = goal_with_home(shape, home);
    Iterations *all = calloc(1, sizeof *all);
    fixture_start(&all->fixture, goal, heuristic, SHALLOW_PRUNING, false);
    assert_true(device_kernel_suits(&all->fixture.engine->estimator.heuristic));
    all->program = device_kernel_program(&all->fixture.engine->estimator.heuristic);
    all->roots = calloc(MOST_PROBLEMS, subtree_bytes(&all->program));
    uint64_t seed = 5;
    for (int i = 0; i < BOARDS; i++) {
        Board *board = wander(goal, i ? steps + i : 1, &seed);
        add_board(all, board);
        free(board);
    }
    search_on_device(all, AMPLE / 16, false);
    search_on_device(all, AMPLE / 16, true);
    search_on_device(all, 5 * subtree_bytes(&all->program),
                     false); /* which is full most of the time */

    for (size_t i = 0; i < all->count; i++) free(all->positions[i]);
    fixture_end(&all->fixture);
    free(all->roots);
    free(all);
    free(goal);
}

static void two_lookups_in_a_word_count_as_on_the_cpu(void **state) {
    (void)state;
    check((Shape){4, 4}, 15, "5-5-5", 700);
}

static void a_group_of_eight_on_a_turned_board_does(void **state) {
    (void)state;
    check((Shape){2, 6}, 4, "disjoint(1-8/9-11)", 3000);
}

static void groups_that_are_each_turned_do(void **state) {
    (void)state;
    check((Shape){3, 6}, 7, "max(disjoint(1-5/6-9/10-13/14-17), disjoint(1-4/5-8/9-12/13-17))",
          260);
}

static void more_than_four_groups_do(void **state) {
    (void)state;
    check((Shape){5, 5}, 24, "disjoint(1-4/5-8/9-12/13-16/17-20/21-24)", 40);
}

static void the_cuda_form_compiles(void **state) {
    (void)state;
    Heuristic heuristic = {.shape = {5, 5},
                           .term_count = 2,
                           .terms = {{TERM_DISJOINT, 4, .groups = {63, 63, 63, 63}}}};
    assert_nvrtc_compiles_program(device_kernel_program(&heuristic));
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(two_lookups_in_a_word_count_as_on_the_cpu),
                                       scratch_test(a_group_of_eight_on_a_turned_board_does),
                                       scratch_test(groups_that_are_each_turned_do),
                                       scratch_test(more_than_four_groups_do),
                                       scratch_test(the_cuda_form_compiles)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
