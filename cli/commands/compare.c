/* loyd compare */
#include <stdlib.h>

#include "commands/compare_methods.h"
#include "commands/compare_table.h"
#include "drawing/board_text.h"
#include "input/input.h"
#include "output/output.h"
#include "output/progress.h"
#include "output/result_text.h"

enum { MAX_BOARDS = 100000, SMALL_CELLS = 9 };

typedef struct {
    loyd_board **boards; /* those that can be solved; borrowed */
    size_t board_count;
    ComparedMethods methods;
    Repeats heuristics;
    loyd_result *refusals[MAX_REPEATS]; /* NULL for a heuristic that seems sound */
    CompareTable table;
} Comparison;

static void add_heuristic(Comparison *comparison, const char *heuristic) {
    repeats_add(&comparison->heuristics, heuristic);
}

/* Only then does an estimate name its metric. */
static bool has_stars_equal_tiles_or_costs(Session *session, const loyd_board *board) {
    if (loyd_set(session->solver, "heuristic", "none") != LOYD_OK) return false;
    loyd_result *result = loyd_estimate(session->solver, board);
    bool has = loyd_has(result, "metric");
    loyd_result_free(result);
    return has;
}

/* None of these needs a table that is slow to build. */
static void add_default_heuristics(Comparison *comparison, Grid grid, bool labelled) {
    if (grid.cells <= SMALL_CELLS) add_heuristic(comparison, "misplaced");
    add_heuristic(comparison, "manhattan");
    add_heuristic(comparison, labelled ? "tables" : "linear-conflict");
    if (labelled) return;
    if (grid.width <= 4 && grid.height <= 4) add_heuristic(comparison, "walking-distance");
    if (grid.width != 4 || grid.height != 4) return;
    add_heuristic(comparison, "5-5-5");
    add_heuristic(comparison, "6-6-3");
}

/* Keeps the board if it can be solved, and otherwise reports it. */
static void add_board(Session *session, Comparison *comparison, loyd_board *board) {
    loyd_result *check = loyd_check(session->solver, board);
    if (loyd_result_status(check) == LOYD_OK) {
        comparison->boards[comparison->board_count++] = board;
        if (!comparison->heuristics.count && comparison->methods.any_steered)
            add_default_heuristics(comparison, grid_of(loyd_text(check, "board")),
                                   has_stars_equal_tiles_or_costs(session, board));
    } else {
        session_receive(session, check);
    }
    loyd_result_free(check);
}

static bool give_up(void *context, const loyd_result *event) {
    const char *message = loyd_text(event, "message");
    if (message) session_note(context, message);
    return message != NULL;
}

/* A heuristic's text has meaning only with a board. An estimate that gives up at the first sign of
 * lasting work finds a mistake in it without waiting for tables. */
static loyd_result *find_mistake(Session *session, const char *heuristic, const loyd_board *board) {
    if (loyd_set(session->solver, "heuristic", heuristic) != LOYD_OK) return NULL;
    loyd_listen(session->solver, give_up, session);
    loyd_result *result = loyd_estimate(session->solver, board);
    session_listen(session);
    if (has_status(result, "error")) return result;
    loyd_result_free(result);
    return NULL;
}

/* People hear of a mistake at once; in JSON it keeps its place among the results. */
static void check_heuristic(Session *session, Comparison *comparison, size_t index) {
    const char *heuristic = comparison->heuristics.values[index];
    loyd_result *refusal = find_mistake(session, heuristic, comparison->boards[0]);
    comparison->refusals[index] = refusal;
    if (refusal) say(heuristic, loyd_text(refusal, "error"));
}

/* A row is named by as little as tells it from the others. */
static RowName name_row(const Session *session, const Comparison *comparison,
                        const ComparedMethod *method, size_t index) {
    const char *heuristic = comparison->heuristics.values[index];
    if (!session_has(session, "method")) return (RowName){NULL, heuristic};
    if (!method->steered || comparison->heuristics.count == 1)
        return (RowName){NULL, method->label};
    return (RowName){method->label, heuristic};
}

static size_t count_rows(const Comparison *comparison, const ComparedMethod *method) {
    return method->steered ? comparison->heuristics.count : 1;
}

