/* Each weight is a sum of parameters: one of its own, and some that it shares with similar
 * features. So a rare feature learns from the common ones, at no cost to the evaluator. */
#ifndef LOYD_TRAIN_SHARING_H
#define LOYD_TRAIN_SHARING_H

#include "tile/heuristic/learned/features.h"

/* Where each family starts among the parameters. The features' own come first. */
enum {
    SHARED_IMAGES = FEATURES, /* pairs of neighbours that are mirror images */
    SHARED_HEADINGS = SHARED_IMAGES + VIEWS * DISPLACEMENTS * DISPLACEMENTS,
    SHARED_CORNER = SHARED_HEADINGS + VIEWS * HEADINGS * HEADINGS, /* three cells of a block */
    SHARED_PASSING = SHARED_CORNER + VIEWS * HEADINGS * HEADINGS * HEADINGS, /* any lead above 0 */
    PARAMETERS = SHARED_PASSING + OFFSETS * OFFSETS,

    MOST_TERMS = 5,
};

typedef struct {
    int count;
    struct {
        int parameter;
        double share;
    } terms[MOST_TERMS];
} Sum;

void share_parameters(Sum sums[FEATURES]);

#endif
