#include "notation/token.h"

#include <stdint.h>
#include <string.h>

#include "notation/markup.h"

static bool is_placeholder(char c) {
    return c == '_' || c == '-' || c == '.' || c == '*' || c == '?' || to_lower(c) == 'x';
}

int packed_tile(char symbol, size_t count) {
    if (is_digit(symbol)) return symbol - '0';
    int tile = to_lower(symbol) - 'a' + 10;
    if (is_letter(symbol) && (size_t)tile <= count) return tile;
    return is_placeholder(symbol) || to_lower(symbol) == 'b' ? 0 : STRAY;
}

bool looks_packed(Text text) {
    enum { SHORTEST = 6, LONGEST = 36, SLIPS = 2 };
    if (text.size < SHORTEST || text.size > LONGEST) return false;
    uint64_t seen = 0;
    size_t slips = 0;
    for (size_t i = 0; i < text.size; i++) {
        int tile = packed_tile(text.start[i], text.size);
        if (tile < 0 || (size_t)tile > text.size || (seen >> tile & 1))
            slips++;
        else
            seen |= (uint64_t)1 << tile;
    }
    return slips <= (text.size < 9 ? 0 : SLIPS);
}

static bool is_blank_mark(Text text) {
    size_t marks = 0;
    while (marks < text.size && is_placeholder(text.start[marks])) marks++;
    return marks == text.size ||
           text_among(text, "b e o @ ~ none null nil nan na n/a <na> np.nan undefined blank empty "
                            "space gap hole");
}

/* A whole number in any dress, such as 7, 7.0 or 7.000e+00; STRAY for other numbers. */
static bool read_number(Text text, int *value) {
    const char *at = text.start, *end = at + text.size;
    bool negative = *at == '-';
    at += negative || *at == '+';
    if (at >= end || !is_digit(*at)) return false;
    int number = scan_number(&at), shift = 0;
    const char *fraction = at < end && *at == '.' ? ++at : at;
    while (at < end && is_digit(*at)) at++;
    const char *fraction_end = at;
    if (end - at > 2 && to_lower(*at) == 'e' && at[1] == '+') {
        at += 2;
        shift = scan_number(&at);
    }
    if (at != end) return false;
    for (; shift > 0 && number && number < HUGE_NUMBER / 10; shift--)
        number = number * 10 + (fraction < fraction_end ? *fraction++ - '0' : 0);
    while (fraction < fraction_end && *fraction == '0') fraction++;
    bool whole = fraction == fraction_end;
    *value = !whole || (negative && number > 1) ? STRAY : negative ? 0 : number;
    return true;
}

static bool read_size(Text text, Shape *size) {
    const char *at = text.start;
    size->width = scan_number(&at);
    if (size->width < MIN_SIDE || to_lower(*at++) != 'x') return false;
    size->height = scan_number(&at);
    return at == text.start + text.size && size->height >= MIN_SIDE && size->width <= MAX_CELLS &&
           size->height <= MAX_CELLS;
}

/* Without the stars that make it bold in Markdown. */
static Text plain(Text text) {
    bool bold = text.size > 4 && !memcmp(text.start, "**", 2) &&
                !memcmp(text.start + text.size - 2, "**", 2);
    return bold ? (Text){text.start + 2, text.size - 4} : text;
}

static Token classify(Text text) {
    Token token = {TOKEN_CELL, 0, {0, 0}, text};
    if (!text.size || read_number(plain(text), &token.value) || is_blank_mark(text)) return token;
    token.value = STRAY;
    if (!looks_packed(text)) token.kind = read_size(text, &token.size) ? TOKEN_SIZE : TOKEN_WORD;
    return token;
}

static bool ends_word(char c) {
    static const bool ends[128] = {
        [0] = 1,   [' '] = 1, ['\t'] = 1, [','] = 1, [';'] = 1, ['|'] = 1, ['&'] = 1,
        ['/'] = 1, ['#'] = 1, ['\\'] = 1, [':'] = 1, ['='] = 1, ['"'] = 1, ['('] = 1,
        [')'] = 1, ['['] = 1, [']'] = 1,  ['{'] = 1, ['}'] = 1, ['`'] = 1, ['<'] = 1};
    return ends[c & 127];
}

static Token take(Scanner *scanner, TokenKind kind, int value, size_t size) {
    Token token = {kind, value, {0, 0}, {scanner->at, size}};
    scanner->at += size;
    return token;
}

/* Whether the digits from `start` to `at` end a sentence. The ? of 78? is a blank among packed
 * tiles. */
static bool ends_sentence(const char *start, const char *at) {
    bool small = at - start == 1 || (at - start == 2 && *start == '1');
    return at > start && (*at == '!' || (*at == '?' && small)) && ends_word(at[1]);
}

static Token scan_word(Scanner *scanner) {
    const char *start = scanner->at, *at = start;
    int value = scan_number(&at);
    if (at > start && ends_word(*at)) return take(scanner, TOKEN_CELL, value, (size_t)(at - start));
    if (at < scanner->end && ends_sentence(start, at) && start > scanner->start)
        return take(scanner, TOKEN_CELL, value, (size_t)(at + 1 - start));
    /* A dash parts numbers, as in 1-2-3, unless it is the blank among packed tiles. */
    const char *dash = at > start && *at == '-' && is_digit(at[1]) ? at : NULL;
    enum { LONGER_THAN_PACKED = 40 };
    at += *start == '<';
    while (at < scanner->end && !ends_word(*at) && !(dash && at - start > LONGER_THAN_PACKED)) at++;
    if (scanner->end - start >= 3 && text_among((Text){start, 3}, "n/a")) at = start + 3;
    Text text = {start, (size_t)(at - start)};
    if (dash && (!looks_packed(text) || memchr(dash + 1, '-', (size_t)(at - dash - 1))))
        return take(scanner, TOKEN_CELL, value, (size_t)(dash - start));
    scanner->at = at;
    return classify(text);
}

