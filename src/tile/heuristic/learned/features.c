#include "tile/heuristic/learned/features.h"

#include <stdlib.h>
#include <string.h>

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

void features_of_tile(const Geometry *geometry, Vector cell, Vector home, Features *features) {
    features->count = 0;
    int away = distance(cell, home);
    if (!away) return;
    int near = away < MAX_TILE_OFFSET ? away : MAX_TILE_OFFSET;
    int distance_class = (away < DISTANCE_CLASSES ? away : DISTANCE_CLASSES) - 1;
    int offset = (clip(cell.along - home.along, MAX_TILE_OFFSET) + MAX_TILE_OFFSET) *
                     (2 * MAX_TILE_OFFSET + 1) +
                 clip(cell.across - home.across, MAX_TILE_OFFSET) + MAX_TILE_OFFSET;
    int displacement =
        feature_displacement((Vector){cell.along - home.along, cell.across - home.across});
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
    add(features,
        FEATURE_HOME_DISPLACEMENT + places(geometry, home) * TILE_DISPLACEMENTS + displacement,
        FEATURE_UNIT / 2);
    add(features,
        FEATURE_CELL_DISPLACEMENT + places(geometry, cell) * TILE_DISPLACEMENTS + displacement,
        FEATURE_UNIT / 2);
}

void features_of_blank(const Geometry *geometry, Vector cell, Features *features) {
    features->count = 0;
    add(features, FEATURE_BLANK + places(geometry, cell), FEATURE_UNIT);
    add(features, FEATURE_BLANK_DISTANCE, distance(cell, geometry->blank_home) * FEATURE_UNIT / 2);
}

void features_of_line_pair(int place, int first_offset, int second_offset, int lead,
                           Features *features) {
    features->count = 0;
    bool in_home_line = first_offset == feature_offset(0) && second_offset == first_offset;
    if (lead < 0) return; /* or a tile's score would grow with the length of a solved line */
    add(features,
        FEATURE_ORDER + (first_offset * OFFSETS + second_offset) * (MAX_LEAD + 1) +
            clip(lead, MAX_LEAD),
        FEATURE_UNIT / 2);
    if (in_home_line && lead > 0) add(features, FEATURE_CONFLICT + place, FEATURE_UNIT);
}

/* ---- Blocks ---- */

Block block_mirrored(Block block) {
    static const uint8_t image[HEADINGS] = {
        6, 7, 8, 3, 4, 5, 0, 1, 2, BLANK_HEADING, BORDER_HEADING};
    return (Block){image[block.top_right], image[block.top_left], image[block.bottom_right],
                   image[block.bottom_left]};
}

Block block_transposed(Block block) {
    static const uint8_t image[HEADINGS] = {
        0, 3, 6, 1, 4, 7, 2, 5, 8, BLANK_HEADING, BORDER_HEADING};
    return (Block){image[block.top_left], image[block.bottom_left], image[block.top_right],
                   image[block.bottom_right]};
}

/* Gives the block and so many of its images the next number, unless they have one. */
static void number_images(Block block, int images, uint16_t kinds[BLOCKS], uint16_t *count) {
    if (kinds[block_number(block)]) return;
    ++*count;
    for (int image = 0; image < images; image++) {
        kinds[block_number(block)] = *count;
        block = image % 2 ? block_mirrored(block) : block_transposed(block);
    }
}

void number_block_kinds(uint16_t kinds[BLOCKS]) {
    enum { X = BORDER_HEADING, TRANSPOSED = 2, ALL = 8 };
    memset(kinds, 0, BLOCKS * sizeof *kinds);
    uint16_t count = 0;
    for (size_t a = 0; a <= BLANK_HEADING; a++) {
        number_images((Block){a, X, X, X}, TRANSPOSED, kinds, &count);
        number_images((Block){X, a, X, X}, TRANSPOSED, kinds, &count);
        number_images((Block){X, X, X, a}, TRANSPOSED, kinds, &count);
        for (size_t b = 0; b <= BLANK_HEADING; b++) {
            number_images((Block){a, b, X, X}, TRANSPOSED, kinds, &count);
            number_images((Block){X, X, a, b}, TRANSPOSED, kinds, &count);
        }
        for (size_t b = 0; b < TILE_HEADINGS; b++)
            for (size_t c = 0; c < TILE_HEADINGS; c++)
                for (size_t d = 0; d < TILE_HEADINGS; d++)
                    number_images((Block){a, b, c, d}, ALL, kinds, &count);
    }
}
