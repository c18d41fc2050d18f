#include "api/estimate_parts.h"

#include <stdio.h>

#include "tile/heuristic/format.h"
#include "tile/heuristic/parse.h"
#include "tile/notation/print.h"

static void add_value(Result *result, int value, size_t table_bytes) {
    result_integer(result, "value", value);
    result_integer(result, "table_bytes", (int64_t)table_bytes);
}

static Result *add_part(Result *list, const char *heuristic, int value) {
    Result *part = result_record(list, NULL);
    result_text(part, "heuristic", heuristic);
    result_integer(part, "value", value);
    return part;
}

static Result *add_parts(Result *to, const char *combine) {
    result_text(to, "combine", combine);
    return result_list(to, "parts");
}

/* ---- For an ordinary goal ---- */

typedef struct {
    const Estimator *estimator;
    const Instance *instance;
    const Position *position;
} EstimateCall;

/* A term of one group also lists its tiles, if their numbers are their labels. */
static Result *add_term(Result *list, const Term *term, const Instance *instance, int value) {
    const Board *goal = instance->goal;
    Result *part = add_part(list, term_format(term, goal).text, value);
    if (term->group_count != 1 || instance->entry->names) return part;
    Result *tiles = result_list(part, "tiles");
    for (Cells left = group_tiles(term->groups[0], goal); left; left &= left - 1)
        result_integer(tiles, NULL, cells_first(left));
    return part;
}

/* In the order they were written, which the look-up doesn't keep. */
static void add_groups(Result *list, const EstimateCall *call, int number, const int *parts) {
    const Term *term = &call->estimator->heuristic.terms[number];
    const Lookup *lookup = &call->estimator->lookups[number];
    for (int i = 0; i < term->group_count; i++) {
        Term group = {term->kind, 1, .groups = {term->groups[i]}};
        add_term(list, &group, call->instance, parts[lookup->group[cells_first(term->groups[i])]]);
    }
}

static void add_shares(Result *to, const EstimateCall *call, int number, const int *parts) {
    const Term *term = &call->estimator->heuristic.terms[number];
    Result *list = add_parts(to, "sum");
    if (term->group_count) {
        add_groups(list, call, number, parts);
    } else if (term->kind == TERM_LINEAR_CONFLICT) {
        int manhattan = position_manhattan(call->position);
        add_part(list, "manhattan", manhattan);
        add_part(list, "conflicts", *parts - manhattan);
    } else if (term->kind == TERM_WALKING_DISTANCE) {
        add_part(list, "rows", walking_node_distance(parts[BY_ROWS]));
        add_part(list, "columns", walking_node_distance(parts[BY_COLUMNS]));
    } else {
        add_part(list, term_name(term->kind), *parts);
    }
}

static void add_terms(Result *to, const EstimateCall *call, const int *parts) {
    const Heuristic *heuristic = &call->estimator->heuristic;
    Result *list = add_parts(to, "max");
    for (int number = 0; number < heuristic->term_count; number++) {
        const Term *term = &heuristic->terms[number];
        Result *part = add_term(list, term, call->instance, term_value(term, parts));
        if (term_parts(term) > 1 || term->kind == TERM_LINEAR_CONFLICT)
            add_shares(part, call, number, parts);
        parts += term_parts(term);
    }
}

bool add_estimate(Result *result, const Instance *instance, const Engine *engine) {
    Position *position = position_new(instance->board, instance->goal);
    if (!position) return false;
    EstimateCall call = {&engine->estimator, instance, position};
    int parts[MAX_PARTS];
    add_value(result, estimator_start(&engine->estimator, position, parts), engine->table_bytes);
    if (engine->estimator.heuristic.term_count == 1)
        add_shares(result, &call, 0, parts);
    else
        add_terms(result, &call, parts);
    free(position);
    return true;
}

/* ---- Under rules ---- */

typedef struct {
    const Instance *instance;
    const Guide *guide;
    const uint16_t *state;
    int values[MAX_SELECTED]; /* of each table */
} TablesCall;

static void add_table(Result *list, const TablesCall *call, int index) {
    const Selection *selection = call->guide->selection;
    const Projection *projection = &selection->projections[index];
    char numbers[sizeof "disjoint()" + MAX_PROJECTED * sizeof "9999"];
    char *end =
        numbers + snprintf(numbers, sizeof numbers, "%s",
                           term_name(index < selection->summed ? TERM_DISJOINT : TERM_PATTERN));
    for (int place = 0, listed = 0; place < call->guide->space->tiles; place++) {
        if (state_place(projection->places, projection->tiles, place) == projection->tiles)
            continue;
        *end++ = listed++ ? ',' : '(';
        end = put_number(end, call->instance->board->tiles[call->state[place]]);
    }
    memcpy(end, ")", sizeof ")");
    char *name = print_with_names(strdup(numbers), call->instance->entry->names);
    add_part(list, name, call->values[index]);
    free(name);
}

/* Of the tables from `first` to before `end`, and the steps from home of the tiles that none of
 * them has. Returns the sum; with no tables it adds nothing. */
static int add_sum(Result *to, const TablesCall *call, int first, int end) {
    if (first == end) return 0;
    const Guide *guide = call->guide;
    int rest = 0, sum = 0;
    for (int i = 0; i < guide->unsummed_count; i++)
        rest += kind_manhattan(guide->space, &guide->space->kinds[guide->unsummed[i]], call->state);
    for (int i = first; i < end; i++) sum += call->values[i];
    Result *list = add_parts(add_part(to, term_name(TERM_DISJOINT), sum + rest), "sum");
    for (int i = first; i < end; i++) add_table(list, call, i);
    if (guide->unsummed_count) add_part(list, "manhattan", rest);
    return sum + rest;
}

/* The value may also come from the steps that the tiles or the blank are from home. */
static void add_tables(Result *to, TablesCall *call, int value) {
    const Selection *selection = call->guide->selection;
    const uint8_t *entries[MAX_SELECTED];
    guide_find(call->guide, call->state, entries);
    for (int i = 0; i < selection->count; i++)
        call->values[i] = *entries[i] * call->guide->units[i];
    Result *list = add_parts(to, "max");
    int most = add_sum(list, call, 0, selection->first_sum);
    int second = add_sum(list, call, selection->first_sum, selection->summed);
    if (second > most) most = second;
    for (int i = selection->summed; i < selection->count; i++) {
        add_table(list, call, i);
        if (call->values[i] > most) most = call->values[i];
    }
    if (value > most || !selection->count) add_part(list, "manhattan", value);
}

static size_t table_bytes(const Guide *guide) {
    size_t bytes = 0;
    for (int i = 0; i < guide->selection->count; i++) {
        int first = 0;
        while (guide->entries[first] != guide->entries[i]) first++;
        if (first == i) bytes += (size_t)projection_entries(&guide->selection->projections[i]);
    }
    return bytes;
}

bool add_labelled_estimate(Result *result, const Instance *instance, LabelledEstimator estimator) {
    const Guide *guide = estimator.guide;
    uint16_t *state = malloc(((size_t)guide->space->tiles + 1) * sizeof *state);
    bool read = state && space_state(guide->space, instance->rules, instance->board, state);
    if (read) {
        int value = labelled_estimate(estimator, state);
        add_value(result, value, table_bytes(guide));
        if (estimator.heuristic == LABELLED_TABLES)
            add_tables(result, &(TablesCall){instance, guide, .state = state}, value);
        else
            add_part(add_parts(result, "sum"), labelled_heuristic_names[estimator.heuristic],
                     value);
    }
    free(state);
    return read;
}
