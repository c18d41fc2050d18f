#include "drawing/playback.h"

#include <stdlib.h>

#include "output/result_text.h"

/* A tile keeps its label's number if it can, and else takes the first that is left. */
static void number_tiles(Playback *playback, const char *board) {
    const char *rest = board;
    for (int cell = 0; cell < playback->cells; cell++) {
        Label label = grid_next(&rest);
        int tile = label_value(label);
        if (tile >= playback->cells || playback->labels[tile].start || (label.size && !tile))
            continue;
        playback->tiles[cell] = tile;
        playback->labels[tile] = label;
    }
    for (int cell = 0, tile = 1; cell < playback->cells; cell++) {
        Label label = grid_next(&board);
        if (playback->tiles[cell] || !label.size) continue;
        while (playback->labels[tile].start) tile++;
        playback->tiles[cell] = tile;
        playback->labels[tile] = label;
    }
}

size_t playback_limit(const loyd_result *result) {
    return (size_t)(PLAYBACK_CELLS / grid_of(loyd_text(result, "board")).cells);
}

/* NULL if out of memory. */
static loyd_result *replay(const loyd_result *result, bool show) {
    loyd_solver *solver = loyd_solver_new();
    if (!solver) return NULL;
    bool ready = loyd_set(solver, "notation", loyd_text(result, "notation")) == LOYD_OK &&
                 loyd_set(solver, "goal", loyd_text(result, "goal")) == LOYD_OK;
    loyd_set(solver, "metric", counts_slides(result) ? "mtm" : NULL);
    loyd_set(solver, "show", show ? "true" : NULL);
    loyd_board *board = ready ? loyd_board_parse(solver, loyd_text(result, "board")) : NULL;
    loyd_result *replayed = loyd_verify(solver, board, loyd_text(result, "moves"));
    loyd_board_free(board);
    loyd_solver_free(solver);
    return replayed;
}

double playback_length(const loyd_result *result) {
    if (!counts_costs(result)) return loyd_number(result, "length");
    loyd_result *replayed = replay(result, false);
    double moves = loyd_number(replayed, "length");
    loyd_result_free(replayed);
    return moves;
}

bool playback_open(Playback *playback, const loyd_result *result) {
    const char *board = loyd_text(result, "board"), *goal = loyd_text(result, "goal");
    Grid grid = grid_of(board);
    size_t cells = (size_t)grid.cells;
    *playback = (Playback){grid.width,
                           grid.height,
                           grid.cells,
                           grid.digits,
                           .tiles = calloc(cells, sizeof(int)),
                           .labels = calloc(cells, sizeof(Label)),
                           .goal = calloc(cells, sizeof(Label))};
    if (!playback->tiles || !playback->labels || !playback->goal) return false;
    number_tiles(playback, board);
    for (size_t cell = 0; cell < cells; cell++) playback->goal[cell] = grid_next(&goal);

    loyd_result *replayed = replay(result, true);
    size_t frames = loyd_count(replayed, "path");
    playback->blanks = frames ? calloc(frames, sizeof *playback->blanks) : NULL;
    for (size_t i = 0; playback->blanks && i < frames; i++) {
        playback->blanks[i] = grid_blank(loyd_text(loyd_item(replayed, "path", i), NULL));
        playback->moves = i;
    }
    loyd_result_free(replayed);
    return playback->blanks != NULL;
}

void playback_close(Playback *playback) {
    free(playback->tiles);
    free(playback->labels);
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
