/* Numbers in the byte order of table files, at any alignment. */
#ifndef LOYD_TABLE_LITTLE_ENDIAN_H
#define LOYD_TABLE_LITTLE_ENDIAN_H

#include <stdint.h>

static inline uint32_t load_le32(const uint8_t *at) {
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline uint64_t load_le64(const uint8_t *at) {
    return load_le32(at) | (uint64_t)load_le32(at + 4) << 32;
}

static inline void store_le32(uint8_t *at, uint32_t value) {
    for (int i = 0; i < 4; i++) at[i] = (uint8_t)(value >> 8 * i);
}

static inline void store_le64(uint8_t *at, uint64_t value) {
    store_le32(at, (uint32_t)value);
    store_le32(at + 4, (uint32_t)(value >> 32));
}

#endif
