#include "graph/best_first.h"

#include "graph/graph_search.h"

/* Of a quotient, that rounding may have added. */
static const double ROUNDING = 1e-12;

static size_t batch_size(const GraphSearch *search) {
    if (search->strategy->batch) return (size_t)search->strategy->batch;
    return search->tree.problem->model ? DEFAULT_MODEL_BATCH : 1;
}

/* Until a goal is reached by a cheapest path, some live node on that path has a priority of at most
 * the weight times the goal's cost. */
static void prove(const GraphSearch *search, Cost least_priority) {
    const Problem *problem = search->tree.problem;
    if (!search->prunes || (problem->model && !problem->model->admissible)) return;
    Cost weight = search->priority.estimate_weight;
    Cost bound = weight == 1 ? least_priority : least_priority / weight * (1 - ROUNDING);
    search_result_prove(search->tree.result, cost_min(bound, search->upper_bound));
}

/* The priority from which a node is of no use. */
static Cost cutoff(const GraphSearch *search) {
    return search->prunes || search->upper_bound == UNREACHABLE ? search->upper_bound : 0;
}

static bool expand_batch(GraphSearch *search) {
    if (!graph_search_take(search, batch_size(search), cutoff(search))) return false;
    for (size_t i = 0; i < search->taken_count && cutoff(search) > 0; i++) {
        NodeId id = search->taken[i];
        if (!node_at(&search->tree.table, id)->superseded && !graph_search_step(search, id))
            return false;
    }
    return true;
}

static SearchStatus run(GraphSearch *search) {
    Tree *tree = &search->tree;
    if (!graph_search_open_at_start(search)) return tree->status;
    while (cutoff(search) > 0) {
        if (!graph_search_rank(search)) return tree->status;
        Cost least = UNREACHABLE;
        bool live = open_list_peek(&tree->open, &least);
        prove(search, least);
        if (search->upper_bound < UNREACHABLE && least >= search->upper_bound) break;
        if (!live) return SEARCH_EXHAUSTED;
        if (!expand_batch(search)) return tree->status;
    }
    return SEARCH_FOUND;
}

SearchStatus astar_search(const Problem *problem, const Strategy *strategy,
                          const Controls *controls, SearchResult *result) {
    *result = (SearchResult){.lower_bound = problem->start_estimate};
    GraphSearch search = {{problem, controls, .result = result},
                          strategy,
                          {0, 1, strategy_weight(strategy)},
                          .reopens = true,
                          .prunes = true};
    return graph_search_close(&search, run(&search));
}

SearchStatus greedy_best_first_search(const Problem *problem, const Strategy *strategy,
                                      const Controls *controls, SearchResult *result) {
    *result = (SearchResult){.lower_bound = problem->start_estimate};
    GraphSearch search = {{problem, controls, .result = result}, strategy, .priority = {0, 0, 1}};
    return graph_search_close(&search, run(&search));
}
