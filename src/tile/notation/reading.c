#include "tile/notation/reading.h"

enum { MOST_FIGURES = 4, NEIGHBOURS = 3, SHORTEST_WRAPPED = 5 };

static void add_tiles(TileSet *tiles, const Row *row, int first) {
    for (int i = first; i < row->count && !tiles->broken; i++)
        tiles_add(tiles, row->cells[i].value);
}

bool writes_blank(Rows rows, int from, int to) {
    for (int i = from; i < to && i < 2 * MAX_SIDE; i++)
        for (int j = 0; j < rows.rows[i]->count; j++)
            if (!rows.rows[i]->cells[j].value) return true;
    return false;
}

Shape flat_shape(Rows rows, int cells) {
    const Context *context = rows.context;
    if (shape_cells(context->size) == cells) return context->size;
    StatedSize stated = stated_size(rows);
    Shape shape = {stated.width, stated.height};
    if (shape.height && !shape.width) shape.width = cells / shape.height;
    if (shape.width && !shape.height) shape.height = cells / shape.width;
    if ((int64_t)shape.width * shape.height == cells)
        return stated.kind == SIZE_PAIR && shape.width != shape.height ? (Shape){0, 0} : shape;
    if (role_is_goal(rows.rows[0]->caption.role) && shape_cells(context->previous) == cells)
        return context->previous;
    int side = MIN_SIDE;
    while (side * side < cells) side++;
    return side * side == cells ? (Shape){side, side} : (Shape){0, 0};
}

/* ---- Grids ---- */

static bool is_aligned(const Row *row, const Row *full, int hole) {
    bool left = true, right = true;
    for (int i = 0; i < row->count; i++) {
        left &= row->cells[i].from == full->cells[i + (i >= hole)].from;
        right &= row->cells[i].to == full->cells[i + (i >= hole)].to;
    }
    return left || right;
}

/* The column that a row one cell short leaves free; or NO_CELL. */
static int find_hole(Rows rows, int short_row, Reading *reading) {
    const Row *row = rows.rows[short_row], *full = rows.rows[!short_row];
    if (row->exact || row->delimited != full->delimited) return NO_CELL;
    if (row->delimited)
        return row->lead > full->lead ? 0 : row->trail > full->trail ? row->count : NO_CELL;
    for (int i = 0; i < reading->rows; i++)
        if (i != short_row && !is_aligned(rows.rows[i], full, full->count)) return NO_CELL;
    int hole = 0;
    while (hole <= row->count && !is_aligned(row, full, hole)) hole++;
    reading->hole_at_line_end = hole == row->count && row->trail < full->cells[hole].to;
    return hole <= row->count ? hole : NO_CELL;
}

/* An `index` column counts from 0 or 1. */
static Reading read_grid(Rows rows, int index) {
    int length = rows.rows[rows.rows[1]->count > rows.rows[0]->count]->count;
    int width = length - index, short_row = -1, first = rows.rows[0]->cells->value;
    bool only_square = index && !rows.context->margins.index; /* as no header shows the column */
    Reading best = {0};
    if (width < MIN_SIDE || width > MAX_SIDE || (index && first > 1)) return best;
    TileSet tiles;
    tiles_start(&tiles);
    for (int i = 0; i < MAX_SIDE && !tiles.broken && rows_join(rows, i); i++) {
        const Row *row = rows.rows[i];
        bool is_short = row->count == length - 1 && tiles_add(&tiles, 0);
        if ((row->count != length && !is_short) || (index && row->cells->value != first + i)) break;
        if (is_short) short_row = i;
        add_tiles(&tiles, row, index);
        bool is_square = i + 1 == width && width > MIN_SIDE;
        if (!i || (only_square && !is_square) || !tiles_complete(&tiles)) continue;
        Reading reading = {i + 1, {width, i + 1}, .margins.index = index};
        int column = short_row < 0 ? index : find_hole(rows, short_row, &reading);
        if (short_row >= 0) reading.hole = short_row * width + column - index + 1;
        if (column >= index) best = reading;
    }
    return best;
}

/* ---- Flat lists ---- */

/* Over long lines, or with one tile a line. Rows that could be a grid with a cell lost are not. */
static Reading read_wrapped(Rows rows) {
    int length = rows.rows[0]->count;
    bool even = length > 1 && length <= MAX_SIDE && !rows.context->size.width;
    Reading best = {0};
    if (length > 1 && length < SHORTEST_WRAPPED) return best;
    TileSet tiles;
    tiles_start(&tiles);
    for (int i = 0; !tiles.broken && rows_join(rows, i); i++) {
        const Row *row = rows.rows[i];
        if (length == 1 ? row->count != 1 : row->exact) break;
        add_tiles(&tiles, row, 0);
        bool like_grid = even && i < MAX_SIDE && (row->count == length || row->count == length - 1);
        if (i && !like_grid && tiles_complete(&tiles) && flat_shape(rows, tiles.count).width)
            best = (Reading){i + 1, .shape = flat_shape(rows, tiles.count)};
        if (length > 1 && row->count < SHORTEST_WRAPPED) break;
        even &= row->count == length;
    }
    return best;
}

