#include "puzzle/notation/pattern.h"

#include <stdlib.h>

static const char BREAKS[] = " \t\n,";

Pattern *pattern_new(const Definition *definition, Error *error) {
    Pattern *pattern = calloc(1, sizeof *pattern + (size_t)definition->stickers * sizeof(Piece));
    if (!pattern) {
        fail_memory(error);
        return NULL;
    }
    pattern->definition = definition;
    for (int i = 0; i < definition->set_count; i++)
        for (int slot = 0; slot < definition->sets[i].pieces; slot++)
            pattern_pieces(pattern, &definition->sets[i])[slot].number = slot;
    return pattern;
}

void pattern_point(const Pattern *pattern, const PieceSet *set, Source *source) {
    if (pattern_has(pattern, set))
        source_point(source, pattern->rows[set - pattern->definition->sets]);
}

const PieceSet *set_named(const Definition *definition, Text name) {
    for (int i = 0; i < definition->set_count; i++)
        if (text_is(name, definition->sets[i].name)) return &definition->sets[i];
    return NULL;
}

const PieceSet *pattern_next_set(const Pattern *pattern, Text name, Error *error) {
    const PieceSet *set = set_named(pattern->definition, name);
    if (set && !pattern_has(pattern, set)) return set;
    if (set)
        fail_input(error, "repeated", "the set '%s' is given twice", excerpt(name).text);
    else
        fail_input(error, "set", "'%s' is not a set of this puzzle", excerpt(name).text);
    return NULL;
}

/* ---- Rows ---- */

static bool read_piece(Piece *piece, int base, Text word, Error *error) {
    int number;
    if (!read_number(word, &number) || number < base || number >= HUGE_NUMBER)
        return fail_input(error, "piece", "'%s' is no piece; here they are numbered from %d",
                          excerpt(word).text, base);
    piece->number = number - base;
    return true;
}

static bool read_orientation(Piece *piece, const PieceSet *set, Text word, Error *error) {
    int *turns = &piece->orientation;
    return (read_number(word, turns) && *turns >= 0 && *turns < set->orientations) ||
           fail_input(error, "orientation", "'%s' is no orientation of '%s', which has 0 to %d",
                      excerpt(word).text, set_name(set).text, set->orientations - 1);
}

static bool read_modulus(Piece *piece, const PieceSet *set, Text word, Error *error) {
    int modulus;
    if (!read_number(word, &modulus) || modulus < 0 || (modulus && set->orientations % modulus))
        return fail_input(error, "orientation",
                          "the modulus '%s' does not divide the %d orientations of '%s'",
                          excerpt(word).text, set->orientations, set_name(set).text);
    piece->modulus = modulus ? modulus : set->orientations;
    return true;
}

static bool read_word(Piece *piece, int base, const PieceSet *set, Row row, Text word,
                      Error *error) {
    if (row == ROW_PIECES) return read_piece(piece, base, word, error);
    if (row == ROW_MODULI) return read_modulus(piece, set, word, error);
    if (row == ROW_ORIENTATIONS) return read_orientation(piece, set, word, error);
    bool ignored = text_is(word, "?");
    piece->modulus = ignored ? 1 : set->orientations;
    return ignored || read_orientation(piece, set, word, error);
}

bool pattern_read_row(Pattern *pattern, const PieceSet *set, Row row, Text text, Source *source) {
    Piece *pieces = pattern_pieces(pattern, set);
    int count = 0;
    Text rest = text;
    for (Text word; (word = text_word(&rest, BREAKS)).size; count++) {
        if (count >= set->pieces ||
            read_word(&pieces[count], pattern->base, set, row, word, source->error))
            continue;
        source_point(source, word);
        return false;
    }
    source_point(source, text);
    if (row == ROW_PIECES) pattern->rows[set - pattern->definition->sets] = text;
    return count == set->pieces ||
           fail_input(source->error, "count", "the set '%s' has %d pieces, but this row has %d",
                      set_name(set).text, set->pieces, count);
}
