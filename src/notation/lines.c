#include "notation/lines.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LINE = MAX_LINE_MIB << 20, PART_SIZE = 1 << 16, ESCAPE = 0x1B };

/* The ASCII that plays the same part; NUL for what takes no room. The first match counts. */
static char plain_character(unsigned code) {
    static const struct {
        uint16_t first, last;
        char plain;
    } ranges[] = {
        {0x00A0, 0x00A0, ' '}, {0x00AD, 0x00AD, 0},   {0x00B7, 0x00B7, '_'}, {0x00D7, 0x00D7, 'x'},
        {0x2000, 0x200A, ' '}, {0x200B, 0x200F, 0},   {0x2010, 0x2015, '-'}, {0x2018, 0x2019, '\''},
        {0x201C, 0x201E, '"'}, {0x2022, 0x2022, '_'}, {0x202A, 0x202E, 0},   {0x202F, 0x202F, ' '},
        {0x205F, 0x205F, ' '}, {0x2060, 0x2069, 0},   {0x2205, 0x2205, '_'}, {0x2212, 0x2212, '-'},
        {0x2423, 0x2423, '_'}, {0x2502, 0x2503, '|'}, {0x2506, 0x2507, '|'}, {0x250A, 0x250B, '|'},
        {0x2551, 0x2551, '|'}, {0x2500, 0x257F, '-'}, {0x2580, 0x25FF, '_'}, {0x2610, 0x2610, '_'},
        {0x2B1B, 0x2B1C, '_'}, {0x3000, 0x3000, ' '}, {0x3001, 0x3001, ','}, {0xDC00, 0xDFFF, 0},
        {0xFE00, 0xFE0F, 0},   {0xFEFF, 0xFEFF, 0}};
    enum { FULL_WIDTH = 0xFEE0 };
    if (code > FULL_WIDTH + ' ' && code <= FULL_WIDTH + '~') return (char)(code - FULL_WIDTH);
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (code >= ranges[i].first && code <= ranges[i].last) return ranges[i].plain;
    return FOREIGN;
}

static void hand_out(Lines *lines, LineKind kind) {
    Line line = {kind, lines->ended + 1, {"", 0}};
    if (lines->size && (kind == LINE_WHOLE || kind == LINE_PART)) {
        lines->text[lines->size] = '\0';
        line.text = (Text){lines->text, lines->size};
    }
    lines->receive(lines->context, &line);
    lines->size = lines->searched = 0;
    lines->in_string = lines->in_comment = false;
}

static void refuse(Lines *lines, LineKind kind) {
    if (!lines->refused) hand_out(lines, kind);
    lines->refused = true;
}

static void end_line(Lines *lines) {
    if (!lines->refused) hand_out(lines, LINE_WHOLE);
    lines->refused = lines->in_escape = false;
    lines->ended++;
}

/* Whether the text ends with a comma after an item, where a line break would change nothing. */
static bool ends_item(Lines *lines) {
    const char *last = lines->text + lines->size - 1;
    if (*last != ',' || !strchr("]})\"", last[-1])) return false;
    for (; lines->searched < lines->size; lines->searched++) {
        char c = lines->text[lines->searched];
        if (c == '"') lines->in_string = !lines->in_string;
        if (c == '#' && !lines->in_string) lines->in_comment = true;
        if (c == '\\') lines->searched++;
    }
    return !lines->in_string && !lines->in_comment;
}

static bool grow(Lines *lines) {
    size_t room = lines->room ? 2 * lines->room : 256;
    char *text = realloc(lines->text, room + 1);
    if (text) {
        lines->text = text;
        lines->room = room;
    }
    lines->failed |= !text;
    return text;
}

static void append(Lines *lines, char c) {
    if (lines->size == MAX_LINE) refuse(lines, LINE_TOO_LONG);
    if (lines->refused || (lines->size == lines->room && !grow(lines))) return;
    lines->text[lines->size++] = c;
    if (lines->size >= PART_SIZE && ends_item(lines)) hand_out(lines, LINE_PART);
}

