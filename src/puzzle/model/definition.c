#include "puzzle/model/definition.h"

#include <stdlib.h>

const Illegal *definition_broken_rule(const Definition *definition, const Colour *position) {
    for (int i = 0; i < definition->illegal_count; i++) {
        const Illegal *rule = &definition->illegal[i];
        if (position[rule->sticker] == rule->colour) return rule;
    }
    return NULL;
}

void definition_free(Definition *definition) {
    if (!definition) return;
    for (int i = 0; i < definition->set_count; i++) {
        free(definition->sets[i].name);
        free(definition->sets[i].kinds);
    }
    for (int i = 0; i < definition->move_count; i++) {
        free(definition->moves[i].name);
        free(definition->moves[i].from);
    }
    free(definition->name);
    free(definition->sets);
    free(definition->solved);
    free(definition->moves);
    free(definition->illegal);
    free(definition);
}
