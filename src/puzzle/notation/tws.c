#include "puzzle/notation/tws.h"

#include <stdlib.h>

#include "puzzle/notation/block.h"
#include "puzzle/notation/colouring.h"
#include "puzzle/notation/derived_moves.h"

/* ---- Sets and moves ---- */

static bool read_name(Draft *draft) {
    Source *source = draft->source;
    if (*draft->definition->name)
        return fail_input(source->error, "repeated", "the puzzle is named twice");
    return draft_set_name(draft, text_trim(source->words, " \t"));
}

static bool read_set(Draft *draft) {
    Source *source = draft->source;
    if (draft->definition->solved || draft->definition->move_count)
        return fail_input(source->error, "syntax",
                          "every Set must come before the goal and the moves");
    Text name = source_word(source), pieces = source_word(source);
    Text orientations = source_word(source);
    if (!orientations.size)
        return fail_input(source->error, "syntax",
                          "Set needs a name, a number of pieces and a number of orientations");
    return source_end_line(source) && draft_add_set(draft, name, pieces, orientations);
}

static bool read_block(Draft *draft, const BlockForm *form) {
    Source *source = draft->source;
    bool is_move = form->kind == BLOCK_MOVE;
    if (!draft->definition->set_count)
        return fail_input(source->error, "syntax", "a Set must come before %s", form->keyword);
    if (!is_move && draft->definition->solved)
        return fail_input(source->error, "repeated", "the goal is given twice");
    Text name = source_word(source);
    Pattern *pattern =
        source_end_line(source) ? pattern_new(draft->definition, source->error) : NULL;
    bool read =
        pattern && block_read(source, form, pattern) &&
        (is_move ? draft_add_move(draft, name, pattern, text_is(text_of(form->keyword), "Move"))
                 : draft_set_solved(draft, pattern));
    free(pattern);
    return read;
}

static bool read_derived(Draft *draft, MoveKind kind) {
    Source *source = draft->source;
    Text name = source_word(source);
    if (!source->words.size)
        return fail_input(source->error, "syntax", "a name and then its moves must follow");
    return draft_add_derived(draft, name, kind, source->words);
}

static bool read_statement(Draft *draft) {
    Text word = source_word(draft->source);
    const BlockForm *form = block_form(word);
    if (form && (form->kind == BLOCK_GOAL || form->kind == BLOCK_MOVE))
        return read_block(draft, form);
    if (text_is(word, "Name")) return read_name(draft);
    if (text_is(word, "Set")) return read_set(draft);
    if (text_is(word, "MoveAlias")) return read_derived(draft, MOVE_ALIAS);
    if (text_is(word, "MoveSequence")) return read_derived(draft, MOVE_GENERATOR);
    return text_is(word, "Illegal") ||
           fail_input(draft->source->error, "syntax",
                      "'%s' starts no part of a definition, as Name, Set, Solved and Move do",
                      excerpt(word).text);
}

/* ---- Illegal ---- */

static bool forbid(Definition *definition, const PieceSet *set, int slot, int kind, Error *error) {
    int modulus = set->kinds[kind].modulus, count = definition->illegal_count + modulus;
    if (count > MAX_ILLEGAL)
        return fail_input(error, "too-large",
                          "more than %d pieces are Illegal, counting each orientation",
                          MAX_ILLEGAL);
    Illegal *rules = realloc(definition->illegal, (size_t)count * sizeof *rules);
    if (!rules) return fail_memory(error);
    definition->illegal = rules;
    for (int turn = 0; turn < modulus; turn++)
        rules[definition->illegal_count++] = (Illegal){
            (Sticker)(set->first + slot * set->orientations), kind_colour(set, kind, turn)};
    return true;
}

static bool read_illegal(Definition *definition, Source *source) {
    Text name = source_word(source), place = source_word(source);
    const PieceSet *set = set_named(definition, name);
    int slot, number;
    if (!source->words.size)
        return fail_input(source->error, "syntax", "Illegal needs a set, a slot and pieces");
    if (!set)
        return fail_input(source->error, "set", "'%s' is not a set of this puzzle",
                          excerpt(name).text);
    if (!read_number(place, &slot) || slot < 1 || slot > set->pieces)
        return fail_input(source->error, "piece", "'%s' is no slot of '%s', which has 1 to %d",
                          excerpt(place).text, set_name(set).text, set->pieces);
    for (Text word; (word = source_word(source)).size;) {
        int kind = read_number(word, &number) ? kind_numbered(set, number - 1) : -1;
        if (kind < 0)
            return fail_input(source->error, "piece", "'%s' is no piece of '%s', counting from 1",
                              excerpt(word).text, set_name(set).text);
        if (!forbid(definition, set, slot - 1, kind, source->error)) return false;
    }
    return check_legal(definition, definition->solved, "goal", source->error);
}

/* Rules are about the goal's pieces, but may come before it, so they have a pass of their own. */
bool tws_read(Draft *draft) {
    Source *source = draft->source, start = *source;
    while (source_next_line(source))
        if (!read_statement(draft)) return false;
    if (!draft->definition->solved)
        return fail_input(source->error, "goal",
                          "the definition has no Solved or StartState block");
    for (*source = start; source_next_line(source);)
        if (text_is(source_word(source), "Illegal") && !read_illegal(draft->definition, source))
            return false;
    return derive_moves(draft);
}
