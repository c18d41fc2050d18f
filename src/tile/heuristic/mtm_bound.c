#include "tile/heuristic/mtm_bound.h"

#include <stdlib.h>

static void count_lines(LineCounts *counts, const Position *position, SlideAxis axis) {
    Shape shape = position->shape;
    counts->lines = shape_lines(shape, axis);
    counts->blank = shape_line(shape, axis, position->blank);
    for (int cell = 0; cell < shape_cells(shape); cell++)
        counts->line_of[cell] = (uint8_t)shape_line(shape, axis, cell);
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        int line = counts->line_of[cell];
        int home = counts->line_of[position->homes[cell]];
        if (position->homes[cell] != cell) counts->wrong[line]++;
        if (cell == position->blank) continue;
        for (int border = line; border < home; border++) counts->forward[border]++;
        for (int border = home; border < line; border++) counts->back[border]++;
    }
}

MtmBound *mtm_bound_new(const Position *position) {
    int cells = shape_cells(position->shape);
    MtmBound *bound = calloc(1, sizeof *bound + (size_t)cells * sizeof *bound->homes);
    if (!bound) return NULL;
    bound->width = position->shape.width;
    bound->blank = position->blank;
    for (int cell = 0; cell < cells; cell++) bound->homes[cell] = position->homes[cell];
    for (SlideAxis axis = ROWS; axis < SLIDE_AXES; axis++)
        count_lines(&bound->counts[axis], position, axis);
    return bound;
}

static inline void add(int16_t *count, int change) {
    *count = (int16_t)(*count + change);
}

static inline void put(MtmBound *bound, int cell, uint16_t home) {
    int change = (bound->homes[cell] == cell) - (home == cell);
    bound->homes[cell] = home;
    for (LineCounts *counts = bound->counts; counts < bound->counts + SLIDE_AXES; counts++)
        add(&counts->wrong[counts->line_of[cell]], change);
}

/* The blank goes one line on, and the tile the other way. */
static inline void cross(LineCounts *counts, int sign, uint16_t tile) {
    int border = counts->blank - (sign < 0);
    bool home_beyond = counts->line_of[tile] > border;
    add(&counts->forward[border], home_beyond ? sign : 0);
    add(&counts->back[border], home_beyond ? 0 : -sign);
    counts->blank += sign;
}

void mtm_bound_slide(MtmBound *bound, SlideAxis axis, int cells) {
    int sign = cells < 0 ? -1 : 1;
    int stride = axis == ROWS ? sign : sign * bound->width;
    uint16_t home = bound->homes[bound->blank];
    for (; cells; cells -= sign, bound->blank += stride) {
        uint16_t tile = bound->homes[bound->blank + stride];
        cross(&bound->counts[axis_across(axis)], sign, tile);
        put(bound, bound->blank, tile);
    }
    put(bound, bound->blank, home);
}

static inline int slides_across(const LineCounts *counts) {
    int forward = 0, back = 0;
    for (int border = 0; border < counts->lines - 1; border++) {
        if (counts->forward[border] > forward) forward = counts->forward[border];
        if (counts->back[border] > back) back = counts->back[border];
    }
    return forward + back;
}

static inline bool counts_allow(const LineCounts *counts, int along, int across) {
    if (slides_across(counts) > across) return false;
    if (along >= counts->lines) return true;
    for (int line = 0; line < counts->lines; line++) along -= counts->wrong[line] > across;
    return along >= 0;
}

bool mtm_bound_allows(const MtmBound *bound, SlideAxis first, int slides) {
    int along = (slides + 1) / 2, across = slides / 2;
    return counts_allow(&bound->counts[first], along, across) &&
           counts_allow(&bound->counts[axis_across(first)], across, along);
}

int mtm_bound_value(const MtmBound *bound) {
    int slides = slides_across(&bound->counts[ROWS]) + slides_across(&bound->counts[COLUMNS]);
    while (!mtm_bound_allows(bound, ROWS, slides) && !mtm_bound_allows(bound, COLUMNS, slides))
        slides++;
    return slides;
}
