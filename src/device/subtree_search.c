#include "device/subtree_search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"

static const char KERNEL_SOURCE[] = {
#include "device/subtrees.cl.inc"
};

enum {
    SUBTREES_A_THREAD = 24, /* in a list: about the levels that have moves left on a deep stack */
    MOST_PROBLEMS = 1 << 16,
    PROBLEM_SHARE = 64, /* they get at most one part in this many of the memory */
    CRAMPED_CAPACITY = 48,
    LEAST_PASSES = 256,
    MOST_PASSES = 1 << 16,
    MIB = 1 << 20,
};

/* Long enough to hide the cost of starting it, and far below what a desktop's watchdog allows. */
static const double LAUNCH_SECONDS = 0.02;

/* As subtrees.cl has it. */
typedef struct {
    uint32_t count, capacity;
    uint32_t passes, resume;
    uint32_t taken, reserved, refused_at, suspended;
} Control;

/* The kernel's arguments. */
enum { CONTROL, PROBLEMS, LIST, NEXT_LIST, SUSPENDED, LAYOUT, TABLES, ARGUMENTS };

struct SubtreeSearch {
    Device *device;
    DeviceKernel *kernel;
    DeviceProgram program;
    DeviceBuffer buffers[ARGUMENTS];
    Resident resident;
    size_t capacity; /* of each list */
    uint32_t passes; /* of each thread in a launch */
    size_t problem_capacity;
};

/* ---- Launches ---- */

static bool launch(SubtreeSearch *self, Control *control, Error *error) {
    Device *device = self->device;
    self->buffers[TABLES] = self->resident.buffer ? self->resident.buffer : self->buffers[LAYOUT];
    control->reserved = control->suspended = 0;
    control->refused_at = UINT32_MAX;
    double start = clock_now();
    if (!device_write(device, self->buffers[CONTROL], 0, control, sizeof *control, error) ||
        !device_launch(device, self->kernel, self->buffers, ARGUMENTS, error) ||
        !device_read(device, self->buffers[CONTROL], 0, control, sizeof *control, error))
        return false;

    if (control->passes != self->passes) return true;
    double seconds = clock_now() - start;
    if (seconds > 2 * LAUNCH_SECONDS && self->passes > LEAST_PASSES) self->passes /= 2;
    if (control->suspended && seconds < LAUNCH_SECONDS / 2 && self->passes < MOST_PASSES)
        self->passes *= 2;
    return true;
}

/* Threads write to the next list only once all of this one is taken. */
static void turn_to_next_list(SubtreeSearch *self, Control *control) {
    DeviceBuffer spent = self->buffers[LIST];
    self->buffers[LIST] = self->buffers[NEXT_LIST];
    self->buffers[NEXT_LIST] = spent;
    control->count =
        control->reserved < control->refused_at ? control->reserved : control->refused_at;
    control->taken = 0;
}

static bool read_problems(const SubtreeSearch *self, const DeviceWork *work, Error *error) {
    return device_read(self->device, self->buffers[PROBLEMS], 0, work->problems,
                       work->problem_count * sizeof(DeviceProblem), error);
}

static bool write_problems(const SubtreeSearch *self, const DeviceWork *work, Error *error) {
    return device_write(self->device, self->buffers[PROBLEMS], 0, work->problems,
                        work->problem_count * sizeof(DeviceProblem), error);
}

static bool search_list(SubtreeSearch *self, const DeviceWork *work, size_t count, Error *error) {
    Control control = {(uint32_t)count, .capacity = (uint32_t)self->capacity};
    if (work->cramped && control.capacity > CRAMPED_CAPACITY) control.capacity = CRAMPED_CAPACITY;
    for (;; control.resume = true) {
        control.passes = work->cramped ? 1 : self->passes;
        if (!launch(self, &control, error)) return false;
        if (control.taken >= control.count) turn_to_next_list(self, &control);
        if (!control.count && !control.suspended) return true;
        if (work->live && !read_problems(self, work, error)) return false;
        if (!work->proceed(work->context)) return fail_stopped(error);
        if (work->live && !write_problems(self, work, error)) return false;
    }
}

