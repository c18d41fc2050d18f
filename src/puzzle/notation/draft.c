#include "puzzle/notation/draft.h"

#include <stdlib.h>

#include "puzzle/notation/block.h"
#include "puzzle/notation/colouring.h"

Draft *draft_new(Source *source) {
    Draft *draft = calloc(1, sizeof *draft);
    Definition *definition = draft ? calloc(1, sizeof *definition) : NULL;
    if (definition) {
        draft->definition = definition;
        draft->source = source;
        definition->name = strdup("");
        definition->sets = calloc(MAX_SETS, sizeof(PieceSet));
        definition->moves = calloc(MAX_NAMED_MOVES, sizeof(NamedMove));
        if (definition->name && definition->sets && definition->moves) return draft;
    }
    draft_free(draft);
    fail_memory(source->error);
    return NULL;
}

void draft_free(Draft *draft) {
    if (!draft) return;
    for (int i = 0; i < MAX_NAMED_MOVES; i++) free(draft->derivations[i].text);
    definition_free(draft->definition);
    free(draft);
}

/* ---- Names ---- */

static bool copy_text(char **copy, Text text, Error *error) {
    if (!check_decoded(text, error)) return false;
    Buffer buffer = {0};
    buffer_add(&buffer, text);
    free(*copy);
    *copy = buffer.bytes;
    return *copy || fail_memory(error);
}

static bool check_length(Text name, Error *error) {
    return name.size <= MAX_NAME ||
           fail_input(error, "too-long", "the name '%s' is longer than %d bytes",
                      excerpt(name).text, MAX_NAME);
}

/* It must read back as one word, in a line of moves, in a block and in a JSON string. */
static bool check_name(Text name, Error *error) {
    if (!name.size) return fail_input(error, "name", "a name is missing");
    if (!check_length(name, error)) return false;
    if (is_keyword(name))
        return fail_input(error, "name", "'%s' is a keyword, so it cannot be a name",
                          excerpt(name).text);
    if (text_count(name, " \t\n()[]{},:\"\\") || !line_content(name).size)
        return fail_input(error, "name",
                          "the name '%s' has a space, bracket, comma, colon, double quote or "
                          "backslash, or starts a comment",
                          excerpt(name).text);
    return true;
}

bool draft_set_name(Draft *draft, Text name) {
    Error *error = draft->source->error;
    return check_length(name, error) && copy_text(&draft->definition->name, name, error);
}

/* ---- Pieces ---- */

static bool read_count(Text word, const char *things, int most, int *count, Error *error) {
    if (read_number(word, count) && *count >= 1 && *count <= most) return true;
    return fail_input(error, *count > most ? "too-large" : "count",
                      "a set has 1 to %d %s, not '%s'", most, things, excerpt(word).text);
}

bool draft_add_set(Draft *draft, Text name, Text pieces, Text orientations) {
    Definition *definition = draft->definition;
    Error *error = draft->source->error;
    PieceSet set = {.first = definition->stickers};
    if (!check_name(name, error) || !read_count(pieces, "pieces", MAX_PIECES, &set.pieces, error) ||
        !read_count(orientations, "orientations", MAX_ORIENTATIONS, &set.orientations, error))
        return false;
    if (set_named(definition, name))
        return fail_input(error, "repeated", "the set '%s' is defined twice", excerpt(name).text);
    if (definition->set_count == MAX_SETS)
        return fail_input(error, "too-large", "there are more than %d sets", MAX_SETS);
    definition->stickers += set.pieces * set.orientations;
    if (definition->stickers > MAX_STICKERS)
        return fail_input(error, "too-large",
                          "pieces times orientations, over all sets, come to more than %d",
                          MAX_STICKERS);
    if (!copy_text(&set.name, name, error)) return false;
    definition->sets[definition->set_count++] = set;
    return true;
}

