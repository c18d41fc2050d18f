#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <math.h>

#include "text/result.h"

/* Frees the result. */
static void expect_json(Result *result, const char *expected) {
    char json[256];
    result = result_finish(result);
    assert_int_equal(loyd_json(result, json, sizeof json), strlen(expected));
    assert_string_equal(json, expected);
    loyd_result_free(result);
}

static void expect_item(Result *result, const char *expected) {
    char json[256];
    loyd_json(loyd_item(result, "list", 0), json, sizeof json);
    assert_string_equal(json, expected);
    loyd_result_free(result);
}

static void expect_real(double value, const char *expected) {
    Result *result = result_new(LOYD_OK, "ok");
    result_real(result_list(result, "list"), NULL, value);
    expect_item(result, expected);
}

static void expect_text(const char *text, const char *expected) {
    Result *result = result_new(LOYD_OK, "ok");
    result_text(result_list(result, "list"), NULL, text);
    expect_item(result, expected);
}

static Result *sample(void) {
    Result *result = result_new(LOYD_NO, "no");
    result_integer(result, "low", INT64_MIN);
    result_truth(result, "sure", true);
    Result *parts = result_list(result, "parts");
    result_real(result_record(parts, NULL), "mean", 2.5);
    result_list(parts, NULL);
    return result;
}

static void fields_keep_their_order_and_types(void **state) {
    (void)state;
    expect_json(sample(), "{\"status\":\"no\",\"low\":-9223372036854775808,\"sure\":true,"
                          "\"parts\":[{\"mean\":2.5},[]]}");
}

static void fields_are_read_by_name(void **state) {
    (void)state;
    Result *result = result_finish(sample());
    assert_int_equal(loyd_result_status(result), LOYD_NO);
    assert_string_equal(loyd_text(result, "status"), "no");
    assert_true(loyd_number(result, "sure") == 1);
    assert_true(loyd_number(loyd_item(result, "parts", 0), "mean") == 2.5);
    assert_int_equal(loyd_count(result, "parts"), 2);

    assert_false(loyd_has(result, "absent"));
    assert_null(loyd_text(result, "sure"));
    assert_null(loyd_item(result, "parts", 2));
    assert_int_equal(loyd_count(result, "status"), 0);
    assert_true(loyd_number(NULL, "sure") == 0);
    loyd_result_free(result);
}

static void lists_grow_side_by_side(void **state) {
    (void)state;
    Result *result = result_new(LOYD_OK, "ok");
    Result *lists[] = {result_list(result, "even"), result_list(result, "odd")};
    for (int i = 0; i < 20000; i++) result_integer(lists[i % 2], NULL, i);
    result = result_finish(result);
    assert_int_equal(loyd_count(result, "odd"), 10000);
    for (size_t i = 0; i < 10000; i++)
        assert_int_equal((size_t)loyd_number(loyd_item(result, "odd", i), NULL), 2 * i + 1);
    loyd_result_free(result);
}

static void json_is_cut_like_snprintf(void **state) {
    (void)state;
    static const char whole[] = "{\"status\":\"ok\"}";
    Result *result = result_new(LOYD_OK, "ok");
    assert_int_equal(loyd_json(result, NULL, 0), strlen(whole));
    for (size_t size = 1; size <= sizeof whole; size++) {
        char buffer[sizeof whole + 1];
        memset(buffer, '#', sizeof buffer);
        assert_int_equal(loyd_json(result, buffer, size), strlen(whole));
        assert_int_equal(strlen(buffer), size - 1);
        assert_memory_equal(buffer, whole, size - 1);
        assert_int_equal(buffer[size], '#');
    }
    loyd_result_free(result);
}

static void reals_are_plain(void **state) {
    (void)state;
    expect_real(0.00001, "0.00001");
    expect_real(24.476, "24.476");
    expect_real(-0.5, "-0.5");
    expect_real(0.9999999, "1");
    expect_real(1e15, "1000000000000000");
    expect_real(INFINITY, "null");
    expect_real(NAN, "null");
}

static void any_bytes_make_a_valid_string(void **state) {
    (void)state;
    expect_text("a\"b\\c", "\"a\\\"b\\\\c\"");
    expect_text("\n\033\x7F\xC2\x9B", "\"\\u000a\\u001b\\u007f\\u009b\"");
    expect_text("\xC3\xA9\xE2\x82\xAC\xF0\x9F\x98\x80", "\"\xC3\xA9\xE2\x82\xAC\xF0\x9F\x98\x80\"");
    expect_text("\xC0\xAF", "\"\\ufffd\\ufffd\"");                       /* overlong */
    expect_text("\xED\xA0\x80", "\"\\ufffd\\ufffd\\ufffd\"");            /* a surrogate */
    expect_text("\xF4\x90\x80\x80", "\"\\ufffd\\ufffd\\ufffd\\ufffd\""); /* past U+10FFFF */
    expect_text("\xE2\x82", "\"\\ufffd\\ufffd\"");                       /* cut short */
}

static void a_missing_part_makes_the_whole_an_error(void **state) {
    (void)state;
    static const char error[] =
        "{\"status\":\"error\",\"error\":\"out of memory\",\"code\":\"memory\"}";
    Result *result = sample();
    result_text(result_list(result, "list"), NULL, NULL);
    result_integer(result, "later", 1);
    expect_json(result, error);
    expect_json(NULL, error);
    expect_json(result_finish(NULL), error);
    assert_int_equal(loyd_result_status(result_finish(NULL)), LOYD_FAILED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_keep_their_order_and_types),
        cmocka_unit_test(fields_are_read_by_name),
        cmocka_unit_test(lists_grow_side_by_side),
        cmocka_unit_test(json_is_cut_like_snprintf),
        cmocka_unit_test(reals_are_plain),
        cmocka_unit_test(any_bytes_make_a_valid_string),
        cmocka_unit_test(a_missing_part_makes_the_whole_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
