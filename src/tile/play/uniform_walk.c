#include "tile/play/uniform_walk.h"

#include <stdlib.h>

/* Stands before a walk's first move. */
static const Direction NO_DIRECTION = DIRECTIONS;

bool walk_move_next(WalkMove *move, Shape shape, Metric metric) {
    for (; move->direction < DIRECTIONS; move->direction++, move->steps = 0) {
        if (move->steps && metric == METRIC_STM) continue;
        if (shape_neighbour(shape, walk_move_end(*move, shape), move->direction) == NO_CELL)
            continue;
        move->steps++;
        return true;
    }
    return false;
}

static bool next_after(const Walks *walks, WalkMove *move, Direction last) {
    const Instance *instance = walks->instance;
    while (walk_move_next(move, instance->goal->shape, instance->metric))
        if (move->direction != opposite(last) &&
            (instance->metric == METRIC_STM || move->direction != last))
            return true;
    return false;
}

/* Only sums, in a fixed order, so that every platform rounds them alike. */
static double ways_on(const Walks *walks, int left, int cell, Direction last) {
    if (!left) return 1;
    Shape shape = walks->instance->goal->shape;
    double *ways =
        &walks->ways[((left - 1) * shape_cells(shape) + cell) * (DIRECTIONS + 1) + (int)last];
    if (*ways > 0) return *ways;
    for (WalkMove move = {.from = cell}; next_after(walks, &move, last);)
        *ways += ways_on(walks, left - 1, walk_move_end(move, shape), move.direction);
    return *ways;
}

static double ways_from(const Walks *walks, int cell) {
    const Instance *instance = walks->instance;
    const uint16_t *wanted = instance->rules ? instance->rules->wanted : NULL;
    int home = instance->goal->blank;
    bool allowed = cell == home || (wanted && wanted[cell] == wanted[home]);
    return allowed ? ways_on(walks, walks->length, cell, NO_DIRECTION) : 0;
}

size_t walks_bytes(Shape shape, int length) {
    return (size_t)(length * shape_cells(shape) * (DIRECTIONS + 1)) * sizeof(double);
}

bool walks_init(Walks *walks, const Instance *instance, int length) {
    Shape shape = instance->goal->shape;
    *walks = (Walks){instance, length, .ways = calloc(1, walks_bytes(shape, length))};
    for (int cell = 0; walks->ways && cell < shape_cells(shape); cell++)
        walks->count += ways_from(walks, cell);
    return walks->ways != NULL;
}

void walks_release(Walks *walks) {
    free(walks->ways);
}

/* From 0 up to, but never rounded to, `total`. */
static double random_part(Random *random, double total) {
    return (double)(random_next(random) >> 12) * 0x1p-52 * total;
}

static int draw_start(const Walks *walks, Random *random) {
    double part = random_part(random, walks->count);
    double sum = 0;
    for (int cell = 0;; cell++) {
        sum += ways_from(walks, cell);
        if (sum > part) return cell;
    }
}

static WalkMove draw_move(const Walks *walks, Random *random, int left, int cell, Direction last) {
    Shape shape = walks->instance->goal->shape;
    double part = random_part(random, ways_on(walks, left, cell, last));
    WalkMove move = {.from = cell};
    for (double sum = 0; sum <= part && next_after(walks, &move, last);)
        sum += ways_on(walks, left - 1, walk_move_end(move, shape), move.direction);
    return move;
}

void walks_draw(const Walks *walks, Random *random, WalkMove *moves) {
    int cell = draw_start(walks, random);
    Direction last = NO_DIRECTION;
    for (int i = 0; i < walks->length; i++) {
        moves[i] = draw_move(walks, random, walks->length - i, cell, last);
        cell = walk_move_end(moves[i], walks->instance->goal->shape);
        last = moves[i].direction;
    }
}
