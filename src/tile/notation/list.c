#include "tile/notation/list.h"

#include "tile/notation/row.h"

typedef enum { ITEM_CELL, ITEM_ROW, ITEM_GRID, ITEM_WHOLE, ITEM_OF_ITEMS } ItemKind;

enum { SHORT_LINE = 60 };

/* Without the call around it, as in np.int64(7) or array([1, 2]). */
static Json unwrap(Json item) {
    if (item.kind != JSON_LIST || *item.text.start != '(') return item;
    JsonItems items = json_items(item);
    Json only = json_next(&items) ? items.item : item;
    return only.text.size == item.text.size || json_next(&items) ? item : unwrap(only);
}

static ItemKind add_scalar(Json item, Buffer *line) {
    size_t before = line->size;
    int value = 0;
    char digits[MAX_DIGITS];
    if (item.kind == JSON_BARE && text_count(item.text, ".eE") && read_number(item.text, &value) &&
        value >= 0)
        item.text = text_between(digits, put_number(digits, (size_t)value));
    json_text(item, line);
    Text text = text_trim((Text){buffer_text(line).start + before, line->size - before}, " ");
    if (!text.size) buffer_put(line, '0');
    bool has_rows =
        item.kind == JSON_STRING && text_count(text, "/;\n[({") && text_digits(text) > 1;
    if (has_rows) return ITEM_WHOLE;
    if (text_count(text, " ,\t")) return is_among(*text.start, "LRUD") ? ITEM_WHOLE : ITEM_ROW;
    return text.size >= UNMISTAKABLE && text_digits(text) ? ITEM_WHOLE : ITEM_CELL;
}

static ItemKind add_item(Json item, Buffer *line) {
    item = unwrap(item);
    if (item.kind != JSON_LIST)
        return item.kind == JSON_OBJECT ? ITEM_WHOLE : add_scalar(item, line);
    /* MATLAB's rows end with the line, but numpy wraps a flat list where the line is full. */
    Text first_line = {item.text.start, strcspn(item.text.start, "\n]")};
    bool by_lines = first_line.size < SHORT_LINE && text_numbers(first_line) > 1, has_rows = false;
    JsonItems items = json_items(item);
    for (size_t count = 0; json_next(&items); count++) {
        bool ends_row = count && (items.separator == ';' || (items.separator == '\n' && by_lines));
        if (count) buffer_put(line, ends_row ? '/' : ',');
        has_rows |= ends_row;
        Json cell = unwrap(items.item);
        if (cell.kind > JSON_STRING || add_scalar(cell, line) != ITEM_CELL) return ITEM_OF_ITEMS;
    }
    return has_rows ? ITEM_GRID : ITEM_ROW;
}

/* Nearly all of a board's numbers are no larger than their count, but at most half of a row's. */
ListForm list_form(Json list, Buffer *line) {
    ItemKind kind = add_item(list, line);
    if (kind != ITEM_OF_ITEMS) return kind == ITEM_WHOLE ? LIST_OF_BOARDS : LIST_BOARD;
    size_t small = 0, numbers = 0;
    bool has_cells = false;
    buffer_drop(line, line->size);
    for (JsonItems items = json_items(unwrap(list)); json_next(&items);) {
        if (line->size) buffer_put(line, '/');
        size_t before = line->size;
        kind = add_item(items.item, line);
        if (kind > ITEM_ROW) return LIST_OF_BOARDS;
        Text row = {buffer_text(line).start + before, line->size - before};
        has_cells |= kind == ITEM_CELL || !row.size;
        size_t count = text_numbers(row);
        numbers += count;
        if (count >= FEWEST_CELLS) small += count_numbers_up_to(row, count);
    }
    if (numbers >= UNMISTAKABLE ? 4 * small > 3 * numbers : small && small == numbers)
        return LIST_OF_BOARDS;
    return has_cells ? LIST_RAGGED : LIST_BOARD;
}
