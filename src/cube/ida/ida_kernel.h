/* The inner loop of an iteration, written once. A file that includes it first defines KERNEL, the
 * attributes of its functions, and these for its kind of CPU: the type Pieces, pieces_load,
 * pieces_store, pieces_compose, pieces_store_edges, pieces_corner_code and conjugate_edge_code.
 *
 * A batch of nodes goes through two rounds of look-ups: of the other side, once for each face,
 * which most fail; and of the side that is moved, once for each child that is left. A round starts
 * all its reads before it uses any, so that the waits for memory overlap. */
#ifndef LOYD_CUBE_IDA_IDA_KERNEL_H
#define LOYD_CUBE_IDA_IDA_KERNEL_H

#include <string.h>

/* A child is its parent's place in the batch, above its move. */
typedef uint16_t Child;
enum { MOVE_BITS = 5, MOST_CHILDREN = CUBE_BATCH * FACE_MOVES };

typedef struct {
    Cube own, other; /* the side that is moved, and its inverse */
    CubeNode node;
    int side;
    int left;                   /* moves that a child has */
    int own_most, other_most;   /* that its values may be: as many, but for a run of half turns */
    uint8_t values[FACE_MOVES]; /* the other side's, after each face's first move */
    uint8_t passed;             /* the faces whose quarter turns those allow */
} Parent;

typedef struct {
    Parent parents[CUBE_BATCH];
    Child faces[CUBE_BATCH * FACES + 1], children[MOST_CHILDREN + 1];
    uint8_t values[MOST_CHILDREN]; /* each child's own side's */
    uint64_t cosets[MOST_CHILDREN];
    uint8_t edges[MOST_CHILDREN][CUBE_LANES];
    CornerClass corners[MOST_CHILDREN];
    size_t face_count, child_count;
} Batch;

KERNEL Parent *parent_of(Batch *batch, Child child) {
    return &batch->parents[child >> MOVE_BITS];
}

KERNEL unsigned move_of(Child child) {
    return child % (1 << MOVE_BITS);
}

KERNEL int look_ups(Starts starts) {
    return __builtin_popcount(starts.quarters | (unsigned)starts.halves << FACES);
}

/* The moves up to the run are made on side 0, and all others from the far end. The run is in H, so
 * the side that ends with it must be that much nearer. */
KERNEL Starts narrow(HalfTurnRun run, const CubeNode *node, Parent *parent) {
    int nearer = parent->left > run.length ? parent->left - run.length : 0;
    Starts starts = node->starts[parent->side];
    if (node->depth >= run.start) parent->own_most = nearer;
    if (node->depth + 1 != run.start) return starts;
    parent->other_most = nearer;
    return (Starts){starts.quarters, 0};
}

/* Adds the children by those faces' quarter turns, with no look-up. Returns the count of children.
 */
KERNEL size_t pass_unseen(Batch *batch, size_t parent, unsigned faces, size_t count) {
    memset(batch->parents[parent].values, 0, FACE_MOVES);
    batch->parents[parent].passed = (uint8_t)faces;
    for (; faces; faces &= faces - 1) {
        batch->children[count++] = (Child)(parent << MOVE_BITS | 3 * (size_t)__builtin_ctz(faces));
        batch->children[count] = batch->children[count - 1] + 2;
        count++;
    }
    return count;
}

/* As a rule, each node goes on from the end that takes fewer look-ups. */
KERNEL void take_batch(CubeIteration *iteration, Batch *batch) {
    size_t parents = iteration->height < CUBE_BATCH ? iteration->height : CUBE_BATCH;
    size_t faces = 0, children = 0;
    const HalfTurnRun run = iteration->run;
    const int greatest = iteration->prune_table->shape.base + MOST_EXCESS;
    iteration->height -= parents;
    for (size_t i = 0; i < parents; i++) {
        const CubeNode *node = &iteration->stack[iteration->height + i];
        Parent *parent = &batch->parents[i];
        int side = parent->side = run.length
                                      ? run.start && node->depth >= run.start
                                      : look_ups(node->starts[1]) < look_ups(node->starts[0]);
        pieces_store(&parent->own, pieces_load(&node->sides[side]));
        pieces_store(&parent->other, pieces_load(&node->sides[!side]));
        memcpy(parent->node.path, node->path, sizeof *node - sizeof node->sides);
        parent->left = parent->own_most = parent->other_most = iteration->bound - node->depth - 1;
        parent->passed = 0;
        Starts starts = run.length ? narrow(run, node, parent) : node->starts[side];
        if (run.length && parent->other_most >= greatest) {
            children = pass_unseen(batch, i, starts.quarters, children);
            starts.quarters = 0;
        }
#pragma GCC unroll 6
        for (size_t face = 0; face < FACES; face++) {
            batch->faces[faces] = (Child)(i << MOVE_BITS | 3 * face);
            faces += starts.quarters >> face & 1;
            batch->children[children] = (Child)(i << MOVE_BITS | (3 * face + 1));
            children += starts.halves >> face & 1;
        }
    }
    iteration->nodes += 2 * faces + children;
    batch->face_count = faces;
    batch->child_count = children;
}

