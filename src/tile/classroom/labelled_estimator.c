#include "tile/classroom/labelled_estimator.h"

#include "text/text.h"

const char *const labelled_heuristic_names[LABELLED_HEURISTICS] = {"none", "misplaced", "manhattan",
                                                                   "tables"};

bool labelled_heuristic_named(const char *name, LabelledHeuristic *heuristic, Error *error) {
    Text word = text_trim(text_of(name), " \t\r\n");
    for (*heuristic = 0; *heuristic < LABELLED_HEURISTICS; ++*heuristic)
        if (text_is(word, labelled_heuristic_names[*heuristic])) return true;
    return fail_input(error, "heuristic",
                      "with stars, equal tiles or costs the heuristic must be none, misplaced, "
                      "manhattan or tables, not '%s': the others need one home for each tile, and "
                      "steps that cost alike",
                      excerpt(word).text);
}

/* Some tile of the kind has yet to step onto each home that lacks one. */
static int kind_misplaced(const Space *space, const Kind *kind, const uint16_t *state) {
    int lacking = kind->homes;
    for (int place = kind->first; kind->homes && place < kind->first + kind->count; place++)
        lacking -= space->wanted[state[place]] == kind->label;
    return lacking * kind->cost;
}

int labelled_estimate(LabelledEstimator estimator, const uint16_t *state) {
    if (estimator.heuristic == LABELLED_NONE) return 0;
    if (estimator.heuristic == LABELLED_TABLES) {
        const uint8_t *entries[MAX_SELECTED];
        guide_find(estimator.guide, state, entries);
        return guide_estimate(estimator.guide, state, entries);
    }
    const Space *space = estimator.guide->space;
    int sum = 0;
    for (const Kind *kind = space->kinds; kind < space->kinds + space->kind_count; kind++)
        sum += estimator.heuristic == LABELLED_MISPLACED ? kind_misplaced(space, kind, state)
                                                         : kind_manhattan(space, kind, state);
    return sum;
}
