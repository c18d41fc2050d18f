#include "tile/solve/trials.h"

#include <string.h>

#include "tile/solve/prover.h"

/* Of the next iteration's expected cost. The first choice gains the most. */
static const double FIRST_SHARE = 0.3;
static const double LATER_SHARE = 0.08;

/* Fewer nodes than this say too little about a configuration. */
static const double LEAST_TRIAL = 3000;

enum {
    SINGLE_GROWTH = 3,   /* how many times larger a tree is with one look-up than with two */
    LEADING_LOOKUPS = 3, /* in each direction, these are paired with the others of the best */
    PAIRED_LOOKUPS = 6,
    FORMER_CONFIGS = 4,
    BUSY_THREADS = 16, /* trials keep about this many busy, and the budget pays for the idle too */
};

typedef struct {
    Proof *proof;
    Prover *prover;
    int step;              /* from one bound to the next */
    double nodes, seconds; /* left to spend, on trials and on tables */
    TaskPlan tasks;
    double each; /* the nodes that the best configuration is expected to take under the task set's
                    bound */
    uint64_t counts[MAX_CONFIGS];
} Trials;

/* Adds the configuration to the task set, if the budget can pay for its tables. */
static void enter(Trials *trials, Config config) {
    TaskPlan *tasks = &trials->tasks;
    for (int i = 0; i < tasks->config_count; i++)
        if (tasks->configs[i] == config) return;
    Monitor *monitor = trials->proof->monitor;
    TableCost cost = prover_cost(trials->prover, config);
    if (tasks->config_count == MAX_CONFIGS ||
        !prover_affords(trials->prover, cost, trials->seconds, monitor))
        return;
    trials->seconds -= cost.seconds;
    Error error;
    if (prover_load(trials->prover, config, tasks->pruning, monitor, &error))
        tasks->configs[tasks->config_count++] = config;
}

/* Picks the highest bound at which that many trials take a third of the budget; false if they would
 * then be too small. */
static bool aim(Trials *trials, int count) {
    trials->tasks.bound = trials->proof->job->search.lower_bound - trials->step;
    trials->each = (double)trials->proof->job->proof_state.last_nodes;
    while (trials->each * count > trials->nodes / 3) {
        trials->each /= GROWTH;
        trials->tasks.bound -= trials->step;
    }
    return trials->each >= LEAST_TRIAL;
}

/* Leaves the configurations sorted, best first; the earlier wins a tie. */
static SearchStatus run(Trials *trials, double most_nodes) {
    TaskPlan *tasks = &trials->tasks;
    tasks->size = (uint64_t)(most_nodes + LEAST_TRIAL);
    trials->prover->tasks = *tasks;
    uint64_t *counts = trials->counts;
    SearchStatus status =
        proof_run_tasks(trials->proof, (TaskSet){.tasks = (size_t)tasks->config_count}, counts);
    for (int i = 0; status == PROOF_GOES_ON && i < tasks->config_count; i++) {
        Config config = tasks->configs[i];
        uint64_t count = counts[i];
        trials->nodes -= (double)count;
        int place = i;
        for (; place && counts[place - 1] > count; place--) {
            tasks->configs[place] = tasks->configs[place - 1];
            counts[place] = counts[place - 1];
        }
        tasks->configs[place] = config;
        counts[place] = count;
    }
    return status;
}

static void enter_pairs(Trials *trials, const TaskPlan *singles, bool reversed) {
    int lookups[PAIRED_LOOKUPS];
    int count = 0;
    for (int i = 0; i < singles->config_count / 2 && count < PAIRED_LOOKUPS; i++)
        if (config_reversed(singles->configs[i]) == reversed)
            lookups[count++] = config_first(singles->configs[i]);
    for (int i = 0; i < count && i < LEADING_LOOKUPS; i++)
        for (int j = i + 1; j < count; j++)
            enter(trials, config_of(reversed, lookups[i], lookups[j]));
}

static SearchStatus enter_configs(Trials *trials) {
    const Prover *prover = trials->prover;
    int lookups = prover->lookups;
    TaskPlan singles = {0};
    if (prover->ranked > 1 && aim(trials, 2 * lookups * SINGLE_GROWTH)) {
        for (int i = 0; i < 2 * lookups; i++) enter(trials, config_of(i % 2, i / 2, i / 2));
        SearchStatus status = run(trials, trials->each * 2 * SINGLE_GROWTH);
        if (status != PROOF_GOES_ON) return status;
        singles = trials->tasks;
        trials->tasks.config_count = 0;
    }
    for (int i = 0; i < prover->ranked && i < FORMER_CONFIGS; i++)
        enter(trials, prover->ranking[i]);
    for (int i = 0; !singles.config_count && i < lookups; i++)
        enter(trials, config_of(i % 2, i / 2 * 2, i / 2 * 2 + 1));
    enter_pairs(trials, &singles, false);
    enter_pairs(trials, &singles, true);
    return PROOF_GOES_ON;
}

static void adopt_best(const Trials *trials) {
    Proof *proof = trials->proof;
    const TaskPlan *tasks = &trials->tasks;
    memcpy(trials->prover->ranking, tasks->configs, sizeof tasks->configs);
    if (tasks->configs[0] == proof->job->proof_state.config) return;
    proof->job->proof_state.config = tasks->configs[0];
    proof->job->proof_state.last_nodes = trials->counts[0];
    for (int bound = tasks->bound + trials->step; bound < proof->job->search.lower_bound;
         bound += trials->step)
        proof->job->proof_state.last_nodes *= GROWTH;
}

SearchStatus trials_run(Proof *proof) {
    Prover *prover = proof->prover;
    if (!prover->lookups) return PROOF_GOES_ON;
    Trials trials = {proof,
                     prover,
                     search_step(&proof->job->search),
                     .nodes =
                         expected_nodes(proof) * (prover->ranked > 1 ? LATER_SHARE : FIRST_SHARE),
                     .seconds = proof_seconds(proof, expected_nodes(proof) * FIRST_SHARE),
                     .tasks = {.kind = TASKS_TRIAL, .pruning = SHALLOW_PRUNING}};
    int busy = proof->cpu_threads < BUSY_THREADS ? proof->cpu_threads : BUSY_THREADS;
    trials.nodes = trials.nodes * busy / proof->threads;
    TaskPlan *tasks = &trials.tasks;
    SearchStatus status = enter_configs(&trials);
    int entered = tasks->config_count;
    if (status != PROOF_GOES_ON || !aim(&trials, entered)) return status;
    for (; tasks->config_count > 1 && tasks->bound < proof->job->search.lower_bound;
         tasks->bound += trials.step) {
        status = run(&trials, 2 * trials.each);
        if (status != PROOF_GOES_ON || trials.counts[0] >= tasks->size) break;
        adopt_best(&trials);
        prover->ranked = entered;
        trials.each = (double)trials.counts[0] * GROWTH;
        tasks->config_count = (tasks->config_count + 2) / 3;
        while (trials.counts[tasks->config_count - 1] >
               2 * trials.counts[0] + (uint64_t)LEAST_TRIAL)
            tasks->config_count--;
        if (trials.each * tasks->config_count > trials.nodes) break;
    }
    return status;
}
