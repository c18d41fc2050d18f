#include "tile/large/subboard.h"

static int steps_between(Shape shape, int from, int to, int step) {
    int steps = abs(step) == 1 ? to % shape.width - from % shape.width
                               : to / shape.width - from / shape.width;
    return step < 0 ? -steps : steps;
}

Point subboard_point(const Subboard *subboard, Shape shape, int cell) {
    return (Point){steps_between(shape, subboard->origin, cell, subboard->across),
                   steps_between(shape, subboard->origin, cell, subboard->down)};
}

Point subboard_find(const Subboard *subboard, const Position *position, Point home) {
    int tile = subboard_cell(subboard, home);
    if (position->homes[tile] == tile) return home;
    int cell = 0;
    while (position->homes[cell] != tile) cell++;
    return subboard_point(subboard, position->shape, cell);
}

int subboard_placed(const Subboard *subboard, const Position *position) {
    int x = 0;
    for (int cell = subboard->origin; x < subboard->width && position->homes[cell] == cell; x++)
        cell += subboard->across;
    return x;
}

static Point blanks_home(const Subboard *subboard, const Position *position) {
    return subboard_point(subboard, position->shape, position_home(position));
}

static bool can_drop_top(const Subboard *subboard, const Position *position) {
    return subboard->height > MIN_SIDE && blanks_home(subboard, position).y > 0 &&
           subboard_placed(subboard, position) == subboard->width;
}

static int urgency(const Subboard *subboard, const Position *position) {
    return subboard->height * MAX_SIDE + blanks_home(subboard, position).y;
}

Subboard subboard_unsolved(Subboard subboard, const Position *position) {
    for (int unsolved = 0; unsolved < SIDES; unsolved++, subboard = subboard_turned(subboard))
        for (; can_drop_top(&subboard, position); unsolved = 0)
            subboard = subboard_without_top(subboard);
    Subboard best = subboard;
    for (int side = 1; side < SIDES; side++) {
        subboard = subboard_turned(subboard);
        if (urgency(&subboard, position) > urgency(&best, position)) best = subboard;
    }
    return 2 * blanks_home(&best, position).x < best.width - 1 ? subboard_mirrored(best) : best;
}
