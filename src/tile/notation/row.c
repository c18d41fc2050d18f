#include "tile/notation/row.h"

#include <stdlib.h>

#include "text/csv.h"
#include "text/decode.h"

/* From the least tightly binding to the most. */
static const char SEPARATORS[] = "/;|\t, ";

enum { SHORTEST_PACKED = 5 }; /* a shorter number may be a tile */

bool is_blank_mark(Text text) {
    return text_is_all(text, "_-.*?xX") ||
           text_among(text,
                      "# b e o @ ~ none null nil nan na n/a n\\a <na> np.nan undefined blank empty "
                      "space gap hole");
}

static int cell_value(Text text) {
    const char *at = text.start;
    if (text.size == 1 && is_digit(*at)) return *at - '0'; /* others may follow, if packed */
    int value = scan_number(&at);
    if (at == text_end(text)) return value;
    if (text.size > 4 && text.start[1] == '*') text = text_trim(text, "*"); /* Markdown's bold */
    bool is_hex = text_count(text, "eE") && !text_count(text, ".+-");       /* 1e2 is three tiles */
    if (is_hex || !read_number(text, &value)) return is_blank_mark(text) ? 0 : STRAY;
    return value == -1 ? 0 : value < 0 ? STRAY : value;
}

static int packed_tile(const char *symbol, size_t cells) {
    int tile = is_letter(*symbol) ? to_lower(*symbol) - 'a' + 10 : STRAY;
    return tile != STRAY && (size_t)tile <= cells ? tile : cell_value((Text){symbol, 1});
}

static bool is_packed(Text text, size_t most_typos) {
    size_t cells = text.size - text_count(text, SEPARATORS), typos = 0;
    if (cells <= SHORTEST_PACKED || cells > MOST_PACKED) return false;
    TileSet tiles;
    tiles_start(&tiles);
    for (const char *at = text.start; at < text_end(text); at++) {
        int tile = packed_tile(at, cells);
        if (!is_among(*at, SEPARATORS)) typos += !tiles_add(&tiles, tile) || (size_t)tile > cells;
    }
    /* In "1234 5786" the space may be the blank, and not part two rows. */
    return cells < UNMISTAKABLE ? !typos && tiles_have(&tiles, 0) : typos <= most_typos;
}

bool looks_packed(Text text) {
    return is_packed(text, 2);
}

/* `packed` is the number of cells on the board if each character is one; else 0. */
static void add_cell(Row *row, Text text, const char *line, size_t packed) {
    for (size_t i = 0; i < (packed ? text.size : 1); i++) {
        int value = packed ? packed_tile(text.start + i, packed) : cell_value(text);
        row->cells[row->count++] =
            (Cell){value, (uint16_t)(text.start - line), (uint16_t)(text_end(text) - line)};
        if (value != STRAY) continue;
        row->undecoded |= text_has(text, NOT_UTF8);
        if (!row->word.text[0]) row->word = excerpt(text);
        char *slash = strchr(row->word.text, '\\');
        if (slash) *slash = '/';
    }
    row->exact |= packed > 0;
}

void row_unpack(Row *row, int cells) {
    Excerpt word = row->word;
    row->count = 0;
    row->word = (Excerpt){{0}};
    add_cell(row, text_of(word.text), word.text, (size_t)cells);
}

/* Adds the numbers that the text starts with, parted by single spaces; returns the rest. Most input
 * is only that, and needs none of a field's other checks. */
static Text add_plain_cells(Row *row, Text text, const char *line) {
    const char *end = text_end(text);
    while (text.size && is_digit(*text.start)) {
        const char *at = text.start;
        int value = scan_number(&at);
        if (at > end || (at < end && *at != ' ')) break;
        row->cells[row->count++] =
            (Cell){value, (uint16_t)(text.start - line), (uint16_t)(at - line)};
        text = text_between(at + (at < end), end);
    }
    return text;
}

/* An empty field is the blank. */
static void add_cells(Row *row, Text text, char separator, const char *line, size_t packed) {
    if (separator == ' ' && !packed) {
        text = add_plain_cells(row, text, line);
        if (!text.size) return;
    }
    for (Fields fields = {text, .separator = separator}; csv_next(&fields);)
        if (fields.field.size || (separator != ' ' && !packed))
            add_cell(row, text_trim(fields.field, "\t"), line, packed);
}

