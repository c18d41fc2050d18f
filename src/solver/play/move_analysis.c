#include "solver/play/move_analysis.h"

#include <stdio.h>
#include <stdlib.h>

/* Boards asked about together keep the threads busy, but the later ones have looser bounds. */
enum { BOARDS_A_THREAD = 4, MOST_BOARDS = 64, UNKNOWN = -1 };

/* What a mistake takes in the result, and in the caller's JSON. */
enum { MISTAKE_BYTES = 96 };

bool move_analysis_init(MoveAnalysis *judge, BoundedQuery *bounded_query, const Moves *moves) {
    const Board *start = bounded_query->instance->board;
    size_t length = metric_length(bounded_query->instance->metric, moves);
    *judge = (MoveAnalysis){.bounded_query = bounded_query,
                            .moves = moves,
                            .length = length,
                            .mistakes = calloc(length / CHAR_BIT + 1, 1),
                            .distance = UNKNOWN,
                            .unknown = length + 1,
                            .fronts = {{board_copy(start), 0, 0, 1, UNKNOWN},
                                       {board_copy(start), length, moves->count, -1, UNKNOWN}},
                            .best_length = length,
                            .best_steps = moves->count};
    if (!judge->mistakes || !judge->fronts[0].board || !judge->fronts[1].board)
        return bounded_query_no_memory(bounded_query);
    moves_play(moves, judge->fronts[1].board);
    return true;
}

void move_analysis_release(MoveAnalysis *judge) {
    for (int i = 0; i < 2; i++) free(judge->fronts[i].board);
    free(judge->mistakes);
    moves_free(&judge->best_tail);
}

/* Goes one move on, unless that would pass the last board. */
static void advance(const MoveAnalysis *judge, Front *front) {
    const Moves *moves = judge->moves;
    bool forward = front->way > 0;
    size_t last = forward ? moves->count : 0;
    if (front->step == last) return;
    Direction direction = moves->steps[front->step - !forward];
    do {
        board_step(front->board, forward ? direction : opposite(direction));
        front->step += (size_t)front->way;
    } while (judge->bounded_query->instance->metric == METRIC_MTM && front->step != last &&
             moves->steps[front->step - !forward] == direction);
    front->made += (size_t)front->way;
}

static int estimate(const MoveAnalysis *judge, const Front *front) {
    Position *position = position_new(front->board, judge->bounded_query->instance->goal);
    int value = position ? position_manhattan(position) : INT_MAX;
    free(position);
    return value;
}

/* A board that is `apart` moves from a known one has a distance within that many of its. Only those
 * below the greatest need a search. */
static Query pose(const MoveAnalysis *judge, const Board *board, int known, int apart) {
    return (Query){.board = board_copy(board),
                   .goal = board_copy(judge->bounded_query->instance->goal),
                   .ceiling = known == UNKNOWN ? ANY_LENGTH : known + apart - 1,
                   .lower_bound = known == UNKNOWN ? 0 : known - apart};
}

/* Judges the move between the front's board and the one that lies `way` from it. False if there is
 * no room for the verdict. */
static bool compare(MoveAnalysis *judge, const Front *front, int distance, int way, int other) {
    if (other == UNKNOWN || (way > 0 ? other < distance : distance < other)) return true;
    judge->full = !bounded_query_reserve(judge->bounded_query, MISTAKE_BYTES);
    size_t move = front->made + (way > 0);
    if (!judge->full) judge->mistakes[move / CHAR_BIT] |= (uint8_t)(1U << move % CHAR_BIT);
    return !judge->full;
}

static bool record(MoveAnalysis *judge, Front *front, Query *query) {
    int distance = query->reply == REPLY_YES ? query->lower_bound : query->ceiling + 1;
    int ahead = judge->unknown == 1 ? judge->fronts[front->way > 0].distance : UNKNOWN;
    if (!compare(judge, front, distance, -front->way, front->distance) ||
        !compare(judge, front, distance, front->way, ahead))
        return false;
    front->distance = distance;
    if (!front->made) judge->distance = distance;
    judge->unknown--;
    if (query->reply == REPLY_YES && front->made + (size_t)distance < judge->best_length) {
        judge->best_length = front->made + (size_t)distance;
        judge->best_steps = front->step;
        moves_free(&judge->best_tail);
        judge->best_tail = query->moves;
        query->moves = (Moves){0};
    }
    advance(judge, front);
    return true;
}

static size_t boards_at_once(const MoveAnalysis *judge, int known) {
    int threads = bounded_query_threads(judge->bounded_query);
    size_t count = known == UNKNOWN || threads == 1 ? 1 : (size_t)threads * BOARDS_A_THREAD;
    if (count > MOST_BOARDS) count = MOST_BOARDS;
    return count < judge->unknown ? count : judge->unknown;
}

/* Measures the front's next few boards; false if it couldn't. */
static bool measure(MoveAnalysis *judge, Front *front) {
    Front scout = *front;
    scout.board = board_copy(front->board);
    if (!scout.board) return bounded_query_no_memory(judge->bounded_query);
    int known = front->distance;
    size_t count = boards_at_once(judge, known);
    Query queries[MOST_BOARDS];
    for (size_t i = 0; i < count; i++) {
        queries[i] = pose(judge, scout.board, known, (int)i + 1);
        advance(judge, &scout);
    }
    free(scout.board);
    bounded_query_ask(judge->bounded_query, queries, count);
    bool answered = true;
    for (size_t i = 0; i < count; i++) {
        answered =
            answered && queries[i].reply != REPLY_UNKNOWN && record(judge, front, &queries[i]);
        query_release(&queries[i]);
    }
    return answered;
}

void move_analysis_run(MoveAnalysis *judge) {
    Front *fronts = judge->fronts;
    for (bool going = !judge->full; going && judge->unknown;) {
        snprintf(judge->bounded_query->task, sizeof judge->bounded_query->task,
                 "judging: %zu of %zu boards left", judge->unknown, judge->length + 1);
        going = measure(judge, &fronts[estimate(judge, &fronts[1]) <= estimate(judge, &fronts[0])]);
    }
}

bool move_analysis_is_mistake(const MoveAnalysis *judge, size_t move) {
    return judge->mistakes[move / CHAR_BIT] >> move % CHAR_BIT & 1;
}

bool move_analysis_improve(const MoveAnalysis *judge, Moves *solution) {
    solution->count = judge->best_steps;
    for (size_t step = 0; step < judge->best_tail.count; step++)
        if (!moves_add(solution, judge->best_tail.steps[step]))
            return bounded_query_no_memory(judge->bounded_query);
    return true;
}
