#include "notation/extent.h"

#include "notation/diagnose.h"
#include "notation/permutation.h"

static bool is_square(Shape shape) {
    return shape.width == shape.height && shape.width > MIN_SIDE;
}

/* ---- Headings ---- */

static bool is_lone_number(Rows rows, Reading next, bool numbered) {
    const Row *row = rows.rows[0], *below = rows.rows[1];
    int number = row->cells->value;
    bool side = number > 1 && number == (next.rows ? next.shape.width : below->count);
    if (number < 1 || (number >= 1000 && number % 100) || row->lead || *row->word.text == '0')
        return false;
    if (below->count == 1 && !next.rows) /* a count of boards, and then a size */
        return numbered && rows.count > 2 && rows.rows[2]->count != 1 &&
               find_heading(rows_after(rows, 1), next, true);
    if (below->count == 1) return side || number == next.rows || (numbered && number == 1);
    if (next.rows > 1 && side) return next.shape.height >= number;
    return numbered || (next.rows > 1 && (row->caption.gap || below->caption.gap)) ||
           (side && !next.rows);
}

/* Such as 4 3, 4 3 2 with a count of boards, or 4 x 3. */
static bool is_two_sides(Rows rows, Reading next, bool numbered) {
    const Row *row = rows.rows[0], *below = rows.rows[1];
    int a = row->cells[0].value, b = row->cells[1 + row->is_size].value;
    if (a < MIN_SIDE || b < MIN_SIDE || a > MAX_SIDE || b > MAX_SIDE || row->exact ||
        row->word.text[0] ||
        (row->delimited && row->trail > below->trail && !below->caption.gap &&
         next.shape.width != next.shape.height))
        return false;
    if (!numbered && !row->caption.gap && !row->is_size && next.rows < 2) return false;
    if (next.rows) return shape_cells(next.shape) == a * b || row->is_size;
    if (below->count == a * b ||
        (rows.count > a * b && below->count == 1 && rows.rows[2]->count == 1))
        return true;
    bool apart = below->caption.gap || row->is_size || (a == b && row->count != below->count);
    return apart && (below->count == a || below->count == b || below->entry);
}

Heading find_heading(Rows rows, Reading own, bool numbered) {
    const Row *row = rows.rows[0], *below = rows.count > 1 ? rows.rows[1] : NULL;
    if (row_is_whole(row) || (own.rows > 1 && !own.faint)) return NO_HEADING;
    bool columns = counts_up(row) && !row->exact && rows_join(rows, 1) &&
                   (row->caption.gap || !rows.context->begun);
    if (columns && below->count == row->count + 1 &&
        (row->lead > below->lead || below->cells->value <= 1))
        return HEADING_COLUMNS;
    Reading next = find_reading(rows_after(rows, 1));
    if (own.rows && (own.rows > 1 ? next.rows < own.rows : !row->optional)) return NO_HEADING;
    if (row->optional)
        return !below || below->caption.gap || below->count != row->count || is_square(next.shape)
                   ? HEADING_TITLE
                   : NO_HEADING;
    if (columns && next.rows > 1 && next.shape.width == row->count &&
        (row->delimited || is_square(next.shape)))
        return HEADING_TITLE;
    if (below && row->count == 1)
        return is_lone_number(rows, next, numbered) ? HEADING_NUMBER : NO_HEADING;
    return below && row->count <= 3 && is_two_sides(rows, next, numbered) ? HEADING_SIZE
                                                                          : NO_HEADING;
}

/* ---- Bad boards ---- */

/* The rows up to an empty line, unless every row has one after it. */
static Rows first_paragraph(Rows rows) {
    bool spaced = rows.count > 1 && rows.rows[1]->caption.gap == GAP_LINE;
    int count = 1, most = rows.rows[0]->count == 1 ? MAX_CELLS : 8 * MAX_SIDE;
    while (count < most && rows_join(rows, count) &&
           (rows.rows[count]->caption.gap == GAP_LINE) == spaced)
        count++;
    return (Rows){rows.rows, count - (spaced && count > 1 && rows_join(rows, count)), rows.context};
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
    TileSet tiles;
    tiles_start(&tiles);
    int different = 0;
    for (int i = 0; i < rows.count && tiles.count <= 3 * (different + width); i++) {
        if (i && rows.rows[i]->count >= 6 && find_reading(rows_after(rows, i)).rows == 1) return 1;
        for (int j = 0; j < rows.rows[i]->count; j++)
            different += tiles_add(&tiles, rows.rows[i]->cells[j].value) &&
                         rows.rows[i]->cells[j].value != STRAY;
    }
    return width < 4 && different < 2 * width ? 2 : (different + width / 2) / width;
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
    while (width == 1 && count < rows.count && rows.rows[count]->count == 1) count++;
    if (width == 1 || rows.count == 1) return cells && count % cells == 0 ? cells : count;
    int known = known_height(rows, width), height = known ? known : estimate_height(rows, width);
    if (height <= 1) return 1;
    if (!known && rows.count == width) return width;
    if (rows.count % height == 0) return height;
    const int tries[] = {height, height - 1, height + 1, 1}; /* a row is missing or extra */
    for (const int *extent = tries; extent < tries + 4; extent++)
        if (*extent < rows.count &&
            (known || (height == width && *extent > 1) || rows.count - *extent > height) &&
            are_boards(rows_after(rows, *extent), height))
            return *extent;
    return rows.count < 2 * height ? rows.count : height;
}

/* Whether a board with `bad` rows right under it is as tall as its like. With a row lost, the end
 * of one grid and the start of the next may also make a board. */
static bool fits_among_others(Rows rows, Reading reading, int bad, bool likely) {
    int known = reading.rows > 1 ? known_height(rows, reading.shape.width) : 0;
    bool overlaps = bad < reading.rows && find_reading(rows_after(rows, bad)).rows == reading.rows;
    return !overlaps && (known < reading.rows ? likely : known == reading.rows);
}

int find_extent(Rows rows, Reading *reading) {
    int height = reading->rows, cells = shape_cells(reading->shape);
    if (!height) return extent_of_bad(rows);
    Context context = *rows.context;
    context.previous = reading->shape;
    Rows rest = {rows.rows + height, rows.count - height, &context};
    Reading next = find_reading(rest);
    if (!rows_join(rows, height) || next.rows || find_heading(rest, next, false) > HEADING_TITLE)
        return height;

    /* The next row of a larger board has other tiles than these. */
    const Row *row = rest.rows[0];
    bool plain = cells >= 9 && (height == 1 || is_square(reading->shape));
    bool apart = row->caption.gap > (height > 1 ? rows.rows[1]->caption.gap : GAP_NONE);
    int bad = extent_of_bad(rest), longer = row->count - rest.rows[-1]->count, fresh = 0;
    for (int i = 0; i < row->count; i++)
        fresh += row->cells[i].value >= cells || (row->cells[i].value == STRAY && !plain);
    bool goes_on =
        longer * longer <= 1 &&
        (bad < height ? fresh > 0 : 2 * fresh + (row->count > 3 && !plain) > row->count && !apart);
    if (height == 1 &&
        (plain || shape_cells(rows.context->size) == cells || rows.context->numbers == cells))
        goes_on &= bad > 1;
    else if (!apart)
        goes_on |= !fits_among_others(rows, *reading, bad,
                                      plain || (bad == height && (height > 1 || !longer)));
    if (!goes_on) return height;
    *reading = (Reading){0};
    int whole = extent_of_bad(rows);
    return whole > height ? whole : height + bad;
}
