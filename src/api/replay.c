#include "api/replay.h"

#include <stdlib.h>
#include <string.h>

#include "api/solver.h"
#include "os/clock.h"
#include "table/resources.h"

/* The budget's allowance for short-lived scratch covers this much. */
enum { FREE_BYTES = 256 << 10 };

/* The replay borrows the text, and is to be released even if this fails. */
static bool replay_text(Replay *replay, const Instance *instance, const char *text, Error *error) {
    *replay = (Replay){.text = text};
    if (!text)
        return fail_input(error, "moves", "no moves came with this board; give them with --moves");
    replay->end = board_copy(instance->board);
    if (!replay->end) return fail_memory(error);
    const Labels *names = instance->notation == NOTATION_NUMBERS ? instance->entry->names : NULL;
    char *numbers = names ? number_named_moves(text, names) : NULL;
    if (names && !numbers) return fail_memory(error);
    bool read = read_moves(numbers ? numbers : text, instance->board, instance->notation,
                           instance->metric, &replay->legal, &replay->length, error);
    free(numbers);
    if (!read) return false;
    replay->legal_length = metric_length(instance->metric, &replay->legal);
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

static bool replay_solves(const Replay *replay, const Instance *instance) {
    return replay_is_legal(replay) && instance_is_solved(instance, replay->end);
}

/* Courses name the blank's direction and speed solvers the tile's, so the two get mixed up.
 */
static void add_hint(const Instance *instance, Result *result, const char *text) {
    if (instance->notation == NOTATION_NUMBERS) return;
    bool as_tile = instance->notation == NOTATION_BLANK;
    const char *hint =
        as_tile ? "These moves solve the board if they name the way the tiles go: --notation tile."
                : "These moves solve the board if they name the way the blank goes: "
                  "--notation blank.";
    Instance swapped = *instance;
    swapped.notation = as_tile ? NOTATION_TILE : NOTATION_BLANK;
    Replay other;
    Error error = {0};
    if (replay_text(&other, &swapped, text, &error)) {
        if (replay_solves(&other, instance)) result_text(result, "hint", hint);
    } else if (error.fault == FAULT_SYSTEM) {
        result_text(result, "hint", NULL);
    }
    replay_release(&other);
}

static void add_stated(const Entry *entry, Result *result) {
    bool goal = entry_has_goal(entry), metric = entry->metric || entry->costs;
    if (!goal && !metric) return;
    Result *stated = result_list(result, "stated");
    if (goal) result_text(stated, NULL, "goal");
    if (metric) result_text(stated, NULL, "metric");
}

Result *replay_result(const Replay *replay, const Instance *instance, bool show) {
    bool solved = replay_solves(replay, instance);
    const char *failure = replay_is_legal(replay) ? "unsolved" : "illegal";
    Result *result =
        instance_result(instance, solved ? LOYD_OK : LOYD_NO, solved ? "solved" : failure);
    /* An illegal move has no cost. */
    size_t length = instance_counts_costs(instance) ? instance_length(instance, &replay->legal)
                                                    : replay->length;
    result_integer(result, "length", (int64_t)length);
    result_text(result, "moves", replay->text);
    instance_add_notation(instance, result);
    result_own_text(result, "end", instance_print_board(instance, replay->end));
    if (!replay_is_legal(replay))
        result_integer(result, "illegal_move", (int64_t)replay->legal_length + 1);
    if (!solved) add_hint(instance, result, replay->text);
    add_stated(instance->entry, result);
    if (show) instance_add_path(instance, result, &replay->legal);
    return result;
}

/* At least the steps that the text holds: one for each character, and what counts add to that. */
static double most_steps(const Instance *instance, const char *text) {
    Shape shape = instance->board->shape;
    long side = shape.width > shape.height ? shape.width : shape.height;
    double steps = (double)strlen(text);
    while (instance->notation != NOTATION_NUMBERS && *(text += strcspn(text, "123456789"))) {
        char *end = NULL;
        long count = strtol(text, &end, 10);
        if (count > 2) steps += (double)((count < side ? count : side) - 2);
        text = end;
    }
    return steps;
}

static Result *answer(loyd_solver *solver, const Instance *instance, const char *text,
                      ReplayHandler *examine) {
    double start = clock_now();
    Replay replay;
    Error error;
    Result *result = replay_text(&replay, instance, text, &error)
                         ? examine(solver, instance, &replay, start)
                         : result_error(instance->entry->source, &error);
    replay_release(&replay);
    return result;
}

static Result *answer_within_budget(loyd_solver *solver, const Instance *instance, const char *text,
                                    ReplayHandler *examine, int copies) {
    double bytes = text ? copies * ((double)strlen(text) + most_steps(instance, text)) : 0;
    if (bytes <= FREE_BYTES) return answer(solver, instance, text, examine);
    Resources *resources = solver_resources(solver);
    if (!resources) return NULL;
    Error error;
    if (!resources_reserve(resources, bytes, "these moves", &error))
        return result_error(instance->entry->source, &error);
    Result *result = answer(solver, instance, text, examine);
    resources_give_back(resources, bytes);
    return result;
}

Result *replay_answer(loyd_solver *solver, const Entry *board, const char *moves,
                      ReplayHandler *examine, int copies) {
    Instance instance;
    Result *result = instance_open(&instance, &solver->options.tile, board);
    if (result) return result;
    result = answer_within_budget(solver, &instance, moves ? moves : board->moves, examine, copies);
    instance_close(&instance);
    return result_finish(result);
}
