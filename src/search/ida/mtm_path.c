#include "search/ida/mtm_path.h"

#include <stdlib.h>

/* Where the blank is after each slide. */
static void find_stops(Route route, const Position *start, Way first, int slides, int *stops) {
    Shape shape = start->shape;
    int lines[MAX_ROUTE_SLIDES] = {line_through(shape, first, start->blank)};
    for (int slide = slides - 1; slide > 0; slide--) {
        Lines choice = lines_of(shape, way_after(first, slide));
        unsigned bits = route_bits(choice);
        lines[slide] = choice.first + (int)(route.low & ((1U << bits) - 1));
        route = (Route){route.low >> bits | route.high << (64 - bits), route.high >> bits};
    }
    for (int slide = 0; slide < slides; slide++)
        stops[slide] = slide + 1 < slides ? lines_meet(shape, lines[slide], lines[slide + 1])
                                          : position_home(start);
}

static bool slide_to(Position *position, Way way, int stop, Moves *moves) {
    int stride = way == ROWS ? 1 : position->shape.width;
    int cells = (stop - position->blank) / stride;
    for (int left = abs(cells); left; left--)
        position_slide(position, position->blank + (cells < 0 ? -stride : stride));
    return moves_add_slide(moves, way, cells);
}

Ending route_follow(Route route, const Position *start, Way first, int slides, Moves *moves) {
    int stops[MAX_ROUTE_SLIDES];
    find_stops(route, start, first, slides, stops);
    size_t before = moves->count;
    Position *position = position_copy(start);
    bool made = position != NULL;
    for (int slide = 0; made && slide < slides; slide++)
        made = slide_to(position, way_after(first, slide), stops[slide], moves);
    Ending ending = !made                       ? SEARCH_NO_MEMORY
                    : position_solved(position) ? SEARCH_FOUND
                                                : SEARCH_EXHAUSTED;
    if (ending != SEARCH_FOUND) moves->count = before;
    free(position);
    return ending;
}
