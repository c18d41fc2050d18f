#include "cube/ida/tasks.h"

#include <string.h>

enum { SUCCESSORS = FACE_MOVES - 3 };

CubeRoot cube_root(const Cube *cube) {
    CubeRoot root = {.cube = *cube};
    for (int number = 1; number < CUBE_SYMMETRIES; number++) {
        CubeSymmetry symmetry = cube_symmetry_of(number);
        Cube image = conjugate_cube(&symmetry, cube);
        if (!cube_equal(&image, cube)) continue;
        for (int move = 0; move < FACE_MOVES; move++)
            root.images[root.symmetries][move] = (uint8_t)conjugate_move(&symmetry, move);
        root.symmetries++;
    }
    return root;
}

static int prefix_length(int bound) {
    return bound <= 10 ? 0 : bound <= 12 ? 1 : bound <= 16 ? 2 : bound <= 18 ? 3 : 4;
}

size_t cube_iteration_tasks(int bound) {
    size_t tasks = prefix_length(bound) ? FACE_MOVES : 1;
    for (int i = 1; i < prefix_length(bound); i++) tasks *= SUCCESSORS;
    return tasks;
}

static bool has_earlier_image(const Prefix *prefix, const uint8_t *images) {
    uint8_t image[LONGEST_PREFIX];
    for (int i = 0; i < prefix->length; i++) {
        uint8_t move = image[i] = images[prefix->moves[i]];
        if (!i || moves_after(image[i - 1]) >> move & 1) continue;
        image[i] = image[i - 1]; /* the two commute */
        image[i - 1] = move;
    }
    return memcmp(image, prefix->moves, (size_t)prefix->length) < 0;
}

bool cube_task_prefix(const CubeRoot *root, int bound, size_t task, Prefix *prefix) {
    prefix->length = prefix_length(bound);
    for (int i = 0; i < prefix->length; i++) {
        size_t choices = i ? SUCCESSORS : FACE_MOVES;
        uint32_t allowed = i ? moves_after(prefix->moves[i - 1]) : ALL_MOVES;
        for (size_t skipped = task % choices; skipped; skipped--) allowed &= allowed - 1;
        if (!allowed) return false;
        task /= choices;
        prefix->moves[i] = (uint8_t)__builtin_ctz(allowed);
    }
    for (int i = 0; i < root->symmetries; i++)
        if (has_earlier_image(prefix, root->images[i])) return false;
    return true;
}