bool subtree_search_run(SubtreeSearch *search, const DeviceWork *work, Error *error) {
    bool done = write_problems(search, work, error);
    for (size_t first = 0; done && first < work->subtree_count; first += search->capacity) {
        size_t count = work->subtree_count - first;
        if (count > search->capacity) count = search->capacity;
        done = device_write(search->device, search->buffers[LIST], 0,
                            subtree_at(work->subtrees, &search->program, first),
                            count * subtree_bytes(&search->program), error) &&
               search_list(search, work, count, error);
    }
    return (done || error->fault == FAULT_STOPPED) && read_problems(search, work, error) && done;
}

/* ---- Setting up ---- */

char *subtree_search_source(const DeviceProgram *program) {
    size_t size = sizeof "#define MAX_DEPTH 1000\n" + strlen(program->defines) +
                  strlen(program->source) + sizeof KERNEL_SOURCE;
    char *source = malloc(size);
    if (source)
        snprintf(source, size, "#define MAX_DEPTH %d\n%s%s%s", program->max_bound, program->defines,
                 program->source, KERNEL_SOURCE);
    return source;
}

static bool allocate(SubtreeSearch *self, const DeviceFacts *facts, DeviceMemory memory,
                     Error *error) {
    uint64_t threads = device_kernel_threads(self->device, self->kernel);
    uint64_t subtree = subtree_bytes(&self->program);
    uint64_t stack =
        (1 + (uint64_t)self->program.max_bound * self->program.frame_words) * sizeof(uint32_t);
    uint64_t capacity = threads * SUBTREES_A_THREAD + MOST_PROBLEMS;
    if (capacity > memory.list / subtree) capacity = memory.list / subtree + 1;
    self->capacity = (size_t)capacity;
    uint64_t problems = memory.all / PROBLEM_SHARE / sizeof(DeviceProblem) + 1;
    self->problem_capacity = problems < MOST_PROBLEMS ? (size_t)problems : MOST_PROBLEMS;
    const uint64_t sizes[TABLES] = {[CONTROL] = sizeof(Control),
                                    [PROBLEMS] = self->problem_capacity * sizeof(DeviceProblem),
                                    [LIST] = capacity * subtree,
                                    [NEXT_LIST] = capacity * subtree,
                                    [SUSPENDED] = threads * (subtree + (stack + 7) / 8 * 8),
                                    [LAYOUT] = MAX_LAYOUT_BYTES};
    uint64_t total = 0;
    for (int i = 0; i < TABLES; i++) total += sizes[i];
    if (total >= memory.all)
        return fail_input(error, "too-large",
                          "its threads need %lluM more than --device-memory allows",
                          (unsigned long long)(total - memory.all) / MIB + 1);
    self->resident.most_bytes =
        memory.all - total < facts->buffer_bytes ? memory.all - total : facts->buffer_bytes;
    for (int i = 0; i < TABLES; i++) {
        self->buffers[i] = device_alloc(self->device, sizes[i], error);
        if (!self->buffers[i]) return false;
    }
    return true;
}

/* Some drivers finish compiling only at the first launch, so there is one with an empty list. */
SubtreeSearch *subtree_search_new(Device *device, const DeviceFacts *facts,
                                  const DeviceProgram *program, DeviceMemory memory,
                                  const char *tables, Error *error) {
    SubtreeSearch *self = malloc(sizeof *self);
    char *source = subtree_search_source(program);
    fail_memory(error);
    if (self)
        *self = (SubtreeSearch){device, .program = *program, .resident.device = device,
                                .passes = LEAST_PASSES};
    if (self && source) self->kernel = device_compile(device, source, tables, error);
    free(source);
    if (self && self->kernel && allocate(self, facts, memory, error) &&
        launch(self, &(Control){0}, error))
        return self;
    subtree_search_free(self);
    return NULL;
}

void subtree_search_free(SubtreeSearch *search) {
    if (!search) return;
    resident_release(&search->resident);
    for (int i = 0; i < TABLES; i++) device_free(search->device, search->buffers[i]);
    device_kernel_free(search->device, search->kernel);
    free(search);
}

size_t subtree_search_threads(const SubtreeSearch *search) {
    return device_kernel_threads(search->device, search->kernel);
}

size_t subtree_search_problems(const SubtreeSearch *search) {
    return search->problem_capacity;
}

Resident *subtree_search_resident(SubtreeSearch *search) {
    return &search->resident;
}

bool subtree_search_lay_out(SubtreeSearch *search, const void *layout, size_t bytes, Error *error) {
    return device_write(search->device, search->buffers[LAYOUT], 0, layout, bytes, error);
}
