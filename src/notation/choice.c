#include "notation/choice.h"

#include <stdlib.h>

#include "notation/tally.h"

/* Two of the tallest boards: no choice looks further, but for lists with a line for each tile. */
enum { HORIZON = 2 * MAX_SIDE };

static int count_above(const Row *row, int limit) {
    int above = 0;
    for (int i = 0; i < row->count; i++) above += row->cells[i].value > limit;
    return above;
}

bool looks_flat(const Row *row) {
    return row->count >= MIN_SIDE * MIN_SIDE && 4 * count_above(row, row->count + 1) < row->count;
}

static Reading reading_at(View view, int row) {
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
    bool pair = (row->empty_first || row->empty_last) && row[1].count <= MIN_SIDE;
    return row->count == 1 && (!pair || (row->join != JOIN_CLOSE && !best_reading(view).rows));
}

/* The board that the first row introduces, if it is a heading. */
static Reading after_heading(View view) {
    const Row *row = view.rows;
    Reading none = {0};
    if (view.count < 2 || row->listed || (row->count > 3 && !row->packed && !numbers_columns(row)))
        return none;
    bool lone = is_lone_number(view);
    if (!lone && row[1].count == row->count && row->join == JOIN_CLOSE) return none;
    Reading next = reading_at(view, 1);
    bool labels = numbers_columns(row) && !row[1].listed && row[1].join == JOIN_CLOSE &&
                  row->count == (next.rows == 1 ? shape_cells(next.shape) : next.shape.width);
    return lone || labels || gives_sides(row, next.shape) ? next : none;
}

/* Whether the first row is a heading, though no good board follows it. */
static bool heads_bad_board(View view) {
    const Row *row = view.rows, *next = row + 1;
    if (view.count < 2 || row->listed || next->doubtful) return false;
    if (row->count == 1)
        return next->count > 1 || (view.count > 2 && row[2].count > 1 && row->join != JOIN_CLOSE);
    if (numbers_columns(row) && view.count > 2 && next->count == row->count + 1 &&
        has_index_column(next, 2))
        return true;
    if (row->count > 3 || next->count == row->count) return false;
    int a = row->cells[0].value, b = row->cells[1].value;
    if (a < MIN_SIDE || b < MIN_SIDE) return false;
    if (row->count == 2 && next->count == 3 && a != b) return false; /* or a short first row */
    return next->count == a || next->count == b || next->count == (long long)a * b;
}

/* How many rows stand together and are about as wide as the first. */
static int run_length(View view) {
    const Row *rows = view.rows;
    bool spaced = view.count > 1 && rows[1].join == JOIN_GAP && !looks_flat(rows);
    int run = 1, slack = rows->count == 1 ? 0 : spaced ? 1 : 2;
    for (; run < view.count && (run < HORIZON || rows->count == 1); run++) {
        const Row *row = &rows[run];
        if (row->join == JOIN_WALL || (row->join == JOIN_GAP) != spaced ||
            abs(row->count - rows->count) > slack)
            break;
        if (row->count != rows->count && after_heading(view_from(view, run)).rows &&
            row->count < MIN_SIDE + (run >= rows->count))
            break;
    }
    return run;
}

/* How many rows each bring mostly tiles that those before lack, as the rows of one board do. */
static int fresh_rows(const Row *rows, int count) {
    Tally tally;
    tally_start(&tally);
    for (int row = 0; row < count; row++) {
        int repeats = 0;
        for (int i = 0; i < rows[row].count; i++)
            repeats += tally_has(&tally, rows[row].cells[i].value);
        if (2 * repeats > rows[row].count) return row;
        for (int i = 0; i < rows[row].count; i++) tally_add(&tally, rows[row].cells[i].value);
    }
    return count;
}

