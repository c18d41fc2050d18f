/* What the stand-ins share: the variables of README.md, and the counts. Any thread may call. */
#ifndef LOYD_TESTS_STAND_INS_CONTROL_H
#define LOYD_TESTS_STAND_INS_CONTROL_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_STAND_IN_GPUS = 4 };

typedef struct {
    atomic_long calls, failures, launches, compilations, live, bytes, peak_bytes;
    atomic_long calls_toward_failure;
} StandInCounts;

/* A C test may set them to zero, to start again. */
extern StandInCounts stand_in_counts;

long long stand_in_setting(const char *variable, long long otherwise);
int stand_in_gpus(void);
uint64_t stand_in_memory(void);

/* Counts a call, and says whether it must fail. */
bool stand_in_fails(const char *function);

/* Counts the bytes of a buffer, which are negative when it is freed. */
void stand_in_add_bytes(long bytes);

/* Flips those bits of a write that the test asked for. */
void stand_in_flip(uint8_t *bytes, size_t size);

#endif
