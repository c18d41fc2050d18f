/* A home for every tile, such that the rules are met once all are there. It makes an ordinary
 * position of a labelled board. Equal tiles may trade homes, and so may those that no cell wants.
 */
#ifndef LOYD_TILE_LABELLED_ASSIGNMENT_H
#define LOYD_TILE_LABELLED_ASSIGNMENT_H

#include "tile/board/rules.h"
#include "tile/large/subboard.h"

/* A solvable board, with a `goal` that meets the rules and that it can reach. */
typedef struct {
    const Rules *rules;
    Metric metric;
    const Board *board, *goal;
} LabelledBoard;

typedef struct {
    const Rules *rules;
    Position *position;
    bool solvable;     /* each trade changes this */
    uint16_t labels[]; /* by home, of the tile that has it */
} Assignment;

/* A solvable one. A free blank gets a home far from the wanted cells. NULL if out of memory. */
Assignment *assignment_new(LabelledBoard start);
void assignment_free(Assignment *self);

/* Makes `to` equal to `from`, which is of the same board. */
void assignment_assign(Assignment *to, const Assignment *from);

/* Of two homes, neither of them the blank's. */
static inline bool assignment_may_trade(const Assignment *self, int a, int b) {
    return self->labels[a] == self->labels[b] || self->rules->wanted[a] == self->rules->wanted[b];
}

/* Between the tiles on two cells. */
void assignment_trade(Assignment *self, int a, int b);

/* Makes it solvable, by a cheap trade within the subboard if need be; false if there is none. */
bool assignment_mend(Assignment *self, Subboard subboard);

/* Trades for nearer homes until none gains, or the deadline. It stays solvable. */
void assignment_shorten(Assignment *self, double deadline);

#endif
