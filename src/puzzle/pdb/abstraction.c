#include "puzzle/pdb/abstraction.h"

#include <stdlib.h>

#include "puzzle/model/powers.h"

static void note_move(OrbitFacts *facts, Orbit orbit, const Sticker *from) {
    int twist = 0, cycles = 0;
    for (int slot = 0; slot < orbit.slots; slot++) {
        twist += (from[orbit.first + slot * orbit.orientations] - orbit.first) % orbit.orientations;
        int other = slot;
        do {
            other =
                (from[orbit.first + other * orbit.orientations] - orbit.first) / orbit.orientations;
        } while (other > slot);
        cycles += other == slot;
    }
    facts->twist = common_divisor(facts->twist, twist);
    facts->even &= (orbit.slots - cycles) % 2 == 0;
}

Abstractions *abstractions_new(const Puzzle *puzzle) {
    Abstractions *self = calloc(1, sizeof *self);
    if (!self) return NULL;
    self->puzzle = puzzle;
    self->orbits = calloc((size_t)puzzle->orbit_count + 1, sizeof *self->orbits);
    if (!self->orbits) {
        free(self);
        return NULL;
    }
    for (int i = 0; i < puzzle->orbit_count; i++) {
        Orbit orbit = puzzle->orbits[i];
        int end = i + 1 < puzzle->orbit_count ? puzzle->goal[orbit_end(orbit)] : puzzle->colours;
        self->orbits[i] = (OrbitFacts){puzzle->goal[orbit.first], end, orbit.orientations, true};
        for (int move = 0; move < puzzle->moves; move++)
            if (puzzle->powers[move].power == 1)
                note_move(&self->orbits[i], orbit, puzzle_move(puzzle, move));
    }
    return self;
}

void abstractions_free(Abstractions *abstractions) {
    if (abstractions) free(abstractions->orbits);
    free(abstractions);
}

bool abstraction_of(const Abstractions *abstractions, const int *groups, Label *labels) {
    for (int i = 0; i < abstractions->puzzle->orbit_count; i++) {
        OrbitFacts orbit = abstractions->orbits[i];
        int seen[MAX_LABELS];
        int count = 0;
        for (int colour = orbit.first_colour; colour < orbit.end_colour; colour++) {
            int label = 0;
            while (label < count && seen[label] != groups[colour]) label++;
            if (label == MAX_LABELS) return false;
            if (label == count) seen[count++] = groups[colour];
            labels[colour] = (Label)label;
        }
    }
    return true;
}

bool abstraction_join(Abstractions *abstractions, const Label *a, const Label *b, Label *joined) {
    for (int i = 0; i < abstractions->puzzle->orbit_count; i++) {
        OrbitFacts orbit = abstractions->orbits[i];
        int count = 0;
        for (int colour = orbit.first_colour; colour < orbit.end_colour; colour++) {
            uint16_t *number = &abstractions->pairs[a[colour] * MAX_LABELS + b[colour]];
            if (!*number) *number = (uint16_t)++count;
            joined[colour] = (Label)(*number - 1);
        }
        for (int colour = orbit.first_colour; colour < orbit.end_colour; colour++)
            abstractions->pairs[a[colour] * MAX_LABELS + b[colour]] = 0;
        if (count > MAX_LABELS) return false;
    }
    return true;
}

static bool tells_of(const Puzzle *puzzle, const Label *labels, Orbit orbit) {
    for (int i = orbit.first; i < orbit_end(orbit); i++)
        if (labels[puzzle->goal[i]]) return true;
    return false;
}

/* A piece as an abstraction sees it. */
typedef struct {
    uint64_t kind; /* a hash of its labels that is the same however it is turned */
    int turns;     /* that look different */
} Look;

static Look look_of(const Colour *colours, int orientations, const Label *labels) {
    uint64_t least = UINT64_MAX;
    int alike = 1;
    for (int turn = 0; turn < orientations; turn++) {
        uint64_t hash = 0;
        for (int i = 0, at = turn; i < orientations; i++, at = at + 1 < orientations ? at + 1 : 0)
            hash = hash * 0x9e3779b97f4a7c15 + labels[colours[at]];
        alike = hash < least ? 1 : alike + (hash == least);
        if (hash < least) least = hash;
    }
    return (Look){least, orientations / alike};
}

/* A multinomial coefficient, times the ways to turn each piece. */
static double orbit_size(const Puzzle *puzzle, Orbit orbit, OrbitFacts facts, const Label *labels) {
    uint64_t kinds[MAX_LABELS];
    int counts[MAX_LABELS];
    int kind_count = 0;
    double size = 1;
    for (int slot = 0; slot < orbit.slots; slot++) {
        Look look = look_of(puzzle->goal + orbit.first + slot * orbit.orientations,
                            orbit.orientations, labels);
        int kind = 0;
        while (kind < kind_count && kinds[kind] != look.kind) kind++;
        if (kind == MAX_LABELS) return 1e100;
        if (kind == kind_count) {
            kinds[kind_count] = look.kind;
            counts[kind_count++] = 0;
        }
        size *= size < 1e100 ? (double)((slot + 1) * look.turns) / ++counts[kind] : 1;
        facts.twist = common_divisor(facts.twist, look.turns);
    }
    return size / facts.twist / (facts.even && kind_count == orbit.slots && kind_count > 1 ? 2 : 1);
}

double abstraction_size(const Abstractions *abstractions, const Label *labels) {
    const Puzzle *puzzle = abstractions->puzzle;
    double size = 1;
    for (int i = 0; i < puzzle->orbit_count && size < 1e100; i++)
        if (tells_of(puzzle, labels, puzzle->orbits[i]))
            size *= orbit_size(puzzle, puzzle->orbits[i], abstractions->orbits[i], labels);
    return size;
}

int abstraction_stickers(const Puzzle *puzzle, const Label *labels, Sticker *stickers) {
    int count = 0;
    for (const Orbit *orbit = puzzle->orbits; orbit < puzzle->orbits + puzzle->orbit_count; orbit++)
        if (tells_of(puzzle, labels, *orbit))
            for (int i = orbit->first; i < orbit_end(*orbit); i++) stickers[count++] = (Sticker)i;
    return count;
}
