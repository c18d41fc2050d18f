#include "puzzle/model/powers.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
    const Sticker *from;
    int stickers;
    int start, length; /* of the current cycle */
    uint8_t seen[MAX_STICKERS / 8];
} Cycles;

static void cycles_init(Cycles *cycles, const Sticker *from, int stickers) {
    cycles->from = from;
    cycles->stickers = stickers;
    cycles->start = 0;
    memset(cycles->seen, 0, (size_t)(stickers + 7) / 8);
}

static bool is_seen(const Cycles *cycles, int sticker) {
    return cycles->seen[sticker / 8] >> sticker % 8 & 1;
}

static bool cycles_next(Cycles *cycles) {
    while (cycles->start < cycles->stickers && is_seen(cycles, cycles->start)) cycles->start++;
    if (cycles->start == cycles->stickers) return false;
    int at = cycles->start;
    cycles->length = 0;
    do {
        cycles->seen[at / 8] |= (uint8_t)(1 << at % 8);
        cycles->length++;
        at = cycles->from[at];
    } while (at != cycles->start);
    return true;
}

static int least_common_multiple(int a, int b) {
    int multiple = a;
    while (multiple % b) multiple += a;
    return multiple;
}

int move_order(const Sticker *from, int stickers) {
    Cycles cycles;
    int order = 1;
    for (cycles_init(&cycles, from, stickers); cycles_next(&cycles);) {
        order = least_common_multiple(order, cycles.length);
        if (order > MAX_MOVE_ORDER) return MAX_MOVE_ORDER + 1;
    }
    return order;
}

void move_raise(Sticker *power, const Sticker *from, int stickers, int exponent) {
    if (exponent == 1) {
        memcpy(power, from, (size_t)stickers * sizeof *from);
        return;
    }
    Cycles cycles;
    for (cycles_init(&cycles, from, stickers); cycles_next(&cycles);) {
        int shift = (exponent % cycles.length + cycles.length) % cycles.length;
        int at = cycles.start, ahead = at;
        while (shift--) ahead = from[ahead];
        for (int i = 0; i < cycles.length; i++, at = from[at], ahead = from[ahead])
            power[at] = (Sticker)ahead;
    }
}

/* How far `power` goes round the current cycle; -1 if it does something else there. */
static int shift_of(const Cycles *cycles, const Sticker *power) {
    const Sticker *from = cycles->from;
    int shift = -1;
    for (int i = 0, at = cycles->start; i < cycles->length; i++, at = from[at]) {
        if (power[from[at]] != from[power[at]]) return -1;
        if (at == power[cycles->start]) shift = i;
    }
    return shift;
}

/* Each cycle fixes the exponent modulo its length, as in the Chinese remainder theorem. */
int move_exponent(const Sticker *power, const Sticker *from, int stickers) {
    Cycles cycles;
    int exponent = 0, period = 1;
    for (cycles_init(&cycles, from, stickers); cycles_next(&cycles);) {
        int shift = shift_of(&cycles, power), next = least_common_multiple(period, cycles.length);
        while (exponent < next && exponent % cycles.length != shift) exponent += period;
        if (exponent >= next) return -1;
        period = next;
    }
    return exponent;
}
