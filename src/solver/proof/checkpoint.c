#include "solver/proof/checkpoint.h"

#include "os/clock.h"
#include "solver/cube/cube_round.h"
#include "store/checksum.h"
#include "store/sealed_file.h"

static const Seal SEAL = {"checkpoint", {0x89, 'L', 'O', 'Y', 'D', 'C', 'P', '\n'}, 1};

/* Saves come often at first, so that a short run that is killed repeats little too. */
static const double LEAST_INTERVAL = 0.25, MOST_INTERVAL = 10, INTERVAL_SHARE = 0.1;

/* In place of a hash of the options, none of which changes a cube's search. */
enum { CUBE_MARK = 0 };

typedef struct {
    uint64_t identity;
    Standing standing;
} Record;

struct Checkpoint {
    SealedFile file;
    Puzzle puzzle;
    uint64_t options; /* a hash of those that change the search */
    Record *records;
    size_t count, room;
    size_t admitted;
    double opened, next_save;
    bool changed, written, complained;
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

static bool hash_question(const Question *question, uint64_t *hash) {
    WireOut out = {0};
    put_board(&out, question->board);
    put_board(&out, question->goal);
    return hash_of(&out, hash);
}

static bool add_record(Checkpoint *checkpoint, Record record) {
    if (checkpoint->count == checkpoint->room) {
        size_t room = 2 * checkpoint->room + 16;
        Record *records = realloc(checkpoint->records, room * sizeof *records);
        if (!records) {
            moves_free(&record.standing.moves);
            return false;
        }
        checkpoint->records = records;
        checkpoint->room = room;
    }
    checkpoint->records[checkpoint->count++] = record;
    return true;
}

static bool decode(Checkpoint *checkpoint, WireIn *in, Error *error) {
    checkpoint->options = wire_get_number(in, UINT64_MAX);
    checkpoint->puzzle = checkpoint->options == CUBE_MARK ? PUZZLE_CUBE : PUZZLE_BOARD;
    for (uint64_t left = wire_get_number(in, in->left); left && !in->failed; left--) {
        Record record = {.identity = wire_get_number(in, UINT64_MAX)};
        record.standing = get_standing(in, checkpoint->puzzle);
        if (!add_record(checkpoint, record) || in->no_memory) return fail_memory(error);
    }
    return (!in->failed && !in->left) ||
           sealed_refuse(&checkpoint->file, "is damaged: it makes no sense", error);
}

static bool load(Checkpoint *checkpoint, const Options *options, Error *error) {
    checkpoint->options = CUBE_MARK;
    if (checkpoint->puzzle == PUZZLE_BOARD && !hash_options(options, &checkpoint->options))
        return fail_memory(error);
    uint8_t *memory = NULL;
    WireIn in = {0};
    bool loaded = sealed_open(&checkpoint->file, &SEAL, options->checkpoint, error) &&
                  sealed_read(&checkpoint->file, &memory, &in, error) &&
                  (!memory || decode(checkpoint, &in, error));
    free(memory);
    return loaded;
}

Checkpoint *checkpoint_open(const Options *options, Puzzle puzzle, Error *error) {
    Checkpoint *checkpoint = calloc(1, sizeof *checkpoint);
    if (!checkpoint) {
        fail_memory(error);
        return NULL;
    }
    checkpoint->puzzle = puzzle;
    checkpoint->opened = clock_now();
    if (load(checkpoint, options, error)) return checkpoint;
    checkpoint_close(checkpoint);
    return NULL;
}

void checkpoint_close(Checkpoint *checkpoint) {
    if (!checkpoint) return;
    sealed_close(&checkpoint->file);
    for (size_t i = 0; i < checkpoint->count; i++)
        moves_free(&checkpoint->records[i].standing.moves);
    free(checkpoint->records);
    free(checkpoint);
}

static bool write_out(Checkpoint *checkpoint, Error *error) {
    WireOut out = {0};
    sealed_begin(&checkpoint->file, &out);
    wire_put_number(&out, checkpoint->options);
    wire_put_number(&out, checkpoint->count);
    for (size_t i = 0; i < checkpoint->count; i++) {
        wire_put_number(&out, checkpoint->records[i].identity);
        put_standing(&out, &checkpoint->records[i].standing);
    }
    bool written = sealed_write(&checkpoint->file, &out, error);
    free(out.bytes);
    checkpoint->changed = !written;
    checkpoint->written |= written;
    return written;
}

static bool holds(const Checkpoint *checkpoint, Puzzle puzzle, Error *error) {
    return checkpoint->puzzle == puzzle ||
           sealed_refuse(&checkpoint->file,
                         puzzle == PUZZLE_CUBE ? "belongs to boards, not cubes"
                                               : "belongs to cubes, not boards",
                         error);
}

/* Moves on to the next record, which is added if the file has no more. */
static bool admit(Checkpoint *checkpoint, uint64_t identity, Error *error) {
    size_t place = checkpoint->admitted++;
    if (place == checkpoint->count)
        return add_record(checkpoint, (Record){.identity = identity}) || fail_memory(error);
    return checkpoint->records[place].identity == identity ||
           sealed_refuse(&checkpoint->file,
                         checkpoint->puzzle == PUZZLE_CUBE
                             ? "belongs to other cubes"
                             : "belongs to other boards or another goal",
                         error);
}

static bool match(Checkpoint *checkpoint, Job *job, Error *error) {
    uint64_t identity = 0;
    if (!hash_question(&job->question, &identity)) return fail_memory(error);
    job->record = checkpoint->admitted;
    bool known = job->record < checkpoint->count;
    if (!admit(checkpoint, identity, error)) return false;
    return !known || job->done || standing_give(&checkpoint->records[job->record].standing, job) ||
           fail_memory(error);
}

bool checkpoint_admit(Checkpoint *checkpoint, const Options *options, Job *jobs, size_t count,
                      Error *error) {
    uint64_t hash = 0;
    if (!holds(checkpoint, PUZZLE_BOARD, error)) return false;
    if (options->method > METHOD_IDA)
        return fail_input(error, "checkpoint", "a checkpoint needs the method auto or ida");
    if (!hash_options(options, &hash)) return fail_memory(error);
    if (hash != checkpoint->options)
        return sealed_refuse(&checkpoint->file, "belongs to another method, heuristic or metric",
                             error);
    bool work = false;
    for (Job *job = jobs; job < jobs + count; job++) {
        if (job->question.goal && !match(checkpoint, job, error)) return false;
        work |= !job->done;
    }
    /* Better to learn now than after hours that the file can't be written. */
    return !work || checkpoint->written || write_out(checkpoint, error);
}

const Standing *checkpoint_admit_cube(Checkpoint *checkpoint, const Cube *cube, Error *error) {
    WireOut out = {0};
    put_cube(&out, cube);
    uint64_t identity = 0;
    if (!(hash_of(&out, &identity) || fail_memory(error)) ||
        !holds(checkpoint, PUZZLE_CUBE, error) || !admit(checkpoint, identity, error))
        return NULL;
    const Standing *known = &checkpoint->records[checkpoint->admitted - 1].standing;
    bool proven = known->found && known->moves.count == (size_t)known->lower_bound;
    return proven || checkpoint->written || write_out(checkpoint, error) ? known : NULL;
}

static void note(Checkpoint *checkpoint, size_t record, Standing standing) {
    Standing *noted = &checkpoint->records[record].standing;
    Moves moves = {0};
    if (standing.lower_bound < noted->lower_bound || !moves_copy(&moves, &standing.moves)) return;
    moves_free(&noted->moves);
    *noted = standing;
    noted->moves = moves;
    checkpoint->changed = true;
}

void checkpoint_note(Checkpoint *checkpoint, const Job *job) {
    if (job->ladder && job->begun) note(checkpoint, job->record, standing_of(job));
}

void checkpoint_note_cube(Checkpoint *checkpoint, const Standing *standing) {
    note(checkpoint, checkpoint->admitted - 1, *standing);
}

void checkpoint_glance(Checkpoint *checkpoint, const Job *job) {
    Standing *noted = &checkpoint->records[job->record].standing;
    int bound = job->known_bound;
    if (bound <= noted->lower_bound) return;
    noted->lower_bound = bound;
    checkpoint->changed = true;
}

bool checkpoint_due(const Checkpoint *checkpoint) {
    return clock_now() >= checkpoint->next_save;
}

void checkpoint_save(Checkpoint *checkpoint, Watch *watch) {
    Error error;
    if (checkpoint->changed && !write_out(checkpoint, &error) && !checkpoint->complained) {
        checkpoint->complained = true;
        watch_note(watch, "%s; going on, and trying again from time to time", error.message);
    }
    double now = clock_now();
    double interval = (now - checkpoint->opened) * INTERVAL_SHARE;
    checkpoint->next_save = now + (interval < LEAST_INTERVAL  ? LEAST_INTERVAL
                                   : interval > MOST_INTERVAL ? MOST_INTERVAL
                                                              : interval);
}