static void plan_table(const Session *session, Comparison *comparison) {
    CompareTable *table = &comparison->table;
    const ComparedMethods *methods = &comparison->methods;
    bool by_method = session_has(session, "method");
    table->subject = by_method ? "method" : "heuristic";
    table->with_counts = by_method || session_has(session, "plain");
    if (by_method && comparison->heuristics.count == 1)
        table->heuristic = comparison->heuristics.values[0];
    for (const ComparedMethod *each = methods->items; each < methods->items + methods->count;
         each++)
        for (size_t i = 0; i < count_rows(comparison, each); i++)
            compare_table_expect(table, name_row(session, comparison, each, i));
}

static void measure(Session *session, Comparison *comparison, const ComparedMethod *method,
                    size_t index) {
    const char *heuristic = method->steered ? comparison->heuristics.values[index] : NULL;
    if (!session_set(session, "method", method->name) ||
        !session_set(session, "heuristic", heuristic))
        return;
    loyd_result *result =
        loyd_compare(session->solver, comparison->boards, comparison->board_count);
    progress_end();
    if (has_status(result, "compared") && !session_has(session, "json"))
        compare_table_add(&comparison->table, name_row(session, comparison, method, index), result);
    else
        session_take(session, result);
    output_flush();
}

static void compare_method(Session *session, Comparison *comparison, const ComparedMethod *method) {
    for (size_t i = 0; i < count_rows(comparison, method) && !session_stopped(); i++) {
        const loyd_result *refusal = method->steered ? comparison->refusals[i] : NULL;
        if (!refusal) {
            measure(session, comparison, method, i);
        } else if (session_has(session, "json")) {
            session_receive(session, refusal);
        } else {
            session_raise(session, loyd_result_status(refusal));
        }
    }
}

static void compare_all(Session *session, Comparison *comparison) {
    for (size_t i = 0; i < comparison->heuristics.count && !session_stopped(); i++)
        check_heuristic(session, comparison, i);
    plan_table(session, comparison);
    for (size_t i = 0; i < comparison->methods.count; i++)
        compare_method(session, comparison, &comparison->methods.items[i]);
    compare_table_finish(&comparison->table);
    for (size_t i = 0; i < comparison->heuristics.count; i++)
        loyd_result_free(comparison->refusals[i]);
}

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    Comparison comparison = {.boards = calloc(count, sizeof(loyd_board *)),
                             .heuristics = session->arguments.heuristics};
    if (!comparison.boards) {
        session_fail_memory(session);
    } else if (read_methods(session, &comparison.methods)) {
        for (size_t i = 0; i < count && !session_stopped(); i++)
            add_board(session, &comparison, boards[i]);
        if (comparison.board_count) compare_all(session, &comparison);
    }
    free(comparison.boards);
}

static void describe(Session *session, const loyd_result *result) {
    (void)session;
    if (has_status(result, "unsolvable")) {
        print_foreign(loyd_text(result, "source"));
        print(": ");
        print_styled(BAD, "unsolvable");
        print(", so left out");
        print_reachable(result);
    } else {
        print_styled(DOUBTFUL, "%s", limit_words(result));
        print("\n");
    }
}

static void run(Session *session) {
    if (session->arguments.heuristics.count > MAX_REPEATS) {
        refuse_as_too_many(session, "heuristics");
        return;
    }
    ComparedMethods methods; /* a mistake in them is told before any input is awaited */
    if (!read_methods(session, &methods)) return;
    if (!session_has(session, "time") && !session_set(session, "time", "10")) return;
    session->describe = describe;
    answer_whole_input(session, answer, MAX_BOARDS);
}

const Command compare_command = {
    .name = "compare",
    .operands = "[BOARD | FILE...]",
    .summary = "measure methods and heuristics against each other",
    .details =
        "Solves the same boards, up to 100,000, by each method with each heuristic. Shows the "
        "mean estimate, nodes and time, the size of the tables, and the speed-up over the "
        "first. With --method or --plain it adds lengths, expanded nodes, peak sizes and the "
        "effective branching factor. An option goes to each method that has a use for it.",
    .example = "loyd compare boards.txt --method bfs,astar,ida --plain --heuristic manhattan",
    .options = "time method heuristic order " METHOD_OPTIONS " portable",
    .own_help = {{"time", "time for each board in each row (default: 10)"},
                 {"method", "any of solve's to measure; repeat it, or list them with commas "
                            "(default: ida)"},
                 {"heuristic", "one of those to measure (default: a few that suit the board)"}},
    .run = run,
};
