#include "drawing/playback.h"

#include <stdlib.h>

#include "drawing/board_text.h"

static int *tiles_of(const char *board, int cells) {
    int *tiles = calloc((size_t)cells, sizeof *tiles);
    for (int cell = 0; tiles && cell < cells; cell++) tiles[cell] = grid_next(&board);
    return tiles;
}

size_t playback_limit(const loyd_result *result) {
    return (size_t)(PLAYBACK_CELLS / grid_of(loyd_text(result, "board")).cells);
}

/* NULL if out of memory. */
static loyd_result *replay(const loyd_result *result) {
    loyd_solver *solver = loyd_solver_new();
    if (!solver) return NULL;
    loyd_set(solver, "notation", loyd_text(result, "notation"));
    loyd_set(solver, "metric", loyd_text(result, "metric"));
    loyd_set(solver, "show", "true");
    loyd_board *board = loyd_board_parse(NULL, loyd_text(result, "board"));
    loyd_result *replayed = loyd_verify(solver, board, loyd_text(result, "moves"));
    loyd_board_free(board);
    loyd_solver_free(solver);
    return replayed;
}

bool playback_open(Playback *playback, const loyd_result *result) {
    const char *board = loyd_text(result, "board");
    Grid grid = grid_of(board);
    *playback = (Playback){.width = grid.width, .height = grid.height, .cells = grid.cells};
    playback->tiles = tiles_of(board, playback->cells);
    playback->goal = tiles_of(loyd_text(result, "goal"), playback->cells);

    loyd_result *replayed = replay(result);
    size_t frames = loyd_count(replayed, "path");
    playback->blanks = frames ? calloc(frames, sizeof *playback->blanks) : NULL;
    for (size_t i = 0; playback->blanks && i < frames; i++) {
        playback->blanks[i] = grid_blank(loyd_text(loyd_item(replayed, "path", i), NULL));
        playback->moves = i;
    }
    loyd_result_free(replayed);
    return playback->tiles && playback->goal && playback->blanks;
}

void playback_close(Playback *playback) {
    free(playback->tiles);
    free(playback->goal);
    free(playback->blanks);
}

Slide playback_play(Playback *playback) {
    int from = playback->blanks[playback->played];
    int to = playback->blanks[++playback->played];
    int stride = (abs(to - from) < playback->width ? 1 : playback->width) * (to < from ? -1 : 1);
    for (int cell = from; cell != to; cell += stride)
        playback->tiles[cell] = playback->tiles[cell + stride];
    playback->tiles[to] = 0;
    return (Slide){from, stride, (to - from) / stride};
}

const char *slide_direction(Slide slide) {
    if (abs(slide.stride) == 1) return slide.stride > 0 ? "left" : "right";
    return slide.stride > 0 ? "up" : "down";
}
