/* The inner loop of an iteration, written once. A file that includes it first defines KERNEL, the
 * attributes of its functions, and these for its kind of CPU: the type Pieces, pieces_load,
 * pieces_store, pieces_compose, pieces_corners, pieces_edge_sets and pieces_gather.
 *
 * A child must pass five look-ups, and most fail the first or second. Each is started for all the
 * children of a batch that are still in, and only then read, so that the waits for memory
 * overlap. */
#ifndef LOYD_CUBE_IDA_IDA_KERNEL_H
#define LOYD_CUBE_IDA_IDA_KERNEL_H

#include <string.h>

enum { MOST_CHILDREN = CUBE_BATCH * FACE_MOVES, AXIS_MOVES = 7 | 7 << 3 * AXES };

/* A child is a word: its parent's place in the batch, its move, and the value of each look-up. */
enum { PARENT_SHIFT = 8, VALUES_SHIFT = 16 };
typedef uint64_t Child;

typedef struct {
    const Cube *own, *other; /* the views of the side that is moved, and of its inverse */
    int side;
    int left; /* moves that a child has */
} Parent;

typedef struct {
    CubeNode nodes[CUBE_BATCH];
    Parent parents[CUBE_BATCH];
    Child children[MOST_CHILDREN + 3];
    size_t entries[MOST_CHILDREN];
    size_t count;
} Batch;

static const uint8_t AXIS_AFTER[AXES - 1][FACE_MOVES] = {
    {1, 1, 1, 2, 2, 2, 0, 0, 0, 1, 1, 1, 2, 2, 2, 0, 0, 0},
    {2, 2, 2, 0, 0, 0, 1, 1, 1, 2, 2, 2, 0, 0, 0, 1, 1, 1}};

/* A solution can't end on an axis whose view needs every move that is left, since a last move on
 * its own axis brings a view no nearer. And how one side ends is how the other starts. */
KERNEL uint32_t moves_allowed(const CubeIteration *iteration, const CubeNode *node, int side) {
    uint32_t allowed = iteration->after[node->latest[side]];
    for (int axis = 0; axis < AXES; axis++)
        allowed &=
            ~((uint32_t)(node->values[!side][axis] >= iteration->bound - node->depth) * AXIS_MOVES
              << 3 * axis);
    return allowed;
}

KERNEL void take_batch(CubeIteration *iteration, Batch *batch) {
    size_t parents = iteration->height < CUBE_BATCH ? iteration->height : CUBE_BATCH;
    size_t count = 0;
    iteration->height -= parents;
    for (size_t i = 0; i < parents; i++) {
        CubeNode *node = &batch->nodes[i];
        *node = iteration->stack[iteration->height + i];
        uint32_t first = moves_allowed(iteration, node, 0);
        uint32_t last = moves_allowed(iteration, node, 1);
        int side = __builtin_popcount(last) < __builtin_popcount(first);
        batch->parents[i] = (Parent){node->views[side], node->views[!side], side,
                                     iteration->bound - node->depth - 1};
        uint32_t allowed = side ? last : first;
#pragma GCC unroll 6
        for (Child move = 0; move < FACE_MOVES; move += 3) {
            for (size_t j = 0; j < 3; j++)
                batch->children[count + j] = i << PARENT_SHIFT | (move + j);
            count += 3 * (allowed >> move & 1);
        }
    }
    iteration->nodes += batch->count = count;
}

KERNEL size_t entry_of(const PruneTable *prune_table, Pieces view, Flips flips, int flip_bits) {
    CornerClass class = corner_class(prune_table, pieces_corners(view));
    const EdgeSymmetry *symmetry = &prune_table->edge_symmetries[class.symmetry];
    EdgeSets sets = edge_sets_crossed(pieces_edge_sets(view, symmetry), symmetry);
    size_t row = class.first + prune_table->slices[sets.middle];
    return row << flip_bits | pieces_gather(sets.flipped, counted_slots(flips, sets.middle));
}

KERNEL Pieces own_view(const PruneTable *prune_table, const Parent *parent, int move, int axis) {
    return pieces_compose(pieces_load(&parent->own[axis]),
                          pieces_load(&prune_table->moves[axis][move]));
}

KERNEL Pieces other_view(const PruneTable *prune_table, const Parent *parent, int move, int axis) {
    return pieces_compose(pieces_load(&prune_table->inverse_moves[axis][move]),
                          pieces_load(&parent->other[axis]));
}

