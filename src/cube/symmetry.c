#include "cube/symmetry.h"

#include <string.h>

static const char *const CORNER_NAMES[CORNERS] = {"URF", "UFL", "ULB", "UBR",
                                                  "DFR", "DLF", "DBL", "DRB"};
static const char *const EDGE_NAMES[EDGES] = {"UR", "UF", "UL", "UB", "DR", "DF",
                                              "DL", "DB", "FR", "FL", "BL", "BR"};

/* Where each face goes. */
static const char MIRROR[] = "ULFDRB", QUARTER[] = "UFLDBR", UPSIDE_DOWN[] = "DLFURB",
                  THIRD[] = "FURBDL";

static int face_named(char letter) {
    const char *names = FACE_NAMES;
    return (int)(strchr(names, letter) - names);
}

static void then(Pose *pose, const char *images, int times) {
    for (; times; times--)
        for (int face = 0; face < FACES; face++)
            pose->faces[face] = (uint8_t)face_named(images[pose->faces[face]]);
}

static unsigned face_set(const Pose *pose, const char *name) {
    unsigned set = 0;
    for (; *name; name++) set |= 1U << (pose ? pose->faces[face_named(*name)] : face_named(*name));
    return set;
}

static void map_slots(const Pose *pose, const char *const *names, int count, uint8_t *slots,
                      uint8_t *back) {
    for (int from = 0; from < count; from++) {
        int to = 0;
        while (face_set(NULL, names[to]) != face_set(pose, names[from])) to++;
        char first = FACE_NAMES[pose->faces[face_named(names[from][0])]];
        int turn = (int)(strchr(names[to], first) - names[to]) << ORIENTATION_SHIFT;
        slots[to] = (uint8_t)(from | turn);
        back[from] = (uint8_t)(to | turn);
    }
}

Pose pose_of(int number) {
    Pose pose = {
        {FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B}, number % 2, cube_solved(), cube_solved()};
    then(&pose, THIRD, number / UPRIGHT_POSES);
    then(&pose, MIRROR, number % 2);
    then(&pose, QUARTER, number / 2 % 4);
    then(&pose, UPSIDE_DOWN, number / 8 % 2);
    map_slots(&pose, CORNER_NAMES, CORNERS, pose.slots.corners, pose.back.corners);
    map_slots(&pose, EDGE_NAMES, EDGES, pose.slots.edges, pose.back.edges);
    return pose;
}

int pose_inverse(int upright) {
    Pose pose = pose_of(upright);
    for (int number = 0;; number++) {
        Pose other = pose_of(number);
        int kept = 0;
        for (int face = 0; face < FACES; face++) kept += other.faces[pose.faces[face]] == face;
        if (kept == FACES) return number;
    }
}

/* A mirror reverses the sense of a twist. */
static uint8_t pose_piece(const uint8_t *pieces, uint8_t slot, const uint8_t *back, int facelets,
                          bool mirrored) {
    uint8_t piece = pieces[slot & PIECE_MASK];
    uint8_t image = back[piece & PIECE_MASK];
    int own = piece >> ORIENTATION_SHIFT;
    int turn = 2 * facelets + (slot >> ORIENTATION_SHIFT) + (mirrored ? -own : own) -
               (image >> ORIENTATION_SHIFT);
    return (uint8_t)((image & PIECE_MASK) | turn % facelets << ORIENTATION_SHIFT);
}

Cube pose_cube(const Pose *pose, const Cube *cube) {
    Cube posed = *cube;
    for (int slot = 0; slot < EDGES; slot++)
        posed.edges[slot] =
            pose_piece(cube->edges, pose->slots.edges[slot], pose->back.edges, 2, false);
    for (int slot = 0; slot < CORNERS; slot++)
        posed.corners[slot] = pose_piece(cube->corners, pose->slots.corners[slot],
                                         pose->back.corners, 3, pose->mirrored);
    return posed;
}

int pose_twist(const Pose *pose, int twist) {
    int posed = 3 * pose->faces[twist_face(twist)] + twist % 3;
    return pose->mirrored ? twist_inverse(posed) : posed;
}
