/* Rubik's cube as its pieces, with the centres held still.
 *
 * Slots and pieces are numbered alike, as Kociemba does:
 *   corners  URF UFL ULB UBR DFR DLF DBL DRB
 *   edges    UR UF UL UB DR DF DL DB FR FL BL BR
 * A piece's twist or flip is how far its first-named facelet lies from its slot's first-named one,
 * clockwise. */
#ifndef LOYD_CUBE_MODEL_CUBE_H
#define LOYD_CUBE_MODEL_CUBE_H

#include <stdbool.h>
#include <stdint.h>

#include "graph/moves.h"

enum { CORNERS = 8, EDGES = 12, CUBE_LANES = 16, PIECE_MASK = 15, ORIENTATION_SHIFT = 4 };

/* Each byte is the piece in that slot, with its orientation above. The spare lanes hold their own
 * numbers, so that a cube is one vector. */
typedef struct {
    uint8_t edges[CUBE_LANES], corners[CUBE_LANES];
} Cube;

typedef enum { FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B, FACES } Face;

#define FACE_NAMES "URFDLB"

/* A move turns one face. Its number is 3 * the face + its clockwise quarters - 1, and a sequence of
 * them is kept as Moves. */
enum { FACE_MOVES = 3 * FACES, AXES = 3, GODS_NUMBER = 20 };

/* One bit for each move. */
enum { ALL_MOVES = (1 << FACE_MOVES) - 1 };

static inline Face move_face(int move) {
    return (Face)(move / 3);
}

static inline int move_axis(int move) {
    return move / 3 % AXES;
}

static inline int move_inverse(int move) {
    return move - move % 3 + 2 - move % 3;
}

/* One bit for each move that may follow: not of the same face, and of two opposite faces U, R or F
 * first. */
static inline uint32_t moves_after(int move) {
    uint32_t axis = (7U | 7U << 3 * AXES) << 3 * move_axis(move);
    return ALL_MOVES & ~(move < 3 * AXES ? 7U << 3 * move_face(move) : axis);
}

Cube cube_solved(void);
bool cube_equal(const Cube *a, const Cube *b);
bool cube_is_solved(const Cube *cube);

/* What doing `second` makes of `first`. */
Cube cube_compose(const Cube *first, const Cube *second);
Cube cube_inverse(const Cube *cube);

/* What that move makes of the solved cube. */
Cube cube_of_move(int move);
Cube cube_play(Cube cube, const Moves *moves);

/* Replaces the moves with those that undo them. */
void cube_moves_reverse(Moves *moves);

#endif
