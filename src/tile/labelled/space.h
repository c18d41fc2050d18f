/* The states of a search under rules. Tiles with one label and one cost are a *kind*, and are not
 * told apart. The commonest kind that no cell wants is the *background*, and is left out
 * altogether.
 *
 * A state is the cells of the other tiles, kind by kind and ascending within each, and last the
 * blank's. All boards with the same goal and kinds have the same space, and share its tables. */
#ifndef LOYD_TILE_LABELLED_SPACE_H
#define LOYD_TILE_LABELLED_SPACE_H

#include "tile/board/rules.h"

typedef struct {
    int label, cost;
    int first, count; /* its places in a state */
    int homes;        /* the cells that want it, of which there may be fewer */
} Kind;

typedef struct {
    Shape shape;
    Metric metric;
    int kind_count, tiles;
    int background_cost; /* 0 if there is none */
    int blank_home;      /* or NO_CELL */
    Kind *kinds;
    uint16_t *kind_of; /* by place in a state */
    uint16_t *homes;   /* each kind's, ascending, from its first place on */
    uint16_t *wanted;  /* as in the rules */
} Space;

/* NULL if out of memory. */
Space *space_new(const Rules *rules, Metric metric);
void space_free(Space *space);

bool space_equal(const Space *a, const Space *b);

/* For a board under rules that have this space. False if out of memory. */
bool space_state(const Space *space, const Rules *rules, const Board *board, uint16_t *state);

bool space_is_goal(const Space *space, const uint16_t *state);

/* The fewest steps along each axis that take a kind's tiles home, with nothing in their way. */
typedef struct {
    int across, down;
} Steps;

Steps space_steps(const Space *space, const Kind *kind, const uint16_t *state);

/* Moves the tile in that place, and puts its kind in order again. */
static inline void state_move(uint16_t *state, int place, int first, int count, int cell) {
    for (; place > first && state[place - 1] > cell; place--) state[place] = state[place - 1];
    for (; place + 1 < first + count && state[place + 1] < cell; place++)
        state[place] = state[place + 1];
    state[place] = (uint16_t)cell;
}

/* The place of the tile on a cell; `tiles` if it is none of them. */
static inline int state_place(const uint16_t *state, int tiles, int cell) {
    int found = tiles;
    for (int place = 0; place < tiles; place++) found = state[place] == cell ? place : found;
    return found;
}

/* Slides the tile at `cell`, and returns the cost. */
static inline int state_slide(const Space *space, uint16_t *state, int cell) {
    int blank = state[space->tiles];
    int place = state_place(state, space->tiles, cell);
    state[space->tiles] = (uint16_t)cell;
    if (place == space->tiles) return space->background_cost;
    const Kind *kind = &space->kinds[space->kind_of[place]];
    state_move(state, place, kind->first, kind->count, blank);
    return kind->cost;
}

#endif
