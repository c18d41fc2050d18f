/* Which boards can meet rules. A board reaches exactly half of all arrangements (parity.h), so it
 * can meet the rules whenever they allow two arrangements from different halves. */
#ifndef LOYD_TILE_BOARD_REACHABLE_H
#define LOYD_TILE_BOARD_REACHABLE_H

#include "tile/board/rules.h"

/* Two cells of a goal whose contents may change places. Each kind but the last two leads to the
 * other half. */
typedef struct {
    enum {
        SWAP_EQUAL, /* tiles with the same label */
        SWAP_FREE,  /* tiles on free cells */
        SWAP_BLANK, /* the blank, and the one free tile, an even number of steps apart */
        SWAP_IDLE,  /* those two, an odd number apart */
        SWAP_NONE   /* the rules allow one arrangement only */
    } kind;
    int first, second;
} Swap;

static inline bool swap_changes_parity(Swap swap) {
    return swap.kind < SWAP_IDLE;
}

/* `goal` meets the rules. */
Swap rules_find_swap(const Rules *rules, const Board *goal);

/* A board that meets the rules, and that `board` can reach if it can reach any. It need not be the
 * nearest. NULL if out of memory. */
Board *rules_reachable_goal(const Rules *rules, const Board *board);

#endif
