#include "support/exact_distances.h"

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

int exact_distance_of(const ExactDistances *exact, const Board *board) {
    return exact->distances[rank_of(board)] - 1;
}

/* Queues the board's new neighbours, and leaves it as it was. */
static Board **spread(ExactDistances *exact, Board *board, Board **end) {
    uint8_t next = (uint8_t)(exact->distances[rank_of(board)] + 1);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int steps = 0;
        for (; (!steps || exact->metric == METRIC_MTM) && board_step(board, direction); steps++) {
            uint8_t *distance = &exact->distances[rank_of(board)];
            if (*distance) continue;
            *distance = next;
            *end++ = board_copy(board);
        }
        while (steps--) board_step(board, opposite(direction));
    }
    return end;
}

ExactDistances exact_distances_of(Board *goal, Metric metric) {
    ExactDistances exact = {metric, goal, calloc(MOST_ORDERS, 1)};
    Board **queue = (Board **)calloc(MOST_ORDERS / 2, sizeof(Board *));
    if (!exact.distances || !queue) abort();
    exact.distances[rank_of(goal)] = 1;
    queue[0] = board_copy(goal);
    for (Board **next = queue, **end = queue + 1; next < end; next++) {
        end = spread(&exact, *next, end);
        free(*next);
    }
    free((void *)queue);
    return exact;
}

void exact_distances_free(ExactDistances *exact) {
    free(exact->goal);
    free(exact->distances);
}

bool play_letters(Board *board, const char *letters) {
    static const char ALL[] = "LRDU";
    for (; *letters; letters++)
        if (!board_step(board, (Direction)(strchr(ALL, *letters) - ALL))) return false;
    return true;
}
