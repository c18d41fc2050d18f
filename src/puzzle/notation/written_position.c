#include "puzzle/notation/written_position.h"

#include <stdlib.h>

#include "puzzle/notation/block.h"
#include "puzzle/notation/colouring.h"
#include "puzzle/notation/compact_position.h"
#include "puzzle/notation/json_pattern.h"
#include "puzzle/notation/move_line.h"

void written_position_free(WrittenPosition *written) {
    free(written->pattern);
    buffer_free(&written->scramble);
    buffer_free(&written->moves);
}

static bool begin_pattern(WrittenPosition *self, Source *source) {
    self->pattern = pattern_new(self->definition, source->error);
    return self->pattern;
}

static bool fail_several(Error *error) {
    return fail_input(error, "several", "there must be just one position here");
}

/* ---- Lines and blocks ---- */

/* Joins the lines, up to an End if they are in a `block`. */
static bool read_moves(WrittenPosition *self, Source *source, const BlockForm *block) {
    Source lines = *source;
    bool ended = false;
    buffer_add(&self->scramble, text_of(""));
    while (source_next_line(&lines) && !(ended = block && text_is(lines.words, "End"))) {
        if (self->scramble.size) buffer_put(&self->scramble, ' ');
        buffer_add(&self->scramble, lines.words);
    }
    source->rest = lines.rest;
    if (self->scramble.failed) return fail_memory(source->error);
    return ended || !block || fail_unclosed_block(block, source->error);
}

/* A set that a scramble leaves out has the solved pieces, with no twist. */
static void fill_in_sets(Pattern *pattern) {
    const Definition *definition = pattern->definition;
    for (int i = 0; i < definition->set_count; i++) {
        const PieceSet *set = &definition->sets[i];
        for (int slot = 0; slot < set->pieces && !pattern_has(pattern, set); slot++)
            pattern_pieces(pattern, set)[slot].number =
                piece_at(set, definition->solved, slot).number;
    }
}

static bool read_block(WrittenPosition *self, Source *source, const BlockForm *form) {
    if (form->kind == BLOCK_MOVE)
        return fail_input(source->error, "syntax", "a %s block is no position", form->keyword);
    bool is_scramble = source_word(source).size || form->kind == BLOCK_SCRAMBLE;
    if (!source_end_line(source)) return false;
    if (form->kind == BLOCK_ALGORITHM) return read_moves(self, source, form);
    if (!begin_pattern(self, source) || !block_read(source, form, self->pattern)) return false;
    if (is_scramble) fill_in_sets(self->pattern);
    return true;
}

static bool read_compact(WrittenPosition *self, Source *source) {
    Text word = source_word(source);
    return source_end_line(source) && begin_pattern(self, source) &&
           compact_position_read(word, self->pattern, source->error);
}

static bool read_lines(WrittenPosition *self, Source *source) {
    Text all = source->rest;
    Text word = source_next_line(source) ? source_word(source) : text_of("");
    const BlockForm *form = block_form(word);
    if (form) return read_block(self, source, form);
    if (text_is(word, "CPOS")) return read_compact(self, source);
    source->rest = all;
    return read_moves(self, source, NULL);
}

/* ---- JSON ---- */

static bool read_pattern(WrittenPosition *self, Source *source, Json object) {
    return source_expect(source, object, JSON_OBJECT, "position") && begin_pattern(self, source) &&
           json_position_read(source, object, self->pattern);
}

/* The text of the string does not last, so faults are placed at the string. */
static bool read_quoted_pattern(WrittenPosition *self, Source *source, Json string) {
    Buffer bytes = {0}, text = {0};
    Source inner;
    Json object;
    source_point(source, string.text);
    bool read = json_string_read(string, &bytes, source->error) &&
                source_open(&inner, buffer_text(&bytes), &text, source->error) &&
                (source_is_json(&inner) ||
                 fail_input(source->error, "syntax", "'position' must be a KPuzzle pattern")) &&
                source_json(&inner, &object) && read_pattern(self, &inner, object);
    for (int i = 0; read && i < self->definition->set_count; i++)
        self->pattern->rows[i] = string.text;
    buffer_free(&bytes);
    buffer_free(&text);
    return read;
}

