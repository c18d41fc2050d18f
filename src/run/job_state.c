#include "run/job_state.h"

#include <limits.h>

JobState job_state_of(const Job *job) {
    const Search *search = &job->search;
    const Moves *best = job_best(job);
    bool found = best->count || job_is_proven(job);
    return (JobState){search->lower_bound, search->nodes, job->seconds, found, *best,
                      job->hard,           job->level,    job->progress};
}

bool job_state_give(const JobState *state, Job *job) {
    moves_free(&job->search.moves);
    if (!moves_copy(&job->search.moves, &state->moves)) return false;
    search_prove(&job->search, state->lower_bound);
    job->search.nodes += state->nodes;
    job->seconds += state->seconds;
    job->hard = state->hard;
    job->level = state->level;
    job->progress = state->progress;
    TablePolicy *policy = job->policy;
    if (state->found &&
        metric_length(job->instance.metric, &state->moves) == (size_t)state->lower_bound)
        job_finish(job, SEARCH_FOUND);
    else if (job->hard && job->level > policy->level && job->level < policy->level_count)
        policy->due = job->level; /* it has had those tables before */
    return true;
}

void put_job_state(WireOut *out, const JobState *state) {
    wire_put_number(out, (uint64_t)state->lower_bound);
    wire_put_number(out, state->nodes);
    wire_put_seconds(out, state->seconds);
    wire_put_number(out, state->found);
    put_moves(out, &state->moves);
    wire_put_number(out, state->hard);
    if (!state->hard) return;
    const Progress *progress = &state->progress;
    const uint64_t numbers[] = {(uint64_t)state->level,      (uint64_t)progress->config,
                                (uint64_t)progress->pruning, progress->last_nodes,
                                (uint64_t)progress->bound,   (uint64_t)progress->split_bound,
                                progress->fingerprint,       progress->tasks,
                                progress->settled,           progress->nodes};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) wire_put_number(out, numbers[i]);
}

JobState get_job_state(WireIn *in, Puzzle puzzle) {
    JobState state = {0};
    state.lower_bound = wire_get_int(in, INT_MAX / 2);
    state.nodes = wire_get_number(in, INT64_MAX);
    state.seconds = wire_get_seconds(in);
    state.found = wire_get_number(in, 1);
    state.moves = get_moves(in, puzzle);
    state.hard = wire_get_number(in, 1);
    if (!state.hard) return state;
    Progress *progress = &state.progress;
    state.level = wire_get_int(in, UINT8_MAX);
    progress->config = (Config)wire_get_int(in, UINT16_MAX);
    progress->pruning = wire_get_int(in, MAX_AUTOMATON_DEPTH);
    progress->last_nodes = wire_get_number(in, INT64_MAX);
    progress->bound = wire_get_int(in, MAX_PACKED_PATH_DEPTH);
    progress->split_bound = wire_get_int(in, MAX_PACKED_PATH_DEPTH);
    progress->fingerprint = wire_get_number(in, UINT64_MAX);
    progress->tasks = (size_t)wire_get_number(in, UINT32_MAX);
    progress->settled = (size_t)wire_get_number(in, progress->tasks);
    progress->nodes = wire_get_number(in, INT64_MAX);
    return state;
}
