#include "puzzle/model/move_name.h"

#include <stdio.h>
#include <stdlib.h>

#include "puzzle/model/powers.h"

void move_power_stickers(const Definition *definition, MovePower power, Sticker *from) {
    move_raise(from, definition->moves[power.move].from, definition->stickers, power.exponent);
}

/* ---- Reading ---- */

int move_named(const Definition *definition, Text name) {
    for (int i = 0; i < definition->move_count; i++)
        if (*definition->moves[i].name == *name.start && text_is(name, definition->moves[i].name))
            return i;
    return -1;
}

bool exponent_read(Text suffix, int *exponent) {
    bool inverse = text_last(suffix) == '\'';
    suffix.size -= inverse;
    int times = 1;
    if (suffix.size &&
        (*suffix.start == '0' || text_digits(suffix) < suffix.size || !read_number(suffix, &times)))
        return false;
    *exponent = inverse ? -times : times;
    return times < HUGE_NUMBER;
}

/* Whether a list of the move's powers would have it. A move whose definition is still being read
 * has no order yet. */
static bool is_listed(const Definition *definition, MovePower power) {
    const Sticker *from = definition->moves[power.move].from;
    int times = abs(power.exponent);
    return times > 1 && (!from || times < move_order(from, definition->stickers));
}

static bool split_at(const Definition *definition, Text word, size_t size, MovePower *power) {
    Text name = {word.start, size};
    return exponent_read(text_from(word, text_end(name)), &power->exponent) &&
           (power->move = move_named(definition, name)) >= 0;
}

/* A name that ends in a digit takes only listed powers, or 21 would be a flip of 2 pancakes. */
bool move_name_read(const Definition *definition, Text word, MovePower *power, Error *error) {
    enum { MOST_DIGITS = 9 };
    size_t stem = word.size - (text_last(word) == '\''), size = stem;
    if (split_at(definition, word, word.size, power) || split_at(definition, word, stem, power))
        return true;
    int readings = 0;
    while (size && stem - size < MOST_DIGITS && is_digit(word.start[size - 1])) {
        MovePower reading;
        if (!split_at(definition, word, --size, &reading) || !is_listed(definition, reading))
            continue;
        *power = reading;
        readings++;
    }
    if (readings > 1)
        return fail_input(error, "ambiguous",
                          "'%s' could be a power of two moves; put the name in brackets, as (R2)2",
                          excerpt(word).text);
    if (readings ||
        (size && !is_digit(word.start[size - 1]) && split_at(definition, word, size, power)))
        return true;
    return fail_input(error, "moves", "'%s' is not a move of this puzzle", excerpt(word).text);
}

/* ---- Printing ---- */

static void write_power(char *name, const char *base, int exponent) {
    char *end = put_text(name, text_of(base));
    if (abs(exponent) > 1) end = put_number(end, (uint64_t)abs(exponent));
    if (exponent < 0) *end++ = '\'';
    *end = '\0';
}

void move_name_write(char name[MOVE_NAME_SIZE], const Definition *definition, MovePower power) {
    write_power(name, definition->moves[power.move].name, power.exponent);
}

/* `scratch` has room for a move. */
static bool reads_back(const Definition *definition, const char *name, MovePower power,
                       Sticker *scratch) {
    MovePower reading = {0};
    Error unused;
    if (!move_name_read(definition, text_of(name), &reading, &unused)) return false;
    move_power_stickers(definition, reading, scratch);
    return move_exponent(scratch, definition->moves[power.move].from, definition->stickers) ==
           power.exponent;
}

/* If R2 is another move, R squared is R2' or R3', and failing that (R)2. */
char *move_name_print(const Definition *definition, MovePower power) {
    const NamedMove *base = &definition->moves[power.move];
    Sticker *scratch = malloc((size_t)definition->stickers * sizeof *scratch);
    if (!scratch) return NULL;
    int order = move_order(base->from, definition->stickers);
    power.exponent = (power.exponent % order + order) % order;
    int nearer = 2 * power.exponent <= order ? power.exponent : power.exponent - order;
    char name[MOVE_NAME_SIZE], bracketed[MAX_NAME + sizeof "()"];
    snprintf(bracketed, sizeof bracketed, "(%s)", base->name);
    write_power(name, base->name, nearer);
    if (!reads_back(definition, name, power, scratch))
        write_power(name, base->name, nearer > 0 ? nearer - order : nearer + order);
    if (!reads_back(definition, name, power, scratch)) write_power(name, bracketed, nearer);
    free(scratch);
    return strdup(name);
}
