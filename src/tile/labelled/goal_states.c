/* What lies on a cell is a kind's number, or after those the blank or the background. */
#include "tile/labelled/goal_states.h"

#include <stdlib.h>

typedef struct {
    const Space *space;
    int *contents; /* by cell */
    int *stars;    /* the cells that may hold anything */
    int star_count;
    int *places; /* scratch: each kind's next in a state */
} Arrangement;

/* Puts what is wanted in place, and what is left over on the stars, in ascending order. */
static void arrange_first(Arrangement *self) {
    const Space *space = self->space;
    int blank = space->kind_count, filled = 0;
    for (int cell = 0; cell < shape_cells(space->shape); cell++) {
        self->contents[cell] = cell == space->blank_home ? blank : blank + 1;
        if (space->wanted[cell] == ANY_LABEL) self->stars[self->star_count++] = cell;
    }
    for (int number = 0; number < space->kind_count; number++) {
        const Kind *kind = &space->kinds[number];
        for (int i = 0; i < kind->count; i++)
            self->contents[i < kind->homes ? space->homes[kind->first + i]
                                           : self->stars[filled++]] = number;
    }
    if (space->blank_home == NO_CELL) self->contents[self->stars[filled]] = blank;
}

static int *on_star(const Arrangement *self, int index) {
    return &self->contents[self->stars[index]];
}

static void swap(const Arrangement *self, int a, int b) {
    int content = *on_star(self, a);
    *on_star(self, a) = *on_star(self, b);
    *on_star(self, b) = content;
}

/* The next in lexicographic order; false after the last. */
static bool arrange_next(const Arrangement *self) {
    int last = self->star_count - 1, rise = last - 1, larger = last;
    while (rise >= 0 && *on_star(self, rise) >= *on_star(self, rise + 1)) rise--;
    if (rise < 0) return false;
    while (*on_star(self, larger) <= *on_star(self, rise)) larger--;
    swap(self, rise, larger);
    while (++rise < last) swap(self, rise, last--);
    return true;
}

static void write_state(const Arrangement *self, uint16_t *state) {
    const Space *space = self->space;
    for (int number = 0; number < space->kind_count; number++)
        self->places[number] = space->kinds[number].first;
    self->places[space->kind_count] = space->tiles;
    for (int cell = 0; cell < shape_cells(space->shape); cell++)
        if (self->contents[cell] <= space->kind_count)
            state[self->places[self->contents[cell]]++] = (uint16_t)cell;
}

size_t space_goal_states(const Space *space, size_t most, uint16_t *states) {
    size_t cells = (size_t)shape_cells(space->shape), count = 0;
    int *block = calloc(3 * cells, sizeof *block);
    if (!block) return 0;
    Arrangement arrangement = {space, block, block + cells, 0, block + 2 * cells};
    arrange_first(&arrangement);
    do {
        if (states) write_state(&arrangement, states + count * ((size_t)space->tiles + 1));
    } while (++count <= most && arrange_next(&arrangement));
    free(block);
    return count;
}
