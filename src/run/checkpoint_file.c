#include "run/checkpoint_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "os/folder.h"
#include "os/lock.h"
#include "os/memory.h"
#include "os/path.h"
#include "table/checksum.h"
#include "table/little_endian.h"
#include "table/paths.h"

enum { MAGIC_SIZE = 8, SUM_SIZE = 8, CHUNK = 1 << 15 };

/* The magic, and the version. */
static const uint8_t HEAD[] = {0x89, 'L', 'O', 'Y', 'D', 'C', 'P', '\n', 1, 0, 0, 0};

/* Records in an open file. */
typedef struct {
    File file;
    uint64_t at, end;
    uint64_t count;
} Span;

typedef struct {
    Span span;
    uint8_t *buffer; /* pages, so that a long solution leaves no hole in the heap */
    size_t size;
    WireIn in; /* within that, the span's first bytes */
} Reader;

struct CheckpointFile {
    Path path, draft, lock_path;
    Lock lock;
    bool locked, found, scratched;
    uint64_t mark;
    Reader unread; /* if the file was found */

    Span finished;   /* in the scratch file, if there is one, and then in `pending` */
    File scratch;    /* for writing to that */
    WireOut pending; /* at most about `spare` bytes */
    size_t spare;
    int problem; /* unless 0, why some finished records were dropped */
};

uint64_t checkpoint_file_mark(const CheckpointFile *file) {
    return file->mark;
}

static bool refuse(const CheckpointFile *file, const char *why, Error *error) {
    return fail_input(error, "checkpoint", "the checkpoint %.200s %s; it was left as it is",
                      file->path.text, why);
}

bool checkpoint_file_refuse_for(const CheckpointFile *file, const char *owner, Error *error) {
    char why[100];
    snprintf(why, sizeof why, "belongs to %s", owner);
    return refuse(file, why, error);
}

static bool fail_to(const char *verb, const CheckpointFile *file, int problem, Error *error) {
    if (problem == ENOMEM) return fail_memory(error);
    return fail_io(error, "can't %s the checkpoint %.200s: %s", verb, file->path.text,
                   file_problem(problem));
}

/* Bytes on their way into a checksum, and into a file unless that is NULL. A problem sticks. */
typedef struct {
    const File *file;
    Checksum sum;
    int problem;
} Sink;

static void sink_bytes(Sink *sink, const uint8_t *bytes, size_t size) {
    if (sink->problem || !size) return;
    if (sink->file) sink->problem = file_write(*sink->file, sink->sum.length, bytes, size);
    checksum_add(&sink->sum, bytes, size);
}

static void sink_span(Sink *sink, Span span) {
    uint8_t chunk[CHUNK];
    for (; span.at < span.end && !sink->problem; span.at += CHUNK) {
        size_t size = span.end - span.at < CHUNK ? (size_t)(span.end - span.at) : CHUNK;
        sink->problem = file_read(span.file, span.at, chunk, size);
        sink_bytes(sink, chunk, size);
    }
}

/* Empties `out`. */
static void sink_wire(Sink *sink, WireOut *out) {
    if (out->failed) sink->problem = ENOMEM;
    sink_bytes(sink, out->bytes, out->size);
    free(out->bytes);
    *out = (WireOut){0};
}

/* ---- Reading ---- */

bool checkpoint_file_refuse_nonsense(const CheckpointFile *file, Error *error) {
    return refuse(file, "is damaged: it makes no sense", error);
}

static void drop_buffer(Reader *reader) {
    pages_free(reader->buffer, reader->size);
    *reader = (Reader){.span = reader->span};
}

/* Buffers more of the span than before. */
static bool refill(const CheckpointFile *file, Reader *reader, Error *error) {
    uint64_t left = reader->span.end - reader->span.at;
    if (reader->in.left == left) return checkpoint_file_refuse_nonsense(file, error);
    size_t size = reader->in.left + reader->in.left / 2 + CHUNK;
    if (size > left) size = (size_t)left;
    drop_buffer(reader);
    reader->buffer = pages_alloc(size);
    reader->size = size;
    int problem = reader->buffer
                      ? file_read(reader->span.file, reader->span.at, reader->buffer, size)
                      : ENOMEM;
    reader->in = (WireIn){.at = reader->buffer, .left = problem ? 0 : size};
    return !problem || fail_to("read", file, problem, error);
}

