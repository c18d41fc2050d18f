#include "tile/solve/instance.h"

#include <stdlib.h>

#include "tile/board/parity.h"
#include "tile/notation/print.h"
#include "tile/notation/reader.h"
#include "tile/solve/solvability_text.h"

/* A path is left out above this, its moves times the cells: some 50 MB of text. */
enum { MAX_PATH_CELLS = 10000000 };

static Board *checked(Board *board, Error *error) {
    if (!board) fail_memory(error);
    return board;
}

/* Reads the goal again, now that there is a shape for a flat list to take. */
static Board *fit_goal(const TileOptions *options, Shape shape, Error *error) {
    Entry *entry = read_one(options->goal_text, (ReadOptions){shape, .wants_goal = true});
    if (!entry) return checked(NULL, error);
    Board *goal = NULL;
    const Board *other = entry->board ? entry->board : options->goal;
    if (entry->board && shape_equal(entry->board->shape, shape)) {
        goal = entry->board;
        entry->board = NULL;
    } else if (other) {
        fail_input(error, "goal", "the goal is %dx%d, but the board is %dx%d", other->shape.width,
                   other->shape.height, shape.width, shape.height);
    } else {
        fail_input(error, "goal", "the goal is not a %dx%d board: %s", shape.width, shape.height,
                   entry->error->message);
    }
    entry_free(entry);
    return goal;
}

static Board *chosen_goal(const TileOptions *options, Shape shape, Error *error) {
    if (!options->goal_text) return checked(goal_board(options->standard_goal, shape), error);
    if (options->goal && shape_equal(options->goal->shape, shape))
        return checked(board_copy(options->goal), error);
    return fit_goal(options, shape, error);
}

Board *instance_goal(const TileOptions *options, Shape shape, Error *error) {
    return tile_options_check(options, error) ? chosen_goal(options, shape, error) : NULL;
}

static bool settle(Instance *instance, const TileOptions *options, Error *error) {
    const Entry *entry = instance->entry;
    if (!tile_options_check(options, error)) return false;
    if (entry->notation && !options->has_notation &&
        !notation_named(entry->notation, &instance->notation, error))
        return false;
    if (entry->metric && !options->has_metric &&
        !metric_named(entry->metric, &instance->metric, error))
        return false;
    instance->goal = entry->goal && !options->has_goal
                         ? checked(board_copy(entry->goal), error)
                         : chosen_goal(options, entry->board->shape, error);
    return instance->goal != NULL;
}

Result *instance_open(Instance *instance, const TileOptions *options, const Entry *entry) {
    *instance = (Instance){
        entry, entry ? entry->board : NULL, NULL, options->notation, options->metric, NULL};
    if (!entry) return result_finish(NULL);
    if (!entry->board) return result_finish(result_error(entry->source, entry->error));
    Error error;
    if (settle(instance, options, &error)) return NULL;
    return result_finish(result_error(entry->source, &error));
}

void instance_close(Instance *instance) {
    free(instance->goal);
    free(instance->rules);
    instance->goal = NULL;
    instance->rules = NULL;
}

bool instance_solvable(const Instance *instance) {
    return parity_solvable(instance->board, instance->goal);
}

Result *instance_result(const Instance *instance, loyd_status status, const char *word) {
    Result *result = result_new(status, word);
    if (instance->entry->source) result_text(result, "source", instance->entry->source);
    result_own_text(result, "board", print_board(instance->board));
    result_own_text(result, "goal", print_board(instance->goal));
    return result;
}

Result *instance_limit(const Instance *instance, const char *reason) {
    Result *result = instance_result(instance, LOYD_LIMIT, "limit");
    result_text(result, "reason", reason);
    return result;
}

Result *instance_refusal(const Instance *instance) {
    Result *result = instance_result(instance, LOYD_NO, "unsolvable");
    int inversions = parity_inversions(instance->board, instance->goal, NULL);
    solvability_text_add(result, instance->board, instance->goal, inversions);
    return result_finish(result);
}

void instance_add_path(const Instance *instance, Result *result, const Moves *moves) {
    size_t cells = (size_t)shape_cells(instance->board->shape);
    if (metric_length(instance->metric, moves) > MAX_PATH_CELLS / cells) return;
    static const char *const spellings[NOTATIONS] = {"blank_moves", "tile_moves", "number_moves"};
    for (Notation notation = 0; notation < NOTATIONS; notation++)
        result_own_text(result, spellings[notation], print_moves(moves, instance->board, notation));
    Result *path = result_list(result, "path");
    Board *board = board_copy(instance->board);
    result_own_text(path, NULL, board ? print_board(board) : NULL);
    for (size_t i = 0; board && i < moves->count;) {
        for (size_t end = i + metric_stride(instance->metric, moves, i); i < end; i++)
            board_step(board, moves->steps[i]);
        result_own_text(path, NULL, print_board(board));
    }
    free(board);
}

void instance_add_notation(const Instance *instance, Result *result) {
    result_text(result, "notation", notation_name(instance->notation));
    result_text(result, "metric", metric_name(instance->metric));
}

void instance_add_moves(const Instance *instance, Result *result, const Moves *moves, bool show) {
    result_integer(result, "length", (int64_t)instance_length(instance, moves));
    result_own_text(result, "moves", print_moves(moves, instance->board, instance->notation));
    instance_add_notation(instance, result);
    if (show) instance_add_path(instance, result, moves);
}
