#include "puzzle/group/base.h"

static bool moves_point(const Puzzle *puzzle, int move, BasePoint point) {
    return puzzle_move(puzzle, move)[point.sticker] != point.sticker;
}

/* `movers` counts, for each sticker, the moves that move it and none of the points before it. */
static bool order_points(Base *base, const Puzzle *puzzle, uint8_t *movers, Effort *effort) {
    bool gone[MAX_PUZZLE_MOVES] = {false};
    BasePoint *end = base->points + base->count;
    for (BasePoint *point = base->points; point < end; point++)
        for (int move = 0; move < puzzle->moves; move++)
            movers[point->sticker] += moves_point(puzzle, move, *point);
    for (BasePoint *next = base->points; next < end; next++) {
        if (!effort_spend(effort, (size_t)(end - next))) return false;
        BasePoint *best = next;
        for (BasePoint *point = next; point < end && movers[best->sticker]; point++)
            if (movers[point->sticker] < movers[best->sticker]) best = point;
        BasePoint chosen = *best;
        for (; best > next; best--) *best = best[-1];
        *next = chosen;
        for (int move = 0; move < puzzle->moves; move++) {
            if (gone[move] || !moves_point(puzzle, move, chosen)) continue;
            gone[move] = true;
            for (BasePoint *point = next; point < end; point++)
                movers[point->sticker] -= moves_point(puzzle, move, *point);
        }
    }
    return true;
}

Base *base_new(const Puzzle *puzzle, Effort *effort) {
    size_t stickers = (size_t)puzzle->stickers;
    Base *base = effort_alloc(effort, 1, sizeof *base + stickers * sizeof(BasePoint));
    uint8_t *movers = base ? effort_alloc(effort, stickers, 1) : NULL;
    for (int i = 0; movers && i < puzzle->orbit_count; i++) {
        Orbit orbit = puzzle->orbits[i];
        for (int first = orbit.first; first < orbit_end(orbit); first += orbit.orientations)
            base->points[base->count++] = (BasePoint){(Sticker)first, orbit};
    }
    bool ordered = movers && order_points(base, puzzle, movers, effort);
    effort_free(effort, movers);
    if (ordered) return base;
    effort_free(effort, base);
    return NULL;
}

void map_slot(Orbit orbit, int sticker, int image, Sticker *from) {
    int size = orbit.orientations;
    int turn = (sticker - orbit.first) % size, image_turn = (image - orbit.first) % size;
    for (int i = 0; i < size; i++)
        from[sticker - turn + (turn + i) % size] =
            (Sticker)(image - image_turn + (image_turn + i) % size);
}

void base_expand(const Base *base, const Sticker *images, int stickers, Sticker *from) {
    for (int i = 0; i < base->count; i++) {
        BasePoint point = base->points[i];
        if (point.orbit.orientations == 1)
            from[point.sticker] = images[i];
        else
            map_slot(point.orbit, point.sticker, images[i], from);
    }
    for (int i = 0; i < stickers; i++) from[stickers + from[i]] = (Sticker)i;
}
