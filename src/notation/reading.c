#include "notation/reading.h"

#include "notation/flat.h"
#include "notation/tally.h"

static const Reading none = {0, {0, 0}, 0, 0, NO_CELL};

bool is_permutation(const Cell *cells, int count) {
    Tally tally;
    tally_start(&tally);
    return tally_add_cells(&tally, cells, count) && tally_complete(&tally);
}

static int root(int cells) {
    int side = 1;
    while ((side + 1) * (side + 1) <= cells) side++;
    return side;
}

bool fits_a_shape(int cells, Shape *shape) {
    for (int height = root(cells); height >= MIN_SIDE; height--) {
        *shape = (Shape){cells / height, height};
        if (cells % height == 0) return shape->width <= MAX_SIDE;
    }
    return false;
}

Shape flat_shape(const Row *row, const Hints *hints, int cells) {
    Shape shape = {root(cells), root(cells)};
    if (row->firm || shape_cells(row->stated) == cells)
        shape = row->stated;
    else if (shape_cells(hints->unsure) == cells)
        shape = none.shape;
    if (hints->size.width && !row->firm) shape = hints->size;
    bool allowed = shape.width >= MIN_SIDE && shape.width <= MAX_SIDE && shape.height <= MAX_SIDE;
    return allowed && shape_cells(shape) == cells ? shape : none.shape;
}

bool has_index_column(const Row *rows, int count) {
    int first = rows[0].cells[0].value, step = rows[1].cells[0].value - first;
    if (rows[0].listed || first < 0 || first > 1 || (step != 1 && (step || !rows->bulleted)))
        return false;
    for (int i = 2; i < count; i++)
        if (rows[i].cells[0].value != first + i * step) return false;
    return true;
}

static bool lines_up(const Row *row, const Row *full, int empty) {
    for (int i = 0; i < row->count; i++) {
        Cell cell = row->cells[i], other = full->cells[i + (i >= empty)];
        if (cell.left >= other.right || other.left >= cell.right) return false;
    }
    return true;
}

int empty_column(const Row *rows, int count, int short_row) {
    const Row *row = &rows[short_row];
    int found = NO_CELL;
    for (int empty = 0; empty <= row->count && !row->listed; empty++) {
        int i = 0;
        while (i < count && (i == short_row || lines_up(row, &rows[i], empty))) i++;
        if (i < count) continue;
        if (found != NO_CELL) return NO_CELL;
        found = empty;
    }
    return found;
}

bool is_mistyped(const Row *rows, int short_row) {
    return rows[short_row].word.text[0] && !rows[short_row ? 0 : 1].word.text[0];
}

static bool joins(View view, int row) {
    return row < view.count && (!row || (view.rows[row].join != JOIN_WALL &&
                                         view.rows[row].packed == view.rows->packed));
}

static Reading grid(View view, int skip) {
    const Row *rows = view.rows;
    Shape size = view.hints->size;
    int count = rows[0].count > rows[1].count ? rows[0].count : rows[1].count;
    int width = count - skip, short_row = -1;
    if (width < MIN_SIDE || width > MAX_SIDE || (size.width && width != size.width)) return none;
    Reading best = none;
    Tally tally;
    tally_start(&tally);
    for (int i = 0; i < MAX_SIDE && joins(view, i); i++) {
        if (rows[i].count == count - 1 && !is_mistyped(rows, i) && tally_add(&tally, 0))
            short_row = i;
        else if (rows[i].count != count)
            break;
        if (!tally_add_cells(&tally, rows[i].cells + skip, rows[i].count - skip)) break;
        if (!i || !tally_complete(&tally) || (size.height && i + 1 != size.height)) continue;
        if (skip && !has_index_column(rows, i + 1)) break;
        int column = short_row < 0 ? skip : empty_column(rows, i + 1, short_row);
        if (column < skip) break;
        int unmarked = short_row < 0 ? NO_CELL : short_row * width + column - skip;
        best = (Reading){i + 1, {width, i + 1}, skip, 0, unmarked};
    }
    return best;
}

/* The first column of a narrow or low grid counts up too often by chance. */
static Reading indexed_grid(View view) {
    Reading reading = has_index_column(view.rows, 2) ? grid(view, 1) : none;
    bool roomy = reading.shape.width > MIN_SIDE && reading.shape.height > MIN_SIDE;
    return roomy || view.hints->size.width || !view.rows[1].cells->value ? reading : none;
}

