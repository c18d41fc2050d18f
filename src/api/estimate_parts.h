/* Writes an estimate of a solvable board: its "value", "table_bytes", "combine" and "parts". Both
 * return false if out of memory. */
#ifndef LOYD_API_ESTIMATE_PARTS_H
#define LOYD_API_ESTIMATE_PARTS_H

#include "tile/solve/method.h"

bool add_estimate(Result *result, const Instance *instance, const Engine *engine);
bool add_labelled_estimate(Result *result, const Instance *instance, LabelledEstimator estimator);

#endif
