#include "tile/large/portfolio.h"

#include <stddef.h>

#include "os/clock.h"
#include "tile/large/local_search.h"
#include "tile/large/row_by_row.h"

enum {
    TRIAL_CALLS = 2,
    BOTH_WAYS_CELLS = 36, /* up to here, a second beam gains more than twice the width does */
    FINISHING_WIDTH = 64, /* of the local search that goes on where the beam got stuck */
};

/* Takes over what another search found, and lowers `*record` to its length. */
static void collect(Search *search, Search *own, Metric metric, size_t *record) {
    size_t length = metric_length(metric, &own->moves);
    if (length && (!*record || length < *record)) *record = length;
    search->nodes += own->nodes;
    metric_keep_shorter(metric, &search->best, &own->moves);
}

/* Cuts the moves where they came nearest to the goal, and returns the position there. */
static Position *cut_at_nearest(const Position *start, Moves *moves) {
    Position *position = position_copy(start);
    if (!position) return NULL;
    size_t nearest = 0;
    for (ptrdiff_t step = 0, gain = 0; step < (ptrdiff_t)moves->count; step++) {
        int to = position->blank;
        position_step(position, moves->steps[step]);
        gain += shape_distance(start->shape, position->blank, position->homes[to]) -
                shape_distance(start->shape, to, position->homes[to]);
        if (gain <= 0) continue;
        nearest = (size_t)step + 1;
        gain = 0;
    }
    free(position);
    moves->count = nearest;
    position = position_copy(start);
    for (size_t step = 0; position && step < nearest; step++)
        position_step(position, moves->steps[step]);
    return position;
}

/* Makes a solution of the search's moves, which fall short of one. */
static bool finish(const Position *start, Metric metric, Search *search) {
    Moves *moves = &search->moves;
    Position *position = cut_at_nearest(start, moves);
    if (!position) return false;
    Search rest = search_beside(search);
    bool done = local_search_run(position, metric, FINISHING_WIDTH, 0, &rest) == SEARCH_FOUND;
    for (size_t i = 0; done && i < rest.moves.count; i++)
        done = moves_add(moves, rest.moves.steps[i]);
    search->nodes += rest.nodes;
    moves_free(&rest.moves);
    free(position);
    return done;
}

static SearchStatus try_beam(const Position *start, const BeamLimits *limits, PortfolioStats *stats,
                             Search *search) {
    Search own = search_beside(search);
    SearchStatus status = beam_search(start, limits, &own);
    if (status != SEARCH_FOUND && status != SEARCH_NO_MEMORY &&
        !finish(start, limits->metric, &own))
        status = SEARCH_NO_MEMORY;
    if (status == SEARCH_NO_MEMORY) moves_free(&own.moves);
    collect(search, &own, limits->metric, &stats->beam_length);
    return status;
}

/* From the goal to the start, a beam makes other mistakes. False if out of memory. */
static bool try_beam_backward(const Position *start, BeamLimits limits, PortfolioStats *stats,
                              Search *search) {
    Position *reversed = position_reversed(start);
    if (!reversed) return false;
    Search own = search_beside(search);
    limits.most = metric_length(limits.metric, &search->best) - 1;
    SearchStatus status = beam_search(reversed, &limits, &own);
    if (status != SEARCH_FOUND) moves_free(&own.moves);
    moves_reverse(&own.moves);
    collect(search, &own, limits.metric, &stats->beam_length);
    free(reversed);
    return status != SEARCH_NO_MEMORY;
}

static bool try_multi_start(const Position *start, const BeamLimits *limits, PortfolioStats *stats,
                            Search *search) {
    Search own = search_beside(search);
    bool done = multi_start_run(start, limits, &stats->pace, &own);
    collect(search, &own, limits->metric, &stats->local_length);
    return done;
}

static bool gap_remains(Metric metric, const Search *search) {
    return metric_length(metric, &search->best) > (size_t)search->lower_bound;
}

static bool improve_cropped(const Position *start, BeamLimits limits, PortfolioStats *stats,
                            Search *search) {
    if (!search->best.count && !row_by_row(start, &search->best)) return false;
    bool trial = stats->calls++ < TRIAL_CALLS;
    bool beam_fits = beam_suits(start->shape, search_memory(search));
    bool beam_leads = beam_fits && stats->beam_length &&
                      (!stats->local_length || stats->beam_length <= stats->local_length);
    double deadline = clock_now() + limits.seconds;
    bool both_ways = !trial && beam_leads && limits.metric == METRIC_STM &&
                     shape_cells(start->shape) <= BOTH_WAYS_CELLS;
    if (both_ways && gap_remains(limits.metric, search)) {
        limits.seconds /= 2;
        if (!try_beam_backward(start, limits, stats, search)) return false;
        limits.seconds = deadline - clock_now();
    }
    SearchStatus status = SEARCH_FOUND;
    if (beam_fits && (trial || beam_leads) && gap_remains(limits.metric, search)) {
        limits.most = metric_length(limits.metric, &search->best) - 1;
        if (trial) limits.seconds *= beam_leads ? 0.8 : 0.5;
        status = try_beam(start, &limits, stats, search);
    }
    if (status == SEARCH_NO_MEMORY) return false;
    limits.seconds = deadline - clock_now();
    bool use_local = trial || !beam_leads || status == SEARCH_CIRCLE;
    return !use_local || !gap_remains(limits.metric, search) ||
           try_multi_start(start, &limits, stats, search);
}

bool portfolio_search(const Position *start, BeamLimits limits, PortfolioStats *stats,
                      Search *search) {
    Position *cropped = position_cropped(start);
    bool done = cropped && improve_cropped(cropped, limits, stats, search);
    free(cropped);
    return done;
}
