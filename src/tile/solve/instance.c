#include "tile/solve/instance.h"

#include <stdlib.h>

#include "tile/board/parity.h"
#include "tile/board/reachable.h"
#include "tile/notation/labelled_goal.h"
#include "tile/notation/print.h"
#include "tile/notation/reader.h"
#include "tile/solve/solvability_text.h"

/* A path is left out above this, its moves times the cells: some 50 MB of text. */
enum { MAX_PATH_CELLS = 10000000 };

/* ---- Opening ---- */

/* The goal's labels: from `text`, else from `board`, else the standard goal's. */
static Labels *goal_labels(const TileOptions *options, const char *text, const Board *board,
                           Shape shape, Error *error) {
    if (text) return read_goal_labels(text, shape, error);
    Board *standard = board ? NULL : goal_board(options->standard_goal, shape);
    Labels *labels = board || standard ? labels_of_board(board ? board : standard) : NULL;
    free(standard);
    if (!labels) fail_memory(error);
    return labels;
}

/* Takes both over. NULL if the board is, or if out of memory. */
static Entry *entry_of_board(Board *board, Labels *names) {
    Entry *entry = board ? malloc(sizeof *entry) : NULL;
    if (entry) {
        *entry = (Entry){.board = board, .names = names};
    } else {
        free(board);
        free(names);
    }
    return entry;
}

static Entry *sample_of_shape(const TileOptions *options, Shape shape) {
    Error error;
    if (!tile_options_check(options, &error)) return entry_of_error(&error);
    if (!options->goal_text) return entry_of_board(goal_board(options->standard_goal, shape), NULL);
    if (options->goal && (!shape.width || shape_equal(options->goal->shape, shape)))
        return entry_of_board(board_copy(options->goal), NULL);
    Labels *goal = goal_labels(options, options->goal_text, NULL, shape, &error);
    if (!goal) return entry_of_error(&error);
    Labels *names = NULL;
    Board *board = labelled_goal_board(goal, &names);
    free(goal);
    return entry_of_board(board, names);
}

Entry *instance_sample(const TileOptions *options) {
    if (options->size.width) return sample_of_shape(options, options->size);
    if (options->goal_text) {
        Entry *entry = sample_of_shape(options, (Shape){0, 0});
        if (!entry || entry->board) return entry;
        entry_free(entry);
    }
    return sample_of_shape(options, (Shape){4, 4});
}

static bool settle_notation(Instance *instance, const TileOptions *options, Error *error) {
    const Entry *entry = instance->entry;
    if (entry->notation && !options->has_notation &&
        !notation_named(entry->notation, &instance->notation, error))
        return false;
    return instance->notation != NOTATION_NUMBERS || !entry->names ||
           !labels_repeat(entry->names) ||
           fail_input(error, "notation",
                      "--notation numbers names tiles by their labels, and some here have the "
                      "same; use blank or tile");
}

/* Either option overrides both of the input's fields. */
static bool settle_metric(Instance *instance, const TileOptions *options, Error *error) {
    const Entry *entry = instance->entry;
    if (options->has_metric || options->costs) return true;
    instance->costs.text = entry->costs;
    if (!entry->metric) return true;
    if (text_among(text_of(entry->metric), "costs"))
        return entry->costs ||
               fail_input(error, "costs", "the metric is costs, but there are none; give --costs");
    if (!metric_named(entry->metric, &instance->metric, &instance->costs.heavy, error))
        return false;
    return !entry->costs || (instance->metric == METRIC_STM && !instance->costs.heavy) ||
           fail_input(error, "costs", "costs do not go with the metric %s", entry->metric);
}

/* Rules that one arrangement meets, at equal costs, are an ordinary goal. */
static bool settle_rules(Instance *instance, const Labels *goal, Error *error) {
    instance->rules = goal_rules(goal, instance->entry->names, instance->costs, error);
    if (!instance->rules) return false;
    instance->goal = rules_reachable_goal(instance->rules, instance->board);
    if (!instance->goal) return fail_memory(error);
    if (!rules_have_costs(instance->rules) &&
        rules_find_swap(instance->rules, instance->goal).kind == SWAP_NONE) {
        free(instance->rules);
        instance->rules = NULL;
    }
    return labels_are_ordinary(goal) || (instance->goal_text = print_labels(goal)) ||
           fail_memory(error);
}

static bool settle_goal(Instance *instance, const TileOptions *options, Error *error) {
    const Entry *entry = instance->entry;
    Shape shape = entry->board->shape;
    const Board *board = options->has_goal ? options->goal : entry->goal;
    const char *text = options->has_goal ? options->goal_text : entry->goal_text;
    if (board && shape_equal(board->shape, shape)) text = NULL;
    if (!text && !entry->names && !instance_counts_costs(instance)) {
        instance->goal = board ? board_copy(board) : goal_board(options->standard_goal, shape);
        return instance->goal || fail_memory(error);
    }
    Labels *goal = goal_labels(options, text, board, shape, error);
    bool settled = goal && settle_rules(instance, goal, error);
    free(goal);
    return settled;
}