static void consume(Reader *reader, WireIn rest) {
    reader->span.at += reader->in.left - rest.left;
    reader->in = rest;
    if (rest.at - reader->buffer > CHUNK) drop_buffer(reader);
}

/* Only decoding tells a record's size, so it is tried on ever more bytes. */
static bool read_record(const CheckpointFile *file, Reader *reader, Record *record, Error *error) {
    while (reader->in.left || refill(file, reader, error)) {
        WireIn in = reader->in;
        record->identity = wire_get_number(&in, UINT64_MAX);
        record->state = get_job_state(&in);
        if (!in.failed) {
            consume(reader, in);
            reader->span.count--;
            return true;
        }
        moves_free(&record->state.best);
        if (in.no_memory) return fail_memory(error);
        if (!refill(file, reader, error)) break;
    }
    return false;
}

bool checkpoint_file_read(CheckpointFile *file, Record *record, Error *error) {
    return !file->unread.span.count || read_record(file, &file->unread, record, error);
}

/* Moves past records until none is left or that many bytes are passed. */
static bool skip(const CheckpointFile *file, Span *span, uint64_t bytes, Error *error) {
    Reader reader = {.span = *span};
    bool read = true;
    while (read && reader.span.count && reader.span.at - span->at < bytes) {
        Record record = {0};
        read = read_record(file, &reader, &record, error);
        moves_free(&record.state.best);
    }
    drop_buffer(&reader);
    *span = reader.span;
    return read;
}

/* A failure is left for the reading itself to meet. */
size_t checkpoint_file_ahead(const CheckpointFile *file, size_t most, size_t bytes) {
    Span span = file->unread.span;
    if (most <= 1 || span.end - span.at <= bytes) return most;
    uint64_t count = span.count < most ? span.count : most;
    span.count = count;
    Error error;
    if (!skip(file, &span, bytes, &error)) return 1;
    return span.count ? (size_t)(count - span.count) : most;
}

/* The head is checked first, so that a large foreign file is refused unread. */
static bool check_seal(const CheckpointFile *file, uint64_t size, Error *error) {
    uint8_t head[sizeof HEAD], sum[SUM_SIZE];
    File source = file->unread.span.file;
    if (size < sizeof head + sizeof sum) return refuse(file, "is damaged: it is cut short", error);
    int problem = file_read(source, 0, head, sizeof head);
    if (problem) return fail_to("read", file, problem, error);
    if (memcmp(head, HEAD, MAGIC_SIZE) != 0)
        return refuse(file, "is some other kind of file", error);
    if (memcmp(head, HEAD, sizeof head) != 0)
        return refuse(file, "is damaged, or from a later version of loyd", error);
    Sink sink = {.problem = file_read(source, size - sizeof sum, sum, sizeof sum)};
    checksum_start(&sink.sum, 0);
    sink_span(&sink, (Span){source, .end = size - sizeof sum});
    if (sink.problem) return fail_to("read", file, sink.problem, error);
    return checksum_value(&sink.sum) == load_le64(sum) ||
           refuse(file, "is damaged: it fails its checksum", error);
}

static bool load(CheckpointFile *file, Error *error) {
    Reader *reader = &file->unread;
    uint64_t size = 0;
    int problem = file_open(file->path.text, &reader->span.file, &size);
    if (problem == FILE_IRREGULAR) return refuse(file, "is not a regular file", error);
    if (problem) return problem == FILE_ABSENT || fail_to("read", file, problem, error);
    file->found = true;
    reader->span.at = sizeof HEAD;
    reader->span.end = size - SUM_SIZE;
    if (!check_seal(file, size, error) || !refill(file, reader, error)) return false;
    WireIn in = reader->in;
    file->mark = wire_get_number(&in, UINT64_MAX);
    reader->span.count = wire_get_number(&in, size);
    consume(reader, in);
    Span rest = reader->span;
    return skip(file, &rest, UINT64_MAX, error) &&
           ((!in.failed && rest.at == rest.end) || checkpoint_file_refuse_nonsense(file, error));
}

static bool name(Path *path, const char *stem, const char *suffix) {
    return (size_t)snprintf(path->text, sizeof path->text, "%s%s", stem, suffix) <
           sizeof path->text;
}

