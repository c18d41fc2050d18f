#include <string.h>
#include <unistd.h>
#include <xxhash.h>

#include "os/memory.h"
#include "support/fake_table.h"
#include "support/scratch.h"
#include "table/header.h"
#include "table/little_endian.h"
#include "table/table_file.h"

#define GOLDEN TESTS_DIR "/table/golden/version-1.loyd-table"

static uint8_t contents[HEADER_SIZE + LARGE_TABLE];

static void write_table(const char *name, size_t bytes) {
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Table table = fake_table(name, bytes);
    Error error;
    assert_true(fake_build(NULL, &table, &monitor, &error));
    assert_int_equal(table_file_write("file", &table, &monitor), 0);
    pages_free(table.data, bytes);
}

/* Loading and verifying must agree, and only a good file may change the table. */
static TableStatus judge(const char *path, const char *name, size_t bytes, int threads) {
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Table table = fake_table(name, bytes);
    TableStatus status = table_file_load(path, &table, threads, &monitor).status;
    assert_true(status == TABLE_GOOD ? fake_is_right(&table) : !table.data && !table.levels);
    pages_free(table.data, bytes);
    table = fake_table(name, 0);
    assert_int_equal(table_file_verify(path, &table, threads, &monitor).status, status);
    return status;
}

static size_t read_whole(const char *path, uint8_t *bytes, size_t capacity) {
    File file;
    uint64_t size = 0;
    assert_int_equal(file_open(path, &file, &size), 0);
    assert_true(size <= capacity);
    assert_int_equal(file_read(file, 0, bytes, (size_t)size), 0);
    file_close(file);
    return (size_t)size;
}

static void write_contents(size_t size) {
    File file;
    assert_int_equal(file_create("file", &file), 0);
    assert_int_equal(file_write(file, 0, contents, size), 0);
    file_close(file);
}

static void tables_come_back_at_any_size_on_any_threads(void **state) {
    (void)state;
    const size_t sizes[] = {0, 1, SMALL_TABLE, BLOCK_BYTES, BLOCK_BYTES + 1, LARGE_TABLE};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        write_table("a", sizes[i]);
        assert_int_equal(judge("file", "a", sizes[i], 1), TABLE_GOOD);
        assert_int_equal(judge("file", "a", sizes[i], 3), TABLE_GOOD);
    }
}

static void version_1_is_read_and_written_as_it_always_was(void **state) {
    (void)state;
    assert_int_equal(judge(GOLDEN, "version-1", SMALL_TABLE, 1), TABLE_GOOD);
    uint8_t golden[HEADER_SIZE + SMALL_TABLE];
    assert_int_equal(read_whole(GOLDEN, golden, sizeof golden), sizeof golden);
    write_table("version-1", SMALL_TABLE);
    assert_int_equal(read_whole("file", contents, sizeof contents), sizeof golden);
    assert_memory_equal(contents, golden, sizeof golden);
}

static void the_data_checksum_is_as_documented(void **state) {
    (void)state;
    write_table("a", LARGE_TABLE);
    read_whole("file", contents, sizeof contents);
    uint64_t sum = 0;
    for (size_t block = 0; block < 4; block++)
        sum += XXH64(contents + 4096 + (block << 21), block < 3 ? 1 << 21 : 1001, block);
    assert_int_equal(load_le64(contents + 24), sum);
}

static void a_flipped_bit_in_any_byte_is_found(void **state) {
    (void)state;
    write_table("a", SMALL_TABLE);
    for (uint64_t byte = 0; byte < HEADER_SIZE + SMALL_TABLE; byte++) {
        scratch_flip_bit("file", 8 * byte + byte % 8);
        assert_int_equal(judge("file", "a", SMALL_TABLE, 1), TABLE_DAMAGED);
        scratch_flip_bit("file", 8 * byte + byte % 8);
    }
    assert_int_equal(judge("file", "a", SMALL_TABLE, 1), TABLE_GOOD);
}

static void a_flipped_bit_in_any_block_is_found(void **state) {
    (void)state;
    write_table("a", LARGE_TABLE);
    const uint64_t bytes[] = {BLOCK_BYTES - 1, BLOCK_BYTES, 2 * BLOCK_BYTES + 777777,
                              LARGE_TABLE - 1};
    for (size_t i = 0; i < sizeof bytes / sizeof *bytes; i++) {
        scratch_flip_bit("file", 8 * (HEADER_SIZE + bytes[i]));
        assert_int_equal(judge("file", "a", LARGE_TABLE, 3), TABLE_DAMAGED);
        scratch_flip_bit("file", 8 * (HEADER_SIZE + bytes[i]));
    }
}

static void blocks_that_changed_places_are_found(void **state) {
    (void)state;
    write_table("a", LARGE_TABLE);
    read_whole("file", contents, sizeof contents);
    for (uint8_t *at = contents + HEADER_SIZE; at < contents + HEADER_SIZE + BLOCK_BYTES; at++) {
        uint8_t first = *at;
        *at = at[BLOCK_BYTES];
        at[BLOCK_BYTES] = first;
    }
    write_contents(sizeof contents);
    assert_int_equal(judge("file", "a", LARGE_TABLE, 2), TABLE_DAMAGED);
}

static void every_wrong_length_is_found(void **state) {
    (void)state;
    write_table("a", SMALL_TABLE);
    for (off_t length = HEADER_SIZE + SMALL_TABLE + 2; length >= 0; length--) {
        assert_int_equal(truncate("file", length), 0);
        assert_int_equal(judge("file", "a", SMALL_TABLE, 1),
                         length == HEADER_SIZE + SMALL_TABLE ? TABLE_GOOD : TABLE_DAMAGED);
    }
}

static void assert_sealed_header_refused(size_t at, uint8_t byte, const char *reason) {
    write_table("a", SMALL_TABLE);
    size_t size = read_whole("file", contents, sizeof contents);
    contents[at] = byte;
    store_le64(contents + 4088, XXH64(contents, 4088, 0));
    write_contents(size);
    Table table = fake_table("a", 0);
    TableCheck check = table_file_describe("file", &table);
    assert_int_equal(check.status, TABLE_DAMAGED);
    assert_string_equal(check.reason, reason);
}

static void a_good_checksum_does_not_excuse_a_bad_header(void **state) {
    (void)state;
    assert_sealed_header_refused(8, 2, "it is in another version of the format");
    assert_sealed_header_refused(13, 1, "its header is out of range");
    assert_sealed_header_refused(23, 0xff, "its header is out of range");
    assert_sealed_header_refused(127, 'x', "its header is out of range");
    assert_sealed_header_refused(32, 'b', "it holds another table");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(tables_come_back_at_any_size_on_any_threads),
        scratch_test(version_1_is_read_and_written_as_it_always_was),
        scratch_test(the_data_checksum_is_as_documented),
        scratch_test(a_flipped_bit_in_any_byte_is_found),
        scratch_test(a_flipped_bit_in_any_block_is_found),
        scratch_test(blocks_that_changed_places_are_found),
        scratch_test(every_wrong_length_is_found),
        scratch_test(a_good_checksum_does_not_excuse_a_bad_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
