#include "tile/solve/trace.h"

#include <stdlib.h>
#include <string.h>

#include "tile/solve/waiting.h"

enum { NO_PARENT = -1 };

static int add_node(Trace *trace, int parent, Direction arrival) {
    int id = trace->node_count++;
    trace->nodes[id] = (TraceNode){.parent = parent, .arrival = arrival};
    if (parent != NO_PARENT) {
        trace->nodes[id].depth = trace->nodes[parent].depth + 1;
        trace->nodes[id].backward = trace->nodes[parent].backward;
        trace->nodes[parent].children[arrival] = id;
    }
    return id;
}

static void see(void *context, const Moves *path, const Expansion *expansion) {
    Trace *trace = context;
    int *root = &trace->roots[expansion->backward];
    if (!path->count) {
        *root = add_node(trace, NO_PARENT, DIRECTIONS);
        trace->nodes[*root].backward = expansion->backward;
    }
    int node = *root;
    for (size_t i = 0; i < path->count; i++) node = trace->nodes[node].children[path->steps[i]];
    for (int i = 0; i < expansion->child_count; i++) {
        int child = add_node(trace, node, expansion->children[i].direction);
        trace->nodes[child].fate = expansion->children[i].status;
        if (trace->nodes[child].fate == NODE_MEETS) trace->meeting = child;
    }
    trace->steps[trace->step_count++] = (TraceStep){node, *expansion};
}

bool trace_init(Trace *trace, int steps) {
    *trace = (Trace){.observer = {steps, see, trace},
                     .nodes = calloc((size_t)steps * (DIRECTIONS + 1), sizeof(TraceNode)),
                     .steps = calloc((size_t)steps, sizeof(TraceStep))};
    return trace->nodes && trace->steps;
}

void trace_release(Trace *trace) {
    free(trace->nodes);
    free(trace->steps);
}

/* A live node of a beam's next layer. */
typedef struct {
    int node, cost;
    int ties[2]; /* the lesser goes first */
} Candidate;

typedef struct {
    const Trace *trace;
    const Instance *instance;
    const Strategy *strategy;
    Board *board; /* that of the node `at` */
    int at;
    uint8_t *path;    /* the moves to it from its root, with room for any */
    int best;         /* 0 until a goal is met */
    int goals;        /* generated so far */
    Candidate *layer; /* with room for every node */
    int layer_count;
    Waiting waiting;
} Writer;

static const Board *root_board(const Writer *writer) {
    const Instance *instance = writer->instance;
    return writer->trace->nodes[writer->at].backward ? instance->goal : instance->board;
}

static void go_to(Writer *writer, int node) {
    const TraceNode *nodes = writer->trace->nodes;
    writer->at = node;
    const Board *root = root_board(writer);
    writer->board->blank = root->blank;
    memcpy(writer->board->tiles, root->tiles, (size_t)shape_cells(root->shape) * sizeof(Tile));
    for (int id = node; nodes[id].depth; id = nodes[id].parent)
        writer->path[nodes[id].depth - 1] = (uint8_t)nodes[id].arrival;
    moves_play(&(Moves){writer->path, (size_t)nodes[node].depth, 0}, writer->board);
}

/* What the first `steps` of the path cost. */
static int depth_after(const Writer *writer, int steps) {
    return (int)rules_length(writer->instance->rules, METRIC_STM, root_board(writer),
                             &(Moves){writer->path, (size_t)steps, 0});
}

static void write_costs(const Writer *writer, Result *record, int depth, int estimate) {
    result_own_text(record, "board", instance_print_board(writer->instance, writer->board));
    result_integer(record, "depth", depth);
    result_integer(record, "estimate", estimate);
    result_integer(record, "cost", depth + estimate);
    const Strategy *strategy = writer->strategy;
    double weighted = strategy_weight(strategy) * estimate;
    if (strategy->method == METHOD_WEIGHTED_ASTAR) result_number(record, "rank", depth + weighted);
    if (strategy->method == METHOD_BEST_FIRST) result_integer(record, "rank", estimate);
}

/* ---- A beam's layers ---- */

static void add_candidate(Writer *writer, int node, int depth, int estimate) {
    Ties ties = writer->strategy->ties;
    writer->layer[writer->layer_count++] = (Candidate){
        node, depth + estimate, {ties == TIES_DEEP ? -depth : 0, ties == TIES_LAST ? -node : node}};
}

static int compare_candidates(const void *first, const void *second) {
    const Candidate *a = first, *b = second;
    if (a->cost != b->cost) return a->cost - b->cost;
    return a->ties[0] != b->ties[0] ? a->ties[0] - b->ties[0] : a->ties[1] - b->ties[1];
}

/* The search shows only the nodes that it expands, and may be cut short within a layer. So those
 * that it dropped are found by ranking the layer as it did. */
static void write_dropped(Writer *writer, Result *record) {
    size_t count = (size_t)writer->layer_count, width = strategy_width(writer->strategy);
    writer->layer_count = 0;
    if (count <= width) return;
    qsort(writer->layer, count, sizeof *writer->layer, compare_candidates);
    Result *list = result_list(record, "dropped");
    for (size_t i = width; i < count; i++) result_integer(list, NULL, writer->layer[i].node);
}

static bool begins_layer(const Trace *trace, const TraceStep *step) {
    return step > trace->steps &&
           trace->nodes[step->node].depth > trace->nodes[step[-1].node].depth;
}

/* ---- Steps ---- */

