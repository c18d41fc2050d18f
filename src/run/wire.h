/* Numbers and bytes in a fixed byte order, for files and messages. A failure sticks, so a caller
 * writes or reads everything and checks once. */
#ifndef LOYD_RUN_WIRE_H
#define LOYD_RUN_WIRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* {0} is empty. The caller frees `bytes`. */
typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
    bool failed; /* out of memory */
} WireOut;

typedef struct {
    const uint8_t *at;
    size_t left;
    bool failed;    /* it ran out, or a number was too large */
    bool no_memory; /* or its reader failed for want of that */
} WireIn;

/* A number takes seven bits a byte, the lowest first; the top bit says that more follow. */
void wire_put_number(WireOut *out, uint64_t number);

/* 0, and a failure, if it is over `most`. */
uint64_t wire_get_number(WireIn *in, uint64_t most);
int wire_get_int(WireIn *in, int most);

/* The count as a number, then the bytes. */
void wire_put_bytes(WireOut *out, const void *bytes, size_t count);
const uint8_t *wire_get_bytes(WireIn *in, size_t *count);

/* The bytes alone. */
void wire_put_raw(WireOut *out, const void *bytes, size_t count);

/* Text with its final NUL, or for NULL no bytes. What is read lies within the input. */
void wire_put_text(WireOut *out, const char *text);
const char *wire_get_text(WireIn *in);

/* Frees the bytes, for their hash. False if they ran out of memory. */
bool wire_hash(WireOut *out, uint64_t *hash);

/* Whole microseconds, up to some centuries. */
void wire_put_seconds(WireOut *out, double seconds);
double wire_get_seconds(WireIn *in);

#endif
