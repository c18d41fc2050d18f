#include "puzzle/solve/puzzle_proof.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/solve/puzzle_wire.h"
#include "table/checksum.h"

enum {
    NODES_A_TASK = 1 << 18, /* with fewer, too many of its batches are small */
    TASKS_A_THREAD = 8,
    MOST_TASKS = 1 << 16,
    PREFIXES_A_TASK = 4,
    NODES_A_PREFIX = 256, /* longer prefixes leave out more duplicates */
};

static bool add_to_list(void *context, const uint8_t *moves, int length) {
    SolutionList *list = context;
    size_t place = atomic_fetch_add(&list->found, 1);
    if (place < list->most) memcpy(list->moves + place * (size_t)length, moves, (size_t)length);
    return place < list->most;
}

/* A list is made in one go, as a task that is done twice would add to it twice. */
static SearchStatus start(Job *job, Root *root) {
    const PuzzleJob *self = puzzle_job(job);
    if (self->list && self->list->found > self->list->most) return SEARCH_CUT;
    if (self->list) {
        self->list->found = 0;
        job->proof_state.settled = job->proof_state.tasks = 0;
    }
    SearchStatus status = root_init(root, puzzle_policy_pruning((const PuzzlePolicy *)job->policy),
                                    self->instance.position);
    if (status != SEARCH_CIRCLE || !self->instance.definition) return status;
    return puzzle_job_refuse(job, "no moves bring some of its pieces to their places");
}

SearchStatus puzzle_search_alone(Job *job, Workspace *workspace) {
    Search *search = &job->search;
    Root root;
    SearchStatus status = start(job, &root);
    SolutionList *list = puzzle_job(job)->list;
    uint8_t no_moves = 0;
    Prefixes whole = {0, 1, &no_moves};
    while (status == SEARCH_EXHAUSTED && !search_past_ceiling(search)) {
        if (search->lower_bound > MAX_SEQUENCE) return SEARCH_CUT;
        status = puzzle_iterate(&(PuzzleIteration){&root, search->lower_bound, &whole, 0, 1,
                                                   list ? add_to_list : NULL, list},
                                workspace, search);
        search->lower_bound += status == SEARCH_EXHAUSTED;
    }
    return status;
}

/* ---- As tasks ---- */

typedef struct {
    const PuzzlePolicy *policy;
    Root root;
    Colour *received; /* the position, if it came from another process */
    int bound;
    Prefixes prefixes;
    size_t tasks;
    SolutionList *list;
} PuzzleProver;

SearchStatus puzzle_proof_begin(Proof *proof) {
    PuzzleProver *prover = proof->prover = calloc(1, sizeof *prover);
    if (!prover) return SEARCH_NO_MEMORY;
    prover->policy = (const PuzzlePolicy *)proof->job->policy;
    prover->list = puzzle_job(proof->job)->list;
    ProofState *state = &proof->job->proof_state;
    for (; state->level < prover->policy->base.level; state->level++)
        state->last_nodes /= LEVEL_GROWTH;
    return start(proof->job, &prover->root);
}

void puzzle_proof_release(void *prover) {
    PuzzleProver *self = prover;
    if (!self) return;
    prefixes_release(&self->prefixes);
    free(self->received);
    free(self);
}

static bool list_prefixes(PuzzleProver *self, int length) {
    prefixes_release(&self->prefixes);
    return prefixes_init(&self->prefixes, self->policy->sequences, self->root.position, length,
                         !self->list);
}

static size_t tasks_for(double nodes, int threads) {
    double tasks = nodes / NODES_A_TASK + TASKS_A_THREAD * (threads - 1) + 1;
    return tasks < MOST_TASKS ? (size_t)tasks : MOST_TASKS;
}

static double next_nodes(const Proof *proof) {
    const PuzzleProver *self = proof->prover;
    return (double)proof->job->proof_state.last_nodes * self->policy->sequences->growth;
}

/* Half of the iteration that is about to be run counts toward larger tables: it may end early, and
 * they would not make it free. */
SearchStatus puzzle_proof_prepare(Proof *proof) {
    Job *job = proof->job;
    double next = proof_seconds(proof, next_nodes(proof)) / 2;
    int level = table_policy_choose(
        job->policy, (TimeBudget){proof->threads, schedule_left(&job->schedule), next, next});
    if (level == job->policy->level || job->proof_state.settled) return PROOF_GOES_ON;
    job->policy->due = level;
    return SEARCH_STOPPED; /* until the batch has got them */
}

