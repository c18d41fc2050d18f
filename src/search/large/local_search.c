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
    Frame frame; /* all outside it is solved */
    Metric metric;
    PatchBeam *beam;
    int depth;
    Random random;
    Moves moves;
    bool stopped, failed;
} Drift;

static bool going(const Drift *drift) {
    return !drift->stopped && !drift->failed;
}

static Point blank_point(const Drift *drift) {
    return frame_point(&drift->frame, drift->position->shape, drift->position->blank);
}

static void slide_to(Drift *drift, int cell) {
    Position *position = drift->position;
    int width = position->shape.width;
    bool back = cell < position->blank;
    bool upright = cell % width == position->blank % width;
    Direction direction = upright ? (back ? UP : DOWN) : (back ? LEFT : RIGHT);
    Moves *moves = &drift->moves;
    while (position->blank != cell) {
        position_step(position, direction);
        if (moves->count && moves->steps[moves->count - 1] == opposite(direction))
            moves->count--;
        else if (!moves_add(moves, direction))
            drift->failed = true;
    }
}

/* Plays only the first part of the best walk: the last moves of a beam are chosen for a quick gain,
 * with no regard for what follows. */
static void walk(Drift *drift, const Aim *aim) {
    Patch patch;
    Walk best;
    patch_open(&patch, drift->position, &drift->frame, aim);
    drift->stopped = !patch_beam_run(drift->beam, &patch, drift->depth, &best);
    for (int move = 0; move < best.count && move < drift->depth * 7 / 10; move++)
        slide_to(drift, patch_cell(&patch, best.stops[move]));
}

static Disorder survey(Drift *drift) {
    drift->frame = frame_unsolved(drift->frame, drift->position);
    Point shift = {(int)random_below(&drift->random, MAX_SIDE),
                   (int)random_below(&drift->random, MAX_SIDE)};
    return disorder_of(drift->position, &drift->frame, shift);
}

/* The pull grows until the blank arrives, so it dawdles only while that pays. */
static void visit(Drift *drift, Point place) {
    Aim aim = ROAMING;
    aim.lure = place;
    for (int walks = 1; walks <= VISIT_WALKS && going(drift); walks++) {
        aim.pull = ROAMING.pull * (float)walks;
        walk(drift, &aim);
        if (point_distance(blank_point(drift), place) <= ARRIVED) return;
    }
}

/* Sorts the board from coarse to fine. */
static void roam(Drift *drift) {
    int record = INT_MAX;
    for (int idle = 0; idle < IDLE_VISITS && going(drift); idle++) {
        Disorder disorder = survey(drift);
        if (disorder.potential <= NEARLY_SORTED * disorder.misplaced) return;
        if (disorder.potential < record) {
            record = disorder.potential;
            idle = 0;
        }
        visit(drift, disorder.worst);
    }
}

/* Lets the blank go where it likes while the potential falls. That undoes a light scramble. */
static void settle(Drift *drift) {
    for (int record = INT_MAX; going(drift);) {
        int potential = survey(drift).potential;
        if (potential == 0 || potential >= record) return;
        record = potential;
        walk(drift, &SETTLING);
    }
}

/* Makes the top row start at the end where the blank is nearer to work. */
static void face_blank(Drift *drift) {
    Frame mirror = frame_mirrored(drift->frame);
    int x = blank_point(drift).x;
    int left = frame_placed(&drift->frame, drift->position);
    int right = mirror.width - 1 - frame_placed(&mirror, drift->position);
    if (abs(x - right) < abs(x - left)) drift->frame = mirror;
}

/* Falls as the row grows, as its next tile nears home, and as the blank nears that home. */
static int shortfall(const Drift *drift, Point gap) {
    Point tile = frame_find(&drift->frame, drift->position, gap);
    int steps = (MAX_SIDE - gap.x) * 2 * MAX_SIDE + point_distance(tile, gap);
    return steps * 2 * MAX_SIDE + point_distance(blank_point(drift), gap) / 4;
}

/* This ends, as each round of idle walks fixes one more tile for good. */
static void sweep_row(Drift *drift) {
    face_blank(drift);
    const Frame *frame = &drift->frame;
    int last_pair = frame->width - 2;
    Aim aim = SWEEPING;
    int record = INT_MAX;
    for (int idle = 0; going(drift); idle++) {
        int placed = frame_placed(frame, drift->position);
        if (placed == frame->width) return;
        if (aim.fixed < placed - LOOSE_TILES) aim.fixed = placed - LOOSE_TILES;
        aim.lure = (Point){placed, 0};
        int now = shortfall(drift, aim.lure);
        if (now < record) {
            record = now;
            idle = 0;
        }
        if (idle < IDLE_WALKS) {
            aim.pull = SWEEPING.pull * (float)(1 + idle);
            walk(drift, &aim);
        } else {
            int fixed = placed < last_pair ? placed : last_pair;
            drift->failed = !row_by_row_extend(drift->position, *frame, fixed, &drift->moves);
            aim.fixed = fixed + 1;
        }
    }
}

static void sweep(Drift *drift) {
    while (going(drift)) {
        drift->frame = frame_unsolved(drift->frame, drift->position);
        if (drift->frame.width * drift->frame.height <= FEWEST_CELLS) return;
        sweep_row(drift);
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

Ending drift_search(const Position *start, Metric metric, size_t width, uint64_t seed,
                    Search *search) {
    size_t widest = patch_beam_widest(metric, beam_memory(search, start->shape));
    if (width > widest) width = widest;
    Drift drift = {.position = position_copy(start),
                   .frame = frame_whole(start->shape),
                   .metric = metric,
                   .beam = width ? patch_beam_new(metric, width, seed, search) : NULL,
                   .depth = depth_for(width),
                   .random = {~seed},
                   .stopped = !width};
    drift.failed = !drift.position || (width && !drift.beam);
    roam(&drift);
    settle(&drift);
    sweep(&drift);
    patch_beam_free(drift.beam);
    bool solved = !drift.failed && row_by_row(drift.position, &drift.moves);
    free(drift.position);
    if (!solved) {
        moves_free(&drift.moves);
        return SEARCH_NO_MEMORY;
    }
    search->moves = drift.moves;
    return SEARCH_FOUND;
}
