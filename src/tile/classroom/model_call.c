#include "tile/classroom/model_call.h"

#include <stdlib.h>

#include <math.h>

enum {
    MOST_CELLS = 1 << 22, /* in the boards of one call */
    CELL_BYTES = 16,      /* here, and in the copies that the heuristic is likely to make */
    MEMORY_SHARE = 8,     /* those take at most one part in this many */
};

static bool fail(ModelCall *call, SearchStatus status) {
    call->failed = true;
    call->status = status;
    return false;
}

static size_t cells_of(const ModelCall *call) {
    return (size_t)shape_cells(call->strategy->goal->shape);
}

static bool reserve(ModelCall *call, size_t count) {
    if (count <= call->capacity) return true;
    free(call->tiles);
    call->tiles = malloc(count * cells_of(call) * sizeof *call->tiles);
    call->capacity = call->tiles ? count : 0;
    return call->tiles || fail(call, SEARCH_NO_MEMORY);
}

static bool check(ModelCall *call, const Cost *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (values[i] >= 0) continue;
        fail_input(call->strategy->error, "estimate",
                   "the heuristic gave %s for board %zu of a batch of %zu; an estimate is a number "
                   "from 0 up",
                   isnan(values[i]) ? "NaN" : "a negative value", i, count);
        return fail(call, SEARCH_BAD_INPUT);
    }
    return true;
}

static bool ask(ModelCall *call, const unsigned char *states, size_t stride, size_t count,
                Cost *values) {
    const BoardModel *model = &call->strategy->model;
    const Board *goal = call->strategy->goal;
    size_t cells = cells_of(call);
    if (!reserve(call, count)) return false;
    for (size_t i = 0; i < count; i++) {
        int *tiles = call->tiles + i * cells;
        call->board->homes(call->board->moves.problem.context, states + i * stride, tiles);
        for (size_t cell = 0; cell < cells; cell++) tiles[cell] = goal->tiles[tiles[cell]];
        values[i] = NAN;
    }
    if (!model->estimate(model->context, goal->shape.width, goal->shape.height, call->tiles, count,
                         values))
        return fail(call, SEARCH_INTERRUPTED);
    return check(call, values, count);
}

static bool evaluate(void *context, const unsigned char *states, size_t stride, size_t count,
                     Cost *values) {
    size_t most = ((const ModelCall *)context)->most;
    for (size_t first = 0; first < count; first += most)
        if (!ask(context, states + first * stride, stride,
                 count - first < most ? count - first : most, values + first))
            return false;
    return true;
}

Model model_call_model(ModelCall *call, size_t *memory) {
    size_t cells = *memory / MEMORY_SHARE / CELL_BYTES;
    if (cells > MOST_CELLS) cells = MOST_CELLS;
    *memory -= cells * CELL_BYTES;
    call->most = cells > cells_of(call) ? cells / cells_of(call) : 1;
    return (Model){evaluate, call, call->strategy->model.admissible};
}

void model_call_release(ModelCall *call) {
    free(call->tiles);
}

bool model_call_audit(ModelCall *call, const Path *path, int lower_bound) {
    if (call->failed || !call->strategy->model.admissible) return !call->failed;
    Cost *values = malloc(path->count * sizeof *values);
    if (!values) return fail(call, SEARCH_NO_MEMORY);
    bool sound =
        evaluate(call, path->states, call->board->moves.problem.state_size, path->count, values);
    size_t step = 0;
    while (sound && step < path->count && values[step] <= path_cost(path) - path->depths[step])
        step++;
    free(values);
    if (!sound || (step == path->count && lower_bound <= path_cost(path))) return sound;
    if (step == path->count) step = 0;
    fail_input(
        call->strategy->error, "estimate",
        "the heuristic was said to be admissible, but it overestimates: one board can be solved "
        "for %d, which is less than it allows",
        (int)(path_cost(path) - path->depths[step]));
    return fail(call, SEARCH_BAD_INPUT);
}
