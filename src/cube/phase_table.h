/* A pruning table over a pair of coordinates. Beside each pair's distance from (0, 0) it holds the
 * twists that lead nearer and those that lead no farther, so one look-up judges all of a node's
 * children.
 *
 * It has a row for each class of the major coordinate under the eight poses that keep every axis:
 * under the other upright ones, a flip's image would depend on the slice. */
#ifndef LOYD_CUBE_PHASE_TABLE_H
#define LOYD_CUBE_PHASE_TABLE_H

#include "cube/coordinate.h"

enum { AXIAL_POSES = 8, TWIST_GROUP = 6, SIGNPOST_DISTANCE_SHIFT = 2 * TWISTS };

typedef struct {
    size_t rows, columns;
    uint16_t *classes; /* by major: AXIAL_POSES * its row + the pose that takes it there */
    uint16_t (*posed)[AXIAL_POSES]; /* by minor */
    uint64_t *entries; /* from bit 0: twists that lead nearer; no farther; the distance */

    /* For each pose, and each six bits of a set of posed twists, the twists that they were. */
    uint32_t unposed[AXIAL_POSES][TWISTS / TWIST_GROUP][1 << TWIST_GROUP];
} Signposts;

/* Uses the twists that both can follow. Unless `paired`, every minor shares one column, which has
 * the major's own distance. False if out of memory; free them either way. */
bool signposts_init(Signposts *signposts, const Coordinate *major, const Coordinate *minor,
                    bool paired);
void signposts_free(Signposts *signposts);

static inline const uint64_t *signposts_entry(const Signposts *signposts, int major, int minor) {
    unsigned class = signposts->classes[major];
    return &signposts->entries[class / AXIAL_POSES * signposts->columns +
                               signposts->posed[minor][class % AXIAL_POSES]];
}

static inline int signposts_distance(const Signposts *signposts, int major, int minor) {
    return (int)(*signposts_entry(signposts, major, minor) >> SIGNPOST_DISTANCE_SHIFT);
}

/* The twists after which the distance is below `left`, as seen in the pose of the entry's row. */
static inline uint32_t entry_ways(uint64_t entry, int left) {
    int slack = left - (int)(entry >> SIGNPOST_DISTANCE_SHIFT);
    uint32_t ways = (uint32_t)(entry >> TWISTS * (slack & 1));
    return (ways | -(uint32_t)(slack > 1)) & -(uint32_t)(slack >= 0);
}

static inline uint32_t signposts_unpose(const Signposts *signposts, int major, uint32_t ways) {
    const uint32_t(*unposed)[1 << TWIST_GROUP] =
        signposts->unposed[signposts->classes[major] % AXIAL_POSES];
    return unposed[0][ways & 63] | unposed[1][ways >> TWIST_GROUP & 63] |
           unposed[2][ways >> 2 * TWIST_GROUP & 63];
}

/* The twists after which the distance is below `left`. */
static inline uint32_t signposts_ways(const Signposts *signposts, int major, int minor, int left) {
    uint64_t entry = *signposts_entry(signposts, major, minor);
    return signposts_unpose(signposts, major, entry_ways(entry, left));
}

#endif
