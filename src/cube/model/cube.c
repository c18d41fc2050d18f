#include "cube/model/cube.h"

#include <string.h>

enum { TURNED = 1 << ORIENTATION_SHIFT };

/* A clockwise quarter takes the piece in each of these slots to the next, and turns it by so much
 * on arriving there. */
static const struct {
    uint8_t corners[4], twists[4], edges[4], flip;
} QUARTERS[FACES] = {
    [FACE_U] = {{0, 1, 2, 3}, {0, 0, 0, 0}, {0, 1, 2, 3}, 0},
    [FACE_R] = {{0, 3, 7, 4}, {2, 1, 2, 1}, {0, 11, 4, 8}, 0},
    [FACE_F] = {{0, 4, 5, 1}, {1, 2, 1, 2}, {1, 8, 5, 9}, 1},
    [FACE_D] = {{4, 7, 6, 5}, {0, 0, 0, 0}, {4, 7, 6, 5}, 0},
    [FACE_L] = {{1, 5, 6, 2}, {1, 2, 1, 2}, {2, 9, 6, 10}, 0},
    [FACE_B] = {{2, 6, 7, 3}, {1, 2, 1, 2}, {3, 10, 7, 11}, 1},
};

Cube cube_solved(void) {
    Cube cube;
    for (int lane = 0; lane < CUBE_LANES; lane++)
        cube.edges[lane] = cube.corners[lane] = (uint8_t)lane;
    return cube;
}

bool cube_equal(const Cube *a, const Cube *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

bool cube_is_solved(const Cube *cube) {
    Cube solved = cube_solved();
    return cube_equal(cube, &solved);
}

Cube cube_compose(const Cube *first, const Cube *second) {
    Cube cube = *second;
    for (int slot = 0; slot < EDGES; slot++)
        cube.edges[slot] =
            first->edges[second->edges[slot] & PIECE_MASK] ^ (second->edges[slot] & TURNED);
    for (int slot = 0; slot < CORNERS; slot++) {
        int corner = first->corners[second->corners[slot] & PIECE_MASK] +
                     (second->corners[slot] & ~PIECE_MASK);
        cube.corners[slot] = (uint8_t)(corner < 3 * TURNED ? corner : corner - 3 * TURNED);
    }
    return cube;
}

Cube cube_inverse(const Cube *cube) {
    Cube inverse = cube_solved();
    for (int slot = 0; slot < EDGES; slot++)
        inverse.edges[cube->edges[slot] & PIECE_MASK] =
            (uint8_t)(slot | (cube->edges[slot] & TURNED));
    for (int slot = 0; slot < CORNERS; slot++) {
        int back = (3 - (cube->corners[slot] >> ORIENTATION_SHIFT)) % 3;
        inverse.corners[cube->corners[slot] & PIECE_MASK] = (uint8_t)(slot | back * TURNED);
    }
    return inverse;
}

Cube cube_of_move(int move) {
    Face face = move_face(move);
    Cube quarter = cube_solved();
    for (int from = 0; from < 4; from++) {
        int to = (from + 1) % 4;
        quarter.corners[QUARTERS[face].corners[to]] =
            (uint8_t)(QUARTERS[face].corners[from] | QUARTERS[face].twists[to] * TURNED);
        quarter.edges[QUARTERS[face].edges[to]] =
            (uint8_t)(QUARTERS[face].edges[from] | QUARTERS[face].flip * TURNED);
    }
    Cube cube = quarter;
    for (int more = move % 3; more; more--) cube = cube_compose(&cube, &quarter);
    return cube;
}

Cube cube_play(Cube cube, const Moves *moves) {
    for (size_t i = 0; i < moves->count; i++) {
        Cube move = cube_of_move(moves->steps[i]);
        cube = cube_compose(&cube, &move);
    }
    return cube;
}

void cube_moves_reverse(Moves *moves) {
    for (size_t i = 0, j = moves->count; i < j--; i++) {
        uint8_t move = moves->steps[i];
        moves->steps[i] = (uint8_t)move_inverse(moves->steps[j]);
        moves->steps[j] = (uint8_t)move_inverse(move);
    }
}
