/* The first nodes of an open list, in the order in which they will be taken, for an observer. */
#ifndef LOYD_GRAPH_OPEN_HEAD_H
#define LOYD_GRAPH_OPEN_HEAD_H

#include <stdint.h>

enum { OPEN_HEAD = 16 };

/* A tree numbers its root 0, and then each child that it keeps, as they are generated. */
typedef struct {
    int count;
    uint32_t nodes[OPEN_HEAD];
} OpenHead;

#endif
