/* The positions along a path. Moving on to another replays only what differs. */
#ifndef LOYD_PUZZLE_MODEL_PATH_POSITIONS_H
#define LOYD_PUZZLE_MODEL_PATH_POSITIONS_H

#include "puzzle/model/sequences.h"

typedef struct {
    const Puzzle *puzzle;
    Colour *positions; /* the start's, and room for one more after each move */
    size_t width;      /* from each to the next */
    int length;
    uint8_t path[MAX_SEQUENCE];
} PathPositions;

static inline const Colour *path_position(PathPositions *self, const uint8_t *path, int length) {
    int same = 0;
    while (same < length && same < self->length && path[same] == self->path[same]) same++;
    for (int depth = same; depth < length; depth++) {
        Colour *position = self->positions + (size_t)depth * self->width;
        permute(position + self->width, position, puzzle_move(self->puzzle, path[depth]),
                self->puzzle->stickers);
        self->path[depth] = path[depth];
        self->length = depth + 1;
    }
    return self->positions + (size_t)length * self->width;
}

#endif
