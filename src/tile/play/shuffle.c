#include "tile/play/shuffle.h"

#include <stdlib.h>

#include "tile/board/reachable.h"

/* An outward walk gives up after this many dead ends in a row that got it no farther. */
enum { MOST_DEAD_ENDS = 1 << 18, SHORT_RETREAT = 8 };

static int below(Random *random, int bound) {
    return (int)random_below(random, (uint64_t)bound);
}

static void swap(Position *position, int a, int b) {
    uint16_t home = position->homes[a];
    position->homes[a] = position->homes[b];
    position->homes[b] = home;
    if (position->blank == a || position->blank == b) position->blank = a + b - position->blank;
}

static void swap_first_tiles(Position *position) {
    swap(position, position->blank == 0 ? 2 : 0, position->blank == 1 ? 2 : 1);
}

static void put_home(Position *position) {
    position->blank = position_home(position);
    for (int cell = 0; cell < shape_cells(position->shape); cell++)
        position->homes[cell] = (uint16_t)cell;
}

/* A position is solvable if its swaps and the blank's steps from home add up to an even number.
 * Swapping the first two tiles pairs each unsolvable one with a solvable one. */
static void deal(Position *position, Random *random) {
    put_home(position);
    int home = position->blank;
    int cells = shape_cells(position->shape);
    int swaps = 0;
    for (int cell = cells - 1; cell > 0; cell--) {
        int other = below(random, cell + 1);
        swaps += other != cell;
        swap(position, cell, other);
    }
    if ((swaps + shape_distance(position->shape, position->blank, home)) % 2)
        swap_first_tiles(position);
}

void shuffle_uniformly(Position *position, Random *random) {
    do {
        deal(position, random);
    } while (position_solved(position));
}

void shuffle_solvably(Position *position, const Board *goal, const Rules *rules, Random *random) {
    if (!rules || !swap_changes_parity(rules_find_swap(rules, goal))) {
        shuffle_uniformly(position, random);
        return;
    }
    deal(position, random);
    if (below(random, 2)) swap_first_tiles(position);
}

void shuffle_among_goals(Position *position, const Rules *rules, int blank, Random *random) {
    put_home(position);
    swap(position, position->blank, blank);
    uint16_t cells[MAX_CELLS];
    for (int cell = 0, count = 0; rules && cell < shape_cells(position->shape); cell++) {
        if (rules->wanted[cell] != ANY_LABEL || cell == position->blank) continue;
        cells[count++] = (uint16_t)cell;
        swap(position, cell, cells[below(random, count)]);
    }
}

static void take_steps(Position *position, int steps, Random *random) {
    for (Direction back = DIRECTIONS; steps;) {
        Direction direction = (Direction)below(random, DIRECTIONS);
        if (direction == back || !position_step(position, direction)) continue;
        back = opposite(direction);
        steps--;
    }
}

static void take_slides(Position *position, int slides, Random *random) {
    Shape shape = position->shape;
    for (bool across = below(random, 2); slides; slides--, across = !across) {
        int from = across ? position->blank % shape.width : position->blank / shape.width;
        int to = below(random, (across ? shape.width : shape.height) - 1);
        Direction backward = across ? LEFT : UP;
        if (to >= from) to++;
        for (int i = abs(to - from); i; i--)
            position_step(position, to < from ? backward : opposite(backward));
    }
}

void shuffle_by_moves(Position *position, Metric metric, int moves, Random *random) {
    (metric == METRIC_MTM ? take_slides : take_steps)(position, moves, random);
}

/* Squares, so that it also grows as tiles come to stand in the reverse of their order. */
static int spread(const Position *position, int cell) {
    int width = position->shape.width;
    int across = cell % width - position->homes[cell] % width;
    int down = cell / width - position->homes[cell] / width;
    return across * across + down * down;
}

static int swap_for_gain(Position *position, int a, int b) {
    int before = spread(position, a) + spread(position, b);
    swap(position, a, b);
    return spread(position, a) + spread(position, b) - before;
}

static int any_tile(const Position *position, int other_than, Random *random) {
    for (;;) {
        int cell = below(random, shape_cells(position->shape));
        if (cell != position->blank && cell != other_than) return cell;
    }
}

static void swap_best(Position *position, int tries, Random *random) {
    int best[2] = {0, 0};
    for (int i = 0, most = 0; i < tries; i++) {
        int a = any_tile(position, NO_CELL, random);
        int b = any_tile(position, a, random);
        int gain = swap_for_gain(position, a, b);
        swap(position, a, b);
        if (i && gain <= most) continue;
        most = gain;
        best[0] = a;
        best[1] = b;
    }
    swap(position, best[0], best[1]);
}

void shuffle_by_swaps(Position *position, int tries, Random *random) {
    swap_best(position, tries, random);
    swap_best(position, tries, random);
}

/* DIRECTIONS at a dead end. */
static Direction outward_direction(const Position *position, Random *random) {
    Shape shape = position->shape;
    Direction choices[DIRECTIONS];
    int count = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = shape_neighbour(shape, position->blank, direction);
        if (cell == NO_CELL) continue;
        int home = position->homes[cell];
        if (shape_distance(shape, position->blank, home) > shape_distance(shape, cell, home))
            choices[count++] = direction;
    }
    return count ? choices[below(random, count)] : DIRECTIONS;
}

/* Mostly by a few steps, but every 4^k dead ends by up to 2^k times as many, since a trap may be of
 * any size. */
static void retreat(Position *position, Moves *packed_path, int dead_ends, Random *random) {
    int reach = SHORT_RETREAT;
    for (; dead_ends % 4 == 0; dead_ends /= 4) reach *= 2;
    for (int i = 1 + below(random, reach); i && packed_path->count; i--)
        position_step(position, opposite(packed_path->steps[--packed_path->count]));
}

/* `ahead` goes first, and `position` follows it to each dead end that is the farthest yet. */
static int explore(Position *position, Position *ahead, Moves *packed_path, int steps,
                   Random *random, Monitor *monitor) {
    int farthest = 0;
    for (int dead_ends = 0; farthest < steps && dead_ends < MOST_DEAD_ENDS;) {
        Direction direction =
            (int)packed_path->count < steps ? outward_direction(ahead, random) : DIRECTIONS;
        if (direction != DIRECTIONS) {
            if (!moves_add(packed_path, direction)) return -1;
            position_step(ahead, direction);
            continue;
        }
        if ((int)packed_path->count > farthest) {
            farthest = (int)packed_path->count;
            position_assign(position, ahead);
            dead_ends = 0;
        }
        if (monitor_poll(monitor)) break;
        retreat(ahead, packed_path, ++dead_ends, random);
    }
    return farthest;
}

int shuffle_outward(Position *position, int steps, Random *random, Monitor *monitor) {
    Moves packed_path = {0};
    Position *ahead = position_copy(position);
    int made = ahead ? explore(position, ahead, &packed_path, steps, random, monitor) : -1;
    moves_free(&packed_path);
    free(ahead);
    return made;
}
