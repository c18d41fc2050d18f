#include "control.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

StandInCounts stand_in_counts;

long long stand_in_setting(const char *variable, long long otherwise) {
    const char *text = getenv(variable);
    return text && *text ? strtoll(text, NULL, 0) : otherwise;
}

int stand_in_gpus(void) {
    long long gpus = stand_in_setting("STAND_IN_GPUS", 1);
    return gpus < MAX_STAND_IN_GPUS ? (int)gpus : MAX_STAND_IN_GPUS;
}

uint64_t stand_in_memory(void) {
    return (uint64_t)stand_in_setting("STAND_IN_MEMORY", 1 << 30);
}

static bool must_fail(const char *function, const char *plan) {
    if (stand_in_counts.failures && strchr(plan, '+')) return true;
    const char *colon = strchr(plan, ':');
    if (colon) {
        size_t length = (size_t)(colon - plan);
        if (strlen(function) != length || strncmp(plan, function, length) != 0) return false;
    }
    long number = atomic_fetch_add(&stand_in_counts.calls_toward_failure, 1) + 1;
    return number == strtol(colon ? colon + 1 : plan, NULL, 10);
}

bool stand_in_fails(const char *function) {
    stand_in_counts.calls++;
    const char *plan = getenv("STAND_IN_FAIL");
    if (!plan || !must_fail(function, plan)) return false;
    stand_in_counts.failures++;
    return true;
}

void stand_in_add_bytes(long bytes) {
    long now = atomic_fetch_add(&stand_in_counts.bytes, bytes) + bytes;
    long peak = stand_in_counts.peak_bytes;
    while (now > peak && !atomic_compare_exchange_weak(&stand_in_counts.peak_bytes, &peak, now))
        continue;
}

void stand_in_flip(uint8_t *bytes, size_t size) {
    size_t least = (size_t)stand_in_setting("STAND_IN_FLIP", 0);
    if (!least || size < least) return;
    if (size > (size_t)stand_in_setting("STAND_IN_FLIP_UP_TO", (long long)size)) return;
    size_t step = (size_t)stand_in_setting("STAND_IN_FLIP_EVERY", (long long)size);
    for (size_t at = step / 2; at < size; at += step) bytes[at] ^= 1;
}

__attribute__((destructor)) static void report(void) {
    const char *path = getenv("STAND_IN_REPORT");
    FILE *file = path ? fopen(path, "w") : NULL;
    if (!file) return;
    const StandInCounts *counts = &stand_in_counts;
    fprintf(file,
            "{\"calls\": %ld, \"failures\": %ld, \"launches\": %ld, \"compilations\": %ld, "
            "\"peak_bytes\": %ld, \"live\": %ld}\n",
            counts->calls, counts->failures, counts->launches, counts->compilations,
            counts->peak_bytes, counts->live);
    fclose(file);
}
