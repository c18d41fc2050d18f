#include "puzzle/model/move_set.h"

#include <stdlib.h>

#include "puzzle/model/move_name.h"
#include "puzzle/model/powers.h"

typedef struct {
    MovePower base;
    int order;
    Sticker *from;
} Generator;

/* None of them is among the moves of another. */
typedef struct {
    const Definition *definition;
    bool quarter_turns;
    int count;
    Generator members[MAX_PUZZLE_MOVES + 1];
} Generators;

static bool fail_too_many(const Generators *self, Error *error) {
    return fail_input(error, "too-large",
                      "the generators give more than %d moves; choose fewer with --generators%s",
                      MAX_PUZZLE_MOVES, self->quarter_turns ? "" : ", or use --metric qtm");
}

static bool is_a_move(const Generators *self, const Generator *generator, int power) {
    return power > 0 && (!self->quarter_turns || power == 1 || power == generator->order - 1);
}

/* ---- Choosing generators ---- */

static bool gives(const Generators *self, const Generator *generator, const Sticker *from) {
    int power = move_exponent(from, generator->from, self->definition->stickers);
    return is_a_move(self, generator, power);
}

static bool is_needed(const Generators *self, const Generator *generator) {
    for (int i = 0; i < self->count; i++)
        if (gives(self, &self->members[i], generator->from)) return false;
    return generator->order > 1;
}

static void drop_those_given_by(Generators *self, const Generator *generator) {
    int kept = 0;
    for (int i = 0; i < self->count; i++) {
        if (gives(self, generator, self->members[i].from))
            free(self->members[i].from);
        else
            self->members[kept++] = self->members[i];
    }
    self->count = kept;
}

static bool add_generator(Generators *self, MovePower base, Error *error) {
    const NamedMove *move = &self->definition->moves[base.move];
    int stickers = self->definition->stickers, order = move_order(move->from, stickers);
    if (order > MAX_MOVE_ORDER)
        return fail_input(error, "too-large",
                          "the order of '%s' is over %d, the limit for a generator",
                          excerpt(text_of(move->name)).text, MAX_MOVE_ORDER);
    Generator generator = {.base = {base.move, base.exponent % order},
                           .from = malloc((size_t)stickers * sizeof(Sticker))};
    if (!generator.from) return fail_memory(error);
    move_power_stickers(self->definition, base, generator.from);
    generator.order = move_order(generator.from, stickers);
    if (!is_needed(self, &generator)) {
        free(generator.from);
        return true;
    }
    drop_those_given_by(self, &generator);
    self->members[self->count++] = generator;
    return self->count <= MAX_PUZZLE_MOVES || fail_too_many(self, error);
}

static bool add_defined(Generators *self, Error *error) {
    for (int i = 0; i < self->definition->move_count; i++)
        if (self->definition->moves[i].kind == MOVE_GENERATOR &&
            !add_generator(self, (MovePower){i, 1}, error))
            return false;
    return true;
}

static bool add_listed(Generators *self, Text list, Error *error) {
    static const char BREAKS[] = ", \t\n";
    if (text_is_all(list, BREAKS))
        return fail_input(error, "option", "the list of generators is empty");
    for (Text word; (word = text_word(&list, BREAKS)).size;) {
        MovePower base;
        if (!move_name_read(self->definition, word, &base, error) ||
            !add_generator(self, base, error))
            return false;
    }
    return true;
}

/* ---- Their powers ---- */

static bool list_powers(const Generators *self, MoveSet *move_set, Error *error) {
    for (int i = 0; i < self->count; i++) {
        const Generator *generator = &self->members[i];
        for (int power = 1; power < generator->order; power++) {
            if (!is_a_move(self, generator, power)) continue;
            if (move_set->count == MAX_PUZZLE_MOVES) return fail_too_many(self, error);
            move_set->powers[move_set->count++] = (Power){i, power, generator->order};
        }
    }
    return true;
}

static bool make_moves(const Generators *self, MoveSet *move_set, Error *error) {
    size_t stickers = (size_t)self->definition->stickers;
    move_set->from = calloc((size_t)move_set->count * stickers + 1, sizeof(Sticker));
    if (!move_set->from) return fail_memory(error);
    for (int i = 0; i < move_set->count; i++) {
        Power power = move_set->powers[i];
        MovePower move = self->members[power.generator].base;
        /* Of the two ways round, only the shorter is sure to fit an int. */
        move.exponent *= 2 * power.power <= power.order ? power.power : power.power - power.order;
        move_power_stickers(self->definition, move, move_set->from + (size_t)i * stickers);
        move_set->names[i] = move_name_print(self->definition, move);
        if (!move_set->names[i]) return fail_memory(error);
    }
    return true;
}

MoveSet *move_set_new(const Definition *definition, const char *generators, bool quarter_turns,
                      Error *error) {
    Generators chosen = {.definition = definition, .quarter_turns = quarter_turns};
    MoveSet *move_set = calloc(1, sizeof *move_set);
    if (!move_set) {
        fail_memory(error);
        return NULL;
    }
    move_set->quarter_turns = quarter_turns;
    bool made = (generators ? add_listed(&chosen, text_of(generators), error)
                            : add_defined(&chosen, error)) &&
                list_powers(&chosen, move_set, error) && make_moves(&chosen, move_set, error);
    for (int i = 0; i < chosen.count; i++) free(chosen.members[i].from);
    if (made) return move_set;
    move_set_free(move_set);
    return NULL;
}

void move_set_free(MoveSet *move_set) {
    if (!move_set) return;
    for (int i = 0; i < move_set->count; i++) free(move_set->names[i]);
    free(move_set->from);
    free(move_set);
}
