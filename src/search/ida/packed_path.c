#include "search/ida/packed_path.h"

bool trail_follow(const Trail *trail, Position *position, Moves *moves) {
    for (int step = 0; step < trail_depth(trail) && step < TRAIL_MOVES; step++) {
        int bit = DEPTH_BITS + 2 * step;
        Direction direction = (Direction)(trail->words[bit / 64] >> bit % 64 & 3);
        if (!moves_add(moves, direction)) return false;
        position_step(position, direction);
    }
    return true;
}
