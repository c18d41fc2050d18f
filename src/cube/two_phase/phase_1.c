#include "cube/two_phase/phase_1.h"

_Static_assert(PHASE_1_BATCH + FACE_MOVES <= UINT8_MAX, "a parent's index is a byte");

/* Keeps the nodes that have a move left to try; returns how many. */
static int prune(const PhaseTable *phase_tables, Phase1Node *nodes, int count, int left) {
    const uint64_t *entries[PHASE_1_BATCH + FACE_MOVES][3];
    for (int i = 0; i < count; i++) {
        entries[i][0] = phase_table_entry(&phase_tables[TWIST_FLIP], nodes[i].twist, nodes[i].flip);
        entries[i][1] =
            phase_table_entry(&phase_tables[TWIST_SLICE], nodes[i].twist, nodes[i].slice);
        entries[i][2] = phase_table_entry(&phase_tables[FLIP_SLICE], nodes[i].flip, nodes[i].slice);
        for (int pair = 0; pair < 3; pair++) __builtin_prefetch(entries[i][pair]);
    }
    uint32_t allowed = left == 1 ? ALL_MOVES & ~PHASE_2_MOVES : ALL_MOVES;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Phase1Node node = nodes[i];
        /* Tables with the same major coordinate see it in the same symmetry. */
        uint32_t by_twist =
            entry_move_set(*entries[i][0], left) & entry_move_set(*entries[i][1], left);
        uint32_t by_flip = entry_move_set(*entries[i][2], left);
        node.move_set &= allowed &
                         phase_table_unconjugate(&phase_tables[TWIST_FLIP], node.twist, by_twist) &
                         phase_table_unconjugate(&phase_tables[FLIP_SLICE], node.flip, by_flip);
        nodes[kept] = node;
        kept += node.move_set != 0;
    }
    return kept;
}

static bool found(const Phase1 *search, const Phase1Node *node) {
    uint8_t moves[LONGEST_PHASE_1];
    uint32_t move_set = node->move_set;
    for (int depth = search->length - 2; depth >= 0; depth--) {
        moves[depth] = node->last;
        node = &search->batches[depth][node->parent];
    }
    for (; move_set; move_set &= move_set - 1) {
        moves[search->length - 1] = (uint8_t)__builtin_ctz(move_set);
        if (!search->found(search->context, moves)) return false;
    }
    return true;
}

/* Returns the end of the children. */
static Phase1Node *expand(const TwoPhase *tables, const Phase1Node *nodes, int parent,
                          Phase1Node *child) {
    const uint16_t *twist = tables->coordinates[COORD_TWIST].next[nodes[parent].twist];
    const uint16_t *flip = tables->coordinates[COORD_FLIP].next[nodes[parent].flip];
    const uint16_t *slice = tables->coordinates[COORD_SLICE].next[nodes[parent].slice];
    for (uint32_t move_set = nodes[parent].move_set; move_set; move_set &= move_set - 1) {
        int move = __builtin_ctz(move_set);
        *child++ = (Phase1Node){twist[move],     flip[move],    slice[move],
                                (uint8_t)parent, (uint8_t)move, tables->after[move]};
    }
    return child;
}

static bool descend(Phase1 *search, int depth, int count) {
    if (!search->proceed(search->context, count)) return false;
    Phase1Node *nodes = search->batches[depth];
    int left = search->length - depth;
    count = prune(search->tables->phase_tables, nodes, count, left);
    if (left == 1) {
        for (int i = 0; i < count; i++)
            if (!found(search, &nodes[i])) return false;
        return true;
    }
    Phase1Node *children = search->batches[depth + 1];
    for (int i = 0; i < count;) {
        Phase1Node *end = children;
        while (i < count && end < children + PHASE_1_BATCH)
            end = expand(search->tables, nodes, i++, end);
        if (!descend(search, depth + 1, (int)(end - children))) return false;
    }
    return true;
}

void phase_1_search(Phase1 *search, Phase1Node root, int length) {
    search->length = length;
    search->batches[0][0] = root;
    descend(search, 0, 1);
}
