#include "heuristic/mtm_bound.h"

#include <stdlib.h>

static void survey(Flow *flow, const Position *position, SlideAxis way) {
    Shape shape = position->shape;
    flow->lines = shape_lines(shape, way);
    flow->blank = shape_line(shape, way, position->blank);
    for (int cell = 0; cell < shape_cells(shape); cell++)
        flow->line_of[cell] = (uint8_t)shape_line(shape, way, cell);
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        int line = flow->line_of[cell];
        int home = flow->line_of[position->homes[cell]];
        if (position->homes[cell] != cell) flow->wrong[line]++;
        if (cell == position->blank) continue;
        for (int border = line; border < home; border++) flow->forward[border]++;
        for (int border = home; border < line; border++) flow->back[border]++;
    }
}

MtmBound *mtm_bound_new(const Position *position) {
    int cells = shape_cells(position->shape);
    MtmBound *mtm_bound = calloc(1, sizeof *mtm_bound + (size_t)cells * sizeof *mtm_bound->homes);
    if (!mtm_bound) return NULL;
    mtm_bound->width = position->shape.width;
    mtm_bound->blank = position->blank;
    for (int cell = 0; cell < cells; cell++) mtm_bound->homes[cell] = position->homes[cell];
    for (SlideAxis way = ROWS; way < SLIDE_AXES; way++)
        survey(&mtm_bound->flows[way], position, way);
    return mtm_bound;
}

static inline void add(int16_t *count, int change) {
    *count = (int16_t)(*count + change);
}

static inline void put(MtmBound *mtm_bound, int cell, uint16_t home) {
    int change = (mtm_bound->homes[cell] == cell) - (home == cell);
    mtm_bound->homes[cell] = home;
    for (Flow *flow = mtm_bound->flows; flow < mtm_bound->flows + SLIDE_AXES; flow++)
        add(&flow->wrong[flow->line_of[cell]], change);
}

/* The blank goes one line on, and the tile the other way. */
static inline void cross(Flow *flow, int sign, uint16_t tile) {
    int border = flow->blank - (sign < 0);
    bool home_beyond = flow->line_of[tile] > border;
    add(&flow->forward[border], home_beyond ? sign : 0);
    add(&flow->back[border], home_beyond ? 0 : -sign);
    flow->blank += sign;
}

void mtm_bound_slide(MtmBound *mtm_bound, SlideAxis way, int cells) {
    int sign = cells < 0 ? -1 : 1;
    int stride = way == ROWS ? sign : sign * mtm_bound->width;
    uint16_t home = mtm_bound->homes[mtm_bound->blank];
    for (; cells; cells -= sign, mtm_bound->blank += stride) {
        uint16_t tile = mtm_bound->homes[mtm_bound->blank + stride];
        cross(&mtm_bound->flows[axis_across(way)], sign, tile);
        put(mtm_bound, mtm_bound->blank, tile);
    }
    put(mtm_bound, mtm_bound->blank, home);
}

static inline int slides_across(const Flow *flow) {
    int forward = 0, back = 0;
    for (int border = 0; border < flow->lines - 1; border++) {
        if (flow->forward[border] > forward) forward = flow->forward[border];
        if (flow->back[border] > back) back = flow->back[border];
    }
    return forward + back;
}

static inline bool flow_allows(const Flow *flow, int along, int across) {
    if (slides_across(flow) > across) return false;
    if (along >= flow->lines) return true;
    for (int line = 0; line < flow->lines; line++) along -= flow->wrong[line] > across;
    return along >= 0;
}

bool mtm_bound_allows(const MtmBound *mtm_bound, SlideAxis first, int slides) {
    int along = (slides + 1) / 2, across = slides / 2;
    return flow_allows(&mtm_bound->flows[first], along, across) &&
           flow_allows(&mtm_bound->flows[axis_across(first)], across, along);
}

int mtm_bound_value(const MtmBound *mtm_bound) {
    int slides = slides_across(&mtm_bound->flows[ROWS]) + slides_across(&mtm_bound->flows[COLUMNS]);
    while (!mtm_bound_allows(mtm_bound, ROWS, slides) &&
           !mtm_bound_allows(mtm_bound, COLUMNS, slides))
        slides++;
    return slides;
}
