#include "search/ida/mtm_path.h"

#include <stdlib.h>

/* Where the blank is after each slide. */
static void find_stops(MtmPath route, const Position *start, SlideAxis first, int slides,
                       int *stops) {
    Shape shape = start->shape;
    int lines[MAX_MTM_PATH_SLIDES] = {line_through(shape, first, start->blank)};
    for (int slide = slides - 1; slide > 0; slide--) {
        Lines choice = lines_of(shape, way_after(first, slide));
        unsigned bits = mtm_path_bits(choice);
        lines[slide] = choice.first + (int)(route.low & ((1U << bits) - 1));
        route = (MtmPath){route.low >> bits | route.high << (64 - bits), route.high >> bits};
    }
    for (int slide = 0; slide < slides; slide++)
        stops[slide] = slide + 1 < slides ? lines_meet(shape, lines[slide], lines[slide + 1])
                                          : position_home(start);
}

static bool slide_to(Position *position, SlideAxis way, int stop, Moves *moves) {
    int stride = way == ROWS ? 1 : position->shape.width;
    int cells = (stop - position->blank) / stride;
    for (int left = abs(cells); left; left--)
        position_slide(position, position->blank + (cells < 0 ? -stride : stride));
    return moves_add_slide(moves, way, cells);
}

SearchStatus mtm_path_follow(MtmPath route, const Position *start, SlideAxis first, int slides,
                             Moves *moves) {
    int stops[MAX_MTM_PATH_SLIDES];
    find_stops(route, start, first, slides, stops);
    size_t before = moves->count;
    Position *position = position_copy(start);
    bool made = position != NULL;
    for (int slide = 0; made && slide < slides; slide++)
        made = slide_to(position, way_after(first, slide), stops[slide], moves);
    SearchStatus status = !made                       ? SEARCH_NO_MEMORY
                          : position_solved(position) ? SEARCH_FOUND
                                                      : SEARCH_EXHAUSTED;
    if (status != SEARCH_FOUND) moves->count = before;
    free(position);
    return status;
}
