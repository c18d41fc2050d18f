#include "tile/play/move_analysis.h"

#include <stdio.h>
#include <stdlib.h>

#include "tile/path/arrival.h"

/* Boards asked about together keep the threads busy, but the later ones have looser bounds. */
enum { BOARDS_A_THREAD = 4, MOST_BOARDS = 64, UNKNOWN = -1 };

/* What a mistake takes in the result, and in the caller's JSON. */
enum { MISTAKE_BYTES = 96 };

bool move_analysis_init(MoveAnalysis *analysis, QueryRunner *runner, const Moves *moves) {
    const Board *start = runner->instance->board;
    size_t count = metric_length(runner->instance->metric, moves);
    size_t length = instance_length(runner->instance, moves);
    *analysis =
        (MoveAnalysis){.runner = runner,
                       .moves = moves,
                       .count = count,
                       .mistakes = calloc(count / CHAR_BIT + 1, 1),
                       .distance = UNKNOWN,
                       .unknown = count + 1,
                       .fronts = {{board_copy(start), 0, 0, 0, 1, UNKNOWN, 0},
                                  {board_copy(start), count, moves->count, length, -1, UNKNOWN, 0}},
                       .best_length = length,
                       .best_steps = moves->count};
    if (!analysis->mistakes || !analysis->fronts[0].board || !analysis->fronts[1].board)
        return query_runner_no_memory(runner);
    moves_play(moves, analysis->fronts[1].board);
    return true;
}

void move_analysis_release(MoveAnalysis *analysis) {
    for (int i = 0; i < 2; i++) free(analysis->fronts[i].board);
    free(analysis->mistakes);
    free(analysis->distances);
    moves_free(&analysis->best_tail);
}

bool move_analysis_keep_distances(MoveAnalysis *analysis) {
    analysis->distances = malloc((analysis->count + 1) * sizeof *analysis->distances);
    if (!analysis->distances) return query_runner_no_memory(analysis->runner);
    for (size_t made = 0; made <= analysis->count; made++) analysis->distances[made] = UNKNOWN;
    return true;
}

/* Goes one move on, unless that would pass the last board. */
static void advance(const MoveAnalysis *analysis, Front *front) {
    const Moves *moves = analysis->moves;
    bool forward = front->way > 0;
    size_t last = forward ? moves->count : 0;
    if (front->step == last) return;
    Direction direction = moves->steps[front->step - !forward];
    Direction taken = forward ? direction : opposite(direction);
    do {
        board_step(front->board, taken);
        front->step += (size_t)front->way;
    } while (analysis->runner->instance->metric == METRIC_MTM && front->step != last &&
             moves->steps[front->step - !forward] == direction);
    front->cost = rules_last_cost(analysis->runner->instance->rules, front->board, taken);
    front->made += (size_t)front->way;
    front->spent += (size_t)front->way * (size_t)front->cost;
}

static int estimate(const MoveAnalysis *analysis, const Front *front) {
    const Instance *instance = analysis->runner->instance;
    if (instance->rules) return arrival_lacking(instance->rules, front->board);
    Position *position = position_new(front->board, instance->goal);
    int value = position ? position_manhattan(position) : INT_MAX;
    free(position);
    return value;
}

/* A board that is `apart` from a known one has a distance within that much of its. Only those
 * below the greatest need a search. */
static Query distance_query(const MoveAnalysis *analysis, const Board *board, int known,
                            int apart) {
    const Instance *instance = analysis->runner->instance;
    return known == UNKNOWN ? query_of(instance, board, 0, ANY_LENGTH)
                            : query_of(instance, board, known - apart, known + apart - 1);
}

/* Classifies the move by which a front came to a board of that distance. False if there is no room
 * to record that. */
static bool compare(MoveAnalysis *analysis, const Front *front, int distance) {
    if (front->distance == UNKNOWN || (front->distance - distance) * front->way == front->cost)
        return true;
    analysis->full = !query_runner_reserve(analysis->runner, MISTAKE_BYTES);
    size_t move = front->made + (front->way < 0);
    if (!analysis->full) analysis->mistakes[move / CHAR_BIT] |= (uint8_t)(1U << move % CHAR_BIT);
    return !analysis->full;
}

static bool record(MoveAnalysis *analysis, Front *front, Query *query) {
    int distance = query->reply == REPLY_YES ? query->lower_bound : query->ceiling + 1;
    bool meeting = analysis->unknown == 1;
    if (!compare(analysis, front, distance) ||
        (meeting && !compare(analysis, &analysis->fronts[front->way > 0], distance)))
        return false;
    front->distance = distance;
    if (analysis->distances) analysis->distances[front->made] = distance;
    if (!front->made) analysis->distance = distance;
    analysis->unknown--;
    if (query->reply == REPLY_YES && front->spent + (size_t)distance < analysis->best_length) {
        analysis->best_length = front->spent + (size_t)distance;
        analysis->best_steps = front->step;
        moves_free(&analysis->best_tail);
        analysis->best_tail = query->moves;
        query->moves = (Moves){0};
    }
    advance(analysis, front);
    return true;
}

static size_t boards_at_once(const MoveAnalysis *analysis, int known) {
    int threads = query_runner_threads(analysis->runner);
    size_t count = known == UNKNOWN || threads == 1 ? 1 : (size_t)threads * BOARDS_A_THREAD;
    if (count > MOST_BOARDS) count = MOST_BOARDS;
    return count < analysis->unknown ? count : analysis->unknown;
}

/* Measures the front's next few boards; false if it couldn't. */
static bool measure(MoveAnalysis *analysis, Front *front) {
    Front ahead = *front;
    ahead.board = board_copy(front->board);
    if (!ahead.board) return query_runner_no_memory(analysis->runner);
    int known = front->distance;
    size_t count = boards_at_once(analysis, known);
    Query queries[MOST_BOARDS];
    int apart = 0;
    for (size_t i = 0; i < count; i++) {
        apart += ahead.cost;
        queries[i] = distance_query(analysis, ahead.board, known, apart);
        advance(analysis, &ahead);
    }
    free(ahead.board);
    query_runner_ask(analysis->runner, queries, count);
    bool answered = true;
    for (size_t i = 0; i < count; i++) {
        answered =
            answered && queries[i].reply != REPLY_UNKNOWN && record(analysis, front, &queries[i]);
        query_release(&queries[i]);
    }
    return answered;
}

void move_analysis_run(MoveAnalysis *analysis) {
    Front *fronts = analysis->fronts;
    for (bool going = !analysis->full; going && analysis->unknown;) {
        snprintf(analysis->runner->task, sizeof analysis->runner->task,
                 "judging: %zu of %zu boards left", analysis->unknown, analysis->count + 1);
        going = measure(analysis,
                        &fronts[estimate(analysis, &fronts[1]) <= estimate(analysis, &fronts[0])]);
    }
}

bool move_analysis_is_mistake(const MoveAnalysis *analysis, size_t move) {
    return analysis->mistakes[move / CHAR_BIT] >> move % CHAR_BIT & 1;
}

bool move_analysis_improve(const MoveAnalysis *analysis, Moves *solution) {
    solution->count = analysis->best_steps;
    for (size_t step = 0; step < analysis->best_tail.count; step++)
        if (!moves_add(solution, analysis->best_tail.steps[step]))
            return query_runner_no_memory(analysis->runner);
    return true;
}
