#include "tile/notation/size.h"

#include "tile/notation/permutation.h"

static const char WIDTHS[] = "width w wide cols ncols n_cols numcols num_cols columns",
                  HEIGHTS[] = "height h rows nrows n_rows numrows num_rows",
                  PAIRS[] = "size shape dimensions dims reshape";

bool names_size(Text key) {
    return text_among(key, WIDTHS) || text_among(key, HEIGHTS) || text_among(key, PAIRS);
}

/* Steps past the gaps and a number, if that may be a side; else gives 0. */
static int scan_side(const char **at, Text text, const char *gaps) {
    const char *next = *at + strspn(*at, gaps);
    int side = next < text_end(text) ? scan_number(&next) : 0;
    if (side >= MIN_SIDE) *at = next;
    return side < MIN_SIDE ? 0 : side;
}

/* Reads what a word says of the size, with the number `before` it and those `after` it. */
static int read_size_word(Text word, int before, const char **after, Text text, StatedSize *size) {
    if (text_among(word, WIDTHS) || text_among(word, HEIGHTS)) {
        bool is_key = is_among((*after)[strspn(*after, " \"")], ":=");
        int side = before && !is_key ? before : scan_side(after, text, " \"':=");
        if (side) *(text_among(word, WIDTHS) ? &size->width : &size->height) = side;
        return side > 0;
    }
    bool is_pair = text_among(word, PAIRS), rows_first = text_among(word, "reshape ]");
    if (!is_pair && !text_among(word, "x * by ]")) return 0;
    const char *at = *after, *gaps = is_pair ? " \n," : rows_first ? "[" : " ";
    int first = is_pair ? scan_side(&at, text, " \n\"':=([") : before;
    int second = first ? scan_side(&at, text, gaps) : 0;
    if (!second) return 0;
    *after = at;
    *size = rows_first ? (StatedSize){second, first, SIZE_BY_NAME}
                       : (StatedSize){first, second, is_pair ? SIZE_PAIR : SIZE_WXH};
    return 2;
}

int find_size(Text text, StatedSize *size) {
    int used = 0, number = 0;
    for (const char *at = text.start; at < text_end(text);) {
        if (is_digit(*at)) {
            number = scan_number(&at);
            continue;
        }
        const char *start = at++;
        if (!is_letter(*start) && *start != '*' && *start != ']') continue;
        while (is_letter(*start) && at < text_end(text) && is_letter(*at)) at++;
        used += read_size_word(text_between(start, at), number < MIN_SIDE ? 0 : number, &at, text,
                               size);
        number = 0;
    }
    return used;
}

bool read_shape(const char *text, Shape *shape, Error *error) {
    const char *at = text;
    *shape = (Shape){scan_number(&at), 0};
    bool sides = at > text && to_lower(*at++) == 'x' && is_digit(*at);
    if (sides) shape->height = scan_number(&at);
    if (sides && !*at) return check_shape(*shape, error);
    return fail_input(error, "size", "'%s' is not a size: write width x height, such as 4x3",
                      excerpt(text_of(text)).text);
}
