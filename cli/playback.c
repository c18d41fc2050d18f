#include "playback.h"

#include <stdlib.h>

#include "board_text.h"

static int *tiles_of(const char *board, int cells) {
    int *tiles = calloc((size_t)cells, sizeof *tiles);
    for (int cell = 0; tiles && cell < cells; cell++) tiles[cell] = grid_next(&board);
    return tiles;
}

size_t film_limit(const loyd_result *result) {
    return (size_t)(FILM_CELLS / grid_of(loyd_text(result, "board")).cells);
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

bool film_open(Film *film, const loyd_result *result) {
    const char *board = loyd_text(result, "board");
    Grid grid = grid_of(board);
    *film = (Film){.width = grid.width, .height = grid.height, .cells = grid.cells};
    film->tiles = tiles_of(board, film->cells);
    film->goal = tiles_of(loyd_text(result, "goal"), film->cells);

    loyd_result *replayed = replay(result);
    size_t frames = loyd_count(replayed, "path");
    film->blanks = frames ? calloc(frames, sizeof *film->blanks) : NULL;
    for (size_t i = 0; film->blanks && i < frames; i++) {
        film->blanks[i] = grid_blank(loyd_text(loyd_item(replayed, "path", i), NULL));
        film->moves = i;
    }
    loyd_result_free(replayed);
    return film->tiles && film->goal && film->blanks;
}

void film_close(Film *film) {
    free(film->tiles);
    free(film->goal);
    free(film->blanks);
}

Slide film_play(Film *film) {
    int from = film->blanks[film->played];
    int to = film->blanks[++film->played];
    int stride = (abs(to - from) < film->width ? 1 : film->width) * (to < from ? -1 : 1);
    for (int cell = from; cell != to; cell += stride)
        film->tiles[cell] = film->tiles[cell + stride];
    film->tiles[to] = 0;
    return (Slide){from, stride, (to - from) / stride};
}

const char *slide_direction(Slide slide) {
    if (abs(slide.stride) == 1) return slide.stride > 0 ? "left" : "right";
    return slide.stride > 0 ? "up" : "down";
}
