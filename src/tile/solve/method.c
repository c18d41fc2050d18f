#include "tile/solve/method.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tile/classroom/greedy.h"
#include "tile/classroom/tile_problem.h"
#include "tile/ida/ida_plain.h"

/* An observed IDA* is the plain one, which a reader can follow by hand. */
static SearchStatus search_ida(const Engine *engine, Workspace *workspace, const Position *position,
                               Search *search) {
    return search->observer ? ida_plain_search(&engine->estimator, NULL, position, search)
                            : engine_search(engine, workspace, position, search);
}

static SearchStatus search_astar(const Engine *engine, Workspace *workspace,
                                 const Position *position, Search *search) {
    (void)workspace;
    return tile_problem_search(board_astar, &engine->estimator, position, search);
}

static SearchStatus search_greedy(const Engine *engine, Workspace *workspace,
                                  const Position *position, Search *search) {
    (void)workspace;
    return greedy_search(&engine->estimator, position, search);
}

static SearchStatus labelled_ida(LabelledStart start, Search *search) {
    return labelled_problem_search(board_ida, start, search);
}

static SearchStatus labelled_astar(LabelledStart start, Search *search) {
    return labelled_problem_search(board_astar, start, search);
}

static void report_peak(const Instance *instance, const Search *search, bool found,
                        Result *result) {
    (void)instance, (void)found;
    result_integer(result, "peak_nodes", (int64_t)search->peak_nodes);
}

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

static void report_fringe(const Instance *instance, const Search *search, bool found,
                          Result *result) {
    if (!found) return;
    Stages stages = fringe_stages(instance->goal);
    Moves rest = search->best;
    Result *list = result_list(result, "stages");
    Board *board = board_copy(instance->board);
    if (!board) result_text(list, NULL, NULL);
    for (int i = 0; board && i < stages.count; i++)
        add_stage(result_record(list, NULL), &stages.stages[i], instance, board, &rest);
    free(board);
}

enum {
    AS_CLASSROOM = WITH_HEURISTIC | WITH_RULES,
    AS_IDA = AS_CLASSROOM | WITH_SLIDES | WITH_CHECKPOINT | WITH_TASKS | WITH_CEILING,
};

const Method methods[METHODS] = {
    [METHOD_AUTO] = {"auto", AS_IDA | WITH_IMPROVING, .search = search_ida, labelled_ida},
    [METHOD_IDA] = {"ida", AS_IDA, .search = search_ida, labelled_ida},
    [METHOD_BRANCH_AND_BOUND] = {"branch-and-bound", AS_CLASSROOM, "linear-conflict", "manhattan",
                                 .search = search_astar, labelled_astar, .report = report_peak},
    [METHOD_GREEDY] = {"greedy", AS_CLASSROOM, "misplaced", "misplaced", .search = search_greedy,
                       labelled_greedy},
    [METHOD_FRINGE] = {"fringe", 0, "fringe", .shape = {4, 4}, .stages = fringe_stages,
                       report_fringe},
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
    if (lacking & WITH_RULES)
        return fail_input(error, "method",
                          "the method %s sets its stages' goals itself and counts moves, so it "
                          "can't take stars, equal tiles or costs; use %s",
                          method->name, method_names(WITH_RULES).text);
    if (lacking & WITH_HEURISTIC)
        return fail_input(error, "method",
                          "the method %s always uses exact distances; leave out the "
                          "heuristic, or choose another method",
                          method->name);
    return !method->shape.width || !shape.width || shape_equal(shape, method->shape) ||
           fail_input(error, "method", "the method %s is for %dx%d, but the board is %dx%d",
                      method->name, method->shape.width, method->shape.height, shape.width,
                      shape.height);
}
