/* A rectangle within a board, which grows to hold cells. */
#ifndef LOYD_TILE_BOARD_CROP_H
#define LOYD_TILE_BOARD_CROP_H

#include "tile/board/board.h"

typedef struct {
    int left, top;
    Shape shape;
} Crop;

/* The crop that holds one cell of the `whole` board. */
static inline Crop crop_at(Shape whole, int cell) {
    return (Crop){cell % whole.width, cell / whole.width, {1, 1}};
}

/* The crop's own number for a cell of the `whole` board that it holds. */
static inline int crop_cell(Crop crop, Shape whole, int cell) {
    return (cell / whole.width - crop.top) * crop.shape.width + cell % whole.width - crop.left;
}

/* The inverse of crop_cell. */
static inline int crop_whole_cell(Crop crop, Shape whole, int cell) {
    return (crop.top + cell / crop.shape.width) * whole.width + crop.left + cell % crop.shape.width;
}

/* Grows a crop just enough to hold a cell of the `whole` board. */
void crop_include(Crop *crop, Shape whole, int cell);

/* Grows a crop evenly to at least the shape `least`, as far as the `whole` board allows. */
Crop crop_widen(Crop crop, Shape least, Shape whole);

#endif
