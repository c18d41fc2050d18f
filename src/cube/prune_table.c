#include "cube/prune_table_index.h"

#include <stdio.h>
#include <string.h>

#include "os/machine.h"
#include "os/memory.h"

/* Each base leaves a few entries in a hundred at 0. */
static const struct {
    const char *name;
    Flips flips;
    int flip_bits, base;
    double build_seconds, effort;
} TIERS[ATLAS_TIERS] = {
    {"cube-flips-0", FLIPS_NONE, 0, GODS_NUMBER, 0.5, 1},
    {"cube-flips-4-base-7", FLIPS_MIDDLE, 4, 7, 5, 0.05},
    {"cube-flips-8-base-8", FLIPS_OUTER, 8, 8, 35, 0.004},
    {"cube-flips-12-base-9", FLIPS_ALL, 11, 9, 260, 0.0005},
};

static uint64_t table_bytes(int tier) {
    return FLOOR_BYTES +
           (TIERS[tier].flip_bits ? (uint64_t)SHEETS << TIERS[tier].flip_bits >> 2 : 0);
}

AtlasFacts atlas_facts(int tier) {
    return (AtlasFacts){TIERS[tier].name, (double)(table_bytes(tier) + sizeof(Atlas)),
                        TIERS[tier].build_seconds, TIERS[tier].effort};
}

Cube cube_of_corner_code(const Atlas *atlas, uint32_t code) {
    Cube cube = cube_solved();
    uint32_t twists = code / LAYER_CODES;
    uint32_t sum = 0;
    uint32_t next[2] = {0, 1 << LOWER_PIECE_BIT};
    for (int slot = 0; slot < CORNERS; slot++, twists /= 3) {
        uint32_t twist = slot < CORNERS - 1 ? twists % 3 : (3 - sum % 3) % 3;
        sum += twist;
        cube.corners[slot] = (uint8_t)(next[atlas->layer_slots[code % LAYER_CODES] >> slot & 1]++ |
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
static void number_sets(Atlas *atlas) {
    uint16_t count = 0;
    for (uint32_t slots = 0; slots <= EDGE_SLOTS; slots++) {
        if (__builtin_popcount(slots) != 4) continue;
        if (count < LAYER_CODES)
            atlas->layers[0][atlas->layer_slots[count] = (uint8_t)slots] = (uint8_t)count;
        atlas->slice_slots[count] = (uint16_t)slots;
        atlas->slices[slots] = count++;
    }
}

static uint32_t posed_code(const Atlas *atlas, const Pose *pose, uint32_t code) {
    Cube cube = cube_of_corner_code(atlas, code);
    Cube posed = pose_cube(pose, &cube);
    return twist_code(corner_bytes(&posed)) * LAYER_CODES +
           atlas->layers[0][lower_slots(corner_bytes(&posed))];
}

typedef struct {
    uint32_t code, pose;
} Least;

/* The pose that makes code / unit least. */
static Least least_image(const Atlas *atlas, const Pose *poses, uint32_t code, uint32_t unit) {
    Least least = {code / unit, 0};
    for (uint32_t pose = 1; pose < UPRIGHT_POSES; pose++) {
        uint32_t image = posed_code(atlas, &poses[pose], code) / unit;
        if (image < least.code) least = (Least){image, pose};
    }
    return least;
}

/* Classes are numbered in the order of their least codes. */
static void classify_corners(Atlas *atlas, const Pose *poses) {
    for (uint32_t twist = 0, place = 0, count = 0; twist < TWIST_CODES; twist++) {
        Least rough = least_image(atlas, poses, twist * LAYER_CODES, LAYER_CODES);
        bool known = rough.code < twist;
        atlas->twist_classes[twist] =
            known ? atlas->twist_classes[rough.code] + rough.pose : place * UPRIGHT_POSES;
        for (uint32_t code = twist * LAYER_CODES; !known && code < (twist + 1) * LAYER_CODES;
             code++, place++) {
            Least fine = least_image(atlas, poses, code, 1);
            atlas->classes[place] = fine.code < code
                                        ? atlas->classes[place - (code - fine.code)] + fine.pose
                                        : count * SLICES * UPRIGHT_POSES;
            if (fine.code == code) atlas->class_codes[count++] = code;
        }
    }
}

static void relate_poses(Atlas *atlas, const Pose *poses, int first) {
    for (uint32_t layer = 0; layer < LAYER_CODES; layer++)
        atlas->layers[first][atlas->layer_slots[layer]] =
            (uint8_t)(posed_code(atlas, &poses[first], layer) % LAYER_CODES);
    for (int second = 0; second < UPRIGHT_POSES; second++) {
        uint8_t faces[FACES];
        for (int face = 0; face < FACES; face++)
            faces[face] = poses[second].faces[poses[first].faces[face]];
        uint8_t *both = &atlas->pose_after[first][second];
        while (memcmp(poses[*both].faces, faces, sizeof faces) != 0) ++*both;
    }
}

static void prepare_poses(Atlas *atlas, const Pose *poses) {
    for (int number = 0; number < UPRIGHT_POSES; number++) {
        relate_poses(atlas, poses, number);
        EdgePose *edges = &atlas->edge_poses[number];
        for (int lane = 0; lane < CUBE_LANES; lane++)
            edges->slots[lane] = poses[number].slots.edges[lane] & PIECE_MASK;
        edges->crossing = poses[number].faces[FACE_R] % AXES == FACE_R ? 0 : EDGE_SLOTS;
    }
    for (int axis = 0; axis < AXES; axis++) {
        atlas->axis_poses[axis] = pose_of(axis * UPRIGHT_POSES);
        for (int twist = 0; twist < TWISTS; twist++) {
            atlas->twists[axis][twist] = cube_of_twist(pose_twist(&atlas->axis_poses[axis], twist));
            atlas->untwists[axis][twist] = cube_inverse(&atlas->twists[axis][twist]);
        }
    }
}

Atlas *atlas_new(int tier, bool portable) {
    Atlas *atlas = table_bytes(tier) < SIZE_MAX / 4 ? pages_alloc(sizeof *atlas) : NULL;
    if (!atlas) return NULL;
    atlas->flips = TIERS[tier].flips;
    atlas->flip_bits = TIERS[tier].flip_bits;
    atlas->base = TIERS[tier].base;
    atlas->vector = !portable && machine_has_fast_bmi2() && machine_has_avx2();
    atlas->table.bytes = (size_t)table_bytes(tier);
    snprintf(atlas->table.name, sizeof atlas->table.name, "%s", TIERS[tier].name);
    number_sets(atlas);
    Pose poses[UPRIGHT_POSES];
    for (int number = 0; number < UPRIGHT_POSES; number++) poses[number] = pose_of(number);
    prepare_poses(atlas, poses);
    classify_corners(atlas, poses);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    if (atlas) pages_free(atlas->table.data, atlas->table.bytes);
    pages_free(atlas, sizeof *atlas);
}

Table *atlas_table(Atlas *atlas) {
    return &atlas->table;
}
