#include "support/device_fixture.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "device/cuda_compiler.h"
#include "os/memory.h"
#include "support/scratch.h"

enum { HOPPER = 90 };

void skip_without_drivers(void) {
    if (*STAND_INS) return;
    print_message("a build for another CPU or system has no drivers\n");
    skip();
}

int cpu_device_number(const DeviceList *list) {
    for (int number = 0; number < device_list_count(list); number++)
        if (!device_list_facts(list, number)->gpu) return number;
    fail_msg("there is no OpenCL device on the CPU; install pocl-opencl-icd");
    return 0;
}

/* From then on, asking for the bare name gives this library too. */
static void *load(const char *path) {
    void *library = dlopen(path, RTLD_NOW);
    if (!library) fail_msg("%s", dlerror());
    return library;
}

StandInCounts *stand_in_load(const char *driver) {
    static const char *const variables[] = {
        "STAND_IN_GPUS", "STAND_IN_MEMORY",       "STAND_IN_FAIL",
        "STAND_IN_FLIP", "STAND_IN_FLIP_EVERY",   "STAND_IN_VENDOR",
        "STAND_IN_DENY", "STAND_IN_ARCHITECTURE", NULL};
    skip_without_drivers();
    for (const char *const *variable = variables; *variable; variable++) unsetenv(*variable);
    bool cuda = strcmp(driver, "cuda") == 0;
    if (cuda) setenv("OCL_ICD_VENDORS", STAND_INS "/cuda", 1);
    void *library =
        load(cuda ? STAND_INS "/cuda/libnvrtc.so.13" : STAND_INS "/opencl/libOpenCL.so.1");
    StandInCounts *counts = dlsym(library, "stand_in_counts");
    return memset(counts, 0, sizeof *counts);
}

void assert_nvrtc_compiles(const char *source) {
    if (!*NVRTC_FOLDER) {
        print_message("NVRTC was not found\n");
        skip();
    }
    CudaCompiler compiler;
    assert_true(cuda_compiler_open(&compiler, NVRTC_FOLDER "/", "libnvrtc.so", HOPPER));
    char *text = NULL;
    assert_true(asprintf(&text, "%s%s", CUDA_PRELUDE, source) > 0);
    for (CudaForm form = CUDA_CUBIN; form <= CUDA_PTX; form++) {
        KernelBinary binary = {0};
        Error error;
        if (!cuda_compile(&compiler, text, form, "no GPU", &binary, &error))
            fail_msg("%s", error.message);
        const char *mark = form == CUDA_CUBIN ? "\177ELF" : ".entry run(";
        assert_non_null(memmem(binary.data, binary.bytes, mark, strlen(mark)));
        pages_free(binary.data, binary.bytes);
    }
    free(text);
}

/* A test that is skipped frees nothing. */
void assert_nvrtc_compiles_program(DeviceProgram program) {
    char source[1 << 15];
    char *whole = subtree_search_source(&program);
    assert_true(snprintf(source, sizeof source, "%s", whole) < (int)sizeof source);
    free(whole);
    assert_nvrtc_compiles(source);
}
