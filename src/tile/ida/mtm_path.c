#include "tile/ida/mtm_path.h"

#include <stdlib.h>

static bool add_slides(MtmPath path, const Position *start, SlideAxis first, int slides,
                       Moves *moves) {
    Shape shape = start->shape;
    int lines[MAX_MTM_PATH_SLIDES] = {line_through(shape, first, start->blank)};
    for (int slide = slides - 1; slide > 0; slide--) {
        Lines choice = lines_of(shape, axis_after(first, slide));
        unsigned bits = mtm_path_bits(choice);
        lines[slide] = choice.first + (int)(path.low & ((1U << bits) - 1));
        path = (MtmPath){path.low >> bits | path.high << (64 - bits), path.high >> bits};
    }
    for (int slide = 0, blank = start->blank; slide < slides; slide++) {
        int stop = slide + 1 < slides ? lines_meet(shape, lines[slide], lines[slide + 1])
                                      : position_home(start);
        SlideAxis axis = axis_after(first, slide);
        if (!moves_add_slide(moves, axis, (stop - blank) / (axis == ROWS ? 1 : shape.width)))
            return false;
        blank = stop;
    }
    return true;
}

SearchStatus mtm_path_follow(MtmPath path, const Position *start, SlideAxis first, int slides,
                             Moves *moves) {
    size_t before = moves->count;
    Position *position = position_copy(start);
    SearchStatus status = SEARCH_NO_MEMORY;
    if (position && add_slides(path, start, first, slides, moves)) {
        for (size_t i = before; i < moves->count; i++) position_step(position, moves->steps[i]);
        status = position_solved(position) ? SEARCH_FOUND : SEARCH_EXHAUSTED;
    }
    if (status != SEARCH_FOUND) moves->count = before;
    free(position);
    return status;
}
