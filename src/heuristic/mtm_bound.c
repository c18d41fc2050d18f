#include "heuristic/mtm_bound.h"

#include <stdlib.h>

static void survey(Flow *flow, const Position *position, Way way) {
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

Traffic *traffic_new(const Position *position) {
    int cells = shape_cells(position->shape);
    Traffic *traffic = calloc(1, sizeof *traffic + (size_t)cells * sizeof *traffic->homes);
    if (!traffic) return NULL;
    traffic->width = position->shape.width;
    traffic->blank = position->blank;
    for (int cell = 0; cell < cells; cell++) traffic->homes[cell] = position->homes[cell];
    for (Way way = ROWS; way < WAYS; way++) survey(&traffic->flows[way], position, way);
    return traffic;
}

static inline void add(int16_t *count, int change) {
    *count = (int16_t)(*count + change);
}

static inline void put(Traffic *traffic, int cell, uint16_t home) {
    int change = (traffic->homes[cell] == cell) - (home == cell);
    traffic->homes[cell] = home;
    for (Flow *flow = traffic->flows; flow < traffic->flows + WAYS; flow++)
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

void traffic_slide(Traffic *traffic, Way way, int cells) {
    int sign = cells < 0 ? -1 : 1;
    int stride = way == ROWS ? sign : sign * traffic->width;
    uint16_t home = traffic->homes[traffic->blank];
    for (; cells; cells -= sign, traffic->blank += stride) {
        uint16_t tile = traffic->homes[traffic->blank + stride];
        cross(&traffic->flows[way_across(way)], sign, tile);
        put(traffic, traffic->blank, tile);
    }
    put(traffic, traffic->blank, home);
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

bool traffic_allows(const Traffic *traffic, Way first, int slides) {
    int along = (slides + 1) / 2, across = slides / 2;
    return flow_allows(&traffic->flows[first], along, across) &&
           flow_allows(&traffic->flows[way_across(first)], across, along);
}

int traffic_bound(const Traffic *traffic) {
    int slides = slides_across(&traffic->flows[ROWS]) + slides_across(&traffic->flows[COLUMNS]);
    while (!traffic_allows(traffic, ROWS, slides) && !traffic_allows(traffic, COLUMNS, slides))
        slides++;
    return slides;
}
