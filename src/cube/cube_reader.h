/* Finds the cubes in text, in the forms that docs/cube.md lists. */
#ifndef LOYD_CUBE_CUBE_READER_H
#define LOYD_CUBE_CUBE_READER_H

#include "cube/net.h"
#include "text/document.h"

typedef struct {
    Cube cube;      /* as it is held after its scramble; it may have flaws */
    Moves scramble; /* the turns that made it, if it was given by them */
    char *moves;    /* that came with it in an object; or NULL */
} CubeEntry;

void cube_entry_free(CubeEntry *entry);

/* Takes the entry, unless there is an `error`. */
typedef void CubeReceiver(void *context, size_t line, CubeEntry entry, const Error *error);

typedef struct {
    CubeReceiver *receive;
    void *context;
    Document document;
    size_t made;
    size_t gap; /* the last line that was empty, a comment or a title */
    bool muted; /* since bytes that are not text */

    Role role; /* of a label on a line of its own */
    int face;
    Json moves;

    NetLine held[2 * MOST_NET_LINES];
    int count;
} CubeReader;

/* Bytes then go to its document. */
void cube_reader_init(CubeReader *reader, CubeReceiver *receive, void *context);

/* The writer has gone quiet: short scrambles wait no longer to see whether they start a net. */
void cube_reader_pause(CubeReader *reader);

/* False if out of memory. An input with no cube is an error. */
bool cube_reader_end(CubeReader *reader);

/* The one cube in `text`. Its scramble may have several lines, or no moves. */
bool cube_read_one(const char *text, CubeEntry *entry, Error *error);

#endif
