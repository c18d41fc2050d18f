/* What the stand-ins for CUDA share. */
#ifndef LOYD_TESTS_STAND_INS_CUDA_IMAGE_H
#define LOYD_TESTS_STAND_INS_CUDA_IMAGE_H

#include <stdio.h>
#include <stdlib.h>

#include "control.h"
#include "device/cuda_api.h"

/* They define these. */
#define DECLARE(name, ...) unsigned name(__VA_ARGS__);
CUDA_FUNCTIONS(DECLARE)
NVRTC_FUNCTIONS(DECLARE)

enum { IMAGE_MAGIC = 0x57A9D1, PATH_SIZE = 4096 };

/* What they take for a CUBIN or PTX. */
typedef struct {
    int magic;
    int architecture;
    bool is_ptx;
    size_t size;
    char library[]; /* a shared one, made with cuda_on_cpu.hpp */
} CudaImage;

/* Creates a file, and leaves its name in `path`. */
static inline FILE *temporary_file(char path[PATH_SIZE]) {
    const char *folder = getenv("TMPDIR");
    snprintf(path, PATH_SIZE, "%s/loyd-cuda-XXXXXX", folder ? folder : "/tmp");
    FILE *file = fdopen(mkstemp(path), "w");
    if (!file) abort();
    return file;
}

#endif
