#include "api/method_fields.h"

#include "tile/solve/method.h"

static void add_order(MoveOrder order, Result *result) {
    char letters[DIRECTIONS + 1] = "";
    for (int i = 0; i < DIRECTIONS; i++) letters[i] = direction_letter(order.directions[i]);
    result_text(result, "order", letters);
}

void add_method_fields(const TileOptions *options, Result *result) {
    const Method *method = tile_method(options);
    const Strategy *strategy = &options->strategy;
    result_text(result, "method", method->name);
    if (method == &methods[METHOD_PLAIN_IDA]) result_truth(result, "plain", true);
    if (method->supports & WITH_WEIGHT) result_number(result, "weight", strategy_weight(strategy));
    if (method->supports & WITH_WIDTH)
        result_integer(result, "width", (int64_t)strategy_width(strategy));
    if (strategy->has_depth) result_integer(result, "depth", strategy->depth);
    if (strategy->batch) result_integer(result, "batch", strategy->batch);
    if (options->has_order) add_order(options->order, result);
    if (strategy->has_ties) result_text(result, "ties", ties_name(strategy->ties));
}
