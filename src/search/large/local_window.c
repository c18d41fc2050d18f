#include "search/large/local_window.h"

static int least(int a, int b) {
    return a < b ? a : b;
}

static int centred(int middle, int length, int room) {
    return middle < length / 2 ? 0 : least(middle - length / 2, room - length);
}

static Point point_of(const Patch *patch, int cell) {
    return (Point){cell % patch->frame.width, cell / patch->frame.width};
}

int patch_cell(const Patch *patch, int cell) {
    return frame_cell(&patch->frame, point_of(patch, cell));
}

/* Returns its top left corner in `frame`, which is no wider than high. */
static Point place(Patch *patch, const Frame *frame, Point blank, int side) {
    int width = least(frame->width, side);
    int height = least(least(frame->height, PATCH_SIDE), side * side / width);
    Point corner = {centred(blank.x, width, frame->width), centred(blank.y, height, frame->height)};
    patch->frame = (Frame){frame_cell(frame, corner), frame->across, frame->down, width, height};
    patch->cells = width * height;
    patch->blank = (blank.y - corner.y) * width + blank.x - corner.x;
    return corner;
}

/* The first `closed` cells of the top row are nobody's neighbours. */
static void link_cells(Patch *patch, int closed) {
    int width = patch->frame.width;
    for (int cell = 0; cell < patch->cells; cell++) {
        int x = cell % width;
        int next[DIRECTIONS] = {
            [LEFT] = x > 0 ? cell - 1 : NO_CELL,
            [RIGHT] = x < width - 1 ? cell + 1 : NO_CELL,
            [DOWN] = cell + width < patch->cells ? cell + width : NO_CELL,
            [UP] = cell - width,
        };
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            patch->neighbours[cell][direction] =
                (int16_t)(next[direction] < closed ? NO_CELL : next[direction]);
    }
}

/* Returns the size of a typical step: the mean change that one makes to the potential. */
static float weigh_tiles(Patch *patch, const Position *position, const Frame *frame, Point corner,
                         float fade) {
    float weights[MAX_SIDE] = {1};
    for (int y = 1; y < frame->height; y++) weights[y] = weights[y - 1] * fade;
    float sum = 0;
    for (int cell = 0; cell < patch->cells; cell++) {
        Point at = point_of(patch, cell);
        at = (Point){at.x + corner.x, at.y + corner.y};
        Point home = frame_point(frame, position->shape, position->homes[frame_cell(frame, at)]);
        patch->weights[cell] = cell == patch->blank ? 0 : weights[home.y];
        patch->places[cell][0] = (float)at.x;
        patch->places[cell][1] = (float)at.y;
        patch->homes[cell][0] = (float)home.x;
        patch->homes[cell][1] = (float)home.y;
        sum += patch->weights[cell] * ((float)point_distance(at, home) + 0.5F);
    }
    return sum / (float)patch->cells;
}

/* Where most tiles want to go one way, the blank gains by going the other, and would end up held in
 * a corner; yet it must come back some day, at an equal loss. So each line between two columns, or
 * two rows, gets a toll that cancels the mean gain of crossing it. `tolls` starts as zeros. */
static void level(const Patch *patch, Direction direction, int lines, float *tolls) {
    int axis = direction_axis(direction);
    int stride = axis ? patch->frame.width : 1;
    for (int cell = 0; cell < patch->cells; cell++) {
        Point point = point_of(patch, cell);
        int line = (axis ? point.y : point.x) + 1;
        int next = cell + stride;
        if (line < lines)
            tolls[line] += patch_change(patch, cell, cell, next, axis) -
                           patch_change(patch, next, next, cell, axis);
    }
    float share = (float)lines / (float)(2 * patch->cells);
    for (int line = 1; line < lines; line++) tolls[line] = tolls[line - 1] + share * tolls[line];
}

static void set_tolls(Patch *patch, const Aim *aim, Point corner, float typical) {
    float columns[PATCH_SIDE] = {0};
    float rows[PATCH_SIDE] = {0};
    if (aim->pull > 0) {
        level(patch, RIGHT, patch->frame.width, columns);
        level(patch, DOWN, patch->frame.height, rows);
    }
    Point lure = {aim->lure.x - corner.x, aim->lure.y - corner.y};
    for (int cell = 0; cell < patch->cells; cell++) {
        Point point = point_of(patch, cell);
        int away = point_distance(point, lure);
        away -= least(away, aim->slack);
        patch->tolls[cell] = columns[point.x] + rows[point.y] + aim->pull * typical * (float)away;
    }
}

void patch_open(Patch *patch, const Position *position, const Frame *frame, const Aim *aim) {
    Point blank = frame_point(frame, position->shape, position->blank);
    Point corner = place(patch, frame, blank, aim->side);
    bool closed = corner.y == 0 && aim->fixed > corner.x;
    link_cells(patch, closed ? least(aim->fixed - corner.x, patch->frame.width) : 0);
    float typical = weigh_tiles(patch, position, frame, corner, aim->fade);
    patch->fare = aim->fare * typical;
    set_tolls(patch, aim, corner, typical);
}