/* Which SEPARATORS stand between cells, a bit each. Spaces and tabs beside others are none. */
static unsigned find_separators(Text text) {
    enum { TAB = 1 << 3, SPACE = 1 << 5 };
    unsigned found = 0, here = 0;
    text = text_trim(text, SEPARATORS);
    for (const char *at = text.start; at < text_end(text); at++) {
        const char *separator = is_digit(*at) ? NULL : strchr(SEPARATORS, *at);
        if (separator) here |= 1U << (separator - SEPARATORS);
        if (separator || !here) continue;
        if (here != SPACE) here &= ~(unsigned)SPACE;
        found |= here == TAB ? here : here & ~(unsigned)TAB;
        here = 0;
    }
    return found;
}

/* Lone words of one length, such as 123/405/786, and not a flat list with those separators. */
static bool are_packed_rows(Text text, char separator) {
    size_t rows = 0, shortest = MOST_PACKED, longest = 0;
    for (Text rest = text, word; (word = text_word(&rest, SEPARATORS)).size;) {
        if (++rows > LONGEST_PACKED_ROW || (separator != '/' && word.size < 3)) return false;
        if (word.size < shortest) shortest = word.size;
        if (word.size > longest) longest = word.size;
    }
    if (separator == '/') return rows > 1 && longest > 1;
    return rows > 2 && shortest == longest && is_packed(text, 0);
}

/* The one word that is too long for a tile, which may have an index or a length beside it. */
static Text find_packed(Text text) {
    Text none = {text.start, 0}, found = none;
    size_t words = 0;
    for (Text word; (word = text_word(&text, SEPARATORS)).size;) {
        if (++words > 3) return none;
        int value = cell_value(word);
        bool is_decimal = value != STRAY && text_has(word, '.');
        bool starts_blank = word.size >= SHORTEST_PACKED && *word.start == '0' && !is_decimal;
        if (value != STRAY && value < MAX_CELLS && !starts_blank) continue;
        if (found.size || is_decimal) return none; /* as a spreadsheet rounds it */
        found = word;
    }
    /* In 0x1234567, as long as a 3x3 board, the x is a cell. */
    if (found.size > 2 && found.size != 9 && text_among((Text){found.start, 2}, "0x"))
        found = text_from(found, found.start + 2);
    size_t shortest = words > 1 ? UNMISTAKABLE : SHORTEST_PACKED;
    return found.size >= shortest && found.size <= MOST_PACKED ? found : none;
}

bool fail_row(Error *error, int row, int count, int width) {
    return fail_input(error, "row", "row %d is too %s: it has %d cell%s, not %d", row + 1,
                      count < width ? "short" : "long", count, count == 1 ? "" : "s", width);
}

static bool add_rows(Row *row, Text text, char outer, char inner, size_t packed, Error *error) {
    int rows = 0, odd = 0, odd_length = 0; /* the first row that differs from the top one */
    bool open = text_last(text) == outer;
    for (Fields fields = {{text.start, text.size - open}, .separator = outer}; csv_next(&fields);
         rows++) {
        int before = row->count;
        add_cells(row, fields.field, inner, text.start, packed);
        if (!rows) row->width = row->count ? row->count : 1;
        if (odd || row->count - before == row->width) continue;
        odd = rows;
        odd_length = row->count - before;
    }
    if (row->word.text[0]) return true;
    if (odd == 1 && rows > 2 && row->count - row->width == odd_length * (rows - 1))
        return fail_row(error, 0, row->width, odd_length);
    if (odd || (open && outer == '/' && rows != row->width))
        return fail_row(error, odd ? odd : rows, odd_length, row->width);
    return check_shape((Shape){row->width, rows}, error);
}

bool row_has_tiles(const Row *row, int first, int end) {
    TileSet tiles;
    tiles_start(&tiles);
    for (int i = first; i < end && !tiles.broken; i++) tiles_add(&tiles, row->cells[i].value);
    return tiles_complete(&tiles);
}

