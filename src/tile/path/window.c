#include "tile/path/window.h"

#include <stdlib.h>

#include "tile/board/goal.h"

WindowScanner *window_scanner_new(const Moves *moves, Metric metric, Shape shape) {
    WindowScanner *self = malloc(sizeof *self + (size_t)shape_cells(shape) * sizeof(uint16_t));
    if (!self) return NULL;
    *self = (WindowScanner){moves, metric, shape};
    for (int cell = 0; cell < shape_cells(shape); cell++) self->origins[cell] = (uint16_t)cell;
    return self;
}

/* Adds the next step to the window, and returns the blank's new cell. */
static int take_step(WindowScanner *self, Window *window, int blank) {
    Shape shape = self->shape;
    int cell = blank + shape_offsets(shape).toward[self->moves->steps[window->end++]];
    uint16_t origin = self->origins[cell];
    self->origins[blank] = origin;
    if (self->metric == METRIC_STM)
        window->slack +=
            1 + shape_distance(shape, origin, cell) - shape_distance(shape, origin, blank);
    crop_include(&window->crop, shape, cell);
    return cell;
}

static void reset_origins(WindowScanner *self, const Window *window) {
    int cell = window->blank;
    for (size_t step = window->first; step < window->end; step++) {
        self->origins[cell] = (uint16_t)cell;
        cell += shape_offsets(self->shape).toward[self->moves->steps[step]];
    }
}

Window window_grow(WindowScanner *self, size_t first, int blank, WindowTest *test,
                   const void *context) {
    Window window = {first, first, blank, .crop = crop_at(self->shape, blank)};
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

void window_boards(const WindowScanner *self, const Window *window, Board **start, Board **end) {
    Crop crop = window->crop;
    Board *board = *start = goal_board(GOAL_FIRST, crop.shape);
    *end = NULL;
    if (!board) return;
    board->blank = crop_cell(crop, self->shape, window->blank);
    board->tiles[0] = board->tiles[board->blank];
    board->tiles[board->blank] = 0;
    *end = board_copy(board);
    Moves steps = {self->moves->steps + window->first, window->end - window->first, 0};
    if (*end) moves_play(&steps, *end);
}
