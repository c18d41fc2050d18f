#include "search/large/local_window.h"

static int least(int a, int b) {
    return a < b ? a : b;
}

static int centred(int middle, int length, int capacity) {
    return middle < length / 2 ? 0 : least(middle - length / 2, capacity - length);
}

static Point point_of(const LocalWindow *local_window, int cell) {
    return (Point){cell % local_window->subboard.width, cell / local_window->subboard.width};
}

int local_window_cell(const LocalWindow *local_window, int cell) {
    return subboard_cell(&local_window->subboard, point_of(local_window, cell));
}

/* Returns its top left corner in `subboard`, which is no wider than high. */
static Point place(LocalWindow *local_window, const Subboard *subboard, Point blank, int side) {
    int width = least(subboard->width, side);
    int height = least(least(subboard->height, LOCAL_WINDOW_SIDE), side * side / width);
    Point corner = {centred(blank.x, width, subboard->width),
                    centred(blank.y, height, subboard->height)};
    local_window->subboard = (Subboard){subboard_cell(subboard, corner), subboard->across,
                                        subboard->down, width, height};
    local_window->cells = width * height;
    local_window->blank = (blank.y - corner.y) * width + blank.x - corner.x;
    return corner;
}

/* The first `closed` cells of the top row are nobody's neighbours. */
static void link_cells(LocalWindow *local_window, int closed) {
    int width = local_window->subboard.width;
    for (int cell = 0; cell < local_window->cells; cell++) {
        int x = cell % width;
        int next[DIRECTIONS] = {
            [LEFT] = x > 0 ? cell - 1 : NO_CELL,
            [RIGHT] = x < width - 1 ? cell + 1 : NO_CELL,
            [DOWN] = cell + width < local_window->cells ? cell + width : NO_CELL,
            [UP] = cell - width,
        };
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            local_window->neighbours[cell][direction] =
                (int16_t)(next[direction] < closed ? NO_CELL : next[direction]);
    }
}

/* Returns the size of a typical step: the mean change that one makes to the potential. */
static float weigh_tiles(LocalWindow *local_window, const Position *position,
                         const Subboard *subboard, Point corner, float fade) {
    float weights[MAX_SIDE] = {1};
    for (int y = 1; y < subboard->height; y++) weights[y] = weights[y - 1] * fade;
    float sum = 0;
    for (int cell = 0; cell < local_window->cells; cell++) {
        Point at = point_of(local_window, cell);
        at = (Point){at.x + corner.x, at.y + corner.y};
        Point home =
            subboard_point(subboard, position->shape, position->homes[subboard_cell(subboard, at)]);
        local_window->weights[cell] = cell == local_window->blank ? 0 : weights[home.y];
        local_window->places[cell][0] = (float)at.x;
        local_window->places[cell][1] = (float)at.y;
        local_window->homes[cell][0] = (float)home.x;
        local_window->homes[cell][1] = (float)home.y;
        sum += local_window->weights[cell] * ((float)point_distance(at, home) + 0.5F);
    }
    return sum / (float)local_window->cells;
}

/* Where most tiles want to go one way, the blank gains by going the other, and would end up held in
 * a corner; yet it must come back some day, at an equal loss. So each line between two columns, or
 * two rows, gets a toll that cancels the mean gain of crossing it. `tolls` starts as zeros. */
static void level(const LocalWindow *local_window, Direction direction, int lines, float *tolls) {
    int axis = direction_axis(direction);
    int stride = axis ? local_window->subboard.width : 1;
    for (int cell = 0; cell < local_window->cells; cell++) {
        Point point = point_of(local_window, cell);
        int line = (axis ? point.y : point.x) + 1;
        int next = cell + stride;
        if (line < lines)
            tolls[line] += local_window_change(local_window, cell, cell, next, axis) -
                           local_window_change(local_window, next, next, cell, axis);
    }
    float share = (float)lines / (float)(2 * local_window->cells);
    for (int line = 1; line < lines; line++) tolls[line] = tolls[line - 1] + share * tolls[line];
}

static void set_tolls(LocalWindow *local_window, const Aim *aim, Point corner, float typical) {
    float columns[LOCAL_WINDOW_SIDE] = {0};
    float rows[LOCAL_WINDOW_SIDE] = {0};
    if (aim->pull > 0) {
        level(local_window, RIGHT, local_window->subboard.width, columns);
        level(local_window, DOWN, local_window->subboard.height, rows);
    }
    Point lure = {aim->lure.x - corner.x, aim->lure.y - corner.y};
    for (int cell = 0; cell < local_window->cells; cell++) {
        Point point = point_of(local_window, cell);
        int away = point_distance(point, lure);
        away -= least(away, aim->slack);
        local_window->tolls[cell] =
            columns[point.x] + rows[point.y] + aim->pull * typical * (float)away;
    }
}

void local_window_open(LocalWindow *local_window, const Position *position,
                       const Subboard *subboard, const Aim *aim) {
    Point blank = subboard_point(subboard, position->shape, position->blank);
    Point corner = place(local_window, subboard, blank, aim->side);
    bool closed = corner.y == 0 && aim->fixed > corner.x;
    link_cells(local_window,
               closed ? least(aim->fixed - corner.x, local_window->subboard.width) : 0);
    float typical = weigh_tiles(local_window, position, subboard, corner, aim->fade);
    local_window->fare = aim->fare * typical;
    set_tolls(local_window, aim, corner, typical);
}
