#include "tile/ida/ida_plain.h"

#include <limits.h>

enum { NODES_BETWEEN_CALLS = 4096 };

typedef struct {
    FsmState fsm; /* its moves are those not yet tried */
    uint16_t blank;
    uint8_t arrival; /* the Direction that led here */
} Frame;

typedef struct {
    const Estimator *estimator;
    PlainIda how;
    Search *search;
    Position *position;
    Frame *frames; /* by depth, as are the estimates' parts */
    int *parts;
    size_t capacity;
    int start_estimate;
    unsigned bits[DIRECTIONS]; /* in a state of the automaton, for the move that way */
} Ida;

typedef int Stepper(const Estimator *estimator, const Position *position, int cell,
                    const int *parts, int *next_parts);

static FsmState moves_from(const Ida *ida, int cell) {
    Coordinates point = ida->estimator->coordinates[cell];
    Shape shape = ida->position->shape;
    const unsigned *bits = ida->bits;
    return (FsmState)((point.column > 0) * bits[LEFT] |
                      (point.column < shape.width - 1) * bits[RIGHT] |
                      (point.row < shape.height - 1) * bits[DOWN] | (point.row > 0) * bits[UP]);
}

static bool trace(const Ida *ida, int depth, Moves *moves) {
    for (int step = 1; step <= depth; step++)
        if (!moves_add(moves, ida->frames[step].arrival)) return false;
    return true;
}

static Child preview_child(const Ida *ida, int depth, int bound, Direction direction) {
    Position *position = ida->position;
    int *parts = ida->parts + (size_t)depth * (size_t)ida->estimator->part_count;
    int blank = position->blank;
    int cell = shape_neighbour(position->shape, blank, direction);
    int estimate =
        estimator_step(ida->estimator, position, cell, parts, parts + ida->estimator->part_count);
    if (depth + 1 + estimate > bound) return (Child){direction, estimate, NODE_PRUNED};
    position_slide(position, cell);
    NodeStatus status = position_solved(position) ? NODE_GOAL : NODE_LIVE;
    position_slide(position, blank);
    return (Child){direction, estimate, status};
}

/* Shows the node just entered with all its children, which the search itself generates only one by
 * one. False if the search must end. */
static bool show(const Ida *ida, int depth, int bound, int estimate, FsmState fsm,
                 SearchStatus *status) {
    *status = SEARCH_CUT;
    if (search_cut(ida->search)) return false;
    Expansion expansion = {.estimate = estimate, .bound = bound};
    for (int i = 0; i < DIRECTIONS; i++)
        if (fsm >> i & 1)
            expansion.children[expansion.child_count++] =
                preview_child(ida, depth, bound, ida->how.order.directions[i]);
    Moves path = {0};
    bool traced = trace(ida, depth, &path);
    if (traced) observer_show(ida->search->observer, &path, &expansion);
    moves_free(&path);
    *status = SEARCH_NO_MEMORY;
    return traced;
}

/* The count of nodes at which to ask whether it may go on. */
static uint64_t next_check(const Ida *ida, uint64_t nodes) {
    uint64_t round = nodes - nodes % NODES_BETWEEN_CALLS + NODES_BETWEEN_CALLS;
    return round < ida->how.most_nodes ? round : ida->how.most_nodes;
}

static bool may_go_on(const Ida *ida, uint64_t nodes, SearchStatus *status) {
    ida->search->nodes = nodes;
    *status = nodes == ida->how.most_nodes ? SEARCH_NODE_LIMIT : SEARCH_STOPPED;
    return *status == SEARCH_STOPPED && ida->search->proceed(ida->search->context);
}

static inline void count_expansion(Counts *counts, int depth) {
    counts->expanded++;
    if ((uint64_t)depth >= counts->peak_open)
        counts->peak_nodes = counts->peak_open = (uint64_t)depth + 1;
}

/* One iteration; false if it ran out of nodes under the bound, with the position as it was. Unless
 * NULL, `least_cut` is lowered to the cost of each child that is cut off. */
static inline __attribute__((always_inline)) bool iterate(const Ida *ida, int bound, int *least_cut,
                                                          SearchStatus *status, Stepper *step,
                                                          int part_count, bool observed) {
    Position *position = ida->position;
    const Offsets offsets = shape_offsets(position->shape);
    Frame *frame = ida->frames;
    int *parts = ida->parts;
    FsmState fsm = ida->how.automaton ? ida->how.automaton->start[position->blank]
                                      : moves_from(ida, position->blank);
    int left = bound; /* moves that the bound still allows */
    if (observed && !show(ida, 0, bound, ida->start_estimate, fsm, status)) return true;
    Counts *counts = &ida->search->counts;
    count_expansion(counts, 0);
    for (uint64_t nodes = ida->search->nodes, check = next_check(ida, nodes);;) {
        while (!(fsm & FSM_MOVES)) {
            ida->search->nodes = nodes;
            if (left++ == bound) return false;
            parts -= part_count;
            fsm = (--frame)->fsm;
            position_slide(position, frame->blank);
        }
        Direction direction = ida->how.order.directions[__builtin_ctz(fsm)];
        fsm &= fsm - 1;
        if (nodes == check) {
            if (!may_go_on(ida, nodes, status)) return true;
            check = next_check(ida, nodes);
        }
        nodes++;
        int cell = position->blank + offsets.toward[direction];
        int estimate = step(ida->estimator, position, cell, parts, parts + part_count);
        if (estimate >= left) {
            int cost = bound - left + 1 + estimate;
            if (least_cut && cost < *least_cut) *least_cut = cost;
            continue;
        }

        frame->fsm = fsm;
        frame->blank = (uint16_t)position->blank;
        (++frame)->arrival = (uint8_t)direction;
        parts += part_count;
        left--;
        position_slide(position, cell);
        fsm = ida->how.automaton ? automaton_step(ida->how.automaton, fsm, direction)
                                 : moves_from(ida, cell) & ~ida->bits[opposite(direction)];
        if (!left && position_solved(position)) {
            ida->search->nodes = nodes;
            *status = trace(ida, bound, &ida->search->moves) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
            return true;
        }
        if (observed) {
            ida->search->nodes = nodes;
            if (!show(ida, bound - left, bound, estimate, fsm, status)) return true;
        }
        count_expansion(counts, bound - left);
    }
}

