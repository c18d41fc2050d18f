/* loyd compare */
#include <stdlib.h>

#include "commands/compare_table.h"
#include "drawing/board_text.h"
#include "input/input.h"
#include "output/output.h"
#include "output/progress.h"
#include "output/result_text.h"

enum { MAX_BOARDS = 100000, SMALL_CELLS = 9 };
_Static_assert((int)MAX_HEURISTICS <= (int)MAX_SCORES, "each heuristic needs a row");

typedef struct {
    loyd_board **boards; /* those that can be solved; borrowed */
    size_t board_count;
    const char *heuristics[MAX_HEURISTICS];
    loyd_result *refusals[MAX_HEURISTICS]; /* NULL for a heuristic that seems sound */
    size_t count;
    CompareTable table;
} Comparison;

static void add_heuristic(Comparison *comparison, const char *heuristic) {
    comparison->heuristics[comparison->count++] = heuristic;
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
        if (!comparison->count)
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
    const char *heuristic = comparison->heuristics[index];
    loyd_result *refusal = find_mistake(session, heuristic, comparison->boards[0]);
    comparison->refusals[index] = refusal;
    if (refusal) {
        say(heuristic, loyd_text(refusal, "error"));
    } else {
        compare_table_expect(&comparison->table, heuristic);
    }
}

static void measure(Session *session, Comparison *comparison, const char *heuristic) {
    if (!session_set(session, "heuristic", heuristic)) return;
    loyd_result *result =
        loyd_compare(session->solver, comparison->boards, comparison->board_count);
    progress_end();
    if (has_status(result, "compared") && !session_has(session, "json")) {
        compare_table_add(&comparison->table, heuristic, result);
        session_raise(session, loyd_result_status(result));
    } else {
        session_receive(session, result);
    }
    output_flush();
    loyd_result_free(result);
}

static void compare_all(Session *session, Comparison *comparison) {
    for (size_t i = 0; i < comparison->count && !session_stopped(); i++)
        check_heuristic(session, comparison, i);
    for (size_t i = 0; i < comparison->count && !session_stopped(); i++) {
        const loyd_result *refusal = comparison->refusals[i];
        if (!refusal) {
            measure(session, comparison, comparison->heuristics[i]);
        } else if (session_has(session, "json")) {
            session_receive(session, refusal);
        } else {
            session_raise(session, loyd_result_status(refusal));
        }
    }
    compare_table_finish(&comparison->table);
    for (size_t i = 0; i < comparison->count; i++) loyd_result_free(comparison->refusals[i]);
}

static void answer(Session *session, loyd_board *const *boards, size_t count) {
    Comparison comparison = {.boards = calloc(count, sizeof(loyd_board *))};
    if (!comparison.boards) {
        session_fail_memory(session);
        return;
    }
    const Arguments *arguments = &session->arguments;
    for (size_t i = 0; i < arguments->heuristic_count; i++)
        add_heuristic(&comparison, arguments->heuristics[i]);
    for (size_t i = 0; i < count && !session_stopped(); i++)
        add_board(session, &comparison, boards[i]);
    if (comparison.board_count) compare_all(session, &comparison);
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
    if (session->arguments.heuristic_count > MAX_HEURISTICS) {
        session_fail(session, LOYD_BAD_INPUT, NULL, "usage",
                     "at most %d heuristics can be compared at once", MAX_HEURISTICS);
        return;
    }
    if (!session_has(session, "time") && !session_set(session, "time", "10")) return;
    session->describe = describe;
    answer_whole_input(session, answer, MAX_BOARDS);
}

const Command compare_command = {
    .name = "compare",
    .operands = "[BOARD | FILE...]",
    .summary = "measure heuristics against each other",
    .details = "Solves the same boards, up to 100,000, by IDA* with each heuristic. Shows the mean "
               "estimate, nodes and time, the size of the tables, and the speed-up over the first.",
    .example = "loyd compare boards.txt --heuristic manhattan --heuristic 6-6-3",
    .options = "time heuristic portable",
    .own_help = {{"time", "time for each board with each heuristic (default: 10)"},
                 {"heuristic", "one of those to measure (default: a few that suit the board)"}},
    .run = run,
};
