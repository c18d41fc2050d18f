#include "cube/ida/h48.h"

#include <string.h>

enum { NO_CLASS = UINT16_MAX, FIRST_E_EDGE = 8 };

static uint8_t slice_of(int edge) {
    return edge >= FIRST_E_EDGE ? IN_E : edge % 2 ? IN_M : 0;
}

/* The usual flips are those of the F and B faces. The other quarter turns each take two edges into
 * the S slice and two out of it. */
Cube h48_convert(const Cube *cube) {
    Cube converted = *cube;
    for (int slot = 0; slot < EDGES; slot++)
        if (!slice_of(slot) != !slice_of(cube->edges[slot] & PIECE_MASK))
            converted.edges[slot] ^= 1 << ORIENTATION_SHIFT;
    return converted;
}

Cube cube_of_corner_code(uint32_t code) {
    static const uint8_t TETRADS[2][CORNERS / 2] = {{0, 2, 5, 7}, {1, 3, 4, 6}};
    uint32_t twists = code % TWIST_CODES, tetrads = code / TWIST_CODES, sum = 0;
    if (__builtin_popcount(tetrads) < CORNERS / 2) tetrads |= 1 << (CORNERS - 1);
    Cube cube = cube_solved();
    int used[2] = {0, 0};
    for (int slot = 0; slot < CORNERS; slot++, twists /= 3, tetrads /= 2) {
        uint32_t twist = slot < CORNERS - 1 ? twists % 3 : (3 - sum % 3) % 3;
        sum += twist;
        cube.corners[slot] =
            (uint8_t)(TETRADS[tetrads % 2][used[tetrads % 2]++] | twist << ORIENTATION_SHIFT);
    }
    return cube;
}

/* Sets of four slots are numbered in ascending order. */
static void number_slices(H48 *h48) {
    int count = 0;
    for (uint32_t slots = 0; slots <= EDGE_SLOTS; slots++) {
        if (__builtin_popcount(slots) != 4) continue;
        if (count < M_SLICES) h48->m_ranks[slots] = (uint8_t)count;
        h48->first_rows[slots] = (uint16_t)(count++ * M_SLICES);
    }
}

static void list_symmetries(H48 *h48, CubeSymmetry *symmetries) {
    for (int number = 0; number < CUBE_SYMMETRIES; number++) {
        const CubeSymmetry *symmetry = &symmetries[number];
        symmetries[number] = cube_symmetry_of(number);
        for (int lane = 0; lane < CUBE_LANES; lane++) {
            h48->symmetries[number].slots[lane] = symmetry->slots.edges[lane] & PIECE_MASK;
            h48->symmetries[number].slices[lane] =
                lane < EDGES ? slice_of(symmetry->back.edges[lane] & PIECE_MASK) : 0;
        }
    }
    for (int first = 0; first < CUBE_SYMMETRIES; first++) {
        for (int second = 0; second < CUBE_SYMMETRIES; second++) {
            int kept = 0;
            for (int face = 0; face < FACES; face++)
                kept += symmetries[second].faces[symmetries[first].faces[face]] == face;
            if (kept == FACES) h48->inverse_symmetries[first] = (uint8_t)second;
        }
    }
}

/* Of several symmetries that lead to a class's own code, a code gets the first. */
static void list_classes(H48 *h48, const CubeSymmetry *symmetries) {
    memset(h48->classes, 0xff, sizeof h48->classes);
    uint16_t count = 0;
    for (uint32_t code = 0; code < CORNER_CODES; code++) {
        int tetrad = __builtin_popcount(code / TWIST_CODES);
        if (h48->classes[code].class != NO_CLASS || (tetrad != 3 && tetrad != 4)) continue;
        Cube cube = cube_of_corner_code(code);
        for (int number = CUBE_SYMMETRIES; number--;) {
            Cube image = conjugate_cube(&symmetries[h48->inverse_symmetries[number]], &cube);
            h48->classes[corner_code(load_le64(image.corners))] =
                (CornerClass){count, (uint16_t)number};
        }
        h48->class_codes[count++] = code;
    }
}

void h48_init(H48 *h48) {
    for (int move = 0; move < FACE_MOVES; move++) {
        Cube cube = cube_of_move(move);
        h48->moves[move] = h48->inverse_moves[move_inverse(move)] = h48_convert(&cube);
    }
    CubeSymmetry symmetries[CUBE_SYMMETRIES];
    number_slices(h48);
    list_symmetries(h48, symmetries);
    list_classes(h48, symmetries);
}

uint64_t h48_coset(const H48 *h48, const Cube *cube) {
    CornerClass corners = h48_class(h48, cube);
    EdgeSets sets = edge_sets(cube->edges, &h48->symmetries[corners.symmetry]);
    return coset_number(corners.class,
                        edge_code(h48_row(h48, sets.e, m_slots_closed_up(sets)), sets.flipped));
}
