#include "tile/ida/packed_path.h"

bool packed_path_follow(const PackedPath *path, Position *position, Moves *moves) {
    Offsets offsets = shape_offsets(position->shape);
    for (int step = 0; step < packed_path_depth(path) && step < PACKED_PATH_MOVES; step++) {
        int bit = DEPTH_BITS + 2 * step;
        Direction direction = (Direction)(path->words[bit / 64] >> bit % 64 & 3);
        if (!moves_add(moves, direction)) return false;
        position_slide(position, position->blank + offsets.toward[direction]);
    }
    return true;
}