static inline int step_manhattan(const Estimator *estimator, const Position *position, int cell,
                                 const int *parts, int *next_parts) {
    return *next_parts = *parts + manhattan_change(estimator->coordinates, position, cell);
}

static inline int step_linear_conflict(const Estimator *estimator, const Position *position,
                                       int cell, const int *parts, int *next_parts) {
    return *next_parts = *parts + linear_conflict_change(estimator->coordinates, position, cell);
}

/* Under the Manhattan distance, with or without conflicts, a cost rises by 0 or 2. */
static bool iterate_specialised(const Ida *ida, int bound, int *least_cut, SearchStatus *status) {
    const Estimator *estimator = ida->estimator;
    if (ida->search->observer)
        return iterate(ida, bound, least_cut, status, estimator_step, estimator->part_count, true);
    bool simple = estimator->part_count == 1 && heuristic_unit_steps(&estimator->heuristic);
    TermKind only = simple ? estimator->heuristic.terms[0].kind : TERM_NONE;
    if (ida->how.as_published && (only == TERM_MANHATTAN || only == TERM_LINEAR_CONFLICT))
        *least_cut = bound + 2;
    if (only == TERM_MANHATTAN) return iterate(ida, bound, NULL, status, step_manhattan, 1, false);
    if (only == TERM_LINEAR_CONFLICT)
        return iterate(ida, bound, NULL, status, step_linear_conflict, 1, false);
    return iterate(ida, bound, least_cut, status, estimator_step, estimator->part_count, false);
}

/* A node at the bound still has its children estimated, hence one more. */
static bool reserve(Ida *ida, int bound, SearchStatus *status) {
    size_t depths = (size_t)bound + 2;
    if (depths <= ida->capacity) return true;
    ida->capacity = depths + 32;
    size_t depth_bytes = sizeof(Frame) + (size_t)ida->estimator->part_count * sizeof(int);
    *status = SEARCH_FULL;
    if (ida->capacity > search_memory(ida->search) / depth_bytes) return false;
    *status = SEARCH_NO_MEMORY;
    Frame *frames = realloc(ida->frames, ida->capacity * sizeof *frames);
    if (frames) ida->frames = frames;
    int *parts =
        realloc(ida->parts, ida->capacity * (size_t)ida->estimator->part_count * sizeof *parts);
    if (parts) ida->parts = parts;
    return frames && parts;
}

static bool begin_iteration(Search *search, int bound) {
    search->counts.nodes = search->nodes;
    return !search->counted || counts_begin_iteration(&search->counts, bound);
}

static SearchStatus deepen(Ida *ida) {
    Search *search = ida->search;
    bool by_steps = !ida->how.as_published && heuristic_unit_steps(&ida->estimator->heuristic);
    for (int next = ida->start_estimate; next != INT_MAX;) {
        search_prove(search, next);
        search_prove(search,
                     position_round_up(ida->position, search->lower_bound, search_step(search)));
        if (search_past_ceiling(search)) break;
        int bound = ida->how.as_published ? next : search->lower_bound;
        if (!begin_iteration(search, bound)) return SEARCH_NO_MEMORY;
        if (position_solved(ida->position)) return SEARCH_FOUND;
        next = by_steps ? bound + 1 : INT_MAX;
        SearchStatus status = SEARCH_EXHAUSTED;
        if (!reserve(ida, bound, &status) || iterate_specialised(ida, bound, &next, &status))
            return status;
    }
    return SEARCH_EXHAUSTED;
}

SearchStatus ida_plain_search(const Estimator *estimator, PlainIda how, const Position *start,
                              Search *search) {
    Ida ida = {estimator, how, search, .position = position_copy(start)};
    for (int i = 0; i < DIRECTIONS; i++) ida.bits[how.order.directions[i]] = 1U << i;
    SearchStatus status = SEARCH_NO_MEMORY;
    if (ida.position && reserve(&ida, 0, &status)) {
        ida.start_estimate = estimator_start(estimator, start, ida.parts);
        status = deepen(&ida);
    }
    if (!position_solved(start))
        search_prove(search, position_round_up(start, 1, search_step(search)));
    search->counts.nodes = search->nodes;
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    free(ida.position);
    free(ida.frames);
    free(ida.parts);
    return status;
}
