/* A table as the cache sees it: a name, a string of bytes, and a count of its entries. */
#ifndef LOYD_TABLE_TABLE_H
#define LOYD_TABLE_TABLE_H

#include <stddef.h>
#include <stdint.h>

enum { TABLE_NAME_SIZE = 96, MAX_LEVELS = 256 };

typedef struct {
    char name[TABLE_NAME_SIZE]; /* says what the table is of, in a-z, 0-9 and '-' */
    size_t bytes;
    int levels;
    uint64_t histogram[MAX_LEVELS]; /* entries at each distance below `levels` */
    uint8_t *data;                  /* pages_alloc(bytes) */
    int unit; /* the cost of each level, in a table of costs whose data is at hand; else 0 */
} Table;

#endif
