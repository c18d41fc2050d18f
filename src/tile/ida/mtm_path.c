#include "tile/ida/mtm_path.h"

#include <stdlib.h>

/* Where the blank is after each slide. */
static void find_stops(MtmPath path, const Position *start, SlideAxis first, int slides,
                       int *stops) {
    Shape shape = start->shape;
    int lines[MAX_MTM_PATH_SLIDES] = {line_through(shape, first, start->blank)};
    for (int slide = slides - 1; slide > 0; slide--) {
        Lines choice = lines_of(shape, axis_after(first, slide));
        unsigned bits = mtm_path_bits(choice);
        lines[slide] = choice.first + (int)(path.low & ((1U << bits) - 1));
        path = (MtmPath){path.low >> bits | path.high << (64 - bits), path.high >> bits};
    }
    for (int slide = 0; slide < slides; slide++)
        stops[slide] = slide + 1 < slides ? lines_meet(shape, lines[slide], lines[slide + 1])
                                          : position_home(start);
}

static bool slide_to(Position *position, SlideAxis axis, int stop, Moves *moves) {
    int stride = axis == ROWS ? 1 : position->shape.width;
    int cells = (stop - position->blank) / stride;
    for (int left = abs(cells); left; left--)
        position_slide(position, position->blank + (cells < 0 ? -stride : stride));
    return moves_add_slide(moves, axis, cells);
}

SearchStatus mtm_path_follow(MtmPath path, const Position *start, SlideAxis first, int slides,
                             Moves *moves) {
    int stops[MAX_MTM_PATH_SLIDES];
    find_stops(path, start, first, slides, stops);
    size_t before = moves->count;
    Position *position = position_copy(start);
    bool made = position != NULL;
    for (int slide = 0; made && slide < slides; slide++)
        made = slide_to(position, axis_after(first, slide), stops[slide], moves);
    SearchStatus status = !made                       ? SEARCH_NO_MEMORY
                          : position_solved(position) ? SEARCH_FOUND
                                                      : SEARCH_EXHAUSTED;
    if (status != SEARCH_FOUND) moves->count = before;
    free(position);
    return status;
}
