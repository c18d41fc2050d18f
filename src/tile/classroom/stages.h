/* Ways to reach an ordinary goal in stages, each of which is a goal under rules. */
#ifndef LOYD_TILE_CLASSROOM_STAGES_H
#define LOYD_TILE_CLASSROOM_STAGES_H

#include "tile/board/cells.h"
#include "tile/board/crop.h"
#include "tile/board/rules.h"

enum { MAX_STAGES = 2 };

typedef struct {
    const char *name;
    Crop crop;    /* that its moves stay in; the stages before have placed all that is outside */
    Cells placed; /* the cells of the whole board that it leaves as the goal has them */
} Stage;

/* Every stage places the blank, and the last places everything. */
typedef struct {
    int count;
    Stage stages[MAX_STAGES];
} Stages;

#define FRINGE_SHAPE ((Shape){4, 4})

/* On that shape: the row and the column farthest from the blank's home, and then the 8-puzzle. */
Stages fringe_stages(const Board *goal);

bool stage_is_done(const Stage *stage, const Board *board, const Board *goal);

/* The stage as a puzzle of its own, on its crop. Both return NULL if out of memory. */
Board *stage_board(const Stage *stage, const Board *board, const Board *goal);
Rules *stage_rules(const Stage *stage, const Board *goal);

#endif
