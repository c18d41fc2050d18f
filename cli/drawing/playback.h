/* A result's moves as something to watch: a board, and a way to play them on it one by one. The
 * library replays them, so no notation is read here. */
#ifndef LOYD_CLI_DRAWING_PLAYBACK_H
#define LOYD_CLI_DRAWING_PLAYBACK_H

#include <stdbool.h>

#include "drawing/board_text.h"
#include "loyd.h"

/* The replay holds every board on the way, so moves times cells is limited. */
enum { PLAYBACK_CELLS = 10000000 };

/* One move. The tiles that it slid now lie on the cells `first`, `first + stride` and so on; each
 * came from the next of those. */
typedef struct {
    int first, stride, tiles;
} Slide;

typedef struct {
    int width, height, cells;
    int digits;    /* of the widest label */
    int *tiles;    /* in reading order; each has a number of its own, and the blank 0 */
    Label *labels; /* by tile */
    Label *goal;   /* by cell */
    int *blanks;   /* the blank's cell at the start, and after each move */
    size_t moves, played;
} Playback;

/* How many moves the result has, whatever they cost. */
double playback_length(const loyd_result *result);

/* The most moves that a playback of the result's board may have. */
size_t playback_limit(const loyd_result *result);

/* For a result with "moves", within that limit, whose text it borrows. False if out of memory; to
 * be closed either way. */
bool playback_open(Playback *playback, const loyd_result *result);
void playback_close(Playback *playback);

/* Plays the next move. */
Slide playback_play(Playback *playback);

/* The way that the tiles went: "left", "right", "up" or "down". */
const char *slide_direction(Slide slide);

#endif
