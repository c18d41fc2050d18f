/* Holds rows until it is known which board each belongs to. */
#ifndef LOYD_TILE_NOTATION_GRID_H
#define LOYD_TILE_NOTATION_GRID_H

#include "tile/notation/goals.h"
#include "tile/notation/reading.h"

/* Starts as zeros, but for `goals` and what `context` is known to hold. */
typedef struct {
    Goals *goals; /* takes the entries */
    Context context;
    size_t line;     /* of the next row, */
    Caption caption; /* and what is said of it */
    size_t caption_line;
    size_t pair_line; /* whose next value is a goal, or 0 */

    Buffer rows; /* of pointers, the first few of them `dropped` */
    int dropped, cells;
    bool numbered, unnumbered; /* the next board has numbers above it; the last had none */
    bool too_large;            /* the rows down to the next gap are more of the same */
    bool after_tiles;          /* the last board was not written as moves */
    bool after_start;          /* a label or a remark has named a start, and none yet its goal */
    bool failed;               /* out of memory */

    size_t boards, stated_count, count_line; /* by a count above boards that are a line each */
} Grid;

/* Adds to what is said of the next row. */
void grid_caption(Grid *grid, Caption caption);

/* Takes the row, which is NULL if memory ran out. */
void grid_add(Grid *grid, Row *row);
void grid_refuse(Grid *grid, const Error *error);

/* Hands over every board that the rows make; with `more` to come, those that look complete. */
void grid_flush(Grid *grid, bool more);
void grid_end(Grid *grid);

/* Whether a goal's label has come, but not yet all of the goal. */
bool grid_awaits_goal(const Grid *grid);

void grid_free(Grid *grid);

#endif
