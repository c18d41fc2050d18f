#include "search/large/unsolved_map.h"

enum {
    BLOCK = 4,     /* the side of a place */
    HALF_WAY = 20, /* a place this far from the blank counts half */
};

/* Adds the block's tiles to the sums, and returns the scatter of their ways home. */
static float add_block(Disorder *disorder, const Position *position, const Frame *frame,
                       Point corner) {
    int count = 0;
    int squares = 0;
    Point sum = {0, 0};
    for (int i = 0; i < BLOCK * BLOCK; i++) {
        Point at = {corner.x + i % BLOCK, corner.y + i / BLOCK};
        if (at.x < 0 || at.y < 0 || at.x >= frame->width || at.y >= frame->height) continue;
        int cell = frame_cell(frame, at);
        count++;
        if (cell == position->blank || position->homes[cell] == cell) continue;
        Point home = frame_point(frame, position->shape, position->homes[cell]);
        Point way = {home.x - at.x, home.y - at.y};
        sum = (Point){sum.x + way.x, sum.y + way.y};
        squares += way.x * way.x + way.y * way.y;
        disorder->misplaced++;
    }
    disorder->potential += squares;
    return count ? (float)squares - (float)(sum.x * sum.x + sum.y * sum.y) / (float)count : 0;
}

Disorder disorder_of(const Position *position, const Frame *frame, Point shift) {
    Point blank = frame_point(frame, position->shape, position->blank);
    Disorder disorder = {.worst = blank};
    float most = 0;
    for (int y = -(shift.y % BLOCK); y < frame->height; y += BLOCK) {
        for (int x = -(shift.x % BLOCK); x < frame->width; x += BLOCK) {
            Point middle = {x + BLOCK / 2, y + BLOCK / 2};
            float worth = add_block(&disorder, position, frame, (Point){x, y}) /
                          (float)(HALF_WAY + point_distance(blank, middle));
            if (worth <= most) continue;
            most = worth;
            disorder.worst = middle;
        }
    }
    return disorder;
}
