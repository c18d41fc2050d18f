/* What breakpoints are counted on. */
#ifndef LOYD_PUZZLE_GROUP_STICKER_PAIR_H
#define LOYD_PUZZLE_GROUP_STICKER_PAIR_H

#include "puzzle/model/sticker.h"

/* Two stickers. The *wall*, whose number is the puzzle's count of them, never moves; its colour is
 * the puzzle's count of colours. */
typedef struct {
    Sticker a, b;
} StickerPair;

#endif
