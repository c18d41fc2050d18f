#include "notation/reading.h"

#include "notation/permutation.h"

enum { MOST_FIGURES = 4, NEIGHBOURS = 3, SHORTEST_WRAPPED = 5 };

static void add_tiles(TileSet *tiles, const Row *row, Margins margins) {
    for (int i = margins.index; i < row->count - margins.figures; i++)
        tiles_add(tiles, row->cells[i].value);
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
    reading->faint = hole == row->count && row->trail < full->cells[hole].to;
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
        if (row->count != length && (row->count != length - 1 || !tiles_add(&tiles, 0))) break;
        if (index && row->cells->value != first + i) break;
        if (row->count != length) short_row = i;
        Reading reading = {i + 1, {width, i + 1}, {index, 0}, 0, false};
        add_tiles(&tiles, row, reading.margins);
        if (!i || (only_square && (i + 1 != width || i < 2)) || !tiles_complete(&tiles)) continue;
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
    TileSet tiles;
    tiles_start(&tiles);
    for (int i = 0; !tiles.broken && rows_join(rows, i); i++) {
        const Row *row = rows.rows[i];
        if (length == 1 ? row->count != 1 : row->exact) break;
        add_tiles(&tiles, row, best.margins);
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
    if (row_is_whole(row) || cells < 4 || !flat_shape(rows, cells).width) return false;
    if (extras &&
        (row->exact || row->word.text[0] ||
         (rows.context->size.width ? cells != shape_cells(rows.context->size) : cells < 9)))
        return false;
    TileSet tiles;
    tiles_start(&tiles);
    add_tiles(&tiles, row, margins);
    return tiles_complete(&tiles);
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

/* How many margins fit the first row, of which `found` gets the last; or -1 for one that is plain
 * to see, as its numbers are too large to be tiles. */
static int count_margins(Rows rows, bool numbered, Margins *found) {
    const Row *row = rows.rows[0];
    int count = 0, least = rows.context->size.width ? shape_cells(rows.context->size) : row->count;
    for (int choice = numbered; choice < 2 * (MOST_FIGURES + 1); choice += 1 + numbered) {
        if (!fits_margins(rows, (Margins){choice % 2, choice / 2})) continue;
        *found = (Margins){choice % 2, choice / 2};
        bool large = numbered || !found->index || row->cells->value >= least;
        for (int i = 1; i <= found->figures; i++)
            large &= row->cells[row->count - i].value >= least;
        if (large) return -1;
        count++;
    }
    return count;
}

/* A number that could be a tile too many is an index or a figure only in a column of them. */
static bool find_margins(Rows rows, Margins *margins) {
    const Row *row = rows.rows[0];
    const Context *context = rows.context;
    int count = count_margins(rows, is_numbered(rows), margins);
    if (count <= 0) return count;
    if (row->count == context->numbers) return fits_margins(rows, *margins = context->margins);
    for (int i = 1; i <= NEIGHBOURS && i < rows.count; i++) {
        TileSet all;
        tiles_start(&all);
        add_tiles(&all, rows.rows[i], (Margins){0, 0});
        if (all.count != row->count || (tiles_complete(&all) && !context->size.width)) continue;
        count = count_margins(rows_after(rows, i), false, margins);
        if ((count == 1 || count == -1) && fits_margins(rows, *margins)) return true;
    }
    return false;
}

static Reading read_flat(Rows rows) {
    const Row *row = rows.rows[0];
    Margins margins = {0, 0};
    TileSet tiles;
    tiles_start(&tiles);
    add_tiles(&tiles, row, margins);
    if (row->width)
        return (Reading){tiles_complete(&tiles), .shape = {row->width, row->count / row->width}};
    Shape shape = flat_shape(rows, row->count + 1);
    if (row->delimited && row->lead + row->trail == 1 && shape.width && tiles_add(&tiles, 0) &&
        tiles_complete(&tiles))
        return (Reading){1, shape, margins, row->lead ? 1 : row->count + 1, !row->lead};
    if (!find_margins(rows, &margins)) return (Reading){0};
    return (Reading){1, flat_shape(rows, row->count - margins.index - margins.figures), margins, 0,
                     false};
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

int reading_values(Reading reading, Rows rows, int *values) {
    int count = 0;
    for (Row *const *row = rows.rows; row < rows.rows + reading.rows; row++) {
        for (int i = reading.margins.index; i < (*row)->count - reading.margins.figures; i++) {
            if (count + 1 == reading.hole) values[count++] = 0;
            if (count < MAX_CELLS) values[count++] = (*row)->cells[i].value;
        }
    }
    if (count + 1 == reading.hole) values[count++] = 0;
    return count;
}
