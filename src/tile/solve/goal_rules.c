#include "tile/solve/goal_rules.h"

#include <stdio.h>
#include <stdlib.h>

#include "tile/notation/costs.h"

/* Lengths are ints, and a first solution may take each tile across the board several times. */
enum { MAX_TOTAL = 1 << 30, STEPS_A_CELL = 8 };

/* Without stars, what the board lacks it has too much of elsewhere. */
static bool fail_label(const Labels *goal, const Labels *names, const char *lacking, Error *error) {
    char surplus[MAX_LABEL_BYTES + 64] = "";
    int cells = labels_count(goal, "*") ? 0 : shape_cells(goal->shape);
    for (int tile = 1, has = 0; tile < cells && !*surplus; tile += has) {
        const char *name = names->names[tile];
        has = labels_count(names, name);
        int wanted = labels_count(goal, name);
        if (has > wanted)
            snprintf(surplus, sizeof surplus, "; of '%s' it has %d and the goal %d", name, has,
                     wanted);
    }
    return fail_input(error, "label", "of the label '%s' the board has %d and the goal %d%s",
                      lacking, labels_count(names, lacking), labels_count(goal, lacking), surplus);
}

static bool match_labels(Rules *rules, const Labels *goal, const Labels *names, Error *error) {
    int cells = shape_cells(goal->shape), labels = 0;
    uint16_t left[MAX_CELLS]; /* by label: the tiles that no cell has yet claimed */
    for (int tile = 0; tile < cells; tile++) rules->labels[tile] = tile ? ANY_LABEL : BLANK_LABEL;
    for (int cell = 0; cell < cells; cell++) {
        const char *name = goal->names[cell];
        rules->wanted[cell] = label_is_any(name) ? ANY_LABEL : BLANK_LABEL;
        if (label_is_any(name) || label_is_blank(name)) continue;
        int first = labels_find(names, text_of(name));
        if (first && rules->labels[first] == ANY_LABEL) {
            left[++labels] = 0;
            for (int tile = first; tile < cells && strcmp(names->names[tile], name) == 0; tile++) {
                rules->labels[tile] = (uint16_t)labels;
                left[labels]++;
            }
        }
        rules->wanted[cell] = rules->labels[first];
        if (!first || !left[rules->labels[first]]--) return fail_label(goal, names, name, error);
    }
    return true;
}

static bool set_costs(Rules *rules, const Labels *names, Costs costs, Error *error) {
    Shape shape = rules->shape;
    for (int tile = 0; tile < shape_cells(shape); tile++) rules->costs[tile] = 1;
    if (costs.heavy && !costs_of_heavy(names, rules->costs, error)) return false;
    if (costs.text && !costs_read(costs.text, names, rules->costs, error)) return false;
    int most = MAX_TOTAL / (shape_cells(shape) * (shape.width + shape.height) * STEPS_A_CELL);
    for (int tile = 1; tile < shape_cells(shape); tile++)
        if (rules->costs[tile] > most)
            return fail_input(error, "costs",
                              "on a %dx%d board a step may cost at most %d, or totals could "
                              "overflow; '%s' costs %d",
                              shape.width, shape.height, most, names->names[tile],
                              rules->costs[tile]);
    return true;
}

Rules *goal_rules(const Labels *goal, const Labels *names, Costs costs, Error *error) {
    Labels *numbers = names ? NULL : labels_of_numbers(goal->shape);
    if (!names) names = numbers;
    Rules *rules = names ? rules_new(goal->shape) : NULL;
    bool sound =
        rules && match_labels(rules, goal, names, error) && set_costs(rules, names, costs, error);
    if (!rules) fail_memory(error);
    free(numbers);
    if (sound) return rules;
    free(rules);
    return NULL;
}
