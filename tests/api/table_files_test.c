#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "loyd.h"
#include "os/lock.h"
#include "support/fake_table.h"
#include "support/scratch.h"
#include "table/header.h"

/* A solver on the folder "cache", and a line for each result of its last call. */
static loyd_solver *solver;
static char heard[4096];

static bool hear(void *context, const loyd_result *result) {
    (void)context;
    const char *file = loyd_text(result, "file");
    size_t length = strlen(heard);
    snprintf(heard + length, sizeof heard - length, "%s %s\n", loyd_text(result, "status"),
             file ? file : loyd_text(result, "code"));
    return true;
}

static void expect(loyd_status status, loyd_status expected_status, const char *expected) {
    assert_string_equal(heard, expected);
    assert_int_equal(status, expected_status);
    heard[0] = '\0';
}

static void fill_cache(void) {
    assert_true(fake_save("cache", "b", SMALL_TABLE) && fake_save("cache", "a", SMALL_TABLE));
    scratch_write("cache/notes.txt", "mine");
    scratch_write("cache/cargo.lock", "mine");
}

static void a_missing_cache_is_empty_and_stays_missing(void **state) {
    (void)state;
    expect(loyd_table_list(solver, hear, NULL), LOYD_OK, "");
    expect(loyd_table_verify(solver, hear, NULL), LOYD_OK, "");
    expect(loyd_table_remove(solver, NULL, hear, NULL), LOYD_OK, "");
    assert_int_equal(scratch_count("."), 0);
    scratch_write("cache", "not a folder");
    expect(loyd_table_list(solver, hear, NULL), LOYD_FAILED, "error io\n");
}

static bool check_figures_and_stop(void *calls, const loyd_result *result) {
    ++*(int *)calls;
    assert_int_equal(loyd_number(result, "entries"), 10);
    assert_int_equal(loyd_number(result, "bytes"), SMALL_TABLE);
    assert_int_equal(loyd_number(result, "max"), 3);
    assert_in_range(loyd_number(result, "mean") * 1000, 1899, 1900);
    assert_int_equal(loyd_count(result, "histogram"), 4);
    assert_int_equal(loyd_number(loyd_item(result, "histogram", 2), NULL), 4);
    return false;
}

static void a_listing_gives_the_figures_of_a_table(void **state) {
    (void)state;
    fill_cache();
    int calls = 0;
    assert_int_equal(loyd_table_list(solver, check_figures_and_stop, &calls), LOYD_OK);
    assert_int_equal(calls, 1);
}

static void verifying_finds_damage_that_listing_cannot(void **state) {
    (void)state;
    fill_cache();
    const char *good = "ready cache/a.loyd-table\nready cache/b.loyd-table\n";
    const char *bad = "damaged cache/a.loyd-table\nready cache/b.loyd-table\n";
    expect(loyd_table_verify(solver, hear, NULL), LOYD_OK, good);
    scratch_flip_bit("cache/a.loyd-table", 8 * HEADER_SIZE);
    expect(loyd_table_list(solver, hear, NULL), LOYD_OK, good);
    expect(loyd_table_verify(solver, hear, NULL), LOYD_NO, bad);
    assert_int_equal(truncate("cache/a.loyd-table", 100), 0);
    expect(loyd_table_list(solver, hear, NULL), LOYD_OK, bad);
}

static void a_table_is_removed_by_its_name_or_its_path(void **state) {
    (void)state;
    fill_cache();
    expect(loyd_table_remove(solver, "a.loyd-table", hear, NULL), LOYD_OK,
           "removed cache/a.loyd-table\n");
    expect(loyd_table_remove(solver, "./cache/b.loyd-table", hear, NULL), LOYD_OK,
           "removed cache/b.loyd-table\n");
    assert_int_equal(scratch_count("cache"), 2);
}

static void other_files_are_not_removed(void **state) {
    (void)state;
    fill_cache();
    assert_true(fake_save("other", "a", SMALL_TABLE));
    const char *files[] = {"notes.txt",
                           "cache/notes.txt",
                           "cache",
                           "c.loyd-table",
                           "other/a.loyd-table",
                           "cache/../other/a.loyd-table",
                           ""};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        expect(loyd_table_remove(solver, files[i], hear, NULL), LOYD_BAD_INPUT, "error file\n");
    assert_int_equal(scratch_count("cache"), 4);
    assert_int_equal(scratch_count("other"), 1);
}

static void removing_all_spares_strangers_and_builds_under_way(void **state) {
    (void)state;
    fill_cache();
    scratch_write("cache/dead.loyd-table.tmp", "");
    scratch_write("cache/gone.loyd-table.lock", "");
    scratch_write("cache/alive.loyd-table.tmp", "");
    Lock lock;
    assert_int_equal(lock_try(&lock, "cache/alive.loyd-table.lock"), LOCK_TAKEN);
    expect(loyd_table_remove(solver, NULL, hear, NULL), LOYD_OK,
           "removed cache/a.loyd-table\nremoved cache/b.loyd-table\n");
    assert_int_equal(scratch_count("cache"), 4);
    assert_int_equal(access("cache/alive.loyd-table.tmp", F_OK), 0);
    lock_release(&lock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_missing_cache_is_empty_and_stays_missing),
        scratch_test(a_listing_gives_the_figures_of_a_table),
        scratch_test(verifying_finds_damage_that_listing_cannot),
        scratch_test(a_table_is_removed_by_its_name_or_its_path),
        scratch_test(other_files_are_not_removed),
        scratch_test(removing_all_spares_strangers_and_builds_under_way),
    };
    solver = loyd_solver_new();
    if (!solver || loyd_set(solver, "tables", "cache") != LOYD_OK) return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    loyd_solver_free(solver);
    return failures;
}
