#include "tile/notation/extent.h"

#include <stdlib.h>

#include "tile/notation/diagnose.h"

/* ---- Headings ---- */

/* A side, or a count of boards or of cells. A count as long as a packed row must be round. */
static bool is_lone_number(Rows rows, Reading next, bool numbered) {
    const Row *row = rows.rows[0], *below = rows.rows[1];
    int number = row->cells->value;
    bool side = number > 1 && number == (next.rows ? next.shape.width : below->count);
    bool like_packed = (number >= 1000 && number % 100) || (*row->word.text == '0' && !side);
    if (number < 1 || like_packed || row->lead) return false;
    if (below->count == 1 && !next.rows) /* a count of boards, and then a size */
        return numbered && rows.count > 2 && rows.rows[2]->count != 1 &&
               find_heading(rows_after(rows, 1), next, true);
    if (below->count == 1) return side || number == next.rows || (numbered && number == 1);
    if (next.rows > 1 && side) return next.shape.height >= number;
    bool above_grid = next.rows > 1 && (row->caption.gap || below->caption.gap);
    return numbered || above_grid || (side && !next.rows);
}

/* Such as 4 3, 4 3 2 with a count of boards, or 4 x 3. */
static bool is_two_sides(Rows rows, Reading next, bool numbered) {
    const Row *row = rows.rows[0], *below = rows.rows[1];
    int a = row->cells[0].value, b = row->cells[1 + row->is_size].value;
    bool are_sides = a >= MIN_SIDE && b >= MIN_SIDE && a <= MAX_SIDE && b <= MAX_SIDE;
    bool ends_blank = row->delimited && row->trail > below->trail && !below->caption.gap &&
                      next.shape.width != next.shape.height;
    bool expected = numbered || row->caption.gap || row->is_size || next.rows > 1;
    if (!are_sides || row->exact || row->word.text[0] || ends_blank || !expected) return false;
    if (next.rows) return shape_cells(next.shape) == a * b || row->is_size;
    bool tile_a_line = rows.count > a * b && below->count == 1 && rows.rows[2]->count == 1;
    if (below->count == a * b || tile_a_line) return true;
    bool apart = below->caption.gap || row->is_size || (a == b && row->count != below->count);
    return apart && (below->count == a || below->count == b || below->entry);
}

Heading find_heading(Rows rows, Reading own, bool numbered) {
    const Row *row = rows.rows[0], *below = rows.count > 1 ? rows.rows[1] : NULL;
    if (row_is_whole(row) || (own.rows > 1 && !own.hole_at_line_end)) return NO_HEADING;
    bool columns = below && counts_up(row) && !row->exact && rows_join(rows, 1) &&
                   (row->caption.gap || !rows.context->begun);
    if (columns && below->count == row->count + 1 &&
        (row->lead > below->lead || below->cells->value <= 1))
        return HEADING_COLUMNS;
    if (own.rows == 1 && !columns && !row->optional) return NO_HEADING;
    Reading next = find_reading(rows_after(rows, 1));
    if (own.rows > 1 && next.rows < own.rows) return NO_HEADING;
    if (row->optional) {
        bool is_top_row = below && !below->caption.gap && below->count == row->count;
        return is_top_row && !is_unmistakable(next.shape) ? NO_HEADING : HEADING_TITLE;
    }
    if (columns && next.rows > 1 && next.shape.width == row->count &&
        (row->delimited || is_unmistakable(next.shape)))
        return HEADING_TITLE;
    if (!below || own.rows == 1 || row->count > 3) return NO_HEADING;
    if (row->count == 1) return is_lone_number(rows, next, numbered) ? HEADING_NUMBER : NO_HEADING;
    return is_two_sides(rows, next, numbered) ? HEADING_SIZE : NO_HEADING;
}

/* ---- Bad boards ---- */

/* The rows up to an empty line, unless every row has one after it. */
static Rows first_paragraph(Rows rows) {
    bool spaced = rows.count > 1 && rows.rows[1]->caption.gap == GAP_LINE;
    int count = 1, most = rows.rows[0]->count == 1 ? MAX_CELLS : 8 * MAX_SIDE;
    while (count < most && rows_join(rows, count) &&
           (rows.rows[count]->caption.gap == GAP_LINE) == spaced)
        count++;
    bool last_starts_grid = spaced && count > 1 && rows_join(rows, count);
    return (Rows){rows.rows, count - last_starts_grid, rows.context};
}

