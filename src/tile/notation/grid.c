#include "tile/notation/grid.h"

#include "tile/notation/diagnose.h"
#include "tile/notation/extent.h"

enum { MOST_CELLS = 5 * MAX_CELLS }; /* enough to see four boards ahead */

static Rows held(const Grid *grid) {
    Rows all = {(Row **)(void *)grid->rows.bytes, (int)(grid->rows.size / sizeof(Row *)),
                &grid->context};
    return grid->dropped ? rows_after(all, grid->dropped) : all;
}

static void merge_captions(Caption *caption, Caption earlier) {
    StatedSize *size = &caption->size;
    caption->may_be_goal |= earlier.may_be_goal;
    if (earlier.gap > caption->gap) caption->gap = earlier.gap;
    if (caption->role <= ROLE_STATE && earlier.role) caption->role = earlier.role;
    if (size->kind != SIZE_BY_NAME || (size->width && size->height)) return;
    if (!size->width && !size->height) {
        size->kind = earlier.size.kind;
        caption->size_lasts = earlier.size_lasts;
    }
    if (!size->width) size->width = earlier.size.width;
    if (!size->height) size->height = earlier.size.height;
}

void grid_caption(Grid *grid, Caption caption) {
    if (caption.role) grid->caption_line = grid->line;
    if (caption.role >= ROLE_START) grid->after_start = caption.role == ROLE_START;
    merge_captions(&caption, grid->caption);
    grid->caption = caption;
}

static void drop(Grid *grid, int count) {
    for (int i = 0; i < count; i++) {
        grid->cells -= held(grid).rows[i]->count;
        row_free(held(grid).rows[i]);
    }
    grid->dropped += count;
    if (grid->dropped < held(grid).count) return;
    buffer_drop(&grid->rows, (size_t)grid->dropped * sizeof(Row *));
    grid->dropped = 0;
}

static void hand_over(Grid *grid, Entry *entry, int rows) {
    const Row *first = held(grid).rows[0];
    if (entry) entry->line = first->line;
    if (entry && entry->board) {
        grid->context.previous = entry->board->shape;
        grid->after_tiles = !entry->text;
    }
    grid->too_large = rows > 1 && entry_failed_with(entry, "too-large");
    grid->context.must_fit = false;
    grid->context.begun = true;
    grid->unnumbered = !grid->numbered;
    grid->numbered = false;
    grid->boards += !role_is_goal(first->caption.role);
    if (first->caption.may_be_goal && !first->caption.role)
        goals_add_unsure(grid->goals, entry);
    else
        goals_add(grid->goals, entry, first->caption.role);
    drop(grid, rows);
}

/* Lone words on lines of their own are packed rows, unless they are a list of one tile a line. */
static void unpack(Grid *grid, Rows rows) {
    int count = 0, digits = 0;
    for (; count < rows.count && rows_join(rows, count) && rows.rows[count]->count == 1; count++) {
        size_t size = strlen(rows.rows[count]->word.text);
        if (size > LONGEST_PACKED_ROW) break;
        digits += size == 1;
        if (digits > 2) return;
    }
    int words = count - digits;
    bool is_2x2 =
        rows.count == 1 && !grid->context.begun && strlen(rows.rows[0]->word.text) == FEWEST_CELLS;
    if (words < (is_2x2 ? 1 : MIN_SIDE) || find_reading(rows).rows) return;
    for (Row *const *row = rows.rows; row < rows.rows + count; row++) {
        int width = (int)strlen((*row)->word.text);
        int height =
            width == 3 && words % 3 ? 4 : width; /* so b is 11 in 3x4, and else the blank */
        if (width > 1) row_unpack(*row, width * height);
        grid->cells += (*row)->count - 1;
    }
}

/* A number above boards of a line each must be their size or their count. */
static void take_number(Grid *grid, Rows rows) {
    const Row *below = rows.rows[1];
    Shape shape = find_reading(rows_after(rows, 1)).shape;
    int number = rows.rows[0]->cells->value, cells = shape_cells(shape);
    bool is_size = shape.width == shape.height &&
                   (number == shape.width || number == cells || number == cells - 1);
    bool one_line = below->entry || below->count > (cells ? cells - 2 : FEWEST_CELLS + 1);
    grid->stated_count = !grid->boards && one_line && !is_size ? (size_t)number : 0;
    grid->count_line = rows.rows[0]->line;
}

static void take_heading(Grid *grid, Rows rows, Heading heading) {
    Context *context = &grid->context;
    const Row *row = rows.rows[0];
    if (heading == HEADING_SIZE) {
        context->stated = (StatedSize){row->cells[0].value, row->cells[1 + row->is_size].value,
                                       row->is_size ? SIZE_WXH : SIZE_PAIR};
        context->must_fit = true;
    } else if (heading == HEADING_COLUMNS) {
        context->margins = (Margins){.index = 1};
        context->numbers = row->count + 1;
    } else if (heading == HEADING_NUMBER) {
        take_number(grid, rows);
    }
    grid->numbered |= heading == HEADING_NUMBER || heading == HEADING_SIZE;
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
    bool is_moves = entry->text && !entry->board && !entry->error && !role_is_goal(role);
    bool is_solution =
        role == ROLE_MOVES || (!role && grid->after_tiles && !grid->context.size.width);
    if (is_moves && is_solution) {
        drop(grid, 1);
        return;
    }
    if (is_moves && !shape_scramble(grid, rows, entry, &error))
        grid->failed |= !entry_set_error(entry, &error);
    rows.rows[0]->entry = NULL;
    hand_over(grid, entry, 1);
}

