#include "notation/size.h"

#include "notation/permutation.h"

/* Steps past the gaps and a number, if that may be a side; else gives 0. */
static int scan_side(const char **at, Text text, const char *gaps) {
    const char *next = *at + strspn(*at, gaps);
    int side = next < text_end(text) ? scan_number(&next) : 0;
    if (side >= MIN_SIDE) *at = next;
    return side < MIN_SIDE ? 0 : side;
}

int find_size(Text text, StatedSize *size) {
    int used = 0, before = 0; /* the number before this word */
    for (const char *at = text.start; at < text_end(text);) {
        const char *start = at++;
        if (is_digit(*start)) before = (at = start, scan_number(&at));
        if (!is_letter(*start) && *start != '*' && *start != ']') continue;
        while (is_letter(*start) && at < text_end(text) && is_letter(*at)) at++;
        Text word = text_between(start, at);
        int *side = text_among(word, "width w cols ncols columns") ? &size->width
                    : text_among(word, "height h rows nrows")      ? &size->height
                                                                   : NULL;
        int first = before < MIN_SIDE ? 0 : before, second = 0;
        bool code = text_among(word, "reshape ]");
        if (side) {
            second = first && !is_among(at[strspn(at, " \"")], ":=")
                         ? first
                         : scan_side(&at, text, " \"':=");
            if (second) *side = second;
            used += second > 0;
        } else if (first && text_among(word, "x * by ]")) {
            second = scan_side(&at, text, code ? "[" : " ");
        } else if (text_among(word, "size shape dimensions dims reshape")) {
            const char *pair = at;
            first = scan_side(&pair, text, " \n\"':=([");
            second = first ? scan_side(&pair, text, " \n,") : 0;
            if (second) at = pair;
        }
        before = 0;
        if (side || !second) continue;
        *size = code ? (StatedSize){second, first, SIZE_BY_NAME}
                     : (StatedSize){first, second, word.size > 2 ? SIZE_PAIR : SIZE_WXH};
        used += 2;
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
