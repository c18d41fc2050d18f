#include "puzzle/notation/pattern_text.h"

#include "puzzle/notation/colouring.h"

static int value_in_row(const PieceSet *set, Piece piece, Row row) {
    if (row == ROW_PIECES) return piece.number;
    if (row == ROW_MODULI) return piece.modulus % set->orientations;
    return piece.orientation;
}

static void add_row(Buffer *text, const char *key, const PieceSet *set, const Colour *position,
                    Row row) {
    buffer_add(text, text_of(key));
    for (int slot = 0; slot < set->pieces; slot++) {
        char digits[MAX_DIGITS];
        int value = value_in_row(set, piece_at(set, position, slot), row);
        buffer_put(text, slot ? ',' : '[');
        buffer_add(text, text_between(digits, put_number(digits, (uint64_t)value)));
    }
    buffer_put(text, ']');
}

static bool ignores_orientations(const PieceSet *set) {
    for (int kind = 0; kind < set->kind_count; kind++)
        if (set->kinds[kind].modulus < set->orientations) return true;
    return false;
}

char *position_print(const Definition *definition, const Colour *position) {
    Buffer text = {0};
    for (int i = 0; i < definition->set_count; i++) {
        const PieceSet *set = &definition->sets[i];
        buffer_add(&text, text_of(i ? ",\"" : "{\""));
        buffer_add(&text, text_of(set->name));
        add_row(&text, "\":{\"pieces\":", set, position, ROW_PIECES);
        add_row(&text, ",\"orientation\":", set, position, ROW_ORIENTATIONS);
        if (ignores_orientations(set))
            add_row(&text, ",\"orientationMod\":", set, position, ROW_MODULI);
        buffer_put(&text, '}');
    }
    buffer_put(&text, '}');
    if (text.failed) buffer_free(&text);
    return text.bytes;
}
