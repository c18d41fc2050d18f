#include "puzzle/solve/puzzle_wire.h"

#include <stdlib.h>

#include <limits.h>

#include "table/checksum.h"

static void put_numbers(WireOut *out, const uint16_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) wire_put_number(out, numbers[i]);
}

static void get_numbers(WireIn *in, uint16_t *numbers, size_t count, int end) {
    for (size_t i = 0; i < count; i++) numbers[i] = (uint16_t)wire_get_int(in, end - 1);
}

static void put_ints(WireOut *out, const int *numbers, int count) {
    for (int i = 0; i < count; i++) wire_put_number(out, (uint64_t)numbers[i]);
}

void put_position(WireOut *out, const Puzzle *puzzle, const Colour *position) {
    put_numbers(out, position, (size_t)puzzle->stickers);
}

Colour *get_position(WireIn *in, const Puzzle *puzzle) {
    Colour *position = malloc(((size_t)puzzle->stickers + 1) * sizeof *position);
    if (!position) in->failed = in->no_memory = true;
    if (position) get_numbers(in, position, (size_t)puzzle->stickers, puzzle->colours);
    if (!in->failed) return position;
    free(position);
    return NULL;
}

void put_puzzle(WireOut *out, const Puzzle *puzzle) {
    put_ints(out,
             (int[]){puzzle->stickers, puzzle->moves, puzzle->illegal_count, puzzle->colours,
                     puzzle->orbit_count},
             5);
    for (const Orbit *orbit = puzzle->orbits; orbit < puzzle->orbits + puzzle->orbit_count; orbit++)
        put_ints(out, (int[]){orbit->first, orbit->slots, orbit->orientations}, 3);
    for (int move = 0; move < puzzle->moves; move++) {
        Power power = puzzle->powers[move];
        put_ints(out, (int[]){power.generator, power.power, power.order, puzzle->inverse[move]}, 4);
    }
    put_numbers(out, puzzle->from, (size_t)puzzle->moves * (size_t)puzzle->stickers);
    put_position(out, puzzle, puzzle->goal);
    for (const Illegal *rule = puzzle->illegal; rule < puzzle->illegal + puzzle->illegal_count;
         rule++)
        put_ints(out, (int[]){rule->sticker, rule->colour}, 2);
}

static void get_parts(WireIn *in, Puzzle *puzzle) {
    int stickers = puzzle->stickers;
    puzzle->colours = wire_get_int(in, stickers);
    puzzle->orbit_count = wire_get_int(in, stickers);
    for (Orbit *orbit = puzzle->orbits; orbit < puzzle->orbits + puzzle->orbit_count; orbit++) {
        orbit->first = wire_get_int(in, stickers);
        orbit->slots = wire_get_int(in, stickers);
        orbit->orientations = wire_get_int(in, stickers);
    }
    for (int move = 0; move < puzzle->moves; move++) {
        puzzle->powers[move].generator = wire_get_int(in, INT_MAX);
        puzzle->powers[move].power = wire_get_int(in, INT_MAX);
        puzzle->powers[move].order = wire_get_int(in, INT_MAX);
        puzzle->inverse[move] = (uint8_t)wire_get_int(in, puzzle->moves - 1);
    }
    get_numbers(in, puzzle->from, (size_t)puzzle->moves * (size_t)stickers, stickers);
    get_numbers(in, puzzle->goal, (size_t)stickers, puzzle->colours);
    for (Illegal *rule = puzzle->illegal; rule < puzzle->illegal + puzzle->illegal_count; rule++) {
        get_numbers(in, &rule->sticker, 1, stickers);
        get_numbers(in, &rule->colour, 1, puzzle->colours);
    }
}

Puzzle *get_puzzle(WireIn *in) {
    int stickers = wire_get_int(in, MAX_STICKERS);
    int moves = wire_get_int(in, MAX_PUZZLE_MOVES);
    int illegal = (int)wire_get_number(in, in->left < INT_MAX ? in->left : INT_MAX);
    Puzzle *puzzle = in->failed ? NULL : puzzle_with_room(stickers, moves, illegal);
    if (!puzzle) {
        in->no_memory |= !in->failed;
        in->failed = true;
        return NULL;
    }
    puzzle->stickers = stickers;
    puzzle->moves = moves;
    puzzle->illegal_count = illegal;
    get_parts(in, puzzle);
    if (!in->failed) return puzzle;
    puzzle_free(puzzle);
    return NULL;
}

bool puzzle_hash(const Puzzle *puzzle, PuzzleHash *hash) {
    WireOut out = {0};
    put_puzzle(&out, puzzle);
    for (int i = 0; i < 2 && !out.failed; i++)
        hash->words[i] = checksum_of(out.bytes, out.size, (uint64_t)i);
    free(out.bytes);
    return !out.failed;
}
