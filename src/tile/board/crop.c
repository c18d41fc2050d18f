#include "tile/board/crop.h"

static void cover(int *start, int *size, int at) {
    int end = *start + *size > at ? *start + *size : at + 1;
    if (at < *start) *start = at;
    *size = end - *start;
}

void crop_include(Crop *crop, Shape whole, int cell) {
    cover(&crop->left, &crop->shape.width, cell % whole.width);
    cover(&crop->top, &crop->shape.height, cell / whole.width);
}

static void widen(int *start, int *size, int least, int whole) {
    if (least > whole) least = whole;
    if (*size >= least) return;
    *start -= (least - *size) / 2;
    *size = least;
    if (*start < 0) *start = 0;
    if (*start > whole - least) *start = whole - least;
}

Crop crop_widen(Crop crop, Shape least, Shape whole) {
    widen(&crop.left, &crop.shape.width, least.width, whole.width);
    widen(&crop.top, &crop.shape.height, least.height, whole.height);
    return crop;
}
