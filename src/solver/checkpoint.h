/* Keeps what is known of each board of a run in a file, so that another run can go on from there.
 * Boards are matched by their place in the run and by a hash of board and goal. Only the thread
 * that called the solver uses a checkpoint. */
#ifndef LOYD_SOLVER_CHECKPOINT_H
#define LOYD_SOLVER_CHECKPOINT_H

#include "solver/job.h"

typedef struct Checkpoint Checkpoint;

/* Reads the file that the options name, if it is there. */
Checkpoint *checkpoint_open(const Options *options, Error *error);
void checkpoint_close(Checkpoint *checkpoint);

/* Takes the run's next jobs, and gives them what is known. Fails if they, or the options, are not
 * those of the file, or if it can't be written; the checkpoint must then be closed. */
bool checkpoint_admit(Checkpoint *checkpoint, const Options *options, Job *jobs, size_t count,
                      Error *error);

/* Notes all of a job that no other thread is at. */
void checkpoint_note(Checkpoint *checkpoint, const Job *job);

/* Notes what another thread has made known of its job. */
void checkpoint_glance(Checkpoint *checkpoint, const Job *job);

bool checkpoint_due(const Checkpoint *checkpoint);

/* Saves what was noted. A failure is a note to the watch, once. */
void checkpoint_save(Checkpoint *checkpoint, Watch *watch);

#endif
