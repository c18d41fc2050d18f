/* loyd_distances and loyd_label: many boards of one shape, with nothing to do for each but its
 * searches. A label's distances come first, and then the rest of its best moves. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "api/board_array.h"
#include "api/solving.h"
#include "tile/board/reachable.h"
#include "tile/play/first_moves.h"
#include "tile/solve/tile_domain.h"

/* For each thread, between two counts of progress: enough that few wait for the last, if they are
 * all quick. */
enum { QUERIES_A_THREAD = 1024, SLOW_QUERIES_A_THREAD = 16 };

static const char COLUMNS_OF_BEST[] = "UDLR";

typedef struct {
    BoardArray array;
    int *distances;
    bool *best, *solvable; /* NULL if only distances are wanted */
    Solving solving;
    size_t answered; /* boards that have been searched */
    size_t finished; /* and whose other first moves have been too */
    Result *failure; /* the answer for a board that lacks its label */
} Labelling;

static bool *best_of(const Labelling *labelling, size_t index, char letter) {
    return &labelling->best[index * DIRECTIONS] +
           (strchr(COLUMNS_OF_BEST, letter) - COLUMNS_OF_BEST);
}

static void withdraw(Labelling *labelling, size_t index) {
    labelling->distances[index] = -1;
    if (labelling->best) memset(&labelling->best[index * DIRECTIONS], 0, DIRECTIONS * sizeof(bool));
}

/* Keeps the first failure, unless a later one is more than a limit. Takes the result over, and
 * returns whether to go on. */
static bool note_failure(Labelling *labelling, Result *result) {
    bool is_limit = loyd_result_status(result) == LOYD_LIMIT;
    if (labelling->failure && is_limit) {
        loyd_result_free(result);
    } else {
        loyd_result_free(labelling->failure);
        labelling->failure = result;
    }
    return is_limit;
}

static void count_progress(Labelling *labelling) {
    if (labelling->best)
        labelling->solving.monitor.done = (labelling->answered + labelling->finished) / 2;
}

/* Returns the answer for the first board that the call can't take, or NULL. */
static Result *check_boards(Labelling *labelling, const TileOptions *options) {
    const BoardArray *array = &labelling->array;
    Board *board = board_copy(array->instance.board);
    if (!board) return result_finish(NULL);
    size_t index = 0;
    for (; index < array->count && board_array_read(array, index, board); index++) {
        bool solvable = board_array_solvable(array, board);
        if (labelling->solvable)
            labelling->solvable[index] = solvable;
        else if (!solvable)
            break;
    }
    free(board);
    return index < array->count ? board_array_refusal(array, options, index) : NULL;
}

/* ---- Distances ---- */

static bool take(void *context, Result *result) {
    Labelling *labelling = context;
    result = result_finish(result);
    size_t index = labelling->answered++;
    count_progress(labelling);
    loyd_status status = loyd_result_status(result);
    if (status != LOYD_OK && status != LOYD_NO) return note_failure(labelling, result);
    if (status == LOYD_OK) labelling->distances[index] = (int)loyd_number(result, "length");
    if (labelling->best && labelling->distances[index] > 0)
        *best_of(labelling, index, *loyd_text(result, "moves")) = true;
    loyd_result_free(result);
    return true;
}

/* False if it was stopped. */
static bool find_distances(Labelling *labelling) {
    size_t total = labelling->array.count, most = loyd_batch_size(labelling->solving.solver);
    size_t capacity = most < total ? most : total;
    Entry **entries = calloc(capacity, sizeof(Entry *));
    if (!entries) return note_failure(labelling, result_finish(NULL));
    bool going = solving_share(&labelling->solving);
    for (size_t first = 0; going && first < total; first += capacity) {
        size_t count = total - first < capacity ? total - first : capacity;
        for (size_t i = 0; i < count; i++)
            entries[i] = board_array_entry(&labelling->array, first + i);
        going = solving_run(&labelling->solving, (const void *)entries, count);
        for (size_t i = 0; i < count; i++) entry_free(entries[i]);
    }
    free((void *)entries);
    return going;
}

/* ---- The other best moves ---- */

/* Queries about the boards after first moves, which are asked together. */
typedef struct {
    size_t count, capacity;
    Query *queries;
    struct {
        size_t index; /* of the board */
        Direction direction;
    } * moves;
} Round;

static void add_queries(Round *round, const Labelling *labelling, size_t index, Board *board) {
    Instance instance = labelling->array.instance;
    board_array_read(&labelling->array, index, board);
    instance.board = board;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        if (*best_of(labelling, index, direction_letter(direction))) continue;
        size_t end =
            round->count + first_moves_queries(&instance, labelling->distances[index], direction, 0,
                                               round->queries + round->count);
        for (; round->count < end; round->count++) {
            round->moves[round->count].index = index;
            round->moves[round->count].direction = direction;
            Query *query = &round->queries[round->count];
            query->max_nodes = labelling->solving.options->tile.strategy.max_nodes;
            if (!labelling->array.all_solvable) continue;
            free(query->goal); /* the first board's, which this one may not reach */
            query->goal = rules_reachable_goal(instance.rules, board);
        }
    }
}

