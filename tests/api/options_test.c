#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "api/options.h"
#include "loyd.h"

static void accept(Options *options, const char *name, const char *value) {
    Error error;
    if (!options_set(options, name, value, &error)) fail_msg("%s", error.message);
}

static void expect_memory_option(const char *value, uint64_t bytes) {
    Options options = {0};
    accept(&options, "memory", value);
    assert_int_equal(options.resources.memory, bytes);
}

static void expect_time(const char *value, double seconds) {
    Options options = {0};
    accept(&options, "time", value);
    assert_true(options.limits.has_time && options.limits.time == seconds);
}

static void sizes_are_powers_of_1024(void **state) {
    (void)state;
    expect_memory_option("4096", 4096);
    expect_memory_option("64k", 65536);
    expect_memory_option("500M", 524288000);
    expect_memory_option("500MB", 524288000);
    expect_memory_option("1.5GiB", 1610612736);
    expect_memory_option("1T", 1099511627776);
}

static void a_device_has_a_name_or_a_number(void **state) {
    (void)state;
    Options options = {0};
    accept(&options, "device", "cpu");
    assert_int_equal(options.resources.device, DEVICE_CPU);
    accept(&options, "device", "gpu");
    assert_int_equal(options.resources.device, DEVICE_GPUS);
    accept(&options, "device", "2");
    assert_int_equal(options.resources.device, FIRST_DEVICE + 2);
    accept(&options, "device", NULL);
    assert_int_equal(options.resources.device, DEVICE_AUTO);
    accept(&options, "device-memory", "1G");
    assert_int_equal(options.resources.device_memory, 1 << 30);
}

static void times_are_decimal(void **state) {
    (void)state;
    expect_time("0", 0);
    expect_time("10", 10);
    expect_time(".25", 0.25);
    expect_time("1e-05", 0.00001);
    expect_time("2.5E+2", 250);
}

static void a_bad_value_is_named_and_changes_nothing(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"threads", "0"},
        {"threads", "1025"},
        {"threads", "-1"},
        {"threads", "2.5"},
        {"threads", "18446744073709551617"},
        {"memory", "0"},
        {"memory", "12Q"},
        {"memory", "M"},
        {"memory", "99999999T"},
        {"device", "GPU"},
        {"device", "-1"},
        {"device", "4294967296"},
        {"device-memory", "0"},
        {"time", "-1"},
        {"time", "nan"},
        {"time", "1,5"},
        {"time", "1e"},
        {"time", "1e10"},
        {"time", ""},
        {"size", "1x4"},
        {"size", "101x2"},
        {"goal", "frist"},
        {"notation", "arrows"},
        {"metric", "atm"},
        {"generators", " ,"},
        {"show", "yes"},
        {"tables", ""},
        {"colour", "red"},
    };
    Options options = {0};
    accept(&options, "threads", "1024");
    accept(&options, "goal", "snail");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Error error;
        if (options_set(&options, cases[i][0], cases[i][1], &error))
            fail_msg("%s took '%s'", cases[i][0], cases[i][1]);
        assert_int_equal(error.fault, FAULT_INPUT);
        assert_non_null(strstr(error.message, cases[i][0]));
    }
    assert_int_equal(options.resources.threads, 1024);
    assert_int_equal(options.tile.standard_goal, GOAL_SNAIL);
    assert_false(options.limits.has_time || options.resources.memory || options.tile.size.width ||
                 options.tile.has_notation);
}

static void null_restores_the_default(void **state) {
    (void)state;
    Options options = {0};
    accept(&options, "goal", "1 2/3 0");
    accept(&options, "heuristic", "7-8");
    accept(&options, "tables", "folder");
    accept(&options, "show", "true");
    assert_true(options.tile.has_goal && options.tile.show);
    assert_string_equal(options.tile.heuristic, "7-8");
    accept(&options, "goal", NULL);
    accept(&options, "heuristic", NULL);
    accept(&options, "show", NULL);
    assert_false(options.tile.has_goal || options.tile.goal_text || options.tile.heuristic ||
                 options.tile.show);
    options_free(&options);
}

static void check_listed(const loyd_result *option) {
    Options options = {0};
    const char *name = loyd_text(option, "name");
    bool is_switch = strcmp(loyd_text(option, "kind"), "switch") == 0;
    assert_int_equal(loyd_has(option, "value"), !is_switch);
    accept(&options, name, is_switch ? "true" : NULL);
    for (size_t i = 0; i < loyd_count(option, "choices"); i++) {
        const char *choice = loyd_text(loyd_item(option, "choices", i), NULL);
        accept(&options, name, choice);
        /* A help that names one choice must name them all. */
        const char *help = loyd_text(option, "help");
        const char *first = loyd_text(loyd_item(option, "choices", 0), NULL);
        if (strstr(help, first)) assert_non_null(strstr(help, choice));
    }
    if (strcmp(name, "depth") == 0) {
        assert_int_equal(loyd_count(option, "methods"), 2);
        assert_string_equal(loyd_text(loyd_item(option, "methods", 0), NULL), "dfs");
    }
    options_free(&options);
}

static void each_listed_option_takes_its_choices(void **state) {
    (void)state;
    loyd_result *listed = loyd_options();
    assert_true(loyd_count(listed, "options") > 0);
    for (size_t i = 0; i < loyd_count(listed, "options"); i++)
        check_listed(loyd_item(listed, "options", i));
    loyd_result_free(listed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_are_powers_of_1024),
        cmocka_unit_test(a_device_has_a_name_or_a_number),
        cmocka_unit_test(times_are_decimal),
        cmocka_unit_test(a_bad_value_is_named_and_changes_nothing),
        cmocka_unit_test(null_restores_the_default),
        cmocka_unit_test(each_listed_option_takes_its_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
