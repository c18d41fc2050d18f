#include "tile/ida/automaton.h"

#include <stdlib.h>
#include <string.h>

/* A sequence of steps from some cell, no part of which has a better equal. Walks form a tree for
 * each cell; walk c is the empty one from cell c. */
typedef struct {
    uint32_t steps; /* two bits each, the first lowest */
    uint32_t hash;  /* of where it leaves the tiles */
    uint32_t parent;
    uint32_t suffix;            /* the walk without its first step */
    uint32_t child[DIRECTIONS]; /* 0 if there is none */
    uint32_t state;             /* of the automaton, after this walk */
    uint8_t start, blank, length;
    bool begins_duplicate;
} Walk;

typedef struct {
    Shape shape;
    int depth;
    Offsets offsets;
    Walk *walks;
    uint32_t count;
    uint32_t *slots; /* walks by hash, each plus 1 */
    size_t slot_count;
} Trie;

typedef uint8_t Tiles[MAX_SET_CELLS];

static uint32_t tile_hash(int tile, int cell) {
    uint64_t mixed = (uint64_t)(tile * MAX_SET_CELLS + cell + 1) * 0x9e3779b97f4a7c15;
    return (uint32_t)((mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9 >> 32);
}

static void play(const Trie *trie, const Walk *walk, Tiles tiles) {
    for (int cell = 0; cell < MAX_SET_CELLS; cell++) tiles[cell] = (uint8_t)cell;
    int blank = walk->start;
    for (int i = 0; i < walk->length; i++) {
        int cell = blank + trie->offsets.toward[walk->steps >> 2 * i & 3];
        tiles[blank] = tiles[cell];
        tiles[cell] = walk->start;
        blank = cell;
    }
}

static bool same_effect(const Trie *trie, const Walk *a, const Walk *b) {
    if (a->hash != b->hash || a->start != b->start) return false;
    Tiles after_a;
    Tiles after_b;
    play(trie, a, after_a);
    play(trie, b, after_b);
    return memcmp(after_a, after_b, sizeof after_a) == 0;
}

/* The slot of a walk with the same effect, or else a free one. */
static uint32_t *find_slot(const Trie *trie, const Walk *walk) {
    size_t slot = walk->hash & (trie->slot_count - 1);
    while (trie->slots[slot] && !same_effect(trie, walk, &trie->walks[trie->slots[slot] - 1]))
        slot = (slot + 1) & (trie->slot_count - 1);
    return &trie->slots[slot];
}

static bool reserve(Trie *trie, size_t more) {
    size_t capacity = trie->count + more;
    if (!more) return true;
    Walk *walks = realloc(trie->walks, capacity * sizeof *walks);
    if (!walks) return false;
    trie->walks = walks;
    if (trie->slots && trie->slot_count >= capacity + capacity / 2) return true;
    free(trie->slots);
    while (trie->slot_count < capacity + capacity / 2) trie->slot_count *= 2;
    trie->slots = calloc(trie->slot_count, sizeof *trie->slots);
    if (!trie->slots) return false;
    for (uint32_t i = 0; i < trie->count; i++) *find_slot(trie, &walks[i]) = i + 1;
    return true;
}

static void add_walk(Trie *trie, const Walk *walk, uint32_t *slot) {
    trie->walks[trie->count++] = *walk;
    *slot = trie->count;
}

static void mark_duplicate(Trie *trie, uint32_t walk) {
    for (; !trie->walks[walk].begins_duplicate; walk = trie->walks[walk].parent)
        trie->walks[walk].begins_duplicate = true;
}

static void extend(Trie *trie, uint32_t parent) {
    Walk *from = &trie->walks[parent];
    Tiles tiles;
    play(trie, from, tiles);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        uint32_t suffix = trie->walks[from->suffix].child[direction];
        if (from->length ? !suffix : shape_neighbour(trie->shape, from->blank, direction) < 0)
            continue;
        int cell = from->blank + trie->offsets.toward[direction];
        Walk walk = {.steps = from->steps | (uint32_t)direction << 2 * from->length,
                     .hash = from->hash ^ tile_hash(tiles[cell], cell) ^
                             tile_hash(tiles[cell], from->blank),
                     .parent = parent,
                     .suffix = from->length ? suffix : (uint32_t)cell,
                     .start = from->start,
                     .blank = (uint8_t)cell,
                     .length = from->length + 1};
        uint32_t *slot = find_slot(trie, &walk);
        if (*slot) {
            mark_duplicate(trie, parent);
        } else {
            from->child[direction] = trie->count;
            add_walk(trie, &walk, slot);
        }
    }
}

