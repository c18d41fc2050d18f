/* A libcuda.so.1 that runs what nvrtc.c compiles, on the calling thread; see README.md. */
#include <dlfcn.h>
#include <string.h>

#include "cuda_image.h"

/* CUDA's own codes. */
enum {
    OK = 0,
    INVALID_VALUE = 1,
    OUT_OF_MEMORY = 2,
    NO_DEVICE = 100,
    INVALID_IMAGE = 200,
    INVALID_CONTEXT = 201,
    NO_BINARY_FOR_GPU = 209,
    NOT_FOUND = 500,
    UNKNOWN = 999
};

enum { MAX_BUFFERS = 256, MAX_MODULES = 16, MAX_NESTING = 8, ALIGNMENT = 256 };
enum { MULTIPROCESSORS = 2, MAX_BLOCK = 1024 };

typedef struct {
    uint8_t *bytes;
    size_t size;
} Buffer;

struct CUfunc_st {
    CuContext context;
    void (*launch)(unsigned blocks, unsigned block, void **arguments);
};

struct CUmod_st {
    void *library;
    struct CUfunc_st entry;
};

/* Slots that are zero are free. */
struct CUctx_st {
    Buffer buffers[MAX_BUFFERS];
    struct CUmod_st modules[MAX_MODULES];
};

static _Thread_local CuContext pushed[MAX_NESTING];
static _Thread_local int depth;

static CuContext current(void) {
    return depth ? pushed[depth - 1] : NULL;
}

/* For a call that has checked that there is one. */
static CuContext context_in_use(void) {
    CuContext context = current();
    if (!context) abort();
    return context;
}

static void push(CuContext context) {
    if (depth == MAX_NESTING) abort();
    pushed[depth++] = context;
}

static unsigned outcome(const char *function) {
    return stand_in_fails(function) ? UNKNOWN : OK;
}

static unsigned outcome_in_context(const char *function) {
    return current() ? outcome(function) : INVALID_CONTEXT;
}

static int architecture(void) {
    return (int)stand_in_setting("STAND_IN_ARCHITECTURE", 90);
}

/* ---- Devices ---- */

unsigned cuInit(unsigned flags) {
    if (flags) return INVALID_VALUE;
    return stand_in_gpus() ? outcome(__func__) : NO_DEVICE;
}

unsigned cuDriverGetVersion(int *version) {
    *version = 13000;
    return outcome(__func__);
}

unsigned cuDeviceGetCount(int *count) {
    *count = stand_in_gpus();
    return outcome(__func__);
}

unsigned cuDeviceGet(int *id, int ordinal) {
    *id = ordinal;
    return outcome(__func__);
}

unsigned cuDeviceGetName(char *name, int room, int id) {
    snprintf(name, (size_t)room, "Stand-in CUDA GPU %d", id);
    return outcome(__func__);
}

unsigned cuDeviceTotalMem_v2(size_t *bytes, int id) {
    (void)id;
    *bytes = stand_in_memory();
    return outcome(__func__);
}

unsigned cuDeviceGetAttribute(int *value, unsigned what, int id) {
    (void)id;
    switch (what) {
    case CUDA_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: *value = MULTIPROCESSORS; break;
    case CUDA_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: *value = architecture() / 10; break;
    case CUDA_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: *value = architecture() % 10; break;
    default: return INVALID_VALUE;
    }
    return outcome(__func__);
}

/* ---- Buffers ---- */

