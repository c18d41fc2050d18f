#include "text/json.h"

#include <stdlib.h>

#include "text/decode.h"

/* Punctuation is its own kind. */
enum { END = 0, OPEN = '[', CLOSE = ']', STRING = '"', BARE = 'a', BAD_STRING = '!' };

typedef struct {
    char kind;
    Text text;
} Token;

static const char OPENERS[] = "[{(", CLOSERS[] = "]})", ESCAPES[] = "\"\\/bfnrt",
                  ESCAPED[] = "\"\\/\b\f\n\r\t";

static Token scan_string(const char *start, const char *end) {
    bool valid = true;
    const char *at = start + 1;
    for (; at < end && *at != *start && *at != '\n'; at++) {
        if (*at != '\\' || at + 1 == end || at[1] == '\n') continue;
        bool code = *++at == 'u' && strspn(at + 1, "0123456789abcdefABCDEF") >= 4;
        valid &= code || is_among(*at, ESCAPES) || *start == '\'';
    }
    if (at == end) return (Token){END, {start, 0}};
    return (Token){valid && *at == *start ? STRING : BAD_STRING, text_between(start, at + 1)};
}

static bool starts_comment(const char *at) {
    return (*at == '#' && !is_among(at[1], ",])")) || *at == '%' || (*at == '/' && at[1] == '/');
}

/* A name and the round bracket after it, as in np.int64(7), are one opener. */
static Token scan(const char *at, const char *end) {
    while (at < end && (*at == ' ' || *at == '\t')) at++;
    const char *start = at;
    if (at < end && starts_comment(at)) at = memchr(at, '\n', (size_t)(end - at));
    if (!at || at == end) return (Token){END, {start, 0}};
    if (is_among(*at, ",:;\n")) return (Token){*at, {at, 1}};
    if (is_among(*at, CLOSERS)) return (Token){CLOSE, {at, 1}};
    if (*at == '"' || *at == '\'') return scan_string(at, end);
    while (at < end && (is_digit(*at) || !is_among(*at, " \t\n,:;[]{}()\""))) at++;
    bool opens = at < end && (at == start || (*at == '(' && is_letter(*start)));
    return (Token){opens ? OPEN : BARE, text_between(start, at + opens)};
}

static Token scan_past_lines(const char *at, const char *end) {
    Token token = scan(at, end);
    while (token.kind == '\n') token = scan(text_end(token.text), end);
    return token;
}

/* ---- Checking ---- */

enum { ITEM = 0, KEY = 'k', COLON = ':', VALUE = 'v', SEPARATOR = ',' };
typedef struct JsonLevel Level;

/* A list parts all its items by commas, or none. */
static bool part_by(Level *level, char separator) {
    if (!level->separator) level->separator = separator;
    return level->separator == separator;
}

static bool take_value(Level *level, bool scalar) {
    if (level->expects == SEPARATOR) {
        level->has_items = true;
        return !level->is_object && part_by(level, ' ');
    }
    if (level->expects == COLON || (level->expects == KEY && !scalar)) return false;
    level->has_items |= !scalar;
    level->expects = level->expects == KEY ? COLON : SEPARATOR;
    return true;
}

/* Braces hold a list until a colon follows their first item. */
static bool take_punctuation(Level *level, Token token) {
    char expected = level->expects;
    if (token.kind == CLOSE)
        return *token.text.start == CLOSERS[strchr(OPENERS, level->opener) - OPENERS] &&
               expected != COLON && expected != VALUE;
    if (token.kind == ':') {
        bool first = level->opener == '{' && !level->has_items && expected == SEPARATOR;
        level->is_object = level->has_items = true;
        level->expects = VALUE;
        return first || expected == COLON;
    }
    level->has_items = true;
    level->expects = level->is_object ? KEY : ITEM;
    if (level->is_object) return token.kind == ',' && expected == SEPARATOR;
    return token.kind == ';' || part_by(level, ',');
}