Result *instance_open(Instance *instance, const TileOptions *options, const Entry *entry) {
    *instance = (Instance){entry, entry ? entry->board : NULL, .notation = options->notation,
                           .metric = options->metric, .costs = {options->heavy, options->costs}};
    if (!entry) return result_finish(NULL);
    if (!entry->board) return result_finish(result_error(entry->source, entry->error));
    Error error;
    if (tile_options_check(options, &error) && settle_notation(instance, options, &error) &&
        settle_metric(instance, options, &error) && settle_goal(instance, options, &error))
        return NULL;
    instance_close(instance);
    return result_finish(result_error(entry->source, &error));
}

void instance_close(Instance *instance) {
    free(instance->goal);
    free(instance->rules);
    free(instance->goal_text);
    instance->goal = NULL;
    instance->rules = NULL;
    instance->goal_text = NULL;
}

Rules *instance_rules_for(const Instance *instance, const char *goal_text, Error *error) {
    Labels *goal = read_goal_labels(goal_text, instance->board->shape, error);
    Rules *rules = goal ? goal_rules(goal, instance->entry->names, instance->costs, error) : NULL;
    free(goal);
    return rules;
}

bool instance_solvable(const Instance *instance) {
    return parity_solvable(instance->board, instance->goal);
}

/* ---- Results ---- */

char *instance_print_board(const Instance *instance, const Board *board) {
    return print_with_names(print_board(board), instance->entry->names);
}

static char *spell_moves(const Instance *instance, const Moves *moves, const Board *start,
                         Notation notation) {
    return print_with_names(print_moves(moves, start, notation),
                            notation == NOTATION_NUMBERS ? instance->entry->names : NULL);
}

char *instance_print_moves(const Instance *instance, const Moves *moves, const Board *start) {
    return spell_moves(instance, moves, start, instance->notation);
}

Result *instance_result(const Instance *instance, loyd_status status, const char *word) {
    Result *result = result_new(status, word);
    if (instance->entry->source) result_text(result, "source", instance->entry->source);
    result_own_text(result, "board", instance_print_board(instance, instance->board));
    result_own_text(result, "goal",
                    instance->goal_text ? strdup(instance->goal_text)
                                        : print_board(instance->goal));
    return result;
}

Result *instance_limit(const Instance *instance, const char *reason) {
    Result *result = instance_result(instance, LOYD_LIMIT, "limit");
    result_text(result, "reason", reason);
    return result;
}

Result *instance_refusal(const Instance *instance) {
    Result *result = instance_result(instance, LOYD_NO, "unsolvable");
    solvability_text_add(result, instance->board, instance->goal, instance->rules,
                         instance->entry->names);
    return result_finish(result);
}

void instance_add_path(const Instance *instance, Result *result, const Moves *moves) {
    size_t cells = (size_t)shape_cells(instance->board->shape);
    if (metric_length(instance->metric, moves) > MAX_PATH_CELLS / cells) return;
    static const char *const spellings[NOTATIONS] = {"blank_moves", "tile_moves", "number_moves"};
    const Labels *names = instance->entry->names;
    for (Notation notation = 0; notation < NOTATIONS; notation++)
        if (notation != NOTATION_NUMBERS || !names || !labels_repeat(names))
            result_own_text(result, spellings[notation],
                            spell_moves(instance, moves, instance->board, notation));
    Result *path = result_list(result, "path");
    Board *board = board_copy(instance->board);
    result_own_text(path, NULL, board ? instance_print_board(instance, board) : NULL);
    for (size_t i = 0; board && i < moves->count;) {
        for (size_t end = i + metric_stride(instance->metric, moves, i); i < end; i++)
            board_step(board, moves->steps[i]);
        result_own_text(path, NULL, instance_print_board(instance, board));
    }
    free(board);
}

const char *instance_metric_name(const Instance *instance) {
    if (instance->costs.text) return "costs";
    return instance->costs.heavy ? "heavy" : metric_name(instance->metric);
}

void instance_add_metric(const Instance *instance, Result *result) {
    result_text(result, "metric", instance_metric_name(instance));
    if (instance->costs.text) result_text(result, "costs", instance->costs.text);
}

void instance_add_notation(const Instance *instance, Result *result) {
    result_text(result, "notation", notation_name(instance->notation));
    instance_add_metric(instance, result);
}

static void add_end(const Instance *instance, Result *result, const Moves *moves) {
    Board *end = board_copy(instance->board);
    if (end) moves_play(moves, end);
    result_own_text(result, "end", end ? instance_print_board(instance, end) : NULL);
    free(end);
}

void instance_add_moves(const Instance *instance, Result *result, const Moves *moves, bool show) {
    result_integer(result, "length", (int64_t)instance_length(instance, moves));
    result_own_text(result, "moves", instance_print_moves(instance, moves, instance->board));
    instance_add_notation(instance, result);
    if (instance->goal_text || instance_counts_costs(instance)) add_end(instance, result, moves);
    if (show) instance_add_path(instance, result, moves);
}
