#include "puzzle/notation/mask.h"

#include "puzzle/notation/colouring.h"

/* One set of the pattern. */
typedef struct {
    Pattern *pattern;
    const PieceSet *set;
    Piece *pieces;
    const Colour *solved;
    Colour *recolour;
    Error *error;
} Mask;

static int first_slot_with(const Mask *self, int number) {
    int slot = 0;
    while (self->pieces[slot].number != number) slot++;
    return slot;
}

/* ---- A set whose pieces are not the definition's, and so describe the solved ones ---- */

static bool check_merging(const Mask *self) {
    const PieceSet *set = self->set;
    int numbers = 0;
    for (int slot = 0; slot < set->pieces; slot++) {
        numbers += first_slot_with(self, self->pieces[slot].number) == slot;
        for (int other = 0; other < slot; other++)
            if (kind_at(set, self->solved, slot) == kind_at(set, self->solved, other) &&
                self->pieces[slot].number != self->pieces[other].number)
                return fail_input(
                    self->error, "goal",
                    "the goal tells apart slots %d and %d of '%s', whose pieces are identical",
                    other + 1, slot + 1, set_name(set).text);
    }
    return numbers < set->kind_count || check_pieces(self->pattern, set, self->error);
}

static bool is_single(const Mask *self, int slot) {
    int count = 0;
    for (int i = 0; i < self->set->pieces; i++)
        count += self->pieces[i].number == self->pieces[slot].number;
    return count == 1;
}

/* Single pieces may be numbered anew, but out of their order they look as if they were to move. */
static bool check_order(const Mask *self) {
    const PieceSet *set = self->set;
    for (int slot = 0; slot < set->pieces; slot++) {
        if (!is_single(self, slot)) continue;
        Piece given = self->pieces[slot], solved = piece_at(set, self->solved, slot);
        for (int other = 0; other < slot; other++)
            if ((self->pieces[other].number < given.number) !=
                    (piece_at(set, self->solved, other).number < solved.number) &&
                is_single(self, other))
                return fail_input(
                    self->error, "ambiguous",
                    "a goal that makes pieces of '%s' identical cannot also move them, "
                    "as in slots %d and %d",
                    set_name(set).text, other + 1, slot + 1);
    }
    return true;
}

/* ---- Any set ---- */

/* The definition's kind for the piece that the goal has in a slot. */
static int kind_in(const Mask *self, bool merges, int slot) {
    return merges ? kind_at(self->set, self->solved, slot)
                  : kind_numbered(self->set, self->pieces[slot].number);
}

static bool settle_modulus(const Mask *self, int slot, int kind) {
    Piece *piece = &self->pieces[slot];
    int modulus = self->set->kinds[kind].modulus;
    if (!piece->modulus) piece->modulus = modulus;
    if (modulus % piece->modulus)
        return fail_input(
            self->error, "goal",
            "the goal counts orientations that the definition ignores, in slot %d of '%s'",
            slot + 1, set_name(self->set).text);
    return piece->modulus == self->pieces[first_slot_with(self, piece->number)].modulus ||
           fail_disagreement(self->pattern, self->set, piece->number, self->error);
}

static bool check_twist(const Mask *self, int slot) {
    Piece given = self->pieces[slot], solved = piece_at(self->set, self->solved, slot);
    return (given.orientation - solved.orientation) % given.modulus == 0 ||
           fail_input(
               self->error, "ambiguous",
               "a goal that makes pieces of '%s' identical cannot also twist them, as in slot %d",
               set_name(self->set).text, slot + 1);
}

/* Pieces with one number take the colours of the first of them. */
static bool read_set(const Mask *self, Colour *colours) {
    const PieceSet *set = self->set;
    Error unused;
    bool merges = !check_pieces(self->pattern, set, &unused);
    if (merges && (!check_merging(self) || !check_order(self))) return false;
    for (int slot = 0; slot < set->pieces; slot++) {
        const Piece *piece = &self->pieces[slot];
        int kind = kind_in(self, merges, slot);
        int shared = kind_in(self, merges, first_slot_with(self, piece->number));
        if (!settle_modulus(self, slot, kind) || (merges && !check_twist(self, slot))) return false;
        for (int turn = 0; turn < set->kinds[kind].modulus; turn++)
            self->recolour[kind_colour(set, kind, turn)] =
                kind_colour(set, shared, turn % piece->modulus);
        for (int turn = 0; turn < set->orientations; turn++)
            colours[set->first + slot * set->orientations + turn] =
                kind_colour(set, shared, (piece->orientation + turn) % piece->modulus);
    }
    return true;
}

/* ---- Illegal ---- */

/* Whether each colour that the mask merges with the rule's is forbidden there too. */
static bool survives(const Definition *definition, Illegal rule, const Colour *recolour) {
    uint8_t forbidden[MAX_STICKERS / 8] = {0};
    for (int i = 0; i < definition->illegal_count; i++) {
        Illegal other = definition->illegal[i];
        if (other.sticker == rule.sticker)
            forbidden[other.colour / 8] |= (uint8_t)(1 << other.colour % 8);
    }
    for (int colour = 0; colour < definition->stickers; colour++)
        if (recolour[colour] == recolour[rule.colour] && !(forbidden[colour / 8] >> colour % 8 & 1))
            return false;
    return true;
}

static bool check_rules(const Definition *definition, const Colour *recolour, Error *error) {
    for (int i = 0; i < definition->illegal_count; i++)
        if (!survives(definition, definition->illegal[i], recolour))
            return fail_input(error, "goal",
                              "the goal makes pieces identical that an Illegal rule tells apart");
    return true;
}

bool mask_read(Pattern *pattern, Colour *colours, Colour *recolour, Source *source) {
    const Definition *definition = pattern->definition;
    for (int colour = 0; colour < definition->stickers; colour++) recolour[colour] = (Colour)colour;
    for (int i = 0; i < definition->set_count; i++) {
        const PieceSet *set = &definition->sets[i];
        Mask mask = {pattern,  set,          pattern_pieces(pattern, set), definition->solved,
                     recolour, source->error};
        pattern_point(pattern, set, source);
        if (!read_set(&mask, colours)) return false;
    }
    return check_rules(definition, recolour, source->error) &&
           check_legal(definition, colours, "goal", source->error);
}
