#include "tile/ida/pdb_beam.h"

#include <stdlib.h>

#include "os/memory.h"

enum {
    CHILDREN = 3, /* of any node but the root */
    MAX_SCORE = 2 * MAX_PACKED_PATH_DEPTH,
    SLOTS = 4, /* in the table of nodes seen, for each of the width */
    ROUNDS_BETWEEN_CALLS = 32,
    LOOK_AHEAD = 8,
};

typedef struct {
    const Kernel *kernel;
    Search *search;
    size_t width;
    Frontier parents, children; /* the parents' order lists those that were kept */
    Rating *ratings;
    uint64_t *seen;
} Beam;

size_t pdb_beam_node_bytes(const Kernel *kernel) {
    return CHILDREN * (2 * (kernel->node_size + sizeof(uint32_t)) + sizeof(Rating)) +
           SLOTS * sizeof(uint64_t);
}

static IterationState expand(Beam *beam, int most, PackedPath *solution) {
    Iteration iteration = {.bound = most, .starts = &beam->parents};
    beam->children.count = 0;
    for (int round = 1;; round++) {
        iteration.stack = frontier_node(&beam->children, beam->children.count);
        iteration.height = 0;
        iteration.nodes = 0;
        IterationState state = beam->kernel->run(beam->kernel, &iteration, 1);
        beam->search->nodes += iteration.nodes;
        *solution = iteration.solution;
        if (state != ITERATION_PAUSED) return state;
        for (size_t i = 0; i < iteration.height; i++, beam->children.count++)
            beam->ratings[beam->children.count] =
                beam->kernel->rate(frontier_node(&beam->children, beam->children.count));
        if (round % ROUNDS_BETWEEN_CALLS == 0 && !beam->search->proceed(beam->search->context))
            return ITERATION_PAUSED;
    }
}

static void sort_by_score(const Beam *beam) {
    uint32_t place[MAX_SCORE + 2] = {0};
    for (size_t i = 0; i < beam->children.count; i++) place[beam->ratings[i].score + 1]++;
    for (int score = 0; score < MAX_SCORE; score++) place[score + 1] += place[score];
    for (uint32_t i = 0; i < beam->children.count; i++)
        beam->children.order[place[beam->ratings[i].score]++] = i;
}

static uint64_t *slot_of(const Beam *beam, uint32_t child) {
    uint64_t hash = beam->ratings[child].key * 0x9e3779b97f4a7c15 >> 32;
    return &beam->seen[hash * (SLOTS * beam->width) >> 32];
}

/* A slot remembers only its latest node, of any level; a missed duplicate costs only room. */
static void keep_best(Beam *beam) {
    sort_by_score(beam);
    Frontier level = beam->children;
    size_t kept = 0;
    for (size_t i = 0; i < level.count && kept < beam->width; i++) {
        if (i + LOOK_AHEAD < level.count)
            __builtin_prefetch(slot_of(beam, level.order[i + LOOK_AHEAD]));
        uint32_t child = level.order[kept] = level.order[i];
        uint64_t *slot = slot_of(beam, child);
        kept += *slot != beam->ratings[child].key;
        *slot = beam->ratings[child].key;
    }
    level.count = kept;
    beam->children = beam->parents;
    beam->parents = level;
}

static SearchStatus find_packed_path(Beam *beam, const Position *position, int most,
                                     PackedPath *solution) {
    memset(beam->seen, 0, SLOTS * beam->width * sizeof *beam->seen);
    beam->kernel->root(beam->kernel, position, beam->parents.nodes);
    beam->parents.order[0] = 0;
    for (beam->parents.count = 1; beam->parents.count; keep_best(beam)) {
        IterationState state = expand(beam, most, solution);
        if (state != ITERATION_DONE)
            return state == ITERATION_FOUND ? SEARCH_FOUND : SEARCH_STOPPED;
    }
    return SEARCH_EXHAUSTED;
}

/* A packed path holds only the first moves. The beam starts again from there, until what is left is
 * so short that the exact search is the quicker. */
static SearchStatus find_moves(Beam *beam, Workspace *workspace, Position *position, int most) {
    Moves *moves = &beam->search->moves;
    for (;;) {
        PackedPath path;
        SearchStatus status = find_packed_path(beam, position, most - (int)moves->count, &path);
        if (status != SEARCH_FOUND) return status;
        if (!packed_path_follow(&path, position, moves)) return SEARCH_NO_MEMORY;
        if (packed_path_depth(&path) <= 2 * PACKED_PATH_MOVES)
            return ida_search(beam->kernel, workspace, position, beam->search);
    }
}

SearchStatus pdb_beam_search(const Kernel *kernel, Workspace *workspace, const Position *start,
                             size_t width, int most, Search *search) {
    size_t capacity = CHILDREN * width + DIRECTIONS;
    size_t level_bytes = (capacity * (kernel->node_size + sizeof(uint32_t)) + 7) / 8 * 8;
    size_t bytes = 2 * level_bytes + capacity * sizeof(Rating) + SLOTS * width * sizeof(uint64_t);
    uint8_t *memory = pages_alloc(bytes);
    Position *position = position_copy(start);
    SearchStatus status = SEARCH_NO_MEMORY;
    if (memory && position) {
        Beam beam = {kernel, search, width, .ratings = (void *)(memory + 2 * level_bytes)};
        beam.seen = (void *)(beam.ratings + capacity);
        frontier_init(&beam.parents, memory, level_bytes, kernel->node_size);
        frontier_init(&beam.children, memory + level_bytes, level_bytes, kernel->node_size);
        status = find_moves(&beam, workspace, position, most);
    }
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    free(position);
    pages_free(memory, bytes);
    return status;
}
