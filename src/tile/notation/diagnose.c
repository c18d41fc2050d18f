#include "tile/notation/diagnose.h"

#include "text/decode.h"

/* The size that this very board must have, if any. */
static StatedSize firm_size(Rows rows) {
    return rows.context->must_fit ? stated_size(rows) : rows.rows[0]->caption.size;
}

/* Rows show their shape, so 3x4 above them may be either way round. */
bool check_size(Rows rows, Shape shape, Error *error) {
    StatedSize stated = firm_size(rows);
    Shape size = rows.context->size;
    bool by_user = size.width && !shape_equal(size, shape);
    if (!by_user)
        size = (Shape){stated.width ? stated.width : shape.width,
                       stated.height ? stated.height : shape.height};
    bool turned = !by_user && stated.kind != SIZE_BY_NAME &&
                  shape_equal(size, (Shape){shape.height, shape.width});
    return shape_equal(size, shape) || turned ||
           fail_input(error, "size", "the board is %dx%d, but %s %dx%d", shape.width, shape.height,
                      by_user ? "--size is" : "its label says", size.width, size.height);
}

bool counts_up(const Row *row) {
    for (int i = 0; i < row->count; i++)
        if (row->cells[i].value != row->cells->value + i) return false;
    return row->count > 1 && (row->cells->value == 0 || row->cells->value == 1);
}

bool check_reading(Rows rows, Reading reading, Error *error) {
    const Row *first = rows.rows[0];
    const Context *context = rows.context;
    Shape shape = reading.shape;
    int cells = shape_cells(shape);
    bool others = context->blank_written || writes_blank(rows, reading.rows, rows.count);
    bool sure =
        reading.hole || context->size.width || stated_size(rows).width || is_unmistakable(shape);
    if (first->caption.role == ROLE_PLACES)
        return fail_input(error, "ambiguous",
                          "'positions' may be the tile in each cell, or the cell of each tile; "
                          "list the former, under 'board' or 'goal'");
    if (reading.hole_at_line_end && others)
        return fail_input(
            error, "row",
            "a row ends a cell too soon; if the blank is there, write it as the other boards do");
    if (!sure && !writes_blank(rows, 0, reading.rows) && (others || counts_up(first)))
        return fail_input(error, "ambiguous",
                          "%d may be the blank, or the rest of a larger board may be missing; for "
                          "the former, give --size %dx%d",
                          cells, shape.width, shape.height);
    bool heads_table = !context->begun && first->delimited && !first->exact &&
                       first->count == cells && rows_join(rows, 1) && rows.rows[1]->count == cells;
    if (heads_table && counts_up(first))
        return fail_input(
            error, "ambiguous",
            "this line may be column numbers or a board; delete it, or put the board in brackets");
    return check_size(rows, shape, error);
}

int usual_width(Rows rows) {
    enum { VOTERS = 5 };
    int best = 0, best_votes = 0;
    for (int i = 0; i < rows.count && i < VOTERS; i++) {
        int width = rows.rows[i]->count, votes = 0;
        for (int j = 0; j < rows.count && j < VOTERS; j++) votes += rows.rows[j]->count == width;
        if (votes < best_votes || (votes == best_votes && width <= best)) continue;
        best = width;
        best_votes = votes;
    }
    return best;
}

static bool diagnose_flat(Rows rows, const int *values, int cells, Error *error) {
    const Context *context = rows.context;
    bool complete = check_values(values, cells, error), index = fits_margins(rows, (Margins){1, 0});
    if (!cells) return fail_input(error, "no-board", "this list is empty");
    if (cells == 1 && strpbrk(rows.rows[0]->word.text, "Ee"))
        return fail_input(
            error, "token",
            "'%s' may be a board that a spreadsheet rounded; format its column as text",
            rows.rows[0]->word.text);
    if (flat_shape(rows, cells).width)
        return complete &&
               fail_input(error, "count", "this line has a number fewer than the one above");
    if (index || fits_margins(rows, (Margins){0, 1}))
        return fail_input(
            error, "ambiguous",
            "%d may be a tile, or %s; give --size WxH for a board of %d cells, or put %s",
            values[index ? 0 : cells - 1], index ? "an index" : "a figure such as the length",
            cells, index ? "a colon after an index" : "# before a figure");
    if (context->margins.index && cells == context->numbers &&
        !check_values(values + 1, cells - 1, error))
        return false;
    StatedSize stated = complete ? stated_size(rows) : firm_size(rows);
    Shape size = context->size.width ? context->size : (Shape){stated.width, stated.height};
    if (size.width && size.height && !check_shape(size, error)) return false;
    if (shape_cells(size) == cells)
        return complete && fail_input(error, "ambiguous",
                                      "the size may mean %dx%d or %dx%d; say which with --size WxH",
                                      size.width, size.height, size.height, size.width);
    if (shape_cells(size))
        return fail_input(error, "size", "found %d cell%s, but a %dx%d board has %d", cells,
                          cells == 1 ? "" : "s", size.width, size.height, shape_cells(size));
    for (int height = MAX_SIDE; complete && height >= MIN_SIDE; height--)
        if (cells % height == 0 && height * height < cells && cells / height <= MAX_SIDE)
            return fail_input(error, "shape",
                              "%d cells do not make a square; give the shape, such as --size %dx%d",
                              cells, cells / height, height);
    return fail_input(error, "count",
                      "found %d cell%s, but a square board has 4, 9, 16, 25 or so on; another "
                      "shape needs rows or --size WxH",
                      cells, cells == 1 ? "" : "s");
}

bool diagnose(Rows rows, Error *error) {
    int width = usual_width(rows), cells = 0, values[MAX_CELLS];
    for (int i = 0; i < rows.count; i++) {
        const Row *row = rows.rows[i];
        const char *word = row->word.text;
        if (row->undecoded) return fail_encoding(error);
        if (is_among(*word, "[({") && !strpbrk(word, "])}"))
            return fail_input(error, "unclosed", "'%c' is never closed", *word);
        for (int j = 0; j < row->count; j++)
            if (row->cells[j].value == STRAY)
                return fail_input(error, "token", "'%s' is neither a tile nor a mark for the blank",
                                  word);
        cells += row->count;
    }
    if (cells > MAX_CELLS)
        return fail_input(error, "too-large", "more than %d cells; the largest board is %dx%d",
                          MAX_CELLS, MAX_SIDE, MAX_SIDE);
    reading_values((Reading){.rows = rows.count}, rows, values);
    if (!rows.rows[0]->width && (rows.count == 1 || width == 1))
        return diagnose_flat(rows, values, cells, error);
    bool has_hole =
        cells + 1 == width * rows.count && cells < MAX_CELLS && !writes_blank(rows, 0, rows.count);
    if (has_hole) values[cells] = 0;
    if (has_hole && !check_values(values, cells + 1, error)) return false;
    if (rows.rows[0]->count == 1 && *values == width && rows.count <= width)
        return fail_input(error, "row", "the size is given as %d, but the rows are %d", width,
                          rows.count - 1);
    for (int i = 0; i < rows.count; i++)
        if (rows.rows[i]->count != width) return fail_row(error, i, rows.rows[i]->count, width);
    return (rows.count == 1 || check_shape((Shape){width, rows.count}, error)) &&
           check_values(values, cells, error) &&
           fail_input(error, "ambiguous",
                      "these rows may go with those around them; put an empty line between boards");
}
