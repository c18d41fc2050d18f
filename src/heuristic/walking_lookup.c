#include "heuristic/walking_lookup.h"

#include "board/axis.h"

bool walking_lookup_suits(Shape shape) {
    return shape.width <= MAX_LINES && shape.height <= MAX_LINES &&
           shape_cells(shape) <= MAX_WALKING_STATE_CELLS;
}

static WalkingLookup walking_lookup_of(Shape shape, int home, SlideAxis way) {
    int lines = shape_lines(shape, way);
    bool flipped = 2 * shape_line(shape, way, home) < lines - 1;
    WalkingLookup walking_lookup = {.walking = NULL};
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        int line = shape_line(shape, way, cell);
        walking_lookup.line[cell] = (uint8_t)(flipped ? lines - 1 - line : line);
    }
    walking_lookup.axis =
        (WalkingAxis){lines, shape_lines(shape, axis_across(way)), walking_lookup.line[home]};
    return walking_lookup;
}

int walking_lookups_init(WalkingLookup walking_lookups[WALKING_LOOKUPS],
                         const Heuristic *heuristic) {
    for (int i = 0; i < heuristic->term_count; i++) {
        if (heuristic->terms[i].kind != TERM_WALKING_DISTANCE) continue;
        walking_lookups[BY_ROWS] = walking_lookup_of(heuristic->shape, heuristic->home, ROWS);
        walking_lookups[BY_COLUMNS] = walking_lookup_of(heuristic->shape, heuristic->home, COLUMNS);
        return WALKING_LOOKUPS;
    }
    return 0;
}

int heuristic_axes(const Heuristic *heuristic, WalkingAxis axes[WALKING_LOOKUPS]) {
    WalkingLookup walking_lookups[WALKING_LOOKUPS];
    if (!walking_lookups_init(walking_lookups, heuristic)) return 0;
    axes[BY_ROWS] = walking_lookups[BY_ROWS].axis;
    axes[BY_COLUMNS] = walking_lookups[BY_COLUMNS].axis;
    return axis_equal(axes[BY_ROWS], axes[BY_COLUMNS]) ? 1 : WALKING_LOOKUPS;
}

WalkingNode walking_lookup_survey(const WalkingLookup *walking_lookup, const Position *position,
                                  int cell) {
    const WalkingStateIndex *index = &walking_lookup->walking->index;
    const uint8_t *line = walking_lookup->line;
    WalkingState walking_state = {{0}};
    for (int at = 0; at < shape_cells(position->shape); at++) {
        int home = at == position->blank ? walking_lookup->axis.lines : line[position->homes[at]];
        walking_state.lines[line[at]] += index->units[home];
    }
    walking_state_slide(index, &walking_state, line[position->homes[cell]], line[cell],
                        line[position->blank]);
    return walking_walking_node(walking_lookup->walking, &walking_state);
}
