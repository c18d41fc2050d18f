#include "table/checksum.h"

#include <string.h>

#include "table/little_endian.h"

static const uint64_t PRIME_1 = 0x9E3779B185EBCA87;
static const uint64_t PRIME_2 = 0xC2B2AE3D27D4EB4F;
static const uint64_t PRIME_3 = 0x165667B19E3779F9;
static const uint64_t PRIME_4 = 0x85EBCA77C2B2AE63;
static const uint64_t PRIME_5 = 0x27D4EB2F165667C5;

static uint64_t rotate(uint64_t value, int bits) {
    return value << bits | value >> (64 - bits);
}

static uint64_t mix(uint64_t lane, uint64_t word) {
    return rotate(lane + word * PRIME_2, 31) * PRIME_1;
}

/* The lanes are held in locals, since the compiler must assume that bytes may alias them. */
static void add_stripes(uint64_t lanes[4], const uint8_t *bytes, size_t stripes) {
    uint64_t a = lanes[0];
    uint64_t b = lanes[1];
    uint64_t c = lanes[2];
    uint64_t d = lanes[3];
    for (; stripes; stripes--, bytes += CHECKSUM_STRIPE) {
        a = mix(a, load_le64(bytes));
        b = mix(b, load_le64(bytes + 8));
        c = mix(c, load_le64(bytes + 16));
        d = mix(d, load_le64(bytes + 24));
    }
    lanes[0] = a;
    lanes[1] = b;
    lanes[2] = c;
    lanes[3] = d;
}

void checksum_start(Checksum *checksum, uint64_t seed) {
    *checksum = (Checksum){
        .seed = seed, .lanes = {seed + PRIME_1 + PRIME_2, seed + PRIME_2, seed, seed - PRIME_1}};
}

void checksum_add(Checksum *checksum, const uint8_t *bytes, size_t size) {
    size_t held = checksum->length % CHECKSUM_STRIPE;
    checksum->length += size;
    if (held && held + size >= CHECKSUM_STRIPE) {
        size_t lacking = CHECKSUM_STRIPE - held;
        memcpy(checksum->tail + held, bytes, lacking);
        add_stripes(checksum->lanes, checksum->tail, 1);
        bytes += lacking;
        size -= lacking;
        held = 0;
    }
    size_t rest = size % CHECKSUM_STRIPE;
    add_stripes(checksum->lanes, bytes, size / CHECKSUM_STRIPE);
    memcpy(checksum->tail + held, bytes + size - rest, rest);
}

static uint64_t merge_lanes(const uint64_t lanes[4]) {
    uint64_t value =
        rotate(lanes[0], 1) + rotate(lanes[1], 7) + rotate(lanes[2], 12) + rotate(lanes[3], 18);
    for (int i = 0; i < 4; i++) value = (value ^ mix(0, lanes[i])) * PRIME_1 + PRIME_4;
    return value;
}

static uint64_t merge_tail(uint64_t value, const uint8_t *tail, size_t size) {
    for (; size >= 8; size -= 8, tail += 8)
        value = rotate(value ^ mix(0, load_le64(tail)), 27) * PRIME_1 + PRIME_4;
    for (; size >= 4; size -= 4, tail += 4)
        value = rotate(value ^ load_le32(tail) * PRIME_1, 23) * PRIME_2 + PRIME_3;
    for (; size; size--, tail++) value = rotate(value ^ *tail * PRIME_5, 11) * PRIME_1;
    return value;
}

static uint64_t avalanche(uint64_t value) {
    value = (value ^ value >> 33) * PRIME_2;
    value = (value ^ value >> 29) * PRIME_3;
    return value ^ value >> 32;
}

uint64_t checksum_value(const Checksum *checksum) {
    uint64_t length = checksum->length;
    uint64_t value =
        length >= CHECKSUM_STRIPE ? merge_lanes(checksum->lanes) : checksum->seed + PRIME_5;
    return avalanche(merge_tail(value + length, checksum->tail, length % CHECKSUM_STRIPE));
}

uint64_t checksum_of(const uint8_t *bytes, size_t size, uint64_t seed) {
    Checksum checksum;
    checksum_start(&checksum, seed);
    checksum_add(&checksum, bytes, size);
    return checksum_value(&checksum);
}
