/* A window is a stretch of moves, seen as a puzzle of its own: to get from the board before it to
 * the board after. Which tiles it moves doesn't matter, so it needs no board, only the blank's
 * cell. */
#ifndef LOYD_TILE_PATH_WINDOW_H
#define LOYD_TILE_PATH_WINDOW_H

#include "tile/board/crop.h"
#include "tile/board/metric.h"

typedef struct {
    size_t first, end; /* steps */
    int blank;         /* before them */
    int length;        /* in the metric */

    /* How hard it is to solve. In single steps, the length less the tiles' distances between their
     * two ends, which is also the most that can be saved; in slides, the length. */
    int slack;
    Crop crop; /* the least that holds the blank's path */
} Window;

/* Takes windows of one sequence of legal moves. */
typedef struct {
    const Moves *moves;
    Metric metric;
    Shape shape;
    uint16_t origins[]; /* for each cell, the one that its tile started the window on */
} WindowScanner;

/* Released with free(); NULL if out of memory. */
WindowScanner *window_scanner_new(const Moves *moves, Metric metric, Shape shape);

/* Whether a window is easy enough to take. */
typedef bool WindowTest(const void *context, const Window *window);

/* The window from that step that grows, move by move, for as long as it passes the test. */
Window window_grow(WindowScanner *self, size_t first, int blank, WindowTest *test,
                   const void *context);

/* The window's two boards within its crop, to be freed; NULL if out of memory. */
void window_boards(const WindowScanner *self, const Window *window, Board **start, Board **end);

#endif
