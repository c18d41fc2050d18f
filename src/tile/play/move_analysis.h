/* Finds the exact distances of the boards along someone's moves, and so their mistakes.
 *
 * A move changes the distance by at most its cost, so each board's distance leaves little to ask of
 * the next. The known stretches grow from both ends, and the one that seems nearer the goal goes
 * first. */
#ifndef LOYD_TILE_PLAY_MOVE_ANALYSIS_H
#define LOYD_TILE_PLAY_MOVE_ANALYSIS_H

#include "tile/play/query.h"

/* The next board to be measured, from one end. */
typedef struct {
    Board *board;
    size_t made, step; /* the moves before it, and their steps */
    size_t spent;      /* their length */
    int way;           /* 1 from the start, -1 from the end */
    int distance;      /* of the board that it has just left; negative if none */
    int cost;          /* of the move between the two */
} Front;

typedef struct {
    QueryRunner *runner;
    const Moves *moves;
    size_t count;      /* of the moves */
    uint8_t *mistakes; /* a bit for each move */
    int *distances;    /* NULL, or after move_analysis_keep_distances each board's */
    int distance;      /* of the first board; negative if unknown */
    size_t unknown;    /* boards */
    bool full;         /* the memory cap has no room to report another mistake */
    Front fronts[2];

    /* The shortest solution met: some of the moves, and then a shortest way from there. */
    size_t best_length, best_steps;
    Moves best_tail;
} MoveAnalysis;

/* For legal moves from the queries' board, which must be solvable. To be released even if it fails
 * for lack of memory. */
bool move_analysis_init(MoveAnalysis *analysis, QueryRunner *runner, const Moves *moves);
void move_analysis_release(MoveAnalysis *analysis);

/* Before running, asks for `distances`; one that stays unknown is -1. False if out of memory. */
bool move_analysis_keep_distances(MoveAnalysis *analysis);

/* Goes on until every distance is known, a query goes unanswered, or the mistakes fill the memory
 * cap. It may be called again. */
void move_analysis_run(MoveAnalysis *analysis);

/* Whether the move, counted from 1, is proven not to lower the distance by its whole cost. */
bool move_analysis_is_mistake(const MoveAnalysis *analysis, size_t move);

/* Makes `solution`, a copy of moves that reach the goal, the shortest met. False if out of memory.
 */
bool move_analysis_improve(const MoveAnalysis *analysis, Moves *solution);

#endif
