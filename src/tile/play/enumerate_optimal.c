#include "tile/play/enumerate_optimal.h"

#include "tile/path/distance_cache.h"

/* The walk looks at the clock each time that it has handled about this many cells. */
enum { CELLS_BETWEEN_CHECKS = 1 << 16 };

_Static_assert(2 * (MAX_SIDE - 1) <= MAX_QUERIES, "a board's moves can be asked about at once");

/* One move. With no steps, it stands before the first of its direction. */
typedef struct {
    Direction direction;
    int steps;
} Slide;

typedef struct {
    QueryRunner *runner;
    Metric metric;
    DistanceCache seen;
    Board *board;
    Moves path;   /* to the board */
    int distance; /* of the board */
    bool whole;   /* nothing has been left out */
    Query *queries;
} Enumeration;

/* Alphabetical, so that a list cut short is the start of the whole one. */
static const Direction FIRST = DOWN;
static const Direction NEXT[DIRECTIONS] = {
    [DOWN] = LEFT, [LEFT] = RIGHT, [RIGHT] = UP, [UP] = DIRECTIONS};

static void play(Board *board, Direction direction, int steps) {
    while (steps--) board_step(board, direction);
}

/* Of the move that has just led to the board. */
static int cost(const Enumeration *enumeration, const Board *board, Direction direction) {
    return rules_last_cost(enumeration->runner->instance->rules, board, direction);
}

/* A shortest solution never undoes a step, nor makes two slides along one line. */
static bool may_follow(const Enumeration *enumeration, Direction direction) {
    if (!enumeration->path.count) return true;
    Direction last = enumeration->path.steps[enumeration->path.count - 1];
    return direction != opposite(last) && (enumeration->metric == METRIC_STM || direction != last);
}

/* Takes the board from the end of one move to the end of the next from the same start. After the
 * last it returns false, with the board back at that start. */
static bool next_slide(const Enumeration *enumeration, Slide *slide) {
    while (slide->direction < DIRECTIONS) {
        if ((!slide->steps || enumeration->metric == METRIC_MTM) &&
            may_follow(enumeration, slide->direction) &&
            board_step(enumeration->board, slide->direction)) {
            slide->steps++;
            return true;
        }
        play(enumeration->board, opposite(slide->direction), slide->steps);
        *slide = (Slide){NEXT[slide->direction], 0};
    }
    return false;
}

static bool remember(Enumeration *enumeration, const Board *board, int lower_bound, bool exact) {
    KnownDistance *known = distance_cache_find(&enumeration->seen, board);
    if (!known &&
        !query_runner_reserve(enumeration->runner, distance_cache_bytes_a_board(board->shape)))
        return false;
    if (!known) known = distance_cache_add(&enumeration->seen, board);
    if (!known) return query_runner_no_memory(enumeration->runner);
    if (lower_bound > known->lower_bound) known->lower_bound = lower_bound;
    known->exact |= exact;
    return true;
}

/* Every board along a shortest solution is on the graph. This moves `board`. */
static bool remember_solution(Enumeration *enumeration, Board *board, const Moves *moves,
                              int distance) {
    for (size_t step = 0; remember(enumeration, board, distance, true);) {
        if (distance == 0) return true;
        size_t stride = metric_stride(enumeration->metric, moves, step);
        play(board, moves->steps[step], (int)stride);
        distance -= cost(enumeration, board, moves->steps[step]);
        step += stride;
    }
    return false;
}

static bool learn(Enumeration *enumeration, Query *query) {
    if (query->reply == REPLY_UNKNOWN) return false;
    if (query->reply == REPLY_NO)
        return remember(enumeration, query->board, query->lower_bound, false);
    return remember_solution(enumeration, query->board, &query->moves, query->lower_bound);
}

/* Finds out which moves from the board stay on the graph. */
static bool survey(Enumeration *enumeration) {
    size_t count = 0;
    for (Slide slide = {FIRST, 0}; next_slide(enumeration, &slide);) {
        int nearer = enumeration->distance - cost(enumeration, enumeration->board, slide.direction);
        const KnownDistance *known = distance_cache_find(&enumeration->seen, enumeration->board);
        if (known && (known->exact || known->lower_bound > nearer)) continue;
        enumeration->queries[count++] =
            query_of(enumeration->runner->instance, enumeration->board, nearer, nearer);
    }
    bool known = query_runner_ask(enumeration->runner, enumeration->queries, count);
    for (size_t i = 0; i < count; i++) {
        known &= !enumeration->runner->failed && learn(enumeration, &enumeration->queries[i]);
        query_release(&enumeration->queries[i]);
    }
    return known;
}

static bool next_on_graph(const Enumeration *enumeration, Slide *slide) {
    while (next_slide(enumeration, slide)) {
        int nearer =
            enumeration->distance - cost(enumeration, enumeration->board, slide->direction);
        const KnownDistance *known = distance_cache_find(&enumeration->seen, enumeration->board);
        if (known && known->exact && known->lower_bound == nearer) return true;
    }
    return false;
}

static bool push(Enumeration *enumeration, Slide slide) {
    enumeration->distance -= cost(enumeration, enumeration->board, slide.direction);
    while (slide.steps--)
        if (!moves_add(&enumeration->path, slide.direction))
            return query_runner_no_memory(enumeration->runner);
    return true;
}

/* The board stays at the end of the move, for next_slide. */
static Slide pop(Enumeration *enumeration) {
    Moves *path = &enumeration->path;
    Slide slide = {path->steps[--path->count], 1};
    for (; enumeration->metric == METRIC_MTM && path->count &&
           path->steps[path->count - 1] == slide.direction;
         path->count--)
        slide.steps++;
    enumeration->distance += cost(enumeration, enumeration->board, slide.direction);
    return slide;
}

/* Once a survey has failed, the walk keeps to what is known. */
static bool walk(Enumeration *enumeration, Visitor *visit, void *context) {
    int between_checks = CELLS_BETWEEN_CHECKS / shape_cells(enumeration->board->shape);
    Slide slide = {FIRST, 0};
    for (int turns = between_checks;;) {
        bool arrived = enumeration->distance == 0;
        if (arrived && !visit(context, &enumeration->path)) return false;
        if (!arrived && !slide.steps && enumeration->whole)
            enumeration->whole = survey(enumeration);
        if (!arrived && next_on_graph(enumeration, &slide)) {
            if (!push(enumeration, slide)) return false;
            slide = (Slide){FIRST, 0};
        } else if (enumeration->path.count) {
            slide = pop(enumeration);
        } else {
            return enumeration->whole;
        }
        if (turns--) continue;
        if (query_runner_stopped(enumeration->runner)) return false;
        turns = between_checks;
    }
}

bool enumerate_optimal(QueryRunner *runner, const Moves *solution, Visitor *visit, void *context) {
    const Instance *instance = runner->instance;
    int distance = (int)instance_length(instance, solution);
    Enumeration enumeration = {.runner = runner,
                               .metric = instance->metric,
                               .board = board_copy(instance->board),
                               .distance = distance,
                               .queries = malloc(MAX_QUERIES * sizeof(Query))};
    Board *along = board_copy(instance->board);
    bool whole = false;
    if (enumeration.board && enumeration.queries && along) {
        enumeration.whole = remember_solution(&enumeration, along, solution, distance);
        whole = walk(&enumeration, visit, context);
    } else {
        query_runner_no_memory(runner);
    }
    free(along);
    free(enumeration.queries);
    free(enumeration.board);
    moves_free(&enumeration.path);
    distance_cache_release(&enumeration.seen);
    return whole;
}
