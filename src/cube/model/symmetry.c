#include "cube/model/symmetry.h"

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

static void then(CubeSymmetry *symmetry, const char *images, int times) {
    for (; times; times--)
        for (int face = 0; face < FACES; face++)
            symmetry->faces[face] = (uint8_t)face_named(images[symmetry->faces[face]]);
}

static unsigned face_set(const CubeSymmetry *symmetry, const char *name) {
    unsigned set = 0;
    for (; *name; name++)
        set |= 1U << (symmetry ? symmetry->faces[face_named(*name)] : face_named(*name));
    return set;
}

static void map_slots(const CubeSymmetry *symmetry, const char *const *names, int count,
                      uint8_t *slots, uint8_t *back) {
    for (int from = 0; from < count; from++) {
        int to = 0;
        while (face_set(NULL, names[to]) != face_set(symmetry, names[from])) to++;
        char first = FACE_NAMES[symmetry->faces[face_named(names[from][0])]];
        int turn = (int)(strchr(names[to], first) - names[to]) << ORIENTATION_SHIFT;
        slots[to] = (uint8_t)(from | turn);
        back[from] = (uint8_t)(to | turn);
    }
}

CubeSymmetry cube_symmetry_of(int number) {
    CubeSymmetry symmetry = {
        {FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B}, number % 2, cube_solved(), cube_solved()};
    then(&symmetry, THIRD, number / UPRIGHT_SYMMETRIES);
    then(&symmetry, MIRROR, number % 2);
    then(&symmetry, QUARTER, number / 2 % 4);
    then(&symmetry, UPSIDE_DOWN, number / 8 % 2);
    map_slots(&symmetry, CORNER_NAMES, CORNERS, symmetry.slots.corners, symmetry.back.corners);
    map_slots(&symmetry, EDGE_NAMES, EDGES, symmetry.slots.edges, symmetry.back.edges);
    return symmetry;
}

int cube_symmetry_undoing(const uint8_t faces[FACES]) {
    for (int number = 0;; number++) {
        CubeSymmetry symmetry = cube_symmetry_of(number);
        int kept = 0;
        for (int face = 0; face < FACES; face++) kept += symmetry.faces[faces[face]] == face;
        if (kept == FACES) return number;
    }
}

/* A mirror reverses the sense of a twist. */
static uint8_t conjugate_piece(const uint8_t *pieces, uint8_t slot, const uint8_t *back,
                               int facelets, bool mirrored) {
    uint8_t piece = pieces[slot & PIECE_MASK];
    uint8_t image = back[piece & PIECE_MASK];
    int own = piece >> ORIENTATION_SHIFT;
    int turn = 2 * facelets + (slot >> ORIENTATION_SHIFT) + (mirrored ? -own : own) -
               (image >> ORIENTATION_SHIFT);
    return (uint8_t)((image & PIECE_MASK) | turn % facelets << ORIENTATION_SHIFT);
}

Cube conjugate_cube(const CubeSymmetry *symmetry, const Cube *cube) {
    Cube conjugate = *cube;
    for (int slot = 0; slot < EDGES; slot++)
        conjugate.edges[slot] = conjugate_piece(cube->edges, symmetry->slots.edges[slot],
                                                symmetry->back.edges, 2, false);
    for (int slot = 0; slot < CORNERS; slot++)
        conjugate.corners[slot] = conjugate_piece(cube->corners, symmetry->slots.corners[slot],
                                                  symmetry->back.corners, 3, symmetry->mirrored);
    return conjugate;
}

int conjugate_move(const CubeSymmetry *symmetry, int move) {
    int conjugate = 3 * symmetry->faces[move_face(move)] + move % 3;
    return symmetry->mirrored ? move_inverse(conjugate) : conjugate;
}
