#include "puzzle/notation/json_pattern.h"

/* The keys of a set's lists. `foreign` is the other form's, which must not pass for a comment. */
typedef struct {
    const char *pieces, *orientations, *moduli, *foreign;
} Keys;

bool json_string_read(Json string, Buffer *text, Error *error) {
    buffer_drop(text, text->size);
    json_text(string, text);
    return text->failed ? fail_memory(error) : check_decoded(buffer_text(text), error);
}

static bool read_list(Source *source, Json object, const char *key, Pattern *pattern,
                      const PieceSet *set, Row row) {
    Json list;
    if (!source_member(source, object, key, &list)) return false;
    if (row != ROW_PIECES && (list.kind == JSON_NONE || text_is(list.text, "null"))) return true;
    return source_expect(source, list, JSON_LIST, key) &&
           pattern_read_row(pattern, set, row, json_items(list).rest, source);
}

static bool read_set(Source *source, Json object, Keys keys, Pattern *pattern,
                     const PieceSet *set) {
    Json foreign;
    if (!source_expect(source, object, JSON_OBJECT, set->name) ||
        !source_member(source, object, keys.foreign, &foreign))
        return false;
    if (foreign.kind != JSON_NONE)
        return fail_input(source->error, "syntax", "'%s' must be '%s' here", keys.foreign,
                          keys.orientations);
    return read_list(source, object, keys.pieces, pattern, set, ROW_PIECES) &&
           read_list(source, object, keys.orientations, pattern, set, ROW_ORIENTATIONS) &&
           (!keys.moduli || read_list(source, object, keys.moduli, pattern, set, ROW_MODULI));
}

static bool read_sets(Source *source, Json object, Keys keys, Pattern *pattern) {
    Buffer name = {0};
    bool read = true;
    for (JsonItems items = json_items(object); read && json_next(&items);) {
        source_point(source, items.key.text);
        const PieceSet *set = json_string_read(items.key, &name, source->error)
                                  ? pattern_next_set(pattern, buffer_text(&name), source->error)
                                  : NULL;
        read = set && read_set(source, items.item, keys, pattern, set);
    }
    buffer_free(&name);
    if (read) source_point(source, object.text);
    return read;
}

bool json_position_read(Source *source, Json object, Pattern *pattern) {
    Keys keys = {"pieces", "orientation", "orientationMod", "orientationDelta"};
    if (!read_sets(source, object, keys, pattern)) return false;
    for (int i = 0; i < pattern->definition->set_count; i++) {
        const PieceSet *set = &pattern->definition->sets[i];
        if (!pattern_has(pattern, set))
            return fail_input(source->error, "set", "the set '%s' is missing", set_name(set).text);
    }
    return true;
}

bool json_move_read(Source *source, Json object, Pattern *pattern) {
    Keys keys = {"permutation", "orientationDelta", NULL, "orientation"};
    return read_sets(source, object, keys, pattern);
}
