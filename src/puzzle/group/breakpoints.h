/* An estimate that needs no table, for puzzles whose moves keep most neighbours together.
 *
 * Some pairs of stickers are *adjacent*. Such a pair is a *breakpoint* if no adjacent pair has its
 * two colours in the goal. A move parts only a few adjacent pairs, so it mends no more breakpoints
 * than that. For pancakes this is the gap heuristic (Helmert 2010). */
#ifndef LOYD_PUZZLE_GROUP_BREAKPOINTS_H
#define LOYD_PUZZLE_GROUP_BREAKPOINTS_H

#include "puzzle/group/sticker_pair.h"
#include "puzzle/model/puzzle.h"

typedef struct {
    int pair_count;
    StickerPair *pairs; /* the adjacent ones */
    int colours;        /* with the wall's */
    uint8_t *broken;    /* [a * colours + b] is 1 for a breakpoint, in either order; else 0 */

    /* For each move in turn, `most` pairs that it parts and as many that it joins, both where they
     * lie before it. A move that parts fewer has the wall twice over in the rest of each. */
    int most;
    StickerPair *parted, *joined;
} Breakpoints;

/* Sets `*found` to NULL if no pairs give a useful estimate. False if out of memory. */
bool breakpoints_find(const Puzzle *puzzle, Breakpoints **found);
void breakpoints_free(Breakpoints *breakpoints);

/* In these two, `position` ends with the wall's colour. */
static inline int breakpoints_among(const Breakpoints *self, const Colour *position,
                                    const StickerPair *pairs, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += self->broken[position[pairs[i].a] * self->colours + position[pairs[i].b]];
    return sum;
}

/* How many more there are after the move. */
static inline int breakpoints_change(const Breakpoints *self, const Colour *position, int move) {
    int first = move * self->most;
    return breakpoints_among(self, position, self->joined + first, self->most) -
           breakpoints_among(self, position, self->parted + first, self->most);
}

#endif
