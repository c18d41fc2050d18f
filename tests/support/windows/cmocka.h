/* The part of cmocka's interface that the tests use, as no package has cmocka for Windows. It
 * reports in the same words. */
#ifndef LOYD_TESTS_WINDOWS_CMOCKA_H
#define LOYD_TESTS_WINDOWS_CMOCKA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/error.h"

typedef int CMFixture(void **state);

struct CMUnitTest {
    const char *name;
    void (*test)(void **state);
    CMFixture *setup, *teardown;
};

#define cmocka_unit_test_setup_teardown(test, setup, teardown)                                     \
    { #test, test, setup, teardown }
#define cmocka_unit_test(test) cmocka_unit_test_setup_teardown(test, NULL, NULL)
#define cmocka_run_group_tests(tests, setup, teardown)                                             \
    cmocka_run(tests, sizeof(tests) / sizeof *(tests), setup, teardown)

/* How many failed. */
int cmocka_run(const struct CMUnitTest *tests, size_t count, CMFixture *setup, CMFixture *teardown);

/* Ends the test unless it holds. */
void cmocka_require(const char *file, int line, bool holds, const char *format, ...)
    PRINTF_LIKE(4, 5);
void cmocka_integers(const char *file, int line, bool equal, uint64_t a, uint64_t b);
void cmocka_range(const char *file, int line, uint64_t value, uint64_t least, uint64_t most);
void cmocka_strings(const char *file, int line, bool equal, const char *a, const char *b);
void cmocka_memory(const char *file, int line, const void *a, const void *b, size_t size);
void cmocka_skip(void);

#define CMOCKA_HERE __FILE__, __LINE__
#define assert_true(condition) cmocka_require(CMOCKA_HERE, condition, "%s", #condition)
#define assert_false(condition) assert_true(!(condition))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_int_equal(a, b) cmocka_integers(CMOCKA_HERE, true, (uint64_t)(a), (uint64_t)(b))
#define assert_int_not_equal(a, b) cmocka_integers(CMOCKA_HERE, false, (uint64_t)(a), (uint64_t)(b))
#define assert_in_range(value, least, most)                                                        \
    cmocka_range(CMOCKA_HERE, (uint64_t)(value), (uint64_t)(least), (uint64_t)(most))
#define assert_string_equal(a, b) cmocka_strings(CMOCKA_HERE, true, a, b)
#define assert_string_not_equal(a, b) cmocka_strings(CMOCKA_HERE, false, a, b)
#define assert_memory_equal(a, b, size) cmocka_memory(CMOCKA_HERE, a, b, size)
#define fail_msg(...) cmocka_require(CMOCKA_HERE, false, __VA_ARGS__)
#define fail() fail_msg("failed")
#define skip() cmocka_skip()
#define test_calloc calloc
#define test_free free
#define print_message printf
#define print_error printf

#endif
