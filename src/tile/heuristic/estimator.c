#include "tile/heuristic/estimator.h"

int term_value(const Term *term, const int *parts) {
    if (term->kind == TERM_WALKING_DISTANCE)
        return walking_node_distance(parts[BY_ROWS]) + walking_node_distance(parts[BY_COLUMNS]);
    int sum = 0;
    for (int i = 0; i < term_parts(term); i++) sum += parts[i];
    return sum;
}

bool estimator_init(Estimator *estimator, const Heuristic *heuristic, Error *error) {
    *estimator =
        (Estimator){.heuristic = *heuristic, .coordinates = coordinates_new(heuristic->shape)};
    for (int i = 0; i < heuristic->term_count; i++) {
        const Term *term = &heuristic->terms[i];
        estimator->part_count += term_parts(term);
        if (term->group_count) lookup_init(&estimator->lookups[i], heuristic, term);
    }
    estimator->walking_lookup_count = walking_lookups_init(estimator->walking_lookups, heuristic);
    return estimator->coordinates || fail_memory(error);
}

void estimator_release(Estimator *estimator) {
    free(estimator->coordinates);
    estimator->coordinates = NULL;
}

static int part_value(const Estimator *estimator, int term, int group, const Position *position) {
    const Lookup *lookup = &estimator->lookups[term];
    switch (estimator->heuristic.terms[term].kind) {
    case TERM_NONE: return 0;
    case TERM_MISPLACED: return misplaced_value(position);
    case TERM_MANHATTAN: return position_manhattan(position);
    case TERM_LINEAR_CONFLICT: return linear_conflict_value(estimator->coordinates, position);
    case TERM_WALKING_DISTANCE:
        return walking_lookup_compute(&estimator->walking_lookups[group], position,
                                      position->blank);
    default:
        return database_distance(lookup->databases[group],
                                 lookup_placement(lookup, group, position));
    }
}

/* Out of line, it leaves the registers to the terms that need no table. */
__attribute__((noinline)) static int table_change(const Estimator *estimator, int term, int group,
                                                  const Position *position, int cell, int value) {
    const Lookup *lookup = &estimator->lookups[term];
    const Database *database = lookup->databases[group];
    Placement next =
        placement_slide(lookup_placement(lookup, group, position), lookup->cell[group][cell]);
    if (!estimator->heuristic.terms[term].unit_steps)
        return database_distance(database, next) - value;
    return distance_change(value, database_bit(database, database_entry(database, next)));
}

static int part_change(const Estimator *estimator, int term, int group, const Position *position,
                       int cell, int value) {
    const Lookup *lookup = &estimator->lookups[term];
    switch (estimator->heuristic.terms[term].kind) {
    case TERM_NONE: return 0;
    case TERM_MISPLACED: return misplaced_change(position, cell);
    case TERM_MANHATTAN: return manhattan_change(estimator->coordinates, position, cell);
    case TERM_LINEAR_CONFLICT:
        return linear_conflict_change(estimator->coordinates, position, cell);
    default:
        if (lookup->group[position->homes[cell]] != group && !lookup->patterns[group].every_move)
            return 0;
        return table_change(estimator, term, group, position, cell, value);
    }
}

int estimator_term(const Estimator *estimator, int number, const Position *position, int *parts) {
    const Term *term = &estimator->heuristic.terms[number];
    for (int group = 0; group < term_parts(term); group++)
        parts[group] = part_value(estimator, number, group, position);
    return term_value(term, parts);
}

int estimator_start(const Estimator *estimator, const Position *position, int *parts) {
    int largest = 0;
    for (int number = 0; number < estimator->heuristic.term_count; number++) {
        int value = estimator_term(estimator, number, position, parts);
        if (value > largest) largest = value;
        parts += term_parts(&estimator->heuristic.terms[number]);
    }
    return largest;
}

static int step_walking_lookups(const Estimator *estimator, const Position *position, int cell,
                                const int *parts, int *next_parts) {
    int sum = 0;
    for (int i = 0; i < WALKING_LOOKUPS; i++) {
        next_parts[i] =
            walking_lookup_step(&estimator->walking_lookups[i], position, cell, parts[i]);
        sum += walking_node_distance(next_parts[i]);
    }
    return sum;
}

static int step_term(const Estimator *estimator, int number, const Position *position, int cell,
                     const int *parts, int *next_parts) {
    const Term *term = &estimator->heuristic.terms[number];
    if (term->kind == TERM_WALKING_DISTANCE)
        return step_walking_lookups(estimator, position, cell, parts, next_parts);
    int sum = 0;
    for (int group = 0; group < term_parts(term); group++)
        sum += next_parts[group] =
            parts[group] + part_change(estimator, number, group, position, cell, parts[group]);
    return sum;
}

int estimator_step(const Estimator *estimator, const Position *position, int cell, const int *parts,
                   int *next_parts) {
    int largest = 0;
    for (int number = 0, first = 0; number < estimator->heuristic.term_count; number++) {
        int value = step_term(estimator, number, position, cell, parts + first, next_parts + first);
        if (value > largest) largest = value;
        first += term_parts(&estimator->heuristic.terms[number]);
    }
    return largest;
}
