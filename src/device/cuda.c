#include "device/cuda.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/library.h"
#include "os/memory.h"

/* Small blocks waste few registers, but a multiprocessor holds only 16 to 32 blocks. */
enum { BLOCK = 128, WARP = 32 };

typedef struct {
    Device device;
    const CudaApi *api;
    const CudaGpu *gpu;
    CuContext context;
} CudaDevice;

typedef struct {
    DeviceKernel kernel;
    CuModule module;
    CuFunction entry;
} CudaKernel;

static bool check(const CudaDevice *self, const char *call, unsigned code, Error *error) {
    return !code || fail_driver(error, call, (int)code, self->device.entry->facts.name, NULL);
}

#define CALL(self, error, function, ...)                                                           \
    check(self, #function, (self)->api->function(__VA_ARGS__), error)

/* ---- Contexts ----
 * A context is current on a thread only during a call. So any thread may make the next call, and
 * the program's own use of CUDA is undisturbed. */

static bool enter(const CudaDevice *self, Error *error) {
    return CALL(self, error, cuCtxPushCurrent_v2, self->context);
}

static void leave(const CudaDevice *self) {
    CuContext left = NULL;
    self->api->cuCtxPopCurrent_v2(&left);
}

static bool await(const CudaDevice *self, Error *error) {
    return check(self, "cuCtxSynchronize", self->api->cuCtxSynchronize(), error);
}

/* The context is not the process's shared one, where a failed kernel would ruin others' work, and
 * where waiting for a kernel keeps a CPU busy. */
static Device *open_device(const DeviceEntry *entry, Error *error) {
    CudaDevice *self = malloc(sizeof *self);
    if (!self) {
        fail_memory(error);
        return NULL;
    }
    *self = (CudaDevice){.device = {entry}, .api = entry->api, .gpu = entry->handle};
    if (!CALL(self, error, cuCtxCreate_v2, &self->context, CUDA_CTX_SCHED_BLOCKING_SYNC,
              self->gpu->id)) {
        free(self);
        return NULL;
    }
    leave(self);
    return &self->device;
}

static void close_device(Device *device) {
    CudaDevice *self = (CudaDevice *)device;
    self->api->cuCtxDestroy_v2(self->context);
    free(self);
}

/* ---- Buffers ---- */

static DeviceBuffer alloc_buffer(Device *device, uint64_t bytes, Error *error) {
    CudaDevice *self = (CudaDevice *)device;
    if (!enter(self, error)) return 0;
    CuAddress address = 0;
    bool done = CALL(self, error, cuMemAlloc_v2, &address, (size_t)bytes);
    leave(self);
    return done ? address : 0;
}

static void free_buffer(Device *device, DeviceBuffer buffer) {
    CudaDevice *self = (CudaDevice *)device;
    Error ignored;
    if (!enter(self, &ignored)) return;
    self->api->cuMemFree_v2(buffer);
    leave(self);
}

/* The copy may still be under way when its call returns. */
static bool write_buffer(Device *device, DeviceBuffer buffer, uint64_t at, const void *bytes,
                         size_t size, Error *error) {
    CudaDevice *self = (CudaDevice *)device;
    if (!enter(self, error)) return false;
    bool done = CALL(self, error, cuMemcpyHtoD_v2, buffer + at, bytes, size) && await(self, error);
    leave(self);
    return done;
}

static bool read_buffer(Device *device, DeviceBuffer buffer, uint64_t at, void *bytes, size_t size,
                        Error *error) {
    CudaDevice *self = (CudaDevice *)device;
    if (!enter(self, error)) return false;
    bool done = CALL(self, error, cuMemcpyDtoH_v2, bytes, buffer + at, size);
    leave(self);
    return done;
}

/* ---- Kernels ---- */

static void unload(Device *device, DeviceKernel *kernel) {
    CudaDevice *self = (CudaDevice *)device;
    CudaKernel *own = (CudaKernel *)kernel;
    Error ignored;
    if (own->module && enter(self, &ignored)) {
        self->api->cuModuleUnload(own->module);
        leave(self);
    }
    free(own);
}

static bool count_threads(const CudaDevice *self, CudaKernel *own, Error *error) {
    int most = 0;
    if (!CALL(self, error, cuFuncGetAttribute, &most, CUDA_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
              own->entry))
        return false;
    int block = BLOCK;
    while (block > WARP && block > most) block /= 2;
    int blocks = 0;
    if (!CALL(self, error, cuOccupancyMaxActiveBlocksPerMultiprocessor, &blocks, own->entry, block,
              0))
        return false;
    int threads = self->device.entry->facts.units * (blocks ? blocks : 1) * block;
    own->kernel = (DeviceKernel){(size_t)block, (size_t)threads};
    return true;
}

static bool load_module(const CudaDevice *self, CudaKernel *own, KernelBinary binary,
                        Error *error) {
    if (!enter(self, error)) return false;
    bool done = CALL(self, error, cuModuleLoadData, &own->module, binary.data) &&
                CALL(self, error, cuModuleGetFunction, &own->entry, own->module, "run") &&
                count_threads(self, own, error);
    leave(self);
    return done;
}

static DeviceKernel *load(Device *device, KernelBinary binary, Error *error) {
    CudaKernel *own = calloc(1, sizeof *own);
    if (!own) {
        fail_memory(error);
        return NULL;
    }
    if (load_module((CudaDevice *)device, own, binary, error)) return &own->kernel;
    unload(device, &own->kernel);
    return NULL;
}

static DeviceKernel *compile(Device *device, const char *text, KernelBinary *binary, Error *error) {
    const CudaGpu *gpu = ((CudaDevice *)device)->gpu;
    CudaForm form = gpu->compiler.architecture == gpu->architecture ? CUDA_CUBIN : CUDA_PTX;
    KernelBinary made = {0};
    if (!cuda_compile(&gpu->compiler, text, form, device->entry->facts.name, &made, error))
        return NULL;
    DeviceKernel *kernel = load(device, made, error);
    if (kernel)
        *binary = made;
    else
        pages_free(made.data, made.bytes);
    return kernel;
}

static bool launch(Device *device, DeviceKernel *kernel, const DeviceBuffer *buffers, int count,
                   Error *error) {
    CudaDevice *self = (CudaDevice *)device;
    void **arguments = calloc((size_t)count + 1, sizeof *arguments);
    if (!arguments) return fail_memory(error);
    for (int i = 0; i < count; i++) arguments[i] = (void *)&buffers[i];
    unsigned blocks = (unsigned)(kernel->threads / kernel->group);
    bool done = enter(self, error);
    if (done) {
        done = CALL(self, error, cuLaunchKernel, ((CudaKernel *)kernel)->entry, blocks, 1, 1,
                    (unsigned)kernel->group, 1, 1, 0, NULL, arguments, NULL) &&
               await(self, error);
        leave(self);
    }
    free(arguments);
    return done;
}

static const Driver CUDA = {.prelude = CUDA_PRELUDE,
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

static bool ask_facts(const CudaApi *api, int id, DeviceFacts *facts) {
    size_t bytes = 0;
    if (api->cuDeviceGetName(facts->name, sizeof facts->name - 1, id) ||
        api->cuDeviceGetAttribute(&facts->units, CUDA_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, id) ||
        api->cuDeviceTotalMem_v2(&bytes, id))
        return false;
    facts->gpu = true;
    facts->bytes = facts->buffer_bytes = bytes;
    return true;
}

static bool ask_architecture(const CudaApi *api, CudaGpu *gpu) {
    int major = 0;
    int minor = 0;
    if (api->cuDeviceGetAttribute(&major, CUDA_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                                  gpu->id) ||
        api->cuDeviceGetAttribute(&minor, CUDA_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, gpu->id))
        return false;
    gpu->architecture = 10 * major + minor;
    return true;
}

static bool describe(Cuda *cuda, int ordinal, DeviceEntry *entry) {
    const CudaApi *api = &cuda->api;
    CudaGpu *gpu = &cuda->gpus[ordinal];
    *entry = (DeviceEntry){.driver = &CUDA, .api = api, .handle = gpu, .vendor = VENDOR_NVIDIA};
    int version = 0; /* 12040 for 12.4 */
    if (api->cuDriverGetVersion(&version) || api->cuDeviceGet(&gpu->id, ordinal) ||
        !ask_facts(api, gpu->id, &entry->facts) || !ask_architecture(api, gpu) ||
        !cuda_compiler_find(&gpu->compiler, version / 1000, gpu->architecture))
        return false;
    snprintf(entry->version, sizeof entry->version, "CUDA %d, NVRTC %d.%d, architecture %d",
             version, gpu->compiler.major, gpu->compiler.minor, gpu->architecture);
    return true;
}

#define PLACE(name, ...) {#name, offsetof(CudaApi, name)},
static const LibraryFunction FUNCTIONS[] = {CUDA_FUNCTIONS(PLACE)};

void cuda_find(Cuda *cuda, DeviceEntries *entries) {
    CudaApi *api = &cuda->api;
    Library *library = library_open(CUDA_LIBRARY);
    int count = 0;
    if (!library || !library_bind(library, FUNCTIONS, sizeof FUNCTIONS / sizeof *FUNCTIONS, api) ||
        api->cuInit(0) || api->cuDeviceGetCount(&count))
        return;
    for (int i = 0; i < count && i < MAX_DEVICES && entries->count < MAX_DEVICES; i++)
        if (describe(cuda, i, &entries->at[entries->count])) entries->count++;
}
