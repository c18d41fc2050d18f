/* Boards of any size for the searches that promise only some solution, and a check of that. */
#ifndef LOYD_TESTS_SEARCH_SOLVE_HELPERS_H
#define LOYD_TESTS_SEARCH_SOLVE_HELPERS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>

#include "os/random.h"
#include "support/reference_bfs.h"
#include "tile/board/moves.h"
#include "tile/board/parity.h"
#include "tile/board/position.h"

/* Appends a solution. */
typedef void Solve(const Position *start, Moves *moves);

static inline void swap_cells(Board *board, int a, int b) {
    Tile tile = board->tiles[a];
    board->tiles[a] = board->tiles[b];
    board->tiles[b] = tile;
    if (board->tiles[a] == 0) board->blank = a;
    if (board->tiles[b] == 0) board->blank = b;
}

/* Uniform over the boards that can reach `goal`; to be freed. */
static inline Board *shuffled(const Board *goal, Random *random) {
    Board *board = board_copy(goal);
    do {
        for (int cell = 1; cell < shape_cells(goal->shape); cell++)
            swap_cells(board, cell, (int)random_below(random, (uint64_t)cell + 1));
    } while (!parity_solvable(board, goal));
    return board;
}

static inline size_t manhattan(const Board *board, const Board *goal) {
    Position *position = position_new(board, goal);
    size_t sum = 0;
    for (int cell = 0; cell < shape_cells(goal->shape); cell++)
        if (cell != board->blank)
            sum += (size_t)shape_distance(goal->shape, cell, position->homes[cell]);
    free(position);
    return sum;
}

/* Frees the board, and returns the steps of its solution. */
static inline size_t check_solves(Solve *solve, Board *board, const Board *goal) {
    Position *start = position_new(board, goal);
    Moves moves = {0};
    solve(start, &moves);
    size_t steps = moves.count;
    assert_int_equal(moves_play(&moves, board), steps);
    assert_true(board_equal(board, goal));
    moves_free(&moves);
    free(start);
    free(board);
    return steps;
}

static inline void check_every_position(Solve *solve, Shape shape) {
    for (int home = 0; home < shape_cells(shape); home++) {
        Board *goal = goal_with_home(shape, home);
        ReferenceBfs truth = reference_bfs_of(goal, 1, 20160);
        for (size_t i = 0; i < truth.count; i++)
            check_solves(solve, reference_bfs_board(&truth, i), goal);
        reference_bfs_free(&truth);
        free(goal);
    }
}

/* A shuffled and a lightly scrambled board, with the blank's home anywhere. */
static inline void check_shape(Solve *solve, Shape shape, Random *random) {
    Board *goal = goal_with_home(shape, (int)random_below(random, (uint64_t)shape_cells(shape)));
    uint64_t seed = random_next(random);
    check_solves(solve, shuffled(goal, random), goal);
    check_solves(solve, wander(goal, (int)random_below(random, 200), &seed), goal);
    free(goal);
}

static inline void check_random_shapes(Solve *solve, int count, int longest, Random *random) {
    for (int i = 0; i < count; i++) {
        int width = MIN_SIDE + (int)random_below(random, (uint64_t)(longest - MIN_SIDE) + 1);
        int height = MIN_SIDE + (int)random_below(random, (uint64_t)(longest - MIN_SIDE) + 1);
        check_shape(solve, (Shape){width, height}, random);
    }
}

#endif
