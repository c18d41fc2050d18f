#include "device/cuda_compiler.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/library.h"
#include "os/memory.h"

enum { MAX_ARCHITECTURES = 256, PATH_SIZE = 4096 };

const char CUDA_PRELUDE[] =
    "typedef unsigned char uchar;\n"
    "typedef unsigned short ushort;\n"
    "typedef unsigned int uint;\n"
    "typedef unsigned long long ulong;\n"
    "static_assert(sizeof(ulong) == 8, \"ulong must have 64 bits\");\n"
    "#define KERNEL extern \"C\" __global__\n"
    "#define FUNCTION static __device__ __forceinline__\n"
    "#define GLOBAL\n"
    "#define RESTRICT __restrict__\n"
    "FUNCTION uint thread_id() { return blockIdx.x * blockDim.x + threadIdx.x; }\n"
    "FUNCTION uint thread_count() { return gridDim.x * blockDim.x; }\n"
    "FUNCTION uint popcount(uint x) { return __popc(x); }\n"
    "FUNCTION uint clz(uint x) { return __clz((int)x); }\n"
    "FUNCTION uint atomic_add(volatile uint *p, uint x) { return atomicAdd((uint *)p, x); }\n"
    "FUNCTION uint atomic_min(volatile uint *p, uint x) { return atomicMin((uint *)p, x); }\n"
    "FUNCTION uint atomic_xchg(volatile uint *p, uint x) { return atomicExch((uint *)p, x); }\n"
    "#line 1\n";

#define PLACE(name, ...) {#name, offsetof(NvrtcApi, name)},
static const LibraryFunction FUNCTIONS[] = {NVRTC_FUNCTIONS(PLACE)};

static Library *open_in(const char *folder, const char *name) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", folder, name);
    return library_open(path);
}

/* NVRTC loads this by its bare name, which outside the system's folders finds it only if it is
 * loaded already. */
static void open_builtins(const CudaCompiler *compiler, const char *folder) {
    char name[64];
    snprintf(name, sizeof name, NVRTC_BUILTINS_FORMAT, compiler->major, compiler->minor);
    open_in(folder, name);
}

/* 0 if there is none. */
static int newest_up_to(const NvrtcApi *api, int architecture) {
    int known[MAX_ARCHITECTURES];
    int count = 0;
    if (api->nvrtcGetNumSupportedArchs(&count) || count > MAX_ARCHITECTURES ||
        api->nvrtcGetSupportedArchs(known))
        return 0;
    int newest = 0;
    for (int i = 0; i < count; i++)
        if (known[i] > newest && known[i] <= architecture) newest = known[i];
    return newest;
}

bool cuda_compiler_open(CudaCompiler *compiler, const char *folder, const char *name,
                        int architecture) {
    NvrtcApi *api = &compiler->api;
    Library *library = open_in(folder, name);
    if (!library || !library_bind(library, FUNCTIONS, sizeof FUNCTIONS / sizeof *FUNCTIONS, api) ||
        api->nvrtcVersion(&compiler->major, &compiler->minor))
        return false;
    if (*folder) open_builtins(compiler, folder);
    compiler->architecture = newest_up_to(api, architecture);
    return compiler->architecture != 0;
}

/* A driver runs the machine code of any compiler up to its own major version. A newer compiler is
 * the last resort, so that the user sees the device, and the driver's reason for refusing. */
bool cuda_compiler_find(CudaCompiler *compiler, int driver_major, int architecture) {
    static const char *const names[] = {NVRTC_LIBRARIES, NULL};
    char folder[PATH_SIZE] = "";
    bool found = false;
    int next = 0;
    do {
        for (const char *const *name = names; *name; name++) {
            CudaCompiler each;
            if (!cuda_compiler_open(&each, folder, *name, architecture)) continue;
            if (!found || each.major < compiler->major) *compiler = each;
            if (compiler->major <= driver_major) return true;
            found = true;
        }
    } while (library_toolkit_folder(next++, folder, sizeof folder));
    return found;
}

/* One call of cuda_compile. */
typedef struct {
    const NvrtcApi *api;
    NvrtcProgram program;
    const char *device_name;
    Error *error;
} Compilation;

static bool check(const Compilation *self, const char *call, unsigned code) {
    return !code || fail_driver(self->error, call, (int)code, self->device_name, NULL);
}

#define CALL(self, function, ...) check(self, #function, (self)->api->function(__VA_ARGS__))

static bool build(const Compilation *self, CudaForm form, int architecture) {
    char target[48];
    snprintf(target, sizeof target, "--gpu-architecture=%s_%d",
             form == CUDA_CUBIN ? "sm" : "compute", architecture);
    unsigned code = self->api->nvrtcCompileProgram(self->program, 1, (const char *[]){target});
    if (!code) return true;
    size_t size = 0;
    char *log =
        self->api->nvrtcGetProgramLogSize(self->program, &size) ? NULL : calloc(size + 1, 1);
    if (log) self->api->nvrtcGetProgramLog(self->program, log);
    fail_driver(self->error, "nvrtcCompileProgram", (int)code, self->device_name, log);
    free(log);
    return false;
}

static bool copy_binary(const Compilation *self, CudaForm form, KernelBinary *binary) {
    size_t bytes = 0;
    if (!(form == CUDA_CUBIN ? CALL(self, nvrtcGetCUBINSize, self->program, &bytes)
                             : CALL(self, nvrtcGetPTXSize, self->program, &bytes)))
        return false;
    char *data = pages_alloc(bytes);
    if (!data) return fail_memory(self->error);
    bool done = form == CUDA_CUBIN ? CALL(self, nvrtcGetCUBIN, self->program, data)
                                   : CALL(self, nvrtcGetPTX, self->program, data);
    if (done)
        *binary = (KernelBinary){(uint8_t *)data, bytes};
    else
        pages_free(data, bytes);
    return done;
}

bool cuda_compile(const CudaCompiler *compiler, const char *text, CudaForm form,
                  const char *device_name, KernelBinary *binary, Error *error) {
    Compilation self = {.api = &compiler->api, .device_name = device_name, .error = error};
    if (!CALL(&self, nvrtcCreateProgram, &self.program, text, "kernel", 0, NULL, NULL))
        return false;
    bool done = build(&self, form, compiler->architecture) && copy_binary(&self, form, binary);
    self.api->nvrtcDestroyProgram(&self.program);
    return done;
}
