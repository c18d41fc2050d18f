#include "tile/pdb/pattern.h"

#include <inttypes.h>
#include <stdio.h>

Pattern pattern_of(Shape shape, Cells cells, int home, bool every_move) {
    Grid grid = grid_of(shape);
    if (!every_move) home = cells_first(cells_region(&grid, ~cells, home));
    return (Pattern){shape, cells, home, every_move};
}

bool pattern_equal(const Pattern *a, const Pattern *b) {
    return shape_equal(a->shape, b->shape) && a->cells == b->cells && a->home == b->home &&
           a->every_move == b->every_move;
}

void pattern_name(const Pattern *pattern, char *name, size_t size) {
    snprintf(name, size, "%dx%d-%s-%" PRIx64 "-%d", pattern->shape.width, pattern->shape.height,
             pattern->every_move ? "pattern" : "disjoint", pattern->cells, pattern->home);
}
