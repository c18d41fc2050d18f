/* Tests that each driver must pass behind its stand-in, whose name the includer defines as DRIVER.
 */
#ifndef LOYD_TESTS_DEVICE_CONTRACT_H
#define LOYD_TESTS_DEVICE_CONTRACT_H

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "device/words.h"
#include "table/cache_list.h"
#include "table/paths.h"
#include "table/table_file.h"

#define CONTRACT_TESTS                                                                             \
    scratch_test(a_kernel_is_compiled_once_for_each_device),                                       \
        scratch_test(a_damaged_or_rejected_kernel_is_replaced),                                    \
        scratch_test(an_unusable_cache_costs_only_time), scratch_test(a_bad_source_is_explained),  \
        scratch_test(a_transfer_may_cover_part_of_a_buffer),                                       \
        scratch_test(a_buffer_that_is_too_large_is_refused),                                       \
        scratch_test(any_thread_may_use_a_device), scratch_test(any_call_may_fail_while_listing),  \
        scratch_test(any_call_may_fail), scratch_test(the_device_may_be_lost_at_any_call)

static void run_on_gpu(int number, const char *tables) {
    DeviceList *list = device_list_new();
    assert_true(device_list_facts(list, number)->gpu);
    run_words(list, number, tables);
    device_list_free(list);
}

static int count_gpus(void) {
    DeviceList *list = device_list_new();
    int gpus = 0;
    for (int i = 0; i < device_list_count(list); i++) gpus += device_list_facts(list, i)->gpu;
    device_list_free(list);
    return gpus;
}

/* ---- The cache ---- */

static void a_kernel_is_compiled_once_for_each_device(void **state) {
    (void)state;
    StandInCounts *counts = stand_in_load(DRIVER);
    setenv("STAND_IN_GPUS", "2", 1);
    for (int run = 0; run < 4; run++) run_on_gpu(run % 2, "tables");
    assert_int_equal(counts->compilations, 2);
    assert_int_equal(counts->launches, 4);
    assert_int_equal(counts->live, 0);
    assert_int_equal(scratch_count("tables"), 2);
}

static Table only_kernel(void) {
    CacheList files;
    Error error;
    assert_true(cache_list_read(&files, "tables", &error));
    assert_int_equal(files.count, 1);
    Table table = {0};
    memcpy(table.name, files.names[0], sizeof table.name);
    cache_list_free(&files);
    return table;
}

static void a_damaged_or_rejected_kernel_is_replaced(void **state) {
    (void)state;
    StandInCounts *counts = stand_in_load(DRIVER);
    run_on_gpu(0, "tables");
    Table table = only_kernel();
    Path path = path_of("tables", table.name, TABLE_SUFFIX);
    scratch_flip_bit(path.text, 8 * 5000);
    run_on_gpu(0, "tables");
    assert_int_equal(counts->compilations, 2);

    uint8_t nonsense[256] = "no driver made this";
    table.data = nonsense;
    table.bytes = sizeof nonsense;
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    assert_int_equal(remove(path.text), 0);
    assert_int_equal(table_file_write(path.text, &table, &monitor), 0);
    run_on_gpu(0, "tables");
    run_on_gpu(0, "tables");
    assert_int_equal(counts->compilations, 3);
}

static void an_unusable_cache_costs_only_time(void **state) {
    (void)state;
    StandInCounts *counts = stand_in_load(DRIVER);
    scratch_write("file", "not a folder");
    run_on_gpu(0, "file/tables");
    assert_int_equal(counts->compilations, 1);
}

/* ---- Calls ---- */

typedef struct {
    DeviceList *list;
    Device *device;
    Error error;
} Gpu;

static Gpu open_gpu(void) {
    stand_in_load(DRIVER);
    Gpu gpu = {.list = device_list_new()};
    gpu.device = device_open(gpu.list, 0, &gpu.error);
    assert_non_null(gpu.device);
    return gpu;
}

static void close_gpu(Gpu *gpu) {
    device_close(gpu->device);
    device_list_free(gpu->list);
}

static void a_bad_source_is_explained(void **state) {
    (void)state;
    Gpu gpu = open_gpu();
    assert_null(
        device_compile(gpu.device, "KERNEL void run() { unheard_of++; }", "tables", &gpu.error));
    assert_non_null(strstr(gpu.error.message, "unheard_of"));
    assert_null(strchr(gpu.error.message, '\n'));
    assert_int_equal(scratch_count("tables"), 0);
    close_gpu(&gpu);
}

