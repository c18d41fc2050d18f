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
    const Automaton *automaton;
    Search *search;
    Position *position;
    Frame *frames; /* by depth, as are the estimates' parts */
    int *parts;
    size_t capacity;
    int start_estimate;
} Ida;

typedef int Stepper(const Estimator *estimator, const Position *position, int cell,
                    const int *parts, int *next_parts);

static FsmState moves_from(const Ida *ida, int cell) {
    Coordinates point = ida->estimator->coordinates[cell];
    Shape shape = ida->position->shape;
    return (FsmState)((point.column > 0) << LEFT | (point.column < shape.width - 1) << RIGHT |
                      (point.row < shape.height - 1) << DOWN | (point.row > 0) << UP);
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
static bool show(const Ida *ida, int depth, int estimate, FsmState fsm, SearchStatus *status) {
    *status = SEARCH_CUT;
    if (search_cut(ida->search)) return false;
    Expansion expansion = {.estimate = estimate, .bound = ida->search->lower_bound};
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        if (fsm >> direction & 1)
            expansion.children[expansion.child_count++] =
                preview_child(ida, depth, expansion.bound, direction);
    Moves path = {0};
    bool traced = trace(ida, depth, &path);
    if (traced) observer_show(ida->search->observer, &path, &expansion);
    moves_free(&path);
    *status = SEARCH_NO_MEMORY;
    return traced;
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
    FsmState fsm =
        ida->automaton ? ida->automaton->start[position->blank] : moves_from(ida, position->blank);
    int left = bound; /* moves that the bound still allows */
    if (observed && !show(ida, 0, ida->start_estimate, fsm, status)) return true;
    for (uint64_t nodes = ida->search->nodes;;) {
        while (!(fsm & FSM_MOVES)) {
            ida->search->nodes = nodes;
            if (left++ == bound) return false;
            parts -= part_count;
            fsm = (--frame)->fsm;
            position_slide(position, frame->blank);
        }
        Direction direction = (Direction)__builtin_ctz(fsm);
        fsm &= fsm - 1;
        if (++nodes % NODES_BETWEEN_CALLS == 0) {
            ida->search->nodes = nodes;
            *status = SEARCH_STOPPED;
            if (!ida->search->proceed(ida->search->context)) return true;
        }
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
        fsm = ida->automaton ? automaton_step(ida->automaton, fsm, direction)
                             : moves_from(ida, cell) & ~(1U << opposite(direction));
        if (!left && position_solved(position)) {
            ida->search->nodes = nodes;
            *status = trace(ida, bound, &ida->search->moves) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
            return true;
        }
        if (observed) {
            ida->search->nodes = nodes;
            if (!show(ida, bound - left, estimate, fsm, status)) return true;
        }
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

static bool iterate_specialised(const Ida *ida, int bound, int *least_cut, SearchStatus *status) {
    const Estimator *estimator = ida->estimator;
    if (ida->search->observer)
        return iterate(ida, bound, least_cut, status, estimator_step, estimator->part_count, true);
    if (!heuristic_unit_steps(&estimator->heuristic))
        return iterate(ida, bound, least_cut, status, estimator_step, estimator->part_count, false);
    TermKind only = estimator->part_count == 1 ? estimator->heuristic.terms[0].kind : TERM_NONE;
    if (only == TERM_MANHATTAN) return iterate(ida, bound, NULL, status, step_manhattan, 1, false);
    if (only == TERM_LINEAR_CONFLICT)
        return iterate(ida, bound, NULL, status, step_linear_conflict, 1, false);
    return iterate(ida, bound, NULL, status, estimator_step, estimator->part_count, false);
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

static SearchStatus deepen(Ida *ida) {
    Search *search = ida->search;
    bool unit_steps = heuristic_unit_steps(&ida->estimator->heuristic);
    for (int next = ida->start_estimate; next != INT_MAX;) {
        search_prove(search, next);
        int bound = position_round_up(ida->position, search->lower_bound, search_step(search));
        search_prove(search, bound);
        if (search_past_ceiling(search)) break;
        next = unit_steps ? bound + 1 : INT_MAX;
        SearchStatus status = SEARCH_EXHAUSTED;
        if (!reserve(ida, bound, &status) || iterate_specialised(ida, bound, &next, &status))
            return status;
    }
    return SEARCH_EXHAUSTED;
}

SearchStatus ida_plain_search(const Estimator *estimator, const Automaton *automaton,
                              const Position *start, Search *search) {
    if (position_solved(start)) return SEARCH_FOUND;
    Ida ida = {estimator, automaton, search, position_copy(start), NULL, NULL, 0, 0};
    SearchStatus status = SEARCH_NO_MEMORY;
    if (ida.position && reserve(&ida, 0, &status)) {
        ida.start_estimate = estimator_start(estimator, start, ida.parts);
        status = deepen(&ida);
    }
    if (status != SEARCH_FOUND) moves_free(&search->moves);
    free(ida.position);
    free(ida.frames);
    free(ida.parts);
    return status;
}
