/* Whether letters are facelets or moves. Face letters are both, and facelets with a typo in them
 * must not pass for a scramble. */
#ifndef LOYD_CUBE_NOTATION_LETTERS_H
#define LOYD_CUBE_NOTATION_LETTERS_H

#include "cube/model/facelets.h"
#include "text/text.h"

enum { POCKET_FACE = 4, POCKET_FACELETS = FACES * POCKET_FACE }; /* of a 2x2x2 cube */

typedef struct {
    Facelets first;
    int count, kinds, longest_run;
    int unusual; /* letters that start the name of no face and no usual colour */
    int marks;   /* characters that neither are letters nor part them, such as digits and primes */
} Letters;

Letters count_letters(Text text);

/* The same, where ANY_COLOUR is a letter too. */
Letters count_goal_letters(Text text);

/* Whether they are meant as all or some of a cube's facelets. */
bool meant_as_facelets(const Letters *letters);

/* The same for letters that a label calls a scramble, which must be about a whole cube. */
bool meant_as_whole_cube(const Letters *letters);

#endif
