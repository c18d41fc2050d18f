#include "puzzle/pdb/coordinate.h"

#include <stdlib.h>

enum { VALUES_A_POLL = 4096 };

/* The generators alone reach every value. */
static CoordinateStatus enumerate(Coordinate *self, const Puzzle *puzzle, StateSet *set,
                                  Monitor *monitor) {
    size_t moves = (size_t)puzzle->moves;
    for (uint32_t value = 0; value < set->count; value++) {
        if (value % VALUES_A_POLL == VALUES_A_POLL - 1 && monitor_poll(monitor))
            return COORDINATE_STOPPED;
        for (int move = 0; move < puzzle->moves; move++) {
            if (puzzle->powers[move].power != 1) continue;
            uint32_t next = state_set_step(set, value, move);
            if (next == NO_STATE || set->ambiguous) return COORDINATE_UNFIT;
            self->moves[value * moves + (size_t)move] = next;
        }
    }
    self->values = set->count;
    self->keys = set->dictionary.keys;
    set->dictionary.keys = NULL;
    return COORDINATE_MADE;
}

/* A power is the one before it and then the generator, or else the generator's inverse. */
static void fill_powers(Coordinate *self, const Puzzle *puzzle) {
    size_t moves = (size_t)puzzle->moves;
    size_t generator = 0;
    for (size_t move = 0; move < moves; move++) {
        if (puzzle->powers[move].power == 1) {
            generator = move;
            continue;
        }
        bool follows = puzzle->powers[move].power == puzzle->powers[move - 1].power + 1;
        for (uint32_t value = 0; value < self->values; value++) {
            uint32_t *row = self->moves + value * moves;
            if (follows)
                row[move] = self->moves[row[move - 1] * moves + generator];
            else
                self->moves[row[generator] * moves + move] = value;
        }
    }
}

/* The goal is its own image, and a move's image leads on from there. Values are in the order in
 * which they were reached, so each has its image before it is read. False if two ways to a value
 * disagree. */
static bool conjugate(const Coordinate *self, const Puzzle *puzzle, const Symmetry *symmetry,
                      uint32_t *images) {
    size_t moves = (size_t)puzzle->moves;
    uint32_t known = 1;
    images[0] = 0;
    for (uint32_t value = 0; value < self->values; value++)
        for (size_t move = 0; move < moves; move++) {
            if (puzzle->powers[move].power != 1) continue;
            uint32_t next = self->moves[value * moves + move];
            uint32_t image = self->moves[images[value] * moves + symmetry->moves[move]];
            if (next == known)
                images[known++] = image;
            else if (images[next] != image)
                return false;
        }
    return true;
}

/* Each member that is no generator is an earlier member and then a generator. */
static void compose_conjugates(Coordinate *self, const Symmetries *symmetries,
                               const Subgroup *subgroup) {
    size_t values = self->values;
    int known = subgroup->generators + 1;
    for (int i = 1; i < subgroup->count; i++)
        for (int j = 1; j <= subgroup->generators && known < subgroup->count; j++) {
            if (symmetries_product(symmetries, subgroup->members[i], subgroup->members[j]) !=
                subgroup->members[known])
                continue;
            const uint32_t *first = self->conjugates + (size_t)i * values;
            const uint32_t *second = self->conjugates + (size_t)j * values;
            uint32_t *images = self->conjugates + (size_t)known++ * values;
            for (size_t value = 0; value < values; value++) images[value] = second[first[value]];
        }
}

static CoordinateStatus fill_conjugates(Coordinate *self, const Puzzle *puzzle,
                                        const Symmetries *symmetries, const Subgroup *subgroup) {
    self->conjugates = calloc((size_t)subgroup->count * self->values, sizeof *self->conjugates);
    if (!self->conjugates) return COORDINATE_NO_MEMORY;
    for (uint32_t value = 0; value < self->values; value++) self->conjugates[value] = value;
    for (int i = 1; i <= subgroup->generators; i++)
        if (!conjugate(self, puzzle, &symmetries->members[subgroup->members[i]],
                       self->conjugates + (size_t)i * self->values))
            return COORDINATE_UNFIT;
    compose_conjugates(self, symmetries, subgroup);
    return COORDINATE_MADE;
}

CoordinateStatus coordinate_init(Coordinate *coordinate, const Puzzle *puzzle, const Label *labels,
                                 uint32_t most, const Symmetries *symmetries,
                                 const Subgroup *subgroup, Monitor *monitor) {
    *coordinate = (Coordinate){labels, .moves = calloc((size_t)most * (size_t)puzzle->moves + 1,
                                                       sizeof *coordinate->moves)};
    StateSet set;
    CoordinateStatus status = state_set_init(&set, puzzle, labels, most) && coordinate->moves
                                  ? enumerate(coordinate, puzzle, &set, monitor)
                                  : COORDINATE_NO_MEMORY;
    state_set_release(&set);
    if (status != COORDINATE_MADE) return status;
    fill_powers(coordinate, puzzle);
    return fill_conjugates(coordinate, puzzle, symmetries, subgroup);
}

void coordinate_release(Coordinate *coordinate) {
    free(coordinate->keys);
    free(coordinate->moves);
    free(coordinate->conjugates);
    *coordinate = (Coordinate){0};
}
