#include "board/metric.h"
#include "os/clock.h"
#include "search/ida/pdb_beam.h"
#include "solver/cluster/leader.h"
#include "solver/proof/parallel_ida_internal.h"

enum {
    LEAST_BEAM = 64,
    MOST_BEAM = 1 << 18,
    BEAM_NODES_A_LEVEL = 3, /* for each of the width, in the cost of a sweep's */
    MOST_BEAM_MOVES = 255,
    LEAST_PIECES = 1 << 12,
    MOST_PIECES = 1 << 17,
    NODES_A_PIECE = 1 << 14,
    PIECES_A_HAND = 256,
    SPLIT_SHARE = 8, /* one part in this many of the tables' memory is kept for splits and beams */
};

/* Of the next iteration's expected cost. */
static const double BEAM_SHARE = 0.05;
static const double PRUNING_SHARE = 0.25;

double proof_seconds(const Proof *proof, double nodes) {
    return nodes * SECONDS_A_NODE / proof->hands;
}

static bool affords(const Proof *proof, Quote quote, double seconds) {
    double kept = proof->courses->workshop->shelf.budget.table_bytes / SPLIT_SHARE;
    return quote.more <= 0 ||
           (quote.seconds <= seconds && quote.more <= courses_spare_bytes(proof->courses) - kept &&
            clock_now() + 2 * quote.seconds < proof->watch->deadline);
}

bool proof_buy(Proof *proof, Course course, int pruning, double *seconds) {
    Courses *courses = proof->courses;
    Heuristic heuristic = course_heuristic(courses, course);
    Quote quote =
        courses->engines[course] ? (Quote){0} : shelf_quote(&courses->workshop->shelf, &heuristic);
    if (!affords(proof, quote, *seconds)) return false;
    *seconds -= quote.seconds;
    Error error;
    return course_prepare(courses, course, pruning, proof->watch, &error);
}

static void update(Proof *proof, const Crew *crew) {
    proof->search->nodes = proof->nodes_before + crew->nodes;
    if (crew->round->kind != ROUND_SWEEP) return;
    for (size_t *task = &proof->progress->settled; *task < crew->settled; ++*task)
        metric_keep_shorter(METRIC_STM, &proof->search->moves, &crew->tasks[*task].report.moves);
    proof->progress->nodes = proof->sweep_nodes_before + crew->nodes;
    proof->fraction = (double)crew->finished / (double)crew->round->tasks;
}

static bool proceed(void *context, const Crew *crew) {
    Proof *proof = context;
    update(proof, crew);
    return proof->search->proceed(proof->search->context);
}

Ending proof_round(Proof *proof, const Round *round, size_t first, uint64_t *nodes) {
    Crew crew;
    if (!crew_init(&crew, courses_performer(proof->courses), round, first)) return SEARCH_NO_MEMORY;
    crew.proceed = proceed;
    crew.context = proof;
    proof->nodes_before = proof->search->nodes;
    proof->sweep_nodes_before = proof->progress->nodes;
    proof->round_start = clock_now();
    proof->first_task = first;
    cluster_share_round(proof->cluster, &crew);
    Ending ending = crew_run(&crew);
    cluster_share_round(proof->cluster, NULL);
    update(proof, &crew);
    proof->fraction = -1;
    for (size_t i = first; i < round->tasks; i++) {
        Report *report = &crew.tasks[i].report;
        if (nodes) nodes[i] = report->nodes;
        if (crew.tasks[i].done)
            metric_keep_shorter(METRIC_STM, &proof->search->moves, &report->moves);
    }
    crew_release(&crew);
    return ending;
}

double proof_speed(const Proof *proof) {
    double seconds = clock_now() - proof->round_start;
    return seconds > 0 ? (double)(proof->search->nodes - proof->nodes_before) / seconds : 0;
}

