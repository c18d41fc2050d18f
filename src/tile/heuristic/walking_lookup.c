#include "tile/heuristic/walking_lookup.h"

#include "tile/board/axis.h"

bool walking_lookup_suits(Shape shape) {
    return shape.width <= MAX_LINES && shape.height <= MAX_LINES &&
           shape_cells(shape) <= MAX_WALKING_CELLS;
}

static WalkingLookup walking_lookup_of(Shape shape, int home, SlideAxis axis) {
    int lines = shape_lines(shape, axis);
    bool flipped = 2 * shape_line(shape, axis, home) < lines - 1;
    WalkingLookup lookup = {.walking = NULL};
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        int line = shape_line(shape, axis, cell);
        lookup.line[cell] = (uint8_t)(flipped ? lines - 1 - line : line);
    }
    lookup.axis = (WalkingAxis){lines, shape_lines(shape, axis_across(axis)), lookup.line[home]};
    return lookup;
}

int walking_lookups_init(WalkingLookup lookups[WALKING_LOOKUPS], const Heuristic *heuristic) {
    for (int i = 0; i < heuristic->term_count; i++) {
        if (heuristic->terms[i].kind != TERM_WALKING_DISTANCE) continue;
        lookups[BY_ROWS] = walking_lookup_of(heuristic->shape, heuristic->home, ROWS);
        lookups[BY_COLUMNS] = walking_lookup_of(heuristic->shape, heuristic->home, COLUMNS);
        return WALKING_LOOKUPS;
    }
    return 0;
}

int heuristic_axes(const Heuristic *heuristic, WalkingAxis axes[WALKING_LOOKUPS]) {
    WalkingLookup lookups[WALKING_LOOKUPS];
    if (!walking_lookups_init(lookups, heuristic)) return 0;
    axes[BY_ROWS] = lookups[BY_ROWS].axis;
    axes[BY_COLUMNS] = lookups[BY_COLUMNS].axis;
    return walking_axis_equal(axes[BY_ROWS], axes[BY_COLUMNS]) ? 1 : WALKING_LOOKUPS;
}

WalkingNode walking_lookup_compute(const WalkingLookup *lookup, const Position *position,
                                   int cell) {
    const WalkingIndex *index = &lookup->walking->index;
    const uint8_t *line = lookup->line;
    WalkingState state = {{0}};
    for (int at = 0; at < shape_cells(position->shape); at++) {
        int home = at == position->blank ? lookup->axis.lines : line[position->homes[at]];
        state.lines[line[at]] += index->units[home];
    }
    walking_state_slide(index, &state, line[position->homes[cell]], line[cell],
                        line[position->blank]);
    return walking_node_of(lookup->walking, &state);
}
