#include "puzzle/depths/factors.h"

#include "puzzle/depths/enumeration.h"

/* The first allows the orders of 9 pieces; the second keeps a merged table in the cache. */
enum { MAX_SIZE = 1 << 19, MAX_MERGED_SIZE = 1 << 15 };

/* Gives the colours of a part of the puzzle, from the `orientations` colours of one piece. */
static void colour_piece(const Colour *piece, int orientations, bool turns, Colour *goal) {
    int lowest = 0, period = 1;
    while (period < orientations && piece[period] != piece[0]) period++;
    for (int i = 0; i < period; i++)
        if (piece[i] < piece[lowest]) lowest = i;
    if (!turns) *goal = piece[lowest];
    /* Pieces of different periods get different colours. */
    for (int i = 0; turns && i < orientations; i++)
        goal[i] = (Colour)(period * (period - 1) / 2 + (i + period - lowest) % period);
}

/* The orbit alone, showing either how its pieces are turned or which they are. */
static Puzzle *part_of(const Puzzle *puzzle, Orbit orbit, bool turns) {
    int width = turns ? orbit.orientations : 1, stride = orbit.orientations / width;
    Puzzle *part = puzzle_with_room(orbit.slots * width, puzzle->moves, 0);
    if (!part) return NULL;
    part->stickers = orbit.slots * width;
    part->moves = puzzle->moves;
    part->orbits[part->orbit_count++] = (Orbit){0, orbit.slots, width};
    for (int slot = 0; slot < orbit.slots; slot++)
        colour_piece(puzzle->goal + orbit.first + slot * orbit.orientations, orbit.orientations,
                     turns, part->goal + slot * width);
    part->colours = turns ? width * (width + 1) / 2 : puzzle->colours;
    for (int move = 0; move < puzzle->moves; move++)
        for (int i = 0; i < part->stickers; i++)
            part->from[move * part->stickers + i] =
                (Sticker)((puzzle_move(puzzle, move)[orbit.first + i * stride] - orbit.first) /
                          stride);
    return part;
}

static bool tabulate(Enumeration *values, Factor *factor) {
    const Puzzle *part = values->puzzle;
    factor->size = values->found.count;
    factor->after =
        effort_alloc(values->effort, factor->size * (size_t)part->moves, sizeof(uint32_t));
    if (!factor->after) return false;
    for (uint32_t value = 0; value < factor->size; value++) {
        if (!effort_spend(values->effort, (size_t)part->moves * (size_t)part->stickers))
            return false;
        const Colour *position = enumeration_position(values, value);
        for (int move = 0; move < part->moves; move++)
            factor->after[(size_t)move * factor->size + value] =
                enumeration_find(values, position, puzzle_move(part, move));
    }
    return true;
}

/* Divides `room` by the new factor's size. */
static bool add_part(Factors *factors, const Puzzle *puzzle, Orbit orbit, bool turns,
                     uint64_t *room, Effort *effort) {
    Puzzle *part = part_of(puzzle, orbit, turns);
    if (!part) return effort_fail(effort, LIMIT_SYSTEM);
    Enumeration *values = enumeration_new(part, effort);
    uint32_t limit = *room < MAX_SIZE ? (uint32_t)*room : MAX_SIZE;
    bool added = values && enumeration_extend(values, limit) && enumeration_is_complete(values);
    if (added && values->found.count > 1) {
        *room /= values->found.count;
        added = tabulate(values, &factors->of[factors->count++]);
    }
    enumeration_free(values);
    puzzle_free(part);
    return added;
}

static void sort(Factors *factors) {
    for (int i = 1; i < factors->count; i++)
        for (Factor *at = &factors->of[i]; at > factors->of && at[-1].size < at->size; at--) {
            Factor larger = *at;
            *at = at[-1];
            at[-1] = larger;
        }
}

/* Puts the product of `pair[0]` and `pair[1]` in place of the first. */
static bool merge(Factor *pair, size_t moves, Effort *effort) {
    Factor high = pair[0], low = pair[1];
    uint32_t *after = effort_alloc(effort, high.size * low.size * moves, sizeof(uint32_t));
    if (!after) return false;
    pair[0] = (Factor){high.size * low.size, after};
    for (size_t move = 0; move < moves; move++)
        for (size_t i = 0; i < high.size; i++)
            for (size_t j = 0; j < low.size; j++)
                *after++ = high.after[move * high.size + i] * (uint32_t)low.size +
                           low.after[move * low.size + j];
    effort_free(effort, high.after);
    effort_free(effort, low.after);
    return true;
}

bool factors_init(Factors *factors, const Puzzle *puzzle, uint64_t max_product, Effort *effort) {
    *factors = (Factors){0};
    for (int i = 0; i < puzzle->orbit_count; i++)
        if (!add_part(factors, puzzle, puzzle->orbits[i], false, &max_product, effort) ||
            !add_part(factors, puzzle, puzzle->orbits[i], true, &max_product, effort))
            return false;
    for (sort(factors); factors->count > 1; sort(factors)) {
        Factor *pair = &factors->of[factors->count - 2];
        if (pair[0].size > MAX_MERGED_SIZE / pair[1].size) break;
        if (!merge(pair, (size_t)puzzle->moves, effort)) return false;
        factors->count--;
    }
    return factors->count > 0;
}

void factors_free(Factors *factors, Effort *effort) {
    for (int i = 0; i < factors->count; i++) effort_free(effort, factors->of[i].after);
}
