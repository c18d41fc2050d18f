/* Finds the cubes in lines. A line of bare letters is held until it is known whether it is a short
 * scramble or part of a net. */
#ifndef LOYD_CUBE_NOTATION_CUBE_LINES_H
#define LOYD_CUBE_NOTATION_CUBE_LINES_H

#include "cube/notation/cube_entry.h"
#include "cube/notation/net.h"

/* Starts as zeros, but for the first three. */
typedef struct {
    CubeReceiver *receive;
    void *context;
    int face;  /* that a label on a line of its own names; or -1 */
    Role role; /* of such a label */

    size_t found;   /* lines that are cubes, parts of cubes or errors */
    size_t gap;     /* the last line that was empty, a comment or a title */
    size_t net_end; /* the last line of the last net */

    NetLine held[2 * MOST_NET_LINES];
    int count;
} CubeLines;

/* `role` is that of the key or column that the line stands under, if any. */
void cube_lines_take(CubeLines *lines, size_t number, Text text, Role role);

/* Hands over the entry or the error, after all that is held. */
void cube_lines_put(CubeLines *lines, size_t number, CubeEntry entry, const Error *error);
void cube_lines_refuse(CubeLines *lines, size_t number, Role role, const char *code,
                       const char *message);

/* Hands over what is held: all of it, or all before a net that is begun. */
void cube_lines_flush(CubeLines *lines);
void cube_lines_pause(CubeLines *lines);

#endif
