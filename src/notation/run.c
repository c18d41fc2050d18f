#include "notation/run.h"

#include <stdlib.h>

static bool grow(Run *run) {
    int room = run->room ? 2 * run->room : 32;
    Cell *cells = realloc(run->cells, (size_t)room * sizeof *cells);
    if (!cells) return false;
    run->cells = cells;
    uint8_t *separators = realloc(run->separators, (size_t)room);
    if (!separators) return false;
    run->separators = separators;
    run->room = room;
    return true;
}

bool run_add(Run *run, Cell cell, Separator before, Text text) {
    if (run->count == MAX_ROW) return true;
    if (run->count == run->room && !grow(run)) return false;
    if (cell.value == STRAY && !run->stray.text[0]) run->stray = excerpt(text);
    run->cells[run->count] = cell;
    run->separators[run->count++] = (uint8_t)before;
    return true;
}

void run_cut(Run *run, int count) {
    run->count = count;
    run->stray.text[0] = '\0';
}

void run_free(Run *run) {
    free(run->cells);
    free(run->separators);
}

/* Cells `first` up to `end` of a run. */
typedef struct {
    const Run *run;
    int first, end;
} Span;

static int part_end(Span span, int from, Separator by) {
    int end = from + 1;
    while (end < span.end && span.run->separators[end] != by) end++;
    return end;
}

static unsigned separators_in(Span span) {
    unsigned kinds = 0;
    for (int i = span.first + 1; i < span.end; i++) kinds |= 1U << span.run->separators[i];
    return kinds;
}

/* In a record such as `7,1 2 3/4 5 6/7 0 8,1`, the one field that holds a list. */
static Span list_field(Span span, unsigned kinds) {
    static const Separator by[] = {BY_BAR, BY_SEMICOLON, BY_TAB, BY_COMMA};
    for (size_t k = 0; k < sizeof by / sizeof *by; k++) {
        if (!(kinds >> by[k] & 1)) continue;
        Span list = span;
        int lists = 0;
        for (int from = span.first, end; from < span.end; from = end) {
            end = part_end(span, from, by[k]);
            if (end - from > 1) list = (Span){span.run, from, end};
            lists += end - from > 1;
        }
        int count = list.end - list.first, others = span.end - span.first - count;
        bool board = lists == 1 && count > others && count >= MIN_SIDE * MIN_SIDE &&
                     (count > 8 || (separators_in(list) >> BY_SLASH & 1));
        if (board && !is_permutation(span.run->cells + span.first, count + others)) return list;
    }
    return span;
}

/* The width of the parts, if they are all alike; else 0. */
static int even_width(Span span, Separator by) {
    int width = part_end(span, span.first, by) - span.first;
    for (int from = span.first; from < span.end; from += width)
        if (part_end(span, from, by) != from + width) return 0;
    return width;
}

/* SEPARATORS if the cells are a single row. A slash or a semicolon among other separators always
 * ends a row; the rest do only where that makes a board. */
static Separator row_separator(Span span, unsigned kinds, bool lines_are_rows) {
    if (!(kinds & (kinds - 1))) return SEPARATORS;
    if (kinds >> BY_SLASH & 1) return BY_SLASH;
    if (kinds >> BY_SEMICOLON & 1) return BY_SEMICOLON;
    if (!is_permutation(span.run->cells + span.first, span.end - span.first)) return SEPARATORS;
    for (int by = BY_BAR; by >= BY_SPACE; by--)
        if ((kinds >> by & 1) && (by != BY_LINE || lines_are_rows) &&
            even_width(span, (Separator)by) >= MIN_SIDE)
            return (Separator)by;
    return SEPARATORS;
}

/* Without an index before the first row or a figure after the last, if that leaves a board. */
static Span trim(Span span, Separator by) {
    for (int extras = 1; extras < 4 && !even_width(span, by); extras++) {
        Span inner = {span.run, span.first + (extras & 1), span.end - extras / 2};
        int count = inner.end - inner.first;
        if (count >= MIN_SIDE * MIN_SIDE && even_width(inner, by) &&
            (extras < 2 || span.run->cells[inner.end].value > count) &&
            is_permutation(span.run->cells + inner.first, count))
            return inner;
    }
    return span;
}

static void add_row(Span span, Row row, Sheet *sheet) {
    row.cells = span.run->cells + span.first;
    row.count = span.end - span.first;
    for (int i = 0; span.run->stray.text[0] && i < row.count; i++)
        if (row.cells[i].value == STRAY) row.stray = span.run->stray;
    sheet_add(sheet, &row);
}

static void add_board(Span span, Separator by, Row row, Sheet *sheet) {
    for (int from = span.first; from < span.end; from = part_end(span, from, by)) row.whole++;
    row.listed = true;
    row.empty_first = row.empty_last = false;
    sheet_part(sheet, JOIN_WALL);
    for (int from = span.first, end; from < span.end; from = end) {
        end = part_end(span, from, by);
        add_row((Span){span.run, from, end}, row, sheet);
        row.whole = 0;
    }
    sheet_finish(sheet);
}

void run_hand_over(Run *run, int first, Row model, Sheet *sheet) {
    Span span = {run, first, run->count};
    unsigned kinds = separators_in(span);
    if (kinds & (kinds - 1)) {
        span = list_field(span, kinds);
        kinds = separators_in(span);
    }
    int count = span.end - span.first;
    bool shaped = kinds >> BY_LINE & 1 && flat_shape(&model, &sheet->hints, count).width;
    Separator by = row_separator(span, kinds, !shaped && !sheet->stated.width);
    if (by == SEPARATORS || (model.doubtful && !is_permutation(run->cells + span.first, count) &&
                             !even_width(span, by)))
        add_row(span, model, sheet);
    else
        add_board(trim(span, by), by, model, sheet);
    run_cut(run, first);
}
