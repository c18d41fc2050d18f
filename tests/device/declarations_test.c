/* Holds our declarations of the drivers to their makers' headers. */
#include "device/cuda_api.h"
#include "device/opencl_api.h"
#include "support/scratch.h"

#define SAME_TYPE(function, pointer) __builtin_types_compatible_p(__typeof__(&(function)), pointer)

#ifdef HAVE_OPENCL_HEADERS
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#define CHECK_OPENCL_CONSTANT(name, value) assert_int_equal(OPENCL_##name, CL_##name);
#define CHECK_OPENCL_FUNCTION(result, name, ...)                                                   \
    if (!SAME_TYPE(name, result(*)(__VA_ARGS__))) fail_msg(#name); /* NOLINT(*-parentheses) */
#endif

#ifdef HAVE_CUDA_HEADERS
/* Only with this does the header declare functions that have a later version. */
#define __CUDA_API_VERSION_INTERNAL /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#include <cuda.h>
#include <nvrtc.h>

#define CHECK_CUDA_CONSTANT(name, value) assert_int_equal(CUDA_##name, CU_##name);
#define CHECK_CUDA_FUNCTION(name, ...)                                                             \
    if (!SAME_TYPE(name, unsigned (*)(__VA_ARGS__))) fail_msg(#name);
#endif

static void opencl_is_as_khronos_declares_it(void **state) {
    (void)state;
#ifdef HAVE_OPENCL_HEADERS
    OPENCL_CONSTANTS(CHECK_OPENCL_CONSTANT)
    OPENCL_FUNCTIONS(CHECK_OPENCL_FUNCTION)
#else
    print_message("a build for another CPU has no drivers\n");
    skip();
#endif
}

static void cuda_is_as_nvidia_declares_it(void **state) {
    (void)state;
#ifdef HAVE_CUDA_HEADERS
    CUDA_CONSTANTS(CHECK_CUDA_CONSTANT)
    CUDA_FUNCTIONS(CHECK_CUDA_FUNCTION)
    NVRTC_FUNCTIONS(CHECK_CUDA_FUNCTION)
#else
    print_message("CUDA's headers were not found\n");
    skip();
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opencl_is_as_khronos_declares_it),
        cmocka_unit_test(cuda_is_as_nvidia_declares_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
