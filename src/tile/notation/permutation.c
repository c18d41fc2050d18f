#include "tile/notation/permutation.h"

#include <stdio.h>

#include "text/text.h"

bool check_shape(Shape shape, Error *error) {
    bool large = shape.width > MAX_SIDE || shape.height > MAX_SIDE;
    if (!large && shape.width >= MIN_SIDE && shape.height >= MIN_SIDE) return true;
    return fail_input(error, large ? "too-large" : "shape", "a board is %dx%d to %dx%d, not %dx%d",
                      MIN_SIDE, MIN_SIDE, MAX_SIDE, MAX_SIDE, shape.width, shape.height);
}

static int occurrences(const int *values, int count, int value) {
    int found = 0;
    for (int i = 0; i < count; i++) found += values[i] == value;
    return found;
}

bool check_values(const int *values, int count, Error *error) {
    int blank = occurrences(values, count, 0) || !occurrences(values, count, count) ? 0 : count;
    int wrong = NO_CELL, missing = 1;
    TileSet tiles;
    tiles_start(&tiles);
    for (int i = 0; i < count; i++) {
        int tile = values[i] == blank ? 0 : values[i];
        if ((tile < 0 || tile >= count || !tiles_add(&tiles, tile)) && wrong == NO_CELL) wrong = i;
    }
    if (wrong == NO_CELL) return true;
    while (missing < count && tiles_have(&tiles, missing)) missing++;
    int tile = values[wrong], times = occurrences(values, count, tile);
    char culprit[32] = "the blank", lost[32] = "the blank", often[32] = "twice";
    if (tile)
        snprintf(culprit, sizeof culprit,
                 tile == HUGE_NUMBER ? "a number of ten digits or more" : "tile %d", tile);
    if (missing < count) snprintf(lost, sizeof lost, "%d", missing);
    if (times > 2) snprintf(often, sizeof often, "%d times", times);
    if (tile < 0 || (tile >= count && tile != blank))
        return fail_input(error, "range", "%s is out of range (1 to %d) and %s is missing", culprit,
                          count - 1, lost);
    return fail_input(error, "repeated", "%s appears %s and %s is missing", culprit, often, lost);
}
