#include "notation/choice.h"

#include <stdlib.h>

#include "notation/layout.h"
#include "notation/tally.h"

/* How many rows each bring mostly tiles that those before lack, as the rows of one board do. */
static int fresh_rows(const Row *rows, int count) {
    Tally tally;
    tally_start(&tally);
    for (int row = 0; row < count; row++) {
        int repeats = 0;
        for (int i = 0; i < rows[row].count; i++)
            repeats += rows[row].cells[i].value && tally_has(&tally, rows[row].cells[i].value);
        if (2 * repeats > rows[row].count) return row;
        for (int i = 0; i < rows[row].count; i++) tally_add(&tally, rows[row].cells[i].value);
    }
    return count;
}

static bool shows_blank(const Row *rows, Reading reading) {
    for (int row = 0; row < reading.rows; row++)
        if (count_above(&rows[row], 0) < rows[row].count) return true;
    return reading.unmarked != NO_CELL;
}

/* Whether the row after a reading has tiles of a larger board. It takes most of the row to cast
 * doubt on a likely board, and one tile to cast it on any other. */
static bool outgrows(View view, Reading reading) {
    const Row *next = &view.rows[reading.rows];
    const Reading *habit = &view.hints->habit;
    int above = count_above(next, shape_cells(reading.shape) - 1);
    if (!above || 2 * above > next->count) return above;
    if (next->doubtful || shape_equal(habit->shape, reading.shape)) return false;
    if (!is_grid(reading)) return !looks_flat(next) || 2 * above == next->count;
    return reading.shape.width != reading.shape.height || next->listed ||
           habit->rows > reading.rows || !shows_blank(view.rows, reading);
}

/* The top of a bad grid is often a good smaller board: 1 2 3/4 5 6 of 1 2 3/4 5 6/7 7 0. */
static bool is_top_of_more(View view, Reading reading) {
    if (reading.rows == view.count || view.rows->whole) return false;
    View rest = view_from(view, reading.rows);
    const Row *next = rest.rows;
    int width = next[-1].count;
    bool square = is_grid(reading) && reading.shape.width == reading.shape.height;
    bool spaced = reading.rows > 1 && view.rows[1].join == JOIN_GAP && !square;
    if (next->join != (spaced ? JOIN_GAP : JOIN_CLOSE)) return false;
    if (abs(next->count - width) > (square ? 1 : 2) || (square && next->doubtful)) return false;
    bool leaves_a_square_short = is_grid(reading) && reading.rows < width &&
                                 2 * reading.rows >= width && !view.hints->size.width;
    if (!outgrows(view, reading) && !(leaves_a_square_short && run_length(view) == width))
        return false;
    if (next->count == 1 && next->cells->value > shape_cells(reading.shape) + width) return false;
    const Reading *habit = &view.hints->habit;
    if (habit->rows > reading.rows && habit->shape.width == width && next->count == width &&
        count_above(next, shape_cells(reading.shape) - shows_blank(view.rows, reading)))
        return true;
    return !best_reading(rest).rows && !sizes_rows_below(rest) && !after_heading(rest).rows;
}

/* The height that a bad grid was meant to have, going by its `fresh` first rows. */
static int likely_height(View view, int fresh, int run) {
    const Hints *hints = view.hints;
    int width = view.rows->count;
    if (run > 1 && view.rows[1].count > width) width = view.rows[1].count;
    if (hints->size.width == width) return hints->size.height;
    if (fresh == run && fresh > 1) return fresh;
    if (hints->habit.rows > 1 && hints->habit.shape.width + hints->habit.skip == width)
        return hints->habit.rows;
    for (int height = MIN_SIDE; height <= fresh; height++) {
        int above = 0;
        for (int row = 0; row < fresh && above <= 1; row++)
            above += count_above(&view.rows[row], height * width - 1);
        if (above <= 1) return height;
    }
    return fresh > width ? fresh : width;
}

/* The rows of a board that has no reading. The end of one board and the start of the next can make
 * a permutation by chance, so the likely height is trusted before any other. */
static int bad_extent(View view) {
    if (view.rows->whole) return view.rows->whole;
    int run = run_length(view), fresh = fresh_rows(view.rows, run);
    if (view.rows->count == 1 && !has_empty_end(view.rows)) return run;
    if (fresh == 1 && looks_flat(view.rows)) return 1;
    int height = likely_height(view, fresh, run);
    if (run <= height || height < MIN_SIDE) return run;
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
    if (plain.rows && is_top_of_more(view, plain) && bad_extent(view) > plain.rows) plain.rows = 0;
    if (headed.rows && is_cut_short(view, headed)) return (Choice){CHOICE_BAD, view.count, plain};
    if (headed.rows && headed.rows + (plain.unmarked != NO_CELL) > plain.rows &&
        !is_top_of_more(view_from(view, 1), headed))
        return (Choice){CHOICE_HEADING, 1, plain};
    bool size_as_row = plain.rows == 2 && view.rows->count == 2 && sizes_rows_below(view);
    if (plain.rows && !size_as_row) return (Choice){CHOICE_BOARD, plain.rows, plain};
    if (heads_bad_board(view)) return (Choice){CHOICE_HEADING, 1, plain};
    if (is_prose(view)) return (Choice){CHOICE_PROSE, 1, plain};
    return (Choice){CHOICE_BAD, bad_extent(view), plain};
}
