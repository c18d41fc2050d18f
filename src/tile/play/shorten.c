#include "tile/play/shorten.h"

#include <stdio.h>

#include "os/clock.h"
#include "tile/path/remove_cycles.h"
#include "tile/path/window.h"

enum {
    FIRST_SLACK = 4,
    FIRST_EFFORT = 4096, /* nodes a window; each pass allows three quarters more */
    OVERLAP = 4,         /* about this many windows cover each move */
    LONGEST_WINDOW = 100,
    TABLED_SIDE = 4,
    TABLED_REACH = 3, /* times the slack, for windows that fit in a square of that side */
    WHOLE_CELLS = 25, /* a board of up to this many has tables of its own */
    LEAST_LOOP_BYTES = 1 << 20,
    WINDOW_SHARE = 32, /* of the memory cap, for the windows that are solved together */
};

typedef struct {
    QueryRunner *runner;
    const Board *start;
    const Rules *end;
    Moves *moves;
    int slack; /* of this pass's windows */
    uint64_t max_nodes;
    double deadline; /* the caller's */
    WindowScanner *scanner;

    size_t step; /* the next window's first */
    int blank;   /* there */
    Moves output;
    size_t copied; /* the output stands for this many steps */
    Board *board;  /* after the steps that have been `played` */
    size_t played;

    Window windows[MAX_QUERIES];
    Query queries[MAX_QUERIES];
} Pass;

static bool is_tabled(Shape shape) {
    return shape.width <= TABLED_SIDE && shape.height <= TABLED_SIDE;
}

static bool is_easy(const void *context, const Window *window) {
    const Pass *pass = context;
    return window->slack <= pass->slack * (is_tabled(window->crop.shape) ? TABLED_REACH : 1);
}

static bool is_easy_and_short(const void *context, const Window *window) {
    return window->length <= LONGEST_WINDOW && is_easy(context, window);
}

/* Tables serve one shape, so small windows are widened to the same few. */
static Query window_query(const Pass *pass, Window *window) {
    Shape whole = pass->start->shape;
    Query query = {.ceiling = window->length - 1,
                   .max_nodes = pass->max_nodes,
                   .heuristic = HEURISTIC_BY_POLICY};
    Shape least = {MIN_SIDE, MIN_SIDE};
    if (is_tabled(window->crop.shape))
        least = (Shape){TABLED_SIDE, TABLED_SIDE};
    else if (shape_cells(whole) <= WHOLE_CELLS)
        least = whole;
    else
        query.heuristic = HEURISTIC_WITHOUT_TABLES;
    window->crop = crop_widen(window->crop, least, whole);
    window_boards(pass->scanner, window, &query.board, &query.goal);
    return query;
}

static void move_past(Pass *pass, const Window *window) {
    const Moves *moves = pass->moves;
    Offsets offsets = shape_offsets(pass->start->shape);
    for (int left = window->length / OVERLAP + 1; left && pass->step < moves->count; left--) {
        size_t stride = metric_stride(pass->scanner->metric, moves, pass->step);
        pass->blank += (int)stride * offsets.toward[moves->steps[pass->step]];
        pass->step += stride;
    }
    if (window->end == moves->count) pass->step = moves->count;
}

/* Each may have a table policy and an engine of its own. */
static size_t windows_at_once(const Pass *pass) {
    uint64_t bytes = pass->runner->resources->tables.budget.memory / WINDOW_SHARE;
    uint64_t count = bytes / (sizeof(TablePolicy) + sizeof(Engine)) + 1;
    return count < MAX_QUERIES ? (size_t)count : MAX_QUERIES;
}

static size_t take_windows(Pass *pass) {
    size_t count = 0, most = windows_at_once(pass);
    while (count < most && pass->step < pass->moves->count) {
        Window *window = &pass->windows[count];
        *window = window_grow(pass->scanner, pass->step, pass->blank, is_easy_and_short, pass);
        move_past(pass, window);
        if (window->slack) pass->queries[count++] = window_query(pass, window);
    }
    return count;
}

static bool append(Pass *pass, const Moves *moves, size_t first, size_t end) {
    for (size_t step = first; step < end; step++)
        if (!moves_add(&pass->output, moves->steps[step]))
            return query_runner_no_memory(pass->runner);
    return true;
}

/* A window is solved in the fewest steps, and those may cost more. */
static bool saves(Pass *pass, const Window *window, const Moves *other) {
    const Rules *rules = pass->runner->instance->rules;
    if (!rules_have_costs(rules)) return true;
    while (pass->played < window->first)
        board_step(pass->board, pass->moves->steps[pass->played++]);
    Moves own = {pass->moves->steps + window->first, window->end - window->first, 0};
    return rules_length(rules, METRIC_STM, pass->board, other) <=
           rules_length(rules, METRIC_STM, pass->board, &own);
}

