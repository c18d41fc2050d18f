#include "tile/labelled/assignment.h"

#include <limits.h>
#include <string.h>

#include "os/clock.h"

/* A prime above any number of cells, so its multiples give every offset, near and far in turn. */
enum { OFFSET_STRIDE = 16183 };

/* Squares favour many short ways over a few long ones, which the blank serves better. */
static int squared_distance(Shape shape, int a, int b) {
    int across = a % shape.width - b % shape.width, down = a / shape.width - b / shape.width;
    return across * across + down * down;
}

static int trade_cost(const Position *position, int a, int b) {
    Shape shape = position->shape;
    int home_a = position->homes[a], home_b = position->homes[b];
    return squared_distance(shape, a, home_b) + squared_distance(shape, b, home_a) -
           squared_distance(shape, a, home_a) - squared_distance(shape, b, home_b);
}

void assignment_trade(Assignment *self, int a, int b) {
    if (a == b) return;
    uint16_t *homes = self->position->homes;
    uint16_t home = homes[a], label = self->labels[home];
    self->labels[home] = self->labels[homes[b]];
    self->labels[homes[b]] = label;
    homes[a] = homes[b];
    homes[b] = home;
    self->solvable = !self->solvable;
}

/* It tries each tile with the last that had its label, and the last that no cell wanted. */
bool assignment_mend(Assignment *self, Subboard subboard) {
    if (self->solvable) return true;
    const Position *position = self->position;
    int16_t last_of_label[MAX_CELLS];
    memset(last_of_label, NO_CELL, (size_t)shape_cells(position->shape) * sizeof *last_of_label);
    int last_free = NO_CELL, least = INT_MAX, a = NO_CELL, b = NO_CELL;
    for (int i = 0; i < subboard.width * subboard.height; i++) {
        int cell = subboard_cell(&subboard, (Point){i % subboard.width, i / subboard.width});
        if (cell == position->blank) continue;
        int home = position->homes[cell], label = self->labels[home];
        bool unwanted = self->rules->wanted[home] == ANY_LABEL;
        int others[] = {label == ANY_LABEL ? NO_CELL : last_of_label[label],
                        unwanted ? last_free : NO_CELL};
        for (int n = 0; n < 2; n++) {
            int cost = others[n] == NO_CELL ? INT_MAX : trade_cost(position, cell, others[n]);
            if (cost < least) least = cost, a = cell, b = others[n];
        }
        if (label != ANY_LABEL) last_of_label[label] = (int16_t)cell;
        if (unwanted) last_free = cell;
    }
    assignment_trade(self, a, b);
    return self->solvable;
}

void assignment_shorten(Assignment *self, double deadline) {
    const Position *position = self->position;
    int cells = shape_cells(position->shape);
    for (int offset = 0, idle = 0; idle++ < cells && clock_now() < deadline;) {
        offset = (offset + OFFSET_STRIDE) % cells;
        for (int a = 0, b = offset; a < cells; a++, b = b + 1 < cells ? b + 1 : 0) {
            if (a == position->blank || b == position->blank ||
                !assignment_may_trade(self, position->homes[a], position->homes[b]) ||
                trade_cost(position, a, b) >= 0)
                continue;
            assignment_trade(self, a, b);
            idle = 0;
        }
    }
    assignment_mend(self, subboard_whole(position->shape));
}

/* The free cell that is farthest from the middle of the others. */
static int farthest_free_cell(const Rules *rules) {
    Shape shape = rules->shape;
    int count = 0, columns = 0, rows = 0, farthest = NO_CELL, most = 0;
    for (int cell = 0; cell < shape_cells(shape); cell++)
        if (rules->wanted[cell] != ANY_LABEL)
            count++, columns += cell % shape.width, rows += cell / shape.width;
    int middle = count ? rows / count * shape.width + columns / count : 0;
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        int distance = shape_distance(shape, cell, middle);
        if (rules->wanted[cell] == ANY_LABEL && distance >= most) most = distance, farthest = cell;
    }
    return farthest;
}

/* With nothing to trade, the parity may rule out that home, and then the old one stays. */
static void move_blanks_home(Assignment *self, int home) {
    const Position *position = self->position;
    int old = position_home(position), cell = 0;
    while (position->homes[cell] != home) cell++;
    assignment_trade(self, position->blank, cell);
    if (shape_distance(position->shape, old, home) % 2) self->solvable = !self->solvable;
    if (assignment_mend(self, subboard_whole(position->shape))) return;
    assignment_trade(self, position->blank, cell);
    self->solvable = true;
}

Assignment *assignment_new(LabelledBoard start) {
    size_t cells = (size_t)shape_cells(start.rules->shape);
    Assignment *self = malloc(sizeof *self + cells * sizeof *self->labels);
    Position *position = self ? position_new(start.board, start.goal) : NULL;
    if (!position) {
        free(self);
        return NULL;
    }
    *self = (Assignment){start.rules, position, .solvable = true};
    for (size_t home = 0; home < cells; home++)
        self->labels[home] = start.rules->labels[start.goal->tiles[home]];
    if (rules_blank_home(start.rules) == NO_CELL)
        move_blanks_home(self, farthest_free_cell(start.rules));
    return self;
}

void assignment_free(Assignment *self) {
    if (self) free(self->position);
    free(self);
}

void assignment_assign(Assignment *to, const Assignment *from) {
    position_assign(to->position, from->position);
    to->solvable = from->solvable;
    memcpy(to->labels, from->labels, (size_t)shape_cells(from->rules->shape) * sizeof *to->labels);
}