/* The top of a bad grid is often a good smaller board: 1 2 3/4 5 6 of 1 2 3/4 5 6/7 7 0. */
static bool is_top_of_more(View view, Reading reading) {
    if (reading.rows == view.count || view.rows->whole) return false;
    const Row *next = &view.rows[reading.rows];
    int width = next[-1].count, cells = shape_cells(reading.shape);
    bool square = is_grid(reading) && reading.shape.width == reading.shape.height;
    bool spaced = reading.rows > 1 && view.rows[1].join == JOIN_GAP && !square;
    if (next->join != (spaced ? JOIN_GAP : JOIN_CLOSE)) return false;
    if (abs(next->count - width) > (square ? 0 : 2) || (square && next->doubtful)) return false;
    bool goes_on = 2 * count_above(next, cells - 1) > next->count;
    if (!goes_on && !square && !view.hints->size.width && reading.rows < width &&
        (reading.rows > 1 || !looks_flat(next)))
        goes_on = run_length(view) == width && 2 * reading.rows >= width;
    if (!goes_on || reading_at(view, reading.rows).rows) return false;
    if (next->count == 1 && next->cells->value > cells + width) return false;
    return next->count == width || !after_heading(view_from(view, reading.rows)).rows;
}

static int likely_height(View view, int fresh, int run) {
    const Hints *hints = view.hints;
    int width = view.rows->count, above = 0;
    if (hints->size.width == width) return hints->size.height;
    if (fresh == run && fresh > 1) return fresh;
    if (hints->habit.rows > 1 && hints->habit.shape.width + hints->habit.skip == width)
        return hints->habit.rows;
    for (int row = 0; row < fresh; row++) above += count_above(&view.rows[row], fresh * width);
    return fresh > width || (fresh > 1 && above <= 1) ? fresh : width;
}

/* The rows of a board that has no reading. The end of one board and the start of the next can make
 * a permutation by chance, so the likely height is trusted before any other. */
static int bad_extent(View view) {
    if (view.rows->whole) return view.rows->whole;
    int run = run_length(view), fresh = fresh_rows(view.rows, run);
    if (view.rows->count == 1) return run;
    if (fresh == 1 && looks_flat(view.rows)) return 1;
    int height = likely_height(view, fresh, run);
    if (run <= height) return run;
    if (reading_at(view, height).rows) return height;
    if (run < HORIZON ? run % height == 0 : fresh == height) return height;
    for (int row = 1; row < run && row < 2 * height; row++)
        if (reading_at(view, row).rows >= height) return row;
    return run < 2 * height ? run : height;
}

static bool is_prose(View view) {
    const Row *row = view.rows;
    if (!row->doubtful || row->whole) return false;
    if (view.count == 1 || row[1].join != JOIN_CLOSE || abs(row[1].count - row->count) > 1)
        return true;
    return reading_at(view, 1).rows > 0;
}

/* Whether "3" and two rows of three are all there is: a square board, cut short. */
static bool is_cut_short(View view, Reading next) {
    return view.rows->count == 1 && !view.hints->habit.rows && !view.hints->size.width &&
           view.rows->cells->value == next.shape.width && next.rows < next.shape.width &&
           is_grid(next) && next.rows + 1 == view.count && !view.rows[1].listed;
}

Choice choose(View view) {
    Reading plain = best_reading(view), headed = after_heading(view);
    if (plain.rows && is_top_of_more(view, plain)) plain.rows = 0;
    if (headed.rows && is_cut_short(view, headed)) return (Choice){CHOICE_BAD, view.count, plain};
    if (headed.rows && headed.rows + (plain.unmarked != NO_CELL) > plain.rows &&
        !is_top_of_more(view_from(view, 1), headed))
        return (Choice){CHOICE_HEADING, 1, plain};
    if (plain.rows) return (Choice){CHOICE_BOARD, plain.rows, plain};
    if (heads_bad_board(view)) return (Choice){CHOICE_HEADING, 1, plain};
    if (is_prose(view)) return (Choice){CHOICE_PROSE, 1, plain};
    return (Choice){CHOICE_BAD, bad_extent(view), plain};
}
