#include "heuristic/walking_lookup.h"

#include "board/axis.h"

bool walker_suits(Shape shape) {
    return shape.width <= MAX_LINES && shape.height <= MAX_LINES &&
           shape_cells(shape) <= MAX_CENSUS_CELLS;
}

static Walker walker_of(Shape shape, int home, Way way) {
    int lines = shape_lines(shape, way);
    bool flipped = 2 * shape_line(shape, way, home) < lines - 1;
    Walker walker = {.walking = NULL};
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        int line = shape_line(shape, way, cell);
        walker.line[cell] = (uint8_t)(flipped ? lines - 1 - line : line);
    }
    walker.axis = (Axis){lines, shape_lines(shape, way_across(way)), walker.line[home]};
    return walker;
}

int walkers_init(Walker walkers[WALKERS], const Heuristic *heuristic) {
    for (int i = 0; i < heuristic->term_count; i++) {
        if (heuristic->terms[i].kind != TERM_WALKING_DISTANCE) continue;
        walkers[BY_ROWS] = walker_of(heuristic->shape, heuristic->home, ROWS);
        walkers[BY_COLUMNS] = walker_of(heuristic->shape, heuristic->home, COLUMNS);
        return WALKERS;
    }
    return 0;
}

int heuristic_axes(const Heuristic *heuristic, Axis axes[WALKERS]) {
    Walker walkers[WALKERS];
    if (!walkers_init(walkers, heuristic)) return 0;
    axes[BY_ROWS] = walkers[BY_ROWS].axis;
    axes[BY_COLUMNS] = walkers[BY_COLUMNS].axis;
    return axis_equal(axes[BY_ROWS], axes[BY_COLUMNS]) ? 1 : WALKERS;
}

Footing walker_survey(const Walker *walker, const Position *position, int cell) {
    const CensusIndex *index = &walker->walking->index;
    const uint8_t *line = walker->line;
    Census census = {{0}};
    for (int at = 0; at < shape_cells(position->shape); at++) {
        int home = at == position->blank ? walker->axis.lines : line[position->homes[at]];
        census.lines[line[at]] += index->units[home];
    }
    census_slide(index, &census, line[position->homes[cell]], line[cell], line[position->blank]);
    return walking_footing(walker->walking, &census);
}