/* A window that overlaps one already replaced must wait for the next pass. */
static void splice(Pass *pass, const Window *window, const Query *query) {
    if (query->reply == REPLY_YES && window->first >= pass->copied &&
        saves(pass, window, &query->moves) &&
        append(pass, pass->moves, pass->copied, window->first) &&
        append(pass, &query->moves, 0, query->moves.count))
        pass->copied = window->end;
}

static void run_pass(Pass *pass) {
    QueryRunner *runner = pass->runner;
    pass->step = pass->copied = pass->played = 0;
    pass->board = board_copy(pass->start);
    if (!pass->board) query_runner_no_memory(runner);
    pass->blank = pass->start->blank;
    while (pass->step < pass->moves->count && !query_runner_stopped(runner)) {
        size_t count = take_windows(pass);
        query_runner_ask(runner, pass->queries, count);
        for (size_t i = 0; i < count; i++) {
            splice(pass, &pass->windows[i], &pass->queries[i]);
            query_release(&pass->queries[i]);
        }
    }
    if (append(pass, pass->moves, pass->copied, pass->moves->count) && !runner->failed) {
        moves_free(pass->moves);
        *pass->moves = pass->output;
        pass->output = (Moves){0};
    }
    moves_free(&pass->output);
    free(pass->board);
}

/* Solves from end to end, uncropped; returns whether the moves are then the shortest. */
static bool solve_whole(QueryRunner *runner, const Rules *end, Moves *moves) {
    const Board *start = runner->instance->board;
    Query query = {.board = board_copy(start),
                   .goal = board_copy(start),
                   .ceiling = (int)instance_length(runner->instance, moves) - 1,
                   .heuristic = HEURISTIC_BY_POLICY,
                   .rules = end};
    if (query.goal) moves_play(moves, query.goal);
    bool known = query_runner_ask(runner, &query, 1);
    if (query.reply == REPLY_YES) {
        moves_free(moves);
        *moves = query.moves;
        query.moves = (Moves){0};
    }
    query_release(&query);
    return known;
}

/* A small board hardly ever needs windows, but they get half of the time in case. */
static bool solve_small(QueryRunner *runner, const Rules *end, Moves *moves) {
    if (shape_cells(runner->instance->board->shape) > TABLED_SIDE * TABLED_SIDE) return false;
    double deadline = runner->deadline;
    runner->deadline = (clock_now() + deadline) / 2;
    bool shortest = solve_whole(runner, end, moves);
    runner->deadline = deadline;
    return shortest;
}

static bool is_one_window(Pass *pass) {
    return window_grow(pass->scanner, 0, pass->start->blank, is_easy, pass).end ==
           pass->moves->count;
}

/* This comes after each pass too, and on millions of moves it needs time kept for it. */
static bool remove_loops(Pass *pass) {
    double start = clock_now();
    size_t spare = resources_spare(pass->runner->resources, 1);
    size_t memory = spare > LEAST_LOOP_BYTES ? spare : LEAST_LOOP_BYTES;
    bool removed =
        remove_cycles(pass->moves, pass->start, memory) || query_runner_no_memory(pass->runner);
    pass->runner->deadline = pass->deadline - (clock_now() - start);
    return removed;
}

static bool run_passes(Pass *pass) {
    QueryRunner *runner = pass->runner;
    Metric metric = runner->instance->metric;
    while (remove_loops(pass)) {
        if (!pass->moves->count) return true;
        if (query_runner_stopped(runner)) break;
        snprintf(runner->task, sizeof runner->task, "shortening: %zu moves",
                 metric_length(metric, pass->moves));
        if (is_one_window(pass)) return solve_whole(runner, pass->end, pass->moves);
        run_pass(pass);
        pass->slack += metric == METRIC_STM ? 2 : 1;
        pass->max_nodes += pass->max_nodes / 4 * 3;
    }
    return false;
}

bool shorten(QueryRunner *runner, const Rules *end, Moves *moves) {
    if (solve_small(runner, end, moves)) return true;
    const Board *start = runner->instance->board;
    Pass *pass = calloc(1, sizeof *pass);
    WindowScanner *scanner = window_scanner_new(moves, runner->instance->metric, start->shape);
    bool shortest = false;
    if (pass && scanner) {
        *pass = (Pass){runner,
                       start,
                       end,
                       moves,
                       FIRST_SLACK,
                       FIRST_EFFORT,
                       runner->deadline,
                       .scanner = scanner};
        shortest = run_passes(pass);
        runner->deadline = pass->deadline;
    } else {
        query_runner_no_memory(runner);
    }
    free(scanner);
    free(pass);
    return shortest;
}
