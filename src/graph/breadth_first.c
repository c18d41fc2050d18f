#include "graph/breadth_first.h"

#include "graph/graph_search.h"
#include "graph/layer_bound.h"

/* A node's priority is its layer. */
static SearchStatus expand_layers(GraphSearch *search) {
    Tree *tree = &search->tree;
    if (!graph_search_open_at_start(search)) return tree->status;
    LayerBound bound = {0, UNREACHABLE};
    for (Cost layer = 0; !search->goals.kept; layer_bound_finish(&bound, tree->result)) {
        if (!open_list_peek(&tree->open, &layer)) return SEARCH_EXHAUSTED;
        layer_bound_begin(&bound, tree->problem, tree->result);
        search->priority.base++;
        do {
            if (!graph_search_step(search, open_list_pop(&tree->open))) return tree->status;
            for (size_t i = 0; i < tree->children.count; i++)
                layer_bound_see(&bound, tree->children.successors[i].cost);
            if (search->goals.kept &&
                !layer_bound_may_prove(&bound, tree->problem, tree->result, search->upper_bound))
                return SEARCH_FOUND;
        } while (open_list_peek(&tree->open, &layer) && layer < search->priority.base);
    }
    return SEARCH_FOUND;
}

SearchStatus breadth_first_search(const Problem *problem, const Strategy *strategy,
                                  const Controls *controls, SearchResult *result) {
    *result = (SearchResult){.lower_bound = problem->start_estimate};
    Strategy by_steps = *strategy; /* so the nodes of a layer are equally deep */
    if (by_steps.ties == TIES_DEEP) by_steps.ties = TIES_FIRST;
    GraphSearch search = {{problem, controls, .result = result}, .strategy = &by_steps};
    return graph_search_close(&search, expand_layers(&search));
}

/* ---- With a beam ---- */

/* Empties the open list, and returns whether it had a node. */
static bool drop_the_rest(OpenList *open) {
    bool any = false;
    for (Cost priority = 0; open_list_peek(open, &priority); any = true) open_list_pop(open);
    return any;
}

static bool expand_beam(GraphSearch *search) {
    size_t batch = (size_t)search->strategy->batch;
    for (size_t i = 0; i < search->taken_count && !search->goals.kept; i++) {
        if (batch && i % batch == 0 && !graph_search_rank(search)) return false;
        if (!graph_search_step(search, search->taken[i])) return false;
    }
    return true;
}

static SearchStatus follow_beam(GraphSearch *search) {
    Tree *tree = &search->tree;
    if (!graph_search_open_at_start(search)) return tree->status;
    for (bool dropped = false; !search->goals.kept;) {
        if (!graph_search_rank(search) ||
            !graph_search_take(search, strategy_width(search->strategy), UNREACHABLE))
            return tree->status;
        if (!search->taken_count) return dropped ? SEARCH_WIDTH_LIMIT : SEARCH_EXHAUSTED;
        dropped |= drop_the_rest(&tree->open);
        if (!expand_beam(search)) return tree->status;
    }
    return SEARCH_FOUND;
}

SearchStatus breadth_first_beam_search(const Problem *problem, const Strategy *strategy,
                                       const Controls *controls, SearchResult *result) {
    *result = (SearchResult){.lower_bound = problem->start_estimate};
    GraphSearch search = {{problem, controls, .result = result}, strategy, .priority = {0, 1, 1}};
    return graph_search_close(&search, follow_beam(&search));
}
