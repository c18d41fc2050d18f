#include "notation/flat.h"

#include "notation/tally.h"

enum { MAX_PREFIX = 2, MAX_TAIL = 4, SMALLEST_WITH_EXTRAS = 9 };

static const Reading none = {0, {0, 0}, 0, 0, NO_CELL};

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
    bool length = !reading.skip && reading.tail == 1 && row->cells[cells].value > 0;
    for (int i = row->count - reading.tail; i < row->count && !length; i++)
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

bool is_twofold(const Row *row, const Hints *hints) {
    int cells = row->count - 1;
    return row->cells->value > 0 && row->cells->value == row->cells[cells].value &&
           flat_shape(row, hints, cells).width && is_permutation(row->cells, cells);
}

/* How many cells the lists around a twofold one skip, or -1 if they do not tell. */
static int neighbours_skip(View view) {
    const Reading *habit = &view.hints->habit;
    if (habit->rows == 1 && habit->skip + habit->tail == 1) return habit->skip;
    const Row *next = view.rows + 1;
    if (view.count == 1 || next->count != view.rows->count) return -1;
    bool indexed = is_permutation(next->cells + 1, next->count - 1);
    return indexed == is_permutation(next->cells, next->count - 1) ? -1 : indexed;
}

Reading flat_reading(View view) {
    const Row *row = view.rows;
    const Hints *hints = view.hints;
    if (is_twofold(row, hints)) {
        int skip = neighbours_skip(view);
        return skip < 0 ? none : flat_with_extras(row, hints, skip);
    }
    int usual = hints->habit.rows == 1 ? hints->habit.skip : 0;
    Reading reading = flat_with_empty_end(row, hints);
    if (!reading.rows) reading = flat_with_extras(row, hints, usual);
    for (int skip = 0; skip <= MAX_PREFIX && !reading.rows; skip++)
        if (skip != usual) reading = flat_with_extras(row, hints, skip);
    return reading;
}
