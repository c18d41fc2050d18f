#include "support/reference_bfs.h"

#include <stdlib.h>

#include "tile/board/goal.h"

typedef struct {
    ReferenceBfs truth;
    uint64_t *seen;
    size_t slots;
} Bfs;

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) abort();
    return memory;
}

static uint64_t packed(const Board *board) {
    uint64_t word = 0;
    for (int cell = 0; cell < shape_cells(board->shape); cell++)
        word |= (uint64_t)board->tiles[cell] << 4 * cell;
    return word;
}

static void reach(Bfs *bfs, uint64_t board, int distance) {
    size_t slot = (size_t)((board * 0x9e3779b97f4a7c15 >> 20) % bfs->slots);
    for (; bfs->seen[slot]; slot = (slot + 1) % bfs->slots)
        if (bfs->seen[slot] == board) return;
    ReferenceBfs *truth = &bfs->truth;
    if (2 * truth->count >= bfs->slots) abort();
    bfs->seen[slot] = truth->boards[truth->count] = board;
    truth->distances[truth->count++] = (uint8_t)distance;
}

/* Makes the moves from one arrangement that have the given cost. */
static void spread(Bfs *bfs, size_t index, int any_cost, int cost) {
    int width = bfs->truth.shape.width;
    uint64_t board = bfs->truth.boards[index];
    int blank = 0;
    while (board >> 4 * blank & 15) blank++;
    for (int cell = 0; cell < shape_cells(bfs->truth.shape); cell++) {
        if (abs(cell / width - blank / width) + abs(cell % width - blank % width) != 1) continue;
        uint64_t tile = board >> 4 * cell & 15;
        if ((tile == ANY_TILE ? any_cost : 1) == cost)
            reach(bfs, board ^ tile << 4 * cell ^ tile << 4 * blank,
                  bfs->truth.distances[index] + cost);
    }
}

static void spread_slides(Bfs *bfs, size_t index) {
    Board *start = reference_bfs_board(&bfs->truth, index);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        Board *board = board_copy(start);
        while (board_step(board, direction))
            reach(bfs, packed(board), bfs->truth.distances[index] + 1);
        free(board);
    }
    free(start);
}

static Bfs bfs_from(const Board *goal, size_t most) {
    Bfs bfs = {{goal->shape, 0, allocate(most, sizeof(uint64_t)), allocate(most, 1)},
               allocate(2 * most, sizeof(uint64_t)),
               2 * most};
    reach(&bfs, packed(goal), 0);
    return bfs;
}

ReferenceBfs reference_bfs_of_slides(const Board *goal, int depth, size_t most) {
    Bfs bfs = bfs_from(goal, most);
    for (size_t i = 0; i < bfs.truth.count && bfs.truth.distances[i] < depth; i++)
        spread_slides(&bfs, i);
    free(bfs.seen);
    return bfs.truth;
}

ReferenceBfs reference_bfs_of(const Board *goal, int any_cost, size_t most) {
    Bfs bfs = bfs_from(goal, most);
    for (size_t level = 0; level < bfs.truth.count;) {
        for (size_t i = level; !any_cost && i < bfs.truth.count; i++) spread(&bfs, i, any_cost, 0);
        for (size_t end = bfs.truth.count; level < end; level++) spread(&bfs, level, any_cost, 1);
    }
    free(bfs.seen);
    return bfs.truth;
}

void reference_bfs_free(ReferenceBfs *truth) {
    free(truth->boards);
    free(truth->distances);
}

Board *reference_bfs_board(const ReferenceBfs *truth, size_t index) {
    Tile tiles[16] = {0};
    for (int cell = 0; cell < shape_cells(truth->shape); cell++)
        tiles[cell] = truth->boards[index] >> 4 * cell & 15;
    return board_new(truth->shape, tiles);
}

Board *wander(const Board *goal, int steps, uint64_t *seed) {
    Board *board = board_copy(goal);
    for (Direction back = DIRECTIONS; steps;) {
        *seed = *seed * 6364136223846793005 + 1442695040888963407;
        Direction direction = (Direction)(*seed >> 62);
        if (direction == back || !board_step(board, direction)) continue;
        back = opposite(direction);
        steps--;
    }
    return board;
}

Board *goal_with_home(Shape shape, int home) {
    Board *goal = goal_board(GOAL_LAST, shape);
    goal->tiles[goal->blank] = goal->tiles[home];
    goal->tiles[home] = 0;
    goal->blank = home;
    return goal;
}
