#include "graph/method.h"

#include <stdio.h>
#include <string.h>

#include "graph/best_first.h"
#include "graph/bidirectional.h"
#include "graph/breadth_first.h"
#include "graph/depth_first.h"
#include "graph/ida.h"

enum {
    GENERAL = WITH_ANY_PUZZLE | WITH_RULES | WITH_HEURISTIC,
    AS_IDA = GENERAL | WITH_STEERING | WITH_SLIDES | WITH_CHECKPOINT | WITH_TASKS | WITH_CEILING,
    AS_DFS = GENERAL | WITH_COUNTS,
    AS_BFS = GENERAL | WITH_COUNTS | WITH_OPEN_LIST,
    AS_ASTAR = AS_BFS | WITH_STEERING | WITH_BATCH,
    AS_GREEDY = WITH_RULES | WITH_HEURISTIC | WITH_STEERING | WITH_COUNTS,
};

const Method methods[METHODS + 1] = {
    [METHOD_AUTO] = {"auto", AS_IDA | WITH_IMPROVING, ida_search_remembering},
    [METHOD_IDA] = {"ida", AS_IDA, ida_search_remembering},
    [METHOD_BRANCH_AND_BOUND] = {"branch-and-bound", AS_ASTAR, astar_search},
    [METHOD_GREEDY] = {"greedy", AS_GREEDY, NULL},
    [METHOD_FRINGE] = {"fringe", 0, NULL},
    [METHOD_BFS] = {"bfs", AS_BFS, breadth_first_search},
    [METHOD_DFS] = {"dfs", AS_DFS | WITH_DEPTH, depth_first_search},
    [METHOD_ITERATIVE_DEEPENING] = {"iterative-deepening", AS_DFS | WITH_DEPTH,
                                    iterative_deepening_search},
    [METHOD_ASTAR] = {"astar", AS_ASTAR, astar_search},
    [METHOD_WEIGHTED_ASTAR] = {"weighted-astar", AS_ASTAR | WITH_WEIGHT, astar_search},
    [METHOD_BEST_FIRST] = {"best-first", AS_ASTAR, greedy_best_first_search},
    [METHOD_BIDIRECTIONAL] = {"bidirectional", AS_BFS, bidirectional_search},
    [METHOD_BEAM] = {"beam", AS_ASTAR | WITH_WIDTH, breadth_first_beam_search},
    [METHOD_PLAIN_IDA] = {"ida", AS_DFS | WITH_STEERING, ida_search_plain},
};

const Method *strategy_method(const Strategy *strategy) {
    bool ida = strategy->method == METHOD_AUTO || strategy->method == METHOD_IDA;
    return &methods[ida && strategy->plain ? METHOD_PLAIN_IDA : strategy->method];
}

unsigned strategy_features(const Strategy *strategy) {
    return (strategy->plain || strategy->has_ties ? WITH_COUNTS : 0U) |
           (strategy->has_depth ? WITH_DEPTH : 0U) | (strategy->weight > 0 ? WITH_WEIGHT : 0U) |
           (strategy->width ? WITH_WIDTH : 0U) | (strategy->batch ? WITH_BATCH : 0U);
}

Strategy strategy_trimmed(const Strategy *strategy) {
    unsigned supports = strategy_method(strategy)->supports;
    Strategy copy = *strategy;
    if (!(supports & WITH_COUNTS)) copy.plain = copy.has_ties = false;
    if (!(supports & WITH_DEPTH)) copy.has_depth = false;
    if (!(supports & WITH_WEIGHT)) copy.weight = 0;
    if (!(supports & WITH_WIDTH)) copy.width = 0;
    if (!(supports & WITH_BATCH)) copy.batch = 0;
    return copy;
}

const char *ties_name(Ties ties) {
    static const char *const names[TIE_RULES] = {"deep", "first", "last"};
    return names[ties];
}

MethodNames method_names(unsigned features) {
    MethodNames names = {""};
    int left = 0;
    for (int i = 0; i < METHODS; i++) left += !(features & ~methods[i].supports);
    for (int i = 0; i < METHODS; i++) {
        if (features & ~methods[i].supports) continue;
        size_t length = strlen(names.text);
        left--;
        snprintf(names.text + length, sizeof names.text - length, "%s%s", methods[i].name,
                 left > 1 ? ", "
                 : left   ? " or "
                          : "");
    }
    return names;
}

static bool needs_method(const char *what, unsigned feature, Error *error) {
    return fail_input(error, "method", "%s needs --method %s", what, method_names(feature).text);
}

bool method_check(const Method *method, unsigned features, Error *error) {
    unsigned lacking = features & ~method->supports;
    bool plain = method == &methods[METHOD_PLAIN_IDA];
    if (lacking & WITH_ANY_PUZZLE)
        return fail_input(error, "method", "the method %s is only for sliding tiles; use %s",
                          method->name, method_names(WITH_ANY_PUZZLE).text);
    if (lacking & WITH_SLIDES)
        return fail_input(error, "metric",
                          "the method %s%s counts single tiles' steps, so it can't be used with "
                          "--metric mtm",
                          method->name, plain ? " with --plain" : "");
    if (lacking & WITH_CHECKPOINT)
        return fail_input(error, "checkpoint", "a checkpoint needs the method %s%s",
                          method_names(WITH_CHECKPOINT).text, plain ? ", without --plain" : "");
    if (lacking & WITH_RULES)
        return fail_input(error, "method",
                          "the method %s sets its stages' goals itself and counts moves, so it "
                          "can't take stars, equal tiles or costs; use %s",
                          method->name, method_names(WITH_RULES).text);
    if (lacking & WITH_HEURISTIC)
        return fail_input(error, "method",
                          "the method %s always uses exact distances; leave out the "
                          "heuristic, or choose another method",
                          method->name);
    if (lacking & WITH_WEIGHT) return needs_method("--weight", WITH_WEIGHT, error);
    if (lacking & WITH_WIDTH) return needs_method("--width", WITH_WIDTH, error);
    if (lacking & WITH_DEPTH) return needs_method("--depth", WITH_DEPTH, error);
    if (lacking & WITH_BATCH)
        return needs_method("--batch, or a function as the heuristic,", WITH_BATCH, error);
    return !(lacking & WITH_COUNTS) ||
           fail_input(error, "method",
                      "the method %s keeps an order of its own; --order and --ties need another "
                      "method, such as astar, or --method ida with --plain",
                      method->name);
}
