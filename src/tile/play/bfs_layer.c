#include "tile/play/bfs_layer.h"

#include <stdlib.h>

#include "tile/board/cells.h"

enum { FIRST_ROOM = 256 };

typedef struct {
    const Board *goal;
    const Rules *rules;
    int cells, home;
    int longest_move; /* in steps */
    int neighbours[BFS_LAYER_CELLS][DIRECTIONS];
    uint8_t *seen; /* a bit for each arrangement */
} Bfs;

static int home_at(uint64_t member, int cell) {
    return (int)(member >> 4 * cell & 15);
}

static uint64_t swapped(uint64_t member, int a, int b) {
    uint64_t difference = (uint64_t)(home_at(member, a) ^ home_at(member, b));
    return member ^ difference << 4 * a ^ difference << 4 * b;
}

static int blank_of(uint64_t member, int home) {
    int cell = 0;
    while (home_at(member, cell) != home) cell++;
    return cell;
}

static size_t rank(uint64_t member, int cells) {
    size_t index = 0;
    Cells unused = ~(Cells)0;
    for (int cell = 0; cell < cells; cell++) {
        int home = home_at(member, cell);
        index = index * (size_t)(cells - cell) + (size_t)cells_before(unused, home);
        unused ^= cell_set(home);
    }
    return index;
}

/* False if out of memory. */
static bool add_if_new(Bfs *bfs, BfsLayer *layer, uint64_t member) {
    size_t index = rank(member, bfs->cells);
    if (bfs->seen[index / 8] >> index % 8 & 1) return true;
    bfs->seen[index / 8] |= (uint8_t)(1 << index % 8);
    if (layer->count == layer->capacity) {
        size_t capacity = layer->capacity ? 2 * layer->capacity : FIRST_ROOM;
        uint64_t *members = realloc(layer->members, capacity * sizeof *members);
        if (!members) return false;
        layer->members = members;
        layer->capacity = capacity;
    }
    layer->members[layer->count++] = member;
    return true;
}

static bool may_end_on(const Bfs *bfs, int home, int cell) {
    const Rules *rules = bfs->rules;
    if (!rules) return home == cell;
    return rules->wanted[cell] == ANY_LABEL ||
           rules->wanted[cell] == rules->labels[bfs->goal->tiles[home]];
}

/* Adds each solved arrangement that is like `member` before `cell`. */
static bool add_goals(Bfs *bfs, BfsLayer *layer, uint64_t member, int cell) {
    if (cell == bfs->cells) return add_if_new(bfs, layer, member);
    for (int other = cell; other < bfs->cells; other++)
        if (may_end_on(bfs, home_at(member, other), cell) &&
            !add_goals(bfs, layer, swapped(member, cell, other), cell + 1))
            return false;
    return true;
}

static bool expand(Bfs *bfs, BfsLayer *next, uint64_t parent) {
    int start = blank_of(parent, bfs->home);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t member = parent;
        for (int steps = 0, blank = start; steps < bfs->longest_move; steps++) {
            int cell = bfs->neighbours[blank][direction];
            if (cell == NO_CELL) break;
            member = swapped(member, blank, cell);
            blank = cell;
            if (!add_if_new(bfs, next, member)) return false;
        }
    }
    return true;
}

static bool spread(Bfs *bfs, BfsLayer *layer, int distance, Monitor *monitor, Error *error) {
    while (layer->distance < distance) {
        if (monitor_poll(monitor)) return fail_stopped(error);
        BfsLayer next = {.distance = layer->distance + 1};
        bool fits = true;
        for (size_t i = 0; fits && i < layer->count; i++)
            fits = expand(bfs, &next, layer->members[i]);
        if (!fits || !next.count) {
            bfs_layer_free(&next);
            return fits || fail_memory(error);
        }
        bfs_layer_free(layer);
        *layer = next;
    }
    return true;
}

bool bfs_layer_fill(BfsLayer *layer, const Board *goal, const Rules *rules, Metric metric,
                    int distance, Monitor *monitor, Error *error) {
    Bfs bfs = {.goal = goal,
               .rules = rules,
               .cells = shape_cells(goal->shape),
               .home = goal->blank,
               .longest_move = metric == METRIC_MTM ? BFS_LAYER_CELLS : 1};
    size_t arrangements = 1;
    uint64_t solved = 0;
    for (int cell = 0; cell < bfs.cells; cell++) {
        arrangements *= (size_t)cell + 1;
        solved |= (uint64_t)cell << 4 * cell;
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            bfs.neighbours[cell][direction] = shape_neighbour(goal->shape, cell, direction);
    }
    bfs.seen = calloc(arrangements / 8 + 1, 1);
    bool filled = bfs.seen && add_goals(&bfs, layer, solved, 0)
                      ? spread(&bfs, layer, distance, monitor, error)
                      : fail_memory(error);
    free(bfs.seen);
    if (!filled) bfs_layer_free(layer);
    return filled;
}

void bfs_layer_pick(const BfsLayer *layer, Position *position, Random *random) {
    uint64_t member = layer->members[random_below(random, layer->count)];
    position->blank = blank_of(member, position_home(position));
    for (int cell = 0; cell < shape_cells(position->shape); cell++)
        position->homes[cell] = (uint16_t)home_at(member, cell);
}

void bfs_layer_free(BfsLayer *layer) {
    free(layer->members);
    *layer = (BfsLayer){0};
}
