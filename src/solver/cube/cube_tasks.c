#include "solver/cube/cube_tasks.h"

#include "cube/ida.h"

enum { EDGE_FLIPS = 2, CORNER_TWISTS = 3 };

Round cube_round(int bound) {
    return (Round){.kind = ROUND_SWEEP, .bound = bound, .tasks = cube_sweep_tasks(bound)};
}

void put_cube(WireOut *out, const Cube *cube) {
    for (int slot = 0; slot < EDGES; slot++) wire_put_number(out, cube->edges[slot]);
    for (int slot = 0; slot < CORNERS; slot++) wire_put_number(out, cube->corners[slot]);
}

/* Fails unless each piece is there once. */
static void get_pieces(WireIn *in, uint8_t *pieces, int count, int orientations) {
    unsigned seen = 0;
    for (int slot = 0; slot < count; slot++) {
        pieces[slot] = (uint8_t)wire_get_int(in, (orientations << ORIENTATION_SHIFT) - 1);
        seen |= 1U << (pieces[slot] & PIECE_MASK);
    }
    in->failed |= seen != (1U << count) - 1;
}

static Report perform(const void *context, const Round *round, size_t task, int worker,
                      Search *search) {
    (void)worker;
    const CubeSubject *subject = context;
    Ending ending = cube_sweep(subject->ladder->atlas, subject->cube, round->bound, task, search);
    return (Report){ending, search->nodes, search->moves};
}

static void describe(const void *context, const Round *round, WireOut *out) {
    const CubeSubject *subject = context;
    put_cube(out, subject->cube);
    wire_put_number(out, (uint64_t)round->bound);
    wire_put_number(out, (uint64_t)subject->ladder->tier);
}

Performer cube_performer(const CubeSubject *subject, int threads) {
    return (Performer){PUZZLE_CUBE, subject, perform, describe, threads};
}

int get_cube_round(WireIn *in, Cube *cube, Round *round) {
    *cube = cube_solved();
    get_pieces(in, cube->edges, EDGES, EDGE_FLIPS);
    get_pieces(in, cube->corners, CORNERS, CORNER_TWISTS);
    *round = cube_round(wire_get_int(in, GODS_NUMBER));
    return wire_get_int(in, ATLAS_TIERS - 1);
}
