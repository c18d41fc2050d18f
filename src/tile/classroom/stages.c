#include "tile/classroom/stages.h"

#include <stdlib.h>

Stages fringe_stages(const Board *goal) {
    enum { SIDE = 4, CELLS = SIDE * SIDE, TOP_ROW = 0xf, LEFT_COLUMN = 0x1111 };
    bool left = goal->blank % SIDE >= SIDE / 2, top = goal->blank / SIDE >= SIDE / 2;
    Cells row = (Cells)TOP_ROW << (top ? 0 : CELLS - SIDE);
    Cells column = (Cells)LEFT_COLUMN << (left ? 0 : SIDE - 1);
    return (Stages){2,
                    {{"fringe", {0, 0, {SIDE, SIDE}}, row | column | cell_set(goal->blank)},
                     {"8-puzzle", {left, top, {SIDE - 1, SIDE - 1}}, cell_set(CELLS) - 1}}};
}

bool stage_is_done(const Stage *stage, const Board *board, const Board *goal) {
    for (Cells left = stage->placed; left; left &= left - 1)
        if (board->tiles[cells_first(left)] != goal->tiles[cells_first(left)]) return false;
    return true;
}

/* Its tiles are numbered in the order of their homes. */
Board *stage_board(const Stage *stage, const Board *board, const Board *goal) {
    Tile numbers[MAX_SET_CELLS] = {0}, tiles[MAX_SET_CELLS], count = 0;
    int cells = shape_cells(stage->crop.shape);
    for (int cell = 0; cell < cells; cell++) {
        Tile tile = goal->tiles[crop_whole_cell(stage->crop, goal->shape, cell)];
        if (tile) numbers[tile] = ++count;
    }
    for (int cell = 0; cell < cells; cell++)
        tiles[cell] = numbers[board->tiles[crop_whole_cell(stage->crop, goal->shape, cell)]];
    return board_new(stage->crop.shape, tiles);
}

Rules *stage_rules(const Stage *stage, const Board *goal) {
    Board *cropped = stage_board(stage, goal, goal);
    Rules *rules = cropped ? rules_of_goal(cropped) : NULL;
    uint16_t labels = 0;
    for (int cell = 0; rules && cell < shape_cells(rules->shape); cell++) {
        if (cell == cropped->blank) continue;
        bool placed = cells_have(stage->placed, crop_whole_cell(stage->crop, goal->shape, cell));
        rules->wanted[cell] = rules->labels[cropped->tiles[cell]] = placed ? ++labels : ANY_LABEL;
    }
    free(cropped);
    return rules;
}
