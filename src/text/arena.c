#include "text/arena.h"

#include <stdint.h>
#include <stdlib.h>

enum { FIRST_WORDS = 192, BLOCK_WORDS = 512 };

typedef uint64_t Word;

typedef struct Block {
    struct Block *older;
    Word words[];
} Block;

struct Arena {
    Block *blocks;
    Word *unused;
    size_t words_left;
    bool failed;
    Word first[FIRST_WORDS];
};

Arena *arena_new(void) {
    Arena *arena = malloc(sizeof *arena);
    if (!arena) return NULL;
    arena->blocks = NULL;
    arena->unused = arena->first;
    arena->words_left = FIRST_WORDS;
    arena->failed = false;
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
    if (words > arena->words_left && !grow(arena, words)) arena_fail(arena);
    if (arena->failed) return NULL;
    Word *taken = arena->unused;
    arena->unused += words;
    arena->words_left -= words;
    return taken;
}

void arena_fail(Arena *arena) {
    arena->failed = true;
}

bool arena_failed(const Arena *arena) {
    return arena->failed;
}
