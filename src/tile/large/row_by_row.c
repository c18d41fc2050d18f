#include "tile/large/row_by_row.h"

#include <stdlib.h>

/* The corner, two cells wide and three high at the right end of the top row, is small enough to
 * search blindly, and large enough to order any two tiles. */
enum { CORNER_WIDTH = 2, CORNER_HEIGHT = 3, CORNER_CELLS = CORNER_WIDTH * CORNER_HEIGHT };

static const Point STEPS[DIRECTIONS] = {
    [LEFT] = {-1, 0}, [RIGHT] = {1, 0}, [DOWN] = {0, 1}, [UP] = {0, -1}};

typedef struct {
    Position *position;
    Moves *moves;
    size_t first; /* the steps before this one are the caller's */
    bool failed;

    Subboard subboard;
    int fixed; /* cells at the left of the top row that the blank must keep out of */
    Point blank;
} Work;

static Point moved(Point point, Direction direction) {
    return (Point){point.x + STEPS[direction].x, point.y + STEPS[direction].y};
}

static bool is_free(const Work *work, Point point) {
    return point.y >= 0 && point.y < work->subboard.height && point.x < work->subboard.width &&
           point.x >= (point.y ? 0 : work->fixed);
}

static bool in_corner(const Work *work, Point point) {
    return point.x >= work->subboard.width - CORNER_WIDTH && point.y < CORNER_HEIGHT;
}

static int home_at(const Work *work, Point point) {
    return work->position->homes[subboard_cell(&work->subboard, point)];
}

static Point find(const Work *work, Point home) {
    return subboard_find(&work->subboard, work->position, home);
}

/* A step back erases the step before it, so a search may try steps and take them back. */
static void slide(Work *work, Point to) {
    int cell = subboard_cell(&work->subboard, to);
    int change = cell - work->position->blank;
    Direction direction = change == -1 ? LEFT : change == 1 ? RIGHT : change > 0 ? DOWN : UP;
    position_slide(work->position, cell);
    work->blank = to;
    Moves *moves = work->moves;
    if (moves->count > work->first && moves->steps[moves->count - 1] == opposite(direction))
        moves->count--;
    else if (!moves_add(moves, direction))
        work->failed = true;
}

/* Takes the blank next to `tile` by a shortest path, on which it pushes other tiles homeward if it
 * has the choice. */
static void approach(Work *work, Point tile) {
    while (point_distance(work->blank, tile) > 1) {
        Point from = work->blank;
        Point sideways = moved(from, tile.x < from.x ? LEFT : RIGHT);
        Point upright = moved(from, tile.y < from.y ? UP : DOWN);
        bool aside = tile.x != from.x && is_free(work, sideways);
        if (aside && tile.y != from.y && is_free(work, upright)) {
            Point home =
                subboard_point(&work->subboard, work->position->shape, home_at(work, sideways));
            aside = point_distance(from, home) < point_distance(sideways, home);
        }
        slide(work, aside ? sideways : upright);
    }
}

