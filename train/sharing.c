#include "sharing.h"

/* A larger share learns faster, and is noisier. */
static const double OWN_SHARE = 0.5; /* of a feature that has others */
static const double IMAGE_SHARE = 1;
static const double HEADING_SHARE = 0.5;
static const double CORNER_SHARE = 0.3;
static const double PASSING_SHARE = 1;

static int least(int a, int b) {
    return a < b ? a : b;
}

static void share(Sum *sum, int parameter, double amount) {
    sum->terms[0].share = OWN_SHARE;
    sum->terms[sum->count].parameter = parameter;
    sum->terms[sum->count++].share = amount;
}

static int flipped(int displacement, bool along, bool across) {
    if (displacement >= TILE_DISPLACEMENTS) return displacement;
    Vector offset = {displacement / OFFSETS - OFFSETS / 2, displacement % OFFSETS - OFFSETS / 2};
    return feature_displacement(
        (Vector){along ? -offset.along : offset.along, across ? -offset.across : offset.across});
}

static int pair_image(int first, int second, bool along, bool across) {
    return flipped(along ? second : first, along, across) * DISPLACEMENTS +
           flipped(along ? first : second, along, across);
}

static void share_neighbours(View view, int first, int second, Sum sums[FEATURES]) {
    Sum *sum = &sums[feature_of_neighbours(view, ROWS, first, second)];
    int image = pair_image(first, second, false, false);
    for (int flips = 1; flips < 4; flips++)
        image = least(image, pair_image(first, second, flips & 1, flips & 2));
    share(sum, SHARED_IMAGES + (int)view * DISPLACEMENTS * DISPLACEMENTS + image, IMAGE_SHARE);
    int headings = (int)(heading_of((size_t)first) * HEADINGS + heading_of((size_t)second));
    share(sum, SHARED_HEADINGS + (int)view * HEADINGS * HEADINGS + headings, HEADING_SHARE);
}

static void share_block(View view, Block block, Sum *sum) {
    for (int turn = 0; turn < 4; turn++) {
        Block transposed = block_transposed(block);
        int corner = least((int)block_number(block), (int)block_number(transposed)) / HEADINGS;
        share(sum, SHARED_CORNER + (int)view * (BLOCKS / HEADINGS) + corner, CORNER_SHARE);
        block = block_mirrored(transposed);
    }
}

static void share_blocks(View view, Sum sums[FEATURES]) {
    uint16_t kinds[BLOCKS];
    number_block_kinds(kinds);
    for (size_t number = 0; number < BLOCKS; number++) {
        Sum *sum = &sums[feature_of_block(view, kinds[number])];
        size_t top = number / (HEADINGS * HEADINGS);
        size_t bottom = number % (HEADINGS * HEADINGS);
        if (kinds[number] && sum->count == 1)
            share_block(
                view, (Block){top / HEADINGS, top % HEADINGS, bottom / HEADINGS, bottom % HEADINGS},
                sum);
    }
}

void share_parameters(Sum sums[FEATURES]) {
    for (int i = 0; i < FEATURES; i++) sums[i] = (Sum){1, {{i, 1}}};
    for (View view = 0; view < VIEWS; view++) {
        share_blocks(view, sums);
        for (int first = 0; first < DISPLACEMENTS; first++)
            for (int second = 0; second < DISPLACEMENTS; second++)
                share_neighbours(view, first, second, sums);
    }
    for (int offsets = 0; offsets < OFFSETS * OFFSETS; offsets++)
        for (int lead = 1; lead <= MAX_LEAD; lead++)
            share(&sums[FEATURE_ORDER + offsets * (MAX_LEAD + 1) + lead], SHARED_PASSING + offsets,
                  PASSING_SHARE);
}
