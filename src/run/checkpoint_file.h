/* A checkpoint's file: a record for each job, in order. It is replaced whole or not at
 * all, by one process at a time, and is read only if it is intact.
 *
 * It may be larger than memory, so its records pass through in order: they are read from the file
 * as it was found, held by the caller while they can change, and then put in a scratch file. A save
 * joins those three parts. */
#ifndef LOYD_RUN_CHECKPOINT_FILE_H
#define LOYD_RUN_CHECKPOINT_FILE_H

#include "run/job_state.h"

typedef struct {
    uint64_t identity;
    JobState state;
} Record;

typedef struct CheckpointFile CheckpointFile;

/* Locks the file and checks all of it. A new one gets `mark`, which stands for the domain and the
 * options of its run. While the disk refuses finished records, `spare` bytes of them are kept in
 * memory; after that no save succeeds. */
CheckpointFile *checkpoint_file_open(const char *path, uint64_t mark, size_t spare, Error *error);
void checkpoint_file_close(CheckpointFile *file);

uint64_t checkpoint_file_mark(const CheckpointFile *file);

/* These fail, because the file belongs to `owner` and not to this run, or makes no sense. */
bool checkpoint_file_refuse_for(const CheckpointFile *file, const char *owner, Error *error);
bool checkpoint_file_refuse_nonsense(const CheckpointFile *file, Error *error);

/* Reads the next record, whose moves are the caller's; past the last, leaves `record` as it is. */
bool checkpoint_file_read(CheckpointFile *file, Record *record, Error *error);

/* How many of the next `most` records can be read in about that many bytes; never none. */
size_t checkpoint_file_ahead(const CheckpointFile *file, size_t most, size_t bytes);

/* Takes a copy of the next record that will change no more. */
void checkpoint_file_finish(CheckpointFile *file, const Record *record);

/* Whether finished records were dropped, so that no save can succeed. */
bool checkpoint_file_is_stuck(const CheckpointFile *file);

/* Saves the finished records, then these, then those not yet read. */
bool checkpoint_file_save(const CheckpointFile *file, const Record *records, size_t count,
                          Error *error);

#endif
