/* Shared libraries that a machine may or may not have. */
#ifndef LOYD_OS_LIBRARY_H
#define LOYD_OS_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>

/* What the GPUs' libraries are called. NVRTC's come newest first, and the format takes its major
 * and minor version. */
#ifdef _WIN32
#define CUDA_LIBRARY "nvcuda.dll"
#define OPENCL_LIBRARY "OpenCL.dll"
#define NVRTC_LIBRARIES "nvrtc64_130_0.dll", "nvrtc64_120_0.dll", "nvrtc64_112_0.dll"
#define NVRTC_BUILTINS_FORMAT "nvrtc-builtins64_%d%d.dll"
#else
#define CUDA_LIBRARY "libcuda.so.1"
#define OPENCL_LIBRARY "libOpenCL.so.1"
#define NVRTC_LIBRARIES "libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so.11.2", "libnvrtc.so"
#define NVRTC_BUILTINS_FORMAT "libnvrtc-builtins.so.%d.%d"
#endif

typedef struct Library Library;

/* A function, and the offset of its pointer in a struct. */
typedef struct {
    const char *name;
    size_t offset;
} LibraryFunction;

/* NULL if it can't be loaded. It is never unloaded, as it may have started threads. */
Library *library_open(const char *name);

/* Sets each function's pointer in `pointers`; false if the library lacks one. */
bool library_bind(Library *library, const LibraryFunction *functions, size_t count, void *pointers);

/* The places, numbered from 0, where CUDA's toolkit may have put its libraries, each with a
 * separator at its end. False after the last. */
bool library_toolkit_folder(int number, char *folder, size_t size);

#endif
