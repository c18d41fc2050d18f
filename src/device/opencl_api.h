/* The part of OpenCL 1.2 that loyd calls, declared here so that building needs no SDK. Its names
 * lack the prefix CL_, so that a test can include Khronos's header too and compare the two. */
#ifndef LOYD_DEVICE_OPENCL_API_H
#define LOYD_DEVICE_OPENCL_API_H

#include <stddef.h>
#include <stdint.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the tags are Khronos's */
typedef struct _cl_platform_id *ClPlatform;
typedef struct _cl_device_id *ClDevice;
typedef struct _cl_context *ClContext;
typedef struct _cl_command_queue *ClQueue;
typedef struct _cl_mem *ClMemory;
typedef struct _cl_program *ClProgram;
typedef struct _cl_kernel *ClKernel;
typedef struct _cl_event *ClEvent;
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* clang-format off */
#define OPENCL_CONSTANTS(X) \
    X(SUCCESS, 0) \
    X(COMPLETE, 0) \
    X(TRUE, 1) \
    X(MEM_READ_WRITE, 1) \
    X(DEVICE_TYPE_CPU, 2) \
    X(DEVICE_TYPE_GPU, 4) \
    X(DEVICE_TYPE, 0x1000) \
    X(DEVICE_VENDOR_ID, 0x1001) \
    X(DEVICE_MAX_COMPUTE_UNITS, 0x1002) \
    X(DEVICE_MAX_MEM_ALLOC_SIZE, 0x1010) \
    X(DEVICE_GLOBAL_MEM_SIZE, 0x101F) \
    X(DEVICE_ENDIAN_LITTLE, 0x1026) \
    X(DEVICE_AVAILABLE, 0x1027) \
    X(DEVICE_COMPILER_AVAILABLE, 0x1028) \
    X(DEVICE_NAME, 0x102B) \
    X(DRIVER_VERSION, 0x102D) \
    X(DEVICE_VERSION, 0x102F) \
    X(DEVICE_PLATFORM, 0x1031) \
    X(CONTEXT_PLATFORM, 0x1084) \
    X(PROGRAM_BINARY_SIZES, 0x1165) \
    X(PROGRAM_BINARIES, 0x1166) \
    X(PROGRAM_BUILD_LOG, 0x1183) \
    X(KERNEL_WORK_GROUP_SIZE, 0x11B0) \
    X(EVENT_COMMAND_EXECUTION_STATUS, 0x11D3)

/* Each row has the result, the name and the parameters. A query ends with the room for its answer,
 * the answer and the answer's size; a command, with the events that it awaits and its own. */
#define OPENCL_FUNCTIONS(X) \
    X(int32_t, clGetPlatformIDs, uint32_t, ClPlatform *, uint32_t *) \
    X(int32_t, clGetDeviceIDs, ClPlatform, uint64_t, uint32_t, ClDevice *, uint32_t *) \
    X(int32_t, clGetDeviceInfo, ClDevice, uint32_t, size_t, void *, size_t *) \
    X(ClContext, clCreateContext, const intptr_t *, uint32_t, const ClDevice *, \
      void (*)(const char *, const void *, size_t, void *), void *, int32_t *) \
    X(int32_t, clReleaseContext, ClContext) \
    X(ClQueue, clCreateCommandQueue, ClContext, ClDevice, uint64_t, int32_t *) \
    X(int32_t, clReleaseCommandQueue, ClQueue) \
    X(ClMemory, clCreateBuffer, ClContext, uint64_t, size_t, void *, int32_t *) \
    X(int32_t, clReleaseMemObject, ClMemory) \
    X(int32_t, clEnqueueWriteBuffer, ClQueue, ClMemory, uint32_t, size_t, size_t, const void *, \
      uint32_t, const ClEvent *, ClEvent *) \
    X(int32_t, clEnqueueReadBuffer, ClQueue, ClMemory, uint32_t, size_t, size_t, void *, \
      uint32_t, const ClEvent *, ClEvent *) \
    X(ClProgram, clCreateProgramWithSource, ClContext, uint32_t, const char **, const size_t *, \
      int32_t *) \
    X(ClProgram, clCreateProgramWithBinary, ClContext, uint32_t, const ClDevice *, const size_t *, \
      const unsigned char **, int32_t *, int32_t *) \
    X(int32_t, clBuildProgram, ClProgram, uint32_t, const ClDevice *, const char *, \
      void (*)(ClProgram, void *), void *) \
    X(int32_t, clGetProgramInfo, ClProgram, uint32_t, size_t, void *, size_t *) \
    X(int32_t, clGetProgramBuildInfo, ClProgram, ClDevice, uint32_t, size_t, void *, size_t *) \
    X(int32_t, clReleaseProgram, ClProgram) \
    X(ClKernel, clCreateKernel, ClProgram, const char *, int32_t *) \
    X(int32_t, clGetKernelWorkGroupInfo, ClKernel, ClDevice, uint32_t, size_t, void *, size_t *) \
    X(int32_t, clSetKernelArg, ClKernel, uint32_t, size_t, const void *) \
    X(int32_t, clReleaseKernel, ClKernel) \
    X(int32_t, clEnqueueNDRangeKernel, ClQueue, ClKernel, uint32_t, const size_t *, \
      const size_t *, const size_t *, uint32_t, const ClEvent *, ClEvent *) \
    X(int32_t, clFinish, ClQueue) \
    X(int32_t, clGetEventInfo, ClEvent, uint32_t, size_t, void *, size_t *) \
    X(int32_t, clReleaseEvent, ClEvent)
/* clang-format on */

#define OPENCL_CONSTANT(name, value) OPENCL_##name = (value),
enum { OPENCL_CONSTANTS(OPENCL_CONSTANT) };

#define OPENCL_POINTER(result, name, ...) result (*name)(__VA_ARGS__); /* NOLINT(*-parentheses) */
typedef struct {
    OPENCL_FUNCTIONS(OPENCL_POINTER)
} OpenClApi;

#endif
