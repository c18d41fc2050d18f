/* The cube's 48 symmetries. Seen in another pose, a cube is just as far from solved. */
#ifndef LOYD_CUBE_SYMMETRY_H
#define LOYD_CUBE_SYMMETRY_H

#include "cube/cube.h"

/* Poses below UPRIGHT_POSES keep the U-D axis, and 0 changes nothing. Pose a * UPRIGHT_POSES is the
 * rotation that makes axis a the U-D axis. */
enum { UPRIGHT_POSES = 16, POSES = AXES * UPRIGHT_POSES };

typedef struct {
    uint8_t faces[FACES]; /* where each goes */
    bool mirrored;
    Cube slots; /* for each slot, the one that goes there, and how far it turns on the way */
    Cube back;  /* and for each, where it goes */
} Pose;

Pose pose_of(int number);

/* The number of the upright pose that undoes that one. */
int pose_inverse(int upright);

Cube pose_cube(const Pose *pose, const Cube *cube);

/* Twisting and then posing is posing and then doing this twist. */
int pose_twist(const Pose *pose, int twist);

#endif
