/* Picks a board's configuration by trial. Single look-ups run a small iteration first, if the
 * budget allows, and the best are paired. Then all pairs run one, and the best third of them the
 * next, for as long as the budget lasts. */
#include "tile/solve/tile_proof.h"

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
    double nodes, seconds; /* left to spend, on trials and on tables */
    TaskSet task_set;
    double each; /* the nodes that the best configuration is expected to take under the task set's
                    bound */
    uint64_t counts[MAX_CONFIGS];
} Trials;

/* Adds the configuration to the task set, if the budget can pay for its tables. */
static void enter(Trials *trials, Config config) {
    TaskSet *task_set = &trials->task_set;
    for (int i = 0; i < task_set->config_count; i++)
        if (task_set->configs[i] == config) return;
    if (task_set->config_count < MAX_CONFIGS &&
        proof_prepare_within(trials->proof, config, task_set->pruning, &trials->seconds))
        task_set->configs[task_set->config_count++] = config;
}

/* Picks the highest bound at which that many trials take a third of the budget; false if they would
 * then be too small. */
static bool aim(Trials *trials, int count) {
    trials->task_set.bound = trials->proof->search->lower_bound - 2;
    trials->each = (double)trials->proof->progress->last_nodes;
    while (trials->each * count > trials->nodes / 3) {
        trials->each /= GROWTH;
        trials->task_set.bound -= 2;
    }
    return trials->each >= LEAST_TRIAL;
}

/* Leaves the configurations sorted, best first; the earlier wins a tie. */
static SearchStatus run(Trials *trials, double most_nodes) {
    TaskSet *task_set = &trials->task_set;
    task_set->size = (uint64_t)(most_nodes + LEAST_TRIAL);
    task_set->tasks = (size_t)task_set->config_count;
    uint64_t *counts = trials->counts;
    SearchStatus status = proof_task_set(trials->proof, task_set, 0, counts);
    for (int i = 0; status == SEARCH_EXHAUSTED && i < task_set->config_count; i++) {
        Config config = task_set->configs[i];
        uint64_t count = counts[i];
        trials->nodes -= (double)count;
        int place = i;
        for (; place && counts[place - 1] > count; place--) {
            task_set->configs[place] = task_set->configs[place - 1];
            counts[place] = counts[place - 1];
        }
        task_set->configs[place] = config;
        counts[place] = count;
    }
    return status;
}

static void enter_pairs(Trials *trials, const TaskSet *singles, bool reversed) {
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
    const Proof *proof = trials->proof;
    int lookups = proof->configs->lookups;
    TaskSet singles = {0};
    if (proof->ranked > 1 && aim(trials, 2 * lookups * SINGLE_GROWTH)) {
        for (int i = 0; i < 2 * lookups; i++) enter(trials, config_of(i % 2, i / 2, i / 2));
        SearchStatus status = run(trials, trials->each * 2 * SINGLE_GROWTH);
        if (status != SEARCH_EXHAUSTED) return status;
        singles = trials->task_set;
        trials->task_set.config_count = 0;
    }
    for (int i = 0; i < proof->ranked && i < FORMER_CONFIGS; i++) enter(trials, proof->ranking[i]);
    for (int i = 0; !singles.config_count && i < lookups; i++)
        enter(trials, config_of(i % 2, i / 2 * 2, i / 2 * 2 + 1));
    enter_pairs(trials, &singles, false);
    enter_pairs(trials, &singles, true);
    return SEARCH_EXHAUSTED;
}

static void adopt_best(const Trials *trials) {
    Proof *proof = trials->proof;
    const TaskSet *task_set = &trials->task_set;
    memcpy(proof->ranking, task_set->configs, sizeof proof->ranking);
    if (task_set->configs[0] == proof->progress->config) return;
    proof->progress->config = task_set->configs[0];
    proof->progress->last_nodes = trials->counts[0];
    for (int bound = task_set->bound + 2; bound < proof->search->lower_bound; bound += 2)
        proof->progress->last_nodes *= GROWTH;
}

SearchStatus proof_choose_config(Proof *proof) {
    if (proof->plain || !proof->configs->lookups) return SEARCH_EXHAUSTED;
    Trials trials = {.proof = proof,
                     .nodes =
                         proof_expected(proof) * (proof->ranked > 1 ? LATER_SHARE : FIRST_SHARE),
                     .seconds = proof_seconds(proof, proof_expected(proof) * FIRST_SHARE),
                     .task_set = {.kind = TASK_SET_TRIAL, .pruning = SHALLOW_PRUNING}};
    if (proof->total_threads > BUSY_THREADS)
        trials.nodes = trials.nodes * BUSY_THREADS / proof->total_threads;
    TaskSet *task_set = &trials.task_set;
    SearchStatus status = enter_configs(&trials);
    int entered = task_set->config_count;
    if (status != SEARCH_EXHAUSTED || !aim(&trials, entered)) return status;
    for (; task_set->config_count > 1 && task_set->bound < proof->search->lower_bound;
         task_set->bound += 2) {
        status = run(&trials, 2 * trials.each);
        if (status != SEARCH_EXHAUSTED || trials.counts[0] >= task_set->size) break;
        adopt_best(&trials);
        proof->ranked = entered;
        trials.each = (double)trials.counts[0] * GROWTH;
        task_set->config_count = (task_set->config_count + 2) / 3;
        while (trials.counts[task_set->config_count - 1] >
               2 * trials.counts[0] + (uint64_t)LEAST_TRIAL)
            task_set->config_count--;
        if (trials.each * task_set->config_count > trials.nodes) break;
    }
    return status;
}
