#include "puzzle/model/puzzle.h"

#include <stdlib.h>
#include <string.h>

Puzzle *puzzle_with_room(int stickers, int moves, int illegal) {
    Puzzle *puzzle = calloc(1, sizeof *puzzle);
    if (!puzzle) return NULL;
    size_t room = (size_t)stickers + 1;
    puzzle->from = calloc(room * (size_t)(moves + 1), sizeof(Sticker));
    puzzle->goal = calloc(room, sizeof(Colour));
    puzzle->orbits = calloc(room, sizeof(Orbit));
    puzzle->illegal = calloc((size_t)illegal + 1, sizeof(Illegal));
    puzzle->kept = calloc(room, sizeof(Sticker));
    if (puzzle->from && puzzle->goal && puzzle->orbits && puzzle->illegal && puzzle->kept)
        return puzzle;
    puzzle_free(puzzle);
    return NULL;
}

void puzzle_free(Puzzle *puzzle) {
    if (!puzzle) return;
    free(puzzle->from);
    free(puzzle->goal);
    free(puzzle->orbits);
    free(puzzle->illegal);
    free(puzzle->kept);
    free(puzzle);
}

/* ---- From a definition ---- */

typedef struct {
    const Definition *definition;
    const MoveSet *move_set;
    const Colour *goal;
    Puzzle *puzzle;
    int orbit_of[MAX_STICKERS];   /* the lowest sticker of each one's orbit, plus 1; 0 until seen */
    Sticker number[MAX_STICKERS]; /* of those that are kept */
    Sticker queue[MAX_STICKERS];
    Colour renamed[UINT16_MAX + 1]; /* the orbit's own colours, plus 1 */
} Reduction;

/* Returns whether the goal has more than one colour on it. */
static bool mark_orbit(Reduction *self, int start) {
    size_t stickers = (size_t)self->definition->stickers;
    bool varied = false;
    self->orbit_of[start] = start + 1;
    self->queue[0] = (Sticker)start;
    for (int head = 0, tail = 1; head < tail; head++) {
        varied |= self->goal[self->queue[head]] != self->goal[start];
        for (size_t move = 0; move < (size_t)self->move_set->count; move++) {
            Sticker next = self->move_set->from[move * stickers + self->queue[head]];
            if (self->orbit_of[next]) continue;
            self->orbit_of[next] = start + 1;
            self->queue[tail++] = next;
        }
    }
    return varied;
}

static void keep_orbit(Reduction *self, const PieceSet *set, int start) {
    Puzzle *puzzle = self->puzzle;
    Orbit orbit = {.first = puzzle->stickers, .orientations = 1};
    for (int turn = 1; turn < set->orientations; turn++)
        orbit.orientations += self->orbit_of[start + turn] == start + 1;
    for (int sticker = start; sticker < set->first + set->pieces * set->orientations; sticker++) {
        if (self->orbit_of[sticker] != start + 1) continue;
        Colour *colour = &self->renamed[self->goal[sticker]];
        if (!*colour) *colour = (Colour)++puzzle->colours;
        self->number[sticker] = (Sticker)puzzle->stickers;
        puzzle->goal[puzzle->stickers] = (Colour)(*colour - 1);
        puzzle->kept[puzzle->stickers++] = (Sticker)sticker;
    }
    orbit.slots = (puzzle->stickers - orbit.first) / orbit.orientations;
    puzzle->orbits[puzzle->orbit_count++] = orbit;

    for (int i = 0; i < self->definition->illegal_count; i++) {
        Illegal rule = self->definition->illegal[i];
        if (!self->renamed[rule.colour]) continue;
        for (int kept = orbit.first; kept < puzzle->stickers; kept += orbit.orientations) {
            int turn = puzzle->kept[kept] - rule.sticker;
            if (turn >= 0 && turn < set->orientations)
                puzzle->illegal[puzzle->illegal_count++] =
                    (Illegal){(Sticker)kept, (Colour)(self->renamed[rule.colour] - 1)};
        }
    }
    for (int i = orbit.first; i < puzzle->stickers; i++)
        self->renamed[self->goal[puzzle->kept[i]]] = 0;
}

