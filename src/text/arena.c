#include "text/arena.h"

#include <stdlib.h>

enum { FIRST_WORDS = 192, BLOCK_WORDS = 512 };

typedef uint64_t Word;

typedef struct Block {
    struct Block *older;
    Word words[];
} Block;

Arena *arena_new(void) {
    Arena *arena = malloc(sizeof *arena + FIRST_WORDS * sizeof(Word));
    if (arena) *arena = (Arena){.unused = arena->first, .words_left = FIRST_WORDS};
    return arena;
}

void arena_free(Arena *arena) {
    if (!arena) return;
    for (Block *block = arena->blocks, *older = NULL; block; block = older) {
        older = block->older;
        free(block);
    }
    free(arena);
}

static bool grow(Arena *arena, size_t words) {
    if (words < BLOCK_WORDS) words = BLOCK_WORDS;
    Block *block = malloc(sizeof *block + words * sizeof(Word));
    if (!block) return false;
    block->older = arena->blocks;
    arena->blocks = block;
    arena->unused = block->words;
    arena->words_left = words;
    return true;
}

void *arena_alloc(Arena *arena, size_t size) {
    size_t words = (size + sizeof(Word) - 1) / sizeof(Word);
    if (words > arena->words_left && !grow(arena, words)) arena->failed = true;
    if (arena->failed) return NULL;
    Word *taken = arena->unused;
    arena->unused += words;
    arena->words_left -= words;
    return taken;
}
