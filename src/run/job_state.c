#include "run/job_state.h"

#include <limits.h>

JobState job_state_of(const Job *job) {
    const Search *search = &job->search;
    return (JobState){search->lower_bound, search->nodes,
                      job->seconds,        search->best.count || job_is_proven(job),
                      search->best,        job->hard || job->proof_state.settled,
                      job->proof_state};
}

bool job_state_give(const JobState *state, Job *job) {
    Moves best = {0};
    if (!moves_copy(&best, &state->best)) return false;
    job_keep(job, &best);
    search_prove(&job->search, state->lower_bound);
    job->search.nodes += state->nodes;
    job->seconds += state->seconds;
    job->hard = state->hard;
    job->proof_state = state->proof_state;

    TablePolicy *policy = job->policy;
    int level = job->proof_state.level;
    if (state->found && job->domain->length(job, &state->best) == (size_t)state->lower_bound)
        job_finish(job, SEARCH_FOUND);
    else if (level > policy->level && level < policy->level_count)
        policy->due = level; /* it has had those tables before */
    return true;
}

void put_moves(WireOut *out, const Moves *moves) {
    wire_put_bytes(out, moves->steps, moves->count);
}

Moves get_moves(WireIn *in) {
    Moves read = {0}, copy = {0};
    read.steps = (uint8_t *)wire_get_bytes(in, &read.count);
    if (!in->failed && !moves_copy(&copy, &read)) in->failed = in->no_memory = true;
    return copy;
}

bool moves_suit(const Moves *moves, const Domain *domain) {
    for (size_t i = 0; i < moves->count; i++)
        if (moves->steps[i] >= domain->move_codes) return false;
    return true;
}

void put_job_state(WireOut *out, const JobState *state) {
    wire_put_number(out, (uint64_t)state->lower_bound);
    wire_put_number(out, state->nodes);
    wire_put_seconds(out, state->seconds);
    wire_put_number(out, state->found);
    put_moves(out, &state->best);
    wire_put_number(out, state->hard);
    if (!state->hard) return;
    const ProofState *progress = &state->proof_state;
    const uint64_t numbers[] = {(uint64_t)progress->level,   (uint64_t)progress->config,
                                (uint64_t)progress->pruning, progress->last_nodes,
                                (uint64_t)progress->bound,   (uint64_t)progress->split_bound,
                                progress->fingerprint,       progress->tasks,
                                progress->settled,           progress->nodes};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) wire_put_number(out, numbers[i]);
}

JobState get_job_state(WireIn *in) {
    JobState state = {0};
    state.lower_bound = wire_get_int(in, INT_MAX / 2);
    state.nodes = wire_get_number(in, INT64_MAX);
    state.seconds = wire_get_seconds(in);
    state.found = wire_get_number(in, 1);
    state.best = get_moves(in);
    state.hard = wire_get_number(in, 1);
    if (!state.hard) return state;
    ProofState *progress = &state.proof_state;
    progress->level = wire_get_int(in, UINT8_MAX);
    progress->config = wire_get_int(in, UINT16_MAX);
    progress->pruning = wire_get_int(in, UINT8_MAX);
    progress->last_nodes = wire_get_number(in, INT64_MAX);
    progress->bound = wire_get_int(in, INT_MAX / 2);
    progress->split_bound = wire_get_int(in, INT_MAX / 2);
    progress->fingerprint = wire_get_number(in, UINT64_MAX);
    progress->tasks = (size_t)wire_get_number(in, UINT32_MAX);
    progress->settled = (size_t)wire_get_number(in, progress->tasks);
    progress->nodes = wire_get_number(in, INT64_MAX);
    return state;
}
