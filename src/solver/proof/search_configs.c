#include "solver/proof/search_configs.h"

#include "os/clock.h"
#include "search/ida/pdb_beam.h"
#include "solver/cluster/message.h"

/* Enough pieces for a few threads, out of the budget's reserve. */
enum { LEAST_SPLIT_BYTES = 3 << 20 };

bool courses_init(Courses *courses, Workshop *workshop, const Position *position,
                  const Heuristic *first) {
    *courses = (Courses){.workshop = workshop,
                         .first = *first,
                         .positions = {position_copy(position), position_reversed(position)}};
    if (catalog_covers(first->shape)) {
        Heuristic entry = catalog_entry(first->shape, first->home, 0);
        if (heuristic_equal(first, &entry)) courses->views = 2 * catalog_size(first->shape);
    }
    return courses->positions[0] && courses->positions[1];
}

void courses_release(Courses *courses) {
    for (int i = 0; i < COURSES; i++) engine_free(courses->engines[i]);
    split_release(&courses->split);
    free(courses->positions[0]);
    free(courses->positions[1]);
}

static const Position *position_of(const Courses *courses, Course course) {
    return courses->positions[course_reversed(course)];
}

static bool course_exists(const Courses *courses, Course course) {
    return course == 0 || (course < COURSES && course_first(course) < courses->views &&
                           course_second(course) < courses->views);
}

static void add_view(Heuristic *heuristic, int view) {
    Heuristic entry = catalog_entry(heuristic->shape, heuristic->home, view / 2);
    heuristic_add(heuristic, &entry.terms[view % 2 % entry.term_count]);
}

Heuristic course_heuristic(const Courses *courses, Course course) {
    if (course == 0) return courses->first;
    Heuristic heuristic = {.shape = courses->first.shape,
                           .home = position_home(position_of(courses, course))};
    add_view(&heuristic, course_first(course));
    add_view(&heuristic, course_second(course));
    return heuristic;
}

double courses_spare_bytes(const Courses *courses) {
    return workshop_spare_bytes(courses->workshop) - (double)courses->split.bytes;
}

bool course_prepare(Courses *courses, Course course, int pruning, Watch *watch, Error *error) {
    if (!course_exists(courses, course)) return fail_input(error, "course", "no such course");
    if (courses->engines[course] && courses->prunings[course] == pruning) return true;
    Workshop *workshop = courses->workshop;
    Heuristic heuristic = course_heuristic(courses, course);
    double start = clock_now();
    Engine *engine =
        engine_new(&workshop->shelf, &heuristic, pruning, workshop->portable, watch, error);
    courses->seconds += clock_now() - start;
    if (!engine) return false;
    if (course == courses->split_course) split_release(&courses->split);
    engine_free(courses->engines[course]);
    courses->engines[course] = engine;
    courses->prunings[course] = (uint8_t)pruning;
    return true;
}

bool course_split(Courses *courses, Course course, int bound, size_t pieces) {
    Split *split = &courses->split;
    const Kernel *kernel = courses->engines[course]->kernel;
    if (course != courses->split_course || split->bound > bound) split_release(split);
    courses->split_course = course;
    if (!split->tasks && !split_start(split, kernel, position_of(courses, course))) return false;
    double spare =
        workshop_spare_bytes(courses->workshop) * 0.9; /* the rest holds the pieces before */
    double room = spare > LEAST_SPLIT_BYTES ? spare : LEAST_SPLIT_BYTES;
    while (split->bound < bound && split->pieces.count < pieces &&
           (double)split_deeper_bytes(split) <= room)
        if (!split_deepen(split, kernel, &courses->workshop->workspaces[0])) break;
    return true;
}

bool courses_follow(Courses *courses, const Round *round, Watch *watch, Error *error) {
    for (int i = 0; i < round->course_count; i++)
        if (!course_prepare(courses, round->courses[i], round->pruning, watch, error)) return false;
    if (round->kind != ROUND_SWEEP) return true;
    if (!course_split(courses, round->courses[0], round->split_bound, SIZE_MAX) ||
        courses->split.fingerprint != round->fingerprint)
        return fail_memory(error);
    return true;
}

/* The bound is known to hold no solution. */
static Ending trial(const Kernel *kernel, Workspace *workspace, const Position *position,
                    const Round *round, Search *search) {
    uint32_t only = 0;
    Fringe root = {.node_size = kernel->node_size, .count = 1, .order = &only};
    Sweep sweep = {.bound = round->bound, .starts = &root};
    sweep.stack = workspace_stack(workspace, kernel, round->bound);
    root.nodes = sweep.stack ? calloc(1, kernel->node_size) : NULL;
    if (!root.nodes) return SEARCH_NO_MEMORY;
    kernel->root(kernel, position, root.nodes);
    SweepState state = sweep_run(kernel, &sweep, round->size, search);
    free(root.nodes);
    return state == SWEEP_PAUSED ? SEARCH_STOPPED : SEARCH_EXHAUSTED;
}

static Report perform(const void *subject, const Round *round, size_t task, int worker,
                      Search *search) {
    const Courses *courses = subject;
    Course course = round->courses[round->kind == ROUND_SWEEP ? 0 : task];
    const Kernel *kernel = courses->engines[course]->kernel;
    const Position *position = position_of(courses, course);
    Workspace *workspace = &courses->workshop->workspaces[worker];
    Ending ending = SEARCH_NO_MEMORY;
    switch (round->kind) {
    case ROUND_TRIAL: ending = trial(kernel, workspace, position, round, search); break;
    case ROUND_BEAM:
        ending =
            beam_search(kernel, workspace, position, (size_t)round->size, round->bound, search);
        break;
    case ROUND_SWEEP:
        ending = split_search(&courses->split, kernel, workspace, position, task, round->bound,
                              round->size, search);
        break;
    }
    if (course_reversed(course)) moves_reverse(&search->moves);
    return (Report){ending, search->nodes, search->moves};
}

static void describe(const void *subject, const Round *round, WireOut *out) {
    const Courses *courses = subject;
    put_round(out, courses->positions[0], &courses->first, round);
}

Performer courses_performer(const Courses *courses) {
    return (Performer){PUZZLE_BOARD, courses, perform, describe,
                       courses->workshop->shelf.budget.threads};
}
