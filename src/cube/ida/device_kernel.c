#include "cube/ida/device_kernel.h"

#include <stdatomic.h>
#include <string.h>

static const char SOURCE[] = {
#include "cube/ida/device_kernel.cl.inc"
};

/* These, and the types below, are as the kernel has them. */
enum {
    HALF_TURN_STEP = 2,
    QUARTER_STEPS = 13,
    SIDE_SHIFT = 28,
    VALUE_SHIFT = 2 * FACES,
    EDGE_BITS = 5,
    M_SHIFT = 16,
    CODE_BITS = 6,
    COUNT_BITS = 4,
    HALF_PATH = GODS_NUMBER / 2,
};

typedef struct {
    uint64_t edges, corners;
} Side;

typedef struct {
    uint32_t work;
    uint16_t own, other;
} Frame;

typedef struct {
    Side own, other;
    Frame frame;
} State;

typedef struct {
    uint32_t edges, corners;
} Move;

typedef struct {
    uint64_t slots, slices;
} Symmetry;

typedef struct {
    uint64_t entries, near, classes, first_rows, m_ranks;
    uint32_t cosets_a_class, density, base, near_bits;
    Move moves[FACE_MOVES];
    Symmetry symmetries[CUBE_SYMMETRIES];
} Layout;

_Static_assert(sizeof(Layout) <= MAX_LAYOUT_BYTES, "the layout fits its buffer");
_Static_assert(offsetof(H48, classes) % sizeof(uint32_t) == 0, "a class is read as one word");

/* A State starts at the subtree's second word, which is aligned for it. */
DeviceProgram cube_device_program(void) {
    return (DeviceProgram){SOURCE, .state_words = 1 + sizeof(State) / sizeof(uint32_t),
                           .frame_words = sizeof(Frame) / sizeof(uint32_t),
                           .max_bound = GODS_NUMBER};
}

/* ---- Tables ---- */

static Move pack_move(const Cube *move) {
    Move packed = {0, 0};
    for (uint32_t to = 0; to < EDGES; to++) {
        uint32_t from = move->edges[to] & PIECE_MASK;
        if (from != to) packed.edges = packed.edges << 8 | from | to << 4;
    }
    for (uint32_t to = 0; to < CORNERS; to++) {
        uint32_t from = move->corners[to] & PIECE_MASK;
        uint32_t twist = move->corners[to] >> ORIENTATION_SHIFT;
        if (from != to) packed.corners = packed.corners << 8 | from | to << 3 | twist << 6;
    }
    return packed;
}

static Symmetry pack_symmetry(const EdgeSymmetry *symmetry) {
    Symmetry packed = {0, 0};
    for (int i = 0; i < EDGES; i++) {
        packed.slots |= (uint64_t)symmetry->slots[i] << 4 * i;
        if (symmetry->slices[i])
            packed.slices |= (uint64_t)1 << (symmetry->slices[i] == IN_E ? i : M_SHIFT + i);
    }
    return packed;
}

bool cube_device_load(const PruneTable *prune_table, SubtreeSearch *search, const atomic_bool *stop,
                      Error *error) {
    const H48 *h48 = &prune_table->h48;
    DeviceTable tables[] = {device_table_of(&prune_table->table),
                            {"h48", sizeof *h48, .data = h48}};
    if (!resident_load(subtree_search_resident(search), tables, 2, stop, error)) return false;

    PruneTableShape shape = prune_table->shape;
    Layout layout = {.entries = tables[0].offset,
                     .near = tables[0].offset + entry_bytes(shape),
                     .classes = tables[1].offset + offsetof(H48, classes),
                     .first_rows = tables[1].offset + offsetof(H48, first_rows),
                     .m_ranks = tables[1].offset + offsetof(H48, m_ranks),
                     .cosets_a_class = (uint32_t)coset_number(1, 0),
                     .density = shape.density,
                     .base = (uint32_t)shape.base,
                     .near_bits = (uint32_t)shape.near_bits};
    for (int move = 0; move < FACE_MOVES; move++) layout.moves[move] = pack_move(&h48->moves[move]);
    for (int i = 0; i < CUBE_SYMMETRIES; i++)
        layout.symmetries[i] = pack_symmetry(&h48->symmetries[i]);
    return subtree_search_lay_out(search, &layout, sizeof layout, error);
}

/* ---- Nodes ---- */

static Side pack_side(const Cube *cube) {
    Side side = {0, load_le64(cube->corners)};
    for (int slot = 0; slot < EDGES; slot++)
        side.edges |= (uint64_t)cube->edges[slot] << EDGE_BITS * slot;
    return side;
}

static uint16_t pack_starts(Starts starts) {
    return (uint16_t)(starts.quarters | starts.halves << FACES);
}

static uint16_t known_of(const CubeNode *node, int side) {
    return (uint16_t)(pack_starts(node->starts[side]) | node->values[side] << VALUE_SHIFT);
}

void cube_device_pack(const CubeNode *node, Subtree *subtree) {
    int side = __builtin_popcount(pack_starts(node->starts[1])) <
               __builtin_popcount(pack_starts(node->starts[0]));
    State state = {pack_side(&node->sides[side]),
                   pack_side(&node->sides[!side]),
                   {(uint32_t)side << SIDE_SHIFT, known_of(node, side), known_of(node, !side)}};
    Starts starts = node->starts[side];
    for (int face = 0; face < FACES; face++)
        state.frame.work |= ((starts.quarters >> face & 1U) * QUARTER_STEPS |
                             (starts.halves >> face & 1U) * HALF_TURN_STEP)
                            << 4 * face;
    memcpy(subtree->state + 1, &state, sizeof state);

    subtree->path[0] = subtree->path[1] = 0;
    for (int i = 0; i < node->depth; i++)
        subtree->path[i / HALF_PATH] +=
            (uint64_t)node->path[i] << (COUNT_BITS + CODE_BITS * (i % HALF_PATH)) | 1;
}

SearchStatus cube_device_solution(const Cube *cube, const DeviceProblem *problem, Moves *moves) {
    uint64_t length = problem->path[0] % (1 << COUNT_BITS) + problem->path[1] % (1 << COUNT_BITS);
    if (length > problem->bound || length > GODS_NUMBER) return SEARCH_EXHAUSTED;
    uint8_t path[GODS_NUMBER];
    for (size_t i = 0; i < length; i++) {
        path[i] =
            (uint8_t)((problem->path[i / HALF_PATH] >> (COUNT_BITS + CODE_BITS * (i % HALF_PATH))) %
                      (1 << CODE_BITS));
        if (path[i] % LAST_SIDE >= FACE_MOVES) return SEARCH_EXHAUSTED;
    }
    if (!cube_path_moves(path, (int)length, moves)) return SEARCH_NO_MEMORY;
    Cube end = cube_play(*cube, moves);
    return cube_is_solved(&end) ? SEARCH_FOUND : SEARCH_EXHAUSTED;
}
