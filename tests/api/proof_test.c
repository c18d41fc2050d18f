/* The proof of a hard board, on boards small enough for another search to judge. */
#include "run/proof.h"
#include "support/engine_fixture.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/board/goal.h"

typedef struct {
    Resources *resources;
    const Board *goal;
    Heuristic first;
    int patience; /* calls of `proceed` in each run; 0 for no limit */
    int calls, runs, resumed_within;
    Config last_config;
} Prover;

static Prover prover_of(const Board *goal, Heuristic first, int threads) {
    char folder[] = "tables";
    Options options = {.tables = folder, .threads = threads, .memory = 2ULL << 30};
    return (Prover){.resources = resources_new(&options), .goal = goal, .first = first};
}

static bool proceed(void *context) {
    Prover *prover = context;
    return !prover->patience || ++prover->calls % prover->patience;
}

/* Each run starts with nothing but the search and the progress, as after a checkpoint. */
static int prove(Prover *prover, const Board *board, Progress progress) {
    Position *position = position_new(board, prover->goal);
    Search search = {.lower_bound = position_round_up(position, 1, 2),
                     .one_parity = true,
                     .proceed = proceed,
                     .context = prover};
    Watch watch;
    watch_init(&watch, NULL, NULL);
    SearchStatus status = SEARCH_STOPPED;
    for (; status == SEARCH_STOPPED; prover->runs++) {
        Configs *configs = malloc(sizeof *configs);
        assert_true(configs_init(configs, prover->resources, position, &prover->first));
        Proof proof = {configs, &search, &progress, &watch,
                       .total_threads = prover->resources->tables.budget.threads};
        prover->resumed_within += progress.tasks && progress.settled;
        status = proof_run(&proof);
        configs_release(configs);
        free(configs);
    }
    assert_int_equal(status, SEARCH_FOUND);
    Board *end = board_copy(board);
    assert_int_equal(moves_play(&search.moves, end), search.lower_bound);
    assert_true(board_equal(end, prover->goal));
    prover->last_config = progress.config;
    moves_free(&search.moves);
    free(end);
    free(position);
    return search.lower_bound;
}

static void check_fifteen(int threads, int patience) {
    Board *goal = goal_board(GOAL_LAST, (Shape){4, 4});
    Fixture fixture;
    fixture_start(&fixture, goal, "5-5-5", 10, false);
    Prover prover = prover_of(goal, fixture.engine->estimator.heuristic, threads);
    prover.patience = patience;
    uint64_t seed = 21;
    for (int i = 0; i < 12; i++) {
        Board *board = wander(goal, i < 3 ? 1 + i : 500 + i, &seed);
        assert_int_equal(prove(&prover, board, (Progress){0}), fixture_solve(&fixture, board));
        free(board);
    }
    assert_true(!patience || prover.resumed_within > 0);
    resources_free(prover.resources);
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
    Prover prover = prover_of(goal, fixture.engine->estimator.heuristic, 1);
    Board *board = board_copy(goal);
    board_step(board, LEFT);
    Progress stale = {
        .pruning = 10, .bound = 1, .split_bound = 1, .fingerprint = 99, .tasks = 1, .settled = 1};
    assert_int_equal(prove(&prover, board, stale), 1);
    stale.config = 77;
    assert_int_equal(prove(&prover, board, stale), 1);
    resources_free(prover.resources);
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
    Prover prover = prover_of(goal, first, 2);
    const Config configs[] = {config_of(true, 0, 1), config_of(false, 1, 1), config_of(true, 1, 0)};
    uint64_t seed = 2;
    for (size_t i = 0; i < sizeof configs / sizeof *configs; i++) {
        Board *board = wander(goal, 40, &seed);
        int length = fixture_solve(&plain, board);
        assert_int_equal(fixture_solve(&fast, board), length);
        assert_int_equal(fixture_solve(&portable, board), length);
        assert_int_equal(prove(&prover, board, (Progress){.config = configs[i], .pruning = 10}),
                         length);
        assert_int_equal(prover.last_config, configs[i]);
        free(board);
    }
    assert_int_equal(portable.nodes, fast.nodes);
    resources_free(prover.resources);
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
