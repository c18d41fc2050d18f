/* Arrays that lie one after another in a table's data, each on a cache line's boundary. */
#ifndef LOYD_PUZZLE_PDB_LAYOUT_H
#define LOYD_PUZZLE_PDB_LAYOUT_H

#include <stddef.h>
#include <stdint.h>

enum { LINE_BYTES = 64 };

/* With no `data`, it only adds up their size. */
typedef struct {
    uint8_t *data;
    size_t size;
} Layout;

static inline void *layout_take(Layout *layout, size_t count, size_t item_bytes) {
    void *array = layout->data ? layout->data + layout->size : NULL;
    layout->size += (count * item_bytes + LINE_BYTES - 1) / LINE_BYTES * LINE_BYTES;
    return array;
}

#endif
