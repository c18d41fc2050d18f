#include "tile/large/local_search.h"

#include <limits.h>

#include "os/random.h"
#include "tile/large/local_beam.h"
#include "tile/large/row_by_row.h"
#include "tile/large/unsolved_map.h"

/* The numbers in this file were tuned on random boards from 12x12 to 100x100. */
enum {
    ARRIVED = 4,       /* the blank's distance from a place that it has visited */
    VISIT_WALKS = 64,  /* by then the target's weight outweighs all else */
    IDLE_VISITS = 32,  /* without a new low of the potential, which end the coarse stage */
    NEARLY_SORTED = 6, /* so does this mean square of the misplaced tiles' distances */
    LOOSE_TILES = 3,   /* the newest of a row, which the search may still move */
    IDLE_WALKS = 3,    /* without progress in a row, after which row_by_row places a tile */
    FEWEST_CELLS = 6,  /* which row_by_row solves in the fewest steps */
};

static const Objective COARSE = {.side = 16, .row_decay = 1, .target_weight = 0.1F};
static const Objective DESCENT = {.side = 16, .row_decay = 1, .move_cost = 0.1F};
static const Objective ROW_WISE = {
    .side = 12, .row_decay = 0.93F, .move_cost = 0.12F, .slack = 2, .target_weight = 4};

typedef struct {
    Position *position;
    Subboard subboard; /* all outside it is solved */
    Metric metric;
    LocalBeam *beam;
    int depth;
    Random random;
    Moves moves;
    bool stopped, failed;
} LocalSearch;

static bool going(const LocalSearch *self) {
    return !self->stopped && !self->failed;
}

static Point blank_point(const LocalSearch *self) {
    return subboard_point(&self->subboard, self->position->shape, self->position->blank);
}

static void slide_to(LocalSearch *self, int cell) {
    Position *position = self->position;
    int width = position->shape.width;
    bool back = cell < position->blank;
    bool upright = cell % width == position->blank % width;
    Direction direction = upright ? (back ? UP : DOWN) : (back ? LEFT : RIGHT);
    Moves *moves = &self->moves;
    while (position->blank != cell) {
        position_step(position, direction);
        if (moves->count && moves->steps[moves->count - 1] == opposite(direction))
            moves->count--;
        else if (!moves_add(moves, direction))
            self->failed = true;
    }
}

/* Plays only the first part of the best walk: the last moves of a beam are chosen for a quick gain,
 * with no regard for what follows. */
static void walk(LocalSearch *self, const Objective *objective) {
    LocalWindow window;
    Walk best;
    local_window_open(&window, self->position, &self->subboard, objective);
    self->stopped = !local_beam_run(self->beam, &window, self->depth, &best);
    for (int move = 0; move < best.count && move < self->depth * 7 / 10; move++)
        slide_to(self, local_window_cell(&window, best.stops[move]));
}

static UnsolvedMap map_unsolved(LocalSearch *self) {
    self->subboard = subboard_unsolved(self->subboard, self->position);
    Point shift = {(int)random_below(&self->random, MAX_SIDE),
                   (int)random_below(&self->random, MAX_SIDE)};
    return unsolved_map_of(self->position, &self->subboard, shift);
}

/* The target's weight grows until the blank arrives, so it makes detours only while that pays. */
static void visit(LocalSearch *self, Point place) {
    Objective objective = COARSE;
    objective.target = place;
    for (int walks = 1; walks <= VISIT_WALKS && going(self); walks++) {
        objective.target_weight = COARSE.target_weight * (float)walks;
        walk(self, &objective);
        if (point_distance(blank_point(self), place) <= ARRIVED) return;
    }
}

/* Sorts the board from coarse to fine. */
static void sort_coarsely(LocalSearch *self) {
    int lowest = INT_MAX;
    for (int idle = 0; idle < IDLE_VISITS && going(self); idle++) {
        UnsolvedMap map = map_unsolved(self);
        if (map.potential <= NEARLY_SORTED * map.misplaced) return;
        if (map.potential < lowest) {
            lowest = map.potential;
            idle = 0;
        }
        visit(self, map.worst);
    }
}

