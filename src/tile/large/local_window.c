#include "tile/large/local_window.h"

static int least(int a, int b) {
    return a < b ? a : b;
}

static int centred(int middle, int length, int capacity) {
    return middle < length / 2 ? 0 : least(middle - length / 2, capacity - length);
}

static Point point_of(const LocalWindow *window, int cell) {
    return (Point){cell % window->subboard.width, cell / window->subboard.width};
}

int local_window_cell(const LocalWindow *window, int cell) {
    return subboard_cell(&window->subboard, point_of(window, cell));
}

/* Returns its top left corner in `subboard`, which is no wider than high. */
static Point place(LocalWindow *window, const Subboard *subboard, Point blank, int side) {
    int width = least(subboard->width, side);
    int height = least(least(subboard->height, LOCAL_WINDOW_SIDE), side * side / width);
    Point corner = {centred(blank.x, width, subboard->width),
                    centred(blank.y, height, subboard->height)};
    window->subboard = (Subboard){subboard_cell(subboard, corner), subboard->across, subboard->down,
                                  width, height};
    window->cells = width * height;
    window->blank = (blank.y - corner.y) * width + blank.x - corner.x;
    return corner;
}

/* The first `closed` cells of the top row are nobody's neighbours. */
static void link_cells(LocalWindow *window, int closed) {
    int width = window->subboard.width;
    for (int cell = 0; cell < window->cells; cell++) {
        int x = cell % width;
        int next[DIRECTIONS] = {
            [LEFT] = x > 0 ? cell - 1 : NO_CELL,
            [RIGHT] = x < width - 1 ? cell + 1 : NO_CELL,
            [DOWN] = cell + width < window->cells ? cell + width : NO_CELL,
            [UP] = cell - width,
        };
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            window->neighbours[cell][direction] =
                (int16_t)(next[direction] < closed ? NO_CELL : next[direction]);
    }
}

/* Returns the size of a typical step: the mean change that one makes to the potential. */
static float weigh_tiles(LocalWindow *window, const Position *position, const Subboard *subboard,
                         Point corner, float row_decay) {
    float weights[MAX_SIDE] = {1};
    for (int y = 1; y < subboard->height; y++) weights[y] = weights[y - 1] * row_decay;
    float sum = 0;
    for (int cell = 0; cell < window->cells; cell++) {
        Point at = point_of(window, cell);
        at = (Point){at.x + corner.x, at.y + corner.y};
        Point home =
            subboard_point(subboard, position->shape, position->homes[subboard_cell(subboard, at)]);
        window->weights[cell] = cell == window->blank ? 0 : weights[home.y];
        window->places[cell][0] = (float)at.x;
        window->places[cell][1] = (float)at.y;
        window->homes[cell][0] = (float)home.x;
        window->homes[cell][1] = (float)home.y;
        sum += window->weights[cell] * ((float)point_distance(at, home) + 0.5F);
    }
    return sum / (float)window->cells;
}

/* Where most tiles must go in one direction, the blank gains by going in the other, and would end
 * up held in a corner; yet it must come back, at an equal loss. So each line between two columns,
 * or two rows, gets a cost that cancels the mean gain of crossing it. `blank_costs` starts as
 * zeros. */
static void cancel_mean_gain(const LocalWindow *window, Direction direction, int lines,
                             float *blank_costs) {
    int axis = direction_axis(direction);
    int stride = axis ? window->subboard.width : 1;
    for (int cell = 0; cell < window->cells; cell++) {
        Point point = point_of(window, cell);
        int line = (axis ? point.y : point.x) + 1;
        int next = cell + stride;
        if (line < lines)
            blank_costs[line] += local_window_change(window, cell, cell, next, axis) -
                                 local_window_change(window, next, next, cell, axis);
    }
    float share = (float)lines / (float)(2 * window->cells);
    for (int line = 1; line < lines; line++)
        blank_costs[line] = blank_costs[line - 1] + share * blank_costs[line];
}

static void set_blank_costs(LocalWindow *window, const Objective *objective, Point corner,
                            float typical) {
    float columns[LOCAL_WINDOW_SIDE] = {0};
    float rows[LOCAL_WINDOW_SIDE] = {0};
    if (objective->target_weight > 0) {
        cancel_mean_gain(window, RIGHT, window->subboard.width, columns);
        cancel_mean_gain(window, DOWN, window->subboard.height, rows);
    }
    Point target = {objective->target.x - corner.x, objective->target.y - corner.y};
    for (int cell = 0; cell < window->cells; cell++) {
        Point point = point_of(window, cell);
        int away = point_distance(point, target);
        away -= least(away, objective->slack);
        window->blank_costs[cell] =
            columns[point.x] + rows[point.y] + objective->target_weight * typical * (float)away;
    }
}

void local_window_open(LocalWindow *window, const Position *position, const Subboard *subboard,
                       const Objective *objective) {
    Point blank = subboard_point(subboard, position->shape, position->blank);
    Point corner = place(window, subboard, blank, objective->side);
    bool closed = corner.y == 0 && objective->fixed > corner.x;
    link_cells(window, closed ? least(objective->fixed - corner.x, window->subboard.width) : 0);
    float typical = weigh_tiles(window, position, subboard, corner, objective->row_decay);
    window->move_cost = objective->move_cost * typical;
    set_blank_costs(window, objective, corner, typical);
}
