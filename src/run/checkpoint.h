/* Keeps what is known of each job of a run in a file, so that another run can go on from there.
 * Jobs are matched by their place in the run and a hash of the instance. Only those under way are
 * in memory. Only the thread that called the solver uses a checkpoint. */
#ifndef LOYD_RUN_CHECKPOINT_H
#define LOYD_RUN_CHECKPOINT_H

#include "run/checkpoint_file.h"

typedef struct Checkpoint Checkpoint;

/* Takes the file over; if out of memory, closes it and returns NULL. */
Checkpoint *checkpoint_new(CheckpointFile *file);
void checkpoint_close(Checkpoint *checkpoint);

const CheckpointFile *checkpoint_file(const Checkpoint *checkpoint);

/* How many of the next `most` jobs to admit at once, for their saved solutions to stay within the
 * budget; never none. */
size_t checkpoint_room(Checkpoint *checkpoint, size_t most);

/* Takes the run's next jobs in place of the last, and gives them what is known. Fails if they are
 * not those of the file, or if it can't be written; the checkpoint must then be closed. */
bool checkpoint_admit(Checkpoint *checkpoint, Job *jobs, size_t count, Error *error);

/* Notes all of a job that no other thread is at. */
void checkpoint_note(Checkpoint *checkpoint, const Job *job);

/* Notes what another thread has made known of its job. */
void checkpoint_note_running(Checkpoint *checkpoint, const Job *job);

bool checkpoint_due(const Checkpoint *checkpoint);

/* Saves what was noted. If the call has more jobs to admit, that waits until it is due or
 * interrupted. A failure is a note to the monitor, once. */
void checkpoint_save(Checkpoint *checkpoint, Monitor *monitor);

#endif
