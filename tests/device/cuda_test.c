/* CUDA, through its stand-ins. */
#define DRIVER "cuda"
#include "device/contract.h"

static void a_gpu_newer_than_the_compiler_gets_ptx(void **state) {
    (void)state;
    StandInCounts *counts = stand_in_load(DRIVER);
    run_on_gpu(0, "tables");
    setenv("STAND_IN_ARCHITECTURE", "120", 1);
    run_on_gpu(0, "tables");
    assert_int_equal(counts->compilations, 2);
    assert_int_equal(scratch_count("tables"), 2);
}

static void a_gpu_older_than_any_compiler_is_left_out(void **state) {
    (void)state;
    stand_in_load(DRIVER);
    setenv("STAND_IN_ARCHITECTURE", "20", 1);
    assert_int_equal(count_gpus(), 0);
}

/* The first wait is for a write, and the second for the launch. */
static void a_launch_that_fails_once_queued_is_seen(void **state) {
    (void)state;
    assert_failure_is_seen("cuCtxSynchronize:2", "cuCtxSynchronize failed with code 999");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONTRACT_TESTS,
        scratch_test(a_gpu_newer_than_the_compiler_gets_ptx),
        scratch_test(a_gpu_older_than_any_compiler_is_left_out),
        scratch_test(a_launch_that_fails_once_queued_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
