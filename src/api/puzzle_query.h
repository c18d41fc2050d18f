/* A position that a call is asked about: as it was read, and what is known of it without a search.
 */
#ifndef LOYD_API_PUZZLE_QUERY_H
#define LOYD_API_PUZZLE_QUERY_H

#include "api/puzzle_setup.h"
#include "puzzle/notation/position_reader.h"
#include "puzzle/solve/puzzle_domain.h"

/* It must not move. */
typedef struct {
    PuzzleInstance instance; /* borrows the rest */
    PuzzleEntry entry;
    char *text;
    Colour *given, *position;
    Moves solution;
    Solvability solvability;
    bool failed;
    Error error; /* if it failed */
} PuzzleQuery;

/* Reads the position, which it borrows. It must be closed even if this fails. */
bool puzzle_query_open(PuzzleQuery *query, const PuzzleSetup *setup, const loyd_position *position);
void puzzle_query_close(PuzzleQuery *query);

/* The same for a position that has no text, in the definition's colours. */
bool puzzle_query_open_at(PuzzleQuery *query, const PuzzleSetup *setup, const Colour *position,
                          const char *source);

/* Finds its solvability, and readies the instance for a search. An instance that has a `solution`,
 * if only an empty one, is taken to be solvable. */
bool puzzle_query_decide(PuzzleQuery *query, const PuzzleSetup *setup, Monitor *monitor);

static inline bool puzzle_query_is_refused(const PuzzleQuery *query) {
    return query->failed || query->solvability.solvable == SOLVABLE_NO;
}

/* The finished answer for one that is refused: an error, or that it is unsolvable. */
Result *puzzle_query_refusal(const PuzzleQuery *query);

/* The finished answer for a call that was interrupted before it could search. */
Result *puzzle_query_interruption(const PuzzleQuery *query);

#endif
