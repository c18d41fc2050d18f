/* The first bytes of a table file, laid out as in docs/table-format.md. */
#ifndef LOYD_TABLE_HEADER_H
#define LOYD_TABLE_HEADER_H

#include "table/table.h"

enum { HEADER_SIZE = 4096, FORMAT_VERSION = 1 };

void header_encode(uint8_t header[HEADER_SIZE], const Table *table, uint64_t data_checksum);

/* Fills in all of the table but its data, from the first `size` bytes of a file, and returns NULL;
 * or returns what is wrong with them, such as "it is cut short". */
const char *header_decode(const uint8_t *header, size_t size, Table *table,
                          uint64_t *data_checksum);

#endif
