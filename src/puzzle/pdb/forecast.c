#include "puzzle/pdb/forecast.h"

#include "puzzle/pdb/approximate.h"

/* Beside a look-up: making a node, and its coordinates in each view. */
static const double NODE_COST = 1.5, VIEW_COST = 0.5;

typedef struct {
    double counts[MAX_SEQUENCE + 1];
    int levels;
    bool complete;
} Histogram;

/* Leaves out a level that is not likely to fit. */
static void search_levels(Histogram *histogram, StateSet *set, int moves) {
    histogram->counts[0] = 1;
    histogram->levels = 1;
    for (uint32_t state = 0; histogram->levels <= MAX_SEQUENCE;) {
        uint32_t end = set->count;
        const double *last = &histogram->counts[histogram->levels - 1];
        if (histogram->levels > 2 && end + last[0] * last[0] / last[-1] > set->capacity) return;
        for (; state < end; state++)
            for (int move = 0; move < moves; move++)
                if (state_set_step(set, state, move) == NO_STATE) return;
        histogram->complete = set->count == end;
        if (histogram->complete) return;
        histogram->counts[histogram->levels++] = set->count - end;
    }
}

/* Each new level is thrown at random among all positions, and only the first hit counts. */
static void extend_levels(Histogram *histogram, double size, double most_growth) {
    double *counts = histogram->counts;
    int last = histogram->levels - 1;
    double growth = last ? counts[last] / counts[last - 1] : most_growth;
    growth = growth > most_growth ? most_growth : growth < 1.1 ? 1.1 : growth;
    double reached = 0;
    for (int i = 0; i <= last; i++) reached += counts[i];
    for (; last < MAX_SEQUENCE && reached < size * 0.999; last++) {
        double hits = growth * counts[last] / size;
        counts[last + 1] = (size - reached) * (1 - 1 / (1 + hits + hits * hits / 2));
        reached += counts[last + 1];
    }
    histogram->levels = last + 1;
}

/* The work for a child, and the share of children that pass. */
typedef struct {
    double work, passing;
} Pruned;

/* Views that overlap are worth fewer independent ones. */
static Pruned prune_with(double share, int views, double correlation) {
    double logarithm = log_2(share);
    Pruned pruned = {0, 1};
    for (int view = 0; view < views; view++) {
        pruned.work += pruned.passing;
        pruned.passing = exp_2(logarithm * (view + 1) / (1 + view * correlation));
    }
    if (pruned.passing > MOST_PASSING) pruned = (Pruned){0, 1};
    pruned.work += pruned.passing * (NODE_COST + VIEW_COST * views);
    return pruned;
}

/* The children with a distance left are those of the nodes that passed with one more. */
static double work_with(const Histogram *histogram, double size, double growth, int views,
                        double correlation) {
    double reached = 0, weight = 1, work = 0;
    Pruned inner = {0, 0};
    for (int radius = 0; radius <= histogram->levels; radius++) {
        reached += radius < histogram->levels ? histogram->counts[radius] : size;
        Pruned pruned = prune_with(reached < size ? reached / size : 1, views, correlation);
        work += weight * growth * pruned.passing * inner.work;
        inner = pruned;
        weight /= growth;
    }
    return work + weight * growth * inner.work * growth / (growth - 1);
}

static uint32_t whole_balls(const Histogram *histogram, double size, Folding folding) {
    double shares[MAX_SEQUENCE + 1], reached = 0;
    size_t balls = 0;
    for (; balls < (size_t)histogram->levels &&
           reached + histogram->counts[balls] < size * MOST_PASSING;
         balls++)
        shares[balls] = (reached += histogram->counts[balls]) / size;
    size_t whole = folding.whole;
    for (size_t age = 0; whole + age < balls;) {
        bool too_full =
            shares[balls - 1 - whole - age] * exp_2((double)folding_fold(folding, age)) >
            MOST_PASSING;
        age = too_full ? 0 : age + 1;
        whole += too_full;
    }
    return (uint32_t)whole;
}

bool forecast_design(Design *design, const Sequences *sequences, Folding folding, uint32_t states) {
    const Puzzle *puzzle = sequences->puzzle;
    StateSet set;
    Histogram histogram = {0};
    bool allocated = state_set_init(&set, puzzle, design->labels[JOINED], states);
    if (allocated) search_levels(&histogram, &set, puzzle->moves);
    if (histogram.complete) design->sizes[JOINED] = set.count;
    state_set_release(&set);
    if (!allocated) return false;
    double size = design->sizes[JOINED], growth = sequences_forecast_growth(sequences);
    extend_levels(&histogram, size, puzzle->illegal_count ? puzzle->moves : growth);

    design->whole_balls = whole_balls(&histogram, size, folding);
    design->work = 1e300;
    for (int views = design->view_count; views; views = views * 2 / 3) {
        double work =
            work_with(&histogram, size, growth, views, design->correlation) * design->slowness;
        if (work >= design->work) break;
        design->work = work;
        design->used_views = views;
    }
    return true;
}
