#include "tile/labelled/wanted_rows.h"

#include <limits.h>

#include "tile/large/row_by_row.h"
#include "tile/large/top_row.h"

enum { MOVES_A_STEP = 4 }; /* of the blank, to take a tile one cell on */

static int wanted_on_top(const Rules *rules, Subboard subboard) {
    int count = 0;
    for (int x = 0; x < subboard.width; x++)
        count += rules->wanted[subboard_cell(&subboard, (Point){x, 0})] != ANY_LABEL;
    return count;
}

/* Turned to the side to solve next, which starts at the end that is nearer the blank. */
static Subboard next_side(const Assignment *assignment, Subboard subboard) {
    const Position *position = assignment->position;
    Subboard best = subboard;
    for (int side = 0, most = 0; side < SIDES; side++, subboard = subboard_turned(subboard)) {
        Point home = subboard_point(&subboard, position->shape, position_home(position));
        if (subboard.height == MIN_SIDE || home.y == 0) continue;
        int share = MAX_SIDE * wanted_on_top(assignment->rules, subboard) / subboard.width;
        int urgency = share * MAX_SIDE + subboard.height;
        if (urgency > most) most = urgency, best = subboard;
    }
    Point blank = subboard_point(&best, position->shape, position->blank);
    return 2 * blank.x < best.width ? best : subboard_mirrored(best);
}

/* Gives that cell of the top row to the tile that is cheapest to fetch, but for those which have
 * the cells before it. A tie goes to the lower, or the blank would be pushed along the whole row.
 */
static void assign_nearest(Assignment *assignment, const TopRow *row, int x) {
    const Subboard *subboard = &row->subboard;
    const Position *position = row->position;
    Point target = {x, 0}, blank = top_row_blank(row);
    int home = subboard_cell(subboard, target), nearest = NO_CELL, least = INT_MAX;
    int taken = x > row->fixed ? home - subboard->across : NO_CELL;
    for (Point at = {0, 0}; at.y < subboard->height && MOVES_A_STEP * at.y < least; at.y++)
        for (at.x = at.y ? 0 : row->fixed; at.x < subboard->width; at.x++) {
            int cell = subboard_cell(subboard, at), other = position->homes[cell];
            if (!assignment_may_trade(assignment, home, other)) continue;
            if (cell == position->blank || other == taken) continue;
            int steps = point_distance(at, target);
            int cost = steps ? MOVES_A_STEP * steps + point_distance(blank, at) : 0;
            if (cost <= least) least = cost, nearest = cell;
        }
    assignment_trade(assignment, nearest, subboard_cell(subboard, top_row_find(row, target)));
}

static bool solve_top(Assignment *assignment, Subboard subboard, bool trading, Moves *moves) {
    TopRow row = {assignment->position, subboard, 0};
    for (; row.fixed <= subboard.width - CORNER_WIDTH; row.fixed++) {
        if (trading) assign_nearest(assignment, &row, row.fixed);
        if (trading && row.fixed == subboard.width - CORNER_WIDTH)
            assign_nearest(assignment, &row, row.fixed + 1);
        if (!row_by_row_extend(row.position, subboard, row.fixed, moves)) return false;
    }
    return true;
}

/* Across a rectangle that wants nothing else. */
static bool send_blank(Position *position, int home, Moves *moves) {
    int width = position->shape.width;
    while (home != NO_CELL && position->blank != home) {
        int across = home % width - position->blank % width;
        Direction step = across ? (across < 0 ? LEFT : RIGHT) : home < position->blank ? UP : DOWN;
        position_step(position, step);
        if (!moves_add(moves, step)) return false;
    }
    return true;
}

/* If a row's trades leave a parity that the rest can't mend, it is solved again without any. */
static bool solve_rows(Assignment *assignment, Assignment *before, Moves *moves) {
    const Rules *rules = assignment->rules;
    int wanted = 0;
    for (int cell = 0; cell < shape_cells(rules->shape); cell++)
        wanted += rules->wanted[cell] != ANY_LABEL && rules->wanted[cell] != BLANK_LABEL;
    for (Subboard left = subboard_whole(rules->shape); wanted; left = subboard_without_top(left)) {
        if (left.width * left.height <= CORNER_CELLS)
            return row_by_row(assignment->position, moves);
        left = next_side(assignment, left);
        wanted -= wanted_on_top(rules, left);
        size_t count = moves->count;
        assignment_assign(before, assignment);
        if (!solve_top(assignment, left, true, moves)) return false;
        if (!wanted || assignment_mend(assignment, subboard_without_top(left))) continue;
        moves->count = count;
        assignment_assign(assignment, before);
        if (!solve_top(assignment, left, false, moves)) return false;
    }
    return send_blank(assignment->position, rules_blank_home(rules), moves);
}

bool wanted_rows_finish(LabelledBoard start, Moves *moves) {
    Assignment *assignment = assignment_new(start), *before = assignment_new(start);
    bool done = assignment && before;
    for (size_t i = 0; done && i < moves->count; i++)
        position_step(assignment->position, moves->steps[i]);
    done = done && solve_rows(assignment, before, moves);
    assignment_free(assignment);
    assignment_free(before);
    return done;
}
