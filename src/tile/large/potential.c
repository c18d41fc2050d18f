#include "tile/large/potential.h"

#include <string.h>

#include "tile/large/top_row.h"

/* The potential's digits, most significant first. Lowering one may raise those after it. */
typedef struct {
    int area;        /* of the unsolved subboard */
    int place;       /* of that subboard */
    int tasks;       /* left in its top row: one for each tile, and one more for the last two */
    int tile_steps;  /* steps of the task's tile to its target */
    int blank_steps; /* steps of the blank to where it is needed */
} Digits;

static int corner_distance(const TopRow *row, int rows) {
    Point path[CORNER_DIAMETER];
    return corner_search(row, rows, path);
}

/* Next to the tile, on its way to the target; or if that is where it is to stay, in the corner. */
static bool is_needed_at(const TopRow *row, Point blank, Point tile, Point target) {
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
static int blank_distance(const TopRow *row, Point tile, Point target) {
    const Subboard *subboard = &row->subboard;
    bool seen[MAX_CELLS];
    memset(seen, 0, (size_t)shape_cells(row->position->shape));
    seen[subboard_cell(subboard, tile)] = seen[row->position->blank] = true;
    Visit queue[MAX_CELLS];
    queue[0] = visit_of(top_row_blank(row), 0);
    for (Visit *head = queue, *tail = queue + 1; head < tail; head++) {
        Point at = {head->x, head->y};
        if (is_needed_at(row, at, tile, target)) return head->steps;
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            Point to = point_neighbour(at, direction);
            if (!is_free(row, to) || seen[subboard_cell(subboard, to)]) continue;
            seen[subboard_cell(subboard, to)] = true;
            *tail++ = visit_of(to, head->steps + 1);
        }
    }
    return MAX_CELLS - 1;
}

static void measure_steps(const TopRow *row, Point tile, Point target, Digits *digits) {
    digits->tile_steps = point_distance(tile, target);
    digits->blank_steps = blank_distance(row, tile, target);
}

/* The last tile waits in the home of the one before it, until that and the blank are in the corner
 * too. */
static void measure_pair(TopRow *row, Digits *digits) {
    Point left = {row->fixed, 0};
    Point first = top_row_find(row, left);
    Point last = top_row_find(row, point_neighbour(left, RIGHT));
    if (corner_holds_pair(row)) {
        digits->blank_steps = corner_distance(row, 1);
    } else if (point_distance(last, left) == 0) {
        digits->tasks = 1;
        row->fixed++;
        measure_steps(row, first, in_corner(row, first) ? first : point_neighbour(left, DOWN),
                      digits);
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
    TopRow row = {position, subboard, subboard.width - CORNER_WIDTH};
    Digits digits = {.area = subboard.width * subboard.height,
                     .place = place_of(subboard, position->shape)};
    int placed = subboard_placed(&subboard, position);
    if (digits.area <= CORNER_CELLS) {
        digits.blank_steps = corner_distance(&row, subboard.height);
    } else if (placed < row.fixed) {
        Point home = {row.fixed = placed, 0};
        digits.tasks = subboard.width - placed;
        measure_steps(&row, top_row_find(&row, home), home, &digits);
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
