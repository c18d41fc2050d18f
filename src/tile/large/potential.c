#include "tile/large/potential.h"

#include <string.h>

#include "tile/large/subboard.h"

/* The last two tiles of a row are ordered in the corner at its right end, as in row_by_row. */
enum { CORNER_WIDTH = 2, CORNER_HEIGHT = 3, CORNER_CELLS = CORNER_WIDTH * CORNER_HEIGHT };

/* The potential's digits, most significant first. Lowering one may raise those after it. */
typedef struct {
    int area;        /* of the unsolved subboard */
    int place;       /* of that subboard */
    int tasks;       /* left in its top row: one for each tile, and one more for the last two */
    int tile_steps;  /* steps of the task's tile to its target */
    int blank_steps; /* steps of the blank to where it is needed */
} Digits;

typedef struct {
    Position *position;
    Subboard subboard;
    int fixed; /* cells at the left of the top row that the blank must keep out of */
} Row;

static Point neighbour(Point point, Direction direction) {
    return (Point){point.x + (direction == RIGHT) - (direction == LEFT),
                   point.y + (direction == DOWN) - (direction == UP)};
}

static Point blank_of(const Row *row) {
    return subboard_point(&row->subboard, row->position->shape, row->position->blank);
}

static bool is_free(const Row *row, Point point) {
    return point.y >= 0 && point.y < row->subboard.height && point.x < row->subboard.width &&
           point.x >= (point.y ? 0 : row->fixed);
}

static bool in_corner(const Row *row, Point point) {
    return point.x >= row->subboard.width - CORNER_WIDTH && point.y < CORNER_HEIGHT;
}

static bool corner_solved(const Row *row, int rows) {
    for (int i = 0; i < rows * CORNER_WIDTH; i++) {
        Point point = {row->subboard.width - 1 - i % CORNER_WIDTH, i / CORNER_WIDTH};
        int cell = subboard_cell(&row->subboard, point);
        if (row->position->homes[cell] != cell) return false;
    }
    return true;
}

static bool corner_within(const Row *row, int rows, Point blank, Direction back, int depth) {
    if (depth == 0) return corner_solved(row, rows);
    bool found = false;
    for (Direction direction = 0; direction < DIRECTIONS && !found; direction++) {
        Point to = neighbour(blank, direction);
        if (direction == back || !is_free(row, to) || !in_corner(row, to)) continue;
        position_slide(row->position, subboard_cell(&row->subboard, to));
        found = corner_within(row, rows, to, opposite(direction), depth - 1);
        position_slide(row->position, subboard_cell(&row->subboard, blank));
    }
    return found;
}

/* The fewest steps in the corner that solve its top `rows`, whose tiles are in it. */
static int corner_distance(const Row *row, int rows) {
    int depth = 0;
    while (!corner_within(row, rows, blank_of(row), DIRECTIONS, depth)) depth++;
    return depth;
}

/* Next to the tile, on its way to the target; or if that is where it is to stay, in the corner. */
static bool is_needed_at(const Row *row, Point blank, Point tile, Point target) {
    int tile_steps = point_distance(tile, target);
    return tile_steps
               ? point_distance(blank, tile) == 1 && point_distance(blank, target) < tile_steps
               : in_corner(row, blank);
}

typedef struct {
    uint8_t x, y;
    uint16_t steps;
} Visit;

static Visit visit_of(Point point, int steps) {
    return (Visit){(uint8_t)point.x, (uint8_t)point.y, (uint16_t)steps};
}