KERNEL Pieces own_side(const H48 *h48, const Parent *parent, unsigned move) {
    return pieces_compose(pieces_load(&parent->own), pieces_load(&h48->moves[move]));
}

KERNEL Pieces other_side(const H48 *h48, const Parent *parent, unsigned move) {
    return pieces_compose(pieces_load(&h48->inverse_moves[move]), pieces_load(&parent->other));
}

/* Each step that may miss a cache has a loop to itself. The shorter that is, the more of its misses
 * the CPU has under way at once. */
KERNEL void start_look_ups(const PruneTable *prune_table, Batch *batch, bool own) {
    const H48 *h48 = &prune_table->h48;
    const PruneTableShape shape = prune_table->shape;
    const uint8_t *data = prune_table->table.data;
    const Child *children = own ? batch->children : batch->faces;
    size_t count = own ? batch->child_count : batch->face_count;
    for (size_t i = 0; i < count; i++) {
        Pieces pieces =
            (own ? own_side : other_side)(h48, parent_of(batch, children[i]), move_of(children[i]));
        pieces_store_edges(batch->edges[i], pieces);
        batch->corners[i] = h48->classes[pieces_corner_code(pieces)];
    }
    for (size_t i = 0; i < count; i++) {
        CornerClass corners = batch->corners[i];
        batch->cosets[i] =
            coset_number(corners.class, conjugate_edge_code(h48, batch->edges[i],
                                                            &h48->symmetries[corners.symmetry]));
    }
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(data + entry_of(shape, batch->cosets[i]) / 4, 0, 2);
}

/* Reads what start_look_ups began. Closes up those that pass, with their values, and counts them.
 */
KERNEL size_t finish_look_ups(const PruneTable *prune_table, Batch *batch, bool own) {
    const PruneTableShape shape = prune_table->shape;
    const uint8_t *data = prune_table->table.data;
    Child *children = own ? batch->children : batch->faces;
    size_t kept = 0;
    for (size_t i = 0, count = own ? batch->child_count : batch->face_count; i < count; i++) {
        const Parent *parent = parent_of(batch, children[kept] = children[i]);
        int value = coset_value(shape, data, batch->cosets[i]);
        batch->values[kept] = (uint8_t)value;
        kept += value <= (own ? parent->own_most : parent->other_most);
    }
    return kept;
}

KERNEL void keep_faces(const PruneTable *prune_table, Batch *batch) {
    size_t kept = finish_look_ups(prune_table, batch, false);
    for (size_t i = 0; i < kept; i++) {
        Child face = batch->faces[i];
        Parent *parent = parent_of(batch, face);
        parent->values[move_of(face)] = parent->values[move_of(face) + 2] = batch->values[i];
        parent->passed |= (uint8_t)(1 << move_of(face) / 3);
        batch->children[batch->child_count++] = face;
        batch->children[batch->child_count++] = face + 2;
    }
}

/* What a parent's solutions can't start or end with, neither can its child's; and those that start
 * with two opposite faces might as well start with either. */
KERNEL void make_child(const H48 *h48, const Parent *parent, unsigned move, int value,
                       CubeNode *node) {
    const CubeNode *source = &parent->node;
    int side = parent->side, left = parent->left;
    pieces_store(&node->sides[side], own_side(h48, parent, move));
    pieces_store(&node->sides[!side], other_side(h48, parent, move));
    memcpy(node->path, source->path, sizeof *node - sizeof node->sides);
    node->path[source->depth] = (uint8_t)(move + (unsigned)side * LAST_SIDE);
    node->depth = (uint8_t)(source->depth + 1);

    int inherited = source->values[side] - 1;
    int other = move % 3 == 1 ? source->values[!side] : parent->values[move];
    node->values[side] = (uint8_t)(value > inherited ? value : inherited);
    node->values[!side] = (uint8_t)other;

    unsigned after = faces_after(move / 3), opposite = 1U << (move / 3 + AXES);
    node->starts[side].quarters = (uint8_t)(after & (parent->passed | ~opposite));
    node->starts[side].halves =
        (uint8_t)(after & (source->starts[side].halves | ~opposite) & -(unsigned)(other < left));
    node->starts[!side].halves = (uint8_t)(source->starts[!side].halves & -(value < left));
}

KERNEL const CubeNode *run_kernel(CubeIteration *iteration, int batches) {
    const PruneTable *prune_table = iteration->prune_table;
    Batch batch;
    for (; batches && iteration->height; batches--) {
        take_batch(iteration, &batch);
        start_look_ups(prune_table, &batch, false);
        keep_faces(prune_table, &batch);
        start_look_ups(prune_table, &batch, true);
        batch.child_count = finish_look_ups(prune_table, &batch, true);
        for (size_t i = 0; i < batch.child_count; i++) {
            CubeNode *node = &iteration->stack[iteration->height];
            const Parent *parent = parent_of(&batch, batch.children[i]);
            make_child(&prune_table->h48, parent, move_of(batch.children[i]), batch.values[i],
                       node);
            if (parent->left)
                iteration->height++;
            else if (cube_is_solved(&node->sides[0]))
                return node;
        }
    }
    return NULL;
}

#endif
