#include "cube/ida/prune_table_index.h"

#include <string.h>

Cube cube_of_corner_code(const PruneTable *prune_table, uint32_t code) {
    Cube cube = cube_solved();
    uint32_t twists = code / LAYER_CODES;
    uint32_t sum = 0;
    uint32_t next[2] = {0, 1 << LOWER_PIECE_BIT};
    for (int slot = 0; slot < CORNERS; slot++, twists /= 3) {
        uint32_t twist = slot < CORNERS - 1 ? twists % 3 : (3 - sum % 3) % 3;
        sum += twist;
        cube.corners[slot] =
            (uint8_t)(next[prune_table->layer_slots[code % LAYER_CODES] >> slot & 1]++ |
                      twist << ORIENTATION_SHIFT);
    }
    return cube;
}

Cube cube_of_edge_sets(EdgeSets sets) {
    Cube cube = cube_solved();
    uint32_t next[2] = {0, 1 << MIDDLE_PIECE_BIT};
    for (int slot = 0; slot < EDGES; slot++)
        cube.edges[slot] = (uint8_t)(next[sets.middle >> slot & 1]++ | (sets.flipped >> slot & 1)
                                                                           << ORIENTATION_SHIFT);
    return cube;
}

/* Sets of four slots are numbered in ascending order. */
static void number_sets(PruneTable *prune_table) {
    uint16_t count = 0;
    for (uint32_t slots = 0; slots <= EDGE_SLOTS; slots++) {
        if (__builtin_popcount(slots) != 4) continue;
        if (count < LAYER_CODES)
            prune_table->layers[0][prune_table->layer_slots[count] = (uint8_t)slots] =
                (uint8_t)count;
        prune_table->slice_slots[count] = (uint16_t)slots;
        prune_table->slices[slots] = count++;
    }
}

static uint32_t conjugate_code(const PruneTable *prune_table, const CubeSymmetry *symmetry,
                               uint32_t code) {
    Cube cube = cube_of_corner_code(prune_table, code);
    Cube conjugate = conjugate_cube(symmetry, &cube);
    return twist_code(corner_bytes(&conjugate)) * LAYER_CODES +
           prune_table->layers[0][lower_slots(corner_bytes(&conjugate))];
}

typedef struct {
    uint32_t code, symmetry;
} Representative;

/* The symmetry that makes code / unit least. */
static Representative representative_of(const PruneTable *prune_table,
                                        const CubeSymmetry *symmetries, uint32_t code,
                                        uint32_t unit) {
    Representative best = {code / unit, 0};
    for (uint32_t symmetry = 1; symmetry < UPRIGHT_SYMMETRIES; symmetry++) {
        uint32_t image = conjugate_code(prune_table, &symmetries[symmetry], code) / unit;
        if (image < best.code) best = (Representative){image, symmetry};
    }
    return best;
}

/* Classes are numbered in the order of their least codes. */
static void classify_corners(PruneTable *prune_table, const CubeSymmetry *symmetries) {
    for (uint32_t twist = 0, place = 0, count = 0; twist < TWIST_CODES; twist++) {
        Representative by_twist =
            representative_of(prune_table, symmetries, twist * LAYER_CODES, LAYER_CODES);
        bool known = by_twist.code < twist;
        prune_table->twist_classes[twist] =
            known ? prune_table->twist_classes[by_twist.code] + by_twist.symmetry
                  : place * UPRIGHT_SYMMETRIES;
        for (uint32_t code = twist * LAYER_CODES; !known && code < (twist + 1) * LAYER_CODES;
             code++, place++) {
            Representative by_corners = representative_of(prune_table, symmetries, code, 1);
            prune_table->classes[place] =
                by_corners.code < code
                    ? prune_table->classes[place - (code - by_corners.code)] + by_corners.symmetry
                    : count * SLICES * UPRIGHT_SYMMETRIES;
            if (by_corners.code == code) prune_table->class_codes[count++] = code;
        }
    }
}

static void relate_symmetries(PruneTable *prune_table, const CubeSymmetry *symmetries, int first) {
    for (uint32_t layer = 0; layer < LAYER_CODES; layer++)
        prune_table->layers[first][prune_table->layer_slots[layer]] =
            (uint8_t)(conjugate_code(prune_table, &symmetries[first], layer) % LAYER_CODES);
    for (int second = 0; second < UPRIGHT_SYMMETRIES; second++) {
        uint8_t faces[FACES];
        for (int face = 0; face < FACES; face++)
            faces[face] = symmetries[second].faces[symmetries[first].faces[face]];
        uint8_t *both = &prune_table->symmetry_after[first][second];
        while (memcmp(symmetries[*both].faces, faces, sizeof faces) != 0) ++*both;
    }
}

static void prepare_symmetries(PruneTable *prune_table, const CubeSymmetry *symmetries) {
    for (int number = 0; number < UPRIGHT_SYMMETRIES; number++) {
        relate_symmetries(prune_table, symmetries, number);
        EdgeSymmetry *edges = &prune_table->edge_symmetries[number];
        for (int lane = 0; lane < CUBE_LANES; lane++)
            edges->slots[lane] = symmetries[number].slots.edges[lane] & PIECE_MASK;
        edges->crossing = symmetries[number].faces[FACE_R] % AXES == FACE_R ? 0 : EDGE_SLOTS;
    }
    for (int axis = 0; axis < AXES; axis++) {
        prune_table->axis_symmetries[axis] = cube_symmetry_of(axis * UPRIGHT_SYMMETRIES);
        for (int move = 0; move < FACE_MOVES; move++) {
            prune_table->moves[axis][move] =
                cube_of_move(conjugate_move(&prune_table->axis_symmetries[axis], move));
            prune_table->inverse_moves[axis][move] = cube_inverse(&prune_table->moves[axis][move]);
        }
    }
}

void prune_table_index_init(PruneTable *prune_table) {
    number_sets(prune_table);
    CubeSymmetry symmetries[UPRIGHT_SYMMETRIES];
    for (int number = 0; number < UPRIGHT_SYMMETRIES; number++)
        symmetries[number] = cube_symmetry_of(number);
    prepare_symmetries(prune_table, symmetries);
    classify_corners(prune_table, symmetries);
}
