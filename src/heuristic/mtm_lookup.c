#include "heuristic/mtm_lookup.h"

static SlideAxis axis_turned(Symmetry symmetry, SlideAxis way) {
    return symmetry & TRANSPOSE ? axis_across(way) : way;
}

/* Colours are numbered as they are first met. */
static MtmLookup mtm_lookup_through(const Heuristic *heuristic, const Term *term,
                                    Symmetry symmetry) {
    Shape shape = symmetry_shape(symmetry, heuristic->shape);
    MtmLookup mtm_lookup = {.symmetry = symmetry, .colouring.shape = shape};
    Term turned = term_turned(term, symmetry, heuristic->shape);
    uint8_t colours[MAX_MTM_STATE_CELLS] = {0};
    for (int group = 0; group < turned.group_count; group++) {
        int colour = 0;
        for (int other = 0; other < turned.group_count; other++)
            colour += cells_first(turned.groups[other]) < cells_first(turned.groups[group]);
        for (Cells cells = term->groups[group]; cells; cells &= cells - 1) {
            int home = cells_first(cells);
            mtm_lookup.colour[home] = (uint8_t)colour;
            colours[symmetry_cell(symmetry, heuristic->shape, home)] = (uint8_t)colour;
        }
    }
    int blank = symmetry_cell(symmetry, heuristic->shape, heuristic->home);
    mtm_lookup.colouring.goal = mtm_state_of(shape, colours, blank, ROWS);
    return mtm_lookup;
}

static bool precedes(MtmState a, MtmState b) {
    return a.line != b.line ? a.line > b.line : a.arrangement < b.arrangement;
}

MtmLookup mtm_lookup_of(const Heuristic *heuristic, const Term *term, SlideAxis last) {
    Symmetry turn = last == ROWS ? 0 : TRANSPOSE;
    MtmLookup best = mtm_lookup_through(heuristic, term, turn);
    for (Symmetry flips = 1; flips < TRANSPOSE; flips++) {
        MtmLookup mtm_lookup = mtm_lookup_through(heuristic, term, turn | flips);
        if (precedes(mtm_lookup.colouring.goal, best.colouring.goal)) best = mtm_lookup;
    }
    return best;
}

MtmState mtm_lookup_mtm_state(const MtmLookup *mtm_lookup, const Position *position,
                              SlideAxis way) {
    Shape shape = position->shape;
    uint8_t colours[MAX_MTM_STATE_CELLS] = {0};
    for (int cell = 0; cell < shape_cells(shape); cell++)
        colours[symmetry_cell(mtm_lookup->symmetry, shape, cell)] =
            mtm_lookup->colour[position->homes[cell]];
    return mtm_state_of(mtm_lookup->colouring.shape, colours,
                        symmetry_cell(mtm_lookup->symmetry, shape, position->blank),
                        axis_turned(mtm_lookup->symmetry, way));
}

int mtm_lookup_line(const MtmLookup *mtm_lookup, Shape shape, int line) {
    int cell = lines_meet(shape, line, lines_across(shape, line).first);
    return line_through(mtm_lookup->colouring.shape,
                        axis_turned(mtm_lookup->symmetry, line_axis(shape, line)),
                        symmetry_cell(mtm_lookup->symmetry, shape, cell));
}
