#include "device/opencl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/library.h"
#include "os/memory.h"

enum { MAX_PLATFORMS = 16 };

/* OpenCL doesn't say how many threads a unit holds. Those of NVIDIA and AMD have registers for
 * 1,024 threads of 64 words; Intel counts each vector engine as a unit. A CPU runs a group's
 * threads one after another, so more of them gain nothing. */
enum { GPU_UNIT_THREADS = 1024, INTEL_UNIT_THREADS = 128, CPU_UNIT_THREADS = 8 };
enum { GPU_GROUP = 128, CPU_GROUP = 1 };

static const char PRELUDE[] = "#define KERNEL __kernel\n"
                              "#define FUNCTION static inline\n"
                              "#define GLOBAL __global\n"
                              "#define RESTRICT restrict\n"
                              "#define thread_id() ((uint)get_global_id(0))\n"
                              "#define thread_count() ((uint)get_global_size(0))\n"
                              "#line 1\n";

/* Without -w, a compiler made from Clang counts its warnings on stderr. */
static const char BUILD_OPTIONS[] = "-cl-std=CL1.2 -w";

typedef struct {
    Device device;
    const OpenClApi *api;
    ClDevice id;
    ClContext context;
    ClQueue queue;
} OpenClDevice;

typedef struct {
    DeviceKernel kernel;
    ClProgram program;
    ClKernel entry;
} OpenClKernel;

static bool check(const OpenClDevice *self, const char *call, int32_t code, Error *error) {
    return code == OPENCL_SUCCESS ||
           fail_driver(error, call, code, self->device.entry->facts.name, NULL);
}

