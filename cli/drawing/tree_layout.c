#include "drawing/tree_layout.h"

#include <stdlib.h>

enum { LEFT, RIGHT, SIDES };
enum { LONGEST_UNFOLDED = 12 };

/* A node of an outline, and its column relative to wherever the walk along it began. */
typedef struct {
    struct Joint *joint;
    double column;
} Cursor;

/* Where each outline goes on, a level down: to an outer child, or from a leaf to a deeper subtree.
 */
typedef struct Joint {
    Cursor below[SIDES];
    double offset; /* from the parent */
} Joint;

static Cursor descend(Cursor cursor, int side) {
    Cursor below = cursor.joint->below[side];
    return (Cursor){below.joint, cursor.column + below.column};
}

static void link_below(Cursor from, int side, Cursor to) {
    from.joint->below[side] = (Cursor){to.joint, to.column - from.column};
}

/* Puts the subtree of `next` to the right of those from `first` up to it, and joins the outlines.
 */
static void abut(Joint *first, Joint *next) {
    Cursor placed[SIDES] = {{first, 0}, {next - 1, next[-1].offset}};
    Cursor added[SIDES] = {{next, 0}, {next, 0}};
    for (;;) {
        double needed = placed[RIGHT].column + 1 - added[LEFT].column;
        if (needed > next->offset) next->offset = needed;
        if (!placed[RIGHT].joint->below[RIGHT].joint || !added[LEFT].joint->below[LEFT].joint)
            break;
        for (int side = 0; side < SIDES; side++) {
            placed[side] = descend(placed[side], side);
            added[side] = descend(added[side], side);
        }
    }
    for (int side = 0; side < SIDES; side++) added[side].column += next->offset;
    Cursor left = descend(added[LEFT], LEFT);
    Cursor right = descend(placed[RIGHT], RIGHT);
    if (left.joint) link_below(placed[LEFT], LEFT, left);
    if (right.joint) link_below(added[RIGHT], RIGHT, right);
}

static void arrange_children(Joint *parent, Joint *first, size_t count) {
    Joint *last = first + count - 1;
    for (Joint *child = first + 1; child <= last; child++) abut(first, child);
    double middle = last->offset / 2;
    for (Joint *child = first; child <= last; child++) child->offset -= middle;
    parent->below[LEFT] = (Cursor){first, first->offset};
    parent->below[RIGHT] = (Cursor){last, last->offset};
}

static void settle(const Node *nodes, const Joint *joints, Place *places, size_t count) {
    double least = 0;
    for (size_t i = 1; i < count; i++) {
        Place parent = places[nodes[i].parent - nodes];
        places[i] = (Place){parent.column + joints[i].offset, parent.level + 1};
        if (places[i].column < least) least = places[i].column;
    }
    for (size_t i = 0; i < count; i++) places[i].column -= least;
}

static void fold_walk(const Node *nodes, Place *places, size_t count) {
    size_t length = places[count - 1].level;
    if (length <= LONGEST_UNFOLDED) return;
    for (size_t i = 2; i < count; i++) {
        if (nodes[i].parent != nodes[i - 1].parent && places[i].level != places[i - 1].level + 1)
            return;
    }
    size_t rows = 1; /* enough to make the whole about as wide as a slide */
    while (rows * rows < length) rows++;
    double left = 0;
    double right = 0;
    places[0].column = 0;
    for (size_t i = 1; i < count; i++) {
        size_t row = (places[i].level - 1) % rows;
        ptrdiff_t rank = &nodes[i] - nodes[i].parent->children;
        if (i > 1 && !row && !rank) left = right + 1.5;
        places[i] = (Place){left + (double)rank, row + 1};
        if (places[i].column > right) right = places[i].column;
    }
}

Place *tree_layout(const Tree *tree) {
    const Node *nodes = tree->root;
    size_t count = (size_t)(tree->end - nodes);
    Joint *joints = calloc(count, sizeof *joints);
    Place *places = joints ? calloc(count, sizeof *places) : NULL;
    if (places) {
        for (size_t i = count; i-- > 0;) {
            if (!nodes[i].child_count) continue;
            arrange_children(&joints[i], &joints[nodes[i].children - nodes], nodes[i].child_count);
        }
        settle(nodes, joints, places, count);
        fold_walk(nodes, places, count);
    }
    free(joints);
    return places;
}
