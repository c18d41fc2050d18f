/* One public call that solves: it opens a job for each input, matches them with the checkpoint, and
 * runs them as batches. */
#ifndef LOYD_API_SOLVING_H
#define LOYD_API_SOLVING_H

#include "api/solver.h"
#include "run/batch.h"

typedef struct Solving Solving;

/* What a call's inputs are. */
typedef struct {
    const Domain *domain;
    void (*open)(const Solving *solving, const void *inputs, size_t index, Job *job);

    /* Gives what stands in a checkpoint for the domain and its options; false if out of memory. */
    bool (*mark)(const Options *options, uint64_t *mark);
    /* Fails, with the reason, unless these options can go on from a file of this kind. May be NULL.
     */
    bool (*resumes)(const Options *options, uint64_t mark, const CheckpointFile *file,
                    Error *error);
} InputKind;

/* The `mark` of cubes, and of puzzles from a definition. */
bool mark_cubes(const Options *options, uint64_t *mark);
bool mark_puzzles(const Options *options, uint64_t *mark);

/* Pointers to boards. */
extern const InputKind board_inputs;

/* Makes the answer for a job that its batch is through with, and may search further for it. */
typedef Result *Answerer(Solving *solving, Job *job);

/* It must not move. */
struct Solving {
    loyd_solver *solver;
    const Options *options;
    const InputKind *kind;
    Monitor monitor;
    Batch batch;
    Answerer *answer; /* may be NULL */
    bool saves;       /* a checkpoint */
};

/* Starts a call with `total` inputs, for this process alone and with no checkpoint. */
void solving_begin(Solving *solving, loyd_solver *solver, const Options *options,
                   const InputKind *kind, size_t total, Taker *take, void *context);

/* Lets it use the solver's devices, cluster and checkpoint. On failure the taker has got the error,
 * in place of all answers. */
bool solving_share(Solving *solving);

/* Answers the call's next inputs, an array of its kind; false if it was stopped. */
bool solving_run(Solving *solving, const void *inputs, size_t count);

typedef struct {
    loyd_callback *receive;
    void *context;
    loyd_status highest;
} Delivery;

/* The taker for a caller's callback, whose context is a Delivery. */
bool deliver_result(void *context, Result *result);

#endif
