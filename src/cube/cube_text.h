/* One line about a cube: what stands around the cube, and whether that is moves or facelets. */
#ifndef LOYD_CUBE_CUBE_TEXT_H
#define LOYD_CUBE_CUBE_TEXT_H

#include "cube/facelets.h"
#include "text/label.h"

enum { MAX_CUBE_TEXT = 1 << 16 }; /* bytes */

typedef struct {
    Text cube; /* without its number, time, label, date and comment; it may be empty */
    Role role;
    int face; /* that the label names; or -1 */
    bool numbered, labelled;
} CubeLine;

CubeLine split_cube_line(Text line);

/* Whether the text is words, and not moves or facelets with a slip in them. */
bool is_title(Text text);

typedef struct {
    Facelets first;
    int count, colours, longest_run;
    int others; /* characters that neither are letters nor part them, such as digits and primes */
} Letters;

Letters count_letters(Text text);

/* Face letters are moves too, and facelets with a slip in them must not pass for a scramble. */
bool meant_as_facelets(const Letters *letters);

/* Fills the empty `turns`. */
bool cube_read_turns(const char *text, Moves *turns, Error *error);

bool check_cube_length(Text text, Error *error);

#endif
