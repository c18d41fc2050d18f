/* loyd_distances: labels many boards of one shape, with nothing to do for each but the search. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/solving.h"
#include "tile/solve/instance.h"

typedef struct {
    Shape shape;
    const int *tiles;
    int *distances;
    size_t count, answered;
    Result *failure; /* the first answer that was no length */
} Labelling;

/* NULL if out of memory. */
static Entry *entry_at(const Labelling *labelling, size_t index) {
    size_t cells = index ? (size_t)shape_cells(labelling->shape) : 0; /* the first vets the shape */
    Entry *entry = entry_of_values(labelling->shape, labelling->tiles + index * cells);
    char source[32];
    snprintf(source, sizeof source, "boards[%zu]", index);
    if (entry && (entry->source = strdup(source))) return entry;
    entry_free(entry);
    return NULL;
}

/* NULL if the board can be solved. */
static Result *check_entry(const Options *options, Entry *entry) {
    Instance instance;
    Result *refusal = instance_open(&instance, &options->tile, entry);
    if (!refusal) {
        if (!instance_solvable(&instance)) refusal = instance_refusal(&instance);
        instance_close(&instance);
    }
    entry_free(entry);
    return refusal;
}

static bool take(void *context, Result *result) {
    Labelling *labelling = context;
    result = result_finish(result);
    loyd_status status = loyd_result_status(result);
    if (status == LOYD_OK)
        labelling->distances[labelling->answered] = (int)loyd_number(result, "length");
    labelling->answered++;
    if (status != LOYD_OK && (!labelling->failure || status != LOYD_LIMIT)) {
        Result *earlier = labelling->failure;
        labelling->failure = result;
        result = earlier;
    }
    loyd_result_free(result);
    return status == LOYD_OK || status == LOYD_LIMIT;
}

static void label(loyd_solver *solver, const Options *options, Labelling *labelling) {
    size_t capacity =
        loyd_batch_size(solver) < labelling->count ? loyd_batch_size(solver) : labelling->count;
    Entry **entries = calloc(capacity + 1, sizeof(Entry *));
    if (!entries) {
        labelling->failure = result_finish(NULL);
        return;
    }
    Solving solving;
    solving_begin(&solving, solver, options, &board_inputs, labelling->count, take, labelling);
    bool going = solving_share(&solving);
    for (size_t first = 0; going && first < labelling->count; first += capacity) {
        size_t count = labelling->count - first < capacity ? labelling->count - first : capacity;
        for (size_t i = 0; i < count; i++) entries[i] = entry_at(labelling, first + i);
        going = solving_run(&solving, (const void *)entries, count);
        for (size_t i = 0; i < count; i++) entry_free(entries[i]);
    }
    free((void *)entries);
}

loyd_result *loyd_distances(loyd_solver *solver, int width, int height, const int *tiles,
                            size_t count, int *distances) {
    Options options = solver->options; /* borrows its text */
    options.limits.optimal = true;
    options.tile.show = false;
    Labelling labelling = {{width, height}, tiles, distances, count, 0, NULL};
    for (size_t i = 0; i < count; i++) distances[i] = -1;
    for (size_t i = 0; i < count && !labelling.failure; i++)
        labelling.failure = check_entry(&options, entry_at(&labelling, i));
    if (!labelling.failure) label(solver, &options, &labelling);
    if (labelling.failure) return labelling.failure;
    bool whole = labelling.answered == count;
    return result_finish(whole ? result_new(LOYD_OK, "solved") : result_limit("interrupted"));
}