/* The number that is all of a line, where 123 is not three packed tiles; or STRAY. */
static int lone_value(const Row *row) {
    if (row->bulleted && row->count == 2) return row->cells[1].value;
    if (!row->packed) return row->count == 1 && !row->listed ? row->cells->value : STRAY;
    int value = 0;
    for (int i = 0; i < row->count; i++) {
        if (row->cells[i].value > 9) return STRAY;
        value = 10 * value + row->cells[i].value;
    }
    return value;
}

/* A flat list with a line for each tile. A long column that is no board would be searched again
 * from each of its lines, so after many misses only short ones are tried. */
static Reading column(View view) {
    Reading best = none;
    Tally tally;
    tally_start(&tally);
    for (int i = 0; i < view.count && (!i || view.rows[i].join != JOIN_WALL); i++) {
        if (view.rows[i].packed && view.hints->misses == MANY_MISSES) break;
        if (!tally_add(&tally, lone_value(&view.rows[i]))) break;
        Shape shape =
            tally_complete(&tally) ? flat_shape(view.rows, view.hints, i + 1) : none.shape;
        if (shape.width) best = (Reading){i + 1, shape, 0, 0, NO_CELL};
    }
    return best;
}

/* A flat list that runs over lines too long to be its rows. */
static Reading wrapped(View view) {
    Reading best = none;
    int shortest = view.rows->count, longest = shortest;
    Tally tally;
    tally_start(&tally);
    for (int i = 0; joins(view, i) && !view.rows[i].listed; i++) {
        const Row *row = &view.rows[i];
        if (!tally_add_cells(&tally, row->cells, row->count)) break;
        if (row->count > longest) longest = row->count;
        Shape shape = i && tally_complete(&tally) ? flat_shape(view.rows, view.hints, tally.count)
                                                  : none.shape;
        bool told = view.hints->size.width && longest != shape.height;
        bool overlong = shortest > shape.width + 1 && (row->count < shortest || told);
        if (shape.width && overlong) best = (Reading){i + 1, shape, 0, 0, NO_CELL};
        if (row->count < shortest) shortest = row->count;
    }
    return best;
}

static bool agrees(const Row *row, Shape shape) {
    return !row->firm || shape_equal(row->stated, shape) ||
           shape_equal(row->stated, (Shape){shape.height, shape.width});
}

/* Rows are joined across a gap only if that takes in all the rows up to the next gap. */
static bool splits_a_block(View view, int rows) {
    if (rows == view.count || view.rows[rows].join != JOIN_CLOSE) return false;
    if (view.rows[rows].doubtful || view.rows[rows].count < view.rows->count - 1) return false;
    for (int i = 1; i < rows; i++)
        if (view.rows[i].join == JOIN_GAP) return true;
    return false;
}

Reading best_reading(View view) {
    if (!view.count) return none;
    int whole = view.rows->whole;
    if (whole && whole < view.count) view.count = whole;
    Reading best = none;
    if (joins(view, 1)) {
        best = grid(view, 0);
        if (!best.rows) best = indexed_grid(view);
        Reading other = wrapped(view);
        if (other.rows > best.rows) best = other;
        if (splits_a_block(view, best.rows)) best = none;
    }
    if (!best.rows) {
        best = column(view);
        if (splits_a_block(view, best.rows)) best = none;
    }
    if (!best.rows) best = flat_reading(view);
    Shape size = view.hints->size;
    bool allowed = agrees(view.rows, best.shape) && (!size.width || shape_equal(size, best.shape));
    return allowed && (!whole || best.rows == whole) ? best : none;
}

void reading_values(Reading reading, const Row *rows, int *values) {
    int cell = 0;
    if (reading.rows == shape_cells(reading.shape)) {
        for (; cell < reading.rows; cell++) values[cell] = lone_value(&rows[cell]);
        return;
    }
    for (const Row *row = rows; row < rows + reading.rows; row++) {
        for (int i = reading.skip; i < row->count - reading.tail; i++) {
            if (cell == reading.unmarked) values[cell++] = 0;
            values[cell++] = row->cells[i].value;
        }
    }
    if (cell == reading.unmarked) values[cell] = 0;
}