static void take_board(Grid *grid, Rows rows, Reading reading, int extent) {
    Context *context = &grid->context;
    Error error;
    bool good = reading.rows ? check_reading(rows, reading, &error)
                             : diagnose((Rows){rows.rows, extent, context}, &error);
    if (!good) {
        context->first++;
        hand_over(grid, entry_of_error(&error), extent);
        return;
    }
    int values[MAX_CELLS];
    reading_values(reading, rows, values);
    context->blank_written |= !reading.hole && writes_blank(rows, 0, extent);
    context->margins = reading.margins;
    context->numbers = reading.rows == 1 ? rows.rows[0]->count : 0;
    context->first = rows.rows[0]->cells->value;
    hand_over(grid, entry_of_values(reading.shape, values), extent);
}

/* Whether the rows are as many as a board of their width has, so that a pause ends it. */
static bool looks_complete(Rows rows, Reading reading) {
    const Row *row = rows.rows[0];
    Shape shape = reading.rows ? reading.shape : (Shape){usual_width(rows), rows.count};
    int large = 0;
    for (int i = 0; i < row->count; i++) large += row->cells[i].value > row->count;
    if (!reading.rows && rows.count == 1 && large < 2) shape = flat_shape(rows, row->count);
    return is_unmistakable(shape);
}

static void keep_size(Grid *grid, Caption caption) {
    if (!caption.size_lasts || !(caption.size.width || caption.size.height)) return;
    grid->context.stated = caption.size;
    grid->context.must_fit = true;
}

/* Settles the first rows; false if they must wait for `more`. */
static bool resolve_first(Grid *grid, bool more) {
    Rows rows = held(grid);
    const Row *first = rows.rows[0];
    keep_size(grid, first->caption);
    grid->too_large &= !first->caption.gap && !row_is_whole(first);
    if (grid->too_large) {
        drop(grid, 1);
    } else if (first->entry) {
        take_entry(grid, rows);
    } else {
        unpack(grid, rows);
        Reading found = find_reading(rows), reading = found;
        Heading heading =
            more && rows.count == 1 ? NO_HEADING : find_heading(rows, found, !grid->unnumbered);
        int extent = heading ? 0 : find_extent(rows, &reading);
        bool open =
            extent == rows.count || (!reading.rows && extent > 1 && rows.count <= 2 * extent);
        if (more && open && (found.rows != reading.rows || !looks_complete(rows, reading)))
            return false;
        if (heading) take_heading(grid, rows, heading);
        if (!heading) take_board(grid, rows, reading, extent);
    }
    return true;
}

/* Settles the first board if it is certain, which it is once another follows it. */
static bool resolve_if_certain(Grid *grid) {
    Rows rows = held(grid);
    if (rows.count < 2 || rows.rows[0]->count == 1 || rows.rows[rows.count - 1]->count == 1)
        return false;
    /* 0,1,2,3 is a board, but also the column numbers of a grid whose rows are yet to come. */
    if (rows.count <= FEWEST_CELLS && rows.rows[0]->count == FEWEST_CELLS &&
        counts_up(rows.rows[0]) && rows.rows[0]->delimited)
        return false;
    Reading reading = find_reading(rows);
    if (!reading.rows || !find_reading(rows_after(rows, reading.rows)).rows) return false;
    if (grid->too_large || find_heading(rows, reading, !grid->unnumbered))
        return resolve_first(grid, false);
    keep_size(grid, rows.rows[0]->caption);
    take_board(grid, rows, reading, reading.rows);
    return true;
}

void grid_add(Grid *grid, Row *row) {
    Rows rows = held(grid);
    int above = rows.count ? rows.rows[rows.count - 1]->count : 0;
    bool interrupts = row && above && above != row->count && !grid->caption.gap;
    if (interrupts && row->optional && !row->word.text[0]) {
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
    while (grid->cells > MOST_CELLS ? resolve_first(grid, false) : resolve_if_certain(grid))
        continue;
}

void grid_refuse(Grid *grid, const Error *error) {
    grid_add(grid, row_of_entry(entry_of_error(error)));
}

void grid_flush(Grid *grid, bool more) {
    while (grid->rows.size && resolve_first(grid, more)) continue;
}

void grid_end(Grid *grid) {
    Error error;
    grid_flush(grid, false);
    grid->line = grid->caption_line;
    if (grid->caption.role == ROLE_GOAL && !grid->goals->wants_goal)
        grid_refuse(grid, &(Error){FAULT_INPUT, "no-board", "no board follows the label"});
    if (!grid->stated_count || grid->stated_count == grid->boards) return;
    grid->caption.role = ROLE_NONE;
    grid->line = grid->count_line;
    fail_input(&error, "count", "%zu is no board, and not the number of boards, which is %zu",
               grid->stated_count, grid->boards);
    grid_refuse(grid, &error);
}

static bool may_name_goal(Caption caption) {
    return role_is_goal(caption.role) || caption.may_be_goal;
}

bool grid_awaits_goal(const Grid *grid) {
    Rows rows = held(grid);
    for (int i = 0; i < rows.count && i < 4 * MAX_SIDE; i++)
        if (may_name_goal(rows.rows[i]->caption)) return true;
    return may_name_goal(grid->caption);
}

void grid_free(Grid *grid) {
    drop(grid, held(grid).count);
    buffer_free(&grid->rows);
}