/* The height of grids of that width, if the input or the user has shown it; else 0. */
static int known_height(Rows rows, int width) {
    StatedSize stated = stated_size(rows);
    Shape shapes[] = {rows.context->size,
                      {stated.width, stated.height},
                      {stated.height, stated.width},
                      rows.context->previous};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        if (shapes[i].width == width && shapes[i].height <= MAX_SIDE) return shapes[i].height;
    return 0;
}

/* However many boards there are, they have as many different tiles as one has. */
static int estimate_height(Rows rows, int width) {
    enum { SAMPLES = 3, SHORTEST_LIST = 6 };
    TileSet tiles;
    tiles_start(&tiles);
    int different = 0;
    for (int i = 0; i < rows.count && tiles.count <= SAMPLES * (different + width); i++) {
        const Row *row = rows.rows[i];
        if (i && row->count >= SHORTEST_LIST && find_reading(rows_after(rows, i)).rows == 1)
            return 1;
        for (const Cell *cell = row->cells; cell < row->cells + row->count; cell++)
            different += tiles_add(&tiles, cell->value) && cell->value != STRAY;
    }
    int height = (different + width / 2) / width;
    return width < FEWEST_CELLS && height < MIN_SIDE ? MIN_SIDE : height;
}

/* Whether boards of that height fill the rows, or are too many to have come by chance. */
static bool are_boards(Rows rows, int height) {
    for (int found = 0; found < 3 && rows.count; found++, rows = rows_after(rows, height))
        if (find_reading(rows).rows != height) return false;
    return true;
}

static int extent_of_bad(Rows all) {
    Rows rows = first_paragraph(all);
    int width = usual_width(rows), count = 1, cells = shape_cells(rows.context->previous);
    if (!width) return 1; /* empty lists */
    while (width == 1 && count < rows.count && rows.rows[count]->count == 1) count++;
    if (width == 1 || rows.count == 1) return cells && count % cells == 0 ? cells : count;
    int known = known_height(rows, width), height = known ? known : estimate_height(rows, width);
    if (height <= 1) return 1;
    if (!known && rows.count == width) return width;
    if (rows.count % height == 0) return height;
    const int tries[] = {height, height - 1, height + 1, 1}; /* a row is missing or extra */
    for (size_t i = 0; i < sizeof tries / sizeof *tries; i++) {
        int extent = tries[i], left = rows.count - extent;
        bool credible = known || (height == width && extent > 1) || left > height;
        if (left > 0 && credible && are_boards(rows_after(rows, extent), height)) return extent;
    }
    return rows.count < 2 * height ? rows.count : height;
}

/* Whether the `bad` rows right under a reading are more of the same board. */
static bool goes_on(Rows rows, Reading reading, int bad) {
    int height = reading.rows, cells = shape_cells(reading.shape), larger = 0;
    const Row *last = rows.rows[height - 1], *row = rows.rows[height];
    bool plain = height == 1 ? cells >= UNMISTAKABLE : is_unmistakable(reading.shape);
    bool apart = row->caption.gap > (height > 1 ? rows.rows[1]->caption.gap : GAP_NONE);

    /* The next row of a larger board is about as long, and has other tiles than these. */
    for (const Cell *cell = row->cells; cell < row->cells + row->count; cell++)
        larger += cell->value >= cells || (cell->value == STRAY && !plain);
    bool mostly_larger = 2 * larger + (row->count > 3 && !plain) > row->count;
    bool is_next_row =
        abs(row->count - last->count) <= 1 && (bad < height ? larger > 0 : mostly_larger && !apart);
    bool expected =
        plain || shape_cells(rows.context->size) == cells || rows.context->numbers == cells;
    if (height == 1 && expected) return is_next_row && bad > 1;
    if (is_next_row || apart) return is_next_row;

    /* With a row lost, the end of one grid and the start of the next may also make a board. */
    if (bad < height && find_reading(rows_after(rows, bad)).rows == height) return true;
    int known = height > 1 ? known_height(rows, reading.shape.width) : 0;
    if (known >= height) return known > height;
    return !plain && (bad != height || (height == 1 && row->count != last->count));
}

int find_extent(Rows rows, Reading *reading) {
    int height = reading->rows;
    if (!height) return extent_of_bad(rows);
    if (!rows_join(rows, height)) return height;
    Context context = *rows.context;
    context.previous = reading->shape;
    Rows rest = {rows.rows + height, rows.count - height, &context};
    Reading next = find_reading(rest);
    if (next.rows || find_heading(rest, next, false) > HEADING_TITLE) return height;
    int bad = extent_of_bad(rest);
    if (!goes_on(rows, *reading, bad)) return height;
    *reading = (Reading){0};
    int whole = extent_of_bad(rows);
    return whole > height ? whole : height + bad;
}
