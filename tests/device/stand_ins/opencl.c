/* A libOpenCL.so.1 that forwards to the real one's CPU device; see README.md. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "control.h"
#include "device/opencl_api.h"

enum { MAX_PLATFORMS = 16 };

static OpenClApi real;
static cl_platform_id cpu_platform;
static cl_device_id cpu;
static char gpus[MAX_STAND_IN_GPUS]; /* their addresses are the GPUs' ids */

static void bind(void *library, const char *name, void *pointer) {
    void *address = dlsym(library, name);
    memcpy(pointer, &address, sizeof address);
}

#define BIND(result, name, ...) bind(library, #name, &real.name);

static void find_cpu(void) {
    void *library = dlopen(REAL_OPENCL, RTLD_NOW);
    if (!library) abort();
    OPENCL_FUNCTIONS(BIND)
    cl_platform_id platforms[MAX_PLATFORMS];
    cl_uint count = 0;
    real.clGetPlatformIDs(MAX_PLATFORMS, platforms, &count);
    for (cl_uint i = 0; i < count && i < MAX_PLATFORMS && !cpu_platform; i++)
        if (real.clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_CPU, 1, &cpu, NULL) == CL_SUCCESS)
            cpu_platform = platforms[i];
}

static void *refuse(cl_int *code, cl_int why) {
    *code = why;
    return NULL;
}

static void *created(void *object) {
    if (object) stand_in_counts.live++;
    return object;
}

static cl_int released(cl_int code) {
    stand_in_counts.live--;
    return code;
}

static cl_int queued(cl_int code, const cl_event *event) {
    if (code == CL_SUCCESS && event) stand_in_counts.live++;
    return code;
}

/* These count the call, and make it only if it is not to fail. */
#define FORWARD(call) (stand_in_fails(__func__) ? CL_OUT_OF_RESOURCES : (call))
#define CREATE(code, call)                                                                         \
    (stand_in_fails(__func__) ? refuse(code, CL_OUT_OF_RESOURCES) : created(call))

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

/* ---- Devices ---- */

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id *platforms, cl_uint *count) {
    if (stand_in_fails(__func__) || !room) return CL_OUT_OF_HOST_MEMORY;
    if (!cpu_platform) find_cpu();
    platforms[0] = cpu_platform;
    *count = cpu_platform != NULL;
    return CL_SUCCESS;
}

/* The CPU comes first, where loyd must not leave it. */
cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id *ids,
                      cl_uint *count) {
    if (stand_in_fails(__func__)) return CL_OUT_OF_RESOURCES;
    if (platform != cpu_platform || room <= MAX_STAND_IN_GPUS) return CL_INVALID_VALUE;
    *count = 0;
    if (type & CL_DEVICE_TYPE_CPU) ids[(*count)++] = cpu;
    for (int i = 0; type & CL_DEVICE_TYPE_GPU && i < stand_in_gpus(); i++)
        ids[(*count)++] = (cl_device_id)&gpus[i];
    return CL_SUCCESS;
}

static void disguise(int gpu, cl_device_info what, size_t room, void *answer) {
    switch (what) {
    case CL_DEVICE_NAME: snprintf(answer, room, "Stand-in GPU %d", gpu); break;
    case CL_DEVICE_TYPE: *(cl_device_type *)answer = CL_DEVICE_TYPE_GPU; break;
    case CL_DEVICE_VENDOR_ID:
        *(cl_uint *)answer = (cl_uint)stand_in_setting("STAND_IN_VENDOR", 0);
        break;
    case CL_DEVICE_MAX_COMPUTE_UNITS: *(cl_uint *)answer = 1; break;
    default:
        if (what == stand_in_setting("STAND_IN_DENY", 0)) *(cl_bool *)answer = CL_FALSE;
    }
}

cl_int clGetDeviceInfo(cl_device_id id, cl_device_info what, size_t room, void *answer,
                       size_t *size) {
    cl_int code = FORWARD(real.clGetDeviceInfo(cpu, what, room, answer, size));
    if (code != CL_SUCCESS) return code;
    if (what == CL_DEVICE_GLOBAL_MEM_SIZE) *(cl_ulong *)answer = stand_in_memory();
    if (what == CL_DEVICE_MAX_MEM_ALLOC_SIZE) *(cl_ulong *)answer = stand_in_memory() / 4;
    if (id != cpu) disguise((int)((char *)id - gpus), what, room, answer);
    return CL_SUCCESS;
}

cl_context clCreateContext(const cl_context_properties *properties, cl_uint count,
                           const cl_device_id *ids,
                           void (*notify)(const char *, const void *, size_t, void *),
                           void *context, cl_int *code) {
    (void)ids;
    return CREATE(code, real.clCreateContext(properties, count, &cpu, notify, context, code));
}

cl_int clReleaseContext(cl_context context) {
    return released(real.clReleaseContext(context));
}

