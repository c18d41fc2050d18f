#include "support/distance_table.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ORDERS = 362880 };

static size_t rank_of(const Board *board) {
    int cells = shape_cells(board->shape);
    size_t rank = 0;
    for (int cell = 0; cell < cells; cell++) {
        rank *= (size_t)(cells - cell);
        for (int later = cell + 1; later < cells; later++)
            rank += board->tiles[later] < board->tiles[cell];
    }
    return rank;
}

int distance_table_distance(const DistanceTable *distance_table, const Board *board) {
    return distance_table->distances[rank_of(board)] - 1;
}

/* Queues the board's new neighbours, and leaves it as it was. */
static Board **spread(DistanceTable *distance_table, Board *board, Board **end) {
    uint8_t next = (uint8_t)(distance_table->distances[rank_of(board)] + 1);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int steps = 0;
        for (; (!steps || distance_table->metric == METRIC_MTM) && board_step(board, direction);
             steps++) {
            uint8_t *distance = &distance_table->distances[rank_of(board)];
            if (*distance) continue;
            *distance = next;
            *end++ = board_copy(board);
        }
        while (steps--) board_step(board, opposite(direction));
    }
    return end;
}

DistanceTable distance_table_of(Board *goal, Metric metric) {
    DistanceTable distance_table = {metric, goal, calloc(MOST_ORDERS, 1)};
    Board **queue = (Board **)calloc(MOST_ORDERS / 2, sizeof(Board *));
    if (!distance_table.distances || !queue) abort();
    distance_table.distances[rank_of(goal)] = 1;
    queue[0] = board_copy(goal);
    for (Board **next = queue, **end = queue + 1; next < end; next++) {
        end = spread(&distance_table, *next, end);
        free(*next);
    }
    free((void *)queue);
    return distance_table;
}

void distance_table_free(DistanceTable *distance_table) {
    free(distance_table->goal);
    free(distance_table->distances);
}

bool play_letters(Board *board, const char *letters) {
    static const char ALL[] = "LRDU";
    for (; *letters; letters++)
        if (!board_step(board, (Direction)(strchr(ALL, *letters) - ALL))) return false;
    return true;
}
