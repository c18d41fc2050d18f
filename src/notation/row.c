#include "notation/row.h"

#include <stdlib.h>

#include "notation/permutation.h"
#include "text/csv.h"
#include "text/decode.h"

/* From the least tightly binding to the most. */
static const char SEPARATORS[] = "/;|\t, ";

bool is_blank_mark(Text text) {
    return text_count(text, "_-.*?xX") == text.size ||
           text_among(text,
                      "# b e o @ ~ none null nil nan na n.a <na> np.nan undefined blank empty "
                      "space gap hole");
}

static int cell_value(Text text) {
    const char *at = text.start;
    int value = text.size > 1 || !is_digit(*at) ? scan_number(&at) : *at++ - '0';
    if (at == text_end(text)) return value;
    if (text.size > 4 && text.start[1] == '*') text = text_trim(text, "*"); /* Markdown's bold */
    bool packed = text_count(text, "eE") && !text_count(text, ".+-");
    if (packed || !read_number(text, &value)) return is_blank_mark(text) ? 0 : STRAY;
    return value == -1 ? 0 : value < 0 ? STRAY : value;
}

static int packed_tile(const char *symbol, size_t cells) {
    int tile = is_letter(*symbol) ? to_lower(*symbol) - 'a' + 10 : STRAY;
    return tile != STRAY && (size_t)tile <= cells ? tile : cell_value((Text){symbol, 1});
}

static bool is_packed(Text text, size_t most_slips) {
    size_t cells = text.size - text_count(text, SEPARATORS), slips = 0;
    if (cells < 6 || cells > MOST_PACKED) return false;
    TileSet tiles;
    tiles_start(&tiles);
    for (const char *at = text.start; at < text_end(text); at++) {
        int tile = packed_tile(at, cells);
        if (!is_among(*at, SEPARATORS)) slips += !tiles_add(&tiles, tile) || (size_t)tile > cells;
    }
    /* In "1234 5786" the space may be the blank, and not part two rows. */
    return cells < 9 ? !slips && tiles_have(&tiles, 0) : slips <= most_slips;
}

bool looks_packed(Text text) {
    return is_packed(text, 2);
}

/* `packed` is the number of cells on the board if each character is one; else 0. */
static void add_cell(Row *row, Text text, const char *line, size_t packed) {
    for (size_t i = 0; i < (packed ? text.size : 1); i++) {
        int value = packed ? packed_tile(text.start + i, packed) : cell_value(text);
        row->cells[row->count].value = value;
        row->cells[row->count].from = (uint16_t)(text.start - line);
        row->cells[row->count++].to = (uint16_t)(text_end(text) - line);
        row->undecoded |= value == STRAY && text_has(text, NOT_UTF8);
        if (value == STRAY && !row->word.text[0]) row->word = excerpt(text);
    }
    row->exact |= packed > 0;
}

void row_unpack(Row *row, int cells) {
    Excerpt word = row->word;
    row->count = row->word.text[0] = 0;
    add_cell(row, text_of(word.text), word.text, (size_t)cells);
}

/* An empty field is the blank. */
static void add_cells(Row *row, Text text, char separator, const char *line, size_t packed) {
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
    for (Text rest = text, word;
         rows <= LONGEST_PACKED_ROW && (word = text_word(&rest, SEPARATORS)).size; rows++) {
        if (word.size < shortest) shortest = word.size;
        if (word.size > longest) longest = word.size;
    }
    if (rows < (separator == '/' ? 2 : 3) || rows > LONGEST_PACKED_ROW) return false;
    return separator == '/' ? longest > 1
                            : shortest > 2 && shortest == longest && is_packed(text, 0);
}

/* The one word that is too long for a tile, which may have an index or a length beside it. */
static Text find_packed(Text text) {
    Text found = {text.start, 0};
    size_t words = 0;
    for (Text word; words <= 3 && (word = text_word(&text, SEPARATORS)).size; words++) {
        int value = cell_value(word);
        if (value != STRAY && value < MAX_CELLS &&
            (word.size < 5 || *word.start != '0' || text_has(word, '.')))
            continue;
        if (value != STRAY && text_has(word, '.'))
            return (Text){text.start, 0}; /* as a spreadsheet rounds it */
        words += found.size ? 3 : 0;
        found = word;
    }
    if (found.size > 2 && text_among((Text){found.start, 2}, "0x") && found.size != 9)
        found = (Text){found.start + 2, found.size - 2};
    return words <= 3 && found.size >= (words > 1 ? 9 : 5) && found.size <= MOST_PACKED
               ? found
               : (Text){text.start, 0};
}

