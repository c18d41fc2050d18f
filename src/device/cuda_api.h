/* The parts of CUDA's driver and of its compiler, NVRTC, that loyd calls, declared here so that
 * building needs no toolkit. All are in CUDA 11.2 and later. A test compares them with NVIDIA's
 * headers, whose enumerations are `unsigned` here. */
#ifndef LOYD_DEVICE_CUDA_API_H
#define LOYD_DEVICE_CUDA_API_H

#include <stddef.h>

typedef struct CUctx_st *CuContext;
typedef struct CUmod_st *CuModule;
typedef struct CUfunc_st *CuFunction;
typedef struct CUstream_st *CuStream;
typedef unsigned long long CuAddress;
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): NVIDIA's tag */
typedef struct _nvrtcProgram *NvrtcProgram;

/* clang-format off */
#define CUDA_CONSTANTS(X) \
    X(CTX_SCHED_BLOCKING_SYNC, 4) \
    X(FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, 0) \
    X(DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 16) \
    X(DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 75) \
    X(DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 76)

/* Each row has the name and the parameters. All give 0 for success. Where a name ends in _v2, the
 * library keeps the plain one for an older function, with sizes of 32 bits. */
#define CUDA_FUNCTIONS(X) \
    X(cuInit, unsigned) \
    X(cuDriverGetVersion, int *) \
    X(cuDeviceGetCount, int *) \
    X(cuDeviceGet, int *, int) \
    X(cuDeviceGetName, char *, int, int) \
    X(cuDeviceTotalMem_v2, size_t *, int) \
    X(cuDeviceGetAttribute, int *, unsigned, int) \
    X(cuCtxCreate_v2, CuContext *, unsigned, int) \
    X(cuCtxDestroy_v2, CuContext) \
    X(cuCtxPushCurrent_v2, CuContext) \
    X(cuCtxPopCurrent_v2, CuContext *) \
    X(cuCtxSynchronize, void) \
    X(cuMemAlloc_v2, CuAddress *, size_t) \
    X(cuMemFree_v2, CuAddress) \
    X(cuMemcpyHtoD_v2, CuAddress, const void *, size_t) \
    X(cuMemcpyDtoH_v2, void *, CuAddress, size_t) \
    X(cuModuleLoadData, CuModule *, const void *) \
    X(cuModuleUnload, CuModule) \
    X(cuModuleGetFunction, CuFunction *, CuModule, const char *) \
    X(cuFuncGetAttribute, int *, unsigned, CuFunction) \
    X(cuOccupancyMaxActiveBlocksPerMultiprocessor, int *, CuFunction, int, size_t) \
    X(cuLaunchKernel, CuFunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, \
      unsigned, CuStream, void **, void **)

#define NVRTC_FUNCTIONS(X) \
    X(nvrtcVersion, int *, int *) \
    X(nvrtcGetNumSupportedArchs, int *) \
    X(nvrtcGetSupportedArchs, int *) \
    X(nvrtcCreateProgram, NvrtcProgram *, const char *, const char *, int, const char *const *, \
      const char *const *) \
    X(nvrtcDestroyProgram, NvrtcProgram *) \
    X(nvrtcCompileProgram, NvrtcProgram, int, const char *const *) \
    X(nvrtcGetProgramLogSize, NvrtcProgram, size_t *) \
    X(nvrtcGetProgramLog, NvrtcProgram, char *) \
    X(nvrtcGetCUBINSize, NvrtcProgram, size_t *) \
    X(nvrtcGetCUBIN, NvrtcProgram, char *) \
    X(nvrtcGetPTXSize, NvrtcProgram, size_t *) \
    X(nvrtcGetPTX, NvrtcProgram, char *)
/* clang-format on */

#define CUDA_CONSTANT(name, value) CUDA_##name = (value),
enum { CUDA_CONSTANTS(CUDA_CONSTANT) };

#define CUDA_POINTER(name, ...) unsigned (*name)(__VA_ARGS__); /* NOLINT(*-parentheses) */
typedef struct {
    CUDA_FUNCTIONS(CUDA_POINTER)
} CudaApi;

typedef struct {
    NVRTC_FUNCTIONS(CUDA_POINTER)
} NvrtcApi;

#endif
