/* The exact test of a symmetry, and the search for the stickers that go with a renaming of moves.
 */
#ifndef LOYD_PUZZLE_GROUP_STICKER_MAP_H
#define LOYD_PUZZLE_GROUP_STICKER_MAP_H

#include "puzzle/group/symmetry_list.h"

typedef struct StickerMapper StickerMapper;

/* It adds its steps to `*work`, and finds nothing once that is past `limit`. NULL if out of
 * memory. */
StickerMapper *sticker_mapper_new(const Puzzle *puzzle, uint64_t *work, uint64_t limit);
void sticker_mapper_free(StickerMapper *mapper);

/* Whether it does all that symmetry.h promises. */
bool is_symmetry(StickerMapper *mapper, Symmetry symmetry);

/* Given its `moves`, fills in the rest so that it is a symmetry, if that can be done. Orbits that
 * nothing tells apart keep their order. */
bool map_stickers(StickerMapper *mapper, Symmetry symmetry);

#endif
