#include "tile/play/plan.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/file.h"
#include "os/folder.h"
#include "os/random.h"
#include "table/paths.h"

enum {
    FILES = 256,
    ALL_CELLS = 100000, /* in all files: the long plans of large boards get fewer */
    MOST_STEPS = 8 * MAX_CELLS * MAX_SIDE, /* more than any solution has */
};

static Path folder_of(const Cache *cache) {
    return path_of(cache_folder(cache), PLAN_FOLDER, "");
}

/* Tiles go by their labels or homes, since equal ones may be numbered otherwise next time. */
static uint64_t hash_of(const Instance *instance, const Board *board) {
    int cells = shape_cells(board->shape);
    uint16_t homes[MAX_CELLS];
    for (int cell = 0; cell < cells; cell++) homes[instance->goal->tiles[cell]] = (uint16_t)cell;
    const uint16_t *names = instance->rules ? instance->rules->labels : homes;
    uint64_t hash = 0;
    for (int cell = 0; cell < cells; cell++)
        hash = random_mix(hash + names[board->tiles[cell]] + 1);
    return hash;
}

static Path file_of(const Cache *cache, const Instance *instance, const Board *board) {
    uint64_t hash = hash_of(instance, board);
    int files = ALL_CELLS / shape_cells(board->shape);
    char name[sizeof "ff"];
    snprintf(name, sizeof name, "%02x",
             (uint8_t)(hash % (uint64_t)(files < FILES ? files : FILES)));
    Path folder = folder_of(cache);
    return path_of(folder.text, name, PLAN_SUFFIX);
}

static bool solves(const Moves *plan, const Instance *instance) {
    Board *end = plan->count ? board_copy(instance->board) : NULL;
    bool fits = end != NULL;
    for (size_t i = 0; fits && i < plan->count; i++)
        fits = plan->steps[i] < DIRECTIONS && board_step(end, plan->steps[i]);
    fits = fits && instance_is_solved(instance, end);
    free(end);
    return fits;
}

Moves plan_resume(const Moves *plan, const Instance *instance) {
    Moves rest = *plan;
    if (plan->count && !solves(plan, instance)) {
        size_t first = metric_stride(instance->metric, plan, 0);
        rest = (Moves){plan->steps + first, plan->count - first, 0};
    }
    Moves copy = {0};
    if (solves(&rest, instance)) moves_copy(&copy, &rest);
    return copy;
}

bool plans_persist(const Cache *cache) {
    Path folder = folder_of(cache);
    return folder_exists(folder.text);
}

Moves plan_load(const Cache *cache, const Instance *instance) {
    Path path = file_of(cache, instance, instance->board);
    File file;
    uint64_t size = 0;
    Moves rest = {0};
    if (file_open(path.text, &file, &size) != 0) return rest;
    Moves plan = {size && size <= MOST_STEPS ? malloc((size_t)size) : NULL, (size_t)size, 0};
    if (plan.steps && file_read(file, 0, plan.steps, plan.count) == 0)
        rest = plan_resume(&plan, instance);
    free(plan.steps);
    file_close(file);
    return rest;
}

/* It is closed to other users, as a plan tells which board was asked about. */
static bool create_folder(const Cache *cache) {
    Path folder = folder_of(cache);
    return cache_create_folder(cache) == 0 && folder_create(folder.text, true) == 0 &&
           plans_persist(cache);
}

bool plan_save(const Cache *cache, const Instance *instance, const Moves *plan) {
    Board *next = board_copy(instance->board);
    if (!next) return false;
    for (size_t left = metric_stride(instance->metric, plan, 0); left; left--)
        board_step(next, plan->steps[0]);
    Path path = file_of(cache, instance, next);
    free(next);
    File file;
    if (!create_folder(cache) || file_create(path.text, &file) != 0) return false;
    bool written = file_write(file, 0, plan->steps, plan->count) == 0;
    return file_close(file) == 0 && written;
}
