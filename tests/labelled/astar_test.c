/* The search under rules agrees with Dijkstra's algorithm, whatever its tables and its memory. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/random_rules.h"
#include "support/scratch.h"
#include "table/checksum.h"
#include "tile/board/goal.h"
#include "tile/labelled/astar.h"

typedef struct {
    TableSet tables;
    Space *space;
    Selection selection;
    Guide guide;
} Guided;

static void guided_open(Guided *self, const Rules *rules, Metric metric, double entries,
                        int threads) {
    Monitor monitor;
    Error error;
    monitor_init(&monitor, NULL, NULL);
    assert_true(table_set_init(&self->tables, &(ResourceOptions){threads, .tables = "tables"}));
    self->space = space_new(rules, metric);
    assert_true(selection_init(&self->selection, self->space, entries, 1e9));
    assert_true(
        guide_init(&self->guide, self->space, &self->selection, &self->tables, &monitor, &error));
}

static void guided_close(Guided *self) {
    guide_release(&self->guide);
    selection_release(&self->selection);
    space_free(self->space);
    table_set_release(&self->tables);
}

static void expect_cost(const Guided *guided, const Rules *rules, const Board *board, size_t memory,
                        int cost) {
    Search search = {.memory = memory, .proceed = search_to_the_end};
    assert_int_equal(labelled_search(&guided->guide, rules, board, &search), SEARCH_FOUND);
    assert_int_equal(search.lower_bound, cost);
    assert_int_equal(rules_length(rules, guided->space->metric, board, &search.moves), cost);
    Board *end = board_copy(board);
    assert_int_equal(moves_play(&search.moves, end), search.moves.count);
    assert_true(rules_are_met(rules, end));
    free(end);
    moves_free(&search.moves);
    if (cost < 2) return;
    search = (Search){.ceiling = cost - 1, .memory = memory, .proceed = search_to_the_end};
    assert_int_equal(labelled_search(&guided->guide, rules, board, &search), SEARCH_EXHAUSTED);
    assert_int_equal(search.lower_bound, cost);
}

static int dearest_step(const Rules *rules) {
    int most = 0;
    for (int tile = 1; tile < shape_cells(rules->shape); tile++)
        if (rules->costs[tile] > most) most = rules->costs[tile];
    return most;
}

/* The little memory holds a few hundred nodes, so that the rest is searched depth first. */
static void random_rules_have_their_true_costs(void **state) {
    (void)state;
    enum { LITTLE_MEMORY = 40000 };
    int summed = 0, runs = 0;
    for (uint64_t seed = 0; seed < 120; seed++) {
        Random random = {seed};
        Metric metric = seed % 4 ? METRIC_STM : METRIC_MTM;
        Shape shape = random_shape(&random, seed % 3 ? 8 : 9);
        Rules *rules = random_rules(shape, metric, &random);
        Board *board = random_board(shape, &random);
        int cost = dijkstra(rules, metric, board).cost;
        for (int entries = 0; cost >= 0 && entries < 20000; entries = entries * 8 + 600) {
            Guided guided;
            guided_open(&guided, rules, metric, entries, 1);
            summed += guided.selection.summed > 1;
            runs += guided.selection.count > guided.selection.summed + 1;
            expect_cost(&guided, rules, board, 0, cost);
            if (entries && dearest_step(rules) < 4)
                expect_cost(&guided, rules, board, LITTLE_MEMORY, cost);
            guided_close(&guided);
        }
        free(board);
        free(rules);
    }
    assert_true(summed > 10 && runs > 10);
}

static Rules *first_tiles(Shape shape, int count) {
    Board *goal = goal_board(GOAL_LAST, shape);
    Rules *rules = rules_of_goal(goal);
    for (int cell = count; cell < shape_cells(shape); cell++) {
        rules->wanted[cell] = ANY_LABEL;
        if (goal->tiles[cell]) rules->labels[goal->tiles[cell]] = ANY_LABEL;
    }
    free(goal);
    return rules;
}

/* Published: the 8-puzzle's hardest boards need 31 moves, and there are two (Reinefeld 1993). */
static void a_whole_table_has_the_published_depths(void **state) {
    (void)state;
    Rules *rules = first_tiles((Shape){3, 3}, 9);
    Guided guided;
    guided_open(&guided, rules, METRIC_STM, 1e6, 1);
    const Table *table = guided.tables.first->table;
    assert_int_equal(guided.selection.count, 1);
    assert_int_equal(table->levels, 32);
    assert_int_equal(table->histogram[31], 2);
    assert_int_equal(table->histogram[24], 24047);
    guided_close(&guided);
    free(rules);
}

static void threads_change_no_byte(void **state) {
    (void)state;
    Rules *rules = first_tiles((Shape){5, 4}, 4);
    rules->costs[2] = 9;
    Guided one, three;
    guided_open(&one, rules, METRIC_STM, 2e6, 1);
    assert_int_equal(rename("tables", "first"), 0);
    guided_open(&three, rules, METRIC_STM, 2e6, 3);
    const Table *a = one.tables.first->table, *b = three.tables.first->table;
    assert_int_equal(a->bytes, 20 * 19 * 18 * 17 * 16 + COST_TABLE_HEAD);
    assert_true(memcmp(a->data, b->data, a->bytes) == 0);
    guided_close(&one);
    guided_close(&three);
    free(rules);
}

/* A cached table is found by its name, and read by its numbering. */
static void names_and_entries_stay_as_they_are(void **state) {
    (void)state;
    Rules *rules = first_tiles((Shape){4, 3}, 3);
    rules->wanted[2] = rules->labels[3] = 2;
    Guided guided;
    guided_open(&guided, rules, METRIC_STM, 1e4, 1);
    const Table *table = guided.tables.first->table;
    assert_string_equal(table->name, "4x3-labelled-3-3ad8c1cb83c9b6f2e60b9d62f7c35451");
    assert_int_equal(table->bytes, 12 * 55 * 9 + COST_TABLE_HEAD);
    assert_int_equal(checksum_of(table->data, table->bytes, 0), 0x705e4fecb88d1215);
    guided_close(&guided);
    free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(random_rules_have_their_true_costs),
        scratch_test(a_whole_table_has_the_published_depths),
        scratch_test(threads_change_no_byte),
        scratch_test(names_and_entries_stay_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
