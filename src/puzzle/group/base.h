/* A *base* is a list of stickers whose images tell the elements of a group apart (Sims 1970). A
 * move keeps the stickers of a slot together, so the first sticker of every slot will do. */
#ifndef LOYD_PUZZLE_GROUP_BASE_H
#define LOYD_PUZZLE_GROUP_BASE_H

#include "puzzle/depths/effort.h"
#include "puzzle/model/puzzle.h"

typedef struct {
    Sticker sticker;
    Orbit orbit;
} BasePoint;

typedef struct {
    int count;
    BasePoint points[];
} Base;

/* Ordered so that as many moves as possible leave the first points alone, which keeps words short.
 * For effort_free. */
Base *base_new(const Puzzle *puzzle, Effort *effort);

/* Makes `from` carry the whole slot of `sticker` along, as it takes that one to `image`. */
void map_slot(Orbit orbit, int sticker, int image, Sticker *from);

/* Writes the element with those images of the base points, and after it its inverse. */
void base_expand(const Base *base, const Sticker *images, int stickers, Sticker *from);

#endif
