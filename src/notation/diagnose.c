#include "notation/diagnose.h"

#include <stdio.h>

#include "notation/flat.h"
#include "notation/layout.h"
#include "notation/tally.h"

typedef struct {
    char text[32];
} Name;

static Name name_tile(int tile, const char *prefix) {
    Name name = {"the blank"};
    if (tile == HUGE_NUMBER) return (Name){"a number of ten digits or more"};
    if (tile) snprintf(name.text, sizeof name.text, "%s%d", prefix, tile);
    return name;
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

bool check_shape(Shape shape, Error *error) {
    bool large = shape.width > MAX_SIDE || shape.height > MAX_SIDE;
    if (!large && shape.width >= MIN_SIDE && shape.height >= MIN_SIDE) return true;
    return fail_input(error, large ? "too-large" : "shape", "a board is %dx%d to %dx%d, not %dx%d",
                      MIN_SIDE, MIN_SIDE, MAX_SIDE, MAX_SIDE, shape.width, shape.height);
}

static int occurrences(const int *values, int count, int value) {
    int found = 0;
    for (int i = 0; i < count; i++) found += values[i] == value;
    return found;
}

bool check_values(const int *values, int count, Error *error) {
    int blank = occurrences(values, count, 0) || !occurrences(values, count, count) ? 0 : count;
    int wrong = NO_CELL, missing = 1;
    Tally tally;
    tally_start(&tally);
    for (int i = 0; i < count; i++) {
        int tile = values[i] == blank ? 0 : values[i];
        if ((tile >= count || !tally_add(&tally, tile)) && wrong == NO_CELL) wrong = i;
    }
    if (wrong == NO_CELL) return true;
    while (missing < count && tally_has(&tally, missing)) missing++;
    Name culprit = name_tile(values[wrong], "tile "), lost = name_tile(missing % count, "");
    if (values[wrong] < 0 || (values[wrong] >= count && values[wrong] != blank))
        return fail_input(error, "range", "%s is out of range (1 to %d) and %s is missing",
                          culprit.text, count - 1, lost.text);
    int times = occurrences(values, count, values[wrong]);
    if (times == 2)
        return fail_input(error, "repeated", "%s appears twice and %s is missing", culprit.text,
                          lost.text);
    return fail_input(error, "repeated", "%s appears %d times and %s is missing", culprit.text,
                      times, lost.text);
}

static bool check_reading(Reading reading, const Row *rows, Error *error) {
    int values[MAX_CELLS] = {0};
    reading_values(reading, rows, values);
    return check_values(values, shape_cells(reading.shape), error);
}

static Shape wanted_shape(View view) {
    return view.rows->firm ? view.rows->stated : view.hints->size;
}

static bool wrong_size(View view, Shape shape, Error *error) {
    Shape size = view.hints->size;
    bool by_user = size.width && !shape_equal(size, shape);
    if (!by_user) size = view.rows->stated;
    return fail_input(error, "size", "the board is %dx%d, but %s %dx%d", shape.width, shape.height,
                      by_user ? "--size is" : "its label says", size.width, size.height);
}

static bool lacks_shape(View view, Shape shape, Error *error) {
    const Row *row = view.rows;
    int count = row->count;
    if (shape_cells(view.hints->unsure) == count) {
        shape = view.hints->unsure;
        return fail_input(error, "ambiguous",
                          "the heading may mean %dx%d or %dx%d; say which with --size WxH",
                          shape.width, shape.height, shape.height, shape.width);
    }
    Shape square = flat_shape(row, view.hints, count - 1);
    if (square.width > MIN_SIDE && is_permutation(row->cells + 1, count - 1))
        return fail_input(error, "ambiguous",
                          "this may be an index and a %dx%d board, or a board of %d cells; say "
                          "which with --size WxH",
                          square.width, square.height, count);
    return fail_input(error, "shape",
                      "%d cells do not make a square; give the shape, such as --size %dx%d", count,
                      shape.width, shape.height);
}

static bool stray(const Excerpt *word, Error *error) {
    return fail_input(error, "token", "'%s' is neither a tile nor a mark for the blank",
                      word->text);
}

static bool diagnose_flat(View view, Error *error) {
    const Row *row = view.rows;
    int count = row->count;
    Shape wanted = wanted_shape(view), shape;
    if (count > MAX_CELLS + 1)
        return fail_input(error, "too-large", "more than %d cells; the largest board is %dx%d",
                          MAX_CELLS, MAX_SIDE, MAX_SIDE);
    if (wanted.width && !check_shape(wanted, error)) return false;
    if (!wanted.width && is_permutation(row->cells, count) && fits_a_shape(count, &shape))
        return lacks_shape(view, shape, error);
    if (is_twofold(row, view.hints) && (wanted.width || count > 5))
        return fail_input(error, "ambiguous",
                          "%d may be an index before the board or a figure after it; put a colon "
                          "after an index, or # before a figure",
                          row->cells->value);
    for (int skip = 0; skip <= 1; skip++) {
        Reading reading = {1, flat_shape(row, view.hints, count - skip), skip, 0, NO_CELL};
        if (!reading.shape.width || (skip && reading.shape.width == MIN_SIDE)) continue;
        return check_reading(reading, row, error) && wrong_size(view, reading.shape, error);
    }
    if (wanted.width)
        return fail_input(error, "size", "found %d cell%s, but a %dx%d board has %d", count,
                          plural(count), wanted.width, wanted.height, shape_cells(wanted));
    return fail_input(error, "count",
                      "found %d cell%s, but a square board has 4, 9, 16, 25 or so on; another "
                      "shape needs rows or --size WxH",
                      count, plural(count));
}

/* The length that most rows have; of two, the one that was asked for, or else the longer. */
static int usual_width(View view) {
    int best = 0, best_votes = 0;
    for (int i = 0; i < view.count && i < MAX_SIDE; i++) {
        int width = view.rows[i].count, votes = width == wanted_shape(view).width;
        for (int j = 0; j < view.count && j < MAX_SIDE; j++)
            votes += 2 * (view.rows[j].count == width);
        if (votes > best_votes || (votes == best_votes && width > best)) {
            best = width;
            best_votes = votes;
        }
    }
    return best;
}

static bool uneven(View view, int row, int width, Error *error) {
    int count = view.rows[row].count;
    return fail_input(error, "row", "row %d is too %s: it has %d cell%s, not %d", row + 1,
                      count < width ? "short" : "long", count, plural(count), width);
}

static bool is_blank_column(View view, int column) {
    for (int i = 0; i < view.count; i++)
        if (column >= view.rows[i].count || view.rows[i].cells[column].value) return false;
    return true;
}

/* Counting from 1; or 0. Empty fields at either end are a column if the tiles need one more. */
static int blank_column(View view, int width) {
    int first = 0, last = 0, above = 0;
    for (int column = 0; column < width; column++)
        if (is_blank_column(view, column)) return column + 1;
    for (const Row *row = view.rows; row < view.rows + view.count; row++) {
        first += row->empty_first;
        last += row->empty_last;
        above += count_above(row, width * view.count) - count_above(row, (width + 1) * view.count);
    }
    if (above < 2) return 0;
    return last == view.count ? width + 1 : first == view.count;
}

/* For causes that would otherwise show as a short row or a wrong tile. */
static bool check_columns(View view, int width, Error *error) {
    for (int i = 0; i < view.count; i++)
        if (view.rows[i].count == width - 1 && is_mistyped(view.rows, i))
            return stray(&view.rows[i].word, error);
    int column = view.count > MIN_SIDE ? blank_column(view, width) : 0;
    return !column || fail_input(error, "repeated", "column %d is blank in every row", column);
}

static bool diagnose_grid(View view, Error *error) {
    int width = usual_width(view), odd = 0, odd_rows = 0;
    if (width == 1)
        return fail_input(error, "count", "%d lines of one number each do not make a board",
                          view.count);
    if (view.rows->count == 1 && view.rows->cells->value == width && view.count <= width)
        return fail_input(error, "row", "the size is given as %d, but only %d row%s came", width,
                          view.count - 1, plural(view.count - 1));
    if (width > MAX_SIDE || view.count > MAX_SIDE)
        return fail_input(error, "too-large", "more than %d %s; the largest board is %dx%d",
                          MAX_SIDE, width > MAX_SIDE ? "columns" : "rows", MAX_SIDE, MAX_SIDE);
    if (!check_columns(view, width, error)) return false;
    for (int i = view.count - 1; i >= 0; i--) {
        if (view.rows[i].count != width) odd = i;
        odd_rows += view.rows[i].count != width;
    }
    int skip = width == view.count + 1 && view.count > 2 && has_index_column(view.rows, view.count);
    Reading reading = {view.count, {width - skip, view.count}, skip, 0, NO_CELL};
    if (odd_rows) {
        const Row *row = &view.rows[odd];
        bool open =
            odd_rows == 1 && row->count == width - 1 && (row->empty_first || row->empty_last);
        int column = open ? empty_column(view.rows, view.count, odd) : NO_CELL;
        if (column < skip) return uneven(view, odd, width, error);
        reading.unmarked = odd * reading.shape.width + column - skip;
    }
    if (!check_reading(reading, view.rows, error)) return false;
    if (wanted_shape(view).width) return wrong_size(view, reading.shape, error);
    return fail_input(error, "row", "the rows are not all written in the same way");
}

bool diagnose(View view, Error *error) {
    for (int i = 0; i < view.count; i++)
        if (view.rows[i].stray.text[0]) return stray(&view.rows[i].stray, error);
    return view.count == 1 ? diagnose_flat(view, error) : diagnose_grid(view, error);
}
