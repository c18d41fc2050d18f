#include "drawing/board_text.h"

#include <stdlib.h>
#include <string.h>

/* Without the locale: East Asian scripts and emoji take two columns, and combining accents none. */
static int columns_of(const char *text, int size) {
    int columns = 0;
    for (int i = 0; i < size; i++) {
        unsigned char lead = (unsigned char)text[i];
        bool is_wide = lead >= 0xF0 || (lead >= 0xE3 && lead <= 0xED);
        columns += is_wide ? 2 : lead < 0x80 || (lead >= 0xC0 && lead != 0xCC);
    }
    return columns;
}

int spare_columns(int columns, const char *text, int size) {
    int spare = columns - columns_of(text, size);
    return spare > 0 ? spare : 0;
}

Grid grid_of(const char *board) {
    Grid grid = {.height = 1, .digits = 1};
    for (const char *c = board; *c; c++) grid.height += *c == '/';
    for (; *board; grid.cells++) {
        Label label = grid_next(&board);
        int columns = columns_of(label.start, label.size);
        if (columns > grid.digits) grid.digits = columns;
    }
    grid.width = grid.cells / grid.height;
    return grid;
}

Label grid_next(const char **board) {
    Label label = {*board, (int)strcspn(*board, " /")};
    *board += label.size + (label.start[label.size] != '\0');
    if (label.size == 1 && *label.start == '0') label.size = 0;
    return label;
}

int grid_blank(const char *board) {
    int cell = 0;
    while (grid_next(&board).size) cell++;
    return cell;
}

bool label_equal(Label a, Label b) {
    return a.size == b.size && memcmp(a.start, b.start, (size_t)a.size) == 0;
}

int label_value(Label label) {
    bool is_number = label.size <= 4 && (int)strspn(label.start, "0123456789") == label.size;
    return is_number ? (int)strtol(label.start, NULL, 10) : 0;
}

void print_tile(Style style, int columns, Label label) {
    print_styled(style, "%*s%.*s", spare_columns(columns, label.start, label.size), "", label.size,
                 label.start);
}

void add_label_as_xml(Text *text, Label label) {
    for (const char *c = label.start; c < label.start + label.size; c++) {
        if (strchr("<>&", *c))
            text_format(text, "&#%d;", *c);
        else
            text_add(text, c, 1);
    }
}
