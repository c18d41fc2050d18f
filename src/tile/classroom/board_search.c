#include "tile/classroom/board_search.h"

#include <limits.h>

#include "tile/classroom/model_call.h"
#include "tile/ida/observer.h"

/* Its first field is what the callbacks get. */
typedef struct {
    BoardProblem board;
    ModelCall *call;
} Run;

static bool show(const MoveProblem *puzzle, Search *search, const Branching *branching) {
    const Path *path = &branching->path;
    const SuccessorList *children = branching->children;
    const unsigned char *state = path->states + (path->count - 1) * children->state_size;
    void *context = puzzle->problem.context;
    Expansion expansion = {.estimate = ((const Run *)puzzle)->board.estimate(context, state),
                           .live = (int)branching->live,
                           .open = {branching->open[0], branching->open[1]},
                           .bound = branching->bound < INT_MAX ? (int)branching->bound : 0,
                           .backward = branching->backward};
    for (size_t i = branching->first_child; i < children->count; i++) {
        const Successor *child = &children->successors[i];
        Direction move = puzzle->move(context, state, successor_list_state(children, i));
        expansion.children[expansion.child_count++] =
            (Child){move, (int)child->estimate, child->status};
    }
    Moves moves = {0};
    bool traced = path_moves(puzzle, path, &moves);
    if (traced) observer_show(search->observer, &moves, &expansion);
    moves_free(&moves);
    return traced;
}

static bool accept(const MoveProblem *puzzle, const Search *search, const Path *path) {
    return model_call_audit(((const Run *)puzzle)->call, path, search->lower_bound);
}

SearchStatus board_search(const BoardProblem *board, const BoardStrategy *strategy,
                          Search *search) {
    ModelCall call = {board, .strategy = strategy};
    Model model;
    size_t memory = search->memory;
    Run run = {*board, &call};
    MoveProblem *puzzle = &run.board.moves;
    if (strategy->model.estimate) {
        search->memory = search_memory(search);
        model = model_call_model(&call, &search->memory);
        puzzle->problem.model = &model;
        puzzle->accept = accept;
    }
    if (search->observer) {
        puzzle->show = show;
        puzzle->most_steps = (uint64_t)search->observer->capacity;
    }
    SearchStatus status = move_search(puzzle, &strategy->general, search);
    search->memory = memory;
    model_call_release(&call);
    return call.failed ? call.status : status;
}
