/* Which level of tables is due, at made-up prices. */
#include <math.h>

#include "support/scratch.h"
#include "table/table_policy.h"

static const PolicyKind KIND = {.seconds_a_node = 1e-6};

static int choose(const TablePolicy *policy, double next, double likely, double left) {
    return table_policy_choose(policy, (TimeBudget){1, left, next, likely});
}

static void the_level_is_the_highest_that_the_work_repays(void **state) {
    (void)state;
    TablePolicy policy = {&KIND, .level_count = 5, .loaded = true,
                          .prices = {0, 0.5, 4, 30, INFINITY}};
    assert_int_equal(choose(&policy, 0, 0, INFINITY), 0);
    assert_int_equal(choose(&policy, 3, 40, INFINITY), 1);
    assert_int_equal(choose(&policy, 1e9, 1e9, INFINITY), 3);
    assert_int_equal(choose(&policy, 1e9, 1e9, 20), 2);
    policy.nodes = 2000000;
    assert_int_equal(choose(&policy, 3, 40, INFINITY), 2);
}

static void waiting_jobs_add_to_the_work_but_only_so_much(void **state) {
    (void)state;
    TablePolicy policy = {&KIND, .level_count = 3, .loaded = true, .prices = {0, 10, 100},
                          .nodes = 1000000};
    policy.waiting = 5;
    assert_int_equal(choose(&policy, 0, 0, INFINITY), 0);
    policy.waiting = 20;
    assert_int_equal(choose(&policy, 0, 0, INFINITY), 1);
    policy.waiting = 100000;
    assert_int_equal(choose(&policy, 0, 0, INFINITY), 1);
}

static void levels_below_a_cached_one_are_passed_over(void **state) {
    (void)state;
    TablePolicy policy = {&KIND, .level_count = 5, .loaded = true,
                          .prices = {0, 0.002, 0.01, 0.15, 250},
                          .cached = {false, true, true, true}};
    assert_int_equal(choose(&policy, 0.005, 0.07, INFINITY), 0);
    assert_int_equal(choose(&policy, 0.02, 0.28, INFINITY), 3);
    assert_int_equal(choose(&policy, 0.02, 0.28, 0.2), 2);
}

static void a_level_gives_way_to_a_higher_one_at_a_like_price(void **state) {
    (void)state;
    TablePolicy policy = {&KIND, .level_count = 5, .loaded = true, .prices = {0, 10, 11, 11.5, 13}};
    assert_int_equal(choose(&policy, 9, 9, INFINITY), 0);
    assert_int_equal(choose(&policy, 10, 10, INFINITY), 3);
    assert_int_equal(choose(&policy, 10, 10, 22.5), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_level_is_the_highest_that_the_work_repays),
        cmocka_unit_test(waiting_jobs_add_to_the_work_but_only_so_much),
        cmocka_unit_test(levels_below_a_cached_one_are_passed_over),
        cmocka_unit_test(a_level_gives_way_to_a_higher_one_at_a_like_price)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