static bool refuse(const JsonParser *parser, Token token, Error *error) {
    Excerpt shown = excerpt(text_trim(token.text, "\n"));
    if (token.kind == BAD_STRING && text_end(token.text)[-1] == '\n')
        return fail_input(error, "unclosed", "the string %s is never closed", shown.text);
    if (token.kind == BAD_STRING)
        return fail_input(error, "syntax", "the string %s has an unknown escape", shown.text);
    if (parser->new_line && token.kind != CLOSE)
        return fail_input(error, "unclosed", "a comma or a closing bracket is missing before '%s'",
                          shown.text);
    return check_decoded(token.text, error) &&
           fail_input(error, "syntax", "'%s' is out of place", shown.text);
}

static bool take(JsonParser *parser, Token token, Error *error) {
    bool value = token.kind == OPEN || token.kind == STRING || token.kind == BARE;
    Level *level = &parser->levels[parser->depth ? parser->depth - 1 : 0];
    if (token.kind == BAD_STRING ||
        !(value ? take_value(level, token.kind != OPEN) : take_punctuation(level, token)))
        return refuse(parser, token, error);
    parser->depth -= token.kind == CLOSE;
    if (token.kind != OPEN) return true;
    if (parser->depth == MAX_DEPTH)
        return fail_input(error, "too-deep", "brackets nest more than %d deep", MAX_DEPTH);
    parser->levels[parser->depth++] = (Level){.opener = text_end(token.text)[-1]};
    return true;
}

JsonStatus json_parse(JsonParser *parser, Text text, Error *error) {
    for (;;) {
        Token token = scan(text.start + parser->at, text_end(text));
        if (token.kind == END || (token.kind == BARE && text_end(token.text) == text_end(text)))
            return JSON_MORE;
        parser->at = (size_t)(token.text.start - text.start);
        if (token.kind != '\n' && !take(parser, token, error)) return JSON_FAILED;
        parser->at += token.text.size;
        parser->new_line = token.kind == '\n';
        if (!parser->depth) return JSON_DONE;
        if (parser->depth == 1 && parser->levels->opener == '[' &&
            (token.kind == CLOSE || token.kind == STRING))
            return JSON_ITEM;
    }
}

/* Tells data from brackets in prose, such as "(2 moves)", and from indices, as in b[3][3]. */
static bool opens_data(const char *at, const char *end, bool named, bool numbers) {
    enum { ENOUGH = 6 };
    int depth = 0, words = 0, figures = 0;
    bool commas = false, braces = false;
    for (Token token; words + figures < ENOUGH; at = text_end(token.text)) {
        token = scan(at, end);
        bool empty = !words && !figures && !commas, ended = token.kind == END || token.kind == '\n';
        if (ended && empty) return true;
        if (token.kind == STRING || token.kind == BAD_STRING) return numbers || empty;
        if (braces && (token.kind == ':' || (token.kind == CLOSE && empty))) return numbers;
        depth += (token.kind == OPEN) - (token.kind == CLOSE);
        if (ended || !depth) break;
        braces |= *token.text.start == '{';
        commas |= token.kind == ',';
        figures += token.kind == BARE && text_digits(token.text);
        words += token.kind == BARE && !text_digits(token.text);
    }
    return numbers && figures > (named ? 2 : 0) && figures + commas > (words ? words : 1);
}

const char *json_find(Text line, bool numbers) {
    enum { LONGEST_LABEL = 256 };
    bool quoted = false, letters = false;
    for (size_t i = 0; i < line.size && i < LONGEST_LABEL; i++) {
        const char *at = line.start + i;
        letters |= is_letter(*at);
        quoted ^= *at == '"';
        if (is_digit(*at) || *at == ' ' || quoted) continue;
        if (starts_comment(at) && !is_digit(at[1])) break;
        if (!is_among(*at, OPENERS)) continue;
        if (text_among(text_trim(line, " \t,"), "[]")) return at;
        if (!letters && text_numbers((Text){line.start, i}) > 1) break; /* it is among cells */
        bool named = i && (is_letter(at[-1]) || is_digit(at[-1]));
        if (named && *at == '(' && scan(at + 1, text_end(line)).kind == OPEN) continue;
        if (opens_data(at, text_end(line), named, numbers)) return at;
    }
    return NULL;
}

/* ---- Reading ---- */