static void write_child(Writer *writer, const Child *child, Result *record) {
    static const char *const fates[] = {
        [NODE_LIVE] = "live",     [NODE_CHOSEN] = "chosen",       [NODE_PASSED] = "passed",
        [NODE_PRUNED] = "pruned", [NODE_DUPLICATE] = "duplicate", [NODE_GOAL] = "goal",
        [NODE_MEETS] = "meets"};
    const TraceNode *parent = &writer->trace->nodes[writer->at];
    uint8_t step = writer->path[parent->depth] = (uint8_t)child->direction;
    int depth = depth_after(writer, parent->depth + 1);
    result_integer(record, "node", parent->children[step]);
    result_own_text(record, "move",
                    instance_print_moves(writer->instance, &(Moves){&step, 1, 0}, writer->board));
    board_step(writer->board, child->direction);
    write_costs(writer, record, depth, child->estimate);
    board_step(writer->board, opposite(child->direction));
    result_text(record, "fate", fates[child->status]);
    if (child->status == NODE_LIVE)
        add_candidate(writer, parent->children[step], depth, child->estimate);
    if (child->status != NODE_GOAL) return;
    writer->goals++;
    if (!writer->best || depth < writer->best) writer->best = depth;
}

/* Only the searches that prune leave a goal out of their count of live nodes. */
static void write_open_list(const Writer *writer, const Expansion *expansion, Result *record) {
    MethodId method = writer->strategy->method;
    bool counts_goals =
        method == METHOD_BFS || method == METHOD_BEST_FIRST || method == METHOD_BEAM;
    result_integer(record, "live", expansion->live - (counts_goals ? writer->goals : 0));
    int best = method == METHOD_BIDIRECTIONAL ? expansion->bound : writer->best;
    if (best) result_integer(record, "best", best);
}

static void write_step(Writer *writer, const TraceStep *step, Result *record) {
    const Expansion *expansion = &step->expansion;
    go_to(writer, step->node);
    int depth = depth_after(writer, writer->trace->nodes[step->node].depth);
    result_integer(record, "node", step->node);
    write_costs(writer, record, depth, expansion->estimate);
    MethodId method = writer->strategy->method;
    if (method == METHOD_BEAM && begins_layer(writer->trace, step)) write_dropped(writer, record);
    Result *children = result_list(record, "children");
    for (int i = 0; i < expansion->child_count; i++)
        write_child(writer, &expansion->children[i], result_record(children, NULL));
    if (expansion->backward) result_truth(record, "backward", true);
    if (strategy_method(writer->strategy)->supports & WITH_OPEN_LIST)
        write_open_list(writer, expansion, record);
    waiting_write(&writer->waiting, step, record);
    if (method == METHOD_IDA || method == METHOD_ITERATIVE_DEEPENING)
        result_integer(record, "bound", expansion->bound);
    if (expansion->stage) result_integer(record, "stage", expansion->stage);
}

/* ---- The solution ---- */

/* Lists the nodes from the one that many moves before the goal, to the goal; none if the goal was
 * never expanded, and so has no node. */
static void write_backward(const Trace *trace, const Moves *moves, size_t count, Result *list) {
    int node = trace->roots[true];
    if (!node) return;
    for (size_t i = 1; i <= count; i++)
        node = trace->nodes[node].children[opposite(moves->steps[moves->count - i])];
    for (; node != NO_PARENT; node = trace->nodes[node].parent) result_integer(list, NULL, node);
}

/* Where two trees met, each has a node for that board. */
static void write_solution(const Trace *trace, const Moves *moves, Result *list) {
    const TraceNode *meeting = &trace->nodes[trace->meeting];
    size_t forward = meeting->backward || !trace->meeting ? moves->count - (size_t)meeting->depth
                                                          : (size_t)meeting->depth;
    int node = trace->roots[false];
    result_integer(list, NULL, node);
    for (size_t i = 0; i < forward; i++) {
        node = trace->nodes[node].children[moves->steps[i]];
        result_integer(list, NULL, node);
    }
    write_backward(trace, moves, moves->count - forward, list);
}

/* A depth-first search shows a child before it gets to it, so a goal among them is not yet a
 * solution. Without an open list, then, only the last step has a "best". */
static void write_steps(Writer *writer, const Moves *solution, Result *list) {
    const Trace *trace = writer->trace;
    Result *record = NULL;
    for (int i = 0; i < trace->step_count; i++)
        write_step(writer, &trace->steps[i], record = result_record(list, NULL));
    if (solution && record && !loyd_has(record, "best"))
        result_integer(record, "best", (int64_t)instance_length(writer->instance, solution));
}

void trace_write(const Trace *trace, const Instance *instance, const Strategy *strategy,
                 const Search *search, bool found, Result *result) {
    Writer writer = {.trace = trace,
                     .instance = instance,
                     .strategy = strategy,
                     .board = board_copy(instance->board),
                     .path = malloc((size_t)trace->step_count + 1),
                     .layer = calloc((size_t)trace->node_count + 1, sizeof(Candidate))};
    if (waiting_init(&writer.waiting, trace, strategy, search->nodes) && writer.board &&
        writer.path && writer.layer) {
        write_steps(&writer, found ? &search->best : NULL, result_list(result, "steps"));
        if (found) write_solution(trace, &search->best, result_list(result, "solution_nodes"));
    } else {
        result_text(result, "steps", NULL);
    }
    free(writer.board);
    free(writer.path);
    free(writer.layer);
    waiting_release(&writer.waiting);
}