/* Breadth first, round the tile. A subboard has at least three rows here, so a path exists. */
static int blank_distance(const Row *row, Point tile, Point target) {
    const Subboard *subboard = &row->subboard;
    bool seen[MAX_CELLS];
    memset(seen, 0, (size_t)shape_cells(row->position->shape));
    seen[subboard_cell(subboard, tile)] = seen[row->position->blank] = true;
    Visit queue[MAX_CELLS];
    queue[0] = visit_of(blank_of(row), 0);
    for (Visit *head = queue, *tail = queue + 1; head < tail; head++) {
        Point at = {head->x, head->y};
        if (is_needed_at(row, at, tile, target)) return head->steps;
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            Point to = neighbour(at, direction);
            if (!is_free(row, to) || seen[subboard_cell(subboard, to)]) continue;
            seen[subboard_cell(subboard, to)] = true;
            *tail++ = visit_of(to, head->steps + 1);
        }
    }
    return MAX_CELLS - 1;
}

static void measure_steps(const Row *row, Point tile, Point target, Digits *digits) {
    digits->tile_steps = point_distance(tile, target);
    digits->blank_steps = blank_distance(row, tile, target);
}

/* The last tile waits in the home of the one before it, until that and the blank are in the corner
 * too. */
static void measure_pair(Row *row, Digits *digits) {
    Point left = {row->fixed, 0};
    Point first = subboard_find(&row->subboard, row->position, left);
    Point last = subboard_find(&row->subboard, row->position, neighbour(left, RIGHT));
    if (in_corner(row, first) && in_corner(row, last) && in_corner(row, blank_of(row))) {
        digits->blank_steps = corner_distance(row, 1);
    } else if (point_distance(last, left) == 0) {
        digits->tasks = 1;
        row->fixed++;
        measure_steps(row, first, in_corner(row, first) ? first : neighbour(left, DOWN), digits);
    } else {
        digits->tasks = 2;
        measure_steps(row, last, left, digits);
    }
}

/* A subboard two cells thick shifts when a line in it is solved that subboard_unsolved peels
 * earlier: down or to the left. Either lowers this. */
static int place_of(Subboard subboard, Shape shape) {
    int first = subboard_cell(&subboard, (Point){subboard.across < 0 ? subboard.width - 1 : 0,
                                                 subboard.down < 0 ? subboard.height - 1 : 0});
    return shape.height - first / shape.width + first % shape.width;
}

static Digits digits_of(Position *position) {
    Subboard subboard = subboard_unsolved(subboard_whole(position->shape), position);
    Row row = {position, subboard, subboard.width - CORNER_WIDTH};
    Digits digits = {.area = subboard.width * subboard.height,
                     .place = place_of(subboard, position->shape)};
    int placed = subboard_placed(&subboard, position);
    if (digits.area <= CORNER_CELLS) {
        digits.blank_steps = corner_distance(&row, subboard.height);
    } else if (placed < row.fixed) {
        Point home = {row.fixed = placed, 0};
        digits.tasks = subboard.width - placed;
        measure_steps(&row, subboard_find(&subboard, position, home), home, &digits);
    } else {
        measure_pair(&row, &digits);
    }
    return digits;
}

uint64_t potential_of(Position *position) {
    if (position_solved(position)) return 0;
    Digits digits = digits_of(position);
    uint64_t value = (uint64_t)digits.area * 2 * MAX_SIDE + (uint64_t)digits.place;
    value = value * (MAX_SIDE + 1) + (uint64_t)digits.tasks;
    value = value * 2 * MAX_SIDE + (uint64_t)digits.tile_steps;
    return value * MAX_CELLS + (uint64_t)digits.blank_steps;
}

bool potential_descend(Position *position, Metric metric, Moves *moves) {
    uint64_t least = UINT64_MAX;
    Direction best = LEFT;
    int best_steps = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int steps = 0;
        while ((!steps || metric == METRIC_MTM) && position_step(position, direction)) {
            steps++;
            uint64_t potential = potential_of(position);
            if (potential >= least) continue;
            least = potential;
            best = direction;
            best_steps = steps;
        }
        while (steps--) position_step(position, opposite(direction));
    }
    while (best_steps--) {
        position_step(position, best);
        if (!moves_add(moves, best)) return false;
    }
    return true;
}
