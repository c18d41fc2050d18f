#include "tile/solve/method.h"

#include "tile/classroom/greedy.h"
#include "tile/classroom/tile_astar.h"
#include "tile/classroom/two_stage.h"
#include "tile/ida/ida_plain.h"
#include "tile/notation/print.h"

bool method_counts_steps(Metric metric, const char *what, Error *error) {
    return metric == METRIC_STM ||
           fail_input(error, "metric",
                      "%s counts single tiles' steps, so it can't be used with --metric %s", what,
                      metric_name(metric));
}

bool method_suits(const Options *options, const Instance *instance, Error *error) {
    Shape shape = instance->board->shape;
    if (options->method > METHOD_IDA &&
        !method_counts_steps(instance->metric, "a --method other than auto or ida", error))
        return false;
    if (options->method != METHOD_FRINGE) return true;
    if (options->heuristic)
        return fail_input(error, "method",
                          "the method fringe always uses the fringe database; leave out the "
                          "heuristic, or choose another method");
    return shape_equal(shape, (Shape){4, 4}) ||
           fail_input(error, "method", "the method fringe is for 4x4, but the board is %dx%d",
                      shape.width, shape.height);
}

const char *method_heuristic(const Options *options) {
    static const char *const defaults[METHODS] = {[METHOD_BRANCH_AND_BOUND] = "linear-conflict",
                                                  [METHOD_GREEDY] = "misplaced",
                                                  [METHOD_FRINGE] = "fringe"};
    return options->heuristic ? options->heuristic : defaults[options->method];
}

SearchStatus method_search(Method method, const Engine *engine, Workspace *workspace,
                           const Position *position, Search *search) {
    const Estimator *estimator = &engine->estimator;
    switch (method) {
    case METHOD_BRANCH_AND_BOUND: return tile_astar_search(estimator, position, search);
    case METHOD_GREEDY: return greedy_search(estimator, position, search);
    case METHOD_FRINGE: return two_stage_search(estimator, position, search);
    default:
        return search->observer ? ida_plain_search(estimator, NULL, position, search)
                                : engine_search(engine, workspace, position, search);
    }
}

/* Plays the moves on `board`, which is NULL if out of memory. */
static void add_stage(Result *stages, const char *name, Moves moves, Board *board,
                      Notation notation) {
    Result *stage = result_record(stages, NULL);
    result_text(stage, "name", name);
    result_integer(stage, "length", (int64_t)moves.count);
    result_own_text(stage, "moves", board ? print_moves(&moves, board, notation) : NULL);
    if (board) moves_play(&moves, board);
    result_own_text(stage, "board", board ? print_board(board) : NULL);
}

static void add_stages(const Instance *instance, const Search *search, Result *result) {
    Moves first = {search->moves.steps, (size_t)search->first_stage, 0};
    Moves second = {NULL, search->moves.count - first.count, 0};
    if (second.count) second.steps = first.steps + first.count;
    Result *stages = result_list(result, "stages");
    Board *board = board_copy(instance->board);
    add_stage(stages, "fringe", first, board, instance->notation);
    add_stage(stages, "8-puzzle", second, board, instance->notation);
    free(board);
}

void method_report(Method method, const Instance *instance, const Search *search, bool found,
                   Result *result) {
    if (method == METHOD_BRANCH_AND_BOUND)
        result_integer(result, "peak_nodes", (int64_t)search->peak_nodes);
    if (method == METHOD_FRINGE && found) add_stages(instance, search, result);
}
