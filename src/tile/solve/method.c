#include "tile/solve/method.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tile/classroom/greedy.h"
#include "tile/classroom/tile_astar.h"
#include "tile/classroom/two_stage.h"
#include "tile/ida/ida_plain.h"
#include "tile/notation/print.h"

/* An observed IDA* is the plain one, which a reader can follow by hand. */
static SearchStatus search_ida(const Engine *engine, Workspace *workspace, const Position *position,
                               Search *search) {
    return search->observer ? ida_plain_search(&engine->estimator, NULL, position, search)
                            : engine_search(engine, workspace, position, search);
}

static SearchStatus search_astar(const Engine *engine, Workspace *workspace,
                                 const Position *position, Search *search) {
    (void)workspace;
    return tile_astar_search(&engine->estimator, position, search);
}

static SearchStatus search_greedy(const Engine *engine, Workspace *workspace,
                                  const Position *position, Search *search) {
    (void)workspace;
    return greedy_search(&engine->estimator, position, search);
}

static SearchStatus search_fringe(const Engine *engine, Workspace *workspace,
                                  const Position *position, Search *search) {
    (void)workspace;
    return two_stage_search(&engine->estimator, position, search);
}

static void report_peak(const Instance *instance, const Search *search, bool found,
                        Result *result) {
    (void)instance, (void)found;
    result_integer(result, "peak_nodes", (int64_t)search->peak_nodes);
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

static void report_stages(const Instance *instance, const Search *search, bool found,
                          Result *result) {
    if (!found) return;
    Moves first = {search->best.steps, (size_t)search->first_stage, 0};
    Moves second = {NULL, search->best.count - first.count, 0};
    if (second.count) second.steps = first.steps + first.count;
    Result *stages = result_list(result, "stages");
    Board *board = board_copy(instance->board);
    add_stage(stages, "fringe", first, board, instance->notation);
    add_stage(stages, "8-puzzle", second, board, instance->notation);
    free(board);
}

enum { AS_IDA = WITH_SLIDES | WITH_HEURISTIC | WITH_CHECKPOINT | WITH_TASKS | WITH_CEILING };

const Method methods[METHODS] = {
    [METHOD_AUTO] = {"auto", AS_IDA | WITH_IMPROVING, .search = search_ida},
    [METHOD_IDA] = {"ida", AS_IDA, .search = search_ida},
    [METHOD_BRANCH_AND_BOUND] = {"branch-and-bound", WITH_HEURISTIC, "linear-conflict",
                                 .search = search_astar, report_peak},
    [METHOD_GREEDY] = {"greedy", WITH_HEURISTIC, "misplaced", .search = search_greedy},
    [METHOD_FRINGE] = {"fringe", 0, "fringe", {4, 4}, search_fringe, report_stages},
};

MethodNames method_names(unsigned features) {
    MethodNames names = {""};
    int left = 0;
    for (int i = 0; i < METHODS; i++) left += !(features & ~methods[i].supports);
    for (int i = 0; i < METHODS; i++) {
        if (features & ~methods[i].supports) continue;
        size_t length = strlen(names.text);
        left--;
        snprintf(names.text + length, sizeof names.text - length, "%s%s", methods[i].name,
                 left > 1 ? ", "
                 : left   ? " or "
                          : "");
    }
    return names;
}

bool counts_steps(Metric metric, const char *what, Error *error) {
    return metric == METRIC_STM ||
           fail_input(error, "metric",
                      "%s counts single tiles' steps, so it can't be used with --metric %s", what,
                      metric_name(metric));
}

bool method_check(const Method *method, unsigned features, Shape shape, Error *error) {
    unsigned lacking = features & ~method->supports;
    if (lacking & WITH_SLIDES) {
        char what[sizeof "a --method other than " + sizeof(MethodNames)];
        snprintf(what, sizeof what, "a --method other than %s", method_names(WITH_SLIDES).text);
        return counts_steps(METRIC_MTM, what, error);
    }
    if (lacking & WITH_CHECKPOINT)
        return fail_input(error, "checkpoint", "a checkpoint needs the method %s",
                          method_names(WITH_CHECKPOINT).text);
    if (lacking & WITH_HEURISTIC)
        return fail_input(error, "method",
                          "the method %s always uses the %s database; leave out the "
                          "heuristic, or choose another method",
                          method->name, method->heuristic);
    return !method->shape.width || !shape.width || shape_equal(shape, method->shape) ||
           fail_input(error, "method", "the method %s is for %dx%d, but the board is %dx%d",
                      method->name, method->shape.width, method->shape.height, shape.width,
                      shape.height);
}
