#include "puzzle/notation/scramble_reader.h"

#include <stdlib.h>

#include "puzzle/notation/block.h"

enum { MAX_SCRAMBLE = MAX_LINE_MIB << 20, CHUNK = 1 << 16 };

/* A square bracket may start a list or a commutator, so text/document, which takes it for a list,
 * is of no use here. */
typedef enum { BETWEEN, AFTER_BRACKET, IN_LINE, IN_BLOCK, IN_JSON, IN_BINARY } Place;

struct ScrambleReader {
    ScrambleReceiver *receive;
    void *context;
    Decoder decoder;
    Buffer decoded;
    bool has_items;

    Place place;
    size_t line;
    size_t list_line;  /* where the open list began; or 0 */
    size_t value_line; /* where the last value or list ended */

    Buffer item;
    size_t item_line;
    size_t last_line_start; /* in the item */
    bool too_long;          /* its start is dropped */

    const BlockForm *block;
    size_t depth; /* of braces */
    bool in_string, escaped;
};

/* ---- Items ---- */

static void report(ScrambleReader *self, size_t line, const Error *error) {
    self->has_items = true;
    self->receive(self->context, line, text_of(""), error);
}

static void drop_item(ScrambleReader *self) {
    buffer_drop(&self->item, self->item.size);
    self->last_line_start = 0;
    self->too_long = false;
    self->place = BETWEEN;
}

static void refuse_item(ScrambleReader *self, const Error *error) {
    report(self, self->item_line, error);
    drop_item(self);
}

static void hand_over(ScrambleReader *self) {
    if (self->too_long) {
        Error error;
        fail_input(&error, "too-long", "the scramble is longer than %d MiB", MAX_LINE_MIB);
        refuse_item(self, &error);
        return;
    }
    self->has_items = true;
    if (!self->item.failed)
        self->receive(self->context, self->item_line, buffer_text(&self->item), NULL);
    drop_item(self);
}

static void keep(ScrambleReader *self, char c) {
    if (self->item.size == MAX_SCRAMBLE) {
        buffer_drop(&self->item, self->item.size);
        self->last_line_start = 0;
        self->too_long = true;
    }
    buffer_put(&self->item, c);
}

/* ---- Lines and blocks ---- */

static Text last_line(const ScrambleReader *self) {
    Text item = buffer_text(&self->item);
    return line_content(text_from(item, item.start + self->last_line_start));
}

static Text first_word(Text line) {
    return text_word(&line, " \t");
}

static void begin_block(ScrambleReader *self) {
    self->block = block_form(first_word(last_line(self)));
    self->last_line_start = self->item.size;
    self->place = IN_BLOCK;
}

static bool check_line(const ScrambleReader *self, Text line, Error *error) {
    if (!check_decoded(line, error)) return false;
    return (!self->list_line && self->item_line != self->value_line) ||
           fail_input(error, "syntax", "'%s' is out of place", excerpt(line).text);
}

/* A file that is not text from the start is one error, and not one for each line end in it. */
static void end_line(ScrambleReader *self) {
    Text line = last_line(self);
    Error error;
    if (!line.size && !self->too_long) {
        drop_item(self);
    } else if (!check_line(self, line, &error)) {
        bool is_binary = !self->has_items && text_has(line, NOT_TEXT);
        refuse_item(self, &error);
        self->list_line = 0;
        if (is_binary) self->place = IN_BINARY;
    } else if (block_form(first_word(line))) {
        begin_block(self);
    } else {
        hand_over(self);
    }
}

static void end_line_of_block(ScrambleReader *self) {
    Text word = first_word(last_line(self));
    if (text_is(word, "End")) {
        hand_over(self);
    } else if (block_form(word)) {
        Error error;
        fail_unclosed_block(self->block, &error);
        report(self, self->item_line, &error);
        buffer_drop(&self->item, self->last_line_start);
        self->last_line_start = 0;
        self->too_long = false;
        self->item_line = self->line;
        begin_block(self);
    } else {
        self->last_line_start = self->item.size;
    }
}

static void take_in_line(ScrambleReader *self, char c) {
    keep(self, c);
    if (c != '\n') return;
    if (self->place == IN_LINE)
        end_line(self);
    else
        end_line_of_block(self);
}

