/* The proof of a hard board, on boards small enough for another search to judge. */
#include "board/goal.h"
#include "solver/proof/parallel_ida.h"
#include "support/engine_fixture.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"

typedef struct {
    Workshop *workshop;
    const Board *goal;
    Heuristic first;
    int patience; /* calls of `proceed` in each run; 0 for no limit */
    int calls, runs, resumed_within;
    Course last_course;
} Prover;

static Prover prover_of(const Board *goal, Heuristic first, int threads) {
    char folder[] = "tables";
    Options options = {.tables = folder, .threads = threads, .memory = 2ULL << 30};
    return (Prover){.workshop = workshop_new(&options), .goal = goal, .first = first};
}

static bool proceed(void *context) {
    Prover *prover = context;
    return !prover->patience || ++prover->calls % prover->patience;
}

/* Each run starts with nothing but the search and the progress, as after a checkpoint. */
static int prove(Prover *prover, const Board *board, Progress progress) {
    Position *position = position_new(board, prover->goal);
    Search search = {
        .proceed = proceed, .context = prover, .lower_bound = position_round_up(position, 1)};
    Watch watch;
    watch_init(&watch, NULL, NULL);
    Ending ending = SEARCH_STOPPED;
    for (; ending == SEARCH_STOPPED; prover->runs++) {
        Courses *courses = malloc(sizeof *courses);
        assert_true(courses_init(courses, prover->workshop, position, &prover->first));
        Proof proof = {courses, &search, &progress, &watch,
                       .hands = prover->workshop->shelf.budget.threads};
        prover->resumed_within += progress.tasks && progress.settled;
        ending = proof_run(&proof);
        courses_release(courses);
        free(courses);
    }
    assert_int_equal(ending, SEARCH_FOUND);
    Board *end = board_copy(board);
    assert_int_equal(moves_play(&search.moves, end), search.lower_bound);
    assert_true(board_equal(end, prover->goal));
    prover->last_course = progress.course;
    moves_free(&search.moves);
    free(end);
    free(position);
    return search.lower_bound;
}

static void check_fifteen(int threads, int patience) {
    Board *goal = goal_board(GOAL_LAST, (Shape){4, 4});
    Rig rig;
    rig_start(&rig, goal, "5-5-5", 10, false);
    Prover prover = prover_of(goal, rig.engine->estimator.heuristic, threads);
    prover.patience = patience;
    uint64_t seed = 21;
    for (int i = 0; i < 12; i++) {
        Board *board = wander(goal, i < 3 ? 1 + i : 500 + i, &seed);
        assert_int_equal(prove(&prover, board, (Progress){0}), rig_solve(&rig, board));
        free(board);
    }
    assert_true(!patience || prover.resumed_within > 0);
    workshop_free(prover.workshop);
    rig_end(&rig);
    free(goal);
}

static void threads_prove_what_one_search_finds(void **state) {
    (void)state;
    check_fifteen(1, 0);
    check_fifteen(5, 0);
}

static void a_proof_goes_on_from_its_progress(void **state) {
    (void)state;
    check_fifteen(1, 150);
    check_fifteen(3, 150);
}

static void progress_of_another_split_is_not_believed(void **state) {
    (void)state;
    Board *goal = goal_board(GOAL_LAST, (Shape){4, 4});
    Rig rig;
    rig_start(&rig, goal, "5-5-5", 10, false);
    Prover prover = prover_of(goal, rig.engine->estimator.heuristic, 1);
    Board *board = board_copy(goal);
    board_step(board, LEFT);
    Progress stale = {
        .pruning = 10, .bound = 1, .split_bound = 1, .fingerprint = 99, .tasks = 1, .settled = 1};
    assert_int_equal(prove(&prover, board, stale), 1);
    stale.course = 77;
    assert_int_equal(prove(&prover, board, stale), 1);
    workshop_free(prover.workshop);
    rig_end(&rig);
    free(board);
    free(goal);
}

/* The wide kernel, both ways and with mixed views, against linear conflict. */
static void every_course_gives_the_same_length(void **state) {
    (void)state;
    Shape shape = {3, 6};
    Board *goal = goal_with_home(shape, 4);
    Rig plain;
    Rig fast;
    Rig portable;
    Heuristic first = catalog_entry(shape, goal->blank, 0);
    rig_start(&plain, goal, "linear-conflict", 8, false);
    rig_start_with(&fast, goal, &first, 10, false);
    rig_start_with(&portable, goal, &first, 10, true);
    Prover prover = prover_of(goal, first, 2);
    const Course courses[] = {course_of(true, 0, 1), course_of(false, 1, 1), course_of(true, 1, 0)};
    uint64_t seed = 2;
    for (size_t i = 0; i < sizeof courses / sizeof *courses; i++) {
        Board *board = wander(goal, 40, &seed);
        int length = rig_solve(&plain, board);
        assert_int_equal(rig_solve(&fast, board), length);
        assert_int_equal(rig_solve(&portable, board), length);
        assert_int_equal(prove(&prover, board, (Progress){.course = courses[i], .pruning = 10}),
                         length);
        assert_int_equal(prover.last_course, courses[i]);
        free(board);
    }
    assert_int_equal(portable.nodes, fast.nodes);
    workshop_free(prover.workshop);
    rig_end(&plain);
    rig_end(&fast);
    rig_end(&portable);
    free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(threads_prove_what_one_search_finds),
        scratch_test(a_proof_goes_on_from_its_progress),
        scratch_test(progress_of_another_split_is_not_believed),
        scratch_test(every_course_gives_the_same_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
