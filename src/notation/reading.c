#include "notation/reading.h"

#include "notation/tally.h"

enum { MAX_PREFIX = 2, MAX_TAIL = 4, SMALLEST_WITH_EXTRAS = 9 };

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

/* A flat list whose first or last field is empty. */
static Reading flat_with_empty_end(const Row *row, const Hints *hints) {
    if (row->empty_first == row->empty_last) return none;
    Shape shape = flat_shape(row, hints, row->count + 1);
    Tally tally;
    tally_start(&tally);
    tally_add(&tally, 0);
    if (!shape.width || !tally_add_cells(&tally, row->cells, row->count) || !tally_complete(&tally))
        return none;
    return (Reading){1, shape, 0, 0, row->empty_first ? 0 : row->count};
}

static bool is_habit(const Hints *hints, Reading reading) {
    const Reading *habit = &hints->habit;
    return habit->rows == 1 && habit->skip == reading.skip && habit->tail == reading.tail &&
           shape_equal(habit->shape, reading.shape);
}

/* Numbers around a list must not look like a slip in a longer one. */
static bool extras_are_plain(const Row *row, const Hints *hints, Reading reading) {
    int cells = shape_cells(reading.shape);
    bool sized = hints->size.width || row->firm;
    for (int i = row->count - reading.tail; i < row->count; i++)
        if (row->cells[i].value <= row->count) return false;
    if (reading.skip == 2) {
        int a = row->cells[0].value, b = row->cells[1].value;
        return (long long)a * b == cells && (a == b || sized);
    }
    Shape other;
    return sized || (cells >= SMALLEST_WITH_EXTRAS &&
                     !(fits_a_shape(row->count, &other) && is_permutation(row->cells, row->count)));
}

static Reading flat_with_extras(const Row *row, const Hints *hints, int skip) {
    for (int tail = 0; tail <= MAX_TAIL && skip + tail < row->count; tail++) {
        int cells = row->count - skip - tail;
        Reading reading = {1, flat_shape(row, hints, cells), skip, tail, NO_CELL};
        if (reading.shape.width && is_permutation(row->cells + skip, cells) &&
            (cells == row->count || is_habit(hints, reading) ||
             extras_are_plain(row, hints, reading)))
            return reading;
    }
    return none;
}

static Reading flat(const Row *row, const Hints *hints) {
    int usual = hints->habit.rows == 1 ? hints->habit.skip : 0;
    Reading reading = flat_with_empty_end(row, hints);
    if (!reading.rows) reading = flat_with_extras(row, hints, usual);
    for (int skip = 0; skip <= MAX_PREFIX && !reading.rows; skip++)
        if (skip != usual) reading = flat_with_extras(row, hints, skip);
    return reading;
}

bool has_index_column(const Row *rows, int count) {
    int first = rows[0].cells[0].value, step = rows[1].cells[0].value - first;
    if (rows[0].listed || first < 0 || first > 1 || (step != 1 && (step || first))) return false;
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
        if (rows[i].count == count - 1 && tally_add(&tally, 0))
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

/* A flat list that runs over lines too long to be its rows, or has a line for each tile. */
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
        if (shape.width && (longest == 1 || overlong))
            best = (Reading){i + 1, shape, 0, 0, NO_CELL};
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
    if (!best.rows) best = flat(view.rows, view.hints);
    Shape size = view.hints->size;
    bool allowed = agrees(view.rows, best.shape) && (!size.width || shape_equal(size, best.shape));
    return allowed && (!whole || best.rows == whole) ? best : none;
}

void reading_values(Reading reading, const Row *rows, int *values) {
    int cell = 0;
    for (const Row *row = rows; row < rows + reading.rows; row++) {
        for (int i = reading.skip; i < row->count - reading.tail; i++) {
            if (cell == reading.unmarked) values[cell++] = 0;
            values[cell++] = row->cells[i].value;
        }
    }
    if (cell == reading.unmarked) values[cell] = 0;
}
