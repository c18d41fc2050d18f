#include "tile/play/first_moves.h"

#include <stdio.h>
#include <string.h>

#include "tile/board/axis.h"

_Static_assert(2 * (MAX_SIDE - 1) <= MAX_QUERIES, "a board's moves can be asked about at once");

/* Returns whether the solution's first move is now first in the list. */
static bool insert(FirstMoves *list, QueryRunner *runner, const Moves *solution) {
    const Instance *instance = runner->instance;
    Moves first = {solution->steps, metric_stride(instance->metric, solution, 0), 0};
    char *text = instance_print_moves(instance, &first, instance->board);
    if (!text) return query_runner_no_memory(runner);
    size_t place = list->count++;
    for (; place && strcmp(text, list->texts[place - 1]) < 0; place--)
        list->texts[place] = list->texts[place - 1];
    list->texts[place] = text;
    return place == 0;
}

size_t first_moves_queries(const Instance *instance, int distance, Direction direction,
                           size_t known, Query *queries) {
    const Rules *rules = instance->rules;
    size_t count = 0;
    int cell = instance->board->blank;
    for (size_t steps = 1; steps == 1 || instance->metric == METRIC_MTM; steps++) {
        cell = shape_neighbour(instance->board->shape, cell, direction);
        if (cell == NO_CELL) break;
        if (steps == known) continue;
        int nearer = distance - (rules ? rules->costs[instance->board->tiles[cell]] : 1);
        Query *query = &queries[count++];
        *query = query_of(instance, instance->board, nearer, nearer);
        while (query->board && query->board->blank != cell) board_step(query->board, direction);
    }
    return count;
}

/* One for the board after each move but the solution's first. Returns how many. */
static size_t open_queries(const Instance *instance, const Moves *solution, Query *queries) {
    int distance = (int)instance_length(instance, solution);
    size_t known = metric_stride(instance->metric, solution, 0);
    size_t count = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        count += first_moves_queries(instance, distance, direction,
                                     direction == solution->steps[0] ? known : 0, queries + count);
    return count;
}

/* The move to the query's board, and then its solution. */
static bool join(const Board *start, const Query *query, Moves *moves) {
    int width = start->shape.width;
    int end = query->board->blank;
    bool joined = moves_add_slide(moves, ROWS, end % width - start->blank % width) &&
                  moves_add_slide(moves, COLUMNS, end / width - start->blank / width);
    for (size_t i = 0; joined && i < query->moves.count; i++)
        joined = moves_add(moves, query->moves.steps[i]);
    return joined;
}

static void take_yes(FirstMoves *list, QueryRunner *runner, const Query *query, Moves *solution) {
    Moves other = {0};
    if (!join(runner->instance->board, query, &other)) {
        query_runner_no_memory(runner);
    } else if (insert(list, runner, &other)) {
        Moves earlier = *solution;
        *solution = other;
        other = earlier;
    }
    moves_free(&other);
}

bool first_moves_find(FirstMoves *list, QueryRunner *runner, Moves *solution, bool shortest) {
    if (!solution->count || !insert(list, runner, solution) || !shortest) return shortest;
    Query *queries = malloc(MAX_QUERIES * sizeof *queries);
    if (!queries) return query_runner_no_memory(runner);
    snprintf(runner->task, sizeof runner->task, "looking for other ways of length %zu",
             instance_length(runner->instance, solution));
    size_t count = open_queries(runner->instance, solution, queries);
    bool complete = query_runner_ask(runner, queries, count);
    for (Query *query = queries; query < queries + count; query++) {
        if (query->reply == REPLY_YES) take_yes(list, runner, query, solution);
        query_release(query);
    }
    free(queries);
    return complete;
}