/* Lets the blank go where it likes while the potential falls. That undoes a light scramble. */
static void descend(LocalSearch *self) {
    for (int lowest = INT_MAX; going(self);) {
        int potential = map_unsolved(self).potential;
        if (potential == 0 || potential >= lowest) return;
        lowest = potential;
        walk(self, &DESCENT);
    }
}

/* Makes the top row start at the end where the blank is nearer to work. */
static void start_near_blank(LocalSearch *self) {
    Subboard mirror = subboard_mirrored(self->subboard);
    int x = blank_point(self).x;
    int left = subboard_placed(&self->subboard, self->position);
    int right = mirror.width - 1 - subboard_placed(&mirror, self->position);
    if (abs(x - right) < abs(x - left)) self->subboard = mirror;
}

/* Falls as the row grows, as its next tile nears home, and as the blank nears that home. */
static int row_distance(const LocalSearch *self, Point gap) {
    Point tile = subboard_find(&self->subboard, self->position, gap);
    int steps = (MAX_SIDE - gap.x) * 2 * MAX_SIDE + point_distance(tile, gap);
    return steps * 2 * MAX_SIDE + point_distance(blank_point(self), gap) / 4;
}

/* This ends, as each round of idle walks fixes one more tile for good. */
static void solve_row(LocalSearch *self) {
    start_near_blank(self);
    const Subboard *subboard = &self->subboard;
    int last_pair = subboard->width - 2;
    Objective objective = ROW_WISE;
    int lowest = INT_MAX;
    for (int idle = 0; going(self); idle++) {
        int placed = subboard_placed(subboard, self->position);
        if (placed == subboard->width) return;
        if (objective.fixed < placed - LOOSE_TILES) objective.fixed = placed - LOOSE_TILES;
        objective.target = (Point){placed, 0};
        int now = row_distance(self, objective.target);
        if (now < lowest) {
            lowest = now;
            idle = 0;
        }
        if (idle < IDLE_WALKS) {
            objective.target_weight = ROW_WISE.target_weight * (float)(1 + idle);
            walk(self, &objective);
        } else {
            int fixed = placed < last_pair ? placed : last_pair;
            self->failed = !row_by_row_extend(self->position, *subboard, fixed, &self->moves);
            objective.fixed = fixed + 1;
        }
    }
}

static void solve_rows(LocalSearch *self) {
    while (going(self)) {
        self->subboard = subboard_unsolved(self->subboard, self->position);
        if (self->subboard.width * self->subboard.height <= FEWEST_CELLS) return;
        solve_row(self);
    }
}

/* What is left for the beam after the position and a generous solution. */
static size_t beam_memory(const Search *search, Shape shape) {
    size_t others = 8 * (size_t)shape_cells(shape) * (size_t)(shape.width + shape.height);
    return search_memory(search) > others ? search_memory(search) - others : 0;
}

/* A wider beam takes longer to settle on its first moves. */
static int depth_for(size_t width) {
    int depth = 16;
    for (; width > 1; width /= 2) depth += 6;
    return depth < WALK_MOVES ? depth : WALK_MOVES;
}

SearchStatus local_search_run(const Position *start, Metric metric, size_t width, uint64_t seed,
                              Search *search) {
    size_t widest = local_beam_widest(metric, beam_memory(search, start->shape));
    if (width > widest) width = widest;
    LocalSearch self = {.position = position_copy(start),
                        .subboard = subboard_whole(start->shape),
                        .metric = metric,
                        .beam = width ? local_beam_new(metric, width, seed, search) : NULL,
                        .depth = depth_for(width),
                        .random = {~seed},
                        .stopped = !width};
    self.failed = !self.position || (width && !self.beam);
    sort_coarsely(&self);
    descend(&self);
    solve_rows(&self);
    local_beam_free(self.beam);
    bool solved = !self.failed && row_by_row(self.position, &self.moves);
    free(self.position);
    if (!solved) {
        moves_free(&self.moves);
        return SEARCH_NO_MEMORY;
    }
    search->moves = self.moves;
    return SEARCH_FOUND;
}
