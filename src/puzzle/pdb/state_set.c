#include "puzzle/pdb/state_set.h"

#include <stdlib.h>
#include <string.h>

#include "os/random.h"
#include "table/little_endian.h"

static size_t width_of(int stickers) {
    return ((size_t)stickers + 7) / 8 * 8;
}

static uint64_t key_of(const Label *state, size_t width) {
    uint64_t key = 0;
    for (size_t i = 0; i < width; i += 8) key = random_mix(key + load_le64(state + i));
    return key;
}

/* The cell that has the key, or the empty one where it belongs. */
static uint32_t *cell_of(const Dictionary *dictionary, uint64_t key) {
    for (uint32_t at = (uint32_t)key;; at++) {
        uint32_t *cell = &dictionary->cells[at & dictionary->mask];
        if (!*cell || dictionary->keys[*cell - 1] == key) return cell;
    }
}

uint32_t dictionary_cells(uint32_t states) {
    uint32_t cells = 2;
    while (cells <= states + states / 2) cells *= 2;
    return cells;
}

void dictionary_add(Dictionary *dictionary, uint32_t state) {
    *cell_of(dictionary, dictionary->keys[state]) = state + 1;
}

uint32_t dictionary_find(const Dictionary *dictionary, const Puzzle *puzzle, const Label *labels,
                         const Colour *position, Sticker *stickers, Label *state) {
    int count = abstraction_stickers(puzzle, labels, stickers);
    memset(state + count, 0, 8);
    for (int i = 0; i < count; i++) state[i] = labels[position[stickers[i]]];
    return *cell_of(dictionary, key_of(state, width_of(count))) - 1;
}

/* Makes a state of what lies after the last one, unless it is known. */
static uint32_t admit(StateSet *set) {
    const Label *state = set->states + set->count * set->width;
    uint64_t key = key_of(state, set->width);
    uint32_t *cell = cell_of(&set->dictionary, key);
    if (*cell) {
        set->ambiguous |= memcmp(state, set->states + (*cell - 1) * set->width, set->width) != 0;
    } else if (set->count < set->capacity) {
        set->dictionary.keys[set->count] = key;
        *cell = ++set->count;
    }
    return *cell - 1;
}

static bool allocate(StateSet *set, int moves) {
    uint32_t cells = dictionary_cells(set->capacity);
    set->from = malloc(((size_t)moves * (size_t)set->stickers + 1) * sizeof *set->from);
    set->states = calloc(((size_t)set->capacity + 1) * set->width + 1, 1);
    set->dictionary = (Dictionary){cells - 1, calloc(cells, sizeof(uint32_t)),
                                   malloc(set->capacity * sizeof(uint64_t))};
    return set->from && set->states && set->dictionary.cells && set->dictionary.keys;
}

bool state_set_init(StateSet *set, const Puzzle *puzzle, const Label *labels, uint32_t capacity) {
    *set = (StateSet){.capacity = capacity};
    Sticker *stickers = malloc((2 * (size_t)puzzle->stickers + 1) * sizeof *stickers);
    if (!stickers) return false;
    Sticker *places = stickers + puzzle->stickers;
    set->stickers = abstraction_stickers(puzzle, labels, stickers);
    set->width = width_of(set->stickers);
    bool allocated = allocate(set, puzzle->moves);
    if (allocated) {
        for (int i = 0; i < set->stickers; i++) {
            places[stickers[i]] = (Sticker)i;
            set->states[i] = labels[puzzle->goal[stickers[i]]];
        }
        Sticker *from = set->from;
        for (int move = 0; move < puzzle->moves; move++)
            for (int i = 0; i < set->stickers; i++)
                *from++ = places[puzzle_move(puzzle, move)[stickers[i]]];
        admit(set);
    }
    free(stickers);
    return allocated;
}

void state_set_release(StateSet *set) {
    free(set->from);
    free(set->states);
    free(set->dictionary.cells);
    free(set->dictionary.keys);
    *set = (StateSet){0};
}

uint32_t state_set_step(StateSet *set, uint32_t state, int move) {
    const Label *restrict before = set->states + state * set->width;
    Label *restrict after = set->states + set->count * set->width;
    int stickers = set->stickers;
    const Sticker *from = set->from + (size_t)move * (size_t)stickers;
    for (int i = 0; i < stickers; i++) after[i] = before[from[i]];
    return admit(set);
}
