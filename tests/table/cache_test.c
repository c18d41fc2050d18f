/* The cache in one process: where it is, and what it does with a bad file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/environment.h"
#include "support/fake_table.h"
#include "support/scratch.h"
#include "table/header.h"

#define FILE_A "cache/a.loyd-table"

static void assert_loaded_quietly(size_t bytes) {
    Client client;
    client_start(&client, "cache");
    client.threads = 2;
    assert_true(client_fetch(&client, "a", bytes));
    assert_true(client.saved);
    assert_int_equal(client.builds, 0);
    assert_int_equal(client.notes, 0);
    client_end(&client);
}

static void assert_rebuilt(const char *reason) {
    Client client;
    client_start(&client, "cache");
    assert_true(client_fetch(&client, "a", SMALL_TABLE));
    assert_true(client.saved);
    assert_int_equal(client.builds, 1);
    assert_int_equal(client.notes, 1);
    assert_non_null(strstr(client.note, FILE_A));
    assert_non_null(strstr(client.note, reason));
    client_end(&client);
    assert_int_equal(scratch_count("cache"), 1);
    assert_loaded_quietly(SMALL_TABLE);
}

static void a_table_is_built_once_and_then_loaded(void **state) {
    (void)state;
    Client client;
    client_start(&client, "cache");
    assert_false(cache_has(client.cache, "a"));
    assert_int_equal(scratch_count("."), 0);

    assert_true(client_fetch(&client, "a", LARGE_TABLE));
    assert_true(client.saved && cache_has(client.cache, "a"));
    assert_int_equal(client.builds, 1);
    assert_int_equal(client.notes, 0);
    assert_int_equal(scratch_count("cache"), 1);
    assert_loaded_quietly(LARGE_TABLE);
    assert_false(cache_has(client.cache, "b"));
    client_end(&client);
}

static void a_damaged_file_is_rebuilt_with_one_note(void **state) {
    (void)state;
    assert_true(fake_save("cache", "a", SMALL_TABLE));
    scratch_flip_bit(FILE_A, 8 * HEADER_SIZE + 99);
    assert_rebuilt("data fails its checksum");
    scratch_flip_bit(FILE_A, 8 * 130);
    assert_rebuilt("header fails its checksum");
    scratch_flip_bit(FILE_A, 8 * 8 + 1);
    assert_rebuilt("another version");
    assert_int_equal(truncate(FILE_A, HEADER_SIZE + SMALL_TABLE - 1), 0);
    assert_rebuilt("cut short");
    assert_int_equal(truncate(FILE_A, HEADER_SIZE + SMALL_TABLE + 1), 0);
    assert_rebuilt("past its end");
    scratch_write(FILE_A, "");
    assert_rebuilt("empty");
    scratch_write(FILE_A, "1 2 3/4 5 6/7 0 8\n");
    assert_rebuilt("not a loyd table");
}

static void another_table_under_the_name_is_rebuilt(void **state) {
    (void)state;
    assert_true(fake_save("cache", "b", SMALL_TABLE));
    assert_int_equal(rename("cache/b.loyd-table", FILE_A), 0);
    assert_rebuilt("another table");
    assert_true(fake_save("cache", "a", SMALL_TABLE + 1));
    assert_rebuilt("another size");
}

static void a_pipe_in_the_place_of_the_file_is_replaced(void **state) {
    (void)state;
    assert_int_equal(mkdir("cache", 0777), 0);
    assert_int_equal(mkfifo(FILE_A, 0666), 0);
    assert_rebuilt("not a regular file");
}

static void nothing_is_written_through_a_link(void **state) {
    (void)state;
    scratch_write("letter", "dear");
    assert_int_equal(mkdir("cache", 0777), 0);
    assert_int_equal(symlink("../letter", FILE_A), 0);
    assert_int_equal(symlink("../letter", FILE_A ".tmp"), 0);
    assert_rebuilt("not a regular file");
    uint64_t size = 0;
    assert_int_equal(file_size("letter", &size), 0);
    assert_int_equal(size, 4);
}

static void a_folder_in_the_place_of_the_file_is_left_alone(void **state) {
    (void)state;
    scratch_write(FILE_A "/letter", "dear");
    Client client;
    client_start(&client, "cache");
    assert_true(client_fetch(&client, "a", SMALL_TABLE));
    assert_false(client.saved);
    assert_int_equal(client.notes, 1);
    assert_non_null(strstr(client.note, "in memory"));
    assert_int_equal(scratch_count("cache"), 1);
    assert_int_equal(scratch_count(FILE_A), 1);
    client_end(&client);
}

static bool refuse(Client *client) {
    (void)client;
    return false;
}

static void a_failed_build_leaves_nothing(void **state) {
    (void)state;
    Client client;
    client_start(&client, "cache");
    client.on_build = refuse;
    assert_false(client_fetch(&client, "a", SMALL_TABLE));
    assert_false(client.saved);
    assert_string_equal(client.error.code, "memory");
    assert_int_equal(scratch_count("cache"), 0);
    client_end(&client);
}

static bool stop_midway(const Event *event) {
    return event->fraction < 0.5;
}

static void an_interrupted_save_leaves_nothing_but_gives_the_table(void **state) {
    (void)state;
    Client client;
    client_start(&client, "cache");
    client.on_progress = stop_midway;
    assert_true(client_fetch(&client, "a", LARGE_TABLE));
    assert_false(client.saved);
    assert_int_equal(scratch_count("cache"), 0);
    client_end(&client);
}

static void an_interrupted_load_is_not_taken_for_damage(void **state) {
    (void)state;
    assert_true(fake_save("cache", "a", LARGE_TABLE));
    Client client;
    client_start(&client, "cache");
    client.on_progress = stop_midway;
    assert_false(client_fetch(&client, "a", LARGE_TABLE));
    assert_int_equal(client.error.fault, FAULT_STOPPED);
    assert_int_equal(client.builds + client.notes, 0);
    client_end(&client);
    assert_loaded_quietly(LARGE_TABLE);
}

static bool truncate_midway(const Event *event) {
    bool loading = strncmp(event->task, "loading", 7) == 0;
    return !loading || event->fraction < 0.5 || truncate(FILE_A, HEADER_SIZE) == 0;
}

static void a_file_cut_while_it_is_read_is_rebuilt(void **state) {
    (void)state;
    assert_true(fake_save("cache", "a", LARGE_TABLE));
    Client client;
    client_start(&client, "cache");
    client.on_progress = truncate_midway;
    assert_true(client_fetch(&client, "a", LARGE_TABLE));
    assert_int_equal(client.builds, 1);
    assert_int_equal(client.notes, 1);
    client_end(&client);
}

static void assert_folder(const char *named, const char *expected) {
    Cache *cache = cache_new(named);
    assert_string_equal(cache_folder(cache), expected);
    cache_free(cache);
}

static void the_folder_comes_from_the_option_or_the_environment(void **state) {
    (void)state;
    setenv(HOME_VARIABLE, "/home/sam", 1);
    setenv("XDG_CACHE_HOME", "/xdg", 1);
    setenv("LOYD_TABLES", "variable", 1);
    assert_folder("option", "option");
    assert_folder(NULL, "variable");
    setenv("LOYD_TABLES", "", 1);
#ifdef _WIN32
    setenv(HOME_VARIABLE, "C:\\Users\\Zoë 日本\\AppData\\Local", 1);
    assert_folder(NULL, "C:\\Users\\Zoë 日本\\AppData\\Local\\loyd");
#else
    assert_folder(NULL, "/xdg/loyd");
    setenv("XDG_CACHE_HOME", "relative", 1);
    assert_folder(NULL, "/home/sam/.cache/loyd");
#endif
    unsetenv(HOME_VARIABLE);
    assert_folder(NULL, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_table_is_built_once_and_then_loaded),
        scratch_test(a_damaged_file_is_rebuilt_with_one_note),
        scratch_test(another_table_under_the_name_is_rebuilt),
        scratch_test(a_pipe_in_the_place_of_the_file_is_replaced),
        scratch_test(nothing_is_written_through_a_link),
        scratch_test(a_folder_in_the_place_of_the_file_is_left_alone),
        scratch_test(a_failed_build_leaves_nothing),
        scratch_test(an_interrupted_save_leaves_nothing_but_gives_the_table),
        scratch_test(an_interrupted_load_is_not_taken_for_damage),
        scratch_test(a_file_cut_while_it_is_read_is_rebuilt),
        scratch_test(the_folder_comes_from_the_option_or_the_environment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
