/* loyd_puzzle_verify: replays someone's moves, and says where they end. */
#include <stdio.h>

#include "api/blame_moves.h"
#include "api/puzzle_query.h"
#include "api/solver.h"
#include "puzzle/notation/move_line.h"
#include "puzzle/notation/pattern_text.h"
#include "puzzle/notation/source.h"

typedef struct {
    loyd_solver *solver;
    PuzzleQuery *query; /* whose entry has the position that the moves lead to */
    Text moves;
    Replay replay;
} Verification;

static Result *verdict(const Verification *self, loyd_status status, const char *word) {
    Result *result = puzzle_instance_result(&self->query->instance, status, word);
    result_integer(result, "length", (int64_t)self->replay.length);
    result_text(result, "moves", self->moves.start);
    result_text(result, "metric", self->solver->puzzle_setup.metric);
    return result;
}

static Result *illegal(const Verification *self, const LineMove *move, const char *why) {
    Result *result = verdict(self, LOYD_NO, "illegal");
    char explanation[sizeof move->name.text + 80];
    snprintf(explanation, sizeof explanation, "%s %s", move->name.text, why);
    result_integer(result, "illegal_move", (int64_t)move->number);
    result_text(result, "explanation", explanation);
    return result;
}

/* Unless the user names the generators, every move of the definition is allowed. */
static Result *judge(const Verification *self) {
    const PuzzleSetup *setup = &self->solver->puzzle_setup;
    const LineMove *outside = &self->replay.outside, *blocked = &self->replay.illegal;
    if (self->solver->options.generators && outside->number &&
        (!blocked->number || outside->number < blocked->number))
        return illegal(self, outside, "is not among the generators");
    if (blocked->number)
        return illegal(self, blocked, "leaves a position that the definition forbids");

    PuzzleQuery *query = self->query;
    bool solved = false;
    if (!puzzle_setup_is_goal(setup, query->entry.position, &solved)) return NULL;
    Monitor monitor;
    solver_monitor(self->solver, &monitor);
    if (!solved) puzzle_query_decide(query, setup, &monitor);
    if (puzzle_query_is_refused(query)) return puzzle_query_refusal(query);
    Result *result = solved ? verdict(self, LOYD_OK, "solved") : verdict(self, LOYD_NO, "unsolved");
    result_own_text(result, "end", position_print(setup->definition, query->entry.position));
    return result;
}

/* Makes one line of them, without their comments. */
static bool join_lines(const char *moves, Buffer *line, Error *error) {
    Buffer decoded = {0};
    Source source;
    bool read = source_open(&source, text_of(moves), &decoded, error);
    while (read && source_next_line(&source)) {
        if (line->size) buffer_put(line, ' ');
        buffer_add(line, source.words);
    }
    buffer_free(&decoded);
    return read && (!line->failed || fail_memory(error));
}

static Result *verify(loyd_solver *solver, PuzzleQuery *query, const char *moves) {
    const PuzzleSetup *setup = &solver->puzzle_setup;
    if (!moves) moves = query->entry.moves;
    if (!moves) return lack_moves(query->instance.source, "position");
    Buffer line = {0};
    Verification self = {.solver = solver, .query = query};
    Error error;
    bool played = join_lines(moves, &line, &error);
    self.moves = buffer_text(&line);
    played = played && move_line_play(setup->definition, setup->move_set, self.moves,
                                      query->entry.position, &self.replay, &error);
    Result *result = played ? judge(&self) : blame_moves(query->instance.source, &error);
    if (played) moves_free(&self.replay.moves);
    buffer_free(&line);
    return result;
}

loyd_result *loyd_puzzle_verify(loyd_solver *solver, const loyd_puzzle *puzzle,
                                const loyd_position *position, const char *moves) {
    Result *result = puzzle_setup_open(&solver->puzzle_setup, puzzle, &solver->options);
    if (result) return result;
    PuzzleQuery query;
    result = puzzle_query_open(&query, &solver->puzzle_setup, position)
                 ? verify(solver, &query, moves)
                 : puzzle_query_refusal(&query);
    puzzle_query_close(&query);
    return result_finish(result);
}
