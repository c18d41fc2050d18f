#include "puzzle/group/backtrack.h"

#include <string.h>

#include "os/random.h"
#include "puzzle/group/big_number.h"
#include "puzzle/group/relabelling.h"

typedef struct {
    Sticker *orbit_of; /* a name for each sticker's orbit under this level's subgroup */
    Colour *position;  /* agrees with the target on the base points before this one */
    uint64_t target_hash;
    int tried; /* points of the basic orbit */
} Node;

struct Backtrack {
    const Puzzle *puzzle;
    Effort *effort;
    Chain *chain;
    bool *ambiguous;
    int levels;
    Node *nodes; /* for each level, and one after the last */
    uint16_t *room;
};

static void find_orbits(const ChainLevel *level, int stickers, Sticker *orbit_of, Sticker *queue) {
    for (int start = 0; start < stickers; start++) {
        if (orbit_of[start]) continue;
        orbit_of[start] = (Sticker)(start + 1);
        queue[0] = (Sticker)start;
        for (int head = 0, tail = 1; head < tail; head++)
            for (const Generator *generator = level->generators; generator;
                 generator = generator->next) {
                Sticker next = generator->from[queue[head]];
                if (!orbit_of[next]) queue[tail++] = next;
                orbit_of[next] = orbit_of[start];
            }
    }
}

static bool prepare(Backtrack *self) {
    const Puzzle *puzzle = self->puzzle;
    self->chain = chain_new(puzzle, self->effort);
    if (!self->chain) return false;
    self->ambiguous = effort_alloc(self->effort, (size_t)puzzle->colours, sizeof(bool));
    if (!self->ambiguous || !add_relabellings(self->chain, puzzle, self->ambiguous) ||
        !chain_verify(self->chain))
        return false;
    self->levels = self->chain->base->count;
    size_t nodes = (size_t)self->levels + 1, stickers = (size_t)puzzle->stickers;
    self->nodes = effort_alloc(self->effort, nodes, sizeof(Node));
    self->room = effort_alloc(self->effort, 2 * nodes * stickers, sizeof(uint16_t));
    if (!self->nodes || !self->room) return false;
    for (int i = 0; i <= self->levels; i++) {
        Node *node = &self->nodes[i];
        node->orbit_of = self->room + 2 * (size_t)i * stickers;
        node->position = node->orbit_of + stickers;
        find_orbits(i < self->levels ? &self->chain->levels[i] : &(ChainLevel){0}, puzzle->stickers,
                    node->orbit_of, node->position);
    }
    return true;
}

Backtrack *backtrack_new(const Puzzle *puzzle, Effort *effort) {
    Backtrack *self = effort_alloc(effort, 1, sizeof *self);
    if (!self) return NULL;
    *self = (Backtrack){.puzzle = puzzle, .effort = effort};
    if (prepare(self)) return self;
    backtrack_free(self);
    return NULL;
}

void backtrack_free(Backtrack *self) {
    if (!self) return;
    chain_free(self->chain);
    effort_free(self->effort, self->ambiguous);
    effort_free(self->effort, self->nodes);
    effort_free(self->effort, self->room);
    effort_free(self->effort, self);
}

/* Of the colours on each orbit, which the level's subgroup can't change. It only prunes, so a
 * collision costs nothing but time. */
static uint64_t hash_orbits(const Node *node, const Colour *position, int stickers) {
    uint64_t hash = 0;
    for (int i = 0; i < stickers; i++)
        hash += random_mix((uint64_t)node->orbit_of[i] << 16 | position[i]);
    return hash;
}

static void aim_at(Backtrack *self, const Colour *target) {
    for (Node *node = self->nodes; node <= self->nodes + self->levels; node++)
        node->target_hash = hash_orbits(node, target, self->puzzle->stickers);
}

/* Brings the colour on `point` to the level's base point. Returns whether the next node is viable.
 */
static bool descend(Backtrack *self, int level, const Colour *position, Sticker point) {
    Node *next = &self->nodes[level + 1];
    int stickers = self->puzzle->stickers;
    permute(next->position, position, chain_element(self->chain, level, point), stickers);
    next->tried = 0;
    return hash_orbits(next, next->position, stickers) == next->target_hash;
}

/* Whether the subgroup of level `first` takes that node's position to the target. */
static bool search(Backtrack *self, int first, const Colour *target, bool *found) {
    int index = first;
    while (index >= first && index < self->levels) {
        const ChainLevel *level = &self->chain->levels[index];
        Node *node = &self->nodes[index];
        Colour wanted = target[level->points[0]];
        while (node->tried < level->size && node->position[level->points[node->tried]] != wanted)
            node->tried++;
        if (node->tried == level->size) {
            index--;
            continue;
        }
        Sticker point = level->points[node->tried++];
        if (!self->ambiguous[wanted]) node->tried = level->size;
        if (!effort_spend(self->effort, 2 * (size_t)self->puzzle->stickers)) return false;
        index += descend(self, index, node->position, point);
    }
    *found = index == self->levels;
    return true;
}

bool backtrack_reaches(Backtrack *self, const Colour *position, bool *reaches) {
    aim_at(self, position);
    memcpy(self->nodes->position, self->puzzle->goal,
           (size_t)self->puzzle->stickers * sizeof(Colour));
    self->nodes->tried = 0;
    return search(self, 0, position, reaches);
}

/* The size of the level's basic orbit in the subgroup that keeps the goal; 0 on failure. */
static uint32_t stabiliser_orbit(Backtrack *self, int index) {
    const ChainLevel *level = &self->chain->levels[index];
    const Colour *goal = self->puzzle->goal;
    Colour colour = goal[level->points[0]];
    uint32_t size = 1;
    for (int i = 1; i < level->size; i++) {
        if (goal[level->points[i]] != colour) continue;
        bool found = !self->ambiguous[colour];
        if (!found && descend(self, index, goal, level->points[i]) &&
            !search(self, index + 1, goal, &found))
            return 0;
        size += found;
    }
    return size;
}

/* The index of that subgroup in the group. From the deepest level up, it is always whole. */
char *backtrack_count(Backtrack *self) {
    BigNumber *count = big_number_new(1, (size_t)self->levels, self->effort);
    if (!count) return NULL;
    aim_at(self, self->puzzle->goal);
    int level = self->levels;
    for (uint32_t kept; level > 0 && (kept = stabiliser_orbit(self, level - 1)); level--)
        big_number_scale(count, (uint32_t)self->chain->levels[level - 1].size, kept);
    char *decimal = level ? NULL : big_number_decimal(count, self->effort);
    effort_free(self->effort, count);
    return decimal;
}