/* The other side's views come first: a move takes them anywhere, and its own side's only one step.
 * The other side's view along the move's own axis keeps its value. */
KERNEL Pieces view_for(const PruneTable *prune_table, const Parent *parent, int move, int lookup) {
    return lookup < AXES - 1 ? other_view(prune_table, parent, move, AXIS_AFTER[lookup][move])
                             : own_view(prune_table, parent, move, lookup - (AXES - 1));
}

KERNEL void look_up(const PruneTable *prune_table, Batch *batch, int lookup, Flips flips,
                    int flip_bits) {
    const uint8_t *row_mins = prune_table->table.data;
    const uint8_t *entry_bytes = row_mins + ROW_MIN_BYTES;
    size_t count = batch->count;
    for (size_t i = 0; i < count; i++) {
        Child child = batch->children[i];
        Pieces view = view_for(prune_table, &batch->parents[(uint8_t)(child >> PARENT_SHIFT)],
                               (uint8_t)child, lookup);
        size_t entry = batch->entries[i] = entry_of(prune_table, view, flips, flip_bits);
        __builtin_prefetch(flip_bits ? entry_bytes + entry / 4 : row_mins + entry, 0, 0);
    }
    size_t kept = 0;
    int base = prune_table->base;
    for (size_t i = 0; i < count; i++) {
        Child child = batch->children[i];
        size_t entry = batch->entries[i];
        int left = batch->parents[(uint8_t)(child >> PARENT_SHIFT)].left;
        int excess = entry_excess(entry_bytes, flip_bits, entry);
        int value = (base + excess) & -(excess != 0);
        if (__builtin_expect(((left <= base) & (excess == 0)), !flip_bits))
            value = row_mins[entry >> flip_bits];
        batch->children[kept] = child | (Child)value << (VALUES_SHIFT + 8 * lookup);
        kept += value <= left;
    }
    batch->count = kept;
}

KERNEL void make_child(const PruneTable *prune_table, const Batch *batch, Child child,
                       CubeNode *node) {
    const CubeNode *source = &batch->nodes[(uint8_t)(child >> PARENT_SHIFT)];
    const Parent *parent = &batch->parents[source - batch->nodes];
    int move = (uint8_t)child;
    int side = parent->side;
    memcpy(node->path, source->path, sizeof *node - sizeof node->views);
    for (int axis = 0; axis < AXES; axis++) {
        pieces_store(&node->views[side][axis], own_view(prune_table, parent, move, axis));
        pieces_store(&node->views[!side][axis], other_view(prune_table, parent, move, axis));
        node->values[side][axis] = (uint8_t)(child >> (VALUES_SHIFT + 8 * (AXES - 1 + axis)));
    }
    for (int lookup = 0; lookup < AXES - 1; lookup++)
        node->values[!side][AXIS_AFTER[lookup][move]] =
            (uint8_t)(child >> (VALUES_SHIFT + 8 * lookup));
    node->path[source->depth] = (uint8_t)(move + side * LAST_SIDE);
    node->latest[side] = (uint8_t)move;
    node->depth = (uint8_t)(source->depth + 1);
}

KERNEL const CubeNode *run_tier(CubeIteration *iteration, int batches, Flips flips, int flip_bits) {
    const PruneTable *prune_table = iteration->prune_table;
    Batch batch;
    for (; batches && iteration->height; batches--) {
        take_batch(iteration, &batch);
#pragma GCC unroll 5
        for (int lookup = 0; lookup < 2 * AXES - 1; lookup++)
            look_up(prune_table, &batch, lookup, flips, flip_bits);
        for (size_t i = 0; i < batch.count; i++) {
            CubeNode *node = &iteration->stack[iteration->height];
            make_child(prune_table, &batch, batch.children[i], node);
            if (node->depth < iteration->bound)
                iteration->height++;
            else if (cube_is_solved(&node->views[0][0]))
                return node;
        }
    }
    return NULL;
}

KERNEL const CubeNode *run_kernel(CubeIteration *iteration, int batches) {
    switch (iteration->prune_table->flips) {
    case FLIPS_NONE: return run_tier(iteration, batches, FLIPS_NONE, 0);
    case FLIPS_MIDDLE: return run_tier(iteration, batches, FLIPS_MIDDLE, 4);
    case FLIPS_OUTER: return run_tier(iteration, batches, FLIPS_OUTER, 8);
    default: return run_tier(iteration, batches, FLIPS_ALL, EDGES - 1);
    }
}

#endif
