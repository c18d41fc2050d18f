/* A board together with the goal and notation that apply to it: where every answer starts. */
#ifndef LOYD_SOLVER_INSTANCE_H
#define LOYD_SOLVER_INSTANCE_H

#include "notation/entry.h"
#include "solver/options.h"
#include "solver/result/result.h"

typedef struct {
    const Entry *entry;
    const Board *board;
    Board *goal;
    Notation notation;
    Metric metric;
} Question;

/* The goal that the options give for a shape; NULL, with an error, if it doesn't fit. */
Board *question_goal(const Options *options, Shape shape, Error *error);

/* Returns NULL if there is a question to answer; else the finished "error" result, with nothing to
 * close. `entry` may be NULL, as the public header allows. */
Result *question_open(Question *question, const Options *options, const Entry *entry);
void question_close(Question *question);

bool question_solvable(const Question *question);

/* A result that starts with "status", "source", "board" and "goal". */
Result *question_result(const Question *question, loyd_status status, const char *word);

/* Such a result whose status is "limit", with its "reason". */
Result *question_limit(const Question *question, const char *reason);

/* The finished "unsolvable" result, with "solvable_for" and the "explanation". */
Result *question_refusal(const Question *question);

/* Adds "length", "moves", "notation" and "metric". With `show` it adds the moves in every notation,
 * and "path": the board, and then the one after each move. The moves must be legal. */
void question_add_moves(const Question *question, Result *result, const Moves *moves, bool show);

/* Two parts of that: "notation" with "metric", and "path". */
void question_add_notation(const Question *question, Result *result);
void question_add_path(const Question *question, Result *result, const Moves *moves);

#endif