/* ---- JSON ---- */

/* A brace at the margin starts the next object, so a line that was cut short is one error. */
static bool breaks_off(const ScrambleReader *self, char c) {
    Text item = buffer_text(&self->item);
    return c == '{' && text_last(item) == '\n' && text_last(text_trim(item, " \t\n")) != ':';
}

static void take_in_json(ScrambleReader *self, char c) {
    if (breaks_off(self, c)) {
        hand_over(self);
        self->place = IN_JSON;
        self->item_line = self->line;
        self->depth = 0;
    }
    keep(self, c);
    if (c == '"' && !self->escaped) self->in_string = !self->in_string;
    self->in_string &= c != '\n';
    self->escaped = self->in_string && c == '\\' && !self->escaped;
    if (self->in_string) return;
    if (c == '{') self->depth++;
    if (c == '}') self->depth--;
    if (self->depth) return;
    self->value_line = self->line;
    hand_over(self);
}

/* ---- The stream ---- */

static void take_between(ScrambleReader *self, char c) {
    bool after_value = self->list_line || self->value_line == self->line;
    if (is_among(c, " \t\n") || (c == ',' && after_value)) return;
    self->item_line = self->line;
    if (c == ']' && self->list_line) {
        self->list_line = 0;
        self->value_line = self->line;
    } else if (is_among(c, "{\"")) {
        self->place = IN_JSON;
        take_in_json(self, c);
    } else {
        self->place = c == '[' && !self->list_line ? AFTER_BRACKET : IN_LINE;
        keep(self, c);
    }
}

static void take_after_bracket(ScrambleReader *self, char c) {
    if (is_among(c, " \t\n")) return;
    if (is_among(c, "{\"]")) {
        self->list_line = self->item_line;
        drop_item(self);
        take_between(self, c);
    } else {
        self->place = IN_LINE;
        keep(self, c);
    }
}

static void take(ScrambleReader *self, char c) {
    switch (self->place) {
    case BETWEEN: take_between(self, c); break;
    case AFTER_BRACKET: take_after_bracket(self, c); break;
    case IN_LINE:
    case IN_BLOCK: take_in_line(self, c); break;
    case IN_JSON: take_in_json(self, c); break;
    case IN_BINARY: break;
    }
    self->line += c == '\n';
}

static bool has_failed(const ScrambleReader *self) {
    return self->decoded.failed || self->item.failed;
}

static bool take_bytes(ScrambleReader *self, Text bytes, bool last) {
    decode(&self->decoder, bytes, last, &self->decoded);
    if (last) buffer_put(&self->decoded, '\n');
    for (size_t i = 0; i < self->decoded.size && !has_failed(self); i++)
        take(self, self->decoded.bytes[i]);
    buffer_drop(&self->decoded, self->decoded.size);
    return !has_failed(self);
}

ScrambleReader *scramble_reader_new(ScrambleReceiver *receive, void *context) {
    ScrambleReader *reader = malloc(sizeof *reader);
    if (reader) *reader = (ScrambleReader){.receive = receive, .context = context, .line = 1};
    return reader;
}

bool scramble_reader_feed(ScrambleReader *reader, const void *bytes, size_t size) {
    for (size_t done = 0; done < size; done += CHUNK) {
        Text chunk = {(const char *)bytes + done, size - done < CHUNK ? size - done : CHUNK};
        if (!take_bytes(reader, chunk, false)) return false;
    }
    return true;
}

/* What is left open goes to position_read, which says what is missing. */
bool scramble_reader_end(ScrambleReader *reader) {
    Error error;
    if (!take_bytes(reader, text_of(""), true)) return false;
    if (reader->place != BETWEEN && reader->place != IN_BINARY) {
        hand_over(reader);
    } else if (reader->list_line) {
        fail_input(&error, "unclosed", "'[' is never closed");
        report(reader, reader->list_line, &error);
    } else if (!reader->has_items) {
        fail_input(&error, "no-position", "there is no scramble");
        report(reader, 1, &error);
    }
    return true;
}

void scramble_reader_free(ScrambleReader *reader) {
    if (!reader) return;
    decoder_free(&reader->decoder);
    buffer_free(&reader->decoded);
    buffer_free(&reader->item);
    free(reader);
}