/* Breadth-first and in alphabetical order, so the first walk with some effect is the best. */
static bool grow(Trie *trie, Monitor *monitor) {
    uint8_t cells = (uint8_t)shape_cells(trie->shape);
    if (!reserve(trie, cells)) return false;
    for (uint8_t cell = 0; cell < cells; cell++) {
        Walk empty = {.hash = tile_hash(cell, cell), .start = cell, .blank = cell};
        empty.begins_duplicate = true;
        add_walk(trie, &empty, find_slot(trie, &empty));
    }
    uint32_t next = 0;
    for (int length = 0; length < trie->depth; length++) {
        uint32_t end = trie->count;
        if (!reserve(trie, (size_t)(end - next) * (length ? 3 : 4))) return false;
        for (; next < end; next++) {
            if (next % 16384 == 16383 && monitor_poll(monitor)) return false;
            extend(trie, next);
        }
    }
    return true;
}

static FsmState state_after(const Trie *trie, const Walk *walk) {
    while (!walk->begins_duplicate) walk = &trie->walks[walk->suffix];
    FsmState fsm = walk->state << FSM_STATE_SHIFT | (FsmState)walk->blank << FSM_BLANK_SHIFT;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        fsm |= (FsmState)(walk->child[direction] != 0) << direction;
    return fsm;
}

/* Only a walk that begins some refused sequence needs a state; others act as their suffixes do. */
static Automaton *compile(Trie *trie, size_t *state_count) {
    uint32_t states = 0;
    for (uint32_t i = 0; i < trie->count; i++)
        if (trie->walks[i].begins_duplicate) trie->walks[i].state = states++;
    if (states >> (32 - FSM_STATE_SHIFT)) return NULL;
    Automaton *automaton = calloc(1, sizeof *automaton + states * sizeof *automaton->next);
    if (!automaton) return NULL;
    *state_count = states;
    for (uint32_t i = 0; i < trie->count; i++) {
        const Walk *walk = &trie->walks[i];
        if (!walk->length) automaton->start[i] = state_after(trie, walk);
        for (Direction direction = 0; walk->begins_duplicate && direction < DIRECTIONS; direction++)
            if (walk->child[direction])
                automaton->next[walk->state][direction] =
                    state_after(trie, &trie->walks[walk->child[direction]]);
    }
    return automaton;
}

Automaton *automaton_new(Shape shape, int depth, size_t *states, Monitor *monitor) {
    Trie trie = {shape, depth, shape_offsets(shape), .slot_count = 1};
    Automaton *automaton = grow(&trie, monitor) ? compile(&trie, states) : NULL;
    free(trie.walks);
    free(trie.slots);
    return automaton;
}

/* Counts the walks that never step straight back; duplicates thin those by some 3% a step after
 * the sixth. */
double automaton_estimate_walks(Shape shape, int depth) {
    double counts[2][MAX_SET_CELLS][DIRECTIONS + 1] = {0}; /* by the last step; at first, none */
    for (int cell = 0; cell < shape_cells(shape); cell++) counts[0][cell][DIRECTIONS] = 1;
    double walks = shape_cells(shape);
    for (int length = 1; length <= depth; length++) {
        memset(counts[length % 2], 0, sizeof counts[0]);
        for (int cell = 0; cell < shape_cells(shape); cell++) {
            for (Direction step = 0; step < DIRECTIONS; step++) {
                int to = shape_neighbour(shape, cell, step);
                for (Direction last = 0; to != NO_CELL && last <= DIRECTIONS; last++) {
                    double more = last == opposite(step) ? 0
                                                         : counts[1 - length % 2][cell][last] *
                                                               (length > 6 ? 0.97 : 1);
                    counts[length % 2][to][step] += more;
                    walks += more;
                }
            }
        }
    }
    return walks;
}
