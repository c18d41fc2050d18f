#include "support/engine_fixture.h"

#include "support/scratch.h"
#include "tile/heuristic/parse.h"

void fixture_start(Fixture *fixture, const Board *goal, const char *heuristic, int pruning,
                   bool portable) {
    Heuristic parsed;
    Error error;
    if (!heuristic_parse(heuristic, goal, &parsed, &error)) fail_msg("%s", error.message);
    fixture_start_with(fixture, goal, &parsed, pruning, portable);
}

void fixture_start_with(Fixture *fixture, const Board *goal, const Heuristic *heuristic,
                        int pruning, bool portable) {
    *fixture = (Fixture){.goal = goal, .workspace.frontier_bytes = 16 * (size_t)MIN_FRONTIER_BYTES};
    fixture->one_parity = heuristic_metric(heuristic) == METRIC_STM;
    char folder[] = "tables";
    assert_true(
        table_set_init(&fixture->tables, &(ResourceOptions){.tables = folder, .threads = 2}));
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Error error;
    fixture->engine = engine_new(&fixture->tables, heuristic, pruning, portable, &monitor, &error);
    if (!fixture->engine) fail_msg("%s", error.message);
}

void fixture_end(Fixture *fixture) {
    workspace_release(&fixture->workspace);
    engine_free(fixture->engine);
    table_set_release(&fixture->tables);
}

int fixture_solve(Fixture *fixture, const Board *board) {
    Search search = {.one_parity = fixture->one_parity, .proceed = search_to_the_end};
    Position *position = position_new(board, fixture->goal);
    assert_int_equal(engine_search(fixture->engine, &fixture->workspace, position, &search),
                     SEARCH_FOUND);
    Board *end = board_copy(board);
    assert_int_equal(moves_play(&search.moves, end), search.moves.count);
    assert_int_equal(metric_length(fixture->engine->metric, &search.moves), search.lower_bound);
    assert_true(board_equal(end, fixture->goal));
    fixture->nodes += search.nodes;
    moves_free(&search.moves);
    free(end);
    free(position);
    return search.lower_bound;
}
