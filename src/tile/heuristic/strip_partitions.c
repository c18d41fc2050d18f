#include "tile/heuristic/strip_partitions.h"

Term strips_term(const Heuristic *heuristic, int tiles, bool from_home) {
    Symmetry symmetry = symmetry_upright(heuristic->shape, heuristic->home);
    Shape shape = symmetry_shape(symmetry, heuristic->shape);
    int home = symmetry_cell(symmetry, heuristic->shape, heuristic->home);
    Term term = {.kind = TERM_DISJOINT, .group_count = 1, .unit_steps = true};
    for (int i = 0; i < shape.width; i++) {
        Cells line = 0;
        for (int row = 0; row < shape.height; row++)
            line |= cell_set(row * shape.width + (from_home ? shape.width - 1 - i : i));
        line &= ~cell_set(home);
        if (cells_count(term.groups[term.group_count - 1] | line) > tiles) term.group_count++;
        term.groups[term.group_count - 1] |= line;
    }
    return term_turned(&term, symmetry_inverse(symmetry), shape);
}
