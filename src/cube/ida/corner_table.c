#include "cube/ida/corner_table.h"

#include <string.h>

#include "os/memory.h"

enum {
    TETRAD = CORNERS / 2,
    CLASS_ENTRIES = TETRAD_ORDERS * TETRAD_ORDERS,
    FARTHEST = 11,
    UNSEEN = UINT8_MAX
};

/* Within its tetrad, a piece's number is half of its own. */
static unsigned tetrad_of(unsigned piece) {
    return (piece ^ piece >> 2) % 2;
}

CornerTable *corner_table_new(void) {
    CornerTable *self = pages_alloc(sizeof *self);
    if (!self) return NULL;
    h48_init(&self->h48);
    for (int number = 0; number < CUBE_SYMMETRIES; number++) {
        CubeSymmetry symmetry = cube_symmetry_of(number);
        for (int i = 0; i < CORNERS; i++) {
            self->symmetries[number].slots[i] = symmetry.slots.corners[i] & PIECE_MASK;
            self->symmetries[number].pieces[i] = symmetry.back.corners[i] & PIECE_MASK;
        }
    }
    for (unsigned order = 0, rank = 0; order < sizeof self->ranks; order++) {
        unsigned seen = 0;
        for (int i = 0; i < TETRAD; i++) seen |= 1U << (order >> 2 * i) % TETRAD;
        self->ranks[order] = seen == (1 << TETRAD) - 1 ? (uint8_t)rank++ : UNSEEN;
    }
    self->table = (Table){CORNER_TABLE_NAME, .bytes = CORNER_TABLE_BYTES};
    return self;
}

void corner_table_free(CornerTable *corner_table) {
    if (corner_table) pages_free(corner_table->table.data, corner_table->table.bytes);
    pages_free(corner_table, sizeof *corner_table);
}

static int entry_of_corners(const CornerTable *self, const Cube *cube) {
    CornerClass corners = h48_class(&self->h48, cube);
    const CornerSymmetry *symmetry = &self->symmetries[corners.symmetry];
    unsigned first = 0, second = 0;
    for (int slot = 0; slot < CORNERS; slot++) {
        unsigned piece = symmetry->pieces[cube->corners[symmetry->slots[slot]] & PIECE_MASK];
        unsigned in_second = tetrad_of(piece);
        first = first << (2 - 2 * in_second) | (piece / 2 & (in_second - 1));
        second = second << 2 * in_second | (piece / 2 & -in_second);
    }
    return corners.class * CLASS_ENTRIES + self->ranks[first] * TETRAD_ORDERS + self->ranks[second];
}

int corner_table_value(const CornerTable *corner_table, const Cube *cube) {
    return ((const uint8_t *)corner_table->table.data)[entry_of_corners(corner_table, cube)];
}

/* ---- Building ---- */

/* The pieces of one tetrad, which stood in their first order, are put in another. */
static Cube reordered(Cube cube, unsigned tetrad, unsigned order) {
    for (int slot = 0; slot < CORNERS; slot++) {
        unsigned piece = cube.corners[slot] & PIECE_MASK;
        if (tetrad_of(piece) != tetrad) continue;
        unsigned other = 2 * (order >> 2 * (TETRAD - 1 - piece / 2) & (TETRAD - 1));
        cube.corners[slot] ^= (uint8_t)(piece ^ (other + (tetrad_of(other) != tetrad)));
    }
    return cube;
}

/* Gives that depth to each unseen entry of a class that the move takes to the depth before. What
 * the two tetrads' orders do to the neighbour's entry adds up. Returns whether there were any. */
static bool pull(const CornerTable *self, const Cube *moved, int depth, const uint8_t *data,
                 uint8_t *entries) {
    int offsets[2][TETRAD_ORDERS], origin = entry_of_corners(self, moved);
    for (unsigned order = 0; order < sizeof self->ranks; order++) {
        for (unsigned tetrad = 0; self->ranks[order] != UNSEEN && tetrad < 2; tetrad++) {
            Cube cube = reordered(*moved, tetrad, order);
            offsets[tetrad][self->ranks[order]] = entry_of_corners(self, &cube) - origin;
        }
    }
    bool any = false;
    for (int first = 0; first < TETRAD_ORDERS; first++) {
        for (int second = 0; second < TETRAD_ORDERS; second++, entries++) {
            bool reached = (*entries == UNSEEN) &
                           (data[origin + offsets[0][first] + offsets[1][second]] == depth - 1);
            *entries = reached ? (uint8_t)depth : *entries;
            any |= reached;
        }
    }
    return any;
}

/* A class pulls each layer from its neighbours, so one that is its own image needs no care. */
static bool fill(const CornerTable *self, uint8_t *data, Monitor *monitor) {
    uint16_t depths[CORNER_CLASSES] = {0}; /* a bit for each that a class has */
    Cube solved = cube_solved();
    memset(data, UNSEEN, CORNER_TABLE_BYTES);
    data[entry_of_corners(self, &solved)] = 0;
    depths[h48_class(&self->h48, &solved).class] = 1;
    for (int depth = 1; depth <= FARTHEST; depth++) {
        monitor->fraction = (double)(depth - 1) / FARTHEST;
        for (size_t class = 0; class < CORNER_CLASSES; class ++) {
            if (monitor_poll(monitor)) return false;
            Cube corners = cube_of_corner_code(self->h48.class_codes[class]);
            uint8_t *entries = data + class * CLASS_ENTRIES;
            for (int move = 0; move < FACE_MOVES && memchr(entries, UNSEEN, CLASS_ENTRIES);
                 move++) {
                Cube moved = cube_compose(&corners, &self->h48.moves[move]);
                if (depths[h48_class(&self->h48, &moved).class] >> (depth - 1) & 1 &&
                    pull(self, &moved, depth, data, entries))
                    depths[class] |= (uint16_t)(1 << depth);
            }
        }
    }
    return true;
}

bool corner_table_build(const CornerTable *corner_table, Table *table, Monitor *monitor,
                        Error *error) {
    uint8_t *data = pages_alloc(table->bytes);
    if (!data) return fail_memory(error);
    if (!fill(corner_table, data, monitor)) {
        pages_free(data, table->bytes);
        return fail_stopped(error);
    }
    table->data = data;
    table->levels = FARTHEST + 1;
    for (size_t i = 0; i < table->bytes; i++) table->histogram[data[i]]++;
    return true;
}
