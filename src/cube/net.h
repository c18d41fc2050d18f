/* Facelets over several lines: a net, one face a line, or one row of a face a line. */
#ifndef LOYD_CUBE_NET_H
#define LOYD_CUBE_NET_H

#include "cube/cube_text.h"

enum { MOST_NET_LINES = 3 * FACES, LONGEST_NET_LINE = 200 };

/* A line of letters, which may also be a short scramble. */
typedef struct {
    size_t number;
    Letters letters;
    int face; /* that a label names; or -1 */
    char text[LONGEST_NET_LINE + 1];
} NetLine;

/* How many of the first lines make a cube's 54 facelets; 0 if none do. */
int net_read(const NetLine *lines, int count, Facelets *facelets);

/* Whether the lines have the marks of such a form, though they may not make a cube. */
bool net_is_meant(const NetLine *lines, int count);

/* Whether line `next` may be more of a damaged form, after so many letters. */
bool net_goes_on(const NetLine *lines, int next, int letters);

#endif
