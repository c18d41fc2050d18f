/* A kernel that uses every word of the prelude, and a run of it that checks what each one gave. */
#ifndef LOYD_TESTS_DEVICE_WORDS_H
#define LOYD_TESTS_DEVICE_WORDS_H

#include <stdlib.h>

#include "support/device_fixture.h"
#include "support/scratch.h"

static const char WORDS[] =
    "FUNCTION uint widths(void) {\n"
    "    return sizeof(uchar) | sizeof(ushort) << 4 | sizeof(uint) << 8 | sizeof(ulong) << 12;\n"
    "}\n"
    "KERNEL void run(GLOBAL uint *shared, GLOBAL uint4 *RESTRICT rows) {\n"
    "    uint id = thread_id();\n"
    "    uint4 row;\n"
    "    row.x = popcount(id) | clz(id) << 8 | widths() << 16;\n"
    "    row.y = atomic_add(&shared[0], 1u);\n"
    "    row.z = atomic_min(&shared[1], id + 5);\n"
    "    row.w = atomic_xchg(&shared[2], thread_count());\n"
    "    rows[id] = row;\n"
    "}\n";

typedef struct {
    uint32_t bits, added, least, exchanged;
} Row;

typedef struct {
    uint32_t count, least, threads;
} Shared;

/* It starts with the top bit set, which a signed minimum would keep. */
static const Shared BEFORE = {.least = UINT32_MAX};

static inline void check_words(Shared shared, const Row *rows, uint32_t threads) {
    assert_memory_equal(&shared, (&(Shared){threads, 5, threads}), sizeof shared);
    uint64_t added = 0;
    int first_minima = 0;
    int first_exchanges = 0;
    for (uint32_t id = 0; id < threads; id++) {
        int zeros = id ? __builtin_clz(id) : 32;
        assert_int_equal(rows[id].bits,
                         0x84210000 | (uint32_t)(zeros << 8 | __builtin_popcount(id)));
        added += rows[id].added;
        first_minima += rows[id].least == BEFORE.least;
        first_exchanges += rows[id].exchanged == BEFORE.threads;
    }
    assert_int_equal(added, (uint64_t)threads * (threads - 1) / 2);
    assert_int_equal(first_minima, 1);
    assert_int_equal(first_exchanges, 1);
}

static inline bool launch_words(Device *device, DeviceKernel *kernel, Error *error) {
    size_t threads = device_kernel_threads(device, kernel);
    Row *rows = calloc(threads, sizeof *rows);
    Shared shared = {0};
    DeviceBuffer buffers[2] = {device_alloc(device, sizeof shared, error)};
    if (buffers[0]) buffers[1] = device_alloc(device, threads * sizeof *rows, error);
    bool done = buffers[1] && device_write(device, buffers[0], 0, &BEFORE, sizeof BEFORE, error) &&
                device_launch(device, kernel, buffers, 2, error) &&
                device_read(device, buffers[0], 0, &shared, sizeof shared, error) &&
                device_read(device, buffers[1], 0, rows, threads * sizeof *rows, error);
    if (done) check_words(shared, rows, (uint32_t)threads);
    device_free(device, buffers[0]);
    device_free(device, buffers[1]);
    free(rows);
    return done;
}

/* False if the device failed. Wrong results fail the test. */
static inline bool try_words(DeviceList *list, int number, const char *tables, Error *error) {
    Device *device = device_open(list, number, error);
    if (!device) return false;
    DeviceKernel *kernel = device_compile(device, WORDS, tables, error);
    bool done = kernel && launch_words(device, kernel, error);
    device_kernel_free(device, kernel);
    device_close(device);
    return done;
}

static inline void run_words(DeviceList *list, int number, const char *tables) {
    Error error;
    if (!try_words(list, number, tables, &error)) fail_msg("%s", error.message);
}

#endif
