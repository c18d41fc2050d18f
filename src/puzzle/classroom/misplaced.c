#include "puzzle/classroom/misplaced.h"

#include <stdlib.h>

static int set_end(const PieceSet *set) {
    return set->first + set->pieces * set->orientations;
}

/* On the definition's stickers, since a reader can't know which of them the puzzle leaves out. */
static int most_changed(const PieceSet *set, const MoveSet *move_set, size_t stickers) {
    int most = 0;
    for (size_t move = 0; move < (size_t)move_set->count; move++) {
        const Sticker *from = move_set->from + move * stickers;
        int changed = 0;
        for (int first = set->first; first < set_end(set); first += set->orientations)
            changed += from[first] != first;
        if (changed > most) most = changed;
    }
    return most;
}

Misplaced *misplaced_new(const Puzzle *puzzle, const Definition *definition,
                         const MoveSet *move_set) {
    Misplaced *self = malloc(sizeof *self + (size_t)definition->set_count * sizeof *self->sets);
    if (!self) return NULL;
    *self = (Misplaced){.goal = puzzle->goal};
    const Orbit *orbit = puzzle->orbits, *end = orbit + puzzle->orbit_count;
    for (const PieceSet *set = definition->sets; orbit < end; set++) {
        const Orbit *first = orbit;
        while (orbit < end && puzzle->kept[orbit->first] < set_end(set)) orbit++;
        if (orbit > first)
            self->sets[self->set_count++] = (OrbitsOfSet){
                first, orbit, most_changed(set, move_set, (size_t)definition->stickers)};
    }
    return self;
}

int misplaced_estimate(const Misplaced *self, const Colour *position, const Sticker *from) {
    int largest = 0;
    for (const OrbitsOfSet *set = self->sets; set < self->sets + self->set_count; set++) {
        int misplaced = 0;
        for (const Orbit *orbit = set->first; orbit < set->end; orbit++)
            for (int i = orbit->first; i < orbit_end(*orbit); i += orbit->orientations)
                misplaced += position[from[i]] != self->goal[i];
        int moves = (misplaced + set->most_changed - 1) / set->most_changed;
        if (moves > largest) largest = moves;
    }
    return largest;
}
