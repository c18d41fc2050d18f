/* A cache that can't be written still gives right tables, and says so once. */
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __linux__
#include <sys/mount.h>
#endif

#include "os/environment.h"
#include "support/fake_table.h"
#include "support/scratch.h"
#include "table/header.h"

enum { PASSED, WRONG, UNAVAILABLE };

static int keeps_two_tables_in_memory(const char *folder, const char *reason) {
    Client client;
    client_start(&client, folder);
    bool right = client_fetch(&client, "a", LARGE_TABLE) && !client.saved &&
                 client_fetch(&client, "b", LARGE_TABLE) && !client.saved;
    client_end(&client);
    if (right && client.notes == 1 && strstr(client.note, "in memory") &&
        strstr(client.note, reason))
        return PASSED;
    fprintf(stderr, "right: %d; notes: %d; the last: %s\n", right, client.notes, client.note);
    return WRONG;
}

static void assert_child_passes(int (*body)(void)) {
    int status = child_wait(child_start(body));
    if (status == UNAVAILABLE) skip();
    assert_int_equal(status, PASSED);
}

static int fetch_without_permission(void) {
    if (!child_drop_privileges()) return UNAVAILABLE;
    return keeps_two_tables_in_memory("cache", "Permission denied");
}

static void a_read_only_folder(void **state) {
    (void)state;
    assert_int_equal(mkdir("cache", 0555), 0);
    assert_child_passes(fetch_without_permission);
    assert_int_equal(scratch_count("cache"), 0);
}

static void damaged_and_unreadable_files_in_a_read_only_folder(void **state) {
    (void)state;
    assert_true(fake_save("cache", "a", LARGE_TABLE) && fake_save("cache", "b", LARGE_TABLE));
    scratch_flip_bit("cache/a.loyd-table", 8 * HEADER_SIZE);
    assert_int_equal(chmod("cache/b.loyd-table", 0), 0);
    assert_int_equal(chmod("cache", 0555), 0);
    assert_child_passes(fetch_without_permission);
    assert_int_equal(scratch_count("cache"), 2);
}

static int load_without_permission(void) {
    if (!child_drop_privileges()) return UNAVAILABLE;
    return fake_save("cache", "a", SMALL_TABLE) ? PASSED : WRONG;
}

static void a_good_file_in_a_read_only_folder_is_loaded(void **state) {
    (void)state;
    assert_true(fake_save("cache", "a", SMALL_TABLE));
    assert_int_equal(chmod("cache", 0555), 0);
    assert_child_passes(load_without_permission);
}

static void a_folder_that_cannot_be_made(void **state) {
    (void)state;
    scratch_write("file", "");
    assert_int_equal(keeps_two_tables_in_memory("file/cache", "Not a directory"), PASSED);
    char endless[5000] = "";
    memset(endless, 'x', sizeof endless - 1);
    assert_int_equal(keeps_two_tables_in_memory(endless, "xxx"), PASSED);
}

static void a_folder_that_may_not_be_made(void **state) {
    (void)state;
    assert_int_equal(chmod(".", 0555), 0);
    assert_child_passes(fetch_without_permission);
    assert_int_equal(scratch_count("."), 0);
}

static void no_home(void **state) {
    (void)state;
    unsetenv("LOYD_TABLES");
    unsetenv("XDG_CACHE_HOME");
    unsetenv(HOME_VARIABLE);
    assert_int_equal(keeps_two_tables_in_memory(NULL, HOME_VARIABLE " is not set"), PASSED);
    assert_int_equal(scratch_count("."), 0);
}

static int fetch_with_limited_file_size(void) {
    if (!scratch_limit_size(LARGE_TABLE / 2)) return UNAVAILABLE;
    return keeps_two_tables_in_memory("cache", "too large");
}

static void a_limit_on_file_size(void **state) {
    (void)state;
    assert_child_passes(fetch_with_limited_file_size);
    assert_int_equal(scratch_count("cache"), 0);
}

/* The small disk is seen by this child alone, and goes when it does. Mounting it takes root. */
static int fetch_on_a_small_disk(void) {
#ifdef __linux__
    if (unshare(CLONE_NEWNS) != 0 || mount("none", "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0 ||
        mount("none", "cache", "tmpfs", 0, "size=3m") != 0)
        return UNAVAILABLE;
    int status = keeps_two_tables_in_memory("cache", "No space left");
    return scratch_count("cache") == 0 ? status : WRONG;
#else
    return UNAVAILABLE;
#endif
}

static void a_full_disk(void **state) {
    (void)state;
    assert_int_equal(mkdir("cache", 0777), 0);
    assert_child_passes(fetch_on_a_small_disk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_read_only_folder),
        scratch_test(damaged_and_unreadable_files_in_a_read_only_folder),
        scratch_test(a_good_file_in_a_read_only_folder_is_loaded),
        scratch_test(a_folder_that_cannot_be_made),
        scratch_test(a_folder_that_may_not_be_made),
        scratch_test(no_home),
        scratch_test(a_limit_on_file_size),
        scratch_test(a_full_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
