#include "tile/play/diameter.h"

/* For goals with the blank in a corner: the last levels of the complete breadth-first searches
 * published with lightln2's SlidingTilesSolver. It has no multi-tile search of 2x6, for which the
 * single-tile figure is a bound. */
static const struct {
    int short_side, long_side;
    int moves[METRICS];
} published[] = {
    {2, 6, {80, 80}}, {2, 7, {108, 52}}, {2, 8, {140, 57}},
    {3, 4, {53, 33}}, {3, 5, {84, 44}},  {4, 4, {80, 43}},
};

static int least(int a, int b) {
    return a < b ? a : b;
}

/* A board can go to the goal by way of the one that has the blank moved to the nearest corner. */
static int detour(Shape shape, int home, Metric metric) {
    int across = least(home % shape.width, shape.width - 1 - home % shape.width);
    int down = least(home / shape.width, shape.height - 1 - home / shape.width);
    if (metric == METRIC_MTM) return (across > 0) + (down > 0);
    /* The same source searched 4x4 from the edge and the centre too, and found no more. */
    return shape_equal(shape, (Shape){4, 4}) ? 0 : across + down;
}

/* Placing the tiles one by one takes, for each, the blank's way to it, under 7 moves for each of
 * its own steps, and a manoeuvre at the end of a line. */
static int tile_by_tile(Shape shape) {
    return shape_cells(shape) * (8 * (shape.width + shape.height) + 40);
}

int diameter_bound(Shape shape, int home, Metric metric) {
    int short_side = least(shape.width, shape.height);
    int long_side = shape.width + shape.height - short_side;
    for (size_t i = 0; i < sizeof published / sizeof *published; i++) {
        if (published[i].short_side == short_side && published[i].long_side == long_side)
            return published[i].moves[metric] + detour(shape, home, metric);
    }
    return tile_by_tile(shape);
}
