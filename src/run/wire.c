#include "run/wire.h"

#include <stdlib.h>
#include <string.h>

#include "table/checksum.h"

static const double MOST_SECONDS = 1e10;

void wire_put_raw(WireOut *out, const void *bytes, size_t count) {
    if (out->failed || !count) return;
    if (count > out->capacity - out->size) {
        size_t capacity = 2 * (out->size + count);
        uint8_t *grown = realloc(out->bytes, capacity);
        out->failed = !grown;
        if (!grown) return;
        out->bytes = grown;
        out->capacity = capacity;
    }
    memcpy(out->bytes + out->size, bytes, count);
    out->size += count;
}

void wire_put_number(WireOut *out, uint64_t number) {
    uint8_t bytes[10];
    size_t count = 0;
    for (; number >= 128; number >>= 7) bytes[count++] = (uint8_t)(number | 128);
    bytes[count++] = (uint8_t)number;
    wire_put_raw(out, bytes, count);
}

uint64_t wire_get_number(WireIn *in, uint64_t most) {
    uint64_t number = 0;
    for (int shift = 0; !in->failed && in->left && shift < 64; shift += 7) {
        uint8_t byte = *in->at++;
        in->left--;
        number |= (uint64_t)(byte & 127) << shift;
        if (number > most) break;
        if (byte < 128) return number;
    }
    in->failed = true;
    return 0;
}

int wire_get_int(WireIn *in, int most) {
    return (int)wire_get_number(in, (uint64_t)most);
}

void wire_put_bytes(WireOut *out, const void *bytes, size_t count) {
    wire_put_number(out, count);
    wire_put_raw(out, bytes, count);
}

const uint8_t *wire_get_bytes(WireIn *in, size_t *count) {
    *count = (size_t)wire_get_number(in, SIZE_MAX);
    if (*count > in->left) {
        in->failed = true;
        *count = 0;
    }
    const uint8_t *bytes = in->at;
    in->at += *count;
    in->left -= *count;
    return bytes;
}

void wire_put_text(WireOut *out, const char *text) {
    wire_put_bytes(out, text, text ? strlen(text) + 1 : 0);
}

const char *wire_get_text(WireIn *in) {
    size_t count = 0;
    const uint8_t *bytes = wire_get_bytes(in, &count);
    if (count && bytes[count - 1]) in->failed = true;
    return count && !in->failed ? (const char *)bytes : NULL;
}

void wire_put_seconds(WireOut *out, double seconds) {
    wire_put_number(out, (uint64_t)((seconds < 0              ? 0
                                     : seconds < MOST_SECONDS ? seconds
                                                              : MOST_SECONDS) *
                                    1e6));
}

double wire_get_seconds(WireIn *in) {
    return (double)wire_get_number(in, UINT64_MAX) / 1e6;
}

bool wire_hash(WireOut *out, uint64_t *hash) {
    if (!out->failed) *hash = checksum_of(out->bytes, out->size, 0);
    free(out->bytes);
    return !out->failed;
}
