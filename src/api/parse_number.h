/* The numbers that options take: never negative, and read alike in every locale. Each function
 * returns false unless the whole text is such a number. */
#ifndef LOYD_API_PARSE_NUMBER_H
#define LOYD_API_PARSE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

bool read_count(const char *text, uint64_t *count);

/* "10", "0.5" or "1e-3". */
bool read_real(const char *text, double *real);

/* "4096", "500M", "1.5g" or "2GiB": always powers of 1024. */
bool read_bytes(const char *text, uint64_t *bytes);

#endif