/* A board with a move that is neither proven best nor proven worse loses its label. Returns whether
 * all keep theirs. */
static bool take_replies(Round *round, Labelling *labelling) {
    for (size_t i = 0; i < round->count; i++)
        if (round->queries[i].reply == REPLY_YES)
            *best_of(labelling, round->moves[i].index,
                     direction_letter(round->moves[i].direction)) = true;
    bool whole = true;
    for (size_t i = 0; i < round->count; i++) {
        if (round->queries[i].reply == REPLY_UNKNOWN) {
            withdraw(labelling, round->moves[i].index);
            whole = false;
        }
        query_release(&round->queries[i]);
    }
    round->count = 0;
    return whole;
}

static void ask_in_rounds(Labelling *labelling, QueryRunner *runner, Round *round, Board *board) {
    size_t total = labelling->array.count;
    for (size_t next = 0; next < total && !query_runner_stopped(runner);) {
        for (; next < total && round->count < round->capacity; next++)
            if (labelling->distances[next] > 0) add_queries(round, labelling, next, board);
        query_runner_ask(runner, round->queries, round->count);
        if (!take_replies(round, labelling)) {
            const char *reason = runner->limit ? runner->limit : "interrupted";
            note_failure(labelling, result_finish(result_limit(reason)));
        }
        labelling->finished = next;
        count_progress(labelling);
    }
}

static void find_best_moves(Labelling *labelling) {
    Solving *solving = &labelling->solving;
    const Options *options = solving->options;
    const BoardArray *array = &labelling->array;
    QueryRunner runner;
    query_runner_open(&runner, solving->batch.resources, &methods[options->tile.strategy.method],
                      options->tile.heuristic, &array->instance, &solving->monitor, INFINITY);
    runner.query_seconds = tile_schedule(&options->limits, array->shape).limit;

    size_t each = shape_cells(array->shape) > WORD_CELLS ? SLOW_QUERIES_A_THREAD : QUERIES_A_THREAD;
    size_t wanted = each * (size_t)query_runner_threads(&runner);
    size_t most = loyd_batch_size(solving->solver);
    Round round = {.capacity = wanted < most ? wanted : most};
    round.queries = calloc(round.capacity + MAX_QUERIES, sizeof *round.queries);
    round.moves = calloc(round.capacity + MAX_QUERIES, sizeof *round.moves);
    Board *board = board_copy(array->instance.board);
    if (round.queries && round.moves && board)
        ask_in_rounds(labelling, &runner, &round, board);
    else
        query_runner_no_memory(&runner);
    free(board);
    free(round.moves);
    free(round.queries);
    if (runner.failed) note_failure(labelling, result_finish(query_runner_close(&runner, NULL)));
}

/* ---- The calls ---- */

static void search(Labelling *labelling, loyd_solver *solver, const Options *options) {
    size_t count = labelling->array.count;
    solving_begin(&labelling->solving, solver, options, &board_inputs, count, take, labelling);
    bool going = find_distances(labelling);
    if (going && labelling->best) find_best_moves(labelling);
    for (size_t i = labelling->finished; labelling->best && i < count; i++) withdraw(labelling, i);
    if ((labelling->best ? labelling->finished : labelling->answered) < count)
        note_failure(labelling, result_finish(result_limit("interrupted")));
}

static Result *label(Labelling *labelling, loyd_solver *solver) {
    Options options = solver->options; /* borrows its text */
    options.limits.optimal = true;
    options.tile.show = false;
    options.tile.notation = NOTATION_BLANK;
    for (size_t i = 0; i < labelling->array.count; i++) withdraw(labelling, i);
    if (labelling->array.count) {
        Result *error = board_array_open(&labelling->array, &options.tile);
        if (error) return error;
        labelling->failure = check_boards(labelling, &options.tile);
        if (!labelling->failure) search(labelling, solver, &options);
        board_array_close(&labelling->array);
    }
    return labelling->failure ? labelling->failure : result_finish(result_new(LOYD_OK, "solved"));
}

loyd_result *loyd_distances(loyd_solver *solver, int width, int height, const int *tiles,
                            size_t count, int *distances) {
    return label(&(Labelling){{{width, height}, tiles, .count = count}, .distances = distances},
                 solver);
}

loyd_result *loyd_label(loyd_solver *solver, int width, int height, const int *tiles, size_t count,
                        int *distances, bool *best, bool *solvable) {
    for (size_t i = 0; i < count; i++) solvable[i] = false;
    return label(
        &(Labelling){
            {{width, height}, tiles, .count = count}, distances, best, .solvable = solvable},
        solver);
}
