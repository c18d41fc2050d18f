/* A tidy drawing of a tree, after Reingold and Tilford: a parent is centred over its children, and
 * each subtree stands as near to the one before as their contours allow. It takes linear time. A
 * long walk, which has one family on each level, is instead folded into strips to fit a page. A
 * tree from the goal stands to the right of the one from the start. */
#ifndef LOYD_CLI_DRAWING_TREE_LAYOUT_H
#define LOYD_CLI_DRAWING_TREE_LAYOUT_H

#include "drawing/tree.h"

/* Both count from 0. Nodes of one level are at least a column apart. A family that begins a strip
 * is no lower than its parent, and has half a column free on its left from top to bottom. */
typedef struct {
    double column;
    size_t level;
} Place;

/* A place for each node from the tree's `root` on, for the caller to free; NULL if out of
 * memory. */
Place *tree_layout(const Tree *tree);

#endif
