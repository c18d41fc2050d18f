/* A pruning table over a pair of coordinates. Beside each pair's distance from (0, 0) it holds the
 * twists that lead nearer and those that lead no farther, so one look-up judges all of a node's
 * children.
 *
 * It has a row for each class of the major coordinate under the eight symmetries that keep every
 * axis: under the other upright ones, a flip's image would depend on the slice. */
#ifndef LOYD_CUBE_PHASE_TABLE_H
#define LOYD_CUBE_PHASE_TABLE_H

#include "cube/coordinate.h"

enum { AXIAL_SYMMETRIES = 8, TWIST_GROUP = 6, PHASE_TABLE_DISTANCE_SHIFT = 2 * FACE_MOVES };

typedef struct {
    size_t rows, columns;
    uint16_t *classes; /* by major: AXIAL_SYMMETRIES * its row + the symmetry that takes it there */
    uint16_t (*conjugate)[AXIAL_SYMMETRIES]; /* by minor */
    uint64_t *entries; /* from bit 0: twists that lead nearer; no farther; the distance */

    /* For each symmetry, and each six bits of a set of conjugated twists, the twists that they
     * were. */
    uint32_t unposed[AXIAL_SYMMETRIES][FACE_MOVES / TWIST_GROUP][1 << TWIST_GROUP];
} PhaseTable;

/* Uses the twists that both can follow. Unless `paired`, every minor shares one column, which has
 * the major's own distance. False if out of memory; free them either way. */
bool phase_table_init(PhaseTable *phase_table, const Coordinate *major, const Coordinate *minor,
                      bool paired);
void phase_table_free(PhaseTable *phase_table);

static inline const uint64_t *phase_table_entry(const PhaseTable *phase_table, int major,
                                                int minor) {
    unsigned class = phase_table->classes[major];
    return &phase_table->entries[class / AXIAL_SYMMETRIES * phase_table->columns +
                                 phase_table->conjugate[minor][class % AXIAL_SYMMETRIES]];
}

static inline int phase_table_distance(const PhaseTable *phase_table, int major, int minor) {
    return (int)(*phase_table_entry(phase_table, major, minor) >> PHASE_TABLE_DISTANCE_SHIFT);
}

/* The twists after which the distance is below `left`, as seen in the symmetry of the entry's row.
 */
static inline uint32_t entry_ways(uint64_t entry, int left) {
    int slack = left - (int)(entry >> PHASE_TABLE_DISTANCE_SHIFT);
    uint32_t ways = (uint32_t)(entry >> FACE_MOVES * (slack & 1));
    return (ways | -(uint32_t)(slack > 1)) & -(uint32_t)(slack >= 0);
}

static inline uint32_t phase_table_unpose(const PhaseTable *phase_table, int major, uint32_t ways) {
    const uint32_t(*unposed)[1 << TWIST_GROUP] =
        phase_table->unposed[phase_table->classes[major] % AXIAL_SYMMETRIES];
    return unposed[0][ways & 63] | unposed[1][ways >> TWIST_GROUP & 63] |
           unposed[2][ways >> 2 * TWIST_GROUP & 63];
}

/* The twists after which the distance is below `left`. */
static inline uint32_t phase_table_ways(const PhaseTable *phase_table, int major, int minor,
                                        int left) {
    uint64_t entry = *phase_table_entry(phase_table, major, minor);
    return phase_table_unpose(phase_table, major, entry_ways(entry, left));
}

#endif
