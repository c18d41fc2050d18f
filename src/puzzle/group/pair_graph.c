#include "puzzle/group/pair_graph.h"

#include <stdlib.h>

/* Orbits are numbered from 1, so that 0 stands for a pair not yet reached. */
static void add_orbit(PairGraph *self, StickerPair start, StickerPair *queue) {
    int orbit = ++self->orbit_count, size = 1;
    queue[0] = start;
    self->orbit_of[pair_index(start)] = orbit;
    for (int head = 0; head < size; head++) {
        size_t index = pair_index(queue[head]);
        int degree = 0;
        for (int move = 0; move < self->moves; move++) {
            StickerPair next = pair_from(self, queue[head], move);
            size_t next_index = pair_index(next);
            degree += next_index != index;
            if (self->orbit_of[next_index]) continue;
            self->orbit_of[next_index] = orbit;
            queue[size++] = next;
        }
        self->degrees[index] = (uint8_t)degree;
    }
    self->orbit_sizes[orbit] = size;
}

static void fill(PairGraph *self, const Puzzle *puzzle, StickerPair *queue) {
    Sticker wall = (Sticker)puzzle->stickers, *from = self->from;
    for (Sticker sticker = 0; sticker <= wall; sticker++)
        for (int move = 0; move < puzzle->moves; move++)
            *from++ = sticker == wall ? wall : puzzle_move(puzzle, move)[sticker];
    for (StickerPair pair = {0, 0}; pair.b <= wall; pair.b++)
        for (pair.a = 0; pair.a < pair.b; pair.a++)
            if (!self->orbit_of[pair_index(pair)]) add_orbit(self, pair, queue);
}

PairGraph *pair_graph_new(const Puzzle *puzzle) {
    PairGraph *self = malloc(sizeof *self);
    if (!self) return NULL;
    size_t pairs = count_pairs(puzzle->stickers + 1);
    size_t images = (size_t)(puzzle->stickers + 1) * (size_t)puzzle->moves;
    *self = (PairGraph){.moves = puzzle->moves,
                        .from = calloc(images + 1, sizeof(Sticker)),
                        .degrees = calloc(pairs, sizeof(uint8_t)),
                        .orbit_of = calloc(pairs, sizeof(int)),
                        .orbit_sizes = calloc(pairs, sizeof(int))};
    StickerPair *queue = calloc(pairs, sizeof *queue);
    if (queue && self->from && self->degrees && self->orbit_of && self->orbit_sizes) {
        fill(self, puzzle, queue);
    } else {
        pair_graph_free(self);
        self = NULL;
    }
    free(queue);
    return self;
}

void pair_graph_free(PairGraph *graph) {
    if (!graph) return;
    free(graph->from);
    free(graph->degrees);
    free(graph->orbit_of);
    free(graph->orbit_sizes);
    free(graph);
}
