/* A leader and its helpers as threads of one process, with queues in memory for a network. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "loyd/cube.h"
#include "loyd/puzzle.h"
#include "os/clock.h"
#include "run/cluster/message.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/board/goal.h"

enum { RANKS = 3, BOARDS = 40 };

typedef struct Letter {
    struct Letter *next;
    int from;
    size_t size;
    uint8_t bytes[];
} Letter;

typedef struct {
    pthread_mutex_t lock;
    Letter *boxes[RANKS];
    atomic_int sent[MESSAGE_TYPES];
    atomic_bool dismissed;
} Network;

typedef struct {
    Network *network;
    int rank;
    Letter *last;
    pthread_t thread;
    loyd_status status;
} Member;

/* A leader doesn't wait for its helpers, and on a busy machine may finish every task set before one
 * is ready. So until a helper has reported, a task set starts only once it has been answered. */
static void await_want(const Network *network, int wants) {
    while (!network->sent[MESSAGE_REPORT] && network->sent[MESSAGE_WANT] == wants)
        clock_sleep(1e-3);
}

static bool send_letter(void *context, int to, const void *bytes, size_t size) {
    const Member *member = context;
    Letter *letter = malloc(sizeof *letter + size);
    *letter = (Letter){NULL, member->rank, size};
    memcpy(letter->bytes, bytes, size);
    int type = letter->bytes[0], wants = member->network->sent[MESSAGE_WANT];
    pthread_mutex_lock(&member->network->lock);
    Letter **end = &member->network->boxes[to];
    while (*end) end = &(*end)->next;
    *end = letter;
    member->network->sent[type]++;
    pthread_mutex_unlock(&member->network->lock);
    if (type == MESSAGE_TASK_SET) await_want(member->network, wants);
    return true;
}

static const void *receive_letter(void *context, int *from, size_t *size) {
    Member *member = context;
    free(member->last);
    pthread_mutex_lock(&member->network->lock);
    member->last = member->network->boxes[member->rank];
    if (member->last) member->network->boxes[member->rank] = member->last->next;
    pthread_mutex_unlock(&member->network->lock);
    if (!member->last) return NULL;
    *from = member->last->from;
    *size = member->last->size;
    return member->last->bytes;
}

static bool stay(void *context, const loyd_result *event) {
    (void)event;
    return !((Network *)context)->dismissed;
}

static void *serve(void *context) {
    Member *member = context;
    loyd_solver *solver = loyd_solver_new();
    loyd_listen(solver, stay, member->network);
    member->status = loyd_serve(solver, send_letter, receive_letter, member);
    loyd_solver_free(solver);
    return NULL;
}

static loyd_solver *new_solver(const char *heuristic) {
    loyd_solver *solver = loyd_solver_new();
    loyd_set(solver, "tables", "tables");
    loyd_set(solver, "memory", "100M");
    loyd_set(solver, "threads", "2");
    loyd_set(solver, "heuristic", heuristic);
    return solver;
}

typedef struct {
    int count;
    int lengths[BOARDS + 1];
} Lengths;

static bool note_length(void *context, const loyd_result *result) {
    Lengths *lengths = context;
    lengths->lengths[lengths->count++] =
        loyd_number(result, "optimal") > 0 ? (int)loyd_number(result, "length") : -1;
    return true;
}

/* A batch, to be sent to helpers; then one hard board, for task sets. */
static Lengths solve_all(loyd_solver *solver) {
    loyd_board *boards[BOARDS];
    uint64_t seed = 9;
    for (int i = 0; i < BOARDS; i++) {
        Shape shape = i % 4 ? (Shape){4, 4} : (Shape){3, 3};
        Board *goal = goal_board(i == 8 ? GOAL_SNAIL : GOAL_LAST, shape);
        Board *board = wander(goal, 2 * i, &seed);
        int tiles[16];
        for (int cell = 0; cell < shape_cells(shape); cell++) tiles[cell] = board->tiles[cell];
        boards[i] = loyd_board_new(shape.width, shape.height, tiles);
        free(board);
        free(goal);
    }
    Lengths lengths = {0};
    loyd_solve_many(solver, boards, BOARDS, note_length, &lengths);
    for (int i = 0; i < BOARDS; i++) loyd_board_free(boards[i]);

    loyd_set(solver, "heuristic", "disjoint(1-4/5-8/9-12/13-15)");
    loyd_board *hard = loyd_board_parse(NULL, "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2");
    loyd_solve_many(solver, &hard, 1, note_length, &lengths);
    loyd_board_free(hard);
    loyd_solver_free(solver);
    return lengths;
}

/* Enough boards that some are sent, and all of them shorter in slides than in steps. */
static Lengths solve_in_slides(loyd_solver *solver) {
    loyd_board *boards[BOARDS];
    for (int i = 0; i < BOARDS; i++) boards[i] = loyd_board_parse(NULL, "8 6 7/2 5 4/3 0 1");
    Lengths lengths = {0};
    loyd_set(solver, "metric", "mtm");
    loyd_solve_many(solver, boards, BOARDS, note_length, &lengths);
    for (int i = 0; i < BOARDS; i++) loyd_board_free(boards[i]);
    loyd_solver_free(solver);
    return lengths;
}

