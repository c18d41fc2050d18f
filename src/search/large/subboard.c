#include "search/large/subboard.h"

enum { SIDES = 4 };

static int steps_between(Shape shape, int from, int to, int step) {
    int steps = abs(step) == 1 ? to % shape.width - from % shape.width
                               : to / shape.width - from / shape.width;
    return step < 0 ? -steps : steps;
}

Point frame_point(const Frame *frame, Shape shape, int cell) {
    return (Point){steps_between(shape, frame->origin, cell, frame->across),
                   steps_between(shape, frame->origin, cell, frame->down)};
}

Point frame_find(const Frame *frame, const Position *position, Point home) {
    int tile = frame_cell(frame, home);
    if (position->homes[tile] == tile) return home;
    int cell = 0;
    while (position->homes[cell] != tile) cell++;
    return frame_point(frame, position->shape, cell);
}

int frame_placed(const Frame *frame, const Position *position) {
    int x = 0;
    for (int cell = frame->origin; x < frame->width && position->homes[cell] == cell; x++)
        cell += frame->across;
    return x;
}

static Frame turned(Frame frame) {
    return (Frame){frame_cell(&frame, (Point){frame.width - 1, 0}), frame.down, -frame.across,
                   frame.height, frame.width};
}

static Point blanks_home(const Frame *frame, const Position *position) {
    return frame_point(frame, position->shape, position_home(position));
}

static bool can_peel(const Frame *frame, const Position *position) {
    return frame->height > MIN_SIDE && blanks_home(frame, position).y > 0 &&
           frame_placed(frame, position) == frame->width;
}

static int urgency(const Frame *frame, const Position *position) {
    return frame->height * MAX_SIDE + blanks_home(frame, position).y;
}

Frame frame_unsolved(Frame frame, const Position *position) {
    for (int unsolved = 0; unsolved < SIDES; unsolved++, frame = turned(frame))
        for (; can_peel(&frame, position); unsolved = 0) frame = frame_without_top(frame);
    Frame best = frame;
    for (int side = 1; side < SIDES; side++) {
        frame = turned(frame);
        if (urgency(&frame, position) > urgency(&best, position)) best = frame;
    }
    return 2 * blanks_home(&best, position).x < best.width - 1 ? frame_mirrored(best) : best;
}
