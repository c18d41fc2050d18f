#include "puzzle/group/relabelling.h"

/* Whether k g k^-1 is in the group for each generator g. */
static bool normalises(Chain *chain, const Sticker *k, Sticker *conjugate) {
    for (const Generator *generator = chain->levels->generators; generator;
         generator = generator->next) {
        for (int i = 0; i < chain->stickers; i++) conjugate[k[i]] = k[generator->from[i]];
        if (!chain_contains(chain, conjugate)) return false;
    }
    return true;
}

/* The first other sticker with the colour of the slot's first, in an earlier slot or in this one.
 * The relabellings that take each slot's first sticker there generate all of them. */
static int twin_of(const Colour *goal, Orbit orbit, int first) {
    for (int twin = orbit.first; twin < first + orbit.orientations; twin++)
        if (twin != first && goal[twin] == goal[first]) return twin;
    return -1;
}

static bool add_for_slot(Chain *chain, const Colour *goal, BasePoint point, Sticker *scratch,
                         bool *ambiguous) {
    int twin = twin_of(goal, point.orbit, point.sticker);
    if (twin < 0) return true;
    size_t levels = (size_t)chain->base->count;
    if (!effort_spend(chain->effort, levels * levels)) return false;
    Sticker *relabelling = scratch;
    for (int i = 0; i < chain->stickers; i++) relabelling[i] = (Sticker)i;
    map_slot(point.orbit, twin, point.sticker, relabelling);
    map_slot(point.orbit, point.sticker, twin, relabelling);
    if (chain_contains(chain, relabelling)) return true;
    if (normalises(chain, relabelling, scratch + chain->stickers))
        return chain_add(chain, relabelling);
    for (int turn = 0; turn < point.orbit.orientations; turn++)
        ambiguous[goal[point.sticker + turn]] = true;
    return true;
}

bool add_relabellings(Chain *chain, const Puzzle *puzzle, bool *ambiguous) {
    Sticker *scratch = effort_alloc(chain->effort, 2 * (size_t)chain->stickers, sizeof *scratch);
    bool added = scratch;
    for (int i = 0; added && i < chain->base->count; i++)
        added = add_for_slot(chain, puzzle->goal, chain->base->points[i], scratch, ambiguous);
    effort_free(chain->effort, scratch);
    return added;
}
