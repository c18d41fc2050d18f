/* Facelets over several lines: a net, one face a line, or one row of a face a line. */
#ifndef LOYD_CUBE_NOTATION_NET_H
#define LOYD_CUBE_NOTATION_NET_H

#include "cube/notation/letters.h"
#include "text/label.h"

enum { ROW = 3, NET_LINES = 3 * ROW, MOST_NET_LINES = ROW * FACES, LONGEST_NET_LINE = 200 };

/* A line of letters, which may also be a short scramble or a title. */
typedef struct {
    size_t number;
    Role role;
    int face; /* that a label names; or -1 */
    bool may_be_title;
    Letters letters;
    char text[LONGEST_NET_LINE + 1];
} NetLine;

/* How many of the first lines make a cube's 54 facelets; 0 if none do. */
int net_read(const NetLine *lines, int count, Facelets *facelets);

/* Whether the lines have the marks of such a form, though they may not make a cube. */
bool net_is_meant(const NetLine *lines, int count);

/* Whether line `next` may be more of a damaged form, after so many letters. */
bool net_goes_on(const NetLine *lines, int next, int letters);

/* Whether it is three letters set in from the margin, as a row of a net's U or D face is. */
bool net_is_inset_row(const NetLine *line);

/* Whether the lines have begun such a form, so that the rest is worth waiting for. */
bool net_is_begun(const NetLine *lines, int count);

#endif
