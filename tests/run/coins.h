/* The smallest useful domain: pay an amount with coins of the least weight. It has no tables, and
 * its moves have unequal costs. docs/adding-a-puzzle.md goes through it. */
#ifndef LOYD_TESTS_COINS_H
#define LOYD_TESTS_COINS_H

#include <limits.h>
#include <stdlib.h>

#include "run/proof.h"

enum { COINS = 5, TASKS = COINS * COINS };

static const int VALUES[COINS] = {1, 7, 11, 24, 37};
static const int WEIGHTS[COINS] = {30, 90, 130, 290, 410};

/* ---- The instance: an amount, of more than any two coins ---- */

static int amount_of(const Job *job) {
    return *(const int *)job->instance;
}

static int sum(const int *table, const Moves *coins) {
    int total = 0;
    for (size_t i = 0; i < coins->count; i++) total += table[coins->steps[i]];
    return total;
}

static size_t weight(const Job *job, const Moves *coins) {
    (void)job;
    return (size_t)sum(WEIGHTS, coins);
}

static bool replay(const Job *job, Error *error) {
    return sum(VALUES, &job->search.best) == amount_of(job) || fail_replay(error);
}

static void identify(const Job *job, WireOut *out) {
    wire_put_number(out, (uint64_t)amount_of(job));
}

static Result *start_result(const Job *job, loyd_status status, const char *word) {
    Result *result = result_new(status, word);
    result_integer(result, "amount", amount_of(job));
    return result;
}

static void add_moves(const Job *job, Result *result) {
    result_integer(result, "length", (int64_t)job_length(job));
}

/* ---- The proof: a task is the payments that start with two given coins ---- */

typedef struct {
    int amount, bound;
} Iteration;

static SearchStatus begin(Proof *proof) {
    proof->prover = malloc(sizeof(Iteration));
    return proof->prover ? PROOF_GOES_ON : SEARCH_NO_MEMORY;
}

static SearchStatus split(Proof *proof, TaskSet *task_set) {
    *(Iteration *)proof->prover =
        (Iteration){amount_of(proof->job), proof->job->search.lower_bound};
    *task_set = (TaskSet){.tasks = TASKS};
    return PROOF_GOES_ON;
}

/* Goes on from the search's moves, with coins no larger than the last. */
static SearchStatus pay(const Iteration *iteration, Search *search, int *next_bound) {
    Moves *coins = &search->moves;
    int left = iteration->amount - sum(VALUES, coins), spent = sum(WEIGHTS, coins);
    if (spent > iteration->bound && spent < *next_bound) *next_bound = spent;
    if (left < 0 || spent > iteration->bound) return SEARCH_EXHAUSTED;
    if (left == 0) return SEARCH_FOUND;
    if (++search->nodes % 64 == 0 && !search->proceed(search->context)) return SEARCH_STOPPED;
    for (unsigned coin = 0; coin <= coins->steps[coins->count - 1]; coin++) {
        SearchStatus status =
            moves_add(coins, coin) ? pay(iteration, search, next_bound) : SEARCH_NO_MEMORY;
        if (status != SEARCH_EXHAUSTED) return status;
        coins->count--;
    }
    return SEARCH_EXHAUSTED;
}

static Report perform(const void *prover, size_t task, Workspace *workspace, Search *search) {
    (void)workspace;
    Report report = {SEARCH_NO_MEMORY, .next_bound = INT_MAX};
    if (moves_add(&search->moves, (unsigned)(task / COINS)) &&
        moves_add(&search->moves, (unsigned)(task % COINS)))
        report.status = pay(prover, search, &report.next_bound);
    if (report.status != SEARCH_FOUND) moves_free(&search->moves);
    report.nodes = search->nodes;
    report.moves = search->moves;
    return report;
}

static const Domain coins_domain = {
    .name = "amount",
    .others = "other amounts",
    .move_codes = COINS,
    .length = weight,
    .replay = replay,
    .identify = identify,
    .free = free,
    .result = start_result,
    .add_moves = add_moves,
    .proof = {begin, .split = split, .perform = perform, .release = free},
};

/* ---- One level, with no tables ---- */

static bool load(TablePolicy *policy, Resources *resources, int level, Monitor *monitor,
                 Error *error) {
    (void)policy, (void)resources, (void)level, (void)monitor, (void)error;
    return true;
}

static const PolicyKind COINS_KIND = {.load = load, .seconds_a_node = 50e-9};

static void coins_job_open(Job *job, TablePolicy *policy, const Limits *limits, int amount) {
    int *instance = malloc(sizeof amount);
    *job = (Job){&coins_domain, instance, .done = true};
    if (!instance) return;
    *instance = amount;
    job->schedule = schedule_of(limits, 1e9);
    job_start(job, policy);
}

#endif
