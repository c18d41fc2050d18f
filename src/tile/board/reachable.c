#include "tile/board/reachable.h"

#include <string.h>

#include "tile/board/parity.h"

Swap rules_find_swap(const Rules *rules, const Board *goal) {
    int cells = shape_cells(goal->shape), free_tile = NO_CELL;
    int16_t holder[MAX_CELLS]; /* by label */
    memset(holder, NO_CELL, (size_t)cells * sizeof *holder);
    for (int cell = 0; cell < cells; cell++) {
        int label = rules->labels[goal->tiles[cell]];
        if (label == BLANK_LABEL) continue;
        if (label != ANY_LABEL && holder[label] != NO_CELL)
            return (Swap){SWAP_EQUAL, holder[label], cell};
        if (label != ANY_LABEL) holder[label] = (int16_t)cell;
        if (rules->wanted[cell] != ANY_LABEL) continue;
        if (free_tile != NO_CELL) return (Swap){SWAP_FREE, free_tile, cell};
        free_tile = cell;
    }
    if (free_tile == NO_CELL || rules->wanted[goal->blank] != ANY_LABEL)
        return (Swap){SWAP_NONE, NO_CELL, NO_CELL};
    bool is_odd = shape_distance(goal->shape, free_tile, goal->blank) % 2;
    return (Swap){is_odd ? SWAP_IDLE : SWAP_BLANK, free_tile, goal->blank};
}

/* Each cell that wants a label takes the first tile with it that is left, and the free cells take
 * the rest in order, with the blank last. */
static Board *place_tiles(const Rules *rules) {
    int cells = shape_cells(rules->shape);
    Tile first[MAX_CELLS], next[MAX_CELLS], tiles[MAX_CELLS]; /* a list of tiles for each label */
    bool placed[MAX_CELLS];
    memset(first, 0, (size_t)cells * sizeof *first);
    memset(placed, 0, (size_t)cells * sizeof *placed);
    next[0] = 0;
    for (int tile = cells - 1; tile > 0; tile--) {
        if (rules->labels[tile] == ANY_LABEL) continue;
        next[tile] = first[rules->labels[tile]];
        first[rules->labels[tile]] = (Tile)tile;
    }
    for (int cell = 0; cell < cells; cell++) {
        if (rules->wanted[cell] == ANY_LABEL) continue;
        Tile tile = tiles[cell] = first[rules->wanted[cell]];
        first[rules->wanted[cell]] = next[tile];
        placed[tile] = true;
    }
    for (int cell = 0, tile = 1; cell < cells; cell++) {
        if (rules->wanted[cell] != ANY_LABEL) continue;
        while (tile < cells && placed[tile]) tile++;
        tiles[cell] = (Tile)(tile < cells ? tile++ : 0);
    }
    return board_new(rules->shape, tiles);
}

Board *rules_reachable_goal(const Rules *rules, const Board *board) {
    Board *goal = place_tiles(rules);
    if (!goal || parity_solvable(board, goal)) return goal;
    Swap swap = rules_find_swap(rules, goal);
    if (!swap_changes_parity(swap)) return goal;
    Tile tile = goal->tiles[swap.first];
    goal->tiles[swap.first] = goal->tiles[swap.second];
    goal->tiles[swap.second] = tile;
    if (swap.kind == SWAP_BLANK) goal->blank = swap.first;
    return goal;
}
