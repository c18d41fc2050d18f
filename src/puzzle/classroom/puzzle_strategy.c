#include "puzzle/classroom/puzzle_strategy.h"

#include <string.h>

bool puzzle_strategy_init(PuzzleStrategy *self, const Strategy *general, const char *heuristic,
                          unsigned features, Error *error) {
    static const char *const names[PUZZLE_HEURISTICS] = {
        [BY_TABLES] = "tables", [BY_MISPLACED] = "misplaced", [BY_NONE] = "none"};
    const Method *method = strategy_method(general);
    if (!method_check(method, features | WITH_ANY_PUZZLE | strategy_features(general), error))
        return false;
    *self = (PuzzleStrategy){*general, method->supports & WITH_STEERING ? BY_TABLES : BY_NONE};
    if (!heuristic) return true;
    for (self->heuristic = 0; self->heuristic < PUZZLE_HEURISTICS; self->heuristic++)
        if (strcmp(heuristic, names[self->heuristic]) == 0) return true;
    return fail_input(error, "heuristic",
                      "'%.60s' is not a heuristic for puzzles from a definition; use tables, "
                      "misplaced or none",
                      heuristic);
}
