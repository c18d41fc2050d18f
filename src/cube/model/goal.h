/* A goal other than the solved cube: facelets, of which some may have any colour.
 *
 * The cubes that meet it are one cube with some stickers taken for alike, which is the only kind
 * of goal that a search for one position can reach. Facelets that mean anything else are refused.
 */
#ifndef LOYD_CUBE_MODEL_GOAL_H
#define LOYD_CUBE_MODEL_GOAL_H

#include "cube/model/facelets.h"

enum { ANY_COLOUR = '?' };

typedef struct {
    const char *name;  /* such as "cross"; may be NULL */
    Facelets facelets; /* face letters, and ANY_COLOUR */
    Cube example;      /* one that meets it, and has no flaw */
    Stickers alike;    /* for each sticker, the one that stands for all that it is taken for */
} CubeGoal;

/* Takes any six letters, as facelets_read does. Among face letters a centre may be left open. */
bool cube_goal_init(CubeGoal *goal, const Facelets *facelets, Error *error);

bool cube_goal_is_met(const CubeGoal *goal, const Cube *cube);

/* Whether it tells all stickers apart, so that only its example meets it. */
bool cube_goal_is_whole(const CubeGoal *goal);

static inline const char *cube_goal_text(const CubeGoal *goal) {
    return goal->name ? goal->name : goal->facelets.letters;
}

#endif