Json json_value(Text text) {
    const char *end = text_end(text);
    Token first = scan_past_lines(text.start, end), last = first;
    if (first.kind != OPEN)
        return (Json){first.kind == STRING ? JSON_STRING : JSON_BARE, first.text};
    int tokens = 0;
    bool is_object = false;
    for (int depth = 1; depth && last.kind != END; tokens++) {
        last = scan_past_lines(text_end(last.text), end);
        depth += (last.kind == OPEN) - (last.kind == CLOSE);
        is_object |= tokens == 1 && last.kind == ':';
    }
    Text whole = text_between(text_end(first.text) - 1, text_end(last.text));
    is_object |= tokens == 1 && *whole.start == '{';
    return (Json){is_object ? JSON_OBJECT : JSON_LIST, whole};
}

JsonItems json_items(Json container) {
    return (JsonItems){.rest = {container.text.start + 1, container.text.size - 2},
                       .is_object = container.kind == JSON_OBJECT};
}

/* Two commas in a row have an empty item between them. */
bool json_next(JsonItems *items) {
    const char *end = text_end(items->rest);
    Token token = scan(items->rest.start, end);
    items->separator = ' ';
    for (bool parted = !items->after_item;; token = scan(text_end(token.text), end)) {
        if (token.kind == END) return false;
        if (!is_among(token.kind, ",;\n") || (token.kind == ',' && parted)) break;
        if (token.kind != '\n' || items->separator == ' ') items->separator = token.kind;
        parted |= token.kind != '\n';
    }
    Text from = text_between(token.text.start, end);
    if (items->is_object) {
        items->key = json_value(from);
        from = text_between(text_end(scan_past_lines(text_end(token.text), end).text), end);
    }
    items->item = token.kind == ',' ? (Json){JSON_BARE, {from.start, 0}} : json_value(from);
    items->rest = text_between(text_end(items->item.text), end);
    items->after_item = true;
    return true;
}

/* Of the \u at `at`; 0 if there is none. */
static unsigned code_unit(const char *at, const char *end) {
    if (end - at < 6 || strncmp(at, "\\u", 2) != 0) return 0;
    char hex[5] = {at[2], at[3], at[4], at[5], '\0'};
    return (unsigned)strtoul(hex, NULL, 16);
}

/* The character of the escape at `*at`, which it passes. Half of a surrogate pair becomes U+FFFD.
 */
static unsigned unescape(const char **at, const char *end) {
    const char *letter = *at + 1, *escape = strchr(ESCAPES, *letter);
    unsigned code = code_unit(*at, end);
    *at = letter + 1;
    if (*letter != 'u' || end - letter <= 4)
        return (unsigned char)(escape ? ESCAPED[escape - ESCAPES] : *letter);
    *at += 4;
    if (!is_high_surrogate(code) && !is_low_surrogate(code)) return code;
    unsigned low = code_unit(*at, end);
    if (!is_high_surrogate(code) || !is_low_surrogate(low)) return 0xFFFD;
    *at += 6;
    return join_surrogates(code, low);
}

void json_text(Json scalar, Buffer *text) {
    bool quoted = scalar.kind == JSON_STRING;
    const char *at = scalar.text.start + quoted, *end = text_end(scalar.text) - quoted;
    const char *odd = at;
    while (quoted && odd < end && *odd != '\\' && !(*odd & 0x80)) odd++;
    if (!quoted || odd == end) {
        buffer_add(text, text_between(at, end));
        return;
    }
    Buffer bytes = {0};
    while (at < end) {
        if (*at == '\\')
            buffer_put_utf8(&bytes, unescape(&at, end));
        else
            buffer_put(&bytes, *at++);
    }
    decode_all(buffer_text(&bytes), text);
    text->failed |= bytes.failed;
    buffer_free(&bytes);
}

Excerpt json_key(const JsonItems *items) {
    Text key = text_trim(items->key.text, "\"'");
    char name[sizeof(Excerpt)];
    size_t size = 0;
    for (const char *at = key.start, *end = text_end(key); at < end && size < sizeof name;) {
        unsigned code = *at == '\\' ? unescape(&at, end) : (unsigned char)*at++;
        name[size++] = (char)(code < 0x80 ? code : '?');
    }
    return excerpt((Text){name, size});
}

void json_join(Json value, Buffer *text) {
    if (value.kind > JSON_STRING) {
        for (JsonItems items = json_items(value); json_next(&items);) json_join(items.item, text);
        return;
    }
    if (text->size) buffer_put(text, ' ');
    json_text(value, text);
}
