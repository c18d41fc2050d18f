#include "run/checkpoint.h"

#include <stdlib.h>
#include <string.h>

#include "os/clock.h"

/* Saves come often at first, so that a short run that is killed repeats little too. */
static const double LEAST_INTERVAL = 0.25, MOST_INTERVAL = 10, INTERVAL_SHARE = 0.1;

/* Of saved records at once; the budget's scratch covers them. */
enum { ADMITTED_BYTES = 256 << 10 };

struct Checkpoint {
    CheckpointFile *file;

    Record *records; /* of the jobs admitted last */
    size_t count, capacity;
    size_t finished; /* that many of them have gone to the file */
    bool cut;        /* the call has more jobs than there was room for */
    double opened, next_save;
    bool changed, written, complained, stuck;
};

Checkpoint *checkpoint_new(CheckpointFile *file) {
    Checkpoint *checkpoint = malloc(sizeof *checkpoint);
    if (checkpoint)
        *checkpoint = (Checkpoint){file, .opened = clock_now()};
    else
        checkpoint_file_close(file);
    return checkpoint;
}

const CheckpointFile *checkpoint_file(const Checkpoint *checkpoint) {
    return checkpoint->file;
}

void checkpoint_close(Checkpoint *checkpoint) {
    if (!checkpoint) return;
    checkpoint_file_close(checkpoint->file);
    for (size_t i = 0; i < checkpoint->count; i++) moves_free(&checkpoint->records[i].state.best);
    free(checkpoint->records);
    free(checkpoint);
}

size_t checkpoint_room(Checkpoint *checkpoint, size_t most) {
    size_t capacity = checkpoint_file_ahead(checkpoint->file, most, ADMITTED_BYTES);
    checkpoint->cut = capacity < most;
    return capacity;
}

static bool write_out(Checkpoint *checkpoint, Error *error) {
    bool written =
        checkpoint_file_save(checkpoint->file, checkpoint->records + checkpoint->finished,
                             checkpoint->count - checkpoint->finished, error);
    checkpoint->changed = !written;
    checkpoint->written |= written;
    return written;
}

static void finish_next(Checkpoint *checkpoint) {
    Record *record = &checkpoint->records[checkpoint->finished++];
    checkpoint_file_finish(checkpoint->file, record);
    moves_free(&record->state.best);
}

/* Finishes the records in hand, and makes room for `count` others. */
static bool make_room(Checkpoint *checkpoint, size_t count, Error *error) {
    while (checkpoint->finished < checkpoint->count) finish_next(checkpoint);
    checkpoint->finished = checkpoint->count = 0;
    if (count <= checkpoint->capacity) return true;
    free(checkpoint->records);
    checkpoint->records = calloc(count, sizeof(Record));
    checkpoint->capacity = checkpoint->records ? count : 0;
    return checkpoint->records || fail_memory(error);
}

/* Takes the file's next record, or a new one if it has no more. */
static bool admit(Checkpoint *checkpoint, Job *job, Error *error) {
    WireOut out = {0};
    uint64_t identity = 0;
    job->domain->identify(job, &out);
    if (!wire_hash(&out, &identity)) return fail_memory(error);
    job->record = checkpoint->count++;
    Record *record = &checkpoint->records[job->record];
    *record = (Record){.identity = identity};
    if (!checkpoint_file_read(checkpoint->file, record, error)) return false;
    if (record->identity != identity)
        return checkpoint_file_refuse_for(checkpoint->file, job->domain->others, error);
    if (!moves_suit(&record->state.best, job->domain))
        return checkpoint_file_refuse_nonsense(checkpoint->file, error);
    return job->done || job_state_give(&record->state, job) || fail_memory(error);
}

bool checkpoint_admit(Checkpoint *checkpoint, Job *jobs, size_t count, Error *error) {
    if (!make_room(checkpoint, count, error)) return false;
    bool work = false;
    for (Job *job = jobs; job < jobs + count; job++) {
        if (job->instance && !admit(checkpoint, job, error)) return false;
        work |= !job->done;
    }
    /* Better to learn now than after hours that the file can't be written. */
    return !work || checkpoint->written || write_out(checkpoint, error);
}

static bool same_moves(const Moves *a, const Moves *b) {
    return a->count == b->count && (!a->count || memcmp(a->steps, b->steps, a->count) == 0);
}

static void note(Checkpoint *checkpoint, size_t record, JobState state) {
    JobState *noted = &checkpoint->records[record].state;
    if (state.lower_bound < noted->lower_bound) return;
    Moves moves = noted->best;
    if (!same_moves(&moves, &state.best)) {
        moves = (Moves){0};
        if (!moves_copy(&moves, &state.best)) return;
        moves_free(&noted->best);
    }
    *noted = state;
    noted->best = moves;
    checkpoint->changed = true;
}

void checkpoint_note(Checkpoint *checkpoint, const Job *job) {
    if (!job->instance || job->record < checkpoint->finished) return;
    if (job->policy && job->begun) note(checkpoint, job->record, job_state_of(job));
    if (job->done && job->record == checkpoint->finished) finish_next(checkpoint);
}

void checkpoint_note_running(Checkpoint *checkpoint, const Job *job) {
    JobState *noted = &checkpoint->records[job->record].state;
    int bound = job->known_bound;
    if (bound <= noted->lower_bound) return;
    noted->lower_bound = bound;
    checkpoint->changed = true;
}

bool checkpoint_due(const Checkpoint *checkpoint) {
    return clock_now() >= checkpoint->next_save;
}

static void complain(Checkpoint *checkpoint, const Error *error, Monitor *monitor) {
    checkpoint->stuck = checkpoint_file_is_stuck(checkpoint->file);
    if (checkpoint->stuck)
        monitor_note(monitor, "%s; it stays as last saved, as --memory can't hold more for it",
                     error->message);
    else if (!checkpoint->complained)
        monitor_note(monitor, "%s; going on, and trying again from time to time", error->message);
    checkpoint->complained = true;
}

void checkpoint_save(Checkpoint *checkpoint, Monitor *monitor) {
    if (checkpoint->cut && !monitor->interrupted && !checkpoint_due(checkpoint)) return;
    Error error;
    if (checkpoint->changed && !checkpoint->stuck && !write_out(checkpoint, &error))
        complain(checkpoint, &error, monitor);
    double now = clock_now();
    double interval = (now - checkpoint->opened) * INTERVAL_SHARE;
    checkpoint->next_save = now + (interval < LEAST_INTERVAL  ? LEAST_INTERVAL
                                   : interval > MOST_INTERVAL ? MOST_INTERVAL
                                                              : interval);
}
