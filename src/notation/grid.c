#include "notation/grid.h"

#include "notation/diagnose.h"
#include "notation/extent.h"
#include "notation/permutation.h"

enum { MOST_CELLS = 5 * MAX_CELLS }; /* enough to see four boards ahead */

static Rows held(const Grid *grid) {
    return (Rows){(Row **)(void *)grid->rows.bytes, (int)(grid->rows.size / sizeof(Row *)),
                  &grid->context};
}

static void merge_captions(Caption *caption, Caption earlier) {
    StatedSize *size = &caption->size;
    if (earlier.gap > caption->gap) caption->gap = earlier.gap;
    if (caption->role <= ROLE_STATE && earlier.role) caption->role = earlier.role;
    if (size->kind != SIZE_BY_NAME || (size->width && size->height)) return;
    if (!size->width && !size->height)
        size->kind = earlier.size.kind, caption->size_lasts = earlier.size_lasts;
    if (!size->width) size->width = earlier.size.width;
    if (!size->height) size->height = earlier.size.height;
}

void grid_caption(Grid *grid, Caption caption) {
    if (caption.role) grid->caption_line = grid->line;
    merge_captions(&caption, grid->caption);
    grid->caption = caption;
}

static void drop(Grid *grid, int count) {
    for (int i = 0; i < count; i++) {
        grid->cells -= held(grid).rows[i]->count;
        row_free(held(grid).rows[i]);
    }
    buffer_drop(&grid->rows, (size_t)count * sizeof(Row *));
}

static void hand_over(Grid *grid, Entry *entry, int rows) {
    const Row *first = held(grid).rows[0];
    if (entry) entry->line = first->line;
    if (entry && entry->board)
        grid->context.previous = entry->board->shape, grid->after_tiles = !entry->text;
    grid->too_large =
        rows > 1 && entry && entry->error && strcmp(entry->error->code, "too-large") == 0;
    grid->context.must_fit = false;
    grid->context.begun = true;
    grid->unnumbered = !grid->numbered;
    grid->numbered = false;
    grid->boards += !role_is_goal(first->caption.role);
    goals_add(grid->goals, entry, first->caption.role);
    drop(grid, rows);
}

/* Lone words on lines of their own are packed rows, unless they are a list of one tile a line. */
static void unpack(Grid *grid, Rows rows) {
    int count = 0, digits = 0;
    for (; count < rows.count && rows_join(rows, count) && rows.rows[count]->count == 1; count++) {
        size_t size = strlen(rows.rows[count]->word.text);
        if (size > LONGEST_PACKED_ROW) break;
        if ((digits += size == 1) > 2) return;
    }
    bool alone = rows.count == 1 && !grid->context.begun && strlen(rows.rows[0]->word.text) == 4;
    if (count - digits < 2 - alone || find_reading(rows).rows) return;
    for (Row *const *row = rows.rows; row < rows.rows + count; row++) {
        int size = (int)strlen((*row)->word.text);
        if (size > 1) row_unpack(*row, size == 3 && (count - digits) % 3 ? 12 : size * size);
        grid->cells += (*row)->count - 1;
    }
}

static void take_heading(Grid *grid, Rows rows, Heading heading) {
    Context *context = &grid->context;
    const Row *row = rows.rows[0];
    if (heading == HEADING_SIZE)
        context->stated = (StatedSize){row->cells[0].value, row->cells[1 + row->is_size].value,
                                       row->is_size ? SIZE_WXH : SIZE_PAIR};
    if (heading == HEADING_COLUMNS)
        context->margins = (Margins){1, 0}, context->numbers = row->count + 1;
    context->must_fit |= heading == HEADING_SIZE;
    grid->numbered |= heading == HEADING_NUMBER || heading == HEADING_SIZE;
    if (heading == HEADING_NUMBER) {
        const Row *below = rows.rows[1];
        Shape shape = find_reading(rows_after(rows, 1)).shape;
        int number = row->cells->value, cells = shape_cells(shape);
        bool is_size = shape.width == shape.height &&
                       (number == shape.width || number == cells || number == cells - 1);
        bool one_line = below->entry || below->count > (cells ? cells - 2 : 5);
        grid->promised = !grid->boards && one_line && !is_size ? (size_t)number : 0;
        grid->promise_line = row->line;
    }
    merge_captions(rows.count > 1 ? &rows.rows[1]->caption : &grid->caption,
                   (Caption){GAP_TITLE, .role = row->caption.role});
    drop(grid, 1);
}

/* A scramble gets its shape here, and its tiles once its goal is known. */
static bool shape_scramble(const Grid *grid, Rows rows, Entry *entry, Error *error) {
    StatedSize stated = stated_size(rows);
    Shape shape = grid->context.size;
    if (!shape.width && (stated.kind != SIZE_PAIR || stated.width == stated.height))
        shape = (Shape){stated.width, stated.height};
    if (grid->after_tiles && !rows.rows[0]->caption.role)
        return fail_input(error, "ambiguous",
                          "these moves may be a scramble, or a solution to the board above; put "
                          "'scramble:' or 'solution:' before them");
    if (!shape.width || !shape.height)
        return fail_input(error, "shape",
                          "a scramble written as moves needs --size, such as --size 4x4");
    return check_shape(shape, error) && check_size(rows, shape, error) &&
           ((entry->board = goal_board(GOAL_LAST, shape)) || fail_memory(error));
}