bool fits_margins(Rows rows, Margins margins) {
    const Row *row = rows.rows[0];
    int extras = margins.index + margins.figures, cells = row->count - extras;
    int given = shape_cells(rows.context->size);
    if (row_is_whole(row) || cells < FEWEST_CELLS || !flat_shape(rows, cells).width) return false;
    bool may_have_extras =
        !row->exact && !row->word.text[0] && (given ? cells == given : cells >= UNMISTAKABLE);
    return (!extras || may_have_extras) && row_has_tiles(row, margins.index, margins.index + cells);
}

/* Whether the first number counts on from the index of the line above, or to those of two below. */
static bool is_numbered(Rows rows) {
    int first = rows.rows[0]->cells->value, agree = 0;
    if (rows.context->margins.index && first == rows.context->first + 1)
        return !rows.rows[0]->exact;
    for (int i = 1; i <= NEIGHBOURS && i < rows.count; i++)
        agree += rows.rows[i]->count && rows.rows[i]->cells->value == first + i &&
                 fits_margins(rows_after(rows, i), (Margins){1, 0});
    return agree > 1 || (agree && rows.rows[1]->count == rows.rows[0]->count);
}

typedef enum { NO_FIT, ONE_FIT, SEVERAL_FITS, PLAIN_FIT } Fit;

/* Which margins fit the first row; `found` gets the last. They are plain to see if their numbers
 * are too large to be tiles, though the index may be small in a table with several such figures. */
static Fit fit_margins(Rows rows, bool numbered, Margins *found) {
    const Row *row = rows.rows[0];
    int least = rows.context->size.width ? shape_cells(rows.context->size) : row->count;
    Fit fit = NO_FIT;
    for (int figures = 0; figures <= MOST_FIGURES; figures++) {
        for (int index = numbered; index <= 1; index++) {
            if (!fits_margins(rows, (Margins){index, figures})) continue;
            *found = (Margins){index, figures};
            bool plain = numbered || !index || row->cells->value >= least || figures > 1;
            for (int i = 1; i <= figures; i++) plain &= row->cells[row->count - i].value >= least;
            if (plain) return PLAIN_FIT;
            fit = fit ? SEVERAL_FITS : ONE_FIT;
        }
    }
    return fit;
}

/* A number that could be a tile too many is an index or a figure only in a column of them. */
static bool find_margins(Rows rows, Margins *margins) {
    const Context *context = rows.context;
    int count = rows.rows[0]->count;
    Fit fit = fit_margins(rows, is_numbered(rows), margins);
    if (fit == NO_FIT || fit == PLAIN_FIT) return fit == PLAIN_FIT;
    *margins = context->margins;
    if (count == context->numbers) return fits_margins(rows, *margins);
    for (int i = 1; i <= NEIGHBOURS && i < rows.count; i++) {
        const Row *other = rows.rows[i];
        if (other->count != count || (!context->size.width && row_has_tiles(other, 0, count)))
            continue;
        fit = fit_margins(rows_after(rows, i), false, margins);
        if ((fit == ONE_FIT || fit == PLAIN_FIT) && fits_margins(rows, *margins)) return true;
    }
    return false;
}

/* In 1,2,3, the empty field at either end may be the blank. */
static bool has_outer_blank(Rows rows) {
    const Row *row = rows.rows[0];
    if (!row->delimited || row->lead + row->trail != 1) return false;
    return flat_shape(rows, row->count + 1).width && !writes_blank(rows, 0, 1) &&
           row_has_tiles(row, 0, row->count);
}

static Reading read_flat(Rows rows) {
    const Row *row = rows.rows[0];
    if (row->width)
        return (Reading){row_has_tiles(row, 0, row->count),
                         .shape = {row->width, row->count / row->width}};
    if (has_outer_blank(rows))
        return (Reading){1, flat_shape(rows, row->count + 1),
                         .hole = row->lead ? 1 : row->count + 1, .hole_at_line_end = !row->lead};
    Margins margins = {0, 0};
    if (!find_margins(rows, &margins)) return (Reading){0};
    return (Reading){1, flat_shape(rows, row->count - margins.index - margins.figures),
                     .margins = margins};
}

Reading find_reading(Rows rows) {
    Reading reading = {0};
    if (!rows.count || rows.rows[0]->entry) return reading;
    if (rows_join(rows, 1)) {
        Reading wrapped = read_wrapped(rows);
        reading = read_grid(rows, 0);
        if (wrapped.rows > reading.rows) reading = wrapped;
        if (!reading.rows) reading = read_grid(rows, 1);
    }
    if (!reading.rows) reading = read_flat(rows);
    return reading.rows ? reading : (Reading){0};
}

void reading_values(Reading reading, Rows rows, int *values) {
    int count = 0;
    for (Row *const *row = rows.rows; row < rows.rows + reading.rows; row++) {
        for (int i = reading.margins.index; i < (*row)->count - reading.margins.figures; i++) {
            if (count + 1 == reading.hole) values[count++] = 0;
            if (count < MAX_CELLS) values[count++] = (*row)->cells[i].value;
        }
    }
    if (count + 1 == reading.hole) values[count] = 0;
}
