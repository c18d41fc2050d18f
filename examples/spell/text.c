#include "text.h"

#include <errno.h>
#include <loyd/search.h>
#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* No UTF-8 has this byte. It stands for a NUL, which would hide the rest of a piece. */
enum { NOT_TEXT = 0xff };

static _Noreturn void fail_to_read(const char *name) {
    fprintf(stderr, "spell: cannot read %s: %s\n", name, strerror(errno));
    exit(LOYD_BAD_INPUT);
}

Source source_open(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) fail_to_read(path);
    return (Source){.file = file, .name = path};
}

void source_close(Source *source) {
    fclose(source->file);
}

static bool is_space(int c) {
    return c == ' ' || c == '\t' || c == '\r';
}

/* False at the end of the file. */
static bool read_piece(Source *source, const char *separators) {
    char *piece = source->piece;
    size_t size = 0, solid = 0;
    int c = 0;
    source->line = source->newlines + 1;
    source->cut = false;
    while (!source->cut && (c = getc(source->file)) != EOF &&
           !(c && c <= ' ' && strchr(separators, c))) {
        bool full = size + 1 == sizeof source->piece;
        if (!full && (size || !is_space(c))) piece[size++] = (char)(c ? c : NOT_TEXT);
        if (!is_space(c)) solid = size;
        source->cut = full && !is_space(c);
        if (size == 3 && source->line == 1 && memcmp(piece, BYTE_ORDER_MARK, 3) == 0)
            size = solid = 0;
    }
    if (ferror(source->file)) fail_to_read(source->name);
    source->newlines += c == '\n';
    piece[solid] = '\0';
    return c != EOF || solid;
}

char *source_next(Source *source, const char *separators) {
    while (source->cut) read_piece(source, separators);
    while (read_piece(source, separators))
        if (*source->piece) return source->piece;
    return NULL;
}

/* Steps past one character. False if the bytes are not one (RFC 3629, section 3). */
static bool decode(const unsigned char **at, Letter *letter) {
    static const Letter least[] = {0, 0x80, 0x800, 0x10000};
    Letter code = *(*at)++;
    if (code >= 0xf8 || (code & 0xc0) == 0x80) return false;
    int more = (code >= 0xc0) + (code >= 0xe0) + (code >= 0xf0);
    if (more) code &= 0x3fU >> more;
    for (int i = 0; i < more; i++) {
        if ((**at & 0xc0) != 0x80) return false;
        code = code << 6 | (*(*at)++ & 0x3fU);
    }
    *letter = code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
    return code >= least[more] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
}

bool word_read(const Source *source, const char *text, Word *word) {
    const unsigned char *first = (const unsigned char *)text;
    word->text = text;
    word->length = 0;
    for (const unsigned char *at = first; *at; word->length++) {
        int byte = (int)(at - first) + 1;
        Letter *letter = &word->letters[word->length];
        if (word->length < MAX_LETTERS && decode(&at, letter) && *letter >= ' ') continue;
        fprintf(stderr, "spell: %s:%ld: ", source->name, source->line);
        if (word->length == MAX_LETTERS)
            fprintf(stderr, "the word is too long: the limit is %d characters\n", MAX_LETTERS);
        else if (first[byte - 1] < ' ')
            fprintf(stderr, "a tab or control character at byte %d of the word\n", byte);
        else
            fprintf(stderr, "invalid UTF-8 at byte %d of the word\n", byte);
        return false;
    }
    return true;
}

void *resize(void *items, size_t count, size_t size) {
    void *resized = count < SIZE_MAX / size ? realloc(items, (count + 1) * size) : NULL;
    if (resized) return resized;
    fputs("spell: out of memory\n", stderr);
    exit(LOYD_FAILED);
}

char *copy_text(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(resize(NULL, size, 1), text, size);
}
