#include "heuristic/mtm_lookup.h"

static Way way_turned(Symmetry symmetry, Way way) {
    return symmetry & TRANSPOSE ? way_across(way) : way;
}

/* Colours are numbered as they are first met. */
static Lens lens_through(const Heuristic *heuristic, const Term *term, Symmetry symmetry) {
    Shape shape = symmetry_shape(symmetry, heuristic->shape);
    Lens lens = {.symmetry = symmetry, .colouring.shape = shape};
    Term turned = term_turned(term, symmetry, heuristic->shape);
    uint8_t colours[MAX_TRACK_CELLS] = {0};
    for (int group = 0; group < turned.group_count; group++) {
        int colour = 0;
        for (int other = 0; other < turned.group_count; other++)
            colour += cells_first(turned.groups[other]) < cells_first(turned.groups[group]);
        for (Cells cells = term->groups[group]; cells; cells &= cells - 1) {
            int home = cells_first(cells);
            lens.colour[home] = (uint8_t)colour;
            colours[symmetry_cell(symmetry, heuristic->shape, home)] = (uint8_t)colour;
        }
    }
    int blank = symmetry_cell(symmetry, heuristic->shape, heuristic->home);
    lens.colouring.goal = track_of(shape, colours, blank, ROWS);
    return lens;
}

static bool precedes(Track a, Track b) {
    return a.line != b.line ? a.line > b.line : a.medley < b.medley;
}

Lens lens_of(const Heuristic *heuristic, const Term *term, Way last) {
    Symmetry turn = last == ROWS ? 0 : TRANSPOSE;
    Lens best = lens_through(heuristic, term, turn);
    for (Symmetry flips = 1; flips < TRANSPOSE; flips++) {
        Lens lens = lens_through(heuristic, term, turn | flips);
        if (precedes(lens.colouring.goal, best.colouring.goal)) best = lens;
    }
    return best;
}

Track lens_track(const Lens *lens, const Position *position, Way way) {
    Shape shape = position->shape;
    uint8_t colours[MAX_TRACK_CELLS] = {0};
    for (int cell = 0; cell < shape_cells(shape); cell++)
        colours[symmetry_cell(lens->symmetry, shape, cell)] = lens->colour[position->homes[cell]];
    return track_of(lens->colouring.shape, colours,
                    symmetry_cell(lens->symmetry, shape, position->blank),
                    way_turned(lens->symmetry, way));
}

int lens_line(const Lens *lens, Shape shape, int line) {
    int cell = lines_meet(shape, line, lines_across(shape, line).first);
    return line_through(lens->colouring.shape, way_turned(lens->symmetry, line_way(shape, line)),
                        symmetry_cell(lens->symmetry, shape, cell));
}
