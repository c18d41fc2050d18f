#include "support/engine_fixture.h"

#include "heuristic/parse.h"
#include "support/scratch.h"

void rig_start(Rig *rig, const Board *goal, const char *heuristic, int pruning, bool portable) {
    Heuristic parsed;
    Error error;
    if (!heuristic_parse(heuristic, goal, &parsed, &error)) fail_msg("%s", error.message);
    rig_start_with(rig, goal, &parsed, pruning, portable);
}

void rig_start_with(Rig *rig, const Board *goal, const Heuristic *heuristic, int pruning,
                    bool portable) {
    *rig = (Rig){.goal = goal, .workspace.fringe_bytes = 16 * (size_t)MIN_FRINGE_BYTES};
    char folder[] = "tables";
    assert_true(shelf_init(&rig->shelf, &(Options){.tables = folder, .threads = 2}));
    Watch watch;
    watch_init(&watch, NULL, NULL);
    Error error;
    rig->engine = engine_new(&rig->shelf, heuristic, pruning, portable, &watch, &error);
    if (!rig->engine) fail_msg("%s", error.message);
}

void rig_end(Rig *rig) {
    workspace_release(&rig->workspace);
    engine_free(rig->engine);
    shelf_release(&rig->shelf);
}

int rig_solve(Rig *rig, const Board *board) {
    Search search = {.proceed = search_to_the_end};
    Position *position = position_new(board, rig->goal);
    assert_int_equal(engine_search(rig->engine, &rig->workspace, position, &search), SEARCH_FOUND);
    Board *end = board_copy(board);
    assert_int_equal(moves_play(&search.moves, end), search.moves.count);
    assert_int_equal(metric_length(rig->engine->metric, &search.moves), search.lower_bound);
    assert_true(board_equal(end, rig->goal));
    rig->nodes += search.nodes;
    moves_free(&search.moves);
    free(end);
    free(position);
    return search.lower_bound;
}
