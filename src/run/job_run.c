#include "run/job_run.h"

#include <math.h>

#include "os/clock.h"

/* Some ten milliseconds: less than this doesn't repay splitting a search. */
enum { HARD_NODES = 300000 };

/* Solutions this long are answered before more are made: threads find them faster than one thread
 * can print them, and the budget has no room for a backlog. */
enum { BULKY_STEPS = 1 << 15 };

typedef struct {
    Queue *queue;
    Job *job;
    int worker;
    Proof *proof;  /* NULL unless it is one */
    size_t length; /* of the job's best solution at the start */
    uint64_t first_nodes;
    double since;   /* the job's times are up to date until then */
    uint64_t nodes; /* and this many of its nodes are accounted for */
} JobRun;

/* Charges the job for its time, and counts an exact search's nodes toward better tables. */
static void account(JobRun *run) {
    Job *job = run->job;
    double seconds = clock_now() - run->since;
    uint64_t nodes = job->search.nodes - run->nodes;
    run->since += seconds;
    run->nodes += nodes;
    job->schedule.used += seconds;
    job->seconds += seconds;
    job->known_bound = job->search.lower_bound;
    if (job->improving) return;
    job->schedule.proving += seconds;
    queue_count_nodes(run->queue, job, nodes);
}

bool job_turns_hard(Queue *queue, Job *job, double nodes, uint64_t last_nodes) {
    if (nodes < HARD_NODES || !job->may.split || !job->policy->splits) return false;
    bool from_leader = queue->batch->from_leader;
    if (!job->may.split_early &&
        (from_leader || 2 * job->policy->waiting > (size_t)queue->all_threads))
        return false;
    job->hard = true;
    job->proof_state = (ProofState){job->policy->level, .last_nodes = last_nodes};
    if (!from_leader) queue_hold_up(queue, job);
    return true;
}

bool job_needs_all(const Job *job) {
    return job->schedule.due || job_is_never_alone(job) || (job->hard && job->policy->splits);
}

static bool has_all_its_nodes(const Job *job) {
    return job->max_nodes && job->search.nodes >= job->max_nodes;
}

static bool has_run_out(const JobRun *run) {
    return queue_seconds_left(run->queue, run->job) <= 0 || has_all_its_nodes(run->job);
}

/* If so, the job waits for all threads. */
static bool takes_turn(const JobRun *run) {
    Job *job = run->job;
    if (!job->may.take_turns) return false;
    size_t length = run->proof ? job_length(job) : run->length;
    double forecast = job->domain->forecast(job, length, run->queue->all_threads);
    job->schedule.due = schedule_wants_turn(&job->schedule, job->search.nodes, forecast);
    if (job->schedule.due) queue_hold_up(run->queue, job);
    return job->schedule.due;
}

static bool proceed(void *context) {
    JobRun *run = context;
    Job *job = run->job;
    Queue *queue = run->queue;
    account(run);
    if (run->worker == 0) {
        queue_poll(queue, job, run->proof);
        run->since = clock_now(); /* a slow reader doesn't use up the job's time */
    }
    if (job->improving) return !has_run_out(run) && !queue->batch->monitor->interrupted;
    if (job->schedule.due || takes_turn(run)) return false;
    if (!run->proof &&
        job_turns_hard(queue, job, (double)(job->search.nodes - run->first_nodes), HARD_NODES / 2))
        return false;
    return !has_run_out(run) && !queue_stops(queue, job);
}

/* `threads` searches share the memory that the tables leave. */
static void begin(JobRun *run, Queue *queue, Job *job, int worker, int threads) {
    Search *search = &job->search;
    *run = (JobRun){queue,           job,           worker,      NULL,
                    job_length(job), search->nodes, clock_now(), search->nodes};
    job->begun = true;
    search->memory = resources_spare(queue->batch->resources, threads);
    search->proceed = proceed;
    search->context = run;
}

/* For a search that ran out of time or memory. */
static SearchStatus fall_back(JobRun *run, SearchStatus status) {
    Job *job = run->job;
    if (!job->may.fall_back || job->schedule.turns) return status;
    double kept = job->may.take_turns ? 0 : schedule_fallback_seconds(&job->schedule);
    double left = schedule_left(&job->schedule);
    if (!job->domain->fall_back(job, left < kept ? left : kept)) return SEARCH_NO_MEMORY;
    job->improving = true;
    account(run);
    job->improving = false;
    return job_is_proven(job) ? SEARCH_FOUND : status;
}

/* Finishes the job, unless it only has to wait. */
static void end(JobRun *run, SearchStatus status) {
    Job *job = run->job;
    job->search.context = NULL;
    account(run);
    job->improving = false;
    if (status == SEARCH_INTERRUPTED) {
        run->queue->batch->monitor->interrupted = true;
        return;
    }
    if (job_is_proven(job)) status = SEARCH_FOUND;
    if (status == SEARCH_STOPPED && has_all_its_nodes(job)) status = SEARCH_NODE_LIMIT;
    bool run_out = has_run_out(run);
    /* A job whose proof runs out of memory goes on with its turns. */
    job->schedule.hopeless |= status == SEARCH_FULL;
    if (job->may.take_turns && job->schedule.hopeless &&
        (status == SEARCH_FULL || status == SEARCH_STOPPED))
        status = !run_out && takes_turn(run) ? SEARCH_STOPPED : SEARCH_FULL;
    bool returned = job->hard && run->queue->batch->from_leader;
    if (status == SEARCH_STOPPED && !run_out && !returned) return;
    if (status == SEARCH_FULL || (status == SEARCH_STOPPED && run_out))
        status = fall_back(run, status);
    if (job->search.best.count >= BULKY_STEPS) queue_hold_up(run->queue, job);
    job_finish(job, status);
}

/* With a solution in hand, it is enough to look for a shorter one. */
void job_run_alone(Queue *queue, Job *job, int worker) {
    JobRun run;
    begin(&run, queue, job, worker, queue->threads);
    Search *search = &job->search;
    int ceiling = search->ceiling;
    if (run.length && !ceiling) search->ceiling = (int)run.length - 1;
    SearchStatus status = job->domain->search(job, &queue->batch->resources->workspaces[worker]);
    search->ceiling = ceiling;
    if (status == SEARCH_FOUND) job_keep(job, &search->moves);
    moves_free(&search->moves);
    end(&run, status);
}

static SearchStatus take_turn(JobRun *run) {
    Job *job = run->job;
    double seconds = schedule_turn_seconds(&job->schedule, job->domain->first_turn);
    job->improving = true;
    SearchStatus status = job->domain->improve(job, run->queue->batch->resources, seconds);
    job->schedule.turns++;
    job->schedule.due = false;
    return status;
}

static SearchStatus prove(JobRun *run) {
    Queue *queue = run->queue;
    Monitor *monitor = queue->batch->monitor;
    Proof proof = {run->job, queue->batch->resources, &queue->backends, monitor, .prover = NULL};
    run->proof = &proof;
    monitor->deadline = run->since + queue_seconds_left(queue, run->job);
    SearchStatus status = proof_run(&proof);
    monitor->deadline = INFINITY;
    run->proof = NULL;
    return status;
}

void job_run_together(Queue *queue, Job *job) {
    Resources *resources = queue->batch->resources;
    JobRun run;
    begin(&run, queue, job, 0, 1);
    resources->setup_seconds = 0;
    SearchStatus status = job_is_proven(job)  ? SEARCH_FOUND
                          : job->schedule.due ? take_turn(&run)
                                              : prove(&run);
    job->seconds -= resources->setup_seconds;
    end(&run, status);
}
