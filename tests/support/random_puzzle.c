#include "support/random_puzzle.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SETS = 3, MAX_PIECES = 8, MAX_ORDER = 24, IGNORED = -1, BUCKETS = 1 << 15 };

static int below(Random *random, int bound) {
    return (int)random_below(random, (uint64_t)bound);
}

static void shuffle(Random *random, int *values, int count) {
    for (int i = 0; i < count; i++) {
        int other = below(random, i + 1);
        values[i] = i;
        values[i] = values[other];
        values[other] = i;
    }
}

static void *allocated(void *memory) {
    if (!memory) abort();
    return memory;
}

/* ---- Definitions ---- */

typedef struct {
    int piece[MAX_PIECES], turn[MAX_PIECES];
} Block;

typedef struct {
    Random random;
    char *text;
    int sets, pieces[MAX_SETS], orientations[MAX_SETS];
    Block goal[MAX_SETS];
} Draft;

static PRINTF_LIKE(2, 3) void add(Draft *draft, const char *format, ...) {
    size_t length = strlen(draft->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(draft->text + length, RANDOM_TEXT_BYTES - length, format, arguments);
    va_end(arguments);
}

static void add_blocks(Draft *draft, const Block *blocks) {
    for (int set = 0; set < draft->sets; set++) {
        add(draft, "SET%d\n", set);
        for (int i = 0; i < draft->pieces[set]; i++) add(draft, "%d ", blocks[set].piece[i] + 1);
        add(draft, "\n");
        for (int i = 0; i < draft->pieces[set]; i++) {
            if (blocks[set].turn[i] == IGNORED)
                add(draft, "? ");
            else
                add(draft, "%d ", blocks[set].turn[i]);
        }
        add(draft, "\n");
    }
    add(draft, "End\n");
}

/* Returns how many arrangements the set has. */
static double choose_set(Draft *draft, int set) {
    Random *random = &draft->random;
    int pieces = draft->pieces[set] = 1 + below(random, MAX_PIECES);
    int orientations = draft->orientations[set] = below(random, 3) ? 1 + below(random, 4) : 1;
    bool identical = !below(random, 3), turned = !below(random, 4);
    int ignored = below(random, 3) ? 0 : below(random, 1 << MAX_PIECES);
    int copies[MAX_PIECES] = {0};
    double arrangements = 1;
    Block *goal = &draft->goal[set];
    shuffle(random, goal->piece, pieces);
    for (int i = 0; i < pieces; i++) {
        if (identical) goal->piece[i] = below(random, (pieces + 1) / 2 + 1) % pieces;
        goal->turn[i] = turned ? below(random, orientations) : 0;
        if (orientations > 1 && ignored >> goal->piece[i] & 1) goal->turn[i] = IGNORED;
        arrangements *= (i + 1.0) / ++copies[goal->piece[i]];
        if (goal->turn[i] != IGNORED) arrangements *= orientations;
    }
    return arrangements;
}

static void choose_sets(Draft *draft) {
    double arrangements;
    do {
        draft->sets = 1 + below(&draft->random, MAX_SETS);
        arrangements = 1;
        for (int set = 0; set < draft->sets; set++) arrangements *= choose_set(draft, set);
    } while (arrangements < 24 || arrangements > RANDOM_POSITIONS);
}

/* Cycles of one length, so that the groups are not nearly always the largest possible. */
static Block choose_cycles(Random *random, int pieces, int orientations) {
    Block block = {0};
    int slots[MAX_PIECES] = {0};
    shuffle(random, slots, pieces);
    int length = 1 + below(random, pieces), moved = length * (1 + below(random, pieces / length));
    bool turns = below(random, 3);
    for (int i = 0; i < pieces; i++) {
        block.piece[slots[i]] = slots[i < moved ? i - i % length + (i + 1) % length : i];
        if (turns && i < moved) block.turn[slots[i]] = below(random, orientations);
    }
    return block;
}

static bool order_divides(const Draft *draft, const Block *move, int power) {
    for (int set = 0; set < draft->sets; set++)
        for (int start = 0; start < draft->pieces[set]; start++) {
            int slot = start, turn = 0;
            for (int i = 0; i < power; i++, slot = move[set].piece[slot])
                turn += move[set].turn[slot];
            if (slot != start || turn % draft->orientations[set]) return false;
        }
    return true;
}

static void add_move(Draft *draft, char name) {
    Block move[MAX_SETS];
    int order;
    do {
        for (int set = 0; set < draft->sets; set++)
            move[set] = choose_cycles(&draft->random, draft->pieces[set], draft->orientations[set]);
        for (order = 1; order <= MAX_ORDER && !order_divides(draft, move, order);) order++;
    } while (order == 1 || order > MAX_ORDER);
    add(draft, "Move %c\n", name);
    add_blocks(draft, move);
}

static void add_illegal(Draft *draft) {
    int set = below(&draft->random, draft->sets), slot = below(&draft->random, draft->pieces[set]);
    const int *goal = draft->goal[set].piece;
    int piece = goal[below(&draft->random, draft->pieces[set])];
    if (piece != goal[slot]) add(draft, "Illegal SET%d %d %d\n", set, slot + 1, piece + 1);
}

void random_definition(uint64_t seed, char text[RANDOM_TEXT_BYTES]) {
    Draft draft = {.random = {seed}, .text = text};
    text[0] = '\0';
    choose_sets(&draft);
    add(&draft, "Name random\n");
    for (int set = 0; set < draft.sets; set++)
        add(&draft, "Set SET%d %d %d\n", set, draft.pieces[set], draft.orientations[set]);
    add(&draft, "Solved\n");
    add_blocks(&draft, draft.goal);
    int moves = below(&draft.random, 10) ? 2 + below(&draft.random, 3) : 1;
    for (int i = 0; i < moves; i++) add_move(&draft, (char)('A' + i));
    for (int rules = below(&draft.random, 4) ? 0 : 3; rules > 0; rules--) add_illegal(&draft);
}

void random_arrangement(const Definition *definition, Random *random, Colour *position) {
    for (int i = 0; i < definition->set_count; i++) {
        const PieceSet *set = &definition->sets[i];
        int *homes = allocated(calloc((size_t)set->pieces, sizeof *homes));
        shuffle(random, homes, set->pieces);
        for (int slot = 0, size = set->orientations; slot < set->pieces; slot++) {
            const Colour *piece = definition->solved + set->first + homes[slot] * size;
            int turn = below(random, size);
            for (int t = 0; t < size; t++)
                position[set->first + slot * size + t] = piece[(t + turn) % size];
        }
        free(homes);
    }
}

/* ---- Breadth-first search ---- */

static size_t position_bytes(const Reachable *self) {
    return (size_t)self->definition->stickers * sizeof(Colour);
}

static size_t bucket_of(const Reachable *self, const Colour *position) {
    uint64_t hash = 0;
    for (int i = 0; i < self->definition->stickers; i++) hash = hash * 131 + position[i];
    return random_mix(hash) % BUCKETS;
}

const Colour *reachable_position(const Reachable *reachable, int index) {
    return reachable->positions + (size_t)index * (size_t)reachable->definition->stickers;
}

int reachable_index(const Reachable *reachable, const Colour *position) {
    int index = reachable->buckets[bucket_of(reachable, position)] - 1;
    while (index >= 0 &&
           memcmp(reachable_position(reachable, index), position, position_bytes(reachable)) != 0)
        index = reachable->next[index] - 1;
    return index;
}

static void append(Reachable *self, const Colour *position, int distance) {
    if (self->count == self->capacity) {
        self->capacity = 2 * self->capacity + 64;
        size_t room = (size_t)self->capacity;
        self->positions = allocated(realloc(self->positions, room * position_bytes(self) + 1));
        self->distances = allocated(realloc(self->distances, room * sizeof(int)));
        self->next = allocated(realloc(self->next, room * sizeof(int)));
    }
    int index = self->count++, *bucket = &self->buckets[bucket_of(self, position)];
    memcpy((Colour *)reachable_position(self, index), position, position_bytes(self));
    self->distances[index] = distance;
    self->next[index] = *bucket;
    *bucket = index + 1;
}

/* Returns whether the result is legal. */
static bool apply(const Reachable *self, const Colour *before, int move, Colour *after) {
    const Definition *definition = self->definition;
    permute(after, before, self->move_set->from + move * definition->stickers,
            definition->stickers);
    for (int i = 0; i < definition->illegal_count; i++)
        if (after[definition->illegal[i].sticker] == definition->illegal[i].colour) return false;
    return true;
}

Reachable reachable_find(const Definition *definition, const MoveSet *move_set,
                         const Colour *goal) {
    Reachable self = {.definition = definition, .move_set = move_set};
    self.buckets = allocated(calloc(BUCKETS, sizeof(int)));
    Colour *after = allocated(calloc(position_bytes(&self) + 1, 1));
    append(&self, goal, 0);
    for (int index = 0; index < self.count; index++)
        for (int move = 0; move < move_set->count; move++)
            if (apply(&self, reachable_position(&self, index), move, after) &&
                reachable_index(&self, after) < 0)
                append(&self, after, self.distances[index] + 1);
    free(after);
    return self;
}

void reachable_free(Reachable *reachable) {
    free(reachable->positions);
    free(reachable->distances);
    free(reachable->buckets);
    free(reachable->next);
}

int reachable_distance(const Reachable *reachable, const Colour *position) {
    int index = reachable_index(reachable, position);
    if (index >= 0) return reachable->distances[index];
    Colour *after = allocated(calloc(position_bytes(reachable) + 1, 1));
    for (int move = 0; move < reachable->move_set->count; move++) {
        int next = apply(reachable, position, move, after) ? reachable_index(reachable, after) : -1;
        if (next >= 0 && (index < 0 || next < index)) index = next;
    }
    free(after);
    return index < 0 ? -1 : reachable->distances[index] + 1;
}
