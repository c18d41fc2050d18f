/* The proof of a hard board, on boards small enough for another search to judge. */
#include "run/proof.h"
#include "run/threads.h"
#include "support/engine_fixture.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/board/goal.h"
#include "tile/solve/config.h"
#include "tile/solve/tile_domain.h"

typedef struct {
    Resources *resources;
    const Board *goal;
    Heuristic first;
    int patience; /* calls of `proceed` in each run; 0 for no limit */
    int calls, runs, resumed_within;
    int last_config;
} Bench;

static Bench bench_of(const Board *goal, Heuristic first, int threads) {
    char folder[] = "tables";
    ResourceOptions options = {.tables = folder, .threads = threads, .memory = 2ULL << 30};
    return (Bench){.resources = resources_new(&options), .goal = goal, .first = first};
}

static bool proceed(void *context) {
    Bench *bench = context;
    return !bench->patience || ++bench->calls % bench->patience;
}

/* Each run starts with nothing but the job, as after a checkpoint. */
static int prove(Bench *bench, const Board *board, ProofState progress) {
    TilePolicy *policy = tile_policy_without_tables(bench->goal, METRIC_STM);
    policy->levels[0] = bench->first;
    Instance instance = {&(Entry){0}, board, board_copy(bench->goal), .metric = METRIC_STM};
    Job job;
    assert_true(tile_job_open_exact(&job, &instance, &methods[METHOD_AUTO], &policy->base));
    job.proof_state = progress;
    job.search.proceed = proceed;
    job.search.context = bench;

    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Threads threads = threads_of(bench->resources);
    Backends backends = {{&threads.backend}, 1};
    SearchStatus status = SEARCH_STOPPED;
    for (; status == SEARCH_STOPPED; bench->runs++) {
        bench->resumed_within += job.proof_state.tasks && job.proof_state.settled;
        status = proof_run(&(Proof){&job, bench->resources, &backends, &monitor, .prover = NULL});
    }
    assert_int_equal(status, SEARCH_FOUND);
    Board *end = board_copy(board);
    int length = job.search.lower_bound;
    assert_int_equal(moves_play(&job.search.best, end), length);
    assert_true(board_equal(end, bench->goal));
    bench->last_config = job.proof_state.config;
    job_close(&job);
    table_policy_free(&policy->base);
    free(end);
    return length;
}

static void check_fifteen(int threads, int patience) {
    Board *goal = goal_board(GOAL_LAST, (Shape){4, 4});
    Fixture fixture;
    fixture_start(&fixture, goal, "5-5-5", 10, false);
    Bench bench = bench_of(goal, fixture.engine->estimator.heuristic, threads);
    bench.patience = patience;
    uint64_t seed = 21;
    for (int i = 0; i < 12; i++) {
        Board *board = wander(goal, i < 3 ? 1 + i : 500 + i, &seed);
        assert_int_equal(prove(&bench, board, (ProofState){0}), fixture_solve(&fixture, board));
        free(board);
    }
    assert_true(!patience || bench.resumed_within > 0);
    resources_free(bench.resources);
    fixture_end(&fixture);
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
    Fixture fixture;
    fixture_start(&fixture, goal, "5-5-5", 10, false);
    Bench bench = bench_of(goal, fixture.engine->estimator.heuristic, 1);
    Board *board = board_copy(goal);
    board_step(board, LEFT);
    ProofState stale = {
        .pruning = 10, .bound = 1, .split_bound = 1, .fingerprint = 99, .tasks = 1, .settled = 1};
    assert_int_equal(prove(&bench, board, stale), 1);
    stale.config = 77;
    assert_int_equal(prove(&bench, board, stale), 1);
    resources_free(bench.resources);
    fixture_end(&fixture);
    free(board);
    free(goal);
}

/* The wide kernel, both ways and with mixed look-ups, against linear conflict. */
static void every_config_gives_the_same_length(void **state) {
    (void)state;
    Shape shape = {3, 6};
    Board *goal = goal_with_home(shape, 4);
    Fixture plain;
    Fixture fast;
    Fixture portable;
    Heuristic first = catalog_entry(shape, goal->blank, 0);
    fixture_start(&plain, goal, "linear-conflict", 8, false);
    fixture_start_with(&fast, goal, &first, 10, false);
    fixture_start_with(&portable, goal, &first, 10, true);
    Bench bench = bench_of(goal, first, 2);
    const Config configs[] = {config_of(true, 0, 1), config_of(false, 1, 1), config_of(true, 1, 0)};
    uint64_t seed = 2;
    for (size_t i = 0; i < sizeof configs / sizeof *configs; i++) {
        Board *board = wander(goal, 40, &seed);
        int length = fixture_solve(&plain, board);
        assert_int_equal(fixture_solve(&fast, board), length);
        assert_int_equal(fixture_solve(&portable, board), length);
        assert_int_equal(prove(&bench, board, (ProofState){.config = configs[i], .pruning = 10}),
                         length);
        assert_int_equal(bench.last_config, configs[i]);
        free(board);
    }
    assert_int_equal(portable.nodes, fast.nodes);
    resources_free(bench.resources);
    fixture_end(&plain);
    fixture_end(&fast);
    fixture_end(&portable);
    free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(threads_prove_what_one_search_finds),
        scratch_test(a_proof_goes_on_from_its_progress),
        scratch_test(progress_of_another_split_is_not_believed),
        scratch_test(every_config_gives_the_same_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