static void release_buffer(Buffer *buffer) {
    stand_in_add_bytes(-(long)buffer->size);
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

/* NULL unless one buffer of the current context holds all of those bytes. */
static Buffer *buffer_at(CuAddress address, size_t size) {
    for (int i = 0; i < MAX_BUFFERS; i++) {
        Buffer *buffer = &context_in_use()->buffers[i];
        uintptr_t start = (uintptr_t)buffer->bytes;
        if (start && start <= address && address + size <= start + buffer->size) return buffer;
    }
    return NULL;
}

static uint8_t *bytes_at(CuAddress address, size_t size) {
    const Buffer *buffer = buffer_at(address, size);
    return buffer ? buffer->bytes + (address - (uintptr_t)buffer->bytes) : NULL;
}

/* The bytes are not zero, as a kernel must not count on that. */
unsigned cuMemAlloc_v2(CuAddress *address, size_t size) {
    unsigned code = outcome_in_context(__func__);
    if (code) return code;
    if (!size) return INVALID_VALUE;
    Buffer *buffer = context_in_use()->buffers;
    while (buffer->bytes)
        if (++buffer == context_in_use()->buffers + MAX_BUFFERS) return OUT_OF_MEMORY;
    void *bytes = NULL;
    if (size > stand_in_memory() || posix_memalign(&bytes, ALIGNMENT, size)) return OUT_OF_MEMORY;
    *buffer = (Buffer){memset(bytes, 0xA5, size), size};
    stand_in_add_bytes((long)size);
    *address = (uintptr_t)bytes;
    return OK;
}

unsigned cuMemFree_v2(CuAddress address) {
    Buffer *buffer = current() ? buffer_at(address, 1) : NULL;
    if (!buffer) abort();
    release_buffer(buffer);
    return OK;
}

unsigned cuMemcpyHtoD_v2(CuAddress to, const void *from, size_t size) {
    unsigned code = outcome_in_context(__func__);
    if (code) return code;
    uint8_t *bytes = bytes_at(to, size);
    if (!bytes) return INVALID_VALUE;
    stand_in_flip(memcpy(bytes, from, size), size);
    return OK;
}

unsigned cuMemcpyDtoH_v2(void *to, CuAddress from, size_t size) {
    unsigned code = outcome_in_context(__func__);
    if (code) return code;
    const uint8_t *bytes = bytes_at(from, size);
    if (!bytes) return INVALID_VALUE;
    memcpy(to, bytes, size);
    return OK;
}

/* ---- Modules ---- */

static void release_module(CuModule module) {
    if (module->library) dlclose(module->library);
    *module = (struct CUmod_st){0};
}

static void *open_image(const CudaImage *image) {
    char path[PATH_SIZE];
    FILE *file = temporary_file(path);
    fwrite(image->library, 1, image->size, file);
    fclose(file);
    void *library = dlopen(path, RTLD_NOW);
    remove(path);
    if (!library) abort();
    return library;
}

unsigned cuModuleLoadData(CuModule *module, const void *data) {
    unsigned code = outcome_in_context(__func__);
    if (code) return code;
    const CudaImage *image = data;
    if (image->magic != IMAGE_MAGIC) return INVALID_IMAGE;
    if (image->is_ptx ? image->architecture > architecture()
                      : image->architecture != architecture())
        return NO_BINARY_FOR_GPU;
    CuModule slot = context_in_use()->modules;
    while (slot->library)
        if (++slot == context_in_use()->modules + MAX_MODULES) return OUT_OF_MEMORY;
    *slot = (struct CUmod_st){open_image(image), {.context = current()}};
    *module = slot;
    return OK;
}

unsigned cuModuleUnload(CuModule module) {
    if (module->entry.context != current()) abort();
    release_module(module);
    return OK;
}

unsigned cuModuleGetFunction(CuFunction *function, CuModule module, const char *name) {
    if (!dlsym(module->library, name)) return NOT_FOUND;
    void *launch = dlsym(module->library, "launch_run");
    memcpy(&module->entry.launch, &launch, sizeof launch);
    *function = &module->entry;
    return outcome_in_context(__func__);
}

unsigned cuFuncGetAttribute(int *value, unsigned what, CuFunction function) {
    if (!function || what != CUDA_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK) return INVALID_VALUE;
    *value = MAX_BLOCK;
    return outcome_in_context(__func__);
}

unsigned cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, CuFunction function, int block,
                                                     size_t shared_bytes) {
    if (!function || shared_bytes) return INVALID_VALUE;
    *blocks = block <= MAX_BLOCK;
    return outcome_in_context(__func__);
}

unsigned cuLaunchKernel(CuFunction function, unsigned blocks, unsigned blocks_y, unsigned blocks_z,
                        unsigned block, unsigned block_y, unsigned block_z, unsigned shared_bytes,
                        CuStream stream, void **arguments, void **extra) {
    if (function->context != current()) return INVALID_CONTEXT;
    if (stand_in_fails(__func__)) return UNKNOWN;
    if (!blocks || !block || block > MAX_BLOCK || blocks_y * blocks_z * block_y * block_z != 1 ||
        shared_bytes || stream || extra)
        return INVALID_VALUE;
    stand_in_counts.launches++;
    function->launch(blocks, block, arguments);
    return OK;
}

/* ---- Contexts ---- */

unsigned cuCtxCreate_v2(CuContext *context, unsigned flags, int id) {
    (void)flags, (void)id;
    if (stand_in_fails(__func__)) return UNKNOWN;
    *context = calloc(1, sizeof **context);
    if (!*context) return OUT_OF_MEMORY;
    stand_in_counts.live++;
    push(*context);
    return OK;
}

/* A context that is still current was left so by an earlier call. */
unsigned cuCtxDestroy_v2(CuContext context) {
    if (current()) abort();
    for (int i = 0; i < MAX_BUFFERS; i++) release_buffer(&context->buffers[i]);
    for (int i = 0; i < MAX_MODULES; i++) release_module(&context->modules[i]);
    free(context);
    stand_in_counts.live--;
    return OK;
}

unsigned cuCtxPushCurrent_v2(CuContext context) {
    if (stand_in_fails(__func__)) return UNKNOWN;
    push(context);
    return OK;
}

unsigned cuCtxPopCurrent_v2(CuContext *context) {
    if (!depth) abort();
    *context = pushed[--depth];
    return OK;
}

unsigned cuCtxSynchronize(void) {
    return outcome_in_context(__func__);
}
