#include "puzzle/notation/colouring.h"

int kind_numbered(const PieceSet *set, int number) {
    for (int kind = 0; kind < set->kind_count; kind++)
        if (set->kinds[kind].number == number) return kind;
    return -1;
}

static int offset_at(const PieceSet *set, const Colour *position, int slot) {
    return position[set->first + slot * set->orientations] - set->first;
}

int kind_at(const PieceSet *set, const Colour *position, int slot) {
    return offset_at(set, position, slot) / set->orientations;
}

Piece piece_at(const PieceSet *set, const Colour *position, int slot) {
    PieceKind kind = set->kinds[kind_at(set, position, slot)];
    return (Piece){kind.number, offset_at(set, position, slot) % set->orientations, kind.modulus};
}

void colour_set(const PieceSet *set, const Piece *pieces, Colour *position) {
    Colour *sticker = position + set->first;
    for (int slot = 0; slot < set->pieces; slot++) {
        int kind = kind_numbered(set, pieces[slot].number), modulus = set->kinds[kind].modulus;
        for (int turn = 0; turn < set->orientations; turn++)
            *sticker++ = kind_colour(set, kind, (pieces[slot].orientation + turn) % modulus);
    }
}

/* ---- Checks ---- */

bool check_pieces(const Pattern *pattern, const PieceSet *set, Error *error) {
    const Piece *pieces = pattern->pieces + set->first;
    for (int kind = 0; kind < set->kind_count; kind++) {
        int number = set->kinds[kind].number, given = 0, wanted = 0;
        for (int slot = 0; slot < set->pieces; slot++) {
            given += pieces[slot].number == number;
            wanted += kind_at(set, pattern->definition->solved, slot) == kind;
        }
        if (given != wanted)
            return fail_input(error, "piece",
                              "the set '%s' has %d of piece %d, where the puzzle has %d",
                              set_name(set).text, given, number + pattern->base, wanted);
    }
    return true;
}

bool fail_disagreement(const Pattern *pattern, const PieceSet *set, int number, Error *error) {
    return fail_input(error, "orientation",
                      "the pieces of '%s' with the number %d differ in which orientations count",
                      set_name(set).text, number + pattern->base);
}

static bool check_moduli(Pattern *pattern, const PieceSet *set, Error *error) {
    for (int slot = 0; slot < set->pieces; slot++) {
        Piece piece = pattern_pieces(pattern, set)[slot];
        int modulus = set->kinds[kind_numbered(set, piece.number)].modulus;
        if (piece.modulus && piece.modulus != modulus)
            return fail_input(error, "orientation",
                              "the definition %s the orientation of piece %d of '%s', but here %s",
                              piece.modulus > modulus ? "ignores" : "counts",
                              piece.number + pattern->base, set_name(set).text,
                              piece.modulus > modulus ? "more of it counts" : "less of it does");
    }
    return true;
}

bool check_legal(const Definition *definition, const Colour *position, const char *name,
                 Error *error) {
    const Illegal *rule = definition_broken_rule(definition, position);
    if (!rule) return true;
    const PieceSet *set = &definition->sets[definition->set_count - 1];
    while (set->first > rule->sticker) set--;
    int slot = (rule->sticker - set->first) / set->orientations;
    return fail_input(error, "illegal", "the %s is illegal: slot %d of '%s' may not have piece %d",
                      name, slot + 1, set_name(set).text, piece_at(set, position, slot).number + 1);
}

bool colour_position(Pattern *pattern, Colour *position, Source *source) {
    const Definition *definition = pattern->definition;
    for (int i = 0; i < definition->set_count; i++) {
        const PieceSet *set = &definition->sets[i];
        pattern_point(pattern, set, source);
        if (!check_pieces(pattern, set, source->error) ||
            !check_moduli(pattern, set, source->error))
            return false;
        colour_set(set, pattern_pieces(pattern, set), position);
    }
    return check_legal(definition, position, "position", source->error);
}
