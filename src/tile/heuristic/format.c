#include "tile/heuristic/format.h"

#include <stdio.h>
#include <string.h>

#include "tile/heuristic/parse.h"

Cells group_tiles(Cells homes, const Board *goal) {
    Cells tiles = 0;
    for (; homes; homes &= homes - 1) tiles |= cell_set(goal->tiles[cells_first(homes)]);
    return tiles;
}

static void add_tile(TermText *out, char mark, int tile) {
    size_t used = strlen(out->text);
    snprintf(out->text + used, sizeof out->text - used, "%c%d", mark, tile);
}

/* Three or more tiles in a row make a range. */
static void add_group(TermText *out, char mark, Cells tiles) {
    for (; tiles; mark = ',') {
        int first = cells_first(tiles);
        int run = cells_first(~(tiles >> first));
        add_tile(out, mark, first);
        if (run > 1) add_tile(out, run > 2 ? '-' : ',', first + run - 1);
        tiles ^= (cell_set(run) - 1) << first;
    }
}

TermText term_format(const Term *term, const Board *goal) {
    TermText out = {{0}};
    snprintf(out.text, sizeof out.text, "%s", term_name(term->kind));
    for (int i = 0; i < term->group_count; i++)
        add_group(&out, i ? '/' : '(', group_tiles(term->groups[i], goal));
    if (term->group_count) out.text[strlen(out.text)] = ')';
    return out;
}
