#include "search/path/window.h"

#include <stdlib.h>

#include "board/goal.h"

Framer *framer_new(const Moves *moves, Metric metric, Shape shape) {
    Framer *framer = malloc(sizeof *framer + (size_t)shape_cells(shape) * sizeof(uint16_t));
    if (!framer) return NULL;
    *framer = (Framer){moves, metric, shape};
    for (int cell = 0; cell < shape_cells(shape); cell++) framer->origins[cell] = (uint16_t)cell;
    return framer;
}

static void cover(int *start, int *size, int at) {
    int end = *start + *size > at ? *start + *size : at + 1;
    if (at < *start) *start = at;
    *size = end - *start;
}

/* Adds the next step to the window, and returns the blank's new cell. */
static int take_step(Framer *framer, Window *window, int blank) {
    Shape shape = framer->shape;
    int cell = blank + shape_offsets(shape).toward[framer->moves->steps[window->end++]];
    uint16_t origin = framer->origins[cell];
    framer->origins[blank] = origin;
    if (framer->metric == METRIC_STM)
        window->slack +=
            1 + shape_distance(shape, origin, cell) - shape_distance(shape, origin, blank);
    cover(&window->crop.left, &window->crop.shape.width, cell % shape.width);
    cover(&window->crop.top, &window->crop.shape.height, cell / shape.width);
    return cell;
}

static void reset_origins(Framer *framer, const Window *window) {
    int cell = window->blank;
    for (size_t step = window->first; step < window->end; step++) {
        framer->origins[cell] = (uint16_t)cell;
        cell += shape_offsets(framer->shape).toward[framer->moves->steps[step]];
    }
}

Window window_grow(Framer *framer, size_t first, int blank, WindowTest *test, const void *context) {
    int width = framer->shape.width;
    Window window = {first, first, blank, .crop = {blank % width, blank / width, {1, 1}}};
    Window longer = window;
    while (longer.end < framer->moves->count) {
        for (size_t left = metric_stride(framer->metric, framer->moves, longer.end); left; left--)
            blank = take_step(framer, &longer, blank);
        longer.length++;
        longer.slack += framer->metric == METRIC_MTM;
        if (!test(context, &longer)) break;
        window = longer;
    }
    reset_origins(framer, &longer);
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

void window_boards(const Framer *framer, const Window *window, Board **start, Board **end) {
    Crop crop = window->crop;
    int width = framer->shape.width;
    Board *board = *start = goal_board(GOAL_FIRST, crop.shape);
    *end = NULL;
    if (!board) return;
    board->blank =
        (window->blank / width - crop.top) * crop.shape.width + window->blank % width - crop.left;
    board->tiles[0] = board->tiles[board->blank];
    board->tiles[board->blank] = 0;
    *end = board_copy(board);
    Moves steps = {framer->moves->steps + window->first, window->end - window->first, 0};
    if (*end) moves_play(&steps, *end);
}