/* A task's work depends only on the prefixes' length and the number of tasks, not on the tables. */
SearchStatus puzzle_proof_split(Proof *proof, TaskSet *task_set) {
    PuzzleProver *self = proof->prover;
    const Sequences *sequences = self->policy->sequences;
    const ProofState *state = &proof->job->proof_state;
    self->bound = proof->job->search.lower_bound;
    if (self->bound > MAX_SEQUENCE) return SEARCH_CUT;
    double nodes = next_nodes(proof);
    bool begun = state->settled && state->split_bound < self->bound;
    self->tasks = begun ? state->tasks : tasks_for(nodes, proof->threads);
    double wanted =
        (double)(self->tasks * PREFIXES_A_TASK) + nodes / NODES_A_PREFIX / sequences->growth;
    int length = begun ? state->split_bound : prefixes_length(sequences, wanted, self->bound);
    if (!list_prefixes(self, length)) return SEARCH_NO_MEMORY;
    if (self->tasks > self->prefixes.count) self->tasks = self->prefixes.count;
    *task_set = (TaskSet){
        self->tasks, nodes, .split_bound = length,
        .fingerprint = checksum_of(self->prefixes.moves, self->prefixes.count * (size_t)length, 0)};
    return PROOF_GOES_ON;
}

Report puzzle_proof_perform(const void *prover, size_t task, Workspace *workspace, Search *search) {
    const PuzzleProver *self = prover;
    uint64_t count = self->prefixes.count;
    PuzzleIteration iteration = {&self->root,
                                 self->bound,
                                 &self->prefixes,
                                 (size_t)(count * task / self->tasks),
                                 (size_t)(count * (task + 1) / self->tasks),
                                 self->list ? add_to_list : NULL,
                                 self->list};
    SearchStatus status = puzzle_iterate(&iteration, workspace, search);
    return (Report){status, search->nodes, search->moves, self->bound + 1};
}

/* ---- Between processes ---- */

void puzzle_proof_describe(const void *prover, WireOut *out) {
    const PuzzleProver *self = prover;
    put_puzzle(out, self->policy->puzzle);
    put_position(out, self->policy->puzzle, self->root.position);
    wire_put_number(out, (uint64_t)self->bound);
    wire_put_number(out, (uint64_t)self->prefixes.length);
    wire_put_number(out, self->tasks);
    wire_put_number(out, (uint64_t)self->policy->base.level);
}

/* It has the leader's tables if it can, but any give the same answers. */
static bool reach_level(PuzzlePolicy *policy, Resources *resources, int level, Monitor *monitor) {
    Error error;
    if (level >= policy->base.level_count) level = policy->base.level_count - 1;
    return (policy->base.loaded && policy->base.level >= level) ||
           resources_upgrade(resources, &policy->base, level, monitor, &error);
}

bool puzzle_proof_join(void **prover, Resources *resources, WireIn *in, Monitor *monitor) {
    puzzle_proof_release(*prover);
    PuzzleProver *self = *prover = calloc(1, sizeof *self);
    Puzzle *puzzle = self ? get_puzzle(in) : NULL;
    resources_trim(resources);
    PuzzleHash hash;
    PuzzlePolicy *policy = puzzle && puzzle_hash(puzzle, &hash)
                               ? puzzle_policy_for(resources, puzzle, hash, LEVELS_THAT_PAY)
                               : NULL;
    puzzle_free(puzzle);
    if (!policy) return false;
    self->policy = policy;
    self->received = get_position(in, policy->puzzle);
    self->bound = wire_get_int(in, MAX_SEQUENCE);
    int length = wire_get_int(in, MAX_SEQUENCE);
    self->tasks = (size_t)wire_get_number(in, MOST_TASKS);
    int level = wire_get_int(in, MAX_POLICY_LEVELS - 1);
    return !in->failed && length < self->bound && reach_level(policy, resources, level, monitor) &&
           root_init(&self->root, puzzle_policy_pruning(policy), self->received) ==
               SEARCH_EXHAUSTED &&
           list_prefixes(self, length);
}
