/* The public call that shows a heuristic's value and its parts. */
#include "solver/study/estimate.h"

#include "heuristic/format.h"
#include "heuristic/parse.h"
#include "solver/solve/method.h"
#include "solver/solver.h"
#include "solver/tables/resources.h"

typedef struct {
    const Estimator *estimator;
    const Board *goal;
    const Position *position;
} Appraisal;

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

/* A term of one group also lists its tiles. */
static Result *add_term(Result *list, const Term *term, const Board *goal, int value) {
    Result *part = add_part(list, term_spell(term, goal).text, value);
    if (term->group_count != 1) return part;
    Result *tiles = result_list(part, "tiles");
    for (Cells left = group_tiles(term->groups[0], goal); left; left &= left - 1)
        result_integer(tiles, NULL, cells_first(left));
    return part;
}

/* In the order they were written, which the view doesn't keep. */
static void add_groups(Result *list, const Appraisal *appraisal, int number, const int *parts) {
    const Term *term = &appraisal->estimator->heuristic.terms[number];
    const View *view = &appraisal->estimator->views[number];
    for (int i = 0; i < term->group_count; i++) {
        Term group = {term->kind, 1, {term->groups[i]}};
        add_term(list, &group, appraisal->goal, parts[view->group[cells_first(term->groups[i])]]);
    }
}

static void add_shares(Result *to, const Appraisal *appraisal, int number, const int *parts) {
    const Term *term = &appraisal->estimator->heuristic.terms[number];
    Result *list = add_parts(to, "sum");
    if (term->group_count) {
        add_groups(list, appraisal, number, parts);
    } else if (term->kind == TERM_LINEAR_CONFLICT) {
        int manhattan = position_manhattan(appraisal->position);
        add_part(list, "manhattan", manhattan);
        add_part(list, "conflicts", *parts - manhattan);
    } else if (term->kind == TERM_WALKING_DISTANCE) {
        add_part(list, "rows", footing_distance(parts[BY_ROWS]));
        add_part(list, "columns", footing_distance(parts[BY_COLUMNS]));
    } else {
        add_part(list, term_name(term->kind), *parts);
    }
}

static void add_terms(Result *to, const Appraisal *appraisal, const int *parts) {
    const Heuristic *heuristic = &appraisal->estimator->heuristic;
    Result *list = add_parts(to, "max");
    for (int number = 0; number < heuristic->term_count; number++) {
        const Term *term = &heuristic->terms[number];
        Result *part = add_term(list, term, appraisal->goal, term_value(term, parts));
        if (term_parts(term) > 1 || term->kind == TERM_LINEAR_CONFLICT)
            add_shares(part, appraisal, number, parts);
        parts += term_parts(term);
    }
}

static Result *appraise(const Question *question, const char *heuristic, const Engine *engine) {
    Position *position = position_new(question->board, question->goal);
    if (!position) return NULL;
    Appraisal appraisal = {&engine->estimator, question->goal, position};
    int parts[MAX_PARTS];
    Result *result = question_result(question, LOYD_OK, "estimated");
    result_text(result, "heuristic", heuristic);
    result_integer(result, "value", estimator_start(&engine->estimator, position, parts));
    result_integer(result, "table_bytes", (int64_t)engine->table_bytes);
    if (engine->estimator.heuristic.term_count == 1)
        add_shares(result, &appraisal, 0, parts);
    else
        add_terms(result, &appraisal, parts);
    free(position);
    return result;
}

static Result *give_up(const Question *question, const Error *error) {
    if (error->fault != FAULT_STOPPED) return result_error(question->entry->source, error);
    return question_limit(question, "interrupted");
}

static Result *answer(loyd_solver *solver, const Question *question) {
    Workshop *workshop = solver_workshop(solver);
    if (!workshop) return NULL;
    workshop_trim(workshop);
    const char *heuristic = estimate_heuristic(&solver->options);
    Error error;
    if (!method_counts_steps(question->metric, "a heuristic's estimate", &error))
        return give_up(question, &error);
    Ladder *ladder = workshop_ladder(workshop, question->goal, question->metric, heuristic, &error);
    if (!ladder) return give_up(question, &error);
    if (!question_solvable(question)) return question_refusal(question);
    Watch watch;
    solver_watch(solver, &watch);
    if (!ladder->engine && !workshop_climb(workshop, ladder, 0, &watch, &error))
        return give_up(question, &error);
    if (watch.interrupted) return question_limit(question, "interrupted");
    return appraise(question, heuristic, ladder->engine);
}

loyd_result *loyd_estimate(loyd_solver *solver, const loyd_board *board) {
    Question question;
    Result *result = question_open(&question, &solver->options, board);
    if (result) return result;
    result = answer(solver, &question);
    question_close(&question);
    return result_finish(result);
}
