/* The boards of a call that takes many of one shape, as one array of their tiles. */
#ifndef LOYD_API_BOARD_ARRAY_H
#define LOYD_API_BOARD_ARRAY_H

#include "tile/solve/instance.h"

typedef struct {
    Shape shape;
    const int *tiles;
    size_t count;

    /* Once it is open: */
    Entry *first;
    Instance instance; /* of the first board; its rules and metric are those of all */
    bool all_solvable; /* the rules can be met from both halves of the arrangements */
} BoardArray;

/* For at least one board. Returns NULL if the shape, the options and the first board are good; else
 * the finished error, with nothing to close. */
Result *board_array_open(BoardArray *array, const TileOptions *options);
void board_array_close(BoardArray *array);

/* Overwrites a board of the array's shape. False if those tiles are no board. */
bool board_array_read(const BoardArray *array, size_t index, Board *board);

bool board_array_solvable(const BoardArray *array, const Board *board);

/* A board, or its error, with its number in the source. NULL if out of memory. */
Entry *board_array_entry(const BoardArray *array, size_t index);

/* The finished answer for a board that is bad, or else unsolvable. */
Result *board_array_refusal(const BoardArray *array, const TileOptions *options, size_t index);

#endif
