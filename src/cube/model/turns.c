#include "cube/model/turns.h"

#include <stdlib.h>
#include <string.h>

#include "cube/model/symmetry.h"

/* By layers and face. Slices and rotations are named for only one face of each axis. */
static const char NAMES[] = "URFDLB"
                            "urfdlb"
                            "  SEM "
                            "yxz   ";
static const char OTHER_CASE[] = "      "
                                 "      "
                                 "  sem "
                                 "YXZ   ";

/* The faces about each axis, clockwise as seen from U, R or F. */
static const uint8_t RINGS[AXES][4] = {{FACE_F, FACE_L, FACE_B, FACE_R},
                                       {FACE_F, FACE_U, FACE_B, FACE_D},
                                       {FACE_U, FACE_R, FACE_D, FACE_L}};

typedef struct {
    Cube cube;           /* as it was held at first */
    uint8_t grip[FACES]; /* which of those faces is now in each place */
    Moves *moves;        /* of those faces, with room for all; may be NULL */
} Held;

/* Moves of one face are joined, also across one of the opposite face. */
static void join_move(Moves *moves, int move) {
    uint8_t *steps = moves->steps;
    size_t place = moves->count;
    while (place && move_axis(steps[place - 1]) == move_axis(move) &&
           move_face(steps[place - 1]) != move_face(move))
        place--;
    if (!place || move_face(steps[--place]) != move_face(move)) {
        steps[moves->count++] = (uint8_t)move;
        return;
    }
    int quarters = (steps[place] % 3 + move % 3 + 2) % 4;
    steps[place] = quarters ? (uint8_t)(move - move % 3 + quarters - 1) : steps[--moves->count];
}

static void move_held(Held *held, int move) {
    move = 3 * held->grip[move_face(move)] + move % 3;
    Cube change = cube_of_move(move);
    held->cube = cube_compose(&held->cube, &change);
    if (held->moves) join_move(held->moves, move);
}

static void rotate(Held *held, int move) {
    const uint8_t *ring = RINGS[move_axis(move)];
    int quarters = (move < 3 * AXES ? move : move_inverse(move)) % 3 + 1;
    Held before = *held;
    for (int i = 0; i < 4; i++) held->grip[ring[(i + quarters) % 4]] = before.grip[ring[i]];
}

/* Turning the middle layer is turning the whole cube, and turning back the faces that stay. */
static void turn_held(Held *held, int turn) {
    int layers = turn / FACE_MOVES;
    int move = turn % FACE_MOVES;
    if (layers == LAYERS_FACE) {
        move_held(held, move);
        return;
    }
    rotate(held, move);
    if (layers != LAYERS_ALL) move_held(held, (move + 3 * AXES) % FACE_MOVES);
    if (layers == LAYERS_SLICE) move_held(held, move_inverse(move));
}

/* Returns the symmetry that names the faces anew. */
static CubeSymmetry play(Held *held, const Moves *turns) {
    for (int face = 0; face < FACES; face++) held->grip[face] = (uint8_t)face;
    for (size_t i = 0; i < turns->count; i++) turn_held(held, turns->steps[i]);
    return cube_symmetry_of(cube_symmetry_undoing(held->grip));
}

Cube turns_play(Cube cube, const Moves *turns) {
    Held held = {.cube = cube};
    CubeSymmetry symmetry = play(&held, turns);
    return conjugate_cube(&symmetry, &held.cube);
}

bool turns_undo(const Moves *turns, Moves *moves) {
    size_t capacity = turns_length(turns) + 1;
    *moves = (Moves){malloc(capacity), 0, capacity};
    if (!moves->steps) return false;
    CubeSymmetry symmetry = play(&(Held){.cube = cube_solved(), .moves = moves}, turns);
    for (size_t i = 0; i < moves->count; i++)
        moves->steps[i] = (uint8_t)conjugate_move(&symmetry, moves->steps[i]);
    cube_moves_reverse(moves);
    return true;
}

int turn_rotation(int move) {
    return LAYERS_ALL * FACE_MOVES + (move < 3 * AXES ? move : move_inverse(move - 3 * AXES));
}

size_t turns_length(const Moves *turns) {
    static const size_t moves[] = {
        [LAYERS_FACE] = 1, [LAYERS_WIDE] = 1, [LAYERS_SLICE] = 2, [LAYERS_ALL] = 0};
    size_t length = 0;
    for (size_t i = 0; i < turns->count; i++) length += moves[turns->steps[i] / FACE_MOVES];
    return length;
}

int turn_named(char letter) {
    for (int i = 0; letter != ' ' && NAMES[i]; i++)
        if (NAMES[i] == letter || OTHER_CASE[i] == letter) return 3 * i;
    return -1;
}

char *turns_print(const Moves *turns) {
    char *text = malloc(turns->count * strlen("Rw2 ") + 1);
    if (!text) return NULL;
    char *end = text;
    for (size_t i = 0; i < turns->count; i++) {
        int turn = turns->steps[i];
        bool wide = turn / FACE_MOVES == LAYERS_WIDE;
        if (i) *end++ = ' ';
        *end++ = NAMES[(wide ? turn % FACE_MOVES : turn) / 3];
        if (wide) *end++ = 'w';
        if (turn % 3) *end++ = turn % 3 == 1 ? '2' : '\'';
    }
    *end = '\0';
    return text;
}
