#include "cube/ida/half_turn_runs.h"

#include <stdatomic.h>

#include "os/parallel.h"

enum { LONGEST_RUN = 5, TASKS_A_RUN = CUBE_SIDES * FACE_MOVES };

typedef struct {
    const PruneTable *prune_table;
    Cube sides[CUBE_SIDES];
    int bound;
    HalfTurnRun runs[LONGEST_RUN * GODS_NUMBER];
    size_t run_count;
    Search *search;

    atomic_size_t next;
    atomic_uint_fast64_t nodes; /* that the search has yet to be told of */
    atomic_bool over;
    SearchStatus status; /* set, with any moves, by the thread that ends it */
} Shared;

typedef struct {
    Shared *shared;
    int number;
    Search search;
} Worker;

/* Returns whether it is this call that ends it. */
static bool end(Shared *shared, SearchStatus status) {
    bool first = !atomic_exchange(&shared->over, true);
    if (first) shared->status = status;
    return first;
}

static void ask_caller(void *context) {
    Shared *shared = context;
    Search *search = shared->search;
    search->nodes += atomic_exchange(&shared->nodes, 0);
    if (!shared->over && !search->proceed(search->context)) end(shared, SEARCH_STOPPED);
}

static bool proceed(void *context) {
    Worker *self = context;
    self->shared->nodes += self->search.nodes;
    self->search.nodes = 0;
    if (self->number == 0) ask_caller(self->shared);
    return !self->shared->over;
}

static void work(void *context, int number) {
    Shared *shared = context;
    Worker self = {shared, number, {.proceed = proceed, .context = &self}};
    for (size_t task;
         proceed(&self) && (task = shared->next++) < shared->run_count * TASKS_A_RUN;) {
        size_t side = task / FACE_MOVES % CUBE_SIDES;
        CubeIteration iteration = {shared->prune_table, shared->bound,
                                   .run = shared->runs[task / TASKS_A_RUN]};
        Prefix prefix = {1, {(uint8_t)(task % FACE_MOVES)}};
        SearchStatus status =
            cube_search_below(iteration, &shared->sides[side], &prefix, &self.search);
        if (side) cube_moves_reverse(&self.search.moves);
        if (status != SEARCH_EXHAUSTED && end(shared, status))
            shared->search->moves = self.search.moves;
        else
            moves_free(&self.search.moves);
        self.search.moves = (Moves){0};
    }
}

/* A run that starts any later would have the table's moves before it tried too. */
SearchStatus half_turn_runs_search(const PruneTable *prune_table, const Cube *cube, int bound,
                                   int shortest, int threads, Search *search) {
    Shared shared = {prune_table,
                     {*cube, cube_inverse(cube)},
                     bound,
                     .search = search,
                     .status = SEARCH_EXHAUSTED};
    for (int length = LONGEST_RUN; length >= shortest; length--)
        for (int start = 0; start + length + prune_table->shape.base <= bound; start++)
            shared.runs[shared.run_count++] = (HalfTurnRun){length, start};
    parallel_run(threads, work, ask_caller, &shared);
    search->nodes += shared.nodes;
    return shared.status;
}
