#include "tile/pdb/mtm_table.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/memory.h"

void colouring_name(const Colouring *colouring, char *name, size_t size) {
    Shape shape = colouring->shape;
    char colours[MAX_ARRANGEMENT + 1] = "";
    for (int place = 0; place < shape_cells(shape) - 1; place++)
        colours[place] = (char)('0' + arrangement_colour(colouring->goal.arrangement, place));
    snprintf(name, size, "%dx%d-slides-%d-%s", shape.width, shape.height, colouring->goal.line,
             colours);
}

double colouring_states(const Colouring *colouring) {
    Shape shape = colouring->shape;
    return (shape.width + shape.height) *
           arrangement_count(colouring->goal.arrangement, shape_cells(shape) - 1);
}

MtmTable *mtm_table_new(const Colouring *colouring) {
    Shape shape = colouring->shape;
    MtmTable *pdb = calloc(1, sizeof *pdb);
    if (!pdb) return NULL;
    pdb->colouring = *colouring;
    pdb->ranking = ranking_new(colouring->goal.arrangement, shape_cells(shape) - 1);
    if (!pdb->ranking) {
        free(pdb);
        return NULL;
    }
    pdb->line_entries = ((uint64_t)pdb->ranking->count + 63) / 64 * 64;
    pdb->table.bytes = (size_t)(pdb->line_entries / 8) * (size_t)(shape.width + shape.height);
    colouring_name(colouring, pdb->table.name, sizeof pdb->table.name);
    return pdb;
}

void mtm_table_free(MtmTable *pdb) {
    if (!pdb) return;
    pages_free(pdb->table.data, pdb->table.bytes);
    ranking_free(pdb->ranking);
    free(pdb);
}

static int mtm_table_bit(const MtmTable *pdb, MtmState state) {
    uint64_t entry = mtm_table_entry(pdb, state);
    return pdb->table.data[entry / 8] >> entry % 8 & 1;
}

/* False at the goal, which alone has no neighbour below it. */
static bool descend(const MtmTable *pdb, MtmState *state) {
    Shape shape = pdb->colouring.shape;
    int low_bits = 2 * mtm_table_bit(pdb, *state) + (line_axis(shape, state->line) == COLUMNS);
    Lines lines = lines_across(shape, state->line);
    for (int line = lines.first; line < lines.end; line++) {
        Transition transition = transition_of(shape, state->line, line);
        MtmState next = {line, arrangement_transition(state->arrangement, &transition)};
        if (distance_change(low_bits, mtm_table_bit(pdb, next)) > 0) continue;
        *state = next;
        return true;
    }
    return false;
}

int mtm_table_distance(const MtmTable *pdb, MtmState state) {
    int distance = 0;
    while (distance < MAX_LEVELS && descend(pdb, &state)) distance++;
    return distance;
}
