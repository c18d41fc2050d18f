#include "solver/instance.h"

#include <stdlib.h>

#include "board/parity.h"
#include "notation/print.h"
#include "notation/reader.h"
#include "solver/solvability_text.h"

/* A path is left out above this, its moves times the cells: some 50 MB of text. */
enum { MAX_PATH_CELLS = 10000000 };

static Board *checked(Board *board, Error *error) {
    if (!board) fail_memory(error);
    return board;
}

/* Reads the goal again, now that there is a shape for a flat list to take. */
static Board *fit_goal(const Options *options, Shape shape, Error *error) {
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

Board *question_goal(const Options *options, Shape shape, Error *error) {
    if (!options->goal_text) return checked(goal_board(options->standard_goal, shape), error);
    if (options->goal && shape_equal(options->goal->shape, shape))
        return checked(board_copy(options->goal), error);
    return fit_goal(options, shape, error);
}

static bool settle(Question *question, const Options *options, Error *error) {
    const Entry *entry = question->entry;
    if (entry->notation && !options->has_notation &&
        !notation_named(entry->notation, &question->notation, error))
        return false;
    if (entry->metric && !options->has_metric &&
        !metric_named(entry->metric, &question->metric, error))
        return false;
    question->goal = entry->goal && !options->has_goal
                         ? checked(board_copy(entry->goal), error)
                         : question_goal(options, entry->board->shape, error);
    return question->goal != NULL;
}

Result *question_open(Question *question, const Options *options, const Entry *entry) {
    *question =
        (Question){entry, entry ? entry->board : NULL, NULL, options->notation, options->metric};
    if (!entry) return result_finish(NULL);
    if (!entry->board) return result_finish(result_error(entry->source, entry->error));
    Error error;
    if (settle(question, options, &error)) return NULL;
    return result_finish(result_error(entry->source, &error));
}

void question_close(Question *question) {
    free(question->goal);
    question->goal = NULL;
}

bool question_solvable(const Question *question) {
    return parity_solvable(question->board, question->goal);
}

Result *question_result(const Question *question, loyd_status status, const char *word) {
    Result *result = result_new(status, word);
    if (question->entry->source) result_text(result, "source", question->entry->source);
    result_own_text(result, "board", print_board(question->board));
    result_own_text(result, "goal", print_board(question->goal));
    return result;
}

Result *question_limit(const Question *question, const char *reason) {
    Result *result = question_result(question, LOYD_LIMIT, "limit");
    result_text(result, "reason", reason);
    return result;
}

Result *question_refusal(const Question *question) {
    Result *result = question_result(question, LOYD_NO, "unsolvable");
    int inversions = parity_inversions(question->board, question->goal, NULL);
    verdict_add(result, question->board, question->goal, inversions);
    return result_finish(result);
}

void question_add_path(const Question *question, Result *result, const Moves *moves) {
    size_t cells = (size_t)shape_cells(question->board->shape);
    if (metric_length(question->metric, moves) > MAX_PATH_CELLS / cells) return;
    static const char *const spellings[NOTATIONS] = {"blank_moves", "tile_moves", "number_moves"};
    for (Notation notation = 0; notation < NOTATIONS; notation++)
        result_own_text(result, spellings[notation], print_moves(moves, question->board, notation));
    Result *path = result_list(result, "path");
    Board *board = board_copy(question->board);
    result_own_text(path, NULL, board ? print_board(board) : NULL);
    for (size_t i = 0; board && i < moves->count;) {
        for (size_t end = i + metric_stride(question->metric, moves, i); i < end; i++)
            board_step(board, moves->steps[i]);
        result_own_text(path, NULL, print_board(board));
    }
    free(board);
}

void question_add_notation(const Question *question, Result *result) {
    result_text(result, "notation", notation_name(question->notation));
    result_text(result, "metric", metric_name(question->metric));
}

void question_add_moves(const Question *question, Result *result, const Moves *moves, bool show) {
    result_integer(result, "length", (int64_t)metric_length(question->metric, moves));
    result_own_text(result, "moves", print_moves(moves, question->board, question->notation));
    question_add_notation(question, result);
    if (show) question_add_path(question, result, moves);
}
