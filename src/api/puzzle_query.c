#include "api/puzzle_query.h"

#include <stdlib.h>

#include "api/puzzle_input.h"
#include "puzzle/notation/move_line.h"
#include "puzzle/notation/pattern_text.h"

static bool read_position(PuzzleQuery *query, const PuzzleSetup *setup,
                          const loyd_position *position) {
    if (!position) return fail_memory(&query->error);
    query->instance.source = position->source;
    if (position->error) {
        query->error = *position->error;
        return false;
    }
    PuzzleEntry *entry = &query->entry;
    if (!position_read(setup->definition, text_of(position->text), entry, &query->error))
        return false;
    query->instance.text = query->text = position_print(setup->definition, entry->position);
    query->instance.given = query->given = puzzle_setup_recolour(setup, entry->position);
    return (query->text && query->given) || fail_memory(&query->error);
}

static PuzzleQuery empty_query(const PuzzleSetup *setup) {
    return (PuzzleQuery){.instance = {setup->definition, setup->move_set, setup->goal,
                                      setup->puzzle, .hash = setup->hash}};
}

bool puzzle_query_open(PuzzleQuery *query, const PuzzleSetup *setup,
                       const loyd_position *position) {
    *query = empty_query(setup);
    query->failed = !read_position(query, setup, position);
    return !query->failed;
}

bool puzzle_query_open_at(PuzzleQuery *query, const PuzzleSetup *setup, const Colour *position,
                          const char *source) {
    *query = empty_query(setup);
    query->instance.source = source;
    query->instance.text = "";
    query->instance.given = query->given = puzzle_setup_recolour(setup, position);
    query->failed = !query->given;
    return query->given || fail_memory(&query->error);
}

void puzzle_query_close(PuzzleQuery *query) {
    puzzle_entry_free(&query->entry);
    free(query->text);
    free(query->given);
    free(query->position);
    moves_free(&query->solution);
}

/* ---- Solvability ---- */

/* Gives the instance a solution if the scramble has only moves that one may use. */
static bool undo_scramble(PuzzleQuery *query, const PuzzleSetup *setup) {
    Colour *played = puzzle_setup_recolour(setup, setup->definition->solved);
    if (!played) return fail_memory(&query->error);
    Replay replay;
    bool done = move_line_play(setup->definition, setup->move_set, text_of(query->entry.scramble),
                               played, &replay, &query->error);
    free(played);
    if (!done) return false;
    for (size_t i = replay.has_moves ? replay.moves.count : 0; done && i > 0; i--)
        done = moves_add(&query->solution, setup->puzzle->inverse[replay.moves.steps[i - 1]]);
    if (replay.has_moves) query->instance.solution = &query->solution;
    moves_free(&replay.moves);
    return done || fail_memory(&query->error);
}

static bool decide(PuzzleQuery *query, const PuzzleSetup *setup, Monitor *monitor) {
    const Puzzle *puzzle = setup->puzzle;
    query->instance.position = query->position =
        calloc((size_t)puzzle->stickers + 1, sizeof(Colour));
    if (!query->position) return fail_memory(&query->error);
    if (!puzzle_position(puzzle, setup->definition, setup->goal, query->given, query->position)) {
        query->solvability = (Solvability){
            SOLVABLE_NO, "a piece is in a place or an orientation that the moves never give it"};
        return true;
    }
    if (query->entry.scramble && setup->solved_is_goal && !undo_scramble(query, setup))
        return false;
    if (!query->instance.solution)
        return group_decide(setup->group, query->position, monitor, &query->solvability,
                            &query->error);
    query->solvability.solvable = SOLVABLE_YES;
    return true;
}

bool puzzle_query_decide(PuzzleQuery *query, const PuzzleSetup *setup, Monitor *monitor) {
    query->failed = !decide(query, setup, monitor);
    return !query->failed;
}

/* ---- Answers without a search ---- */

Result *puzzle_query_refusal(const PuzzleQuery *query) {
    if (query->failed)
        return query->error.fault == FAULT_STOPPED
                   ? puzzle_query_interruption(query)
                   : result_finish(result_error(query->instance.source, &query->error));
    Result *result = puzzle_instance_result(&query->instance, LOYD_NO, "unsolvable");
    result_text(result, "explanation", query->solvability.reason);
    return result_finish(result);
}

Result *puzzle_query_interruption(const PuzzleQuery *query) {
    Result *result = puzzle_instance_result(&query->instance, LOYD_LIMIT, "limit");
    result_text(result, "reason", "interrupted");
    result_integer(result, "lower_bound", 0);
    return result_finish(result);
}
