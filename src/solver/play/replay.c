#include "solver/play/replay.h"

#include <stdlib.h>
#include <string.h>

#include "notation/print.h"
#include "os/clock.h"
#include "solver/solver.h"
#include "solver/tables/resources.h"

/* The budget's allowance for short-lived scratch covers this much. */
enum { FREE_BYTES = 256 << 10 };

/* The replay borrows the text, and is to be released even if this fails. */
static bool replay_text(Replay *replay, const Question *question, const char *text, Error *error) {
    *replay = (Replay){.text = text};
    if (!text)
        return fail_input(error, "moves", "no moves came with this board; give them with --moves");
    replay->end = board_copy(question->board);
    if (!replay->end) return fail_memory(error);
    if (!read_moves(text, question->board, question->notation, question->metric, &replay->legal,
                    &replay->length, error))
        return false;
    replay->legal_length = metric_length(question->metric, &replay->legal);
    moves_play(&replay->legal, replay->end);
    return true;
}

static void replay_release(Replay *replay) {
    moves_free(&replay->legal);
    free(replay->end);
}

static bool replay_is_legal(const Replay *replay) {
    return replay->legal_length == replay->length;
}

static bool replay_solves(const Replay *replay, const Board *goal) {
    return replay_is_legal(replay) && board_equal(replay->end, goal);
}

/* Courses name the blank's direction and speed solvers the tile's, so the two get mixed up. */
static void add_hint(const Question *question, Result *result, const char *text) {
    if (question->notation == NOTATION_NUMBERS) return;
    bool as_tile = question->notation == NOTATION_BLANK;
    const char *hint =
        as_tile ? "These moves solve the board if they name the way the tiles go: --notation tile."
                : "These moves solve the board if they name the way the blank goes: "
                  "--notation blank.";
    Question swapped = *question;
    swapped.notation = as_tile ? NOTATION_TILE : NOTATION_BLANK;
    Replay other;
    Error error = {0};
    if (replay_text(&other, &swapped, text, &error)) {
        if (replay_solves(&other, question->goal)) result_text(result, "hint", hint);
    } else if (error.fault == FAULT_SYSTEM) {
        result_text(result, "hint", NULL);
    }
    replay_release(&other);
}

Result *replay_result(const Replay *replay, const Question *question, bool show) {
    bool solved = replay_solves(replay, question->goal);
    const char *failure = replay_is_legal(replay) ? "unsolved" : "illegal";
    Result *result =
        question_result(question, solved ? LOYD_OK : LOYD_NO, solved ? "solved" : failure);
    result_integer(result, "length", (int64_t)replay->length);
    result_text(result, "moves", replay->text);
    question_add_notation(question, result);
    result_own_text(result, "end", print_board(replay->end));
    if (!replay_is_legal(replay))
        result_integer(result, "illegal_move", (int64_t)replay->legal_length + 1);
    if (!solved) add_hint(question, result, replay->text);
    if (show) question_add_path(question, result, &replay->legal);
    return result;
}

/* At least the steps that the text holds: one for each character, and what counts add to that. */
static double most_steps(const Question *question, const char *text) {
    Shape shape = question->board->shape;
    long side = shape.width > shape.height ? shape.width : shape.height;
    double steps = (double)strlen(text);
    while (question->notation != NOTATION_NUMBERS && *(text += strcspn(text, "123456789"))) {
        char *end = NULL;
        long count = strtol(text, &end, 10);
        if (count > 2) steps += (double)((count < side ? count : side) - 2);
        text = end;
    }
    return steps;
}

static Result *answer(loyd_solver *solver, const Question *question, const char *text,
                      Examiner *examine) {
    double start = clock_now();
    Replay replay;
    Error error;
    Result *result = replay_text(&replay, question, text, &error)
                         ? examine(solver, question, &replay, start)
                         : result_error(question->entry->source, &error);
    replay_release(&replay);
    return result;
}

static Result *answer_within_budget(loyd_solver *solver, const Question *question, const char *text,
                                    Examiner *examine, int copies) {
    double bytes = text ? copies * ((double)strlen(text) + most_steps(question, text)) : 0;
    if (bytes <= FREE_BYTES) return answer(solver, question, text, examine);
    Workshop *workshop = solver_workshop(solver);
    if (!workshop) return NULL;
    Error error;
    if (!workshop_reserve(workshop, bytes, "these moves", &error))
        return result_error(question->entry->source, &error);
    Result *result = answer(solver, question, text, examine);
    workshop_give_back(workshop, bytes);
    return result;
}

Result *replay_answer(loyd_solver *solver, const Entry *board, const char *moves, Examiner *examine,
                      int copies) {
    Question question;
    Result *result = question_open(&question, &solver->options, board);
    if (result) return result;
    result = answer_within_budget(solver, &question, moves ? moves : board->moves, examine, copies);
    question_close(&question);
    return result_finish(result);
}
