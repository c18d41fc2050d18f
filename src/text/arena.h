/* Many small allocations that are released together; a typical result takes one malloc. */
#ifndef LOYD_TEXT_ARENA_H
#define LOYD_TEXT_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Arena {
    bool failed; /* the contents are incomplete, for good */
    struct Block *blocks;
    uint64_t *unused;
    size_t words_left;
    uint64_t first[];
} Arena;

/* NULL if out of memory. */
Arena *arena_new(void);
void arena_free(Arena *arena);

/* Aligned for pointers and 64-bit numbers. NULL if out of memory, which marks it as failed. */
void *arena_alloc(Arena *arena, size_t size);

#endif
