#include "puzzle/model/definition.h"

#include <stdlib.h>

void definition_free(Definition *definition) {
    if (!definition) return;
    for (int i = 0; i < definition->set_count; i++) free(definition->sets[i].name);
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
