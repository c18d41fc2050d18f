#include "drawing/tree_layout.h"

#include <stdlib.h>

enum { LEFT, RIGHT, SIDES };
enum { LONGEST_UNFOLDED = 12, BETWEEN_TREES = 2 };

/* A node of a contour, and its column relative to wherever the walk along it began. */
typedef struct {
    struct Contour *contour;
    double column;
} Cursor;

/* Where each contour goes on, a level down: to an outer child, or from a leaf to a deeper
 * subtree. */
typedef struct Contour {
    Cursor below[SIDES];
    double offset; /* from the parent */
} Contour;

static Cursor descend(Cursor cursor, int side) {
    Cursor below = cursor.contour->below[side];
    return (Cursor){below.contour, cursor.column + below.column};
}

static void link_below(Cursor from, int side, Cursor to) {
    from.contour->below[side] = (Cursor){to.contour, to.column - from.column};
}

/* Puts the subtree of `next` to the right of those from `first` up to it, and joins the
 * contours. */
static void place_beside(Contour *first, Contour *next) {
    Cursor placed[SIDES] = {{first, 0}, {next - 1, next[-1].offset}};
    Cursor added[SIDES] = {{next, 0}, {next, 0}};
    for (;;) {
        double needed = placed[RIGHT].column + 1 - added[LEFT].column;
        if (needed > next->offset) next->offset = needed;
        if (!placed[RIGHT].contour->below[RIGHT].contour ||
            !added[LEFT].contour->below[LEFT].contour)
            break;
        for (int side = 0; side < SIDES; side++) {
            placed[side] = descend(placed[side], side);
            added[side] = descend(added[side], side);
        }
    }
    for (int side = 0; side < SIDES; side++) added[side].column += next->offset;
    Cursor left = descend(added[LEFT], LEFT);
    Cursor right = descend(placed[RIGHT], RIGHT);
    if (left.contour) link_below(placed[LEFT], LEFT, left);
    if (right.contour) link_below(added[RIGHT], RIGHT, right);
}

static void arrange_children(Contour *parent, Contour *first, size_t count) {
    Contour *last = first + count - 1;
    for (Contour *child = first + 1; child <= last; child++) place_beside(first, child);
    double middle = last->offset / 2;
    for (Contour *child = first; child <= last; child++) child->offset -= middle;
    parent->below[LEFT] = (Cursor){first, first->offset};
    parent->below[RIGHT] = (Cursor){last, last->offset};
}

/* Places the tree of that direction from column `left` on, and returns its last column. */
static double set_places(const Node *nodes, const Contour *contours, Place *places, size_t count,
                         bool backward, double left) {
    double least = 0, most = 0;
    for (size_t i = 1; i < count; i++) {
        if (nodes[i].backward != backward || !nodes[i].parent) continue;
        Place parent = places[nodes[i].parent - nodes];
        places[i] = (Place){parent.column + contours[i].offset, parent.level + 1};
        if (places[i].column < least) least = places[i].column;
        if (places[i].column > most) most = places[i].column;
    }
    for (size_t i = 0; i < count; i++) {
        if (nodes[i].backward == backward) places[i].column += left - least;
    }
    return left + most - least;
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
    Contour *contours = calloc(count, sizeof *contours);
    Place *places = contours ? calloc(count, sizeof *places) : NULL;
    if (places) {
        for (size_t i = count; i-- > 0;) {
            if (!nodes[i].child_count) continue;
            arrange_children(&contours[i], &contours[nodes[i].children - nodes],
                             nodes[i].child_count);
        }
        double right = set_places(nodes, contours, places, count, false, 0);
        if (tree->backward_root)
            set_places(nodes, contours, places, count, true, right + BETWEEN_TREES);
        else
            fold_walk(nodes, places, count);
    }
    free(contours);
    return places;
}