#define CALL(self, error, function, ...)                                                           \
    check(self, #function, (self)->api->function(__VA_ARGS__), error)

/* ---- Contexts ---- */

static void close_device(Device *device) {
    OpenClDevice *self = (OpenClDevice *)device;
    if (self->queue) self->api->clReleaseCommandQueue(self->queue);
    if (self->context) self->api->clReleaseContext(self->context);
    free(self);
}

static bool create_queue(OpenClDevice *self, Error *error) {
    intptr_t properties[] = {OPENCL_CONTEXT_PLATFORM, 0, 0};
    if (!CALL(self, error, clGetDeviceInfo, self->id, OPENCL_DEVICE_PLATFORM, sizeof properties[1],
              &properties[1], NULL))
        return false;
    int32_t code = OPENCL_SUCCESS;
    self->context = self->api->clCreateContext(properties, 1, &self->id, NULL, NULL, &code);
    if (!check(self, "clCreateContext", code, error)) return false;
    self->queue = self->api->clCreateCommandQueue(self->context, self->id, 0, &code);
    return check(self, "clCreateCommandQueue", code, error);
}

static size_t unit_threads(const DeviceEntry *entry) {
    if (!entry->facts.gpu) return CPU_UNIT_THREADS;
    return entry->vendor == VENDOR_INTEL ? INTEL_UNIT_THREADS : GPU_UNIT_THREADS;
}

static Device *open_device(const DeviceEntry *entry, Error *error) {
    OpenClDevice *self = malloc(sizeof *self);
    if (!self) {
        fail_memory(error);
        return NULL;
    }
    *self = (OpenClDevice){.device = {entry}, .api = entry->api, .id = entry->handle};
    if (create_queue(self, error)) return &self->device;
    close_device(&self->device);
    return NULL;
}

/* ---- Buffers ---- */

static ClMemory memory_of(DeviceBuffer buffer) {
    return (ClMemory)(uintptr_t)buffer; /* NOLINT(performance-no-int-to-ptr) */
}

static DeviceBuffer alloc_buffer(Device *device, uint64_t bytes, Error *error) {
    OpenClDevice *self = (OpenClDevice *)device;
    int32_t code = OPENCL_SUCCESS;
    ClMemory memory =
        self->api->clCreateBuffer(self->context, OPENCL_MEM_READ_WRITE, (size_t)bytes, NULL, &code);
    return check(self, "clCreateBuffer", code, error) ? (uintptr_t)memory : 0;
}

static void free_buffer(Device *device, DeviceBuffer buffer) {
    ((OpenClDevice *)device)->api->clReleaseMemObject(memory_of(buffer));
}

/* A call that queues a command may succeed, and so may clFinish, though the command then fails. */
static bool await(OpenClDevice *self, const char *command, ClEvent event, Error *error) {
    int32_t status = OPENCL_COMPLETE;
    bool done = CALL(self, error, clFinish, self->queue) &&
                CALL(self, error, clGetEventInfo, event, OPENCL_EVENT_COMMAND_EXECUTION_STATUS,
                     sizeof status, &status, NULL) &&
                check(self, command, status, error);
    self->api->clReleaseEvent(event);
    return done;
}

static bool write_buffer(Device *device, DeviceBuffer buffer, uint64_t at, const void *bytes,
                         size_t size, Error *error) {
    OpenClDevice *self = (OpenClDevice *)device;
    ClEvent event = NULL;
    return CALL(self, error, clEnqueueWriteBuffer, self->queue, memory_of(buffer), OPENCL_TRUE,
                (size_t)at, size, bytes, 0, NULL, &event) &&
           await(self, "clEnqueueWriteBuffer", event, error);
}

static bool read_buffer(Device *device, DeviceBuffer buffer, uint64_t at, void *bytes, size_t size,
                        Error *error) {
    OpenClDevice *self = (OpenClDevice *)device;
    ClEvent event = NULL;
    return CALL(self, error, clEnqueueReadBuffer, self->queue, memory_of(buffer), OPENCL_TRUE,
                (size_t)at, size, bytes, 0, NULL, &event) &&
           await(self, "clEnqueueReadBuffer", event, error);
}

/* ---- Kernels ---- */

static void unload(Device *device, DeviceKernel *kernel) {
    const OpenClApi *api = ((OpenClDevice *)device)->api;
    OpenClKernel *own = (OpenClKernel *)kernel;
    if (own->entry) api->clReleaseKernel(own->entry);
    api->clReleaseProgram(own->program);
    free(own);
}

static bool build(OpenClDevice *self, ClProgram program, Error *error) {
    const OpenClApi *api = self->api;
    int32_t code = api->clBuildProgram(program, 1, &self->id, BUILD_OPTIONS, NULL, NULL);
    if (code == OPENCL_SUCCESS) return true;
    size_t size = 0;
    api->clGetProgramBuildInfo(program, self->id, OPENCL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = calloc(size + 1, 1);
    if (log)
        api->clGetProgramBuildInfo(program, self->id, OPENCL_PROGRAM_BUILD_LOG, size, log, NULL);
    fail_driver(error, "clBuildProgram", code, self->device.entry->facts.name, log);
    free(log);
    return false;
}

static bool find_entry(OpenClDevice *self, OpenClKernel *own, Error *error) {
    int32_t code = OPENCL_SUCCESS;
    own->entry = self->api->clCreateKernel(own->program, "run", &code);
    return check(self, "clCreateKernel", code, error);
}

static bool count_threads(OpenClDevice *self, OpenClKernel *own, Error *error) {
    size_t most = 0;
    if (!CALL(self, error, clGetKernelWorkGroupInfo, own->entry, self->id,
              OPENCL_KERNEL_WORK_GROUP_SIZE, sizeof most, &most, NULL))
        return false;
    const DeviceEntry *entry = self->device.entry;
    size_t group = entry->facts.gpu ? GPU_GROUP : CPU_GROUP;
    while (group > 1 && group > most) group /= 2;
    own->kernel = (DeviceKernel){group, (size_t)entry->facts.units * unit_threads(entry)};
    return true;
}

/* Takes over the program. */
static DeviceKernel *kernel_of(OpenClDevice *self, ClProgram program, Error *error) {
    OpenClKernel *own = malloc(sizeof *own);
    if (!own) {
        self->api->clReleaseProgram(program);
        fail_memory(error);
        return NULL;
    }
    *own = (OpenClKernel){.program = program};
    if (build(self, program, error) && find_entry(self, own, error) &&
        count_threads(self, own, error))
        return &own->kernel;
    unload(&self->device, &own->kernel);
    return NULL;
}

static KernelBinary binary_of(const OpenClApi *api, ClProgram program) {
    size_t bytes = 0;
    api->clGetProgramInfo(program, OPENCL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, NULL);
    uint8_t *data = bytes ? pages_alloc(bytes) : NULL;
    if (data && api->clGetProgramInfo(program, OPENCL_PROGRAM_BINARIES, sizeof data, &data, NULL) ==
                    OPENCL_SUCCESS)
        return (KernelBinary){data, bytes};
    pages_free(data, bytes);
    return (KernelBinary){0};
}

static DeviceKernel *compile(Device *device, const char *text, KernelBinary *binary, Error *error) {
    OpenClDevice *self = (OpenClDevice *)device;
    int32_t code = OPENCL_SUCCESS;
    ClProgram program = self->api->clCreateProgramWithSource(self->context, 1, &text, NULL, &code);
    if (!check(self, "clCreateProgramWithSource", code, error)) return NULL;
    DeviceKernel *kernel = kernel_of(self, program, error);
    if (kernel) *binary = binary_of(self->api, program);
    return kernel;
}

static DeviceKernel *load(Device *device, KernelBinary binary, Error *error) {
    OpenClDevice *self = (OpenClDevice *)device;
    const unsigned char *data = binary.data;
    int32_t code = OPENCL_SUCCESS;
    ClProgram program = self->api->clCreateProgramWithBinary(self->context, 1, &self->id,
                                                             &binary.bytes, &data, NULL, &code);
    if (!check(self, "clCreateProgramWithBinary", code, error)) return NULL;
    return kernel_of(self, program, error);
}

static bool launch(Device *device, DeviceKernel *kernel, const DeviceBuffer *buffers, int count,
                   Error *error) {
    OpenClDevice *self = (OpenClDevice *)device;
    ClKernel entry = ((OpenClKernel *)kernel)->entry;
    for (int i = 0; i < count; i++) {
        ClMemory memory = memory_of(buffers[i]);
        if (!CALL(self, error, clSetKernelArg, entry, (uint32_t)i, sizeof(ClMemory), &memory))
            return false;
    }
    ClEvent event = NULL;
    return CALL(self, error, clEnqueueNDRangeKernel, self->queue, entry, 1, NULL, &kernel->threads,
                &kernel->group, 0, NULL, &event) &&
           await(self, "clEnqueueNDRangeKernel", event, error);
}

static const Driver OPENCL = {.prelude = PRELUDE,
                              .open = open_device,
                              .close = close_device,
                              .alloc = alloc_buffer,
                              .free = free_buffer,
                              .write = write_buffer,
                              .read = read_buffer,
                              .compile = compile,
                              .load = load,
                              .unload = unload,
                              .launch = launch};

/* ---- Finding devices ---- */

static bool ask(const OpenClApi *api, ClDevice id, uint32_t what, void *answer, size_t size) {
    return api->clGetDeviceInfo(id, what, size, answer, NULL) == OPENCL_SUCCESS;
}

static bool holds(const OpenClApi *api, ClDevice id, uint32_t what) {
    uint32_t answer = 0;
    return ask(api, id, what, &answer, sizeof answer) && answer;
}

/* A driver refuses to cut a text short, so it is given ample room. */
static bool append_text(const OpenClApi *api, ClDevice id, uint32_t what, char *text, size_t size) {
    char whole[1024] = "";
    if (!ask(api, id, what, whole, sizeof whole - 1)) return false;
    size_t used = strlen(text);
    snprintf(text + used, size - used, "%.*s", (int)(size - used - 1), whole);
    return true;
}

static bool is_usable(const OpenClApi *api, ClDevice id) {
    return holds(api, id, OPENCL_DEVICE_AVAILABLE) &&
           holds(api, id, OPENCL_DEVICE_COMPILER_AVAILABLE) &&
           holds(api, id, OPENCL_DEVICE_ENDIAN_LITTLE);
}

static bool describe(const OpenClApi *api, ClDevice id, DeviceEntry *entry) {
    *entry = (DeviceEntry){.driver = &OPENCL, .api = api, .handle = id};
    DeviceFacts *facts = &entry->facts;
    uint64_t type = 0;
    bool told =
        ask(api, id, OPENCL_DEVICE_TYPE, &type, sizeof type) &&
        ask(api, id, OPENCL_DEVICE_VENDOR_ID, &entry->vendor, sizeof entry->vendor) &&
        ask(api, id, OPENCL_DEVICE_MAX_COMPUTE_UNITS, &facts->units, sizeof facts->units) &&
        ask(api, id, OPENCL_DEVICE_GLOBAL_MEM_SIZE, &facts->bytes, sizeof facts->bytes) &&
        ask(api, id, OPENCL_DEVICE_MAX_MEM_ALLOC_SIZE, &facts->buffer_bytes,
            sizeof facts->buffer_bytes) &&
        append_text(api, id, OPENCL_DEVICE_NAME, facts->name, sizeof facts->name) &&
        append_text(api, id, OPENCL_DRIVER_VERSION, entry->version, sizeof entry->version) &&
        append_text(api, id, OPENCL_DEVICE_VERSION, entry->version, sizeof entry->version);
    facts->gpu = type & OPENCL_DEVICE_TYPE_GPU;
    return told && facts->units > 0;
}

static void find_on(const OpenClApi *api, ClPlatform platform, DeviceEntries *entries) {
    ClDevice ids[MAX_DEVICES];
    uint32_t count = 0;
    if (api->clGetDeviceIDs(platform, OPENCL_DEVICE_TYPE_GPU | OPENCL_DEVICE_TYPE_CPU, MAX_DEVICES,
                            ids, &count) != OPENCL_SUCCESS)
        return;
    for (uint32_t i = 0; i < count && i < MAX_DEVICES && entries->count < MAX_DEVICES; i++)
        if (is_usable(api, ids[i]) && describe(api, ids[i], &entries->at[entries->count]))
            entries->count++;
}

#define PLACE(result, name, ...) {#name, offsetof(OpenClApi, name)},
static const LibraryFunction FUNCTIONS[] = {OPENCL_FUNCTIONS(PLACE)};

void opencl_find(OpenClApi *api, DeviceEntries *entries) {
    Library *library = library_open(OPENCL_LIBRARY);
    if (!library || !library_bind(library, FUNCTIONS, sizeof FUNCTIONS / sizeof *FUNCTIONS, api))
        return;
    ClPlatform platforms[MAX_PLATFORMS];
    uint32_t count = 0;
    if (api->clGetPlatformIDs(MAX_PLATFORMS, platforms, &count) != OPENCL_SUCCESS) return;
    for (uint32_t i = 0; i < count && i < MAX_PLATFORMS; i++) find_on(api, platforms[i], entries);
}
