#include "tile/board/symmetry.h"

Shape symmetry_shape(Symmetry symmetry, Shape shape) {
    return symmetry & TRANSPOSE ? (Shape){shape.height, shape.width} : shape;
}

int symmetry_cell(Symmetry symmetry, Shape shape, int cell) {
    int column = cell % shape.width;
    int row = cell / shape.width;
    if (symmetry & FLIP_COLUMNS) column = shape.width - 1 - column;
    if (symmetry & FLIP_ROWS) row = shape.height - 1 - row;
    return symmetry & TRANSPOSE ? column * shape.height + row : row * shape.width + column;
}

Symmetry symmetry_inverse(Symmetry symmetry) {
    bool quarter_turn =
        symmetry == (TRANSPOSE | FLIP_COLUMNS) || symmetry == (TRANSPOSE | FLIP_ROWS);
    return quarter_turn ? symmetry ^ (FLIP_COLUMNS | FLIP_ROWS) : symmetry;
}

Symmetry symmetry_diagonal(Shape shape, int cell) {
    const Symmetry other = TRANSPOSE | FLIP_COLUMNS | FLIP_ROWS;
    if (shape.width != shape.height) return NO_SYMMETRY;
    if (symmetry_cell(TRANSPOSE, shape, cell) == cell) return TRANSPOSE;
    return symmetry_cell(other, shape, cell) == cell ? other : NO_SYMMETRY;
}

Symmetry symmetry_upright(Shape shape, int home) {
    Symmetry best = shape.width < shape.height ? TRANSPOSE : 0;
    for (Symmetry symmetry = best; symmetry < SYMMETRIES; symmetry++) {
        Shape turned = symmetry_shape(symmetry, shape);
        if (turned.width >= turned.height &&
            symmetry_cell(symmetry, shape, home) > symmetry_cell(best, shape, home))
            best = symmetry;
    }
    return best;
}