static void take_entry(Grid *grid, Rows rows) {
    Entry *entry = rows.rows[0]->entry;
    Role role = rows.rows[0]->caption.role;
    Error error;
    if (entry->text && !entry->board && !entry->error && !role_is_goal(role)) {
        if (role == ROLE_MOVES || (!role && grid->after_tiles && !grid->context.size.width)) {
            drop(grid, 1);
            return;
        }
        if (!shape_scramble(grid, rows, entry, &error)) grid->failed |= !entry_spoil(entry, &error);
    }
    rows.rows[0]->entry = NULL;
    hand_over(grid, entry, 1);
}

static void take_board(Grid *grid, Rows rows, Reading reading, int extent) {
    Context *context = &grid->context;
    Error error;
    int values[MAX_CELLS];
    bool good = reading.rows ? check_reading(rows, reading, &error)
                             : diagnose((Rows){rows.rows, extent, context}, &error);
    for (int i = good ? reading_values(reading, rows, values) : 0; i--;)
        context->blank_written |= !values[i] && !reading.hole;
    if (good)
        context->margins = reading.margins,
        context->numbers = reading.rows == 1 ? rows.rows[0]->count : 0;
    context->first = good ? rows.rows[0]->cells->value : context->first + 1;
    hand_over(grid, good ? entry_of_values(reading.shape, values) : entry_of_error(&error), extent);
}

/* Whether the rows are as many as a board of their width has, so that a pause ends it. */
static bool looks_complete(Rows rows, Reading reading) {
    const Row *row = rows.rows[0];
    Shape shape = reading.rows ? reading.shape : (Shape){usual_width(rows), rows.count};
    int large = 0;
    for (int i = 0; i < row->count; i++) large += row->cells[i].value > row->count;
    if (!reading.rows && rows.count == 1 && large < 2) shape = flat_shape(rows, row->count);
    return shape.width > MIN_SIDE && shape.width == shape.height;
}

/* Settles the first rows; false if they must wait for `more`. */
static bool settle(Grid *grid, bool more) {
    Rows rows = held(grid);
    const Row *first = rows.rows[0];
    if (first->caption.size_lasts && (first->caption.size.width || first->caption.size.height))
        grid->context.stated = first->caption.size, grid->context.must_fit = true;
    grid->too_large &= !first->caption.gap && !row_is_whole(first);
    if (grid->too_large || first->entry) {
        grid->too_large ? drop(grid, 1) : take_entry(grid, rows);
        return true;
    }
    unpack(grid, rows);
    Reading found = find_reading(rows), reading = found;
    Heading heading =
        more && rows.count == 1 ? NO_HEADING : find_heading(rows, found, !grid->unnumbered);
    int extent = heading ? 0 : find_extent(rows, &reading);
    bool open = extent == rows.count || (!reading.rows && extent > 1 && rows.count <= 2 * extent);
    if (more && open && (found.rows != reading.rows || !looks_complete(rows, reading)))
        return false;
    heading ? take_heading(grid, rows, heading) : take_board(grid, rows, reading, extent);
    return true;
}

/* A board is certain once another follows it. */
static bool first_is_certain(Rows rows) {
    if (rows.count < 2 || rows.rows[0]->count == 1 || rows.rows[rows.count - 1]->count == 1)
        return false;
    int extent = find_reading(rows).rows;
    return extent && find_reading(rows_after(rows, extent)).rows;
}

void grid_add(Grid *grid, Row *row) {
    Rows rows = held(grid);
    int above = rows.count ? rows.rows[rows.count - 1]->count : 0;
    if (row && row->optional && !row->word.text[0] && above && above != row->count &&
        !grid->caption.gap) {
        row_free(row); /* a comment or a border between rows */
        return;
    }
    if (row) buffer_add(&grid->rows, (Text){(const char *)&row, sizeof(Row *)});
    if (!row || grid->rows.failed) {
        row_free(row);
        grid->failed = true;
        return;
    }
    row->line = grid->line;
    row->caption = grid->caption;
    if (row->optional && (row->caption.gap || row->count != above)) row->caption.gap = GAP_TITLE;
    grid->caption = (Caption){0};
    grid->cells += row->count;
    /* The rows above an error may yet learn from those below it. */
    if (row_is_whole(row) && !(above && row->entry && row->entry->error)) grid_flush(grid, false);
    while (grid->cells > MOST_CELLS || first_is_certain(held(grid))) settle(grid, false);
}

void grid_refuse(Grid *grid, const Error *error) {
    grid_add(grid, row_of_entry(entry_of_error(error)));
}

void grid_flush(Grid *grid, bool more) {
    while (grid->rows.size && settle(grid, more)) continue;
}

void grid_end(Grid *grid) {
    Error error;
    grid_flush(grid, false);
    grid->line = grid->caption_line;
    fail_input(&error, "no-board", "no board follows the label");
    if (grid->caption.role == ROLE_GOAL && !grid->goals->wants_goal) grid_refuse(grid, &error);
    grid->caption.role = ROLE_NONE;
    grid->line = grid->promise_line;
    fail_input(&error, "count", "%zu is no board, and not the number of boards, which is %zu",
               grid->promised, grid->boards);
    if (grid->promised && grid->promised != grid->boards) grid_refuse(grid, &error);
}

bool grid_awaits_goal(const Grid *grid) {
    Rows rows = held(grid);
    for (int i = 0; i < rows.count && i < 4 * MAX_SIDE; i++)
        if (role_is_goal(rows.rows[i]->caption.role)) return true;
    return role_is_goal(grid->caption.role);
}

void grid_free(Grid *grid) {
    drop(grid, held(grid).count);
    buffer_free(&grid->rows);
}
