/* Powers of a move, found from its cycles, so the work does not grow with the exponent. */
#ifndef LOYD_PUZZLE_MODEL_POWERS_H
#define LOYD_PUZZLE_MODEL_POWERS_H

#include "puzzle/model/sticker.h"

enum { MAX_MOVE_ORDER = 65535 };

static inline int common_divisor(int a, int b) {
    return b ? common_divisor(b, a % b) : a;
}

/* MAX_MOVE_ORDER + 1 stands for any that is higher. */
int move_order(const Sticker *from, int stickers);

/* The exponent may be negative. */
void move_raise(Sticker *power, const Sticker *from, int stickers, int exponent);

/* The least exponent, from 0, that raises `from` to `power`; or -1. The order of `from` must be
 * within the limit. */
int move_exponent(const Sticker *power, const Sticker *from, int stickers);

#endif
