#include "tile/board/rules.h"

#include <stdlib.h>
#include <string.h>

Rules *rules_new(Shape shape) {
    size_t cells = (size_t)shape_cells(shape);
    Rules *rules = malloc(sizeof *rules + 3 * cells * sizeof(uint16_t));
    if (!rules) return NULL;
    uint16_t *numbers = (uint16_t *)(rules + 1);
    *rules = (Rules){shape, numbers, numbers + cells, numbers + 2 * cells};
    return rules;
}

Rules *rules_of_goal(const Board *goal) {
    Rules *rules = rules_new(goal->shape);
    for (int cell = 0; rules && cell < shape_cells(goal->shape); cell++) {
        int label = cell == goal->blank ? BLANK_LABEL : cell + (cell < goal->blank);
        rules->wanted[cell] = rules->labels[goal->tiles[cell]] = (uint16_t)label;
        rules->costs[cell] = 1;
    }
    return rules;
}

Rules *rules_copy(const Rules *rules) {
    Rules *copy = rules_new(rules->shape);
    if (copy)
        memcpy(copy->wanted, rules->wanted,
               3 * (size_t)shape_cells(rules->shape) * sizeof(uint16_t));
    return copy;
}

bool rules_are_met(const Rules *rules, const Board *board) {
    for (int cell = 0; cell < shape_cells(rules->shape); cell++)
        if (rules->wanted[cell] != ANY_LABEL &&
            rules->wanted[cell] != rules->labels[board->tiles[cell]])
            return false;
    return true;
}

bool rules_have_costs(const Rules *rules) {
    for (int tile = 1; rules && tile < shape_cells(rules->shape); tile++)
        if (rules->costs[tile] > 1) return true;
    return false;
}

int rules_blank_home(const Rules *rules) {
    for (int cell = 0; cell < shape_cells(rules->shape); cell++)
        if (rules->wanted[cell] == BLANK_LABEL) return cell;
    return NO_CELL;
}

size_t rules_length(const Rules *rules, Metric metric, const Board *start, const Moves *moves) {
    if (!rules_have_costs(rules)) return metric_length(metric, moves);
    Tile tiles[MAX_CELLS];
    memcpy(tiles, start->tiles, (size_t)shape_cells(start->shape) * sizeof *tiles);
    size_t cost = 0;
    int blank = start->blank;
    for (size_t i = 0; i < moves->count; i++) {
        int cell = shape_neighbour(start->shape, blank, moves->steps[i]);
        if (cell == NO_CELL) break;
        cost += rules->costs[tiles[blank] = tiles[cell]];
        blank = cell;
    }
    return cost;
}
