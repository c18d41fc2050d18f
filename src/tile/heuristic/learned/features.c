#include "tile/heuristic/learned/features.h"

#include <stdlib.h>

static int distance(Vector a, Vector b) {
    return abs(a.along - b.along) + abs(a.across - b.across);
}

static void add(Features *features, int index, int amount) {
    features->items[features->count].index = index;
    features->items[features->count++].amount = amount;
}

Geometry geometry_of(SlideAxis axis, Shape shape, int home) {
    return (Geometry){vector_of(axis, shape.width, shape.height), cell_vector(axis, shape, home)};
}

static int places(const Geometry *geometry, Vector cell) {
    return feature_place(cell.along, geometry->size.along) * PLACES +
           feature_place(cell.across, geometry->size.across);
}

int feature_displacement(Vector offset) {
    return feature_offset(offset.along) * OFFSETS + feature_offset(offset.across);
}

static int zone(int at, int length) {
    return at == 0 ? 0 : at == length - 1 ? 2 : 1;
}

int feature_zone(const Geometry *geometry, Vector cell) {
    return zone(cell.along, geometry->size.along - 1) * ZONES +
           zone(cell.across, geometry->size.across);
}

void features_of_tile(const Geometry *geometry, Vector cell, Vector home, Features *features) {
    features->count = 0;
    int away = distance(cell, home);
    if (!away) return;
    int near = away < MAX_TILE_OFFSET ? away : MAX_TILE_OFFSET;
    int distance_class = (away < DISTANCE_CLASSES ? away : DISTANCE_CLASSES) - 1;
    int offset = (clip(cell.along - home.along, MAX_TILE_OFFSET) + MAX_TILE_OFFSET) *
                     (2 * MAX_TILE_OFFSET + 1) +
                 clip(cell.across - home.across, MAX_TILE_OFFSET) + MAX_TILE_OFFSET;
    int span = geometry->size.along + geometry->size.across - 2;
    add(features, FEATURE_DISTANCE, away * FEATURE_UNIT / 2);
    add(features, FEATURE_SQUARE, near * near * FEATURE_UNIT / 16);
    add(features, FEATURE_BEYOND, (away - near) * FEATURE_UNIT / 2);
    add(features, FEATURE_REMOTE + distance_class,
        2 * distance(home, geometry->blank_home) * FEATURE_UNIT / span);
    add(features, FEATURE_OFFSET + offset, FEATURE_UNIT);
    add(features, FEATURE_HOME + places(geometry, home) * DISTANCE_CLASSES + distance_class,
        FEATURE_UNIT);
    add(features, FEATURE_CELL + places(geometry, cell) * DISTANCE_CLASSES + distance_class,
        FEATURE_UNIT);
}

void features_of_blank(const Geometry *geometry, Vector cell, Features *features) {
    features->count = 0;
    add(features, FEATURE_BLANK + places(geometry, cell), FEATURE_UNIT);
    add(features, FEATURE_BLANK_DISTANCE, distance(cell, geometry->blank_home) * FEATURE_UNIT / 2);
}

static int cell_kind(int displacement) {
    return displacement == BLANK_DISPLACEMENT
               ? 2
               : displacement != feature_displacement((Vector){0, 0});
}

void features_of_neighbours(int zone, int first, int second, Features *features) {
    features->count = 0;
    add(features, FEATURE_PAIR_DISPLACEMENTS + first * DISPLACEMENTS + second, FEATURE_UNIT);
    add(features,
        FEATURE_PAIR_KINDS + (zone * CELL_KINDS + cell_kind(first)) * CELL_KINDS +
            cell_kind(second),
        FEATURE_UNIT);
}

void features_of_line_pair(int place, int first_offset, int second_offset, int lead,
                           Features *features) {
    features->count = 0;
    if (lead < 0) return; /* or a tile's score would grow with the length of a solved line */
    add(features, FEATURE_ORDER + (first_offset * OFFSETS + second_offset) * 2 + (lead > 0),
        FEATURE_UNIT / 2);
    if (first_offset == feature_offset(0) && second_offset == first_offset && lead > 0)
        add(features, FEATURE_CONFLICT + place, FEATURE_UNIT);
}
