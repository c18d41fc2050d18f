#include "run/checkpoint.h"

#include <string.h>

#include "cube/solve/cube_tasks.h"
#include "os/clock.h"
#include "run/checkpoint_file.h"
#include "table/checksum.h"

/* Saves come often at first, so that a short run that is killed repeats little too. */
static const double LEAST_INTERVAL = 0.25, MOST_INTERVAL = 10, INTERVAL_SHARE = 0.1;

enum {
    ADMITTED_BYTES = 256 << 10, /* of saved records at once; the budget's scratch covers them */
    UNSAVED_SHARE = 64,         /* of the cap, for finished records while the disk is full */
};

struct Checkpoint {
    CheckpointFile *file;
    Metric metric;
    Record *records; /* of the boards or the cube admitted last */
    size_t count, capacity;
    size_t finished; /* that many of them have gone to the file */
    bool cut;        /* the call has more boards than there was room for */
    double opened, next_save;
    bool changed, written, complained, stuck;
};

static bool hash_of(WireOut *out, uint64_t *hash) {
    if (!out->failed) *hash = checksum_of(out->bytes, out->size, 0);
    free(out->bytes);
    return !out->failed;
}

static bool hash_options(const Options *options, uint64_t *hash) {
    WireOut out = {0};
    wire_put_text(&out, method_name(options->heuristic ? METHOD_IDA : options->method));
    wire_put_text(&out, options->heuristic);
    if (options->metric != METRIC_STM) wire_put_text(&out, metric_name(options->metric));
    return hash_of(&out, hash);
}

/* `metric` is the option's; a board may come with another. */
static bool hash_instance(const Instance *instance, Metric metric, uint64_t *hash) {
    WireOut out = {0};
    put_board(&out, instance->board);
    put_board(&out, instance->goal);
    if (instance->metric != metric) wire_put_text(&out, metric_name(instance->metric));
    return hash_of(&out, hash);
}

static CheckpointFile *open_file(const Options *options, Puzzle puzzle, Error *error) {
    uint64_t hash = CUBE_MARK;
    if (puzzle == PUZZLE_BOARD && !(hash_options(options, &hash) || fail_memory(error)))
        return NULL;
    size_t spare = (size_t)(budget_of(options).memory / UNSAVED_SHARE);
    return checkpoint_file_open(options->checkpoint, hash, spare, error);
}

Checkpoint *checkpoint_open(const Options *options, Puzzle puzzle, Error *error) {
    Checkpoint *checkpoint = calloc(1, sizeof *checkpoint);
    if (!checkpoint) {
        fail_memory(error);
        return NULL;
    }
    checkpoint->metric = options->metric;
    checkpoint->opened = clock_now();
    checkpoint->file = open_file(options, puzzle, error);
    if (checkpoint->file) return checkpoint;
    free(checkpoint);
    return NULL;
}

