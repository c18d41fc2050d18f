/* loyd_verify: replays someone's moves, and says where they end. */
#include <stdlib.h>

#include "notation/print.h"
#include "solver/question.h"
#include "solver/solver.h"

typedef struct {
    Moves legal;   /* those before the first illegal one */
    size_t length; /* all that the text holds */
    Board *end;
} Replay;

static void replay_free(Replay *replay) {
    moves_free(&replay->legal);
    free(replay->end);
}

/* To be freed even if it fails. */
static bool replay_text(Replay *replay, const Board *start, const char *text, Notation notation,
                        Error *error) {
    *replay = (Replay){.end = board_copy(start)};
    if (!replay->end) return fail_memory(error);
    if (!read_moves(text, start, notation, &replay->legal, &replay->length, error)) return false;
    moves_play(&replay->legal, replay->end);
    return true;
}

static bool is_legal(const Replay *replay) {
    return replay->legal.count == replay->length;
}

static bool solves(const Replay *replay, const Board *goal) {
    return is_legal(replay) && board_equal(replay->end, goal);
}

/* Courses name the blank's direction and speed solvers the tile's, so the two get mixed up. */
static void add_hint(const Question *question, Result *result, const char *text) {
    if (question->notation == NOTATION_NUMBERS) return;
    bool as_tile = question->notation == NOTATION_BLANK;
    const char *hint =
        as_tile ? "These moves solve the board if they name the way the tiles go: --notation tile."
                : "These moves solve the board if they name the way the blank goes: "
                  "--notation blank.";
    Replay other;
    Error error = {0};
    if (replay_text(&other, question->board, text, as_tile ? NOTATION_TILE : NOTATION_BLANK,
                    &error)) {
        if (solves(&other, question->goal)) result_text(result, "hint", hint);
    } else if (error.fault == FAULT_SYSTEM) {
        result_text(result, "hint", NULL);
    }
    replay_free(&other);
}

static Result *report(const Question *question, const Replay *replay, const char *text, bool show) {
    bool solved = solves(replay, question->goal);
    const char *failure = is_legal(replay) ? "unsolved" : "illegal";
    Result *result =
        question_result(question, solved ? LOYD_OK : LOYD_NO, solved ? "solved" : failure);
    result_integer(result, "length", (int64_t)replay->length);
    result_text(result, "moves", text);
    question_add_notation(question, result);
    result_own_text(result, "end", print_board(replay->end));
    if (!is_legal(replay)) result_integer(result, "illegal_move", (int64_t)replay->legal.count + 1);
    if (!solved) add_hint(question, result, text);
    if (show) question_add_path(question, result, &replay->legal);
    return result;
}

static Result *verify(const Question *question, const char *text, bool show) {
    Error error;
    if (!text) {
        fail_input(&error, "moves", "no moves came with this board; give them with --moves");
        return result_error(question->entry->source, &error);
    }
    Replay replay;
    Result *result = replay_text(&replay, question->board, text, question->notation, &error)
                         ? report(question, &replay, text, show)
                         : result_error(question->entry->source, &error);
    replay_free(&replay);
    return result;
}

loyd_result *loyd_verify(loyd_solver *solver, const loyd_board *board, const char *moves) {
    Question question;
    Result *result = question_open(&question, &solver->options, board);
    if (result) return result;
    result = verify(&question, moves ? moves : board->moves, solver->options.show);
    question_close(&question);
    return result_finish(result);
}
