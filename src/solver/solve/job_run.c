#include "solver/solve/job_run.h"

#include <math.h>

#include "os/clock.h"
#include "solver/solve/method.h"

/* Some ten milliseconds: less than this doesn't repay splitting a search. */
enum { HARD_NODES = 300000 };

/* Solutions this long are answered before more are made: threads find them faster than one thread
 * can print them, and the budget has no room for a backlog. */
enum { BULKY_STEPS = 1 << 15 };

typedef struct {
    Queue *queue;
    Job *job;
    int worker;
    Proof *proof; /* NULL unless it is one */
    size_t best;  /* the length of the job's best solution when alone, or 0 */
    bool improving;
    uint64_t first_nodes;
    double since;   /* the job's times are up to date until then */
    uint64_t nodes; /* and its ladder knows of this many */
} Shift;

static void account(Shift *shift) {
    Job *job = shift->job;
    Ladder *ladder = job->ladder;
    double now = clock_now();
    job->used += now - shift->since;
    job->seconds += now - shift->since;
    shift->since = now;
    job->known_bound = job->search.lower_bound;
    if (shift->improving || ladder->rung + 1 == ladder->rung_count) return;
    ladder->nodes += job->search.nodes - shift->nodes;
    shift->nodes = job->search.nodes;
    int earned = ladder_earned(ladder, queue_pace(shift->queue, job));
    if (earned > ladder->rung) {
        ladder->due = earned;
        queue_hold_up(shift->queue, job);
    }
}

/* A board past 16 cells gains from a proof's preparations, and any other from threads that would
 * otherwise be idle. */
static bool has_turned_hard(const Shift *shift) {
    const Job *job = shift->job;
    const Batch *batch = shift->queue->batch;
    if (job->search.nodes - shift->first_nodes < HARD_NODES || !job->ladder->engine->kernel ||
        batch->options->method > METHOD_IDA || batch->options->alone || job->search.observer ||
        job->effort)
        return false;
    if (shape_cells(job->question.board->shape) > WORD_CELLS) return true;
    return !batch->borrowed && 2 * job->ladder->waiting <= (size_t)queue_hands(shift->queue);
}

bool job_needs_all(const Job *job) {
    return job->anytime.due || (job->hard && job->ladder->engine && job->ladder->engine->kernel);
}

static bool is_spent(const Queue *queue, const Job *job) {
    return queue_seconds_left(queue, job) <= 0 || (job->effort && job->search.nodes >= job->effort);
}

static Prospect prospect_of(const Shift *shift) {
    const Job *job = shift->job;
    size_t best = job->alone ? shift->best : metric_length(job->question.metric, job_best(job));
    return (Prospect){job->question.metric,
                      job->limit,
                      job->used,
                      job->search.nodes,
                      best,
                      job->search.lower_bound,
                      shift->queue->batch->options->optimal};
}

/* If so, the job waits for all threads. */
static bool takes_turn(const Shift *shift) {
    Job *job = shift->job;
    if (!job_is_anytime(job, shift->queue->batch->options)) return false;
    Prospect prospect = prospect_of(shift);
    job->anytime.due = anytime_wants_turn(&job->anytime, &prospect);
    if (job->anytime.due) queue_hold_up(shift->queue, job);
    return job->anytime.due;
}

static bool proceed(void *context) {
    Shift *shift = context;
    Job *job = shift->job;
    Queue *queue = shift->queue;
    account(shift);
    if (shift->worker == 0) {
        queue_attend(queue, job, shift->proof);
        shift->since = clock_now(); /* a slow reader doesn't use up the board's time */
    }
    if (shift->improving) return !is_spent(queue, job) && !queue->batch->watch->interrupted;
    if (job->anytime.due || takes_turn(shift)) return false;
    if (!shift->proof && has_turned_hard(shift)) {
        job->hard = true;
        job->rung = job->ladder->rung;
        job->progress = (Progress){.last_nodes = HARD_NODES / 2};
        if (!queue->batch->borrowed) queue_hold_up(queue, job);
        return false;
    }
    bool in_the_way = job->ladder->due || job > queue->jobs + queue->held_up;
    return !is_spent(queue, job) && !in_the_way && !queue->batch->watch->interrupted;
}

static Position *begin(Shift *shift, Queue *queue, Job *job, int worker) {
    *shift = (Shift){queue,
                     job,
                     worker,
                     .first_nodes = job->search.nodes,
                     .since = clock_now(),
                     .nodes = job->search.nodes};
    job->begun = true;
    job->search.proceed = proceed;
    job->search.context = shift;
    return position_new(job->question.board, job->question.goal);
}

/* A large board whose proof runs out of memory goes on with its turns. */
static Ending review_anytime(Shift *shift, Ending ending) {
    Job *job = shift->job;
    if (job->search.moves.count && job_is_proven(job)) return SEARCH_FOUND;
    job->anytime.hopeless |= ending == SEARCH_FULL;
    if (!job->anytime.hopeless) return ending;
    return !is_spent(shift->queue, job) && takes_turn(shift) ? SEARCH_STOPPED : SEARCH_FULL;
}