static bool slot_is_seen(const Reduction *self, const PieceSet *set, int first) {
    for (int turn = 0; turn < set->orientations; turn++)
        if (self->orbit_of[first + turn]) return true;
    return false;
}

/* One sticker's colour tells which piece is in its slot, and how it is turned. So of the orbits
 * that share their slots one is enough, and an orbit of one colour tells nothing. */
static void keep_orbits(Reduction *self) {
    for (int i = 0; i < self->definition->set_count; i++) {
        const PieceSet *set = &self->definition->sets[i];
        for (int slot = 0; slot < set->pieces; slot++) {
            int start = set->first + slot * set->orientations;
            if (!slot_is_seen(self, set, start) && mark_orbit(self, start))
                keep_orbit(self, set, start);
        }
    }
}

static void keep_moves(const Reduction *self) {
    Puzzle *puzzle = self->puzzle;
    const MoveSet *move_set = self->move_set;
    puzzle->moves = move_set->count;
    Sticker *out = puzzle->from;
    for (int move = 0; move < puzzle->moves; move++) {
        const Sticker *from = move_set->from + (size_t)move * (size_t)self->definition->stickers;
        for (int i = 0; i < puzzle->stickers; i++) *out++ = self->number[from[puzzle->kept[i]]];
        Power power = puzzle->powers[move] = move_set->powers[move];
        for (int other = 0; other < puzzle->moves; other++)
            if (move_set->powers[other].generator == power.generator &&
                move_set->powers[other].power == power.order - power.power)
                puzzle->inverse[move] = (uint8_t)other;
    }
}

Puzzle *puzzle_new(const Definition *definition, const MoveSet *move_set, const Colour *goal) {
    Puzzle *puzzle =
        puzzle_with_room(definition->stickers, move_set->count, definition->illegal_count);
    Reduction *reduction = puzzle ? calloc(1, sizeof *reduction) : NULL;
    if (!reduction) {
        puzzle_free(puzzle);
        return NULL;
    }
    reduction->definition = definition;
    reduction->move_set = move_set;
    reduction->goal = goal;
    reduction->puzzle = puzzle;
    keep_orbits(reduction);
    keep_moves(reduction);
    free(reduction);
    return puzzle;
}

/* ---- Positions ---- */

/* Uses up the goal's colours on the orbit, so each must be there as often as in the goal. */
static bool recolour_orbit(const Puzzle *puzzle, Orbit orbit, const Colour *goal,
                           const Colour *given, Colour *position) {
    bool used[MAX_STICKERS];
    int end = orbit_end(orbit);
    memset(used + orbit.first, 0, (size_t)(end - orbit.first));
    for (int i = orbit.first; i < end; i++) {
        int home = orbit.first;
        while (home < end && (used[home] || goal[puzzle->kept[home]] != given[puzzle->kept[i]]))
            home++;
        if (home == end) return false;
        used[home] = true;
        position[i] = puzzle->goal[home];
    }
    return true;
}

/* Those with no sticker that was kept look the same in every position that can be solved. */
static bool other_slots_agree(const Puzzle *puzzle, const Definition *definition,
                              const Colour *goal, const Colour *given) {
    bool kept[MAX_STICKERS];
    memset(kept, 0, (size_t)definition->stickers);
    for (int i = 0; i < puzzle->stickers; i++) kept[puzzle->kept[i]] = true;
    for (int i = 0; i < definition->set_count; i++) {
        const PieceSet *set = &definition->sets[i];
        for (int slot = 0; slot < set->pieces; slot++) {
            int first = set->first + slot * set->orientations;
            if (given[first] != goal[first] && !memchr(kept + first, 1, (size_t)set->orientations))
                return false;
        }
    }
    return true;
}

bool puzzle_position(const Puzzle *puzzle, const Definition *definition, const Colour *goal,
                     const Colour *given, Colour *position) {
    for (int i = 0; i < puzzle->orbit_count; i++)
        if (!recolour_orbit(puzzle, puzzle->orbits[i], goal, given, position)) return false;
    return other_slots_agree(puzzle, definition, goal, given);
}