static bool is_given(Json value) {
    return value.kind != JSON_NONE && !text_is(value.text, "null");
}

static bool read_string(Source *source, Json value, const char *key, Buffer *text) {
    return !is_given(value) || (source_expect(source, value, JSON_STRING, key) &&
                                json_string_read(value, text, source->error));
}

static bool fail_no_position(Source *source, Json object) {
    Json message;
    if (!source_member(source, object, "error", &message)) return false;
    if (is_given(message))
        return fail_input(source->error, "earlier", "this is the result of an earlier error");
    return fail_input(source->error, "no-position",
                      "this object is no pattern, and has no 'position' or 'scramble'");
}

static bool read_result(WrittenPosition *self, Source *source, Json object) {
    Json position, scramble, moves;
    if (!source_member(source, object, "position", &position) ||
        !source_member(source, object, "scramble", &scramble) ||
        !source_member(source, object, "moves", &moves) ||
        !read_string(source, moves, "moves", &self->moves) ||
        !read_string(source, scramble, "scramble", &self->scramble))
        return false;
    if (position.kind == JSON_STRING) return read_quoted_pattern(self, source, position);
    if (is_given(position)) return read_pattern(self, source, position);
    return is_given(scramble) || fail_no_position(source, object);
}

static bool is_pattern(Json object) {
    for (JsonItems sets = json_items(object); json_next(&sets);) {
        if (sets.item.kind != JSON_OBJECT) continue;
        for (JsonItems rows = json_items(sets.item); json_next(&rows);)
            if (strcmp(json_key(&rows).text, "pieces") == 0) return true;
    }
    return false;
}

static bool read_json(WrittenPosition *self, Source *source) {
    Json value;
    if (!source_json(source, &value)) return false;
    source_point(source, value.text);
    if (*value.text.start == '[') {
        JsonItems items = json_items(value);
        json_next(&items);
        value = items.item;
        if (json_next(&items)) return fail_several(source->error);
    }
    if (value.kind == JSON_STRING) return json_string_read(value, &self->scramble, source->error);
    if (!source_expect(source, value, JSON_OBJECT, "position")) return false;
    return is_pattern(value) ? read_pattern(self, source, value) : read_result(self, source, value);
}

bool written_position_read(WrittenPosition *written, Source *source) {
    return (source_is_json(source) ? read_json(written, source) : read_lines(written, source)) &&
           (!source_next_line(source) || fail_several(source->error));
}

/* ---- Colours ---- */

static bool play_scramble(const WrittenPosition *self, Colour *position, Error *error) {
    const Definition *definition = self->definition;
    Replay replay;
    memcpy(position, definition->solved, (size_t)definition->stickers * sizeof *position);
    if (!move_line_play(definition, NULL, buffer_text(&self->scramble), position, &replay, error))
        return false;
    return !replay.illegal.number ||
           fail_input(error, "illegal", "move %zu, '%s', leaves an illegal position",
                      replay.illegal.number, replay.illegal.name.text);
}

static bool check_scramble(const WrittenPosition *self, const Colour *position, Error *error) {
    size_t size = (size_t)self->definition->stickers * sizeof *position;
    Colour *reached = malloc(size);
    if (!reached) return fail_memory(error);
    bool agree = play_scramble(self, reached, error) &&
                 (memcmp(reached, position, size) == 0 ||
                  fail_input(error, "ambiguous", "the 'scramble' does not lead to the 'position'"));
    free(reached);
    return agree;
}

bool written_position_colour(WrittenPosition *written, Colour *position, Source *source) {
    if (!written->pattern) return play_scramble(written, position, source->error);
    return colour_position(written->pattern, position, source) &&
           (!written->scramble.bytes || check_scramble(written, position, source->error));
}
