/* NVRTC, which compiles a kernel for CUDA. An architecture is a compute capability: 90 for 9.0. */
#ifndef LOYD_DEVICE_CUDA_COMPILER_H
#define LOYD_DEVICE_CUDA_COMPILER_H

#include "device/cuda_api.h"
#include "device/driver.h"

typedef struct {
    NvrtcApi api;
    int major, minor; /* its version */
    int architecture; /* the newest that it knows and that the device can run */
} CudaCompiler;

typedef enum {
    CUDA_CUBIN, /* machine code, for just that architecture */
    CUDA_PTX    /* for the driver to finish, if it is no older than the compiler */
} CudaForm;

extern const char CUDA_PRELUDE[];

/* Loads that library; false if it is missing, or too new for a device of that architecture.
 * `folder` is empty for the system's own search, or else ends with a slash. */
bool cuda_compiler_open(CudaCompiler *compiler, const char *folder, const char *name,
                        int architecture);

/* Loads the one that best suits the device and a driver of that major version. */
bool cuda_compiler_find(CudaCompiler *compiler, int driver_major, int architecture);

/* `text` starts with the prelude. `device_name` is for a message. */
bool cuda_compile(const CudaCompiler *compiler, const char *text, CudaForm form,
                  const char *device_name, KernelBinary *binary, Error *error);

#endif
