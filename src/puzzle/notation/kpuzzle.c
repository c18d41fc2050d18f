#include "puzzle/notation/kpuzzle.h"

#include <stdlib.h>

#include "puzzle/notation/derived_moves.h"
#include "puzzle/notation/json_pattern.h"

static const char FACES[] = "UDLRFB";

typedef struct {
    Draft *draft;
    Source *source;
    Json root;
    Buffer name, algorithm;
} Reader;

static bool read_name(Reader *self, Json string) {
    return json_string_read(string, &self->name, self->source->error);
}

/* ---- Pieces ---- */

static bool read_title(Reader *self) {
    Json name;
    if (!source_member(self->source, self->root, "name", &name)) return false;
    return name.kind == JSON_NONE ||
           (source_expect(self->source, name, JSON_STRING, "name") && read_name(self, name) &&
            draft_set_name(self->draft, buffer_text(&self->name)));
}

static bool read_orbit(Reader *self, Json orbit) {
    Source *source = self->source;
    Json name, pieces, orientations;
    return source_expect(source, orbit, JSON_OBJECT, "orbits[]") &&
           source_require(source, orbit, "numPieces", JSON_BARE, &pieces) &&
           source_require(source, orbit, "numOrientations", JSON_BARE, &orientations) &&
           source_require(source, orbit, "orbitName", JSON_STRING, &name) &&
           read_name(self, name) &&
           draft_add_set(self->draft, buffer_text(&self->name), pieces.text, orientations.text);
}

static bool read_orbits(Reader *self) {
    Json orbits;
    if (!source_require(self->source, self->root, "orbits", JSON_LIST, &orbits)) return false;
    for (JsonItems items = json_items(orbits); json_next(&items);)
        if (!read_orbit(self, items.item)) return false;
    return self->draft->definition->set_count ||
           fail_input(self->source->error, "set", "'orbits' is empty");
}

static bool read_solved(Reader *self) {
    Json object;
    Pattern *pattern = pattern_new(self->draft->definition, self->source->error);
    bool read = pattern &&
                source_require(self->source, self->root, "defaultPattern", JSON_OBJECT, &object) &&
                json_position_read(self->source, object, pattern) &&
                draft_set_solved(self->draft, pattern);
    free(pattern);
    return read;
}

/* ---- Moves ---- */

static bool read_move(Reader *self, Text name, Json value) {
    Pattern *pattern = pattern_new(self->draft->definition, self->source->error);
    bool read = pattern && source_expect(self->source, value, JSON_OBJECT, name.start) &&
                json_move_read(self->source, value, pattern) &&
                draft_add_move(self->draft, name, pattern, false);
    free(pattern);
    return read;
}

static bool read_derived(Reader *self, Text name, Json value) {
    MoveKind kind = name.size == 1 && is_among(*name.start, FACES) ? MOVE_GENERATOR : MOVE_ALIAS;
    return source_expect(self->source, value, JSON_STRING, name.start) &&
           json_string_read(value, &self->algorithm, self->source->error) &&
           draft_add_derived(self->draft, name, kind, buffer_text(&self->algorithm));
}

static bool read_moves(Reader *self, const char *key, bool (*read_one)(Reader *, Text, Json)) {
    Json moves;
    if (!source_member(self->source, self->root, key, &moves)) return false;
    if (moves.kind == JSON_NONE || text_is(moves.text, "null")) return true;
    if (!source_expect(self->source, moves, JSON_OBJECT, key)) return false;
    for (JsonItems items = json_items(moves); json_next(&items);) {
        source_point(self->source, items.key.text);
        if (!read_name(self, items.key) || !read_one(self, buffer_text(&self->name), items.item))
            return false;
    }
    return true;
}

/* ---- Generators ---- */

static bool displaces(const NamedMove *move, const PieceSet *set) {
    for (int slot = 0; slot < set->pieces; slot++) {
        int sticker = move->from[set->first + slot * set->orientations];
        if ((sticker - set->first) / set->orientations != slot) return true;
    }
    return false;
}

/* Whether the puzzle has all the faces of a cube, and they leave these pieces in their slots. */
static bool are_centres(const Definition *definition, const PieceSet *set) {
    for (const char *face = FACES; *face; face++) {
        int move = move_named(definition, (Text){face, 1});
        if (move < 0 || displaces(&definition->moves[move], set)) return false;
    }
    return true;
}

/* The format lists a cube's slices and wide moves with its faces, but they are other metrics'. */
static void keep_centres_in_place(Definition *definition) {
    for (int i = 0; i < definition->set_count; i++) {
        if (!are_centres(definition, &definition->sets[i])) continue;
        for (int j = 0; j < definition->move_count; j++) {
            NamedMove *move = &definition->moves[j];
            if (move->kind == MOVE_GENERATOR && displaces(move, &definition->sets[i]))
                move->kind = MOVE_ALIAS;
        }
    }
}

bool kpuzzle_read(Draft *draft) {
    Reader reader = {.draft = draft, .source = draft->source};
    bool read = source_json(reader.source, &reader.root) &&
                source_expect(reader.source, reader.root, JSON_OBJECT, "the definition") &&
                read_title(&reader) && read_orbits(&reader) && read_solved(&reader) &&
                read_moves(&reader, "moves", read_move) &&
                read_moves(&reader, "derivedMoves", read_derived) && derive_moves(draft);
    if (read) keep_centres_in_place(draft->definition);
    buffer_free(&reader.name);
    buffer_free(&reader.algorithm);
    return read;
}