/* For a search that ran out of time or memory. */
static Ending fall_back(Shift *shift, Ending ending) {
    Job *job = shift->job;
    const Batch *batch = shift->queue->batch;
    if (!job_has_fallback(job, batch->options) || job->anytime.turns) return ending;
    double kept = job_fallback_seconds(job, batch->options);
    double left = job->limit - job->used;
    if (!job_fall_back(job, left < kept ? left : kept)) return SEARCH_NO_MEMORY;
    shift->improving = true; /* these nodes earn no tables */
    account(shift);
    return job->search.moves.count && job_is_proven(job) ? SEARCH_FOUND : ending;
}

/* Frees the position. */
static void end(Shift *shift, Position *position, Ending ending) {
    Job *job = shift->job;
    const Batch *batch = shift->queue->batch;
    job->search.context = NULL;
    account(shift);
    if (position && job_is_anytime(job, batch->options)) ending = review_anytime(shift, ending);
    free(position);
    bool spent = is_spent(shift->queue, job);
    bool returned = job->hard && batch->borrowed;
    if (ending == SEARCH_STOPPED && !spent && !returned) return;
    if (ending == SEARCH_FULL || (ending == SEARCH_STOPPED && spent))
        ending = fall_back(shift, ending);
    if (job->search.moves.count >= BULKY_STEPS) queue_hold_up(shift->queue, job);
    job_finish(job, ending);
}

/* With a solution in hand, it is enough to look for a shorter one. */
static Ending search_alone(Shift *shift, const Position *position) {
    Job *job = shift->job;
    Search *search = &job->search;
    const Batch *batch = shift->queue->batch;
    int ceiling = search->ceiling;
    shift->best = metric_length(job->question.metric, &search->moves);
    if (shift->best && !ceiling) search->ceiling = (int)shift->best - 1;
    job->aside = search->moves;
    search->moves = (Moves){0};
    job->alone = true;
    Ending ending = method_search(batch->options->method, job->ladder->engine,
                                  &batch->workshop->workspaces[shift->worker], position, search);
    job->alone = false;
    search->ceiling = ceiling;
    moves_free(ending == SEARCH_FOUND ? &job->aside : &search->moves);
    if (ending != SEARCH_FOUND) search->moves = job->aside;
    job->aside = (Moves){0};
    return shift->best && job_is_proven(job) ? SEARCH_FOUND : ending;
}

void shift_alone(Queue *queue, Job *job, int worker) {
    Shift shift;
    Position *position = begin(&shift, queue, job, worker);
    job->search.memory = workshop_spare(queue->batch->workshop, queue->threads);
    end(&shift, position, position ? search_alone(&shift, position) : SEARCH_NO_MEMORY);
}

static void shift_improving(Queue *queue, Job *job) {
    Workshop *workshop = queue->batch->workshop;
    Anytime *anytime = &job->anytime;
    Shift shift;
    Position *position = begin(&shift, queue, job, 0);
    shift.improving = true;
    Prospect prospect = prospect_of(&shift);
    Outing outing = {job->question.metric, .seconds = anytime_seconds(anytime, &prospect),
                     .threads = workshop->shelf.budget.threads};
    job->search.memory = workshop_spare(workshop, 1);
    bool done = position && improve(position, outing, &anytime->experience, &job->search);
    account(&shift);
    anytime->seconds += job->used - prospect.used;
    anytime->turns++;
    anytime->due = false;
    end(&shift, position, done ? SEARCH_STOPPED : SEARCH_NO_MEMORY);
}

static void shift_proving(Queue *queue, Job *job) {
    Batch *batch = queue->batch;
    const Ladder *ladder = job->ladder;
    if (job->rung != ladder->rung) job->progress = (Progress){0};
    job->rung = ladder->rung;

    Shift shift;
    Position *position = begin(&shift, queue, job, 0);
    Courses courses = {0};
    Proof proof = {.courses = &courses,
                   .search = &job->search,
                   .progress = &job->progress,
                   .watch = batch->watch,
                   .cluster = batch->cluster,
                   .hands = queue_hands(queue),
                   .plain = ladder->named || batch->options->method == METHOD_IDA};
    shift.proof = &proof;
    Ending ending = SEARCH_NO_MEMORY;
    batch->watch->deadline = shift.since + queue_seconds_left(queue, job);
    if (position && courses_init(&courses, batch->workshop, position, &ladder->rungs[ladder->rung]))
        ending = proof_run(&proof);
    batch->watch->deadline = INFINITY;
    job->seconds -= courses.seconds;
    courses_release(&courses);
    end(&shift, position, ending);
}

void shift_together(Queue *queue, Job *job) {
    (job->anytime.due ? shift_improving : shift_proving)(queue, job);
}