static void take_character(Lines *lines, unsigned code) {
    enum { DOS_END = 0x1A, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };
    bool after_return = lines->after_return;
    lines->after_return = code == '\r';
    if (code == '\n' || code == '\r' || code == LINE_SEPARATOR || code == PARAGRAPH_SEPARATOR) {
        if (code != '\n' || !after_return) end_line(lines);
    } else if (code == ESCAPE || (lines->in_escape && code >= ' ')) {
        lines->in_escape = !is_letter((int)code); /* a terminal's colours end with a letter */
    } else if ((code >= ' ' && code <= '~') || code == '\t') {
        append(lines, (char)code);
    } else if (code == '\f' || code == '\v' || code == DOS_END) {
        append(lines, ' ');
    } else if (code < ' ') {
        refuse(lines, LINE_BINARY);
    } else if (plain_character(code)) {
        append(lines, plain_character(code));
    }
}

/* What is not UTF-8 is taken for Latin-1. */
static void release_held(Lines *lines) {
    for (int i = 0; i < lines->held_count; i++) take_character(lines, lines->held[i]);
    lines->held_count = 0;
}

static void take_utf8(Lines *lines, uint8_t byte) {
    if ((byte & 0xC0) != 0x80) release_held(lines);
    if (!lines->held_count && (byte < 0xC2 || byte > 0xF4)) {
        take_character(lines, byte);
        return;
    }
    lines->held[lines->held_count++] = byte;
    int size = 2 + (lines->held[0] >= 0xE0) + (lines->held[0] >= 0xF0);
    if (lines->held_count < size) return;
    unsigned code = lines->held[0] & (0x7FU >> size);
    for (int i = 1; i < size; i++) code = code << 6 | (lines->held[i] & 0x3FU);
    lines->held_count = 0;
    take_character(lines, code);
}

static void take_unit(Lines *lines) {
    int high = lines->encoding == UTF16_LITTLE;
    lines->held_count = 0;
    take_character(lines, (unsigned)lines->held[high] << 8 | lines->held[!high]);
}

/* Two bytes tell: a byte order mark, or the zero half of an ASCII character, or the upper half of
 * a box's corner. */
static Encoding detect(uint8_t first, uint8_t second) {
    enum { BOXES = 0x25, LIGHT_CORNER = 0x0C };
    if ((first == 0xFF && second == 0xFE) || (first && !second)) return UTF16_LITTLE;
    if ((first == 0xFE && second == 0xFF) || (!first && second)) return UTF16_BIG;
    if (first == LIGHT_CORNER && second == BOXES) return UTF16_LITTLE;
    return first == BOXES && second == LIGHT_CORNER ? UTF16_BIG : UTF8;
}

static void take_byte(Lines *lines, uint8_t byte) {
    if (lines->encoding == ENCODING_UNKNOWN && lines->held_count) {
        lines->encoding = detect(lines->held[0], byte);
        if (lines->encoding == UTF8) {
            lines->held_count = 0;
            take_utf8(lines, lines->held[0]);
        }
    }
    if (lines->encoding == UTF8) {
        take_utf8(lines, byte);
        return;
    }
    lines->held[lines->held_count++] = byte;
    if (lines->held_count == 2) take_unit(lines);
}

/* Nearly all input is ASCII in short lines, which needs only copying. Returns how much it took. */
static size_t copy_ascii(Lines *lines, const uint8_t *bytes, size_t size) {
    size_t room = lines->room < PART_SIZE ? lines->room : PART_SIZE - 1, count = 0;
    if (lines->encoding != UTF8 || lines->held_count || lines->in_escape || lines->refused ||
        lines->after_return || lines->size >= room)
        return 0;
    if (size > room - lines->size) size = room - lines->size;
    while (count < size && bytes[count] >= ' ' && bytes[count] <= '~') count++;
    memcpy(lines->text + lines->size, bytes, count);
    lines->size += count;
    return count;
}

bool lines_feed(Lines *lines, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size && !lines->failed;) {
        i += copy_ascii(lines, bytes + i, size - i);
        if (i < size) take_byte(lines, bytes[i++]);
    }
    return !lines->failed;
}

bool lines_end(Lines *lines) {
    release_held(lines);
    if (lines->size && !lines->failed) end_line(lines);
    return !lines->failed;
}

void lines_free(Lines *lines) {
    free(lines->text);
}
