#include "search/ida/automaton.h"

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
    bool begins_refusal;
} Walk;

typedef struct {
    Shape shape;
    int depth;
    Offsets offsets;
    Walk *walks;
    uint32_t count;
    uint32_t *slots; /* walks by hash, each plus 1 */
    size_t slot_count;
} Forest;

typedef uint8_t Tiles[MAX_SET_CELLS];

static uint32_t tile_hash(int tile, int cell) {
    uint64_t mixed = (uint64_t)(tile * MAX_SET_CELLS + cell + 1) * 0x9e3779b97f4a7c15;
    return (uint32_t)((mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9 >> 32);
}

static void play(const Forest *forest, const Walk *walk, Tiles tiles) {
    for (int cell = 0; cell < MAX_SET_CELLS; cell++) tiles[cell] = (uint8_t)cell;
    int blank = walk->start;
    for (int i = 0; i < walk->length; i++) {
        int cell = blank + forest->offsets.toward[walk->steps >> 2 * i & 3];
        tiles[blank] = tiles[cell];
        tiles[cell] = walk->start;
        blank = cell;
    }
}

static bool same_effect(const Forest *forest, const Walk *a, const Walk *b) {
    if (a->hash != b->hash || a->start != b->start) return false;
    Tiles after_a;
    Tiles after_b;
    play(forest, a, after_a);
    play(forest, b, after_b);
    return memcmp(after_a, after_b, sizeof after_a) == 0;
}

/* The slot of a walk with the same effect, or else a free one. */
static uint32_t *find_slot(const Forest *forest, const Walk *walk) {
    size_t slot = walk->hash & (forest->slot_count - 1);
    while (forest->slots[slot] &&
           !same_effect(forest, walk, &forest->walks[forest->slots[slot] - 1]))
        slot = (slot + 1) & (forest->slot_count - 1);
    return &forest->slots[slot];
}

static bool make_room(Forest *forest, size_t more) {
    size_t room = forest->count + more;
    if (!more) return true;
    Walk *walks = realloc(forest->walks, room * sizeof *walks);
    if (!walks) return false;
    forest->walks = walks;
    if (forest->slots && forest->slot_count >= room + room / 2) return true;
    free(forest->slots);
    while (forest->slot_count < room + room / 2) forest->slot_count *= 2;
    forest->slots = calloc(forest->slot_count, sizeof *forest->slots);
    if (!forest->slots) return false;
    for (uint32_t i = 0; i < forest->count; i++) *find_slot(forest, &walks[i]) = i + 1;
    return true;
}

static void add_walk(Forest *forest, const Walk *walk, uint32_t *slot) {
    forest->walks[forest->count++] = *walk;
    *slot = forest->count;
}

static void mark_refusal(Forest *forest, uint32_t walk) {
    for (; !forest->walks[walk].begins_refusal; walk = forest->walks[walk].parent)
        forest->walks[walk].begins_refusal = true;
}

static void extend(Forest *forest, uint32_t parent) {
    Walk *from = &forest->walks[parent];
    Tiles tiles;
    play(forest, from, tiles);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        uint32_t suffix = forest->walks[from->suffix].child[direction];
        if (from->length ? !suffix : shape_neighbour(forest->shape, from->blank, direction) < 0)
            continue;
        int cell = from->blank + forest->offsets.toward[direction];
        Walk walk = {.steps = from->steps | (uint32_t)direction << 2 * from->length,
                     .hash = from->hash ^ tile_hash(tiles[cell], cell) ^
                             tile_hash(tiles[cell], from->blank),
                     .parent = parent,
                     .suffix = from->length ? suffix : (uint32_t)cell,
                     .start = from->start,
                     .blank = (uint8_t)cell,
                     .length = from->length + 1};
        uint32_t *slot = find_slot(forest, &walk);
        if (*slot) {
            mark_refusal(forest, parent);
        } else {
            from->child[direction] = forest->count;
            add_walk(forest, &walk, slot);
        }
    }
}

/* Breadth-first and in alphabetical order, so the first walk with some effect is the best. */
static bool grow(Forest *forest, Watch *watch) {
    uint8_t cells = (uint8_t)shape_cells(forest->shape);
    if (!make_room(forest, cells)) return false;
    for (uint8_t cell = 0; cell < cells; cell++) {
        Walk empty = {.hash = tile_hash(cell, cell), .start = cell, .blank = cell};
        empty.begins_refusal = true;
        add_walk(forest, &empty, find_slot(forest, &empty));
    }
    uint32_t next = 0;
    for (int length = 0; length < forest->depth; length++) {
        uint32_t end = forest->count;
        if (!make_room(forest, (size_t)(end - next) * (length ? 3 : 4))) return false;
        for (; next < end; next++) {
            if (next % 16384 == 16383 && watch_poll(watch)) return false;
            extend(forest, next);
        }
    }
    return true;
}

static Turn turn_after(const Forest *forest, const Walk *walk) {
    while (!walk->begins_refusal) walk = &forest->walks[walk->suffix];
    Turn turn = walk->state << TURN_STATE_SHIFT | (Turn)walk->blank << TURN_BLANK_SHIFT;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        turn |= (Turn)(walk->child[direction] != 0) << direction;
    return turn;
}

/* Only a walk that begins some refused sequence needs a state; others act as their suffixes do. */
static Automaton *compile(Forest *forest, size_t *state_count) {
    uint32_t states = 0;
    for (uint32_t i = 0; i < forest->count; i++)
        if (forest->walks[i].begins_refusal) forest->walks[i].state = states++;
    if (states >> (32 - TURN_STATE_SHIFT)) return NULL;
    Automaton *automaton = calloc(1, sizeof *automaton + states * sizeof *automaton->next);
    if (!automaton) return NULL;
    *state_count = states;
    for (uint32_t i = 0; i < forest->count; i++) {
        const Walk *walk = &forest->walks[i];
        if (!walk->length) automaton->start[i] = turn_after(forest, walk);
        for (Direction direction = 0; walk->begins_refusal && direction < DIRECTIONS; direction++)
            if (walk->child[direction])
                automaton->next[walk->state][direction] =
                    turn_after(forest, &forest->walks[walk->child[direction]]);
    }
    return automaton;
}

Automaton *automaton_new(Shape shape, int depth, size_t *states, Watch *watch) {
    Forest forest = {shape, depth, shape_offsets(shape), .slot_count = 1};
    Automaton *automaton = grow(&forest, watch) ? compile(&forest, states) : NULL;
    free(forest.walks);
    free(forest.slots);
    return automaton;
}

/* Counts the walks that never step straight back; duplicates thin those by some 3% a step after
 * the sixth. */
double automaton_estimate_walks(Shape shape, int depth) {
    double ways[2][MAX_SET_CELLS][DIRECTIONS + 1] = {0}; /* by the last step; at first, none */
    for (int cell = 0; cell < shape_cells(shape); cell++) ways[0][cell][DIRECTIONS] = 1;
    double walks = shape_cells(shape);
    for (int length = 1; length <= depth; length++) {
        memset(ways[length % 2], 0, sizeof ways[0]);
        for (int cell = 0; cell < shape_cells(shape); cell++) {
            for (Direction step = 0; step < DIRECTIONS; step++) {
                int to = shape_neighbour(shape, cell, step);
                for (Direction last = 0; to != NO_CELL && last <= DIRECTIONS; last++) {
                    double more = last == opposite(step)
                                      ? 0
                                      : ways[1 - length % 2][cell][last] * (length > 6 ? 0.97 : 1);
                    ways[length % 2][to][step] += more;
                    walks += more;
                }
            }
        }
    }
    return walks;
}