/* Tasks are alike in size, once the first few are past. */
double proof_seconds_left(const Proof *proof) {
    if (proof->fraction < 0) return -1;
    double done = proof->fraction - (double)proof->first_task / (double)proof->progress->tasks;
    if (done > 0.2) return (clock_now() - proof->round_start) * (1 - proof->fraction) / done;
    double speed = proof_speed(proof);
    return speed > 0 ? proof_expected(proof) * (1 - proof->fraction) / speed : -1;
}

static bool proven(const Proof *proof) {
    const Search *search = proof->search;
    return search->moves.count && search->moves.count <= (size_t)search->lower_bound;
}

/* The best courses, but for the second, which goes the other way if any does: beams in opposite
 * directions fail for different reasons. */
static void pick_beam_courses(const Proof *proof, Round *round) {
    Course *courses = round->courses;
    round->course_count = proof->hands > 2 ? proof->hands : 2;
    if (round->course_count > proof->ranked) round->course_count = proof->ranked;
    memcpy(courses, proof->ranking, sizeof proof->ranking);
    int other = 1;
    while (other < proof->ranked && course_reversed(courses[other]) == course_reversed(courses[0]))
        other++;
    if (other == proof->ranked) return;
    courses[other] = courses[1];
    courses[1] = proof->ranking[other];
}

static Ending run_beams(Proof *proof) {
    const Search *search = proof->search;
    const Kernel *kernel = proof->courses->engines[proof->progress->course]->kernel;
    int most = search->moves.count ? (int)search->moves.count - 2 : MOST_BEAM_MOVES;
    if (most > 2 * search->lower_bound) most = 2 * search->lower_bound;
    if (search->ceiling && most > search->ceiling) most = search->ceiling;
    if (proof->plain || !kernel->rate) return SEARCH_EXHAUSTED;
    Round round = {
        .kind = ROUND_BEAM, .bound = most, .pruning = pruning_for(proof->courses->first.shape)};
    pick_beam_courses(proof, &round);
    round.tasks = (size_t)round.course_count;

    int at_once = round.course_count < proof->hands ? round.course_count : proof->hands;
    double by_memory =
        courses_spare_bytes(proof->courses) / at_once / (double)beam_bytes_a_node(kernel);
    double width = proof_expected(proof) * BEAM_SHARE /
                   (round.course_count * BEAM_NODES_A_LEVEL * (search->lower_bound + 1));
    if (proof->hands > round.course_count) width = width * round.course_count / proof->hands;
    if (width > by_memory) width = by_memory;
    round.size = width < LEAST_BEAM ? LEAST_BEAM : width > MOST_BEAM ? MOST_BEAM : (uint64_t)width;
    if (round.size < 2 * proof->beam_width) return SEARCH_EXHAUSTED;
    proof->beam_width = (size_t)round.size;

    Error error;
    if (!courses_follow(proof->courses, &round, proof->watch, &error)) return SEARCH_EXHAUSTED;
    return proof_round(proof, &round, 0, NULL);
}

static void deepen_pruning(Proof *proof) {
    Courses *courses = proof->courses;
    Shape shape = courses->first.shape;
    if (!catalog_covers(shape) || proof->progress->pruning == DEEP_PRUNING) return;
    Quote quote = shelf_quote_pruner(&courses->workshop->shelf, shape, DEEP_PRUNING);
    Error error;
    if (affords(proof, quote, proof_seconds(proof, proof_expected(proof) * PRUNING_SHARE)) &&
        course_prepare(courses, proof->progress->course, DEEP_PRUNING, proof->watch, &error))
        proof->progress->pruning = DEEP_PRUNING;
}

static size_t pieces_wanted(const Proof *proof) {
    double by_size = proof_expected(proof) / NODES_A_PIECE;
    size_t pieces = by_size < LEAST_PIECES  ? LEAST_PIECES
                    : by_size > MOST_PIECES ? MOST_PIECES
                                            : (size_t)by_size;
    size_t by_hands = (size_t)proof->hands * PIECES_A_HAND;
    return pieces > by_hands ? pieces : by_hands;
}