/* The eight cells round a tile, in order. */
static Point cell_around(Point tile, int place) {
    static const Point RING[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                 {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    return (Point){tile.x + RING[place & 7].x, tile.y + RING[place & 7].y};
}

/* Steps round `tile` from `place` until the blank is in front of it; MAX_CELLS if it is blocked. */
static int steps_around(const Work *work, Point tile, Point target, int place, int turn) {
    for (int steps = 0;; steps++) {
        Point point = cell_around(tile, place + turn * steps);
        if (!is_free(work, point)) return MAX_CELLS;
        if (steps % 2 == 0 && point_distance(point, target) < point_distance(tile, target))
            return steps;
    }
}

/* Moves `tile` a step toward `target`, and returns where it is then. The shorter way round makes it
 * zigzag, at three moves a step and not five, for as long as it can. */
static Point advance_tile(Work *work, Point tile, Point target) {
    approach(work, tile);
    int place = 0;
    while (point_distance(cell_around(tile, place), work->blank)) place += 2;
    int forward = steps_around(work, tile, target, place, 1);
    int backward = steps_around(work, tile, target, place, -1);
    int turn = forward <= backward ? 1 : -1;
    for (int steps = turn > 0 ? forward : backward; steps > 0; steps--)
        slide(work, cell_around(tile, place += turn));
    Point front = work->blank;
    slide(work, tile);
    return front;
}

static void place_tile(Work *work, Point home, Point target) {
    for (Point tile = find(work, home); point_distance(tile, target);)
        tile = advance_tile(work, tile, target);
}

static bool corner_solved(const Work *work, int rows) {
    for (int i = 0; i < rows * CORNER_WIDTH; i++) {
        Point point = {work->subboard.width - 1 - i % CORNER_WIDTH, i / CORNER_WIDTH};
        if (home_at(work, point) != subboard_cell(&work->subboard, point)) return false;
    }
    return true;
}

static bool search_corner(Work *work, int rows, Point previous, int depth) {
    if (depth == 0) return corner_solved(work, rows);
    Point from = work->blank;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Point to = moved(from, direction);
        if (!is_free(work, to) || !in_corner(work, to) || !point_distance(to, previous)) continue;
        slide(work, to);
        if (search_corner(work, rows, from, depth - 1)) return true;
        slide(work, from);
    }
    return false;
}

/* Solves its top `rows`, whose tiles are in it, as is the blank. */
static void solve_corner(Work *work, int rows) {
    work->fixed = work->subboard.width - CORNER_WIDTH;
    for (int depth = 0; !search_corner(work, rows, work->blank, depth);) depth++;
}

static bool pair_gathered(const Work *work, Point left) {
    return in_corner(work, work->blank) && in_corner(work, find(work, left)) &&
           in_corner(work, find(work, moved(left, RIGHT)));
}

/* The last two tiles of a row can only go in together: this brings them and the blank into the
 * corner. */
static void gather_pair(Work *work) {
    Point left = {work->fixed, 0};
    Point below = moved(left, DOWN);
    if (pair_gathered(work, left)) return;
    place_tile(work, moved(left, RIGHT), left);
    work->fixed++;
    Point tile = find(work, left);
    if (tile.y == 0) approach(work, tile);
    while (!(in_corner(work, tile) && in_corner(work, work->blank)) && point_distance(tile, below))
        tile = advance_tile(work, tile, below);
    approach(work, tile);
    if (work->blank.x >= left.x) return;
    slide(work, moved(work->blank, DOWN));
    slide(work, moved(work->blank, RIGHT));
}

static void extend_top_row(Work *work) {
    if (work->fixed < work->subboard.width - CORNER_WIDTH) {
        place_tile(work, (Point){work->fixed, 0}, (Point){work->fixed, 0});
        work->fixed++;
        return;
    }
    if (!corner_solved(work, 1)) {
        gather_pair(work);
        solve_corner(work, 1);
    }
    work->fixed = work->subboard.width;
}

static void start_row(Work *work, Subboard subboard, int fixed) {
    work->subboard = subboard;
    work->fixed = fixed;
    work->blank = subboard_point(&subboard, work->position->shape, work->position->blank);
}

bool row_by_row_extend(Position *position, Subboard subboard, int fixed, Moves *moves) {
    Work work = {.position = position, .moves = moves, .first = moves->count};
    start_row(&work, subboard, fixed);
    extend_top_row(&work);
    return !work.failed;
}

bool row_by_row(const Position *start, Moves *moves) {
    Work work = {.position = position_copy(start), .moves = moves, .first = moves->count};
    if (!work.position) return false;
    work.subboard = subboard_whole(start->shape);
    for (;;) {
        start_row(&work, subboard_unsolved(work.subboard, work.position), 0);
        if (work.subboard.width * work.subboard.height <= CORNER_CELLS) break;
        while (work.fixed < work.subboard.width) extend_top_row(&work);
    }
    solve_corner(&work, work.subboard.height);
    free(work.position);
    if (work.failed) moves->count = work.first;
    return !work.failed;
}
