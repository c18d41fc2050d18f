#include "text/decode.h"

#include <stdint.h>

enum { KEPT = -1, DROPPED = 0, ESCAPE = 0x1B, DOS_END = 0x1A, LONGEST_CHARACTER = 4 };

/* The ASCII that plays the same part. The first match counts. */
static int plain_character(unsigned code) {
    static const struct {
        uint16_t first, last;
        char plain;
    } ranges[] = {{0x00A0, 0x00A0, ' '},  {0x00AD, 0x00AD, 0},    {0x00B2, 0x00B2, '2'},
                  {0x00B4, 0x00B4, '\''}, {0x00B7, 0x00B7, '_'},  {0x00D7, 0x00D7, '*'},
                  {0x02BC, 0x02BC, '\''}, {0x2000, 0x200A, ' '},  {0x200B, 0x200F, 0},
                  {0x2010, 0x2015, '-'},  {0x2018, 0x2019, '\''}, {0x201C, 0x201E, '"'},
                  {0x2022, 0x2022, '_'},  {0x2028, 0x2029, '\n'}, {0x202A, 0x202E, 0},
                  {0x202F, 0x202F, ' '},  {0x2032, 0x2032, '\''}, {0x205F, 0x205F, ' '},
                  {0x2060, 0x2069, 0},    {0x2205, 0x2205, '_'},  {0x2212, 0x2212, '-'},
                  {0x2423, 0x2423, '_'},  {0x2502, 0x2503, '|'},  {0x2506, 0x2507, '|'},
                  {0x250A, 0x250B, '|'},  {0x2551, 0x2551, '|'},  {0x2500, 0x257F, '-'},
                  {0x2580, 0x25FF, '_'},  {0x2610, 0x2610, '_'},  {0x2B1B, 0x2B1C, '_'},
                  {0x3000, 0x3000, ' '},  {0x3001, 0x3001, ','},  {0xFE00, 0xFE0F, 0},
                  {0xFEFF, 0xFEFF, 0}};
    enum { FULL_WIDTH = 0xFEE0 };
    if (code > FULL_WIDTH + ' ' && code <= FULL_WIDTH + '~') return (int)(code - FULL_WIDTH);
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (code >= ranges[i].first && code <= ranges[i].last) return ranges[i].plain;
    return KEPT;
}

/* What to write for a character, or KEPT or DROPPED. */
static int translate(Decoder *decoder, unsigned code) {
    bool after_return = decoder->after_return, escaped = decoder->after_backslash;
    decoder->after_return = code == '\r';
    decoder->after_backslash = code == '\\' && !escaped;
    decoder->in_colour &= code >= ' ';
    if (code == '\n' || code == '\r') {
        decoder->in_quotes = false;
        return code == '\n' && after_return ? DROPPED : '\n';
    }
    if (code == ESCAPE || decoder->in_colour) {
        decoder->in_colour = !is_letter((int)code);
        return DROPPED;
    }
    if (code == '\f' || code == '\v' || code == DOS_END) return ' ';
    if (code < ' ' && code != '\t') return (unsigned char)NOT_TEXT;
    decoder->in_quotes ^= code == '"' && !escaped;
    return code < 0x80 || decoder->in_quotes ? KEPT : plain_character(code);
}

static void translate_all(Decoder *decoder, bool last, Buffer *text) {
    Text utf8 = buffer_text(&decoder->utf8);
    const char *at = utf8.start, *end = text_end(utf8);
    while (at < end) {
        unsigned code = 0;
        size_t size = scan_utf8(at, &code);
        if (!size && !last && end - at < LONGEST_CHARACTER && !strpbrk(at, "\r\n")) break;
        int plain = translate(decoder, size ? code : '?');
        if (!size) plain = (unsigned char)NOT_UTF8;
        while (plain == KEPT && !decoder->after_backslash && is_plain(at[size])) size++;
        if (plain == KEPT) buffer_add(text, (Text){at, size});
        if (plain > DROPPED) buffer_put(text, (char)plain);
        at += size ? size : 1;
    }
    buffer_drop(&decoder->utf8, (size_t)(at - utf8.start));
}

static unsigned unit_at(const Decoder *decoder, size_t at) {
    const uint8_t *bytes = (const uint8_t *)decoder->utf16.bytes + at;
    return (unsigned)(bytes[!decoder->big_endian] << 8 | bytes[decoder->big_endian]);
}

static void convert_utf16(Decoder *decoder, bool last) {
    size_t at = 0, size = decoder->utf16.size;
    for (; at + 2 <= size; at += 2) {
        unsigned code = unit_at(decoder, at);
        bool has_next = at + 4 <= size;
        if (is_high_surrogate(code) && !has_next && !last) break;
        if (is_high_surrogate(code) && has_next && is_low_surrogate(unit_at(decoder, at + 2)))
            code = join_surrogates(code, unit_at(decoder, at += 2));
        if (is_high_surrogate(code) || is_low_surrogate(code))
            buffer_put(&decoder->utf8, NOT_UTF8);
        else
            buffer_put_utf8(&decoder->utf8, code);
    }
    for (; last && at < size; at++) buffer_put(&decoder->utf8, NOT_UTF8);
    buffer_drop(&decoder->utf16, at);
}

static void read_byte_order_mark(Decoder *decoder) {
    const char *bytes = decoder->utf8.bytes;
    decoder->begun = true;
    decoder->big_endian = memcmp(bytes, "\xFE\xFF", 2) == 0;
    decoder->is_utf16 = decoder->big_endian || memcmp(bytes, "\xFF\xFE", 2) == 0;
    if (!decoder->is_utf16) return;
    decoder->utf16 = decoder->utf8;
    decoder->utf8 = (Buffer){0};
}

void decode(Decoder *decoder, Text bytes, bool last, Buffer *text) {
    buffer_add(decoder->is_utf16 ? &decoder->utf16 : &decoder->utf8, bytes);
    if (!decoder->begun && decoder->utf8.size >= 2) read_byte_order_mark(decoder);
    if (decoder->is_utf16) convert_utf16(decoder, last);
    size_t waiting = decoder->utf8.size;
    translate_all(decoder, last, text);
    decoder->begun |= decoder->utf8.size < waiting;
    text->failed |= decoder->utf8.failed || decoder->utf16.failed;
}

void decoder_free(Decoder *decoder) {
    buffer_free(&decoder->utf16);
    buffer_free(&decoder->utf8);
}

void decode_all(Text bytes, Buffer *text) {
    Decoder decoder = {0};
    decode(&decoder, bytes, true, text);
    decoder_free(&decoder);
}

bool check_decoded(Text text, Error *error) {
    if (text_has(text, NOT_TEXT))
        return fail_input(error, "binary", "this is not text; if it should be, save it as UTF-8");
    return !text_has(text, NOT_UTF8) || fail_encoding(error);
}

bool fail_encoding(Error *error) {
    return fail_input(error, "encoding", "this line is not UTF-8; save the file as UTF-8");
}