/* An iteration that has begun keeps its settled tasks only if the same split can be made again. */
static bool split_iteration(Proof *proof) {
    Courses *courses = proof->courses;
    Progress *progress = proof->progress;
    const Split *split = &courses->split;
    if (progress->tasks &&
        course_split(courses, progress->course, progress->split_bound, SIZE_MAX) &&
        split->fingerprint == progress->fingerprint && split->tasks == progress->tasks)
        return true;
    if (!course_split(courses, progress->course, proof->search->lower_bound, pieces_wanted(proof)))
        return false;
    progress->bound = proof->search->lower_bound;
    progress->split_bound = split->bound;
    progress->fingerprint = split->fingerprint;
    progress->tasks = split->tasks;
    progress->settled = 0;
    progress->nodes = 0;
    return true;
}

static Round sweep_round(const Proof *proof) {
    const Progress *progress = proof->progress;
    size_t best = proof->search->moves.count;
    int ceiling = proof->search->ceiling;
    bool scouting = (!best || best > (size_t)progress->bound + 2) &&
                    (!ceiling || ceiling >= progress->bound + 2);
    return (Round){.kind = ROUND_SWEEP,
                   .bound = progress->bound,
                   .pruning = progress->pruning,
                   .course_count = 1,
                   .courses = {progress->course},
                   .size = scouting,
                   .split_bound = progress->split_bound,
                   .fingerprint = progress->fingerprint,
                   .tasks = progress->tasks};
}

static Ending prepare_course(Proof *proof) {
    Error error;
    if (course_prepare(proof->courses, proof->progress->course, proof->progress->pruning,
                       proof->watch, &error))
        return SEARCH_EXHAUSTED;
    return error.fault == FAULT_STOPPED ? SEARCH_STOPPED : SEARCH_NO_MEMORY;
}

static Ending iterate(Proof *proof) {
    Progress *progress = proof->progress;
    Ending ending = prepare_course(proof);
    if (ending != SEARCH_EXHAUSTED) return ending;
    if (!split_iteration(proof)) return SEARCH_NO_MEMORY;
    Round round = sweep_round(proof);
    ending = proof_round(proof, &round, progress->settled, NULL);
    if (ending != SEARCH_EXHAUSTED) return ending;
    proof->search->lower_bound += 2;
    *progress = (Progress){
        .course = progress->course, .pruning = progress->pruning, .last_nodes = progress->nodes};
    return ending;
}

/* All that can make the next iteration cheaper. What fails for want of memory is only left out. */
static Ending prepare_iteration(Proof *proof) {
    if (run_beams(proof) == SEARCH_STOPPED) return SEARCH_STOPPED;
    if (proven(proof)) return SEARCH_FOUND;
    if (proof_choose_course(proof) == SEARCH_STOPPED) return SEARCH_STOPPED;
    deepen_pruning(proof);
    return SEARCH_EXHAUSTED;
}

/* A saved course or automaton may not be on offer now, or not fit; then the first will do. */
static Ending start(Proof *proof) {
    Progress *progress = proof->progress;
    if (progress->bound != proof->search->lower_bound) progress->tasks = 0;
    Ending ending = SEARCH_NO_MEMORY;
    if (progress->pruning) ending = prepare_course(proof);
    if (ending == SEARCH_NO_MEMORY) {
        *progress = (Progress){.pruning = pruning_for(proof->courses->first.shape),
                               .last_nodes = progress->last_nodes};
        ending = prepare_course(proof);
    }
    proof->fraction = -1;
    proof->ranking[0] = progress->course;
    proof->ranked = 1;
    return ending;
}

Ending proof_run(Proof *proof) {
    Ending ending = start(proof);
    while (ending == SEARCH_EXHAUSTED && !proven(proof) && !search_past_ceiling(proof->search)) {
        if (!proof->progress->tasks) ending = prepare_iteration(proof);
        if (ending == SEARCH_EXHAUSTED) ending = iterate(proof);
    }
    return proven(proof) ? SEARCH_FOUND : ending;
}
