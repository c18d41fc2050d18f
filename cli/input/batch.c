#include "input/batch.h"

#include <stdlib.h>

#include "output/output.h"
#include "output/progress.h"

static void empty(Batch *batch) {
    if (!batch->count) return;
    if (!session_stopped() && !batch->overflowed) batch->kind->answer(batch);
    for (size_t i = 0; i < batch->count; i++) batch->kind->free(batch->items[i]);
    batch->count = batch->weight = 0;
    batch->answered = true;
}

static void make_room(Batch *batch) {
    if (batch->whole && !batch->overflowed) {
        batch->overflowed = true;
        batch->kind->refuse(batch);
    }
    empty(batch);
}

void batch_add(Batch *batch, void *item, size_t weight) {
    if (batch->count == batch->capacity || batch->weight >= batch->capacity * SLOT_WEIGHT)
        make_room(batch);
    batch->items[batch->count++] = item;
    batch->weight += weight;
}

bool batch_is_full(void *context) {
    return ((const Batch *)context)->overflowed;
}

bool batch_holds_first(void *context) {
    const Batch *batch = context;
    return !batch->answered && batch->count == 1;
}

void batch_flush(void *context) {
    Batch *batch = context;
    if (!batch->whole) empty(batch);
    progress_end();
    output_flush();
}

void batch_read(Batch *batch, const InputKind *input) {
    batch->items = calloc(batch->capacity, sizeof(void *));
    if (!batch->items) {
        session_fail_memory(batch->session);
        return;
    }
    read_input(batch->session, input, batch);
    if (batch_holds_first(batch)) batch->session->detailed = true;
    batch->whole = false;
    batch_flush(batch);
    free((void *)batch->items);
}
