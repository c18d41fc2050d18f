/* A search told as text, a step at a time: the node expanded, and its children beside it. */
#ifndef LOYD_CLI_DRAWING_TREE_TEXT_H
#define LOYD_CLI_DRAWING_TREE_TEXT_H

#include "drawing/tree.h"

/* Ends with an empty line; prints nothing if the search took no step. */
void print_steps(const Tree *tree);

#endif
