/* The stream that every kind of scramble draws on. */
#ifndef LOYD_API_SEED_H
#define LOYD_API_SEED_H

#include "api/options.h"
#include "os/random.h"

/* {0} is a stream that starts on its first use: from the "seed" option, or else a fresh seed. */
typedef struct {
    bool started;
    uint64_t seed;
    Random random;
} SeedStream;

/* The next scramble's own generator, so that none depends on how many numbers another took. */
Random seed_stream_next(SeedStream *stream, const Options *options);

#endif
