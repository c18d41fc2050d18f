#include "tile/heuristic/mtm_lookup.h"

static SlideAxis axis_turned(Symmetry symmetry, SlideAxis axis) {
    return symmetry & TRANSPOSE ? axis_across(axis) : axis;
}

/* Colours are numbered as they are first met. */
static MtmLookup mtm_lookup_through(const Heuristic *heuristic, const Term *term,
                                    Symmetry symmetry) {
    Shape shape = symmetry_shape(symmetry, heuristic->shape);
    MtmLookup lookup = {.symmetry = symmetry, .colouring.shape = shape};
    Term turned = term_turned(term, symmetry, heuristic->shape);
    uint8_t colours[MAX_MTM_CELLS] = {0};
    for (int group = 0; group < turned.group_count; group++) {
        int colour = 0;
        for (int other = 0; other < turned.group_count; other++)
            colour += cells_first(turned.groups[other]) < cells_first(turned.groups[group]);
        for (Cells cells = term->groups[group]; cells; cells &= cells - 1) {
            int home = cells_first(cells);
            lookup.colour[home] = (uint8_t)colour;
            colours[symmetry_cell(symmetry, heuristic->shape, home)] = (uint8_t)colour;
        }
    }
    int blank = symmetry_cell(symmetry, heuristic->shape, heuristic->home);
    lookup.colouring.goal = mtm_state_of(shape, colours, blank, ROWS);
    return lookup;
}

static bool precedes(MtmState a, MtmState b) {
    return a.line != b.line ? a.line > b.line : a.arrangement < b.arrangement;
}

MtmLookup mtm_lookup_of(const Heuristic *heuristic, const Term *term, SlideAxis last) {
    Symmetry turn = last == ROWS ? 0 : TRANSPOSE;
    MtmLookup best = mtm_lookup_through(heuristic, term, turn);
    for (Symmetry flips = 1; flips < TRANSPOSE; flips++) {
        MtmLookup lookup = mtm_lookup_through(heuristic, term, turn | flips);
        if (precedes(lookup.colouring.goal, best.colouring.goal)) best = lookup;
    }
    return best;
}

MtmState mtm_lookup_state(const MtmLookup *lookup, const Position *position, SlideAxis axis) {
    Shape shape = position->shape;
    uint8_t colours[MAX_MTM_CELLS] = {0};
    for (int cell = 0; cell < shape_cells(shape); cell++)
        colours[symmetry_cell(lookup->symmetry, shape, cell)] =
            lookup->colour[position->homes[cell]];
    return mtm_state_of(lookup->colouring.shape, colours,
                        symmetry_cell(lookup->symmetry, shape, position->blank),
                        axis_turned(lookup->symmetry, axis));
}

int mtm_lookup_line(const MtmLookup *lookup, Shape shape, int line) {
    int cell = lines_meet(shape, line, lines_across(shape, line).first);
    return line_through(lookup->colouring.shape,
                        axis_turned(lookup->symmetry, line_axis(shape, line)),
                        symmetry_cell(lookup->symmetry, shape, cell));
}
