/* OpenCL, through its stand-in. */
#define DRIVER "opencl"
#include "device/contract.h"
#include "device/opencl_api.h"

static void gpus_are_numbered_first(void **state) {
    (void)state;
    stand_in_load(DRIVER);
    setenv("STAND_IN_GPUS", "2", 1);
    setenv("STAND_IN_MEMORY", "0x200000000", 1);
    DeviceList *list = device_list_new();
    assert_string_equal(device_list_facts(list, 0)->name, "Stand-in GPU 0");
    assert_string_equal(device_list_facts(list, 1)->name, "Stand-in GPU 1");
    assert_int_equal(cpu_device_number(list), 2);
    assert_int_equal(device_list_facts(list, 0)->bytes, 8ULL << 30);
    assert_int_equal(device_list_facts(list, 0)->buffer_bytes, 2ULL << 30);
    device_list_free(list);
}

static void devices_that_cannot_run_a_kernel_are_left_out(void **state) {
    (void)state;
    static const int needs[] = {OPENCL_DEVICE_AVAILABLE, OPENCL_DEVICE_COMPILER_AVAILABLE,
                                OPENCL_DEVICE_ENDIAN_LITTLE};
    stand_in_load(DRIVER);
    for (size_t i = 0; i < sizeof needs / sizeof *needs; i++) {
        char query[16];
        snprintf(query, sizeof query, "%d", needs[i]);
        setenv("STAND_IN_DENY", query, 1);
        assert_int_equal(count_gpus(), 0);
    }
}

/* The first command is a write, and the second the launch. */
static void a_launch_that_fails_once_queued_is_seen(void **state) {
    (void)state;
    assert_failure_is_seen("clFinish:2", "clFinish failed with code -5");
    assert_failure_is_seen("clGetEventInfo:2", "clEnqueueNDRangeKernel failed with code -5");
}

static void cuda_is_used_only_without_an_nvidia_gpu(void **state) {
    (void)state;
    stand_in_load(DRIVER);
    assert_int_equal(count_gpus(), 1);
    stand_in_load("cuda");
    assert_int_equal(count_gpus(), 2);
    setenv("STAND_IN_VENDOR", "0x10de", 1);
    assert_int_equal(count_gpus(), 1);
}

int main(void) {
    setenv("CUDA_VISIBLE_DEVICES", "", 1); /* hides any real GPU */
    const struct CMUnitTest tests[] = {
        CONTRACT_TESTS,
        scratch_test(gpus_are_numbered_first),
        scratch_test(devices_that_cannot_run_a_kernel_are_left_out),
        scratch_test(a_launch_that_fails_once_queued_is_seen),
        scratch_test(cuda_is_used_only_without_an_nvidia_gpu), /* last, as CUDA stays loaded */
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
