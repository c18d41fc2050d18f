/* A pruning table over a pair of coordinates. Beside each pair's distance from (0, 0) it holds the
 * moves that lead nearer and those that lead no farther, so one look-up judges all of a node's
 * children.
 *
 * It has a row for each class of the major coordinate under the eight symmetries that keep every
 * axis: under the other upright ones, a flip's image would depend on the slice. */
#ifndef LOYD_CUBE_TWO_PHASE_PHASE_TABLE_H
#define LOYD_CUBE_TWO_PHASE_PHASE_TABLE_H

#include "cube/two_phase/coordinate.h"

enum { AXIAL_SYMMETRIES = 8, MOVE_CHUNK = 6, PHASE_TABLE_DISTANCE_SHIFT = 2 * FACE_MOVES };

typedef struct {
    size_t rows, columns;
    uint16_t *classes; /* by major: AXIAL_SYMMETRIES * its row + the symmetry that takes it there */
    uint16_t (*conjugate)[AXIAL_SYMMETRIES]; /* by minor */
    uint64_t *entries; /* from bit 0: moves that lead nearer; no farther; the distance */

    /* For each symmetry, and each six bits of a set of conjugated moves, the moves that they
     * were. */
    uint32_t unconjugated[AXIAL_SYMMETRIES][FACE_MOVES / MOVE_CHUNK][1 << MOVE_CHUNK];
} PhaseTable;

/* Uses the moves that both can follow. Unless `paired`, every minor shares one column, which has
 * the major's own distance. False if out of memory; free them either way. */
bool phase_table_init(PhaseTable *table, const Coordinate *major, const Coordinate *minor,
                      bool paired);
void phase_table_free(PhaseTable *table);

static inline const uint64_t *phase_table_entry(const PhaseTable *table, int major, int minor) {
    unsigned class = table->classes[major];
    return &table->entries[class / AXIAL_SYMMETRIES * table->columns +
                           table->conjugate[minor][class % AXIAL_SYMMETRIES]];
}

static inline int phase_table_distance(const PhaseTable *table, int major, int minor) {
    return (int)(*phase_table_entry(table, major, minor) >> PHASE_TABLE_DISTANCE_SHIFT);
}

/* The moves after which the distance is below `left`, as seen in the symmetry of the entry's
 * row. */
static inline uint32_t entry_move_set(uint64_t entry, int left) {
    int slack = left - (int)(entry >> PHASE_TABLE_DISTANCE_SHIFT);
    uint32_t move_set = (uint32_t)(entry >> FACE_MOVES * (slack & 1));
    return (move_set | -(uint32_t)(slack > 1)) & -(uint32_t)(slack >= 0);
}

static inline uint32_t phase_table_unconjugate(const PhaseTable *table, int major,
                                               uint32_t move_set) {
    const uint32_t(*unconjugated)[1 << MOVE_CHUNK] =
        table->unconjugated[table->classes[major] % AXIAL_SYMMETRIES];
    return unconjugated[0][move_set & 63] | unconjugated[1][move_set >> MOVE_CHUNK & 63] |
           unconjugated[2][move_set >> 2 * MOVE_CHUNK & 63];
}

/* The moves after which the distance is below `left`. */
static inline uint32_t phase_table_move_set(const PhaseTable *table, int major, int minor,
                                            int left) {
    uint64_t entry = *phase_table_entry(table, major, minor);
    return phase_table_unconjugate(table, major, entry_move_set(entry, left));
}

#endif
