#include "puzzle/notation/source.h"

static const char SPACES[] = " \t\n";

bool source_open(Source *source, Text bytes, Buffer *text, Error *error) {
    *source = (Source){.error = error};
    if (bytes.size > (size_t)MAX_LINE_MIB << 20)
        return fail_input(error, "too-long", "the text is longer than %d MiB", MAX_LINE_MIB);
    decode_all(bytes, text);
    buffer_put(text, '\n');
    if (text->failed) return fail_memory(error);
    Source start = {buffer_text(text), {text->bytes, 0}, {text->bytes, 1}, error};
    for (*source = start; source_next_line(source);)
        if (!check_decoded(source->words, error)) return false;
    *source = start;
    return true;
}

size_t source_fault_line(const Source *source) {
    return source->error->fault == FAULT_INPUT ? source->place.line : 0;
}

void source_point(Source *source, Text part) {
    line_at(&source->place, part.start);
}

/* ---- Lines ---- */

Text line_content(Text line) {
    Text rest = line;
    for (Text word; (word = text_word(&rest, SPACES)).size;)
        if (*word.start == '#' || strncmp(word.start, "//", 2) == 0)
            return text_trim(text_between(line.start, word.start), SPACES);
    return text_trim(line, SPACES);
}

bool source_next_line(Source *source) {
    while (source->rest.size) {
        source->words = line_content(text_word(&source->rest, "\n"));
        if (!source->words.size) continue;
        source_point(source, source->words);
        return true;
    }
    return false;
}

Text source_word(Source *source) {
    return text_word(&source->words, SPACES);
}

bool source_end_line(Source *source) {
    Text word = source_word(source);
    return !word.size ||
           fail_input(source->error, "syntax", "'%s' is out of place", excerpt(word).text);
}

/* ---- JSON ---- */

bool source_is_json(const Source *source) {
    Source ahead = *source;
    if (!source_next_line(&ahead)) return false;
    const char *at = ahead.words.start;
    if (*at == '[') at += 1 + strspn(at + 1, SPACES);
    return is_among(*at, "{\"");
}

bool source_json(Source *source, Json *value) {
    source_next_line(source);
    Text text = text_between(source->words.start, text_end(source->rest));
    JsonParser parser = {0};
    JsonStatus status = JSON_ITEM;
    while (status == JSON_ITEM) status = json_parse(&parser, text, source->error);
    if (status == JSON_MORE)
        return fail_input(source->error, "unclosed", "'%c' is never closed", *text.start);
    source->rest = text_from(text, text.start + parser.at);
    source_point(source, source->rest);
    if (status == JSON_FAILED) return false;
    *value = json_value(text);
    return !source_next_line(source) || source_end_line(source);
}

bool source_member(Source *source, Json object, const char *key, Json *value) {
    *value = (Json){JSON_NONE, object.text};
    for (JsonItems items = json_items(object); json_next(&items);) {
        if (strcmp(json_key(&items).text, key) != 0) continue;
        if (value->kind != JSON_NONE) {
            source_point(source, items.key.text);
            return fail_input(source->error, "repeated", "'%s' is given twice", key);
        }
        *value = items.item;
    }
    return true;
}

bool source_expect(Source *source, Json value, JsonKind kind, const char *name) {
    static const char *const kinds[] = {[JSON_BARE] = "a number",
                                        [JSON_STRING] = "a string",
                                        [JSON_LIST] = "a list",
                                        [JSON_OBJECT] = "an object"};
    source_point(source, value.text);
    if (value.kind == kind) return true;
    Excerpt shown = excerpt(text_of(name));
    if (value.kind == JSON_NONE)
        return fail_input(source->error, "syntax", "'%s' is missing", shown.text);
    return fail_input(source->error, "syntax", "'%s' must be %s", shown.text, kinds[kind]);
}

bool source_require(Source *source, Json object, const char *key, JsonKind kind, Json *value) {
    return source_member(source, object, key, value) && source_expect(source, *value, kind, key);
}
