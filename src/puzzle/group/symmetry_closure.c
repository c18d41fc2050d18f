#include "puzzle/group/symmetry_closure.h"

#include <stdlib.h>
#include <string.h>

/* Each generator at least doubles the group; one more is the candidate. */
enum { MAX_GENERATORS = 10, BUCKETS = 2 * MAX_SYMMETRIES };
_Static_assert(1 << (MAX_GENERATORS - 1) >= MAX_SYMMETRIES, "too few generators");

struct Closure {
    const Puzzle *puzzle;
    uint64_t *work;
    int most, count, generator_count;
    Symmetries *generators;

    /* A member is its parent and then a generator. */
    uint16_t parent[MAX_SYMMETRIES], last_generator[MAX_SYMMETRIES];
    uint16_t after[MAX_SYMMETRIES][MAX_GENERATORS];
    uint16_t buckets[BUCKETS]; /* members, plus 1 */
    uint8_t moves[];           /* of each member, and of one more */
};

static size_t moves_at(const Closure *self, int member) {
    return (size_t)member * (size_t)self->puzzle->moves;
}

/* The member that has the moves which were written after the last one's; `count` if they are new.
 */
static int find_or_insert(Closure *self) {
    size_t size = (size_t)self->puzzle->moves;
    const uint8_t *moves = self->moves + moves_at(self, self->count);
    uint32_t hash = 0;
    for (size_t i = 0; i < size; i++) hash = (hash + moves[i]) * 0x9e3779b1;
    for (uint32_t at = hash >> 16;; at++) {
        uint16_t *bucket = &self->buckets[at % BUCKETS];
        if (!*bucket) *bucket = (uint16_t)(self->count + 1);
        if (!memcmp(self->moves + moves_at(self, *bucket - 1), moves, size)) return *bucket - 1;
    }
}

/* False if there are too many. */
static bool enumerate(Closure *self) {
    int moves = self->puzzle->moves;
    memset(self->buckets, 0, sizeof self->buckets);
    for (int move = 0; move < moves; move++) self->moves[move] = (uint8_t)move;
    self->count = 0;
    self->count = find_or_insert(self) + 1;
    for (int member = 0; member < self->count; member++) {
        for (int generator = 0; generator < self->generator_count; generator++) {
            const uint8_t *first = self->moves + moves_at(self, member);
            const uint8_t *second = self->generators->members[generator].moves;
            uint8_t *both = self->moves + moves_at(self, self->count);
            for (int move = 0; move < moves; move++) both[move] = second[first[move]];
            *self->work += (uint64_t)moves;

            int product = find_or_insert(self);
            self->after[member][generator] = (uint16_t)product;
            if (product < self->count) continue;
            if (self->count++ == self->most) return false;
            self->parent[product] = (uint16_t)member;
            self->last_generator[product] = (uint16_t)generator;
        }
    }
    return true;
}

Closure *closure_new(const Puzzle *puzzle, int most, uint64_t *work) {
    Closure *self = calloc(1, sizeof *self + (size_t)(most + 1) * (size_t)puzzle->moves);
    if (!self) return NULL;
    self->puzzle = puzzle;
    self->work = work;
    self->most = most;
    self->generators = symmetries_with_room(puzzle, MAX_GENERATORS);
    if (self->generators && enumerate(self)) return self;
    closure_free(self);
    return NULL;
}

void closure_free(Closure *closure) {
    if (closure) symmetries_free(closure->generators);
    free(closure);
}

Symmetry closure_candidate(const Closure *closure) {
    return closure->generators->members[closure->generator_count];
}

void closure_add_candidate(Closure *closure) {
    closure->generator_count++;
    if (enumerate(closure)) return;
    closure->generator_count--;
    enumerate(closure);
}

bool closure_is_full(const Closure *closure) {
    return 2 * closure->count > closure->most;
}

void closure_mark_images(const Closure *closure, int move, bool *marks) {
    for (int member = 0; member < closure->count; member++)
        marks[closure->moves[moves_at(closure, member) + (size_t)move]] = true;
}

static void list_products(const Closure *self, uint16_t *products) {
    for (int a = 0; a < self->count; a++, products += self->count) {
        products[0] = (uint16_t)a;
        for (int b = 1; b < self->count; b++)
            products[b] = self->after[products[self->parent[b]]][self->last_generator[b]];
    }
}

/* Its parent comes earlier among the `members`. */
static void list_member(const Closure *self, const Symmetry *members, int index) {
    const Puzzle *puzzle = self->puzzle;
    Symmetry member = members[index];
    memcpy(member.moves, self->moves + moves_at(self, index), (size_t)puzzle->moves);
    if (!index) {
        for (int i = 0; i < puzzle->stickers; i++) member.stickers[i] = (Sticker)i;
        for (int i = 0; i < puzzle->colours; i++) member.colours[i] = (Colour)i;
        return;
    }
    Symmetry first = members[self->parent[index]];
    Symmetry second = self->generators->members[self->last_generator[index]];
    permute(member.stickers, second.stickers, first.stickers, puzzle->stickers);
    permute(member.colours, second.colours, first.colours, puzzle->colours);
}

Symmetries *closure_list(const Closure *closure) {
    Symmetries *list = symmetries_with_room(closure->puzzle, closure->count);
    if (!list) return NULL;
    for (int i = 0; i < list->count; i++) list_member(closure, list->members, i);
    list_products(closure, list->products);
    return list;
}