static bool find_kinds(Pattern *pattern, PieceSet *set, Error *error) {
    set->kinds = calloc((size_t)set->pieces, sizeof(PieceKind));
    if (!set->kinds) return fail_memory(error);
    for (int slot = 0; slot < set->pieces; slot++) {
        Piece piece = pattern_pieces(pattern, set)[slot];
        PieceKind kind = {piece.number, piece.modulus ? piece.modulus : set->orientations};
        int earlier = kind_numbered(set, kind.number);
        if (earlier < 0)
            set->kinds[set->kind_count++] = kind;
        else if (set->kinds[earlier].modulus != kind.modulus)
            return fail_disagreement(pattern, set, kind.number, error);
    }
    return true;
}

bool draft_set_solved(Draft *draft, Pattern *pattern) {
    Definition *definition = draft->definition;
    definition->solved = malloc((size_t)definition->stickers * sizeof(Colour));
    if (!definition->solved) return fail_memory(draft->source->error);
    for (int i = 0; i < definition->set_count; i++) {
        PieceSet *set = &definition->sets[i];
        pattern_point(pattern, set, draft->source);
        if (!find_kinds(pattern, set, draft->source->error)) return false;
        colour_set(set, pattern_pieces(pattern, set), definition->solved);
    }
    return true;
}

/* ---- Moves ---- */

static bool names_rotation(Text name) {
    Text stem = {name.start, name.size - 1};
    if (text_last(name) == 'v')
        return stem.size && text_is_all(stem, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return is_among(*name.start, "xyz") &&
           (name.size == 1 || (name.size == 2 && is_among(text_last(name), "2'")));
}

static bool name_move(Draft *draft, Text name, MoveKind kind) {
    Definition *definition = draft->definition;
    Error *error = draft->source->error;
    if (!check_name(name, error)) return false;
    if (move_named(definition, name) >= 0)
        return fail_input(error, "repeated", "the move '%s' is defined twice", excerpt(name).text);
    if (definition->move_count == MAX_NAMED_MOVES)
        return fail_input(error, "too-large", "there are more than %d moves", MAX_NAMED_MOVES);
    NamedMove *move = &definition->moves[definition->move_count++];
    move->kind = names_rotation(name) ? MOVE_ROTATION : kind;
    return copy_text(&move->name, name, error);
}

static bool check_permutation(Pattern *pattern, const PieceSet *set, Text name, Error *error) {
    bool seen[MAX_PIECES] = {false};
    for (int slot = 0; slot < set->pieces; slot++) {
        int number = pattern_pieces(pattern, set)[slot].number;
        if (number >= set->pieces || seen[number])
            return fail_input(error, "permutation",
                              "the move '%s' is no permutation of '%s': %d %s", excerpt(name).text,
                              set_name(set).text, number + pattern->base,
                              number < set->pieces ? "appears twice" : "is past its last piece");
        seen[number] = true;
    }
    return true;
}

bool draft_add_move(Draft *draft, Text name, Pattern *pattern, bool twists_on_leaving) {
    Definition *definition = draft->definition;
    if (!name_move(draft, name, MOVE_GENERATOR)) return false;
    Sticker *from = malloc((size_t)definition->stickers * sizeof *from);
    if (!from) return fail_memory(draft->source->error);
    definition->moves[definition->move_count - 1].from = from;
    for (int i = 0; i < definition->set_count; i++) {
        const PieceSet *set = &definition->sets[i];
        const Piece *pieces = pattern_pieces(pattern, set);
        pattern_point(pattern, set, draft->source);
        if (!check_permutation(pattern, set, name, draft->source->error)) return false;
        for (int slot = 0; slot < set->pieces; slot++) {
            int left = pieces[slot].number, first = set->first + left * set->orientations;
            int twist = pieces[twists_on_leaving ? left : slot].orientation;
            for (int turn = 0; turn < set->orientations; turn++)
                *from++ = (Sticker)(first + (twist + turn) % set->orientations);
        }
    }
    return true;
}

bool draft_add_derived(Draft *draft, Text name, MoveKind kind, Text algorithm) {
    if (!name_move(draft, name, kind)) return false;
    Derivation *derivation = &draft->derivations[draft->definition->move_count - 1];
    derivation->place = draft->source->place;
    return copy_text(&derivation->text, algorithm, draft->source->error);
}
