#include "puzzle/depths/enumeration.h"

static bool add(Enumeration *self, const Colour *position, const Sticker *from) {
    pack(&self->packing, position, from, self->key);
    return key_set_add(&self->found, self->key, self->effort);
}

Enumeration *enumeration_new(const Puzzle *puzzle, Effort *effort) {
    Enumeration *self = effort_alloc(effort, 1, sizeof *self);
    if (!self) return NULL;
    self->puzzle = puzzle;
    self->effort = effort;
    if (packing_init(&self->packing, puzzle, effort)) {
        self->found.words = self->packing.words;
        self->position = effort_alloc(effort, (size_t)puzzle->stickers, sizeof(Colour));
        self->key = effort_alloc(effort, self->packing.words, sizeof(uint64_t));
        if (self->position && self->key && add(self, puzzle->goal, NULL)) return self;
    }
    enumeration_free(self);
    return NULL;
}

void enumeration_free(Enumeration *self) {
    if (!self) return;
    packing_free(&self->packing, self->effort);
    key_set_free(&self->found, self->effort);
    effort_free(self->effort, self->position);
    effort_free(self->effort, self->key);
    effort_free(self->effort, self);
}

bool enumeration_extend(Enumeration *self, uint32_t limit) {
    const Puzzle *puzzle = self->puzzle;
    for (; !enumeration_is_complete(self) && self->found.count <= limit; self->expanded++) {
        size_t steps = (size_t)puzzle->moves * (size_t)(puzzle->stickers + puzzle->illegal_count);
        if (!effort_spend(self->effort, steps)) return false;
        const Colour *position = enumeration_position(self, self->expanded);
        for (int move = 0; move < puzzle->moves; move++)
            if (puzzle_allows(puzzle, position, move) &&
                !add(self, position, puzzle_move(puzzle, move)))
                return false;
    }
    return true;
}

const Colour *enumeration_position(Enumeration *self, uint32_t number) {
    unpack(&self->packing, key_set_at(&self->found, number), self->position);
    return self->position;
}

uint32_t enumeration_find(Enumeration *self, const Colour *position, const Sticker *from) {
    pack(&self->packing, position, from, self->key);
    return key_set_find(&self->found, self->key);
}
