#include "puzzle/group/invariants.h"

#include <string.h>

#include "puzzle/model/powers.h"

/* A vector of parities has a bit for each orbit. Leaving out further orbits only weakens the test.
 */
enum { PARITY_BITS = 64 };

static int slot_of(Orbit orbit, int sticker) {
    return (sticker - orbit.first) / orbit.orientations;
}

/* Finds where each slot's first sticker might have come from. `used` has a flag for each slot. */
static void lift(const Colour *goal, Orbit orbit, const Colour *position, Sticker *from,
                 bool *used) {
    memset(used, 0, (size_t)orbit.slots);
    for (int first = orbit.first; first < orbit_end(orbit); first += orbit.orientations) {
        int home = orbit.first;
        while (home + 1 < orbit_end(orbit) &&
               (goal[home] != position[first] || used[slot_of(orbit, home)]))
            home++;
        used[slot_of(orbit, home)] = true;
        from[first] = (Sticker)home;
    }
}

static int twist_of(Orbit orbit, const Sticker *from) {
    int twist = 0;
    for (int first = orbit.first; first < orbit_end(orbit); first += orbit.orientations)
        twist += (from[first] - orbit.first) % orbit.orientations;
    return twist;
}

/* What every twist is a multiple of. */
static int twist_unit(const Puzzle *puzzle, Orbit orbit, bool relabelled) {
    int unit = orbit.orientations;
    for (int move = 0; move < puzzle->moves && unit > 1; move++)
        unit = common_divisor(unit, twist_of(orbit, puzzle_move(puzzle, move)));
    if (!relabelled) return unit;
    for (int first = orbit.first; first < orbit_end(orbit); first += orbit.orientations)
        for (int turn = 1; turn < orbit.orientations; turn++)
            if (puzzle->goal[first + turn] == puzzle->goal[first])
                unit = common_divisor(unit, turn);
    return unit;
}

static bool has_identical_pieces(const Colour *goal, Orbit orbit) {
    for (int first = orbit.first; first < orbit_end(orbit); first += orbit.orientations)
        for (int earlier = orbit.first; earlier < first; earlier++)
            if (goal[earlier] == goal[first]) return true;
    return false;
}

static uint64_t parities_of(const Puzzle *puzzle, const Sticker *from, bool *seen) {
    uint64_t parities = 0;
    for (int i = 0; i < puzzle->orbit_count && i < PARITY_BITS; i++) {
        Orbit orbit = puzzle->orbits[i];
        memset(seen, 0, (size_t)orbit.slots);
        for (int start = 0; start < orbit.slots; start++)
            for (int slot = start; !seen[slot];) {
                seen[slot] = true;
                if (slot != start) parities ^= (uint64_t)1 << i;
                slot = slot_of(orbit, from[orbit.first + slot * orbit.orientations]);
            }
    }
    return parities;
}

/* Gaussian elimination: adds the vector to the span, and returns whether it was outside. */
static bool extend_span(uint64_t span[PARITY_BITS], uint64_t vector) {
    while (vector && span[__builtin_ctzll(vector)]) vector ^= span[__builtin_ctzll(vector)];
    if (vector) span[__builtin_ctzll(vector)] = vector;
    return vector;
}

/* Returns its dimension. */
static int find_span(const Puzzle *puzzle, bool relabelled, uint64_t *span, bool *flags) {
    int dimension = 0;
    for (int i = 0; relabelled && i < puzzle->orbit_count && i < PARITY_BITS; i++)
        if (has_identical_pieces(puzzle->goal, puzzle->orbits[i]))
            dimension += extend_span(span, (uint64_t)1 << i);
    for (int move = 0; move < puzzle->moves; move++)
        dimension += extend_span(span, parities_of(puzzle, puzzle_move(puzzle, move), flags));
    return dimension;
}

static const char *broken_invariant(const Puzzle *puzzle, const Colour *position, Sticker *from,
                                    bool *flags) {
    for (int i = 0; i < puzzle->orbit_count; i++) {
        Orbit orbit = puzzle->orbits[i];
        lift(puzzle->goal, orbit, position, from, flags);
        if (twist_of(orbit, from) % twist_unit(puzzle, orbit, true))
            return orbit.orientations == 2
                       ? "an odd number of pieces are flipped, and the moves flip them in pairs"
                       : "the twists of its pieces add up to a sum that no moves give";
    }
    uint64_t span[PARITY_BITS] = {0};
    find_span(puzzle, true, span, flags);
    if (extend_span(span, parities_of(puzzle, from, flags)))
        return "the order of its pieces has a parity that no moves give";
    return NULL;
}

bool invariants_check(const Puzzle *puzzle, const Colour *position, Effort *effort,
                      const char **reason) {
    size_t stickers = (size_t)puzzle->stickers;
    Sticker *from = effort_alloc(effort, stickers, sizeof(Sticker) + sizeof(bool));
    *reason = from ? broken_invariant(puzzle, position, from, (bool *)(from + stickers)) : NULL;
    bool checked = from;
    effort_free(effort, from);
    return checked;
}

BigNumber *invariants_bound(const Puzzle *puzzle, bool relabelled, Effort *effort) {
    bool *flags = effort_alloc(effort, (size_t)puzzle->stickers, sizeof *flags);
    if (!flags) return NULL;
    uint64_t span[PARITY_BITS] = {0};
    int dimension = find_span(puzzle, relabelled, span, flags);
    effort_free(effort, flags);
    BigNumber *bound = big_number_new(1, (size_t)puzzle->stickers + PARITY_BITS + 1, effort);
    if (!bound) return NULL;
    while (dimension-- > 0) big_number_scale(bound, 2, 1);
    for (int i = 0; i < puzzle->orbit_count; i++) {
        Orbit orbit = puzzle->orbits[i];
        for (int slots = 1; slots <= orbit.slots; slots++)
            big_number_scale(bound, (uint32_t)(slots * orbit.orientations),
                             slots == 2 && i < PARITY_BITS ? 2 : 1);
        big_number_scale(bound, 1, (uint32_t)twist_unit(puzzle, orbit, relabelled));
    }
    return bound;
}
