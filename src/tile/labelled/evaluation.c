#include "tile/labelled/evaluation.h"

#include <limits.h>

/* Weights in COST_UNITs, tuned on rows, fringes and scattered homes. The first is of the tile's own
 * cost, and the others of the mean cost, as they stand for the blank's going round. */
enum {
    OWN_STEP = 20,
    STEP = 32,
    STRAIGHT_STEP = 8,  /* a tile takes five moves a step, where a zigzag takes three */
    FARTHEST_STEP = 64, /* the others get much of their way while that tile is fetched */
    TOUR_MOVE = 20,
    NEAREST_MOVE = 20,
    CONFLICT = 24,
    HOME_TOO_SOON = 40, /* a tile at home is in the way of its neighbour */
    EMPTY_HOME = 32,
};

/* Without a limit, sending the nearest tile home would look like a loss. */
enum { MOST_NEAREST = 5 };

typedef struct {
    int64_t own;    /* the cost of the tiles' steps home */
    int64_t others; /* weighted moves of the mean cost */
    int farthest;
    int nearest, nearest_equal; /* the blank's moves to a tile that is not home */

    /* The blank fetches the tiles one by one, in the order of their homes. */
    int tour;
    Point tour_end;
} Tally;

Evaluation *evaluation_new(const Space *space) {
    int cells = shape_cells(space->shape), width = space->shape.width;
    Evaluation *self = malloc(sizeof *self + 2 * (size_t)cells * sizeof(Point));
    if (!self) return NULL;
    int costs = (cells - 1 - space->tiles) * space->background_cost;
    for (int i = 0; i < space->kind_count; i++)
        costs += space->kinds[i].count * space->kinds[i].cost;
    *self = (Evaluation){space, costs / (cells - 1), self->points + cells};
    for (int cell = 0; cell < cells; cell++)
        self->points[cell] = (Point){cell % width, cell / width};
    return self;
}

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int moves_between(const Space *space, Point a, Point b) {
    return space->metric == METRIC_MTM ? (a.x != b.x) + (a.y != b.y) : point_distance(a, b);
}

/* The blank's moves to push a tile along its way, with those to get round it. */
static inline int approach(const Space *space, Point blank, Point tile, Point way) {
    int across = way.x * (blank.x - tile.x), down = way.y * (blank.y - tile.y);
    int moves = moves_between(space, blank, tile);
    if (across > 0 || down > 0) return moves;
    bool behind = (!way.y && blank.y == tile.y) || (!way.x && blank.x == tile.x);
    return moves + (behind ? 4 : 2);
}

static inline bool wants_unique(const Space *space, int cell) {
    int label = space->wanted[cell];
    return label != ANY_LABEL && label != BLANK_LABEL && space->kinds[label - 1].count == 1;
}

/* Of two tiles with neighbouring homes, by their ways; `before` is that of the left one. */
static inline int hindrance(Point before, Point way) {
    bool one_is_home = !(before.x || before.y) != !(way.x || way.y);
    bool must_pass = way.y == before.y && way.x > before.x + 1;
    return one_is_home * HOME_TOO_SOON + must_pass * CONFLICT;
}

static inline Point transposed(Point point) {
    return (Point){point.y, point.x};
}

/* Kinds are in the order of their homes, so the ways to the left and above are already known. */
static inline void add_unique(Evaluation *self, const Kind *kind, const uint16_t *state,
                              Tally *tally) {
    const Space *space = self->space;
    int home = space->homes[kind->first], left = home - 1, above = home - space->shape.width;
    Point to = self->points[home], tile = self->points[state[kind->first]];
    Point way = self->ways[home] = (Point){to.x - tile.x, to.y - tile.y};
    if (to.x && wants_unique(space, left)) tally->others += hindrance(self->ways[left], way);
    if (to.y && wants_unique(space, above))
        tally->others += hindrance(transposed(self->ways[above]), transposed(way));

    int steps = point_distance(tile, to);
    if (!steps) return;
    int moves = approach(space, self->points[state[space->tiles]], tile, way);
    tally->own += steps * kind->cost;
    tally->others += STEP * steps + STRAIGHT_STEP * abs(abs(way.x) - abs(way.y));
    if (steps > tally->farthest) tally->farthest = steps;
    tally->tour += tally->tour ? moves_between(space, tally->tour_end, tile) : moves;
    tally->tour_end = to;
    tally->nearest = least(tally->nearest, moves);
}

static void add_equal(const Evaluation *self, const Kind *kind, const uint16_t *state,
                      Tally *tally) {
    const Space *space = self->space;
    Point blank = self->points[state[space->tiles]];
    int empty = kind->homes, nearest = tally->nearest_equal;
    for (int place = kind->first; place < kind->first + kind->count; place++) {
        if (space->wanted[state[place]] == kind->label)
            empty--;
        else
            nearest = least(nearest, moves_between(space, blank, self->points[state[place]]));
    }
    if (!empty) return;
    Steps axes = space_steps(space, kind, state);
    int64_t steps = axes.across + axes.down;
    tally->own += steps * kind->cost;
    tally->others += STEP * steps + EMPTY_HOME * empty;
    tally->nearest_equal = nearest;
}

int64_t evaluation_of(Evaluation *self, const uint16_t *state) {
    const Space *space = self->space;
    Tally tally = {.nearest = INT_MAX,
                   .nearest_equal = INT_MAX,
                   .tour_end = self->points[state[space->tiles]]};
    for (const Kind *kind = space->kinds; kind < space->kinds + space->kind_count && kind->homes;
         kind++) {
        if (kind->count == 1)
            add_unique(self, kind, state, &tally);
        else
            add_equal(self, kind, state, &tally);
    }
    if (tally.nearest != INT_MAX) tally.others += NEAREST_MOVE * least(tally.nearest, MOST_NEAREST);
    if (tally.nearest_equal != INT_MAX)
        tally.tour += tally.nearest_equal;
    else if (space->blank_home != NO_CELL)
        tally.tour += moves_between(space, tally.tour_end, self->points[space->blank_home]);
    tally.others += TOUR_MOVE * tally.tour + FARTHEST_STEP * tally.farthest;
    return OWN_STEP * tally.own + self->mean_cost * tally.others;
}
