#include "cube/phase_1.h"

_Static_assert(PHASE_1_BATCH + FACE_MOVES <= UINT8_MAX, "a parent's index is a byte");

/* Keeps the nodes that have a way on; returns how many. */
static int sift(const PhaseTable *phase_table, Phase1Node *nodes, int count, int left) {
    const uint64_t *entries[PHASE_1_BATCH + FACE_MOVES][3];
    for (int i = 0; i < count; i++) {
        entries[i][0] = phase_table_entry(&phase_table[TWIST_FLIP], nodes[i].twist, nodes[i].flip);
        entries[i][1] =
            phase_table_entry(&phase_table[TWIST_SLICE], nodes[i].twist, nodes[i].slice);
        entries[i][2] = phase_table_entry(&phase_table[FLIP_SLICE], nodes[i].flip, nodes[i].slice);
        for (int pair = 0; pair < 3; pair++) __builtin_prefetch(entries[i][pair]);
    }
    uint32_t allowed = left == 1 ? ALL_MOVES & ~PHASE_2_MOVES : ALL_MOVES;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Phase1Node node = nodes[i];
        /* Tables with the same major coordinate see it in the same symmetry. */
        uint32_t by_twist = entry_ways(*entries[i][0], left) & entry_ways(*entries[i][1], left);
        uint32_t by_flip = entry_ways(*entries[i][2], left);
        node.ways &= allowed & phase_table_unpose(&phase_table[TWIST_FLIP], node.twist, by_twist) &
                     phase_table_unpose(&phase_table[FLIP_SLICE], node.flip, by_flip);
        nodes[kept] = node;
        kept += node.ways != 0;
    }
    return kept;
}

static bool arrive(const Phase1 *walk, const Phase1Node *node) {
    uint8_t twists[LONGEST_PHASE_1];
    uint32_t ways = node->ways;
    for (int depth = walk->length - 2; depth >= 0; depth--) {
        twists[depth] = node->last;
        node = &walk->batches[depth][node->parent];
    }
    for (; ways; ways &= ways - 1) {
        twists[walk->length - 1] = (uint8_t)__builtin_ctz(ways);
        if (!walk->arrive(walk->context, twists)) return false;
    }
    return true;
}

/* Returns the end of the children. */
static Phase1Node *branch(const TwoPhase *tables, const Phase1Node *nodes, int parent,
                          Phase1Node *child) {
    const uint16_t *twist = tables->coordinates[COORDINATE_KIND_TWIST].next[nodes[parent].twist];
    const uint16_t *flip = tables->coordinates[COORDINATE_KIND_FLIP].next[nodes[parent].flip];
    const uint16_t *slice = tables->coordinates[COORDINATE_KIND_SLICE].next[nodes[parent].slice];
    for (uint32_t ways = nodes[parent].ways; ways; ways &= ways - 1) {
        int way = __builtin_ctz(ways);
        *child++ = (Phase1Node){twist[way],      flip[way],    slice[way],
                                (uint8_t)parent, (uint8_t)way, tables->after[way]};
    }
    return child;
}

static bool descend(Phase1 *walk, int depth, int count) {
    if (!walk->proceed(walk->context, count)) return false;
    Phase1Node *nodes = walk->batches[depth];
    int left = walk->length - depth;
    count = sift(walk->tables->phase_table, nodes, count, left);
    if (left == 1) {
        for (int i = 0; i < count; i++)
            if (!arrive(walk, &nodes[i])) return false;
        return true;
    }
    Phase1Node *children = walk->batches[depth + 1];
    for (int i = 0; i < count;) {
        Phase1Node *end = children;
        while (i < count && end < children + PHASE_1_BATCH)
            end = branch(walk->tables, nodes, i++, end);
        if (!descend(walk, depth + 1, (int)(end - children))) return false;
    }
    return true;
}

void phase_1_walk(Phase1 *walk, Phase1Node root, int length) {
    walk->length = length;
    walk->batches[0][0] = root;
    descend(walk, 0, 1);
}
