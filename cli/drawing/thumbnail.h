/* A board small enough to draw beside others: the whole of it, or the cells around the blank. */
#ifndef LOYD_CLI_DRAWING_THUMBNAIL_H
#define LOYD_CLI_DRAWING_THUMBNAIL_H

#include <stdbool.h>

enum { THUMBNAIL_SIDE = 7 };

typedef struct {
    int tile;       /* 0 is the blank */
    bool misplaced; /* never the blank */
    bool moved;     /* by the move from the parent */
} Square;

typedef struct {
    int width, height;
    int left, top; /* the columns and rows of the board that lie before it */
    int digits;    /* of the board's highest tile */
    bool cropped;
    Square squares[THUMBNAIL_SIDE][THUMBNAIL_SIDE];
} Thumbnail;

/* Boards are given as the library prints them. The view centres on the blank of `parent`, so that
 * a node and its children show the same cells; a board may be given as its own parent. */
Thumbnail thumbnail(const char *board, const char *parent, const char *goal);

#endif
