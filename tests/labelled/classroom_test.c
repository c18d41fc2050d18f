/* The classroom's heuristics and searches under rules agree with Dijkstra's algorithm. */
#include <stdlib.h>

#include "support/random_rules.h"
#include "support/scratch.h"
#include "tile/classroom/labelled_problem.h"
#include "tile/ida/observer.h"

enum { SEEDS = 32, MOST_CELLS = 6, OBSERVED_STEPS = 300 };

typedef void Check(LabelledStart start, int cost);

/* Each heuristic, on each solvable board of some random rules. */
static void check_all(Check *check) {
    TableSet tables;
    Monitor monitor;
    Error error;
    monitor_init(&monitor, NULL, NULL);
    assert_true(table_set_init(&tables, &(ResourceOptions){1, .tables = "tables"}));
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = {seed};
        Shape shape = random_shape(&random, MOST_CELLS);
        Rules *rules = random_rules(shape, METRIC_STM, &random);
        Board *board = random_board(shape, &random);
        int cost = dijkstra(rules, METRIC_STM, board).cost;
        Space *space = space_new(rules, METRIC_STM);
        Selection selection;
        Guide guide;
        assert_true(selection_init(&selection, space, 400, 1e9));
        assert_true(guide_init(&guide, space, &selection, &tables, &monitor, &error));
        for (LabelledHeuristic kind = 0; cost >= 0 && kind < LABELLED_HEURISTICS; kind++)
            check((LabelledStart){{kind, &guide}, rules, board}, cost);
        guide_release(&guide);
        selection_release(&selection);
        space_free(space);
        free(board);
        free(rules);
    }
    table_set_release(&tables);
}

/* Frees the moves, and returns their cost. */
static int replay(LabelledStart start, Moves *moves) {
    Board *end = board_copy(start.board);
    assert_int_equal(moves_play(moves, end), moves->count);
    assert_true(rules_are_met(start.rules, end));
    int cost = (int)rules_length(start.rules, METRIC_STM, start.board, moves);
    moves_free(moves);
    free(end);
    return cost;
}

/* It may end as `excuse`, with a true bound. */
static void expect_cost(MethodId method, LabelledStart start, Search search, int cost,
                        SearchStatus excuse) {
    BoardStrategy strategy = board_strategy_of(method);
    strategy.general.plain = search.observer != NULL;
    SearchStatus status = labelled_problem_search(&strategy, start, &search);
    assert_in_range(search.lower_bound, 0, cost);
    if (status != SEARCH_FOUND) {
        assert_int_equal(status, excuse);
        return;
    }
    assert_int_equal(search.lower_bound, cost);
    assert_int_equal(replay(start, &search.moves), cost);
}

static void check_exact(LabelledStart start, int cost) {
    Search search = {.proceed = search_to_the_end};
    expect_cost(METHOD_ASTAR, start, search, cost, SEARCH_FOUND);
    expect_cost(METHOD_IDA, start, search, cost, SEARCH_FOUND);
    search.lower_bound = cost;
    expect_cost(METHOD_IDA, start, search, cost, SEARCH_FOUND);
    if (cost < 2) return;
    search = (Search){.ceiling = cost - 1, .proceed = search_to_the_end};
    BoardStrategy ida = board_strategy_of(METHOD_IDA);
    assert_int_equal(labelled_problem_search(&ida, start, &search), SEARCH_EXHAUSTED);
    assert_int_equal(search.lower_bound, cost);
}

static void astar_and_ida_find_the_true_costs(void **state) {
    (void)state;
    check_all(check_exact);
}

static void see(void *context, const Moves *path, const Expansion *expansion) {
    (void)context;
    for (int i = 0; path->count && i < expansion->child_count; i++)
        assert_int_not_equal(expansion->children[i].direction,
                             opposite(path->steps[path->count - 1]));
}

static void check_observed(LabelledStart start, int cost) {
    Observer observer = {OBSERVED_STEPS, see, NULL};
    Search search = {.observer = &observer, .proceed = search_to_the_end};
    expect_cost(METHOD_ASTAR, start, search, cost, SEARCH_CUT);
    observer.capacity = OBSERVED_STEPS;
    expect_cost(METHOD_IDA, start, search, cost, SEARCH_CUT);
    assert_true(observer.capacity >= 0);
}

static void observed_searches_never_go_back_or_claim_too_much(void **state) {
    (void)state;
    check_all(check_observed);
}

static void check_greedy(LabelledStart start, int cost) {
    Search search = {.proceed = search_to_the_end};
    BoardStrategy greedy = board_strategy_of(METHOD_GREEDY);
    SearchStatus status = labelled_greedy(&greedy, start, &search);
    assert_in_range(search.lower_bound, 0, cost);
    if (status != SEARCH_CIRCLE) assert_true(replay(start, &search.moves) >= cost);
}

static void greedy_arrives_or_circles_with_a_true_bound(void **state) {
    (void)state;
    check_all(check_greedy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(astar_and_ida_find_the_true_costs),
        scratch_test(observed_searches_never_go_back_or_claim_too_much),
        scratch_test(greedy_arrives_or_circles_with_a_true_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
