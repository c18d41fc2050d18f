#include "puzzle/notation/derived_moves.h"

#include <stdlib.h>

static bool read_derivations(Draft *draft, Algorithm *all) {
    for (int i = 0; i < draft->definition->move_count; i++) {
        Derivation *derivation = &draft->derivations[i];
        if (!derivation->text) continue;
        draft->source->place = derivation->place;
        derivation->start = all->count;
        if (!algorithm_read(draft->definition, text_of(derivation->text), all,
                            draft->source->error))
            return false;
        derivation->end = all->count;
    }
    return true;
}

/* A move that this one needs, and that is not yet worked out; or -1. */
static int first_missing(Draft *draft, const Algorithm *all, int move) {
    const Derivation *derivation = &draft->derivations[move];
    for (int i = derivation->start; i < derivation->end; i++)
        if (!draft->definition->moves[all->moves[i].move].from) return all->moves[i].move;
    return -1;
}

static bool compose(Draft *draft, const Algorithm *all, int move) {
    const Definition *definition = draft->definition;
    size_t size = (size_t)definition->stickers * sizeof(Sticker);
    Sticker *product = definition->moves[move].from = malloc(size);
    Sticker *next = product ? malloc(size) : NULL;
    if (!next) return fail_memory(draft->source->error);
    for (int i = 0; i < definition->stickers; i++) product[i] = (Sticker)i;
    for (int i = draft->derivations[move].start; i < draft->derivations[move].end; i++) {
        move_power_stickers(definition, all->moves[i], next);
        permute(next, product, next, definition->stickers);
        memcpy(product, next, size);
    }
    free(next);
    return true;
}

/* Each move that is left needs another, so following them for long enough ends in a cycle. */
static bool fail_cycle(Draft *draft, const Algorithm *all, int move) {
    for (int i = 0; i < draft->definition->move_count; i++) move = first_missing(draft, all, move);
    draft->source->place = draft->derivations[move].place;
    return fail_input(draft->source->error, "cycle", "the move '%s' is defined by way of itself",
                      excerpt(text_of(draft->definition->moves[move].name)).text);
}

static bool compose_all(Draft *draft, const Algorithm *all) {
    int waiting = -1;
    for (bool progress = true; progress;) {
        progress = false;
        waiting = -1;
        for (int move = 0; move < draft->definition->move_count; move++) {
            if (draft->definition->moves[move].from) continue;
            if (first_missing(draft, all, move) >= 0)
                waiting = move;
            else if (compose(draft, all, move))
                progress = true;
            else
                return false;
        }
    }
    return waiting < 0 || fail_cycle(draft, all, waiting);
}

bool derive_moves(Draft *draft) {
    Algorithm all = {0};
    bool derived = read_derivations(draft, &all) && compose_all(draft, &all);
    algorithm_free(&all);
    return derived;
}
