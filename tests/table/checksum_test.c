#include <xxhash.h>

#include "support/scratch.h"
#include "table/checksum.h"

enum { SIZE = 400 };

static void fill(uint8_t bytes[SIZE]) {
    for (size_t i = 0; i < SIZE; i++) bytes[i] = (uint8_t)XXH64(&i, sizeof i, 0);
}

static void agrees_with_libxxhash_at_every_length_and_alignment(void **state) {
    (void)state;
    uint8_t bytes[SIZE];
    fill(bytes);
    const uint64_t seeds[] = {0, 1, 93, UINT64_MAX};
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++)
        for (size_t start = 0; start < 8; start++)
            for (size_t size = 0; start + size <= SIZE; size++)
                assert_int_equal(checksum_of(bytes + start, size, seeds[i]),
                                 XXH64(bytes + start, size, seeds[i]));
}

static void ignores_how_the_bytes_are_cut(void **state) {
    (void)state;
    uint8_t bytes[SIZE];
    fill(bytes);
    for (size_t first = 0; first <= 100; first++) {
        for (size_t second = 0; second <= 100; second++) {
            Checksum checksum;
            checksum_start(&checksum, 7);
            checksum_add(&checksum, bytes, first);
            checksum_add(&checksum, bytes + first, second);
            assert_int_equal(checksum_value(&checksum), XXH64(bytes, first + second, 7));
            checksum_add(&checksum, bytes + first + second, SIZE - first - second);
            assert_int_equal(checksum_value(&checksum), XXH64(bytes, SIZE, 7));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_libxxhash_at_every_length_and_alignment),
        cmocka_unit_test(ignores_how_the_bytes_are_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