static void a_transfer_may_cover_part_of_a_buffer(void **state) {
    (void)state;
    Gpu gpu = open_gpu();
    char text[8] = "";
    DeviceBuffer buffer = device_alloc(gpu.device, 8, &gpu.error);
    assert_true(device_write(gpu.device, buffer, 0, "abcdefgh", 8, &gpu.error));
    assert_true(device_write(gpu.device, buffer, 3, "XY", 2, &gpu.error));
    assert_true(device_write(gpu.device, buffer, 8, "", 0, &gpu.error));
    assert_true(device_read(gpu.device, buffer, 2, text, 4, &gpu.error));
    assert_string_equal(text, "cXYf");
    assert_false(device_read(gpu.device, buffer, 6, text, 4, &gpu.error));

    setenv("STAND_IN_FLIP", "4", 1);
    assert_true(device_write(gpu.device, buffer, 0, "0000", 4, &gpu.error));
    assert_true(device_read(gpu.device, buffer, 0, text, 4, &gpu.error));
    assert_string_equal(text, "0010");
    device_free(gpu.device, buffer);
    close_gpu(&gpu);
}

static void a_buffer_that_is_too_large_is_refused(void **state) {
    (void)state;
    Gpu gpu = open_gpu();
    uint64_t most = device_list_facts(gpu.list, 0)->buffer_bytes;
    assert_false(device_alloc(gpu.device, most + 1, &gpu.error));
    assert_false(device_alloc(gpu.device, UINT64_MAX, &gpu.error));
    DeviceBuffer empty = device_alloc(gpu.device, 0, &gpu.error);
    assert_true(empty);
    device_free(gpu.device, empty);
    close_gpu(&gpu);
}

static void *compile_words(void *argument) {
    Gpu *gpu = argument;
    return device_compile(gpu->device, WORDS, "tables", &gpu->error);
}

static void any_thread_may_use_a_device(void **state) {
    (void)state;
    Gpu gpu = open_gpu();
    pthread_t thread;
    void *kernel = NULL;
    assert_int_equal(pthread_create(&thread, NULL, compile_words, &gpu), 0);
    assert_int_equal(pthread_join(thread, &kernel), 0);
    assert_true(kernel && launch_words(gpu.device, kernel, &gpu.error));
    device_kernel_free(gpu.device, kernel);
    close_gpu(&gpu);
}

/* ---- Failures ---- */

static StandInCounts *fail_call(int call, const char *suffix) {
    StandInCounts *counts = stand_in_load(DRIVER);
    char plan[32];
    snprintf(plan, sizeof plan, "%d%s", call, suffix);
    setenv("STAND_IN_FAIL", plan, 1);
    return counts;
}

/* The GPU may yet be found: a real NVRTC takes the place of one that fails. */
static void any_call_may_fail_while_listing(void **state) {
    (void)state;
    for (int call = 1;; call++) {
        StandInCounts *counts = fail_call(call, "+");
        int gpus = count_gpus();
        if (call == 1) assert_int_equal(gpus, 0);
        if (counts->failures) continue;
        assert_int_equal(gpus, 1);
        break;
    }
}

/* With the kernel cached, or else compiled each time. */
static void fail_each_call(const char *suffix, const char *tables) {
    stand_in_load(DRIVER);
    DeviceList *list = device_list_new();
    run_words(list, 0, tables);
    for (int call = 1;; call++) {
        StandInCounts *counts = fail_call(call, suffix);
        Error error = {0};
        if (!try_words(list, 0, tables, &error)) {
            assert_int_equal(error.fault, FAULT_SYSTEM);
            assert_string_equal(error.code, "device");
            assert_non_null(strstr(error.message, " failed with code "));
            assert_true(counts->failures);
        }
        assert_int_equal(counts->live, 0);
        if (!counts->failures) break;
    }
    device_list_free(list);
}

static void any_call_may_fail(void **state) {
    (void)state;
    fail_each_call("", "tables");
}

static void the_device_may_be_lost_at_any_call(void **state) {
    (void)state;
    scratch_write("file", "not a folder");
    fail_each_call("+", "file/tables");
}

/* That failure must be reported, even where the results were there to be read. */
static void assert_failure_is_seen(const char *plan, const char *words) {
    stand_in_load(DRIVER);
    DeviceList *list = device_list_new();
    setenv("STAND_IN_FAIL", plan, 1);
    Error error;
    assert_false(try_words(list, 0, "tables", &error));
    assert_non_null(strstr(error.message, words));
    device_list_free(list);
}

#endif
