#include "puzzle/solve/puzzle_instance.h"

Result *puzzle_instance_result(const PuzzleInstance *instance, loyd_status status,
                               const char *word) {
    Result *result = result_new(status, word);
    if (instance->source) result_text(result, "source", instance->source);
    if (!instance->definition) return result;
    result_text(result, "puzzle", instance->definition->name);
    result_text(result, "position", instance->text);
    return result;
}
