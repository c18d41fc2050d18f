/* One line about a cube: which part of it is the cube, and what stands around that. */
#ifndef LOYD_CUBE_NOTATION_CUBE_TEXT_H
#define LOYD_CUBE_NOTATION_CUBE_TEXT_H

#include "cube/model/cube.h"
#include "os/error.h"
#include "text/label.h"

enum { MAX_CUBE_TEXT = 1 << 16 }; /* bytes */

typedef struct {
    Text cube; /* without its number, time, label, quotes, date and comment; it may be empty */
    Role role;
    int face; /* that the label names; or -1 */
    bool numbered, labelled;
} CubeLine;

CubeLine split_cube_line(Text line);

/* In a row of CSV with no header, the field that is the cube, if the others are numbers, dates or
 * words; else the whole line. One of those words may set `role`. */
Text cube_field(Text line, Role *role);

/* The face that a label such as "U", "Left" or "Front face" names; or -1. */
int face_named(Text label);

/* Whether the text is words, and not moves or facelets with a typo in them. */
bool is_title(Text text);

/* Whether it is a number, a time or a date. */
bool is_figure(Text text);

/* Whether it is "3x3". */
bool names_puzzle(Text text);

/* Fills the empty `turns`. */
bool cube_read_turns(const char *text, Moves *turns, Error *error);

bool check_cube_length(Text text, Error *error);

#endif