static void add_flat(Row *row, Text text, char separator, const char *line) {
    Text cells = text_trim(text, SEPARATORS);
    row->delimited = separator != ' ';
    for (const char *at = text.start; at < cells.start; at++)
        row->lead += row->delimited && *at == separator;
    for (const char *at = text_end(cells); at < text_end(text); at++)
        row->trail += *at == separator;
    if (cells.size) add_cells(row, cells, separator, line, 0);
    if (row->count == 1) row->word = excerpt(cells);
    row->is_size =
        row->count == 3 && !row->delimited && !row->cells[1].value && text_count(cells, "xX*") == 1;
}

static bool fill(Row *row, Text text, const char *line, Error *error) {
    if (text.size > 2 && *text.start == '|' && text_last(text) == '|')
        text = (Text){text.start + 1, text.size - 2};
    char outer = 0, inner = ' ';
    unsigned found = find_separators(text);
    for (int i = 0; SEPARATORS[i]; i++) {
        if (found >> i & 1) inner = SEPARATORS[i];
        if (found >> i & 1 && !outer) outer = inner;
    }
    for (const char *edge = SEPARATORS + 1; !outer; edge++)
        if (*edge == ' ' || text_has(text, *edge)) outer = inner = *edge;
    bool rows = outer == inner && are_packed_rows(text, outer);
    Text packed = rows ? (Text){line, 0} : find_packed(text);
    if (rows || (outer != inner && !packed.size)) {
        size_t cells = rows ? text.size - text_count(text, SEPARATORS) : 0;
        bool even = add_rows(row, text, outer, inner, cells, error);
        /* A short line that fails so is a grid's row with a typo in it. */
        if (is_among(outer, "/;") || row->count >= UNMISTAKABLE) return even;
        if (even && row_has_tiles(row, 0, row->count)) return true;
        *row = (Row){0};
        inner = outer;
    }
    if (packed.size)
        add_cell(row, packed, line, packed.size);
    else
        add_flat(row, text, inner, line);
    return true;
}

/* Quotes, dashes, LaTeX's marks and the boxes of [7][ ] become plain separators, each in its
 * column. */
static void simplify(char *line) {
    bool dashed = !strpbrk(line, SEPARATORS) && text_count(text_of(line), "-") > 2;
    for (char *at = line; *(at += strspn(at, "0123456789 ,")); at++) {
        size_t boxed = *at == '[' ? strcspn(at + 1, "[],") + 1 : 0;
        if (boxed && boxed < sizeof "[9999" && at[boxed] == ']') {
            at[boxed] = ' ';
            *at = strspn(at + 1, " ") >= boxed ? '_' : ' ';
        }
        if (*at == '\\' && is_among(at[1], "\\n")) at[1] = ' ';
        if (is_among(*at, "\"'`") || (*at == '-' && dashed)) *at = ' ';
        if (*at == '&') *at = ',';
        if (*at == '\\' || *at == '\n') *at = '/';
        /* The slash of N/A or #DIV/0! parts nothing, and add_cell() puts it back. */
        if (*at == '/' && at > line && is_among(at[-1], "NnV") && is_among(at[1], "Aa0"))
            *at = '\\';
    }
}

Row *row_read(Text cells, size_t margin) {
    enum { LONGEST = 1 << 20 };
    static const Error too_large = {FAULT_INPUT, "too-large",
                                    "the line is too long for a board of 100x100"};
    if (cells.size > LONGEST) return row_of_entry(entry_of_error(&too_large));
    char *line = malloc(margin + cells.size + 1);
    Row *row = line ? malloc(sizeof *row + (cells.size + LONGEST_PACKED_ROW) * sizeof(Cell)) : NULL;
    if (row) {
        *row = (Row){0};
        memcpy(line + margin, cells.start, cells.size);
        line[margin + cells.size] = '\0';
        simplify(line + margin);
        Error error;
        bool filled = fill(row, text_trim((Text){line + margin, cells.size}, " "), line, &error);
        if (!row->delimited) row->trail = (int)(margin + cells.size);
        if (!filled) free(row);
        if (!filled) row = row_of_entry(entry_of_error(&error));
    }
    free(line);
    return row;
}

Row *row_of_list(Text cells) {
    Row *row = row_read(cells, 0);
    if (row) row->exact = true;
    return row;
}

Row *row_of_entry(Entry *entry) {
    Row *row = entry ? calloc(1, sizeof *row) : NULL;
    if (row) row->entry = entry;
    if (!row) entry_free(entry);
    return row;
}

void row_free(Row *row) {
    if (row) entry_free(row->entry);
    free(row);
}
