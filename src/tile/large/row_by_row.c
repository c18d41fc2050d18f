#include "tile/large/row_by_row.h"

#include <stdlib.h>

#include "tile/large/top_row.h"

typedef struct {
    TopRow row;
    Point blank;
    Moves *moves;
    size_t first; /* the steps before this one are the caller's */
    bool failed;
} Work;

/* A step back erases the step before it. */
static void slide(Work *work, Point to) {
    int cell = subboard_cell(&work->row.subboard, to);
    int change = cell - work->row.position->blank;
    Direction direction = change == -1 ? LEFT : change == 1 ? RIGHT : change > 0 ? DOWN : UP;
    position_slide(work->row.position, cell);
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
        Point sideways = point_neighbour(from, tile.x < from.x ? LEFT : RIGHT);
        Point upright = point_neighbour(from, tile.y < from.y ? UP : DOWN);
        bool aside = tile.x != from.x && is_free(&work->row, sideways);
        if (aside && tile.y != from.y && is_free(&work->row, upright)) {
            int tile_aside =
                work->row.position->homes[subboard_cell(&work->row.subboard, sideways)];
            Point home = subboard_point(&work->row.subboard, work->row.position->shape, tile_aside);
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
        if (!is_free(&work->row, point)) return MAX_CELLS;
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
    for (Point tile = top_row_find(&work->row, home); point_distance(tile, target);)
        tile = advance_tile(work, tile, target);
}

static void solve_corner(Work *work, int rows) {
    Point path[CORNER_DIAMETER];
    work->row.fixed = work->row.subboard.width - CORNER_WIDTH;
    int steps = corner_search(&work->row, rows, path);
    for (int i = 0; i < steps; i++) slide(work, path[i]);
}

/* The last two tiles of a row can only go in together: this brings them and the blank into the
 * corner. */
static void gather_pair(Work *work) {
    Point left = {work->row.fixed, 0};
    Point below = point_neighbour(left, DOWN);
    if (corner_holds_pair(&work->row)) return;
    place_tile(work, point_neighbour(left, RIGHT), left);
    work->row.fixed++;
    Point tile = top_row_find(&work->row, left);
    if (tile.y == 0) approach(work, tile);
    while (!(in_corner(&work->row, tile) && in_corner(&work->row, work->blank)) &&
           point_distance(tile, below))
        tile = advance_tile(work, tile, below);
    approach(work, tile);
    if (work->blank.x >= left.x) return;
    slide(work, point_neighbour(work->blank, DOWN));
    slide(work, point_neighbour(work->blank, RIGHT));
}

static void extend_top_row(Work *work) {
    if (work->row.fixed < work->row.subboard.width - CORNER_WIDTH) {
        place_tile(work, (Point){work->row.fixed, 0}, (Point){work->row.fixed, 0});
        work->row.fixed++;
        return;
    }
    if (!corner_solved(&work->row, 1)) {
        gather_pair(work);
        solve_corner(work, 1);
    }
    work->row.fixed = work->row.subboard.width;
}

static void start_row(Work *work, Subboard subboard, int fixed) {
    work->row.subboard = subboard;
    work->row.fixed = fixed;
    work->blank = top_row_blank(&work->row);
}

bool row_by_row_extend(Position *position, Subboard subboard, int fixed, Moves *moves) {
    Work work = {.row.position = position, .moves = moves, .first = moves->count};
    start_row(&work, subboard, fixed);
    extend_top_row(&work);
    return !work.failed;
}

bool row_by_row(const Position *start, Moves *moves) {
    Work work = {.row.position = position_copy(start), .moves = moves, .first = moves->count};
    if (!work.row.position) return false;
    work.row.subboard = subboard_whole(start->shape);
    for (;;) {
        start_row(&work, subboard_unsolved(work.row.subboard, work.row.position), 0);
        if (work.row.subboard.width * work.row.subboard.height <= CORNER_CELLS) break;
        while (work.row.fixed < work.row.subboard.width) extend_top_row(&work);
    }
    solve_corner(&work, work.row.subboard.height);
    free(work.row.position);
    if (work.failed) moves->count = work.first;
    return !work.failed;
}
