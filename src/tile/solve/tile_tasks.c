#include "tile/solve/tile_tasks.h"

#include <stdlib.h>
#include <string.h>

#include "tile/board/goal.h"
#include "tile/ida/pdb_beam.h"
#include "tile/solve/prover.h"
#include "tile/solve/serialize.h"

Report tile_tasks_perform(const void *prover, size_t task, Workspace *workspace, Search *search) {
    const Prover *self = prover;
    const TaskPlan *tasks = &self->tasks;
    Config config = tasks->configs[tasks->kind == TASKS_ITERATION ? 0 : task];
    const Kernel *kernel = self->engines[config]->kernel;
    const Position *position = prover_position(self, config);
    search->one_parity = self->one_parity;
    SearchStatus status = SEARCH_NO_MEMORY;
    switch (tasks->kind) {
    case TASKS_TRIAL:
        status = ida_count(kernel, workspace, position, tasks->bound, tasks->size, search);
        break;
    case TASKS_BEAM:
        status =
            pdb_beam_search(kernel, workspace, position, (size_t)tasks->size, tasks->bound, search);
        break;
    case TASKS_ITERATION:
        status = split_search(&self->split, kernel, workspace, position, task, tasks->bound,
                              tasks->size, search);
        break;
    }
    if (config_reversed(config)) moves_reverse(&search->moves);

    return (Report){status, search->nodes, search->moves, tasks->bound + search_step(search)};
}

/* ---- Between processes ---- */

/* A position is a permutation of cells, so it travels as a board whose goal is the identity. */
static void put_position(WireOut *out, const Position *position) {
    Board *board = board_new(position->shape, position->homes);
    if (board) put_board(out, board);
    wire_put_number(out, (uint64_t)position->blank);
    out->failed |= !board;
    free(board);
}

static Position *get_position(WireIn *in) {
    Board *board = get_board(in);
    Board *identity = board ? goal_board(GOAL_FIRST, board->shape) : NULL;
    Position *position = identity ? position_new(board, identity) : NULL;
    if (position) position->blank = wire_get_int(in, shape_cells(board->shape) - 1);
    in->failed |= !position;
    free(board);
    free(identity);
    return position;
}

static void put_terms(WireOut *out, const Heuristic *heuristic) {
    wire_put_number(out, (uint64_t)heuristic->term_count);
    for (const Term *term = heuristic->terms; term < heuristic->terms + heuristic->term_count;
         term++) {
        wire_put_number(out, term->kind);
        wire_put_number(out, term->unit_steps);
        wire_put_number(out, (uint64_t)term->group_count);
        for (int group = 0; group < term->group_count; group++)
            wire_put_number(out, term->groups[group]);
    }
}

static void get_terms(WireIn *in, Heuristic *heuristic) {
    heuristic->term_count = wire_get_int(in, MAX_TERMS);
    for (Term *term = heuristic->terms; term < heuristic->terms + heuristic->term_count; term++) {
        term->kind = (TermKind)wire_get_int(in, TERM_DISJOINT);
        term->unit_steps = wire_get_int(in, 1);
        term->group_count = wire_get_int(in, MAX_GROUPS);
        for (int group = 0; group < term->group_count; group++)
            term->groups[group] = wire_get_number(in, UINT64_MAX);
    }
}

void tile_tasks_describe(const void *prover, WireOut *out) {
    const Prover *self = prover;
    const TaskPlan *tasks = &self->tasks;
    put_position(out, self->positions[0]);
    put_terms(out, &self->first);
    wire_put_number(out, self->one_parity);
    wire_put_number(out, tasks->kind);
    wire_put_number(out, (uint64_t)tasks->bound);
    wire_put_number(out, (uint64_t)tasks->pruning);
    wire_put_number(out, (uint64_t)tasks->config_count);
    for (int i = 0; i < tasks->config_count; i++) wire_put_number(out, tasks->configs[i]);
    wire_put_number(out, tasks->size);
    wire_put_number(out, (uint64_t)self->split.bound);
    wire_put_number(out, self->split.fingerprint);
}

static void get_tasks(WireIn *in, TaskPlan *tasks) {
    tasks->kind = (TaskKind)wire_get_int(in, TASKS_ITERATION);
    tasks->bound = wire_get_int(in, MAX_PACKED_PATH_DEPTH);
    tasks->pruning = wire_get_int(in, MAX_AUTOMATON_DEPTH);
    tasks->config_count = wire_get_int(in, MAX_CONFIGS);
    for (int i = 0; i < tasks->config_count; i++)
        tasks->configs[i] = (Config)wire_get_int(in, CONFIGS - 1);
    tasks->size = wire_get_number(in, UINT64_MAX);
}

/* Keeps `former` if it is of the same board, and frees it if not. NULL on failure. */
static Prover *get_prover(Prover *former, Resources *resources, WireIn *in) {
    Position *position = get_position(in);
    Heuristic first = {0};
    if (position) first = (Heuristic){.shape = position->shape, .home = position_home(position)};
    get_terms(in, &first);
    bool one_parity = wire_get_number(in, 1);
    bool read = position && !in->failed;
    Prover *prover = former;
    if (!read || !former || !heuristic_equal(&former->first, &first) ||
        former->one_parity != one_parity ||
        memcmp(former->positions[0]->homes, position->homes,
               (size_t)shape_cells(first.shape) * sizeof *position->homes) != 0) {
        prover_free(former);
        Error error;
        prover = read && make_room_for_engine(resources, &first, &error)
                     ? prover_new(resources, position, one_parity, &first)
                     : NULL;
    }
    free(position);
    return prover;
}

bool tile_tasks_join(void **prover, Resources *resources, WireIn *in, Monitor *monitor) {
    Prover *self = *prover = get_prover(*prover, resources, in);
    if (!self) return false;
    get_tasks(in, &self->tasks);
    int split_bound = wire_get_int(in, MAX_PACKED_PATH_DEPTH);
    uint64_t fingerprint = wire_get_number(in, UINT64_MAX);
    if (in->failed || !prover_load_tasks(self, monitor)) return false;
    return self->tasks.kind != TASKS_ITERATION ||
           (prover_split(self, self->tasks.configs[0], split_bound, SIZE_MAX) &&
            self->split.fingerprint == fingerprint);
}
