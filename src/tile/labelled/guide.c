#include "tile/labelled/guide.h"

#include <stdlib.h>

static bool is_summed(const Selection *selection, const Kind *kind) {
    for (int i = 0; i < selection->first_sum; i++) {
        const Projection *projection = &selection->projections[i];
        if (state_place(projection->places, projection->tiles, kind->first) < projection->tiles)
            return true;
    }
    return false;
}

bool guide_init(Guide *guide, const Space *space, const Selection *selection, TableSet *tables,
                Monitor *monitor, Error *error) {
    *guide = (Guide){space, selection, .least_cost = space->background_cost,
                     .unsummed = malloc(((size_t)space->kind_count + 1) * sizeof(int))};
    if (!guide->unsummed) return fail_memory(error);
    for (int i = 0; i < space->kind_count; i++) {
        const Kind *kind = &space->kinds[i];
        if (!guide->least_cost || kind->cost < guide->least_cost) guide->least_cost = kind->cost;
        if (kind->homes && !is_summed(selection, kind))
            guide->unsummed[guide->unsummed_count++] = i;
    }
    for (int i = 0; i < selection->count; i++) {
        const LoadedTable *loaded =
            table_set_fetch(tables, cost_table_spec(&selection->projections[i]), monitor, error);
        if (!loaded) return false;
        guide->entries[i] = cost_table_entries(loaded->table);
        guide->units[i] = cost_table_unit(loaded->table);
    }
    return true;
}

void guide_release(Guide *guide) {
    free(guide->unsummed);
    *guide = (Guide){0};
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

/* A slide takes each tile of a line one step. */
static int slides_from_home(const Guide *guide, const uint16_t *state) {
    const Space *space = guide->space;
    Steps all = {0, 0}, most = {0, 0};
    for (int i = 0; i < guide->unsummed_count; i++) {
        const Kind *kind = &space->kinds[guide->unsummed[i]];
        Steps steps = space_steps(space, kind, state);
        all = (Steps){all.across + steps.across, all.down + steps.down};
        most = (Steps){larger(most.across, (steps.across + kind->homes - 1) / kind->homes),
                       larger(most.down, (steps.down + kind->homes - 1) / kind->homes)};
    }
    int width = space->shape.width, height = space->shape.height;
    return larger(most.across, (all.across + width - 2) / (width - 1)) +
           larger(most.down, (all.down + height - 2) / (height - 1));
}

static int cost_from_home(const Guide *guide, const uint16_t *state) {
    int cost = 0;
    for (int i = 0; i < guide->unsummed_count; i++) {
        const Kind *kind = &guide->space->kinds[guide->unsummed[i]];
        Steps steps = space_steps(guide->space, kind, state);
        cost += (steps.across + steps.down) * kind->cost;
    }
    return cost;
}

/* Tables that count every step say more than the steps from home, unless they have few of the
 * tiles. */
int guide_estimate(const Guide *guide, const uint16_t *state, const uint8_t *const *entries) {
    const Space *space = guide->space;
    const Selection *selection = guide->selection;
    int estimate = 0;
    if (space->metric == METRIC_MTM)
        estimate = slides_from_home(guide, state);
    else if (selection->summed || selection->count == 0 ||
             guide->unsummed_count > 2 * selection->projections[0].tiles)
        estimate = cost_from_home(guide, state);
    int second_sum = 0;
    for (int i = 0; i < selection->first_sum; i++) estimate += *entries[i] * guide->units[i];
    for (int i = selection->first_sum; i < selection->summed; i++)
        second_sum += *entries[i] * guide->units[i];
    estimate = larger(estimate, second_sum);
    for (int i = selection->summed; i < selection->count; i++)
        estimate = larger(estimate, *entries[i] * guide->units[i]);
    if (selection->count > selection->summed || space->blank_home == NO_CELL ||
        space->metric == METRIC_MTM)
        return estimate;
    return larger(estimate, guide->least_cost * shape_distance(space->shape, state[space->tiles],
                                                               space->blank_home));
}
