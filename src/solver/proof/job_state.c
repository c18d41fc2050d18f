#include "solver/proof/job_state.h"

#include <limits.h>

Standing standing_of(const Job *job) {
    const Search *search = &job->search;
    const Moves *best = job_best(job);
    bool found = best->count || job_is_proven(job);
    return (Standing){search->lower_bound, search->nodes, job->seconds, found, *best,
                      job->hard,           job->rung,     job->progress};
}

bool standing_give(const Standing *standing, Job *job) {
    moves_free(&job->search.moves);
    if (!moves_copy(&job->search.moves, &standing->moves)) return false;
    search_prove(&job->search, standing->lower_bound);
    job->search.nodes += standing->nodes;
    job->seconds += standing->seconds;
    job->hard = standing->hard;
    job->rung = standing->rung;
    job->progress = standing->progress;
    Ladder *ladder = job->ladder;
    if (standing->found &&
        metric_length(job->question.metric, &standing->moves) == (size_t)standing->lower_bound)
        job_finish(job, SEARCH_FOUND);
    else if (job->hard && job->rung > ladder->rung && job->rung < ladder->rung_count)
        ladder->due = job->rung; /* it has earned those tables before */
    return true;
}

void put_standing(WireOut *out, const Standing *standing) {
    wire_put_number(out, (uint64_t)standing->lower_bound);
    wire_put_number(out, standing->nodes);
    wire_put_seconds(out, standing->seconds);
    wire_put_number(out, standing->found);
    put_moves(out, &standing->moves);
    wire_put_number(out, standing->hard);
    if (!standing->hard) return;
    const Progress *progress = &standing->progress;
    const uint64_t numbers[] = {(uint64_t)standing->rung,    (uint64_t)progress->course,
                                (uint64_t)progress->pruning, progress->last_nodes,
                                (uint64_t)progress->bound,   (uint64_t)progress->split_bound,
                                progress->fingerprint,       progress->tasks,
                                progress->settled,           progress->nodes};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) wire_put_number(out, numbers[i]);
}

Standing get_standing(WireIn *in, Puzzle puzzle) {
    Standing standing = {0};
    standing.lower_bound = wire_get_int(in, INT_MAX / 2);
    standing.nodes = wire_get_number(in, INT64_MAX);
    standing.seconds = wire_get_seconds(in);
    standing.found = wire_get_number(in, 1);
    standing.moves = get_moves(in, puzzle);
    standing.hard = wire_get_number(in, 1);
    if (!standing.hard) return standing;
    Progress *progress = &standing.progress;
    standing.rung = wire_get_int(in, UINT8_MAX);
    progress->course = (Course)wire_get_int(in, UINT16_MAX);
    progress->pruning = wire_get_int(in, MAX_AUTOMATON_DEPTH);
    progress->last_nodes = wire_get_number(in, INT64_MAX);
    progress->bound = wire_get_int(in, MAX_TRAIL_DEPTH);
    progress->split_bound = wire_get_int(in, MAX_TRAIL_DEPTH);
    progress->fingerprint = wire_get_number(in, UINT64_MAX);
    progress->tasks = (size_t)wire_get_number(in, UINT32_MAX);
    progress->settled = (size_t)wire_get_number(in, progress->tasks);
    progress->nodes = wire_get_number(in, INT64_MAX);
    return standing;
}