/* With room for only the smallest pruning table. The first takes long enough for helpers to join
 * in. */
static Lengths solve_cubes(loyd_solver *solver) {
    static const char *const cubes[] = {"R U F' L D B R' F U' L2 D B2 U R2",
                                        "F R' D B' L U' F R D' B L' U F'", "R U R'"};
    loyd_set(solver, "memory", "56M");
    loyd_set(solver, "optimal", "true");
    Lengths lengths = {0};
    for (size_t i = 0; i < sizeof cubes / sizeof *cubes; i++) {
        loyd_result *result = loyd_cube_solve(solver, cubes[i], NULL);
        note_length(&lengths, result);
        loyd_result_free(result);
    }
    loyd_solver_free(solver);
    return lengths;
}

/* As positions, with no scramble to undo. */
static Lengths solve_pancakes(loyd_solver *solver) {
    loyd_puzzle *puzzle = loyd_puzzle_built_in("pancake:12");
    loyd_position *positions[BOARDS];
    loyd_set(solver, "seed", "1");
    for (int i = 0; i < BOARDS; i++) {
        loyd_result *made = loyd_puzzle_scramble(solver, puzzle);
        positions[i] = loyd_position_new(loyd_text(made, "position"), NULL);
        loyd_result_free(made);
    }
    Lengths lengths = {0};
    loyd_puzzle_solve_many(solver, puzzle, positions, BOARDS, note_length, &lengths);
    for (int i = 0; i < BOARDS; i++) loyd_position_free(positions[i]);
    loyd_puzzle_free(puzzle);
    loyd_solver_free(solver);
    return lengths;
}

typedef struct {
    int job_states, reports;
} Traffic;

static Traffic run_cluster(Lengths (*solve)(loyd_solver *), const Lengths *alone,
                           const char *threads) {
    Network network = {.lock = PTHREAD_MUTEX_INITIALIZER};
    Member members[RANKS];
    for (int rank = 0; rank < RANKS; rank++) {
        members[rank] = (Member){.network = &network, .rank = rank};
        if (rank) pthread_create(&members[rank].thread, NULL, serve, &members[rank]);
    }
    loyd_solver *leader = new_solver(NULL);
    loyd_set(leader, "threads", threads);
    assert_int_equal(loyd_lead(leader, RANKS - 1, send_letter, receive_letter, members), LOYD_OK);
    Lengths together = solve(leader);
    network.dismissed = true;
    for (int rank = RANKS - 1; rank >= 0; rank--) {
        if (rank) pthread_join(members[rank].thread, NULL);
        int from = 0;
        size_t size = 0;
        while (receive_letter(&members[rank], &from, &size)) {
        }
        assert_int_equal(members[rank].status, LOYD_OK);
    }
    assert_memory_equal(&together, alone, sizeof *alone);
    return (Traffic){network.sent[MESSAGE_JOB_STATES], network.sent[MESSAGE_REPORT]};
}

/* Only a leader with one thread is sure to share the work: a second may do all of it while the
 * first, which talks to the helpers, waits for a CPU. */
static Traffic check_cluster(Lengths (*solve)(loyd_solver *), const Lengths *alone) {
    run_cluster(solve, alone, "2");
    return run_cluster(solve, alone, "1");
}

static void a_cluster_gives_the_lengths_of_one_solver(void **state) {
    (void)state;
    Lengths alone = solve_all(new_solver(NULL));
    assert_int_equal(alone.lengths[8], -1);
    assert_int_equal(alone.lengths[BOARDS], 52);
    Traffic traffic = check_cluster(solve_all, &alone);
    assert_true(traffic.job_states > 0 && traffic.reports > 0);
}

static void helpers_count_in_the_leaders_metric(void **state) {
    (void)state;
    Lengths alone = solve_in_slides(new_solver(NULL));
    assert_in_range(alone.lengths[0], 1, 24);
    Traffic traffic = check_cluster(solve_in_slides, &alone);
    assert_true(traffic.job_states > 0 && traffic.reports == 0);
}

static void helpers_share_a_cubes_iterations(void **state) {
    (void)state;
    Lengths alone = solve_cubes(new_solver(NULL));
    assert_in_range(alone.lengths[0], 1, 14);
    assert_int_equal(alone.lengths[2], 3);
    assert_true(check_cluster(solve_cubes, &alone).reports > 0);
}

static void helpers_solve_a_puzzle_that_they_were_never_given(void **state) {
    (void)state;
    Lengths alone = solve_pancakes(new_solver(NULL));
    assert_in_range(alone.lengths[0], 1, 14);
    assert_true(check_cluster(solve_pancakes, &alone).job_states > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_cluster_gives_the_lengths_of_one_solver),
        scratch_test(helpers_count_in_the_leaders_metric),
        scratch_test(helpers_share_a_cubes_iterations),
        scratch_test(helpers_solve_a_puzzle_that_they_were_never_given)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
