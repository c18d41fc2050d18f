#include "heuristic/learned/features.h"

#include <stdlib.h>

static int distance(Vector a, Vector b) {
    return abs(a.along - b.along) + abs(a.across - b.across);
}

static void add(Features *features, int index, int amount) {
    features->items[features->count].index = index;
    features->items[features->count++].amount = amount;
}

Stage stage_of(SlideAxis way, Shape shape, int home) {
    return (Stage){vector_of(way, shape.width, shape.height), cell_vector(way, shape, home)};
}

static int places(const Stage *stage, Vector cell) {
    return feature_place(cell.along, stage->size.along) * PLACES +
           feature_place(cell.across, stage->size.across);
}

int feature_wish(Vector offset) {
    return feature_offset(offset.along) * OFFSETS + feature_offset(offset.across);
}

static int zone(int at, int length) {
    return at == 0 ? 0 : at == length - 1 ? 2 : 1;
}

int feature_zone(const Stage *stage, Vector cell) {
    return zone(cell.along, stage->size.along - 1) * ZONES + zone(cell.across, stage->size.across);
}

void features_of_tile(const Stage *stage, Vector cell, Vector home, Features *features) {
    features->count = 0;
    int away = distance(cell, home);
    if (!away) return;
    int near = away < SIGHT ? away : SIGHT;
    int reach = (away < REACHES ? away : REACHES) - 1;
    int offset = (clip(cell.along - home.along, SIGHT) + SIGHT) * (2 * SIGHT + 1) +
                 clip(cell.across - home.across, SIGHT) + SIGHT;
    int span = stage->size.along + stage->size.across - 2;
    add(features, FEATURE_DISTANCE, away * WHOLE / 2);
    add(features, FEATURE_SQUARE, near * near * WHOLE / 16);
    add(features, FEATURE_BEYOND, (away - near) * WHOLE / 2);
    add(features, FEATURE_REMOTE + reach, 2 * distance(home, stage->hole) * WHOLE / span);
    add(features, FEATURE_OFFSET + offset, WHOLE);
    add(features, FEATURE_HOME + places(stage, home) * REACHES + reach, WHOLE);
    add(features, FEATURE_CELL + places(stage, cell) * REACHES + reach, WHOLE);
}

void features_of_blank(const Stage *stage, Vector cell, Features *features) {
    features->count = 0;
    add(features, FEATURE_BLANK + places(stage, cell), WHOLE);
    add(features, FEATURE_BLANK_DISTANCE, distance(cell, stage->hole) * WHOLE / 2);
}

static int mood(int wish) {
    return wish == BLANK_WISH ? 2 : wish != feature_wish((Vector){0, 0});
}

void features_of_neighbours(int zone, int first_wish, int second_wish, Features *features) {
    features->count = 0;
    add(features, FEATURE_WISHES + first_wish * WISHES + second_wish, WHOLE);
    add(features, FEATURE_MOODS + (zone * MOODS + mood(first_wish)) * MOODS + mood(second_wish),
        WHOLE);
}

void features_of_line_mates(int place, int first_offset, int second_offset, int lead,
                            Features *features) {
    features->count = 0;
    if (lead < 0) return; /* or a tile's score would grow with the length of a solved line */
    add(features, FEATURE_ORDER + (first_offset * OFFSETS + second_offset) * 2 + (lead > 0),
        WHOLE / 2);
    if (first_offset == feature_offset(0) && second_offset == first_offset && lead > 0)
        add(features, FEATURE_CONFLICT + place, WHOLE);
}
