#include "puzzle/notation/block.h"

const BlockForm *block_form(Text keyword) {
    static const BlockForm forms[] = {
        {"Solved", BLOCK_GOAL, 1},
        {"StartState", BLOCK_GOAL, 0},
        {"Scramble", BLOCK_SCRAMBLE, 1},
        {"ScrambleState", BLOCK_SCRAMBLE, 0},
        {"Move", BLOCK_MOVE, 1},
        {"MoveTransformation", BLOCK_MOVE, 0},
        {"ScrambleAlg", BLOCK_ALGORITHM, 0},
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        if (text_is(keyword, forms[i].keyword)) return &forms[i];
    return NULL;
}

bool is_keyword(Text word) {
    return block_form(word) || text_is(word, "End") || text_is(word, "Illegal") ||
           text_is(word, "CPOS");
}

bool fail_unclosed_block(const BlockForm *form, Error *error) {
    return fail_input(error, "unclosed", "this %s block has no End", form->keyword);
}

/* Takes the next line if it is a row of numbers. */
static bool next_row(Source *source, const Definition *definition) {
    Source ahead = *source;
    if (!source_next_line(&ahead) || !is_among(*ahead.words.start, "0123456789?-+") ||
        set_named(definition, ahead.words))
        return false;
    *source = ahead;
    return true;
}

static bool read_set(Source *source, const BlockForm *form, Text name, Pattern *pattern) {
    const PieceSet *set = pattern_next_set(pattern, name, source->error);
    if (!set || !source_end_line(source)) return false;
    if (!next_row(source, pattern->definition))
        return fail_input(source->error, "syntax", "a row of pieces must follow '%s'",
                          set_name(set).text);
    if (!pattern_read_row(pattern, set, ROW_PIECES, source->words, source)) return false;
    Row second = form->kind == BLOCK_MOVE ? ROW_ORIENTATIONS : ROW_ORIENTATIONS_OR_IGNORED;
    return !next_row(source, pattern->definition) ||
           pattern_read_row(pattern, set, second, source->words, source);
}

bool block_read(Source *source, const BlockForm *form, Pattern *pattern) {
    LineCounter heading = source->place;
    bool ended = false;
    pattern->base = form->base;
    while (source_next_line(source)) {
        Text word = source_word(source);
        ended = text_is(word, "End");
        if (is_keyword(word)) break;
        if (!read_set(source, form, word, pattern)) return false;
    }
    if (ended && !source_end_line(source)) return false;
    source->place = heading;
    return ended || fail_unclosed_block(form, source->error);
}
