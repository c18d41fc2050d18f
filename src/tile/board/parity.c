#include "tile/board/parity.h"

#include <string.h>

#include "tile/board/cells.h"

static void find_homes(const Board *goal, uint16_t *homes) {
    for (int cell = 0; cell < shape_cells(goal->shape); cell++)
        homes[goal->tiles[cell]] = (uint16_t)cell;
}

/* How many swaps sort the board. */
static int count_swaps(const Board *board, const uint16_t *homes) {
    bool seen[MAX_CELLS];
    int cells = shape_cells(board->shape);
    memset(seen, 0, (size_t)cells * sizeof *seen);
    int swaps = cells;
    for (int start = 0; start < cells; start++) {
        if (!seen[start]) swaps--; /* a cycle takes one swap fewer than its length */
        for (int cell = start; !seen[cell]; cell = homes[board->tiles[cell]]) seen[cell] = true;
    }
    return swaps;
}

/* A number of the same parity, that of the inversions, with no branch to mispredict. */
static int count_swaps_in_set(const Board *board, const uint16_t *homes) {
    Cells seen = 0, inversions = 0;
    for (int cell = 0; cell < shape_cells(board->shape); cell++) {
        inversions ^= seen >> homes[board->tiles[cell]];
        seen |= cell_set(homes[board->tiles[cell]]);
    }
    return cells_count(inversions);
}

/* A move is one swap and takes the blank one step, so the swaps that sort the board and the blank's
 * distance from home must both be even or both odd. */
bool parity_solvable(const Board *board, const Board *goal) {
    uint16_t homes[MAX_CELLS];
    find_homes(goal, homes);
    int swaps = shape_cells(board->shape) <= MAX_SET_CELLS ? count_swaps_in_set(board, homes)
                                                           : count_swaps(board, homes);
    return (swaps + shape_distance(board->shape, board->blank, goal->blank)) % 2 == 0;
}

int parity_inversions(const Board *board, const Board *goal, uint16_t *per_tile) {
    uint16_t homes[MAX_CELLS];
    uint16_t later[MAX_CELLS + 1]; /* a Fenwick tree over the homes of the tiles passed so far */
    int cells = shape_cells(board->shape);
    find_homes(goal, homes);
    memset(later, 0, ((size_t)cells + 1) * sizeof *later);
    int total = 0;
    for (int cell = cells - 1; cell >= 0; cell--) {
        if (cell == board->blank) continue;
        int home = homes[board->tiles[cell]];
        int count = 0;
        for (int i = home; i > 0; i -= i & -i) count += later[i];
        for (int i = home + 1; i <= cells; i += i & -i) later[i]++;
        if (per_tile) per_tile[cell - (cell > board->blank)] = (uint16_t)count;
        total += count;
    }
    return total;
}
