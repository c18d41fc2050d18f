/* Turns are all that a scramble may have: face moves, and also wide moves, slice moves and
 * rotations, which carry the centres along. A sequence of turns is kept as Moves. */
#ifndef LOYD_CUBE_MODEL_TURNS_H
#define LOYD_CUBE_MODEL_TURNS_H

#include "cube/model/cube.h"

/* A turn is FACE_MOVES * its layers + the face move whose direction it follows. So a face move is a
 * turn, and move_inverse serves both. */
typedef enum { LAYERS_FACE, LAYERS_WIDE, LAYERS_SLICE, LAYERS_ALL } Layers;

static inline bool turn_is_half(int turn) {
    return turn % 3 == 1;
}

/* The clockwise quarter turn of the same layers. */
static inline int turn_clockwise(int turn) {
    return turn - turn % 3;
}

/* The cube as it is held afterwards, with its faces named anew after their centres. */
Cube turns_play(Cube cube, const Moves *turns);

/* The face moves that solve the cube which the turns leave, as it is then held. Neighbours of one
 * face are joined. False if out of memory. */
bool turns_undo(const Moves *turns, Moves *moves);

/* The turn of the whole cube that follows that move. */
int turn_rotation(int move);

/* In the half-turn metric: a wide move counts one, a slice move two, and a rotation none. */
size_t turns_length(const Moves *turns);

/* The turn that a letter names, as a clockwise quarter; or -1. */
int turn_named(char letter);

/* Such as "R U2 Fw' M x"; the caller's. NULL if out of memory. */
char *turns_print(const Moves *turns);

#endif
