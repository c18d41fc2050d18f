#include "solver/play/judge.h"

#include <stdio.h>
#include <stdlib.h>

/* Boards asked about together keep the threads busy, but the later ones have looser bounds. */
enum { BOARDS_A_THREAD = 4, MOST_BOARDS = 64, UNKNOWN = -1 };

bool judge_init(Judge *judge, Oracle *oracle, const Moves *moves) {
    const Board *start = oracle->question->board;
    size_t length = metric_length(oracle->question->metric, moves);
    *judge = (Judge){
        .oracle = oracle,
        .moves = moves,
        .length = length,
        .distances = calloc(length + 1, sizeof(int)),
        .unknown = length + 1,
        .fronts = {{board_copy(start), 0, 0, 1}, {board_copy(start), length, moves->count, -1}},
        .best_length = length,
        .best_steps = moves->count};
    if (!judge->distances || !judge->fronts[0].board || !judge->fronts[1].board)
        return oracle_no_memory(oracle);
    for (size_t made = 0; made <= length; made++) judge->distances[made] = UNKNOWN;
    moves_play(moves, judge->fronts[1].board);
    return true;
}

void judge_release(Judge *judge) {
    for (int i = 0; i < 2; i++) free(judge->fronts[i].board);
    free(judge->distances);
    moves_free(&judge->best_tail);
}

/* Goes one move on, unless that would pass the last board. */
static void advance(const Judge *judge, Front *front) {
    const Moves *moves = judge->moves;
    bool forward = front->way > 0;
    size_t last = forward ? moves->count : 0;
    if (front->step == last) return;
    Direction direction = moves->steps[front->step - !forward];
    do {
        board_step(front->board, forward ? direction : opposite(direction));
        front->step += (size_t)front->way;
    } while (judge->oracle->question->metric == METRIC_MTM && front->step != last &&
             moves->steps[front->step - !forward] == direction);
    front->made += (size_t)front->way;
}

static int estimate(const Judge *judge, const Front *front) {
    Position *position = position_new(front->board, judge->oracle->question->goal);
    int value = position ? position_manhattan(position) : INT_MAX;
    free(position);
    return value;
}

/* Of the board that the front has just left. */
static int last_distance(const Judge *judge, const Front *front) {
    size_t made = front->made - (size_t)front->way;
    return made <= judge->length ? judge->distances[made] : UNKNOWN;
}

/* A board that is `apart` moves from a known one has a distance within that many of its. Only those
 * below the greatest need a search. */
static Query pose(const Judge *judge, const Board *board, int known, int apart) {
    return (Query){.board = board_copy(board),
                   .goal = board_copy(judge->oracle->question->goal),
                   .ceiling = known == UNKNOWN ? ANY_LENGTH : known + apart - 1,
                   .lower_bound = known == UNKNOWN ? 0 : known - apart};
}

static void record(Judge *judge, Front *front, Query *query) {
    int distance = query->reply == REPLY_YES ? query->lower_bound : query->ceiling + 1;
    judge->distances[front->made] = distance;
    judge->unknown--;
    if (query->reply == REPLY_YES && front->made + (size_t)distance < judge->best_length) {
        judge->best_length = front->made + (size_t)distance;
        judge->best_steps = front->step;
        moves_free(&judge->best_tail);
        judge->best_tail = query->moves;
        query->moves = (Moves){0};
    }
    advance(judge, front);
}

static size_t boards_at_once(const Judge *judge, int known) {
    int threads = oracle_threads(judge->oracle);
    size_t count = known == UNKNOWN || threads == 1 ? 1 : (size_t)threads * BOARDS_A_THREAD;
    if (count > MOST_BOARDS) count = MOST_BOARDS;
    return count < judge->unknown ? count : judge->unknown;
}

/* Measures the front's next few boards; false if it couldn't. */
static bool measure(Judge *judge, Front *front) {
    Front scout = *front;
    scout.board = board_copy(front->board);
    if (!scout.board) return oracle_no_memory(judge->oracle);
    int known = last_distance(judge, front);
    size_t count = boards_at_once(judge, known);
    Query queries[MOST_BOARDS];
    for (size_t i = 0; i < count; i++) {
        queries[i] = pose(judge, scout.board, known, (int)i + 1);
        advance(judge, &scout);
    }
    free(scout.board);
    oracle_ask(judge->oracle, queries, count);
    bool answered = true;
    for (size_t i = 0; i < count; i++) {
        answered &= queries[i].reply != REPLY_UNKNOWN;
        if (answered) record(judge, front, &queries[i]);
        query_release(&queries[i]);
    }
    return answered;
}

void judge_run(Judge *judge) {
    Front *fronts = judge->fronts;
    for (bool going = true; going && judge->unknown;) {
        snprintf(judge->oracle->task, sizeof judge->oracle->task, "judging: %zu of %zu boards left",
                 judge->unknown, judge->length + 1);
        going = measure(judge, &fronts[estimate(judge, &fronts[1]) <= estimate(judge, &fronts[0])]);
    }
}

bool judge_is_mistake(const Judge *judge, size_t move) {
    int before = judge->distances[move - 1];
    return before != UNKNOWN && judge->distances[move] >= before;
}

bool judge_improve(const Judge *judge, Moves *solution) {
    solution->count = judge->best_steps;
    for (size_t step = 0; step < judge->best_tail.count; step++)
        if (!moves_add(solution, judge->best_tail.steps[step]))
            return oracle_no_memory(judge->oracle);
    return true;
}