static bool claim(CheckpointFile *file, const char *path, Error *error) {
    if (!name(&file->path, path, "") || !name(&file->draft, path, ".loyd-tmp") ||
        !name(&file->lock_path, path, ".loyd-lock"))
        return fail_input(error, "checkpoint", "the checkpoint's name is too long");
    LockOutcome outcome = lock_try(&file->lock, file->lock_path.text);
    file->locked = outcome == LOCK_TAKEN;
    return outcome != LOCK_BUSY || refuse(file, "is in use by another process", error);
}

CheckpointFile *checkpoint_file_open(const char *path, uint64_t mark, size_t spare, Error *error) {
    CheckpointFile *file = calloc(1, sizeof *file);
    if (!file) {
        fail_memory(error);
        return NULL;
    }
    file->mark = mark;
    file->spare = spare;
    if (claim(file, path, error) && load(file, error)) return file;
    checkpoint_file_close(file);
    return NULL;
}

void checkpoint_file_close(CheckpointFile *file) {
    if (!file) return;
    if (file->found) file_close(file->unread.span.file);
    if (file->scratched) {
        file_close(file->scratch);
        file_close(file->finished.file);
    }
    if (file->locked) lock_release(&file->lock);
    drop_buffer(&file->unread);
    free(file->pending.bytes);
    free(file);
}

/* ---- Writing ---- */

static void put_record(WireOut *out, const Record *record) {
    wire_put_number(out, record->identity);
    put_job_state(out, &record->state);
}

/* It loses its name at once, so that no way of ending leaves it behind. */
static int open_scratch(CheckpointFile *file) {
    int problem = file_create(file->draft.text, &file->scratch);
    if (problem) return problem;
    problem = file_open(file->draft.text, &file->finished.file, &file->finished.end);
    file_remove(file->draft.text);
    if (problem) file_close(file->scratch);
    file->scratched = !problem;
    return problem;
}

void checkpoint_file_finish(CheckpointFile *file, const Record *record) {
    WireOut *pending = &file->pending;
    if (file->problem) return;
    put_record(pending, record);
    file->finished.count++;
    if (pending->size < CHUNK && !pending->failed) return;
    int problem = pending->failed ? ENOMEM : file->scratched ? 0 : open_scratch(file);
    if (!problem)
        problem = file_write(file->scratch, file->finished.end, pending->bytes, pending->size);
    if (problem && !pending->failed && pending->size <= file->spare) return;
    file->problem = problem;
    file->finished.end += pending->size;
    free(pending->bytes);
    *pending = (WireOut){0};
}

bool checkpoint_file_is_stuck(const CheckpointFile *file) {
    return file->problem != 0;
}

static int write_draft(const CheckpointFile *file, const Record *records, size_t count) {
    File draft;
    Sink sink = {&draft, .problem = file_create(file->draft.text, &draft)};
    if (sink.problem) return sink.problem;
    checksum_start(&sink.sum, 0);
    WireOut out = {0};
    wire_put_raw(&out, HEAD, sizeof HEAD);
    wire_put_number(&out, file->mark);
    wire_put_number(&out, file->finished.count + count + file->unread.span.count);
    sink_wire(&sink, &out);
    sink_span(&sink, file->finished);
    sink_bytes(&sink, file->pending.bytes, file->pending.size);
    for (size_t i = 0; i < count; i++) {
        put_record(&out, &records[i]);
        if (out.size >= CHUNK || i + 1 == count) sink_wire(&sink, &out);
    }
    sink_span(&sink, file->unread.span);
    uint8_t sum[SUM_SIZE];
    store_le64(sum, checksum_value(&sink.sum));
    sink_bytes(&sink, sum, sizeof sum);
    int problem = sink.problem ? sink.problem : file_sync(draft);
    int closing = file_close(draft);
    return problem ? problem : closing;
}

static void sync_folder(Path path) {
    path.text[path_last_name(path.text) - path.text] = '\0';
    folder_sync(*path.text ? path.text : ".");
}

bool checkpoint_file_save(const CheckpointFile *file, const Record *records, size_t count,
                          Error *error) {
    int problem = file->problem ? file->problem : write_draft(file, records, count);
    if (!problem) problem = file_rename(file->draft.text, file->path.text);
    if (problem) {
        file_remove(file->draft.text);
        return fail_to("save", file, problem, error);
    }
    sync_folder(file->path);
    return true;
}
