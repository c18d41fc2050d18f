/* Keeps what is known of each board or cube of a run in a file, so that another run can go on from
 * there. A file holds one kind of puzzle, matched by place in the run and by a hash of the
 * instance. Only those under way are in memory. Only the thread that called the solver uses a
 * checkpoint. */
#ifndef LOYD_RUN_CHECKPOINT_H
#define LOYD_RUN_CHECKPOINT_H

#include "run/job_state.h"

typedef struct Checkpoint Checkpoint;

/* Locks and checks the file that the options name, if it is there. */
Checkpoint *checkpoint_open(const Options *options, Puzzle puzzle, Error *error);
void checkpoint_close(Checkpoint *checkpoint);

/* How many of the next `most` boards to admit at once, for their saved solutions to stay within the
 * budget; never none. */
size_t checkpoint_room(Checkpoint *checkpoint, size_t most);

/* Takes the run's next jobs in place of the last, and gives them what is known. Fails if they, or
 * the options, are not those of the file, or if it can't be written; the checkpoint must then be
 * closed. */
bool checkpoint_admit(Checkpoint *checkpoint, const Options *options, Job *jobs, size_t count,
                      Error *error);

/* Likewise for the run's next cube. Returns what is known of it, until the next call, or NULL on
 * failure. */
const JobState *checkpoint_admit_cube(Checkpoint *checkpoint, const Cube *cube, Error *error);

/* Notes the state of the cube that was admitted last. */
void checkpoint_note_cube(Checkpoint *checkpoint, const JobState *state);

/* Notes all of a job that no other thread is at. */
void checkpoint_note(Checkpoint *checkpoint, const Job *job);

/* Notes what another thread has made known of its job. */
void checkpoint_note_running(Checkpoint *checkpoint, const Job *job);

bool checkpoint_due(const Checkpoint *checkpoint);

/* Saves what was noted. If the call has more boards to admit, that waits until it is due or
 * interrupted. A failure is a note to the watch, once. */
void checkpoint_save(Checkpoint *checkpoint, Watch *watch);

#endif
