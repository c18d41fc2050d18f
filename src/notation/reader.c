/* Joins the stages: bytes to lines (lines.h), to tokens (token.h), to rows (phrase.h outside
 * brackets, nest.h inside), to the reading that makes a board (sheet.h). */
#include "notation/reader.h"

#include <stdlib.h>
#include <string.h>

#include "notation/diagnose.h"
#include "notation/lines.h"
#include "notation/nest.h"

struct loyd_reader {
    Lines lines;
    Phrases phrases;
    Nest nest;
    Sheet sheet;
    Outbox outbox;
    size_t line;  /* the last one seen */
    bool refused; /* the rest of that line */
    char name[];
};

/* A table's border, which does not part the rows on either side. */
static bool is_rule(Text text) {
    return text.size && strspn(text.start, " \t-=+|:_") == text.size &&
           (strstr(text.start, "--") || strstr(text.start, "==") || strstr(text.start, "-+") ||
            strstr(text.start, "-|") || strstr(text.start, "-:"));
}

static bool is_comment(Scanner scanner) {
    return scan_token(&scanner).kind == TOKEN_END && scanner.at < scanner.end;
}

static void refuse_line(Reader *reader, const Line *line) {
    Error error;
    if (line->kind == LINE_BINARY)
        fail_input(&error, "binary", "this is not text; skipped up to the next good board");
    else
        fail_input(&error, "too-long", "the line is longer than %d MiB", MAX_LINE_MIB);
    nest_abandon(&reader->nest);
    sheet_refuse(&reader->sheet, line->number, &error);
    reader->outbox.muted |= line->kind == LINE_BINARY;
}

static void read_line(Reader *reader, const Line *line, bool resumed) {
    Scanner scanner = scanner_of(line->text);
    Nest *nest = &reader->nest;
    if (nest->depth && !resumed) nest_begin_line(nest, scanner);
    if (!nest->depth && (is_rule(line->text) || (*scanner.at == '#' && is_comment(scanner))))
        return;
    for (bool amid = resumed; !reader->refused; amid = true) {
        if (!nest->depth && !read_phrases(&reader->phrases, &scanner, line->number, amid)) break;
        reader->refused = !read_nest(nest, &scanner, line->number);
        if (nest->depth) break;
    }
    /* A size on a line of its own holds for the boards below, where it fits. */
    if (!nest->depth) reader->sheet.firm = false;
}

static void take_line(void *context, const Line *line) {
    Reader *reader = context;
    bool resumed = line->number == reader->line;
    reader->line = line->number;
    reader->refused &= resumed;
    if (reader->outbox.failed || reader->refused) return;
    if (line->kind == LINE_BINARY || line->kind == LINE_TOO_LONG)
        refuse_line(reader, line);
    else
        read_line(reader, line, resumed);
}

Reader *reader_new(const char *name, Shape size) {
    size_t name_size = name ? strlen(name) : 0;
    Reader *reader = calloc(1, sizeof *reader + name_size + 1);
    if (!reader) return NULL;
    if (name) reader->outbox.name = (Text){memcpy(reader->name, name, name_size + 1), name_size};
    reader->lines = (Lines){.receive = take_line, .context = reader};
    reader->sheet = (Sheet){.outbox = &reader->outbox, .hints.size = size, .join = JOIN_WALL};
    reader->phrases.sheet = &reader->sheet;
    reader->nest.phrases = &reader->phrases;
    return reader;
}

void reader_free(Reader *reader) {
    if (!reader) return;
    nest_free(&reader->nest);
    run_free(&reader->phrases.run);
    sheet_free(&reader->sheet);
    outbox_free(&reader->outbox);
    lines_free(&reader->lines);
    free(reader);
}

bool reader_feed(Reader *reader, const void *bytes, size_t size) {
    return lines_feed(&reader->lines, bytes, size) && !reader->outbox.failed;
}

bool reader_pause(Reader *reader) {
    if (!reader->nest.depth) sheet_pause(&reader->sheet);
    return !reader->outbox.failed;
}

bool reader_end(Reader *reader) {
    if (!lines_end(&reader->lines)) return false;
    nest_abandon(&reader->nest);
    sheet_finish(&reader->sheet);
    if (!reader->outbox.made) {
        Error error;
        fail_input(&error, "no-board", "found no board; write one like 1 2 3/4 5 6/7 0 8");
        sheet_refuse(&reader->sheet, 1, &error);
    }
    return !reader->outbox.failed;
}

Entry *reader_next(Reader *reader) {
    return outbox_next(&reader->outbox);
}

/* The first error; or else the board, if it is the only one. */
static Entry *only_entry(Reader *reader) {
    Entry *entry = reader_next(reader);
    size_t count = 1;
    for (Entry *other; entry->board && (other = reader_next(reader)); count++) {
        entry_free(entry);
        entry = other;
    }
    if (count == 1 || entry->error) return entry;
    entry_free(entry);
    Error error;
    fail_input(&error, "several", "found %zu boards where one is wanted", count);
    return entry_of_error(&error);
}

Entry *read_one(const char *text, Shape size) {
    Reader *reader = reader_new(NULL, size);
    bool read = reader && reader_feed(reader, text, strlen(text)) && reader_end(reader);
    Entry *entry = read ? only_entry(reader) : NULL;
    reader_free(reader);
    return entry;
}

Entry *read_tiles(Shape shape, const int *tiles) {
    Error error;
    if (!check_shape(shape, &error) || !check_values(tiles, shape_cells(shape), &error))
        return entry_of_error(&error);
    Tile checked[MAX_CELLS];
    for (int i = 0; i < shape_cells(shape); i++) checked[i] = (Tile)(tiles[i] % shape_cells(shape));
    return entry_of_board(shape, checked);
}

bool read_shape(const char *text, Shape *shape, Error *error) {
    const char *at = text;
    Shape read = {scan_number(&at), 0};
    bool sides = at > text && to_lower(*at++) == 'x' && is_digit(*at);
    if (sides) read.height = scan_number(&at);
    if (!sides || *at)
        return fail_input(error, "size", "'%s' is not a size: write width x height, such as 4x3",
                          excerpt((Text){text, strlen(text)}).text);
    if (!check_shape(read, error)) return false;
    *shape = read;
    return true;
}
