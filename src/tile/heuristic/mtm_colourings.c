#include "tile/heuristic/mtm_colourings.h"

#include "tile/heuristic/mtm_lookup.h"

/* Cuts a winding path, in bands of two rows after a first of `top`, into equal stretches. */
static Term wind(Shape shape, int top, int colours) {
    Term term = {.kind = TERM_COLOURS, .group_count = colours, .unit_steps = true};
    int path[MAX_SET_CELLS];
    winding_path(shape, top, 2, path);
    for (int i = 0; i < shape_cells(shape); i++)
        term.groups[i * colours / shape_cells(shape)] |= cell_set(path[i]);
    return term;
}

static Term without_cell(Term term, int cell) {
    int kept = 0;
    for (int group = 0; group < term.group_count; group++) {
        term.groups[kept] = term.groups[group] & ~cell_set(cell);
        kept += term.groups[kept] != 0;
    }
    term.group_count = kept;
    return term;
}

static Heuristic with_colours(Shape shape, int home, int colours) {
    Heuristic heuristic = {.shape = shape, .home = home};
    Symmetry upright = symmetry_upright(shape, home);
    for (int top = 2; top > 0; top--) {
        for (Symmetry across = 0; across <= TRANSPOSE; across += TRANSPOSE) {
            Shape turned = symmetry_shape(upright ^ across, shape);
            Term term = wind(turned, top, colours);
            term =
                without_cell(term_turned(&term, symmetry_inverse(upright ^ across), turned), home);
            heuristic_add(&heuristic, &term);
        }
    }
    return heuristic;
}

static bool fits(const Heuristic *heuristic, double states) {
    for (int i = 0; i < heuristic->term_count; i++) {
        MtmLookup lookup = mtm_lookup_of(heuristic, &heuristic->terms[i], ROWS);
        if (colouring_states(&lookup.colouring) > states) return false;
    }
    return true;
}

Heuristic colourings_heuristic(Shape shape, int home, double states) {
    int colours = shape_cells(shape) < MAX_COLOURS ? shape_cells(shape) : MAX_COLOURS;
    Heuristic heuristic = with_colours(shape, home, colours);
    while (colours > 2 && !fits(&heuristic, states))
        heuristic = with_colours(shape, home, --colours);
    return heuristic;
}
