#include "tile/heuristic/catalog.h"

#include "tile/heuristic/named_partitions.h"

/* The first is Korf and Felner's (2002). The others are from Robert Clausecker's catalogues for the
 * 24-puzzle, some of them after Alexander Reinefeld and others. */
static const char *const SQUARE[MAX_CATALOG] = {
    "aaabb/aaabb/ccdbb/ccddd/ccdd.", "aabbb/aabbb/aacdd/cccdd/ccdd.",
    "aaaaa/abbbb/bbccc/dddcc/dddc.", "aaaaa/abbbb/bbcdd/cccdd/ccdd.",
    "aabbc/aabbc/aabbc/dddcc/dddc.", "abccc/abccc/abbdd/abbdd/aadd.",
    "aaaab/acccb/acccb/dddbb/dddb.", "aabbc/adbbc/adbbc/addcc/addc.",
    "aabbb/acbbb/acddd/accdd/accd.", "aaaaa/abbbc/dbbbc/dddcc/ddcc.",
    "abccc/abccd/abbcd/abbdd/aadd.", "aabbb/aabbc/aadbc/dddcc/ddcc.",
    "aabbb/aabbb/caadd/cccdd/ccdd.", "aabbb/aabbc/daabc/dddcc/ddcc.",
};

int catalog_size(Shape shape) {
    if (shape.width == shape.height) return MAX_CATALOG;
    return shape.width == 2 || shape.height == 2 ? 1 : 2;
}

/* Cuts a winding path, which starts at the corner that `flip` picks, into groups. */
static Term winding_term(const Heuristic *heuristic, int tiles, int band, Symmetry flip) {
    Symmetry symmetry = symmetry_upright(heuristic->shape, heuristic->home);
    Shape shape = symmetry_shape(symmetry, heuristic->shape);
    int home = symmetry_cell(symmetry, heuristic->shape, heuristic->home);
    Term term = {.kind = TERM_DISJOINT, .unit_steps = true};
    int path[MAX_SET_CELLS];
    winding_path(shape, band, band, path);
    for (int i = 0, placed = 0; i < shape_cells(shape); i++) {
        int cell = symmetry_cell(flip, shape, path[i]);
        if (cell == home) continue;
        term.group_count = placed++ / tiles + 1;
        term.groups[term.group_count - 1] |= cell_set(cell);
    }
    return term_turned(&term, symmetry_inverse(symmetry), shape);
}

static Heuristic winding(Shape shape, int home, int tiles, int band) {
    Heuristic heuristic = {.shape = shape, .home = home};
    Term first = winding_term(&heuristic, tiles, band, 0);
    Term second = winding_term(&heuristic, tiles, band, FLIP_COLUMNS | FLIP_ROWS);
    heuristic_add(&heuristic, &first);
    heuristic_add(&heuristic, &second);
    return heuristic;
}

static int short_side(Shape shape) {
    return shape.width < shape.height ? shape.width : shape.height;
}

/* Pairs of neighbouring cells in one group. */
static int cohesion(const Grid *grid, const Term *term) {
    int pairs = 0;
    for (const Cells *group = term->groups; group < term->groups + term->group_count; group++)
        pairs += cells_count(*group & cells_step(grid, *group, RIGHT)) +
                 cells_count(*group & cells_step(grid, *group, DOWN));
    return pairs;
}

/* Walks the free cell to `home`, sliding the groups' cells as if they were tiles, along the
 * shortest path that leaves them most compact. */
static Term slid(Shape shape, const Term *term, int free_cell, int home) {
    Grid grid = grid_of(shape);
    Term best = *term;
    int most = -1;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = shape_neighbour(shape, free_cell, direction);
        if (cell == NO_CELL ||
            shape_distance(shape, cell, home) > shape_distance(shape, free_cell, home))
            continue;
        Term next = *term;
        for (int group = 0; group < next.group_count; group++)
            if (cells_have(next.groups[group], cell))
                next.groups[group] ^= cell_set(cell) | cell_set(free_cell);
        next = slid(shape, &next, cell, home);
        if (cohesion(&grid, &next) <= most) continue;
        most = cohesion(&grid, &next);
        best = next;
    }
    return best;
}

static Term square_term(Shape shape, int home, const char *picture, bool across) {
    Symmetry symmetry = symmetry_upright(shape, home);
    int corner = shape_cells(shape) - 1;
    Term term =
        picture_term(&(Heuristic){.shape = shape, .home = corner}, TERM_DISJOINT, picture, across);
    term = slid(shape, &term, corner, symmetry_cell(symmetry, shape, home));
    return term_turned(&term, symmetry_inverse(symmetry), shape);
}

Heuristic catalog_entry(Shape shape, int home, int entry) {
    if (shape.width != shape.height)
        return winding(shape, home, CATALOG_TILES, entry ? 2 : short_side(shape));
    Heuristic heuristic = {.shape = shape, .home = home};
    Term first = square_term(shape, home, SQUARE[entry], false);
    Symmetry mirror = symmetry_diagonal(shape, home);
    Term second = mirror == NO_SYMMETRY ? square_term(shape, home, SQUARE[entry], true)
                                        : term_turned(&first, mirror, shape);
    heuristic_add(&heuristic, &first);
    heuristic_add(&heuristic, &second);
    return heuristic;
}

Heuristic catalog_light(Shape shape, int home, int tiles) {
    return winding(shape, home, tiles, short_side(shape) > 3 ? 2 : short_side(shape));
}
