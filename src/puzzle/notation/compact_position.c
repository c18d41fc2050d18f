#include "puzzle/notation/compact_position.h"

static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
enum { BASE = sizeof DIGITS - 1 };

static int digits_a_slot(const PieceSet *set) {
    return set->pieces * set->orientations <= BASE ? 1 : 2;
}

static bool check_word(const Definition *definition, Text word, Error *error) {
    size_t wanted = 0;
    for (int i = 0; i < definition->set_count; i++) {
        const PieceSet *set = &definition->sets[i];
        if (set->pieces * set->orientations > BASE * BASE)
            return fail_input(error, "too-large", "the set '%s' is too large for CPOS",
                              set_name(set).text);
        wanted += (size_t)(set->pieces * digits_a_slot(set));
    }
    return (word.size == wanted && text_is_all(word, DIGITS)) ||
           fail_input(error, "count", "CPOS needs %zu letters and digits for this puzzle, not '%s'",
                      wanted, excerpt(word).text);
}

bool compact_position_read(Text word, Pattern *pattern, Error *error) {
    const Definition *definition = pattern->definition;
    if (!check_word(definition, word, error)) return false;
    const char *at = word.start;
    for (int i = 0; i < definition->set_count; i++) {
        const PieceSet *set = &definition->sets[i];
        for (int slot = 0; slot < set->pieces; slot++) {
            int value = 0;
            for (int digit = 0; digit < digits_a_slot(set); digit++)
                value = value * BASE + (int)(strchr(DIGITS, *at++) - DIGITS);
            pattern_pieces(pattern, set)[slot] = (Piece){.number = value / set->orientations,
                                                         .orientation = value % set->orientations};
        }
    }
    return true;
}
