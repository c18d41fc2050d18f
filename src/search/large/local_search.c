#include "search/large/local_search.h"

#include <limits.h>

#include "os/random.h"
#include "search/large/local_beam.h"
#include "search/large/row_by_row.h"
#include "search/large/unsolved_map.h"

/* The numbers in this file were tuned on random boards from 12x12 to 100x100. */
enum {
    ARRIVED = 4,       /* the blank's distance from a place that it has visited */
    VISIT_WALKS = 64,  /* by then the pull outweighs all else */
    IDLE_VISITS = 32,  /* without a new low of the potential, which end the roaming */
    NEARLY_SORTED = 6, /* so does this mean square of the misplaced tiles' distances */
    LOOSE_TILES = 3,   /* the newest of a row, which the sweep may still move */
    IDLE_WALKS = 3,    /* without progress in a row, after which it carries a tile */
    FEWEST_CELLS = 6,  /* which row_by_row solves in the fewest steps */
};

static const Aim ROAMING = {.side = 16, .fade = 1, .pull = 0.1F};
static const Aim SETTLING = {.side = 16, .fade = 1, .fare = 0.1F};
static const Aim SWEEPING = {.side = 12, .fade = 0.93F, .fare = 0.12F, .slack = 2, .pull = 4};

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

static bool going(const LocalSearch *local_search) {
    return !local_search->stopped && !local_search->failed;
}

static Point blank_point(const LocalSearch *local_search) {
    return subboard_point(&local_search->subboard, local_search->position->shape,
                          local_search->position->blank);
}

static void slide_to(LocalSearch *local_search, int cell) {
    Position *position = local_search->position;
    int width = position->shape.width;
    bool back = cell < position->blank;
    bool upright = cell % width == position->blank % width;
    Direction direction = upright ? (back ? UP : DOWN) : (back ? LEFT : RIGHT);
    Moves *moves = &local_search->moves;
    while (position->blank != cell) {
        position_step(position, direction);
        if (moves->count && moves->steps[moves->count - 1] == opposite(direction))
            moves->count--;
        else if (!moves_add(moves, direction))
            local_search->failed = true;
    }
}

/* Plays only the first part of the best walk: the last moves of a beam are chosen for a quick gain,
 * with no regard for what follows. */
static void walk(LocalSearch *local_search, const Aim *aim) {
    LocalWindow local_window;
    Walk best;
    local_window_open(&local_window, local_search->position, &local_search->subboard, aim);
    local_search->stopped =
        !local_beam_run(local_search->beam, &local_window, local_search->depth, &best);
    for (int move = 0; move < best.count && move < local_search->depth * 7 / 10; move++)
        slide_to(local_search, local_window_cell(&local_window, best.stops[move]));
}

static UnsolvedMap survey(LocalSearch *local_search) {
    local_search->subboard = subboard_unsolved(local_search->subboard, local_search->position);
    Point shift = {(int)random_below(&local_search->random, MAX_SIDE),
                   (int)random_below(&local_search->random, MAX_SIDE)};
    return unsolved_map_of(local_search->position, &local_search->subboard, shift);
}

/* The pull grows until the blank arrives, so it dawdles only while that pays. */
static void visit(LocalSearch *local_search, Point place) {
    Aim aim = ROAMING;
    aim.lure = place;
    for (int walks = 1; walks <= VISIT_WALKS && going(local_search); walks++) {
        aim.pull = ROAMING.pull * (float)walks;
        walk(local_search, &aim);
        if (point_distance(blank_point(local_search), place) <= ARRIVED) return;
    }
}

/* Sorts the board from coarse to fine. */
static void roam(LocalSearch *local_search) {
    int record = INT_MAX;
    for (int idle = 0; idle < IDLE_VISITS && going(local_search); idle++) {
        UnsolvedMap unsolved_map = survey(local_search);
        if (unsolved_map.potential <= NEARLY_SORTED * unsolved_map.misplaced) return;
        if (unsolved_map.potential < record) {
            record = unsolved_map.potential;
            idle = 0;
        }
        visit(local_search, unsolved_map.worst);
    }
}

/* Lets the blank go where it likes while the potential falls. That undoes a light scramble. */
static void settle(LocalSearch *local_search) {
    for (int record = INT_MAX; going(local_search);) {
        int potential = survey(local_search).potential;
        if (potential == 0 || potential >= record) return;
        record = potential;
        walk(local_search, &SETTLING);
    }
}

/* Makes the top row start at the end where the blank is nearer to work. */
static void face_blank(LocalSearch *local_search) {
    Subboard mirror = subboard_mirrored(local_search->subboard);
    int x = blank_point(local_search).x;
    int left = subboard_placed(&local_search->subboard, local_search->position);
    int right = mirror.width - 1 - subboard_placed(&mirror, local_search->position);
    if (abs(x - right) < abs(x - left)) local_search->subboard = mirror;
}

/* Falls as the row grows, as its next tile nears home, and as the blank nears that home. */
static int shortfall(const LocalSearch *local_search, Point gap) {
    Point tile = subboard_find(&local_search->subboard, local_search->position, gap);
    int steps = (MAX_SIDE - gap.x) * 2 * MAX_SIDE + point_distance(tile, gap);
    return steps * 2 * MAX_SIDE + point_distance(blank_point(local_search), gap) / 4;
}

/* This ends, as each round of idle walks fixes one more tile for good. */
static void sweep_row(LocalSearch *local_search) {
    face_blank(local_search);
    const Subboard *subboard = &local_search->subboard;
    int last_pair = subboard->width - 2;
    Aim aim = SWEEPING;
    int record = INT_MAX;
    for (int idle = 0; going(local_search); idle++) {
        int placed = subboard_placed(subboard, local_search->position);
        if (placed == subboard->width) return;
        if (aim.fixed < placed - LOOSE_TILES) aim.fixed = placed - LOOSE_TILES;
        aim.lure = (Point){placed, 0};
        int now = shortfall(local_search, aim.lure);
        if (now < record) {
            record = now;
            idle = 0;
        }
        if (idle < IDLE_WALKS) {
            aim.pull = SWEEPING.pull * (float)(1 + idle);
            walk(local_search, &aim);
        } else {
            int fixed = placed < last_pair ? placed : last_pair;
            local_search->failed =
                !row_by_row_extend(local_search->position, *subboard, fixed, &local_search->moves);
            aim.fixed = fixed + 1;
        }
    }
}

static void sweep(LocalSearch *local_search) {
    while (going(local_search)) {
        local_search->subboard = subboard_unsolved(local_search->subboard, local_search->position);
        if (local_search->subboard.width * local_search->subboard.height <= FEWEST_CELLS) return;
        sweep_row(local_search);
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
    LocalSearch local_search = {.position = position_copy(start),
                                .subboard = subboard_whole(start->shape),
                                .metric = metric,
                                .beam = width ? local_beam_new(metric, width, seed, search) : NULL,
                                .depth = depth_for(width),
                                .random = {~seed},
                                .stopped = !width};
    local_search.failed = !local_search.position || (width && !local_search.beam);
    roam(&local_search);
    settle(&local_search);
    sweep(&local_search);
    local_beam_free(local_search.beam);
    bool solved = !local_search.failed && row_by_row(local_search.position, &local_search.moves);
    free(local_search.position);
    if (!solved) {
        moves_free(&local_search.moves);
        return SEARCH_NO_MEMORY;
    }
    search->moves = local_search.moves;
    return SEARCH_FOUND;
}
