#include "api/seed.h"

#include "os/machine.h"

/* Short enough to type, and well within what the option takes. */
enum { FRESH_SEED_BITS = 48 };

Random seed_stream_next(SeedStream *stream, const Options *options) {
    if (!stream->started) {
        uint64_t seed =
            options->has_seed ? options->seed : machine_entropy() >> (64 - FRESH_SEED_BITS);
        *stream = (SeedStream){true, seed, {seed}};
    }
    return (Random){random_next(&stream->random)};
}
