/* Finds the cubes in text, in the forms that docs/cube.md lists. The last cube waits until it is
 * known whether a goal is stated for it. */
#ifndef LOYD_CUBE_NOTATION_CUBE_READER_H
#define LOYD_CUBE_NOTATION_CUBE_READER_H

#include "cube/notation/cube_lines.h"
#include "text/document.h"

typedef struct {
    CubeReceiver *receive;
    void *context;
    Document document;
    CubeLines lines;
    bool muted; /* since bytes that are not text */

    CubeEntry last;
    size_t last_line; /* 0 if none waits */

    bool has_cubes, goals_come_first;
    size_t other_goal; /* the line of the last goal, unless that is the solved cube */
    bool goal_reported;
} CubeReader;

void cube_reader_init(CubeReader *reader, CubeReceiver *receive, void *context);

/* These two return false if out of memory. An input with no cube is an error. */
bool cube_reader_feed(CubeReader *reader, const void *bytes, size_t size);
bool cube_reader_end(CubeReader *reader);

/* The writer has gone quiet. Only a net that is begun, and a cube labelled as a start, wait on. */
void cube_reader_pause(CubeReader *reader);

void cube_reader_free(CubeReader *reader);

/* The one cube in `text`. Its scramble may have several lines, or no moves. */
bool cube_read_one(const char *text, CubeEntry *entry, Error *error);

#endif
