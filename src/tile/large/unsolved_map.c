#include "tile/large/unsolved_map.h"

enum {
    BLOCK = 4,             /* the side of a place */
    HALVING_DISTANCE = 20, /* a place this far from the blank counts half */
};

/* Adds the block's tiles to the sums, and returns the scatter of their offsets from home. */
static float add_block(UnsolvedMap *map, const Position *position, const Subboard *subboard,
                       Point corner) {
    int count = 0;
    int squares = 0;
    Point sum = {0, 0};
    for (int i = 0; i < BLOCK * BLOCK; i++) {
        Point at = {corner.x + i % BLOCK, corner.y + i / BLOCK};
        if (at.x < 0 || at.y < 0 || at.x >= subboard->width || at.y >= subboard->height) continue;
        int cell = subboard_cell(subboard, at);
        count++;
        if (cell == position->blank || position->homes[cell] == cell) continue;
        Point home = subboard_point(subboard, position->shape, position->homes[cell]);
        Point offset = {home.x - at.x, home.y - at.y};
        sum = (Point){sum.x + offset.x, sum.y + offset.y};
        squares += offset.x * offset.x + offset.y * offset.y;
        map->misplaced++;
    }
    map->potential += squares;
    return count ? (float)squares - (float)(sum.x * sum.x + sum.y * sum.y) / (float)count : 0;
}

UnsolvedMap unsolved_map_of(const Position *position, const Subboard *subboard, Point shift) {
    Point blank = subboard_point(subboard, position->shape, position->blank);
    UnsolvedMap map = {.worst = blank};
    float most = 0;
    for (int y = -(shift.y % BLOCK); y < subboard->height; y += BLOCK) {
        for (int x = -(shift.x % BLOCK); x < subboard->width; x += BLOCK) {
            Point middle = {x + BLOCK / 2, y + BLOCK / 2};
            float worth = add_block(&map, position, subboard, (Point){x, y}) /
                          (float)(HALVING_DISTANCE + point_distance(blank, middle));
            if (worth <= most) continue;
            most = worth;
            map.worst = middle;
        }
    }
    return map;
}
