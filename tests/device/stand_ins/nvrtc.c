/* A libnvrtc that compiles for the CPU, with g++; see README.md. */
#include <string.h>
#include <sys/stat.h>

#include "cuda_image.h"

enum { OK, OUT_OF_MEMORY, INVALID_OPTION = 5, COMPILATION = 6, LOG_SIZE = 4096 };

static const int ARCHITECTURES[] = {75, 80, 90};
enum { ARCHITECTURE_COUNT = sizeof ARCHITECTURES / sizeof *ARCHITECTURES };

struct _nvrtcProgram {      /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
    char source[PATH_SIZE]; /* a file's name */
    char log[LOG_SIZE];
    CudaImage *image;
};

unsigned nvrtcVersion(int *major, int *minor) {
    *major = 13;
    *minor = 0;
    return stand_in_fails(__func__);
}

unsigned nvrtcGetNumSupportedArchs(int *count) {
    *count = ARCHITECTURE_COUNT;
    return stand_in_fails(__func__);
}

unsigned nvrtcGetSupportedArchs(int *architectures) {
    memcpy(architectures, ARCHITECTURES, sizeof ARCHITECTURES);
    return stand_in_fails(__func__);
}

unsigned nvrtcCreateProgram(NvrtcProgram *program, const char *text, const char *name, int count,
                            const char *const *headers, const char *const *header_names) {
    (void)name, (void)count, (void)headers, (void)header_names;
    if (stand_in_fails(__func__)) return OUT_OF_MEMORY;
    *program = calloc(1, sizeof **program);
    if (!*program) return OUT_OF_MEMORY;
    FILE *file = temporary_file((*program)->source);
    fprintf(file, "#include \"%s/cuda_on_cpu.hpp\"\n%s\nDEFINE_LAUNCH\n", STAND_IN_SOURCES, text);
    fclose(file);
    stand_in_counts.live++;
    return OK;
}

unsigned nvrtcDestroyProgram(NvrtcProgram *program) {
    remove((*program)->source);
    free((*program)->image);
    free(*program);
    *program = NULL;
    stand_in_counts.live--;
    return OK;
}

static bool read_target(const char *option, CudaImage *header) {
    for (int i = 0; i < 2 * ARCHITECTURE_COUNT; i++) {
        *header = (CudaImage){IMAGE_MAGIC, ARCHITECTURES[i / 2], .is_ptx = i % 2};
        char known[64];
        snprintf(known, sizeof known, "--gpu-architecture=%s_%d", header->is_ptx ? "compute" : "sm",
                 header->architecture);
        if (strcmp(option, known) == 0) return true;
    }
    return false;
}

static bool run_compiler(NvrtcProgram program, const char *output) {
    char command[3 * PATH_SIZE];
    snprintf(command, sizeof command,
             "g++ -std=c++17 -O1 -w -shared -fPIC -fno-strict-aliasing -fsanitize=undefined "
             "-fsanitize-undefined-trap-on-error -x c++ '%s' -o '%s' 2>&1",
             program->source, output);
    FILE *said = popen(command, "r"); /* NOLINT(cert-env33-c) */
    if (!said) abort();
    program->log[fread(program->log, 1, LOG_SIZE - 1, said)] = '\0';
    return pclose(said) == 0;
}

static CudaImage *read_image(const char *path, CudaImage *header) {
    struct stat status;
    if (stat(path, &status) != 0) abort();
    header->size = (size_t)status.st_size;
    CudaImage *image = malloc(sizeof *image + header->size);
    FILE *file = fopen(path, "r");
    if (!image || !file) abort();
    *image = *header;
    if (fread(image->library, 1, image->size, file) != image->size) abort();
    fclose(file);
    return image;
}

unsigned nvrtcCompileProgram(NvrtcProgram program, int count, const char *const *options) {
    if (stand_in_fails(__func__)) return OUT_OF_MEMORY;
    CudaImage header;
    if (count < 1 || !read_target(options[0], &header)) return INVALID_OPTION;
    stand_in_counts.compilations++;
    char output[PATH_SIZE];
    fclose(temporary_file(output));
    if (run_compiler(program, output)) program->image = read_image(output, &header);
    remove(output);
    return program->image ? OK : COMPILATION;
}

unsigned nvrtcGetProgramLogSize(NvrtcProgram program, size_t *size) {
    *size = strlen(program->log) + 1;
    return stand_in_fails(__func__);
}

unsigned nvrtcGetProgramLog(NvrtcProgram program, char *log) {
    memcpy(log, program->log, strlen(program->log) + 1);
    return stand_in_fails(__func__);
}

/* 0 for the form that was not asked for. */
static size_t image_size(NvrtcProgram program, bool is_ptx) {
    return program->image->is_ptx == is_ptx ? sizeof(CudaImage) + program->image->size : 0;
}

unsigned nvrtcGetCUBINSize(NvrtcProgram program, size_t *size) {
    *size = image_size(program, false);
    return stand_in_fails(__func__);
}

unsigned nvrtcGetCUBIN(NvrtcProgram program, char *bytes) {
    memcpy(bytes, program->image, image_size(program, false));
    return stand_in_fails(__func__);
}

unsigned nvrtcGetPTXSize(NvrtcProgram program, size_t *size) {
    *size = image_size(program, true);
    return stand_in_fails(__func__);
}

unsigned nvrtcGetPTX(NvrtcProgram program, char *bytes) {
    memcpy(bytes, program->image, image_size(program, true));
    return stand_in_fails(__func__);
}