void checkpoint_close(Checkpoint *checkpoint) {
    if (!checkpoint) return;
    checkpoint_file_close(checkpoint->file);
    for (size_t i = 0; i < checkpoint->count; i++) moves_free(&checkpoint->records[i].state.moves);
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

static bool holds(const Checkpoint *checkpoint, Puzzle puzzle, Error *error) {
    return checkpoint_file_puzzle(checkpoint->file) == puzzle ||
           checkpoint_file_refuse(checkpoint->file,
                                  puzzle == PUZZLE_CUBE ? "belongs to boards, not cubes"
                                                        : "belongs to cubes, not boards",
                                  error);
}

static void finish_next(Checkpoint *checkpoint) {
    Record *record = &checkpoint->records[checkpoint->finished++];
    checkpoint_file_finish(checkpoint->file, record);
    moves_free(&record->state.moves);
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

/* Takes the file's next record, or a new one if it has no more. NULL on failure. */
static const JobState *admit(Checkpoint *checkpoint, uint64_t identity, Error *error) {
    Record *record = &checkpoint->records[checkpoint->count++];
    *record = (Record){.identity = identity};
    if (!checkpoint_file_read(checkpoint->file, record, error)) return NULL;
    if (record->identity == identity) return &record->state;
    checkpoint_file_refuse(checkpoint->file,
                           checkpoint_file_puzzle(checkpoint->file) == PUZZLE_CUBE
                               ? "belongs to other cubes"
                               : "belongs to other boards or another goal",
                           error);
    return NULL;
}

static bool match(Checkpoint *checkpoint, Job *job, Error *error) {
    uint64_t identity = 0;
    if (!hash_instance(&job->instance, checkpoint->metric, &identity)) return fail_memory(error);
    job->record = checkpoint->count;
    const JobState *known = admit(checkpoint, identity, error);
    return known && (job->done || job_state_give(known, job) || fail_memory(error));
}

bool checkpoint_admit(Checkpoint *checkpoint, const Options *options, Job *jobs, size_t count,
                      Error *error) {
    uint64_t hash = 0;
    if (!holds(checkpoint, PUZZLE_BOARD, error)) return false;
    if (options->method > METHOD_IDA)
        return fail_input(error, "checkpoint", "a checkpoint needs the method auto or ida");
    if (!hash_options(options, &hash)) return fail_memory(error);
    if (hash != checkpoint_file_options(checkpoint->file))
        return checkpoint_file_refuse(checkpoint->file,
                                      "belongs to another method, heuristic or metric", error);
    if (!make_room(checkpoint, count, error)) return false;
    bool work = false;
    for (Job *job = jobs; job < jobs + count; job++) {
        if (job->instance.goal && !match(checkpoint, job, error)) return false;
        work |= !job->done;
    }
    /* Better to learn now than after hours that the file can't be written. */
    return !work || checkpoint->written || write_out(checkpoint, error);
}

const JobState *checkpoint_admit_cube(Checkpoint *checkpoint, const Cube *cube, Error *error) {
    WireOut out = {0};
    put_cube(&out, cube);
    uint64_t identity = 0;
    if (!(hash_of(&out, &identity) || fail_memory(error)) ||
        !holds(checkpoint, PUZZLE_CUBE, error) || !make_room(checkpoint, 1, error))
        return NULL;
    const JobState *known = admit(checkpoint, identity, error);
    if (!known) return NULL;
    bool proven = known->found && known->moves.count == (size_t)known->lower_bound;
    return proven || checkpoint->written || write_out(checkpoint, error) ? known : NULL;
}

static bool same_moves(const Moves *a, const Moves *b) {
    return a->count == b->count && (!a->count || memcmp(a->steps, b->steps, a->count) == 0);
}

static void note(Checkpoint *checkpoint, size_t record, JobState state) {
    JobState *noted = &checkpoint->records[record].state;
    if (state.lower_bound < noted->lower_bound) return;
    Moves moves = noted->moves;
    if (!same_moves(&moves, &state.moves)) {
        moves = (Moves){0};
        if (!moves_copy(&moves, &state.moves)) return;
        moves_free(&noted->moves);
    }
    *noted = state;
    noted->moves = moves;
    checkpoint->changed = true;
}

void checkpoint_note(Checkpoint *checkpoint, const Job *job) {
    if (!job->instance.goal || job->record < checkpoint->finished) return;
    if (job->policy && job->begun) note(checkpoint, job->record, job_state_of(job));
    if (job->done && job->record == checkpoint->finished) finish_next(checkpoint);
}

void checkpoint_note_cube(Checkpoint *checkpoint, const JobState *state) {
    note(checkpoint, 0, *state);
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

static void complain(Checkpoint *checkpoint, const Error *error, Watch *watch) {
    checkpoint->stuck = checkpoint_file_is_stuck(checkpoint->file);
    if (checkpoint->stuck)
        watch_note(watch, "%s; it stays as last saved, as --memory can't hold more for it",
                   error->message);
    else if (!checkpoint->complained)
        watch_note(watch, "%s; going on, and trying again from time to time", error->message);
    checkpoint->complained = true;
}

void checkpoint_save(Checkpoint *checkpoint, Watch *watch) {
    if (checkpoint->cut && !watch->interrupted && !checkpoint_due(checkpoint)) return;
    Error error;
    if (checkpoint->changed && !checkpoint->stuck && !write_out(checkpoint, &error))
        complain(checkpoint, &error, watch);
    double now = clock_now();
    double interval = (now - checkpoint->opened) * INTERVAL_SHARE;
    checkpoint->next_save = now + (interval < LEAST_INTERVAL  ? LEAST_INTERVAL
                                   : interval > MOST_INTERVAL ? MOST_INTERVAL
                                                              : interval);
}
