#include "notation/layout.h"

#include <stdlib.h>

int count_above(const Row *row, int limit) {
    int above = 0;
    for (int i = 0; i < row->count; i++) above += row->cells[i].value > limit;
    return above;
}

bool looks_flat(const Row *row) {
    return row->count >= MIN_SIDE * MIN_SIDE && 4 * count_above(row, row->count + 1) < row->count;
}

bool has_empty_end(const Row *row) {
    return row->empty_first || row->empty_last;
}

Reading reading_at(View view, int row) {
    return best_reading(view_from(view, row));
}

/* Whether the row is 0 1 2... or 1 2 3..., as a spreadsheet numbers its columns. */
static bool numbers_columns(const Row *row) {
    int first = row->cells[0].value;
    for (int i = 1; i < row->count; i++)
        if (row->cells[i].value != first + i) return false;
    return first == 0 || first == 1;
}

/* Whether the row is two sides in either order, and perhaps a count of boards. */
static bool gives_sides(const Row *row, Shape shape) {
    if (row->count < 2 || row->count > 3) return false;
    for (int i = 0; i + 1 < row->count; i++) {
        int a = row->cells[i].value, b = row->cells[i + 1].value;
        if (shape_equal(shape, (Shape){a, b}) || shape_equal(shape, (Shape){b, a})) return true;
    }
    return false;
}

/* Whether the first row is a single number, and not a row of two with an empty field. */
static bool is_lone_number(View view) {
    const Row *row = view.rows;
    if (row->packed) return !row[1].packed;
    bool pair = has_empty_end(row) && row[1].count <= MIN_SIDE;
    return row->count == 1 && (!pair || (row->join != JOIN_CLOSE && !best_reading(view).rows));
}

static bool has_rows(View view, Shape shape) {
    if (shape.height < MIN_SIDE || shape.height > MAX_SIDE || shape.height > view.count)
        return false;
    for (int i = 0; i < shape.height; i++)
        if (view.rows[i].count != shape.width) return false;
    return true;
}

bool sizes_rows_below(View view) {
    const Row *row = view.rows;
    if (view.count < 2 || row->count > 3 || row[1].count == row->count) return false;
    if (row->count == 1) return !has_empty_end(row) || row[1].count > MIN_SIDE;
    if (has_empty_end(row) && row->join == JOIN_CLOSE) return false;
    int a = row->cells[0].value, b = row->cells[1].value, width = row[1].count;
    if (a < MIN_SIDE || b < MIN_SIDE) return false;
    if ((a == b && a == width) || (long long)a * b == width) return true;
    if (has_empty_end(row) && row->count + 1 == width) return false;
    View below = view_from(view, 1);
    return has_rows(below, (Shape){a, b}) || has_rows(below, (Shape){b, a});
}

int run_length(View view) {
    const Row *rows = view.rows;
    bool column = rows->count == 1 && !has_empty_end(rows);
    bool spaced = view.count > 1 && rows[1].join == JOIN_GAP && !looks_flat(rows);
    int run = 1, slack = column ? 0 : spaced ? 1 : 2;
    for (; run < view.count && (run < HORIZON || column); run++) {
        const Row *row = &rows[run];
        if (row->join == JOIN_WALL || (row->join == JOIN_GAP) != spaced ||
            abs(row->count - rows->count) > slack ||
            (row->count != rows->count && sizes_rows_below(view_from(view, run))))
            break;
    }
    return run;
}

Reading after_heading(View view) {
    const Row *row = view.rows;
    Reading none = {0};
    if (view.count < 2 || row->listed || (row->count > 3 && !row->packed && !numbers_columns(row)))
        return none;
    if (is_lone_number(view)) return reading_at(view, 1);
    if (row->join == JOIN_CLOSE && (has_empty_end(row) || row[1].count <= row->count)) return none;
    Reading next = reading_at(view, 1);
    if (!next.rows) return none;
    int width = is_grid(next) ? next.shape.width : shape_cells(next.shape);
    bool labels = numbers_columns(row) && row->count == width && !row[1].listed &&
                  row->join != JOIN_CLOSE && row[1].join == JOIN_CLOSE;
    if (!labels && !gives_sides(row, next.shape)) return none;
    /* One as wide as the rows may be a row itself, unless whole boards are left without it. */
    int run = row->count == width ? run_length(view_from(view, 1)) : 0;
    return run % next.rows == 0 || run == HORIZON ? next : none;
}

bool heads_bad_board(View view) {
    const Row *row = view.rows, *next = row + 1;
    if (view.count < 2 || row->listed || next->doubtful) return false;
    if (sizes_rows_below(view)) return true;
    if (view.count == 2 || row->join == JOIN_CLOSE) return false;
    if (row->count == 1) return !has_empty_end(row) && row[2].count > 1;
    return numbers_columns(row) && next->count == row->count + 1 && has_index_column(next, 2);
}
