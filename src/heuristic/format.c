#include "heuristic/format.h"

#include <stdio.h>
#include <string.h>

#include "heuristic/parse.h"

Cells group_tiles(Cells homes, const Board *goal) {
    Cells tiles = 0;
    for (; homes; homes &= homes - 1) tiles |= cell_set(goal->tiles[cells_first(homes)]);
    return tiles;
}

static void add_tile(Spelling *spelling, char mark, int tile) {
    size_t used = strlen(spelling->text);
    snprintf(spelling->text + used, sizeof spelling->text - used, "%c%d", mark, tile);
}

/* Three or more tiles in a row make a range. */
static void add_group(Spelling *spelling, char mark, Cells tiles) {
    for (; tiles; mark = ',') {
        int first = cells_first(tiles);
        int run = cells_first(~(tiles >> first));
        add_tile(spelling, mark, first);
        if (run > 1) add_tile(spelling, run > 2 ? '-' : ',', first + run - 1);
        tiles ^= (cell_set(run) - 1) << first;
    }
}

Spelling term_format(const Term *term, const Board *goal) {
    Spelling spelling = {{0}};
    snprintf(spelling.text, sizeof spelling.text, "%s", term_name(term->kind));
    for (int i = 0; i < term->group_count; i++)
        add_group(&spelling, i ? '/' : '(', group_tiles(term->groups[i], goal));
    if (term->group_count) spelling.text[strlen(spelling.text)] = ')';
    return spelling;
}