/* ---- Queues ---- */

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id id,
                                      cl_command_queue_properties properties, cl_int *code) {
    (void)id;
    return CREATE(code, real.clCreateCommandQueue(context, cpu, properties, code));
}

cl_int clReleaseCommandQueue(cl_command_queue queue) {
    return released(real.clReleaseCommandQueue(queue));
}

/* Even a failure waits, as a lost device runs nothing more. */
cl_int clFinish(cl_command_queue queue) {
    cl_int code = real.clFinish(queue);
    return FORWARD(code);
}

cl_int clGetEventInfo(cl_event event, cl_event_info what, size_t room, void *answer, size_t *size) {
    cl_int code = real.clGetEventInfo(event, what, room, answer, size);
    if (stand_in_fails(__func__)) *(cl_int *)answer = CL_OUT_OF_RESOURCES;
    return code;
}

cl_int clReleaseEvent(cl_event event) {
    return released(real.clReleaseEvent(event));
}

/* ---- Buffers ---- */

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host,
                      cl_int *code) {
    if (size > stand_in_memory() / 4) return refuse(code, CL_INVALID_BUFFER_SIZE);
    cl_mem buffer = CREATE(code, real.clCreateBuffer(context, flags, size, host, code));
    if (buffer) stand_in_add_bytes((long)size);
    return buffer;
}

cl_int clReleaseMemObject(cl_mem buffer) {
    cl_int (*ask)(cl_mem, cl_mem_info, size_t, void *, size_t *) = NULL;
    bind(dlopen(REAL_OPENCL, RTLD_NOW), "clGetMemObjectInfo", &ask);
    size_t size = 0;
    ask(buffer, CL_MEM_SIZE, sizeof size, &size, NULL);
    stand_in_add_bytes(-(long)size);
    return released(real.clReleaseMemObject(buffer));
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t at,
                            size_t size, const void *bytes, cl_uint waits, const cl_event *awaited,
                            cl_event *event) {
    uint8_t *copy = malloc(size);
    if (!copy || !blocking) abort();
    stand_in_flip(memcpy(copy, bytes, size), size);
    cl_int code = FORWARD(
        real.clEnqueueWriteBuffer(queue, buffer, blocking, at, size, copy, waits, awaited, event));
    free(copy);
    return queued(code, event);
}

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t at,
                           size_t size, void *bytes, cl_uint waits, const cl_event *awaited,
                           cl_event *event) {
    cl_int code = FORWARD(
        real.clEnqueueReadBuffer(queue, buffer, blocking, at, size, bytes, waits, awaited, event));
    return queued(code, event);
}

/* ---- Programs ---- */

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **texts,
                                     const size_t *lengths, cl_int *code) {
    stand_in_counts.compilations++;
    return CREATE(code, real.clCreateProgramWithSource(context, count, texts, lengths, code));
}

cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *ids,
                                     const size_t *sizes, const unsigned char **binaries,
                                     cl_int *codes, cl_int *code) {
    (void)ids;
    return CREATE(
        code, real.clCreateProgramWithBinary(context, count, &cpu, sizes, binaries, codes, code));
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *ids,
                      const char *options, void (*notify)(cl_program, void *), void *context) {
    (void)ids;
    return FORWARD(real.clBuildProgram(program, count, &cpu, options, notify, context));
}

cl_int clGetProgramInfo(cl_program program, cl_program_info what, size_t room, void *answer,
                        size_t *size) {
    return FORWARD(real.clGetProgramInfo(program, what, room, answer, size));
}

cl_int clGetProgramBuildInfo(cl_program program, cl_device_id id, cl_program_build_info what,
                             size_t room, void *answer, size_t *size) {
    (void)id;
    return FORWARD(real.clGetProgramBuildInfo(program, cpu, what, room, answer, size));
}

cl_int clReleaseProgram(cl_program program) {
    return released(real.clReleaseProgram(program));
}

/* ---- Kernels ---- */

cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *code) {
    return CREATE(code, real.clCreateKernel(program, name, code));
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id id, cl_kernel_work_group_info what,
                                size_t room, void *answer, size_t *size) {
    (void)id;
    return FORWARD(real.clGetKernelWorkGroupInfo(kernel, cpu, what, room, answer, size));
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    return FORWARD(real.clSetKernelArg(kernel, index, size, value));
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                              const size_t *first, const size_t *threads, const size_t *group,
                              cl_uint waits, const cl_event *awaited, cl_event *event) {
    cl_int code = FORWARD(real.clEnqueueNDRangeKernel(queue, kernel, dimensions, first, threads,
                                                      group, waits, awaited, event));
    if (code == CL_SUCCESS) stand_in_counts.launches++;
    return queued(code, event);
}

cl_int clReleaseKernel(cl_kernel kernel) {
    return released(real.clReleaseKernel(kernel));
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
