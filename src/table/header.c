#include "table/header.h"

#include <string.h>

#include "table/checksum.h"
#include "table/little_endian.h"

/* A transfer that rewrites line ends or clears high bits spoils the magic. */
static const uint8_t MAGIC[8] = {0x89, 'L', 'O', 'Y', 'D', '\r', '\n', 0x1a};

enum {
    AT_VERSION = 8,
    AT_LEVELS = 12,
    AT_BYTES = 16,
    AT_DATA_CHECKSUM = 24,
    AT_NAME = 32,
    AT_HISTOGRAM = 128,
    AT_HEADER_CHECKSUM = HEADER_SIZE - 8
};

_Static_assert(AT_NAME + TABLE_NAME_SIZE == AT_HISTOGRAM && MAX_LEVELS == 256,
               "a new layout needs a new FORMAT_VERSION");

void header_encode(uint8_t header[HEADER_SIZE], const Table *table, uint64_t data_checksum) {
    memset(header, 0, HEADER_SIZE);
    memcpy(header, MAGIC, sizeof MAGIC);
    store_le32(header + AT_VERSION, FORMAT_VERSION);
    store_le32(header + AT_LEVELS, (uint32_t)table->levels);
    store_le64(header + AT_BYTES, table->bytes);
    store_le64(header + AT_DATA_CHECKSUM, data_checksum);
    memcpy(header + AT_NAME, table->name, strlen(table->name) + 1);
    for (size_t level = 0; level < (size_t)table->levels; level++)
        store_le64(header + AT_HISTOGRAM + 8 * level, table->histogram[level]);
    store_le64(header + AT_HEADER_CHECKSUM, checksum_of(header, AT_HEADER_CHECKSUM, 0));
}

static const char *find_flaw(const uint8_t *header, size_t size) {
    if (size == 0) return "it is empty";
    if (memcmp(header, MAGIC, size < sizeof MAGIC ? size : sizeof MAGIC) != 0)
        return "it is not a loyd table";
    if (size >= AT_LEVELS && load_le32(header + AT_VERSION) != FORMAT_VERSION)
        return "it is in another version of the format";
    if (size < HEADER_SIZE) return "it is cut short";
    if (load_le64(header + AT_HEADER_CHECKSUM) != checksum_of(header, AT_HEADER_CHECKSUM, 0))
        return "its header fails its checksum";
    if (load_le32(header + AT_LEVELS) > MAX_LEVELS || load_le64(header + AT_BYTES) > SIZE_MAX / 2 ||
        header[AT_NAME + TABLE_NAME_SIZE - 1] != '\0')
        return "its header is out of range";
    return NULL;
}

const char *header_decode(const uint8_t *header, size_t size, Table *table,
                          uint64_t *data_checksum) {
    const char *flaw = find_flaw(header, size);
    if (flaw) return flaw;
    *table = (Table){.bytes = (size_t)load_le64(header + AT_BYTES),
                     .levels = (int)load_le32(header + AT_LEVELS)};
    memcpy(table->name, header + AT_NAME, TABLE_NAME_SIZE);
    for (size_t level = 0; level < (size_t)table->levels; level++)
        table->histogram[level] = load_le64(header + AT_HISTOGRAM + 8 * level);
    *data_checksum = load_le64(header + AT_DATA_CHECKSUM);
    return NULL;
}
