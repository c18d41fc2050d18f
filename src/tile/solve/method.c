#include "tile/solve/method.h"

#include <stdlib.h>

#include "tile/classroom/greedy.h"
#include "tile/classroom/tile_problem.h"
#include "tile/ida/ida_plain.h"

BoardStrategy board_strategy_for(const TileOptions *options) {
    BoardStrategy strategy = {options->strategy, options->has_order ? options->order : USUAL_ORDER,
                              .model = options->model};
    if (options->model.estimate && strategy.general.method == METHOD_AUTO)
        strategy.general.method = METHOD_ASTAR;
    return strategy;
}

bool counts_steps(Metric metric, const char *what, Error *error) {
    return metric == METRIC_STM ||
           fail_input(error, "metric",
                      "%s counts single tiles' steps, so it can't be used with --metric %s", what,
                      metric_name(metric));
}

bool tile_method_check(const TileOptions *options, const Instance *instance, Error *error) {
    const Method *method = tile_method(options);
    Shape shape = instance->board->shape;
    unsigned features =
        strategy_features(&options->strategy) | (options->has_order ? WITH_COUNTS : 0U) |
        (options->heuristic ? WITH_HEURISTIC : 0U) | (options->model.estimate ? WITH_BATCH : 0U) |
        (instance->metric == METRIC_MTM ? WITH_SLIDES : 0U) | (instance->rules ? WITH_RULES : 0U);
    if (options->model.estimate &&
        !counts_steps(instance->metric, "a search with a function as the heuristic", error))
        return false;
    if (!method_check(method, features, error)) return false;
    if (options->model.estimate && instance->goal_text)
        return fail_input(error, "heuristic",
                          "a function as the heuristic gets each tile's number, so "
                          "the goal can't have stars or labels");
    return !method_has_stages(method) || shape_equal(shape, FRINGE_SHAPE) ||
           fail_input(error, "method", "the method %s is for %dx%d, but the board is %dx%d",
                      method->name, FRINGE_SHAPE.width, FRINGE_SHAPE.height, shape.width,
                      shape.height);
}

const char *method_heuristic(const TileOptions *options, const Instance *instance) {
    const Method *method = tile_method(options);
    if (options->heuristic) return options->heuristic;
    if (method_has_stages(method)) return "fringe";
    if (!(method->supports & WITH_COUNTS)) return NULL;
    if (!(method->supports & WITH_STEERING)) return "none";
    if (method == &methods[METHOD_GREEDY]) return "misplaced";
    return instance->rules || method == &methods[METHOD_PLAIN_IDA] ? "manhattan"
                                                                   : "linear-conflict";
}

/* ---- Searches ---- */

/* An observed IDA* goes one node at a time, so that a reader can follow it by hand. */
SearchStatus method_search(const BoardStrategy *strategy, const Engine *engine,
                           Workspace *workspace, const Position *position, Search *search) {
    const Method *method = strategy_method(&strategy->general);
    const Estimator *estimator = &engine->estimator;
    bool plain = method == &methods[METHOD_PLAIN_IDA];
    if (method->supports & WITH_TASKS && !search->observer)
        return engine_search(engine, workspace, position, search);
    if (method->supports & WITH_TASKS || plain) {
        PlainIda how = {NULL, board_strategy_preference(strategy),
                        strategy_most_nodes(&strategy->general), plain};
        return ida_plain_search(estimator, how, position, search);
    }
    if (method == &methods[METHOD_GREEDY])
        return greedy_search(strategy, estimator, position, search);
    return tile_problem_search(strategy, estimator, position, search);
}

SearchStatus method_search_labelled(const BoardStrategy *strategy, LabelledStart start,
                                    Search *search) {
    if (strategy->general.method == METHOD_GREEDY) return labelled_greedy(strategy, start, search);
    BoardStrategy shown = *strategy;
    shown.general.plain |= search->observer != NULL;
    return labelled_problem_search(&shown, start, search);
}

/* ---- Stages ---- */

/* Takes the stage's moves off the front of `rest`, and plays them on `board`. As they are the
 * fewest, they end where it is first done. */
static void add_stage(Result *record, const Stage *stage, const Instance *instance, Board *board,
                      Moves *rest) {
    Moves moves = {rest->steps, 0, 0};
    Board *before = board_copy(board);
    for (; rest->count && !stage_is_done(stage, board, instance->goal);
         rest->count--, moves.count++)
        board_step(board, *rest->steps++);
    result_text(record, "name", stage->name);
    result_integer(record, "length", (int64_t)moves.count);
    result_own_text(record, "moves",
                    before ? instance_print_moves(instance, &moves, before) : NULL);
    result_own_text(record, "board", instance_print_board(instance, board));
    free(before);
}

void report_stages(const Instance *instance, const Moves *moves, Result *result) {
    Stages stages = fringe_stages(instance->goal);
    Moves rest = *moves;
    Result *list = result_list(result, "stages");
    Board *board = board_copy(instance->board);
    if (!board) result_text(list, NULL, NULL);
    for (int i = 0; board && i < stages.count; i++)
        add_stage(result_record(list, NULL), &stages.stages[i], instance, board, &rest);
    free(board);
}
