/* Quantities, written for people. */
#ifndef LOYD_CLI_FORMAT_NUMBER_H
#define LOYD_CLI_FORMAT_NUMBER_H

typedef struct {
    char text[32];
} Figure;

Figure figure_count(double count);  /* 1,425,191,040 */
Figure figure_bytes(double bytes);  /* 170 MiB */
Figure figure_time(double seconds); /* 0.61 ms */

#endif
