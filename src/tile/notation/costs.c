#include "tile/notation/costs.h"

#include "text/decode.h"

/* The braces and quotes of a JSON object are among the breaks. `*label` is empty at the end. */
static bool next_cost(Text *rest, Text *label, int *cost, Error *error) {
    *label = text_word(rest, LABEL_BREAKS);
    if (!label->size) return true;
    Text number = text_word(rest, LABEL_BREAKS);
    if (!number.size || !text_has(text_between(text_end(*label), number.start), ':'))
        return fail_input(error, "costs", "'%s' has no cost; write costs as 1:5,2:3",
                          excerpt(*label).text);
    if (read_number(number, cost) && *cost >= 1 && *cost <= MAX_COST) return true;
    return fail_input(error, "costs", "the cost of '%s' is '%s', not a whole number from 1 to %d",
                      excerpt(*label).text, excerpt(number).text, MAX_COST);
}

/* Tiles whose cost is not yet given have 0. */
static bool give_cost(Text label, int cost, const Labels *names, uint16_t *costs, Error *error) {
    int tile = labels_find(names, label);
    if (!tile)
        return fail_input(error, "costs",
                          "'%s' has a cost, but no tile of the board has that label",
                          excerpt(label).text);
    if (costs[tile])
        return fail_input(error, "costs", "the cost of '%s' is given twice", names->names[tile]);
    for (; tile < shape_cells(names->shape) && text_is(label, names->names[tile]); tile++)
        costs[tile] = (uint16_t)cost;
    return true;
}

/* With `names` NULL it only checks. */
static bool read_all(const char *text, const Labels *names, uint16_t *costs, Error *error) {
    Buffer decoded = {0};
    decode_all(text_of(text), &decoded);
    Text rest = buffer_text(&decoded), label;
    bool sound = !decoded.failed || fail_memory(error);
    if (sound && text_is_all(rest, LABEL_BREAKS))
        sound = fail_input(error, "costs", "there are no costs; write them as 1:5,2:3");
    for (int cost = 0; sound && (sound = next_cost(&rest, &label, &cost, error)) && label.size;)
        sound = !names || give_cost(label, cost, names, costs, error);
    buffer_free(&decoded);
    return sound;
}

bool costs_check(const char *text, Error *error) {
    return read_all(text, NULL, NULL, error);
}

bool costs_read(const char *text, const Labels *names, uint16_t *costs, Error *error) {
    int cells = shape_cells(names->shape);
    memset(costs, 0, (size_t)cells * sizeof *costs);
    if (!read_all(text, names, costs, error)) return false;
    for (int tile = 0; tile < cells; tile++)
        if (!costs[tile]) costs[tile] = 1;
    return true;
}

bool costs_of_heavy(const Labels *names, uint16_t *costs, Error *error) {
    for (int tile = 1; tile < shape_cells(names->shape); tile++) {
        int number = label_number(names->names[tile]);
        if (number < 1 || number > MAX_COST)
            return fail_input(error, "metric",
                              "under --metric heavy a step costs the tile's number, from 1 to %d, "
                              "but one is labelled '%s'; use --costs",
                              MAX_COST, names->names[tile]);
        costs[tile] = (uint16_t)number;
    }
    return true;
}
