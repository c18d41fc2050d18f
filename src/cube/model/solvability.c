#include "cube/model/solvability.h"

static int orientation_sum(const uint8_t *pieces, int count) {
    int sum = 0;
    for (int slot = 0; slot < count; slot++) sum += pieces[slot] >> ORIENTATION_SHIFT;
    return sum;
}

static int inversions(const uint8_t *pieces, int count) {
    int sum = 0;
    for (int slot = 0; slot < count; slot++)
        for (int earlier = 0; earlier < slot; earlier++)
            sum += (pieces[earlier] & PIECE_MASK) > (pieces[slot] & PIECE_MASK);
    return sum;
}

Flaws cube_flaws(const Cube *cube) {
    return (Flaws){orientation_sum(cube->corners, CORNERS) % 3,
                   orientation_sum(cube->edges, EDGES) % 2,
                   (inversions(cube->corners, CORNERS) + inversions(cube->edges, EDGES)) % 2};
}

bool cube_solvable(const Cube *cube) {
    Flaws flaws = cube_flaws(cube);
    return !flaws.twist && !flaws.flip && !flaws.swap;
}

static void assemble(uint8_t *pieces, unsigned count, unsigned orientations, Random *random) {
    for (unsigned slot = 0; slot < count; slot++) {
        uint64_t other = random_below(random, slot + 1);
        pieces[slot] = pieces[other];
        pieces[other] = (uint8_t)(slot | random_below(random, orientations) << ORIENTATION_SHIFT);
    }
}

Cube cube_shuffled(Random *random) {
    Cube cube = cube_solved();
    do {
        assemble(cube.corners, CORNERS, 3, random);
        assemble(cube.edges, EDGES, 2, random);
    } while (!cube_solvable(&cube));
    return cube;
}
