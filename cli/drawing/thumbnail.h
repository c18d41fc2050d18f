/* A board small enough to draw beside others: the whole of it, or the cells around the blank. */
#ifndef LOYD_CLI_DRAWING_THUMBNAIL_H
#define LOYD_CLI_DRAWING_THUMBNAIL_H

#include "drawing/board_text.h"

enum { THUMBNAIL_SIDE = 7 };

typedef struct {
    Label tile;
    bool misplaced; /* never the blank, nor on a free cell */
    bool moved;     /* by the move from the parent */
} Square;

typedef struct {
    int width, height;
    int left, top; /* the columns and rows of the board that lie before it */
    int digits;    /* of the board's widest label */
    bool cropped;
    Square squares[THUMBNAIL_SIDE][THUMBNAIL_SIDE];
} Thumbnail;

/* Boards are given as the library prints them. The view centres on the blank of `parent`, so that
 * a node and its children show the same cells; a board may be given as its own parent. */
Thumbnail thumbnail(const char *board, const char *parent, const char *goal);

#endif
