/* Quantities, written for people. */
#ifndef LOYD_CLI_OUTPUT_FORMAT_NUMBER_H
#define LOYD_CLI_OUTPUT_FORMAT_NUMBER_H

typedef struct {
    char text[32];
} NumberText;

NumberText format_count(double count);  /* 1,425,191,040 */
NumberText format_bytes(double bytes);  /* 170 MiB */
NumberText format_time(double seconds); /* 0.61 ms */

#endif
