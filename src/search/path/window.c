#include "search/path/window.h"

#include <stdlib.h>

#include "board/goal.h"

Framer *framer_new(const Moves *moves, Metric metric, Shape shape) {
    Framer *self = malloc(sizeof *self + (size_t)shape_cells(shape) * sizeof(uint16_t));
    if (!self) return NULL;
    *self = (Framer){moves, metric, shape};
    for (int cell = 0; cell < shape_cells(shape); cell++) self->origins[cell] = (uint16_t)cell;
    return self;
}

static void cover(int *start, int *size, int at) {
    int end = *start + *size > at ? *start + *size : at + 1;
    if (at < *start) *start = at;
    *size = end - *start;
}

/* Adds the next step to the window, and returns the blank's new cell. */
static int take_step(Framer *self, Window *window, int blank) {
    Shape shape = self->shape;
    int cell = blank + shape_offsets(shape).toward[self->moves->steps[window->end++]];
    uint16_t origin = self->origins[cell];
    self->origins[blank] = origin;
    if (self->metric == METRIC_STM)
        window->slack +=
            1 + shape_distance(shape, origin, cell) - shape_distance(shape, origin, blank);
    cover(&window->crop.left, &window->crop.shape.width, cell % shape.width);
    cover(&window->crop.top, &window->crop.shape.height, cell / shape.width);
    return cell;
}

static void reset_origins(Framer *self, const Window *window) {
    int cell = window->blank;
    for (size_t step = window->first; step < window->end; step++) {
        self->origins[cell] = (uint16_t)cell;
        cell += shape_offsets(self->shape).toward[self->moves->steps[step]];
    }
}

Window window_grow(Framer *self, size_t first, int blank, WindowTest *test, const void *context) {
    int width = self->shape.width;
    Window window = {first, first, blank, .crop = {blank % width, blank / width, {1, 1}}};
    Window longer = window;
    while (longer.end < self->moves->count) {
        for (size_t left = metric_stride(self->metric, self->moves, longer.end); left; left--)
            blank = take_step(self, &longer, blank);
        longer.length++;
        longer.slack += self->metric == METRIC_MTM;
        if (!test(context, &longer)) break;
        window = longer;
    }
    reset_origins(self, &longer);
    return window;
}

static void widen(int *start, int *size, int least, int whole) {
    if (least > whole) least = whole;
    if (*size >= least) return;
    *start -= (least - *size) / 2;
    *size = least;
    if (*start < 0) *start = 0;
    if (*start > whole - least) *start = whole - least;
}

Crop crop_widen(Crop crop, Shape least, Shape whole) {
    widen(&crop.left, &crop.shape.width, least.width, whole.width);
    widen(&crop.top, &crop.shape.height, least.height, whole.height);
    return crop;
}

void window_boards(const Framer *self, const Window *window, Board **start, Board **end) {
    Crop crop = window->crop;
    int width = self->shape.width;
    Board *board = *start = goal_board(GOAL_FIRST, crop.shape);
    *end = NULL;
    if (!board) return;
    board->blank =
        (window->blank / width - crop.top) * crop.shape.width + window->blank % width - crop.left;
    board->tiles[0] = board->tiles[board->blank];
    board->tiles[board->blank] = 0;
    *end = board_copy(board);
    Moves steps = {self->moves->steps + window->first, window->end - window->first, 0};
    if (*end) moves_play(&steps, *end);
}