bool fail_row(Error *error, int row, int count, int width) {
    return fail_input(error, "row", "row %d is too %s: it has %d cell%s, not %d", row + 1,
                      count < width ? "short" : "long", count, count == 1 ? "" : "s", width);
}

static bool add_rows(Row *row, Text text, char outer, char inner, size_t packed, Error *error) {
    int rows = 0, odd = 0, odd_length = 0;
    bool open = text_end(text)[-1] == outer;
    for (Fields fields = {{text.start, text.size - open}, .separator = outer}; csv_next(&fields);
         rows++) {
        int before = row->count;
        add_cells(row, fields.field, inner, text.start, packed);
        if (!rows) row->width = row->count ? row->count : 1;
        if (!odd && row->count - before != row->width) odd = rows, odd_length = row->count - before;
    }
    if (row->word.text[0]) return true;
    if (odd == 1 && rows > 2 && row->count - row->width == odd_length * (rows - 1))
        return fail_row(error, 0, row->width, odd_length);
    if (odd || (open && outer == '/' && rows != row->width))
        return fail_row(error, odd ? odd : rows, odd_length, row->width);
    return check_shape((Shape){row->width, rows}, error);
}

static bool is_board(const Row *row) {
    TileSet tiles;
    tiles_start(&tiles);
    for (int i = 0; i < row->count; i++) tiles_add(&tiles, row->cells[i].value);
    return tiles_complete(&tiles);
}

static void add_flat(Row *row, Text text, char separator, const char *line) {
    Text cells = text_trim(text, SEPARATORS);
    row->delimited = separator != ' ';
    const char edge[] = {separator, '\0'};
    row->lead = row->delimited ? (int)text_count(text_between(text.start, cells.start), edge) : 0;
    row->trail =
        row->delimited ? (int)text_count(text_between(text_end(cells), text_end(text)), edge) : 0;
    if (cells.size) add_cells(row, cells, separator, line, 0);
    if (row->count == 1) row->word = excerpt(cells);
    row->is_size =
        row->count == 3 && !row->delimited && text_count(cells, "xX*") == 1 && !row->cells[1].value;
}

static bool fill(Row *row, Text text, const char *line, Error *error) {
    if (text.size > 2 && *text.start == '|' && text_end(text)[-1] == '|')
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
        bool even = add_rows(row, text, outer, inner,
                             rows ? text.size - text_count(text, SEPARATORS) : 0, error);
        /* A short line that fails so is a grid's row with a slip in it. */
        if (is_among(outer, "/;") || row->count >= 9 || (even && is_board(row))) return even;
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
    bool dashed = text_count(text_of(line), "-") > 2 && !strpbrk(line, SEPARATORS);
    for (char *at = line; *(at += strspn(at, "0123456789 ,")); at++) {
        if (*at == '-' && dashed) *at = ' ';
        if (*at == '/' && at > line && is_among(at[-1], "NnV") && is_among(at[1], "Aa0"))
            *at = '.'; /* N/A */
        size_t boxed = *at == '[' ? strcspn(at + 1, "[],") + 1 : 0;
        if (boxed && boxed < 6 && at[boxed] == ']') {
            at[boxed] = ' ';
            *at = strspn(at + 1, " ") >= boxed ? '_' : ' ';
        }
        if (*at == '\\' && is_among(at[1], "\\n")) at[1] = ' ';
        if (is_among(*at, "\"'`&\\\n")) *at = *at == '&' ? ',' : is_among(*at, "\\\n") ? '/' : ' ';
    }
}

Row *row_read(Text cells, size_t margin) {
    enum { LONGEST = 1 << 20 };
    Error error;
    fail_input(&error, "too-large", "the line is too long for a board of %dx%d", MAX_SIDE,
               MAX_SIDE);
    if (cells.size > LONGEST) return row_of_entry(entry_of_error(&error));
    char *line = malloc(margin + cells.size + 1);
    Row *row =
        line ? malloc(sizeof *row + (cells.size + LONGEST_PACKED_ROW) * sizeof *row->cells) : NULL;
    if (row) {
        *row = (Row){0};
        memcpy(line + margin, cells.start, cells.size);
        line[margin + cells.size] = '\0';
        simplify(line + margin);
    }
    bool filled =
        !row || fill(row, text_trim((Text){line + margin, cells.size}, " "), line, &error);
    if (row && !row->delimited) row->trail = (int)(margin + cells.size);
    free(line);
    if (filled) return row;
    free(row);
    return row_of_entry(entry_of_error(&error));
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
