#include "tile/large/select.h"

int32_t nth_least(int32_t *values, ptrdiff_t count, ptrdiff_t n) {
    for (;;) {
        int32_t pivot = values[count / 2];
        ptrdiff_t below = 0;
        ptrdiff_t equal = 0;
        for (ptrdiff_t i = 0; i < count; i++) {
            int32_t value = values[i];
            values[i] = values[below];
            values[below] = value;
            below += value < pivot;
            equal += value == pivot;
        }
        if (n >= below && n < below + equal) return pivot;
        if (n < below) {
            count = below;
            continue;
        }
        ptrdiff_t above = 0;
        for (ptrdiff_t i = below; i < count; i++) {
            values[above] = values[i];
            above += values[i] > pivot;
        }
        count = above;
        n -= below + equal;
    }
}
