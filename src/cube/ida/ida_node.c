#include "cube/ida/ida_node.h"

bool cube_node_open(CubeNode *node, const PruneTable *prune_table, const Cube *cube,
                    const Prefix *prefix, int bound) {
    *node =
        (CubeNode){{h48_convert(cube)}, .starts = {{ALL_FACES, ALL_FACES}, {ALL_FACES, ALL_FACES}}};
    for (; node->depth < prefix->length; node->depth++) {
        uint8_t move = node->path[node->depth] = prefix->moves[node->depth];
        node->sides[0] = cube_compose(&node->sides[0], &prune_table->h48.moves[move]);
        node->starts[0].quarters = node->starts[0].halves = (uint8_t)faces_after(move_face(move));
    }
    node->sides[1] = cube_inverse(&node->sides[0]);
    bool within = true;
    for (int side = 0; side < CUBE_SIDES; side++) {
        node->values[side] = (uint8_t)prune_table_value(prune_table, &node->sides[side]);
        if (node->depth + node->values[side] >= bound) node->starts[!side].halves = 0;
        within &= node->depth + node->values[side] <= bound;
    }
    return within;
}

bool cube_path_moves(const uint8_t *path, int length, Moves *moves) {
    bool added = true;
    for (int i = 0; i < length; i++)
        if (path[i] < LAST_SIDE) added = added && moves_add(moves, path[i]);
    for (int i = length; i--;)
        if (path[i] >= LAST_SIDE)
            added = added && moves_add(moves, (unsigned)move_inverse(path[i] - LAST_SIDE));
    if (!added) moves_free(moves);
    return added;
}