static const char *closing_quote(Scanner *scanner) {
    char quote = *scanner->at;
    bool *unpaired = &scanner->unpaired[quote == '\''];
    for (const char *at = scanner->at + 1; !*unpaired && at < scanner->end; at++) {
        if (*at == quote) return at;
        at += *at == '\\';
    }
    *unpaired = true;
    return NULL;
}

static Token scan_string(Scanner *scanner) {
    const char *close = closing_quote(scanner), *start = scanner->at + 1, *end = close;
    if (!close) return take(scanner, TOKEN_SEPARATOR, BY_SPACE, 1);
    scanner->at = close + 1;
    while (start < end && *start == ' ') start++;
    while (start < end && end[-1] == ' ') end--;
    Text text = {start, (size_t)(end - start)};
    Token token = classify(text);
    bool cell = token.kind == TOKEN_CELL && !looks_packed(text);
    if (!cell && token.kind != TOKEN_SIZE) token.kind = TOKEN_STRING;
    return token;
}

/* An escaped line end, or the end of a row in LaTeX. */
static Token scan_escape(Scanner *scanner) {
    char next = scanner->at[1];
    if (next == 't') return take(scanner, TOKEN_SEPARATOR, BY_TAB, 2);
    if (next == 'n' || next == 'r') return take(scanner, TOKEN_SEPARATOR, BY_SLASH, 2);
    return take(scanner, TOKEN_SEPARATOR, next == '"' || next == '_' ? BY_SPACE : BY_SLASH, 1);
}

/* A # starts a comment, but for a spreadsheet's #REF!, the blank in 4,#,5 and the label in "Puzzle
 * #2" or "#2:". */
static Token scan_hash(Scanner *scanner) {
    enum { LONGEST_FAULT = 7 };
    const char *at = scanner->at, *after = at + 1;
    for (size_t size = 4; size <= LONGEST_FAULT && size <= (size_t)(scanner->end - at); size++)
        if (text_among((Text){at, size}, "#n/a #ref! #num! #name? #null! #div/0! #value! #spill!"))
            return take(scanner, TOKEN_CELL, STRAY, size);
    if (*after == ',') return take(scanner, TOKEN_CELL, 0, 1);
    while (is_digit(*after)) after++;
    bool named = at - scanner->start > 2 && at[-1] == ' ' && is_letter(at[-2]) && is_letter(at[-3]);
    if (after > at + 1 && (named || (at == scanner->start && *after == ':')))
        return take(scanner, TOKEN_LABEL_END, 0, (size_t)(after - at));
    return take(scanner, TOKEN_END, 0, 0);
}

static Token scan_angle(Scanner *scanner) {
    Token tag;
    if (!read_tag((Text){scanner->at, (size_t)(scanner->end - scanner->at)}, &tag))
        return scan_word(scanner);
    return take(scanner, tag.kind, tag.value, tag.text.size);
}

static bool starts_comment(const Scanner *scanner) {
    const char *at = scanner->at;
    bool spaced = at == scanner->start || at[-1] == ' ' || at[-1] == '\t' || at[-1] == ',';
    return spaced && (*at == '%' || (*at == '/' && at[1] == '/'));
}

Token scan_token(Scanner *scanner) {
    while (scanner->at < scanner->end && *scanner->at == ' ') scanner->at++;
    const char *at = scanner->at;
    if (at >= scanner->end || starts_comment(scanner)) return take(scanner, TOKEN_END, 0, 0);
    if (is_digit(*at)) return scan_word(scanner);
    if ((*at == '-' || *at == ':') && at > scanner->start && is_digit(at[-1]) && is_digit(at[1]))
        return take(scanner, TOKEN_SEPARATOR, BY_SPACE, 1);
    switch (*at) {
    case ',':
    case '&': return take(scanner, TOKEN_SEPARATOR, BY_COMMA, 1);
    case '\t': return take(scanner, TOKEN_SEPARATOR, BY_TAB, 1);
    case '|': return take(scanner, TOKEN_SEPARATOR, BY_BAR, 1);
    case ';': return take(scanner, TOKEN_SEPARATOR, BY_SEMICOLON, 1);
    case '/': return take(scanner, TOKEN_SEPARATOR, BY_SLASH, 1);
    case '#': return scan_hash(scanner);
    case '<': return scan_angle(scanner);
    case '`': return take(scanner, TOKEN_SEPARATOR, BY_SPACE, 1);
    case '\\': return scan_escape(scanner);
    case ':':
    case '=': return take(scanner, TOKEN_LABEL_END, 0, 1);
    case '(':
    case '[':
    case '{': return take(scanner, TOKEN_OPEN, 0, 1);
    case ')':
    case ']':
    case '}': return take(scanner, TOKEN_CLOSE, 0, 1);
    case '"':
    case '\'': return scan_string(scanner);
    default: return scan_word(scanner);
    }
}
