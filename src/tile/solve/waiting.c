#include "tile/solve/waiting.h"

#include <stdlib.h>

bool waiting_init(Waiting *waiting, const Trace *trace, const Strategy *strategy,
                  uint64_t generated) {
    *waiting = (Waiting){trace, strategy_method(strategy), .final_generated = generated};
    for (int side = 0; side < 2; side++)
        waiting->nodes[side] = calloc((size_t)trace->node_count + 1, sizeof(int));
    return waiting->nodes[0] && waiting->nodes[1];
}

void waiting_release(Waiting *waiting) {
    free(waiting->nodes[0]);
    free(waiting->nodes[1]);
}

static bool is_last(const Trace *trace, const TraceStep *step) {
    return step + 1 == trace->steps + trace->step_count;
}

static int child_id(const Trace *trace, const TraceStep *step, int index) {
    return trace->nodes[step->node].children[step->expansion.children[index].direction];
}

static bool is_kept(const Trace *trace, int id) {
    NodeStatus fate = trace->nodes[id].fate;
    return fate == NODE_LIVE || fate == NODE_GOAL || fate == NODE_MEETS;
}

/* A backward tree's root has no id until it is expanded. */
static void write_head(const Waiting *waiting, const OpenHead *head, bool side, Result *list) {
    for (int i = 0; waiting->counts[side] && i < head->count; i++) {
        int id = waiting->nodes[side][head->nodes[i]];
        if (waiting->trace->nodes[id].fate != NODE_GOAL) result_integer(list, NULL, id);
    }
}

static void write_open_lists(Waiting *waiting, const TraceStep *step, Result *record) {
    const Expansion *expansion = &step->expansion;
    int *kept = waiting->nodes[expansion->backward], *count = &waiting->counts[expansion->backward];
    if (!*count) kept[(*count)++] = step->node;
    for (int i = 0; i < expansion->child_count; i++) {
        int id = child_id(waiting->trace, step, i);
        if (is_kept(waiting->trace, id)) kept[(*count)++] = id;
    }
    write_head(waiting, &expansion->open[false], false, result_list(record, "open"));
    if (waiting->counts[true])
        write_head(waiting, &expansion->open[true], true, result_list(record, "open_backward"));
}

/* On its way to the next step the search generates the children on top, and finds them of no use.
 * The one that it stops at counts as generated, and still waits. */
static void write_stack(Waiting *waiting, const TraceStep *step, Result *record) {
    const Trace *trace = waiting->trace;
    int *stack = waiting->nodes[0], top = waiting->counts[0];
    if (top) top--;
    for (int i = step->expansion.child_count; i--;) stack[top++] = child_id(trace, step, i);
    if (is_last(trace, step)) {
        for (uint64_t count = waiting->generated + 1; top && count < waiting->final_generated;
             count++)
            top--;
        waiting->generated = waiting->final_generated;
    } else {
        for (; top && stack[top - 1] != step[1].node; top--) waiting->generated++;
        waiting->generated += top > 0;
    }
    waiting->counts[0] = top;

    Result *list = result_list(record, "open");
    int stacked = 0;
    while (top--)
        if (is_kept(trace, stack[top]) && stacked++ < OPEN_HEAD)
            result_integer(list, NULL, stack[top]);
    result_integer(record, "stacked", stacked);
}

void waiting_write(Waiting *waiting, const TraceStep *step, Result *record) {
    const Method *method = waiting->method;
    if (method_has_stages(method)) return;
    if (method->supports & WITH_OPEN_LIST || method == &methods[METHOD_GREEDY])
        waiting->generated += (uint64_t)step->expansion.child_count;
    else
        write_stack(waiting, step, record);
    if (method->supports & WITH_OPEN_LIST) write_open_lists(waiting, step, record);
    result_integer(record, "nodes", (int64_t)waiting->generated);
}
