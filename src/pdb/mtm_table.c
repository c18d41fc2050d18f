#include "pdb/mtm_table.h"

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

double colouring_mtm_states(const Colouring *colouring) {
    Shape shape = colouring->shape;
    return (shape.width + shape.height) *
           arrangement_count(colouring->goal.arrangement, shape_cells(shape) - 1);
}

MtmTable *mtm_table_new(const Colouring *colouring) {
    Shape shape = colouring->shape;
    MtmTable *mtm_table = calloc(1, sizeof *mtm_table);
    if (!mtm_table) return NULL;
    mtm_table->colouring = *colouring;
    mtm_table->ranking = ranking_new(colouring->goal.arrangement, shape_cells(shape) - 1);
    if (!mtm_table->ranking) {
        free(mtm_table);
        return NULL;
    }
    mtm_table->line_entries = ((uint64_t)mtm_table->ranking->count + 63) / 64 * 64;
    mtm_table->table.bytes =
        (size_t)(mtm_table->line_entries / 8) * (size_t)(shape.width + shape.height);
    colouring_name(colouring, mtm_table->table.name, sizeof mtm_table->table.name);
    return mtm_table;
}

void mtm_table_free(MtmTable *mtm_table) {
    if (!mtm_table) return;
    pages_free(mtm_table->table.data, mtm_table->table.bytes);
    ranking_free(mtm_table->ranking);
    free(mtm_table);
}

static int mtm_table_bit(const MtmTable *mtm_table, MtmState mtm_state) {
    uint64_t entry = mtm_table_entry(mtm_table, mtm_state);
    return mtm_table->table.data[entry / 8] >> entry % 8 & 1;
}

/* False at the goal, which alone has no neighbour below it. */
static bool descend(const MtmTable *mtm_table, MtmState *mtm_state) {
    Shape shape = mtm_table->colouring.shape;
    int low_bits =
        2 * mtm_table_bit(mtm_table, *mtm_state) + (line_axis(shape, mtm_state->line) == COLUMNS);
    Lines lines = lines_across(shape, mtm_state->line);
    for (int line = lines.first; line < lines.end; line++) {
        Transition transition = transition_of(shape, mtm_state->line, line);
        MtmState next = {line, arrangement_transition(mtm_state->arrangement, &transition)};
        if (distance_change(low_bits, mtm_table_bit(mtm_table, next)) > 0) continue;
        *mtm_state = next;
        return true;
    }
    return false;
}

int mtm_table_distance(const MtmTable *mtm_table, MtmState mtm_state) {
    int distance = 0;
    while (distance < MAX_LEVELS && descend(mtm_table, &mtm_state)) distance++;
    return distance;
}
