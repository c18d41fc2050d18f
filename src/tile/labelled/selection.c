/* Of the tiles, those with homes. Between the two shares there are tables of both sorts. */
#include "tile/labelled/selection.h"

#include <string.h>

static const double LEAST_FOR_SUMS = 0.55, MOST_FOR_RUNS = 0.8;

enum { MOST_KINDS = 256, BAND = 3 };

/* Those with homes. Any past the most have no tables. */
typedef struct {
    int count;
    int kinds[2 * MOST_KINDS]; /* a list for runs is there twice over */
} KindList;

static void list_kind(KindList *list, const Space *space, int cell) {
    int label = space->wanted[cell], known = 0;
    if (label == ANY_LABEL || label == BLANK_LABEL || list->count == MOST_KINDS) return;
    while (known < list->count && list->kinds[known] != label - 1) known++;
    if (known == list->count) list->kinds[list->count++] = label - 1;
}

/* How many of the next kinds fit in one table. */
static int fitting(const Space *space, const int *kinds, int most, double entries) {
    int count = 0;
    while (count < most && projection_size(space, kinds, count + 1) <= entries) count++;
    return count;
}

static bool add(Selection *selection, const Space *space, const int *kinds, int count,
                bool additive) {
    return projection_init(&selection->projections[selection->count++], space, kinds, count,
                           additive);
}

/* With the building of the largest, which takes three times its size. */
static double bytes_of(const Selection *selection) {
    double bytes = 0, largest = 0;
    for (int i = 0; i < selection->count; i++) {
        int first = 0;
        while (strcmp(selection->projections[first].name, selection->projections[i].name) != 0)
            first++;
        double entries = (double)projection_entries(&selection->projections[i]);
        bytes += first == i ? entries : 0;
        if (entries > largest) largest = entries;
    }
    return bytes + 2.2 * largest;
}

/* ---- Sums ---- */

/* Whether to start at the far end of the rows, or of the columns. The half whose tiles cost more
 * comes first, as the last group gets only what is left. Where they cost alike, it is the half away
 * from the blank's home. */
static bool starts_far(const Space *space, bool by_row) {
    int width = space->shape.width, length = by_row ? space->shape.height : width;
    int64_t moment = 0;
    for (int cell = 0; cell < shape_cells(space->shape); cell++) {
        int label = space->wanted[cell], weight = label == BLANK_LABEL ? -1 : 0;
        if (label != ANY_LABEL && label != BLANK_LABEL)
            weight = 2 * (space->kinds[label - 1].cost - 1);
        moment += (int64_t)(2 * (by_row ? cell / width : cell % width) + 1 - length) * weight;
    }
    return moment > 0;
}

/* Across bands of rows, or of columns, there and back, which makes for compact groups. */
static void list_in_bands(KindList *list, const Space *space, Symmetry transposition) {
    Shape shape = symmetry_shape(transposition, space->shape);
    Symmetry turn = transposition | (starts_far(space, !transposition) ? FLIP_ROWS : 0) |
                    (starts_far(space, transposition) ? FLIP_COLUMNS : 0);
    for (int top = 0; top < shape.height; top += BAND)
        for (int i = 0; i < shape.width; i++)
            for (int row = top; row < top + BAND && row < shape.height; row++) {
                int column = top / BAND % 2 ? shape.width - 1 - i : i;
                list_kind(list, space, symmetry_cell(turn, shape, row * shape.width + column));
            }
}

/* `*whole` says whether every kind with homes has got a table. */
static bool add_sum(Selection *selection, const Space *space, Symmetry transposition,
                    double entries, bool *whole) {
    KindList list = {0};
    list_in_bands(&list, space, transposition);
    *whole = list.count < MOST_KINDS;
    for (int first = 0, end = selection->count + MAX_SUMMED; first < list.count;) {
        int count = selection->count < end
                        ? fitting(space, list.kinds + first, list.count - first, entries)
                        : 0;
        if (count && !add(selection, space, list.kinds + first, count, true)) return false;
        *whole &= count > 0;
        first += count ? count : 1;
    }
    return true;
}

static void drop_from(Selection *selection, int first) {
    while (selection->count > first)
        projection_release(&selection->projections[--selection->count]);
}

static bool add_sums(Selection *selection, const Space *space, double entries, double bytes) {
    bool whole = false;
    if (!add_sum(selection, space, 0, entries, &whole)) return false;
    selection->first_sum = selection->summed = selection->count;
    if (!whole) return true;
    if (!add_sum(selection, space, TRANSPOSE, entries, &whole)) return false;
    if (!whole || bytes_of(selection) > bytes) drop_from(selection, selection->first_sum);
    selection->summed = selection->count;
    return true;
}

/* ---- Runs ---- */

static int home_of(const Space *space, int kind) {
    return space->homes[space->kinds[kind].first];
}

/* From each home to the nearest that is left, starting with the lowest on the left. */
static void list_in_a_chain(KindList *list, const Space *space) {
    for (int column = 0; column < space->shape.width; column++)
        for (int row = space->shape.height - 1; row >= 0; row--)
            list_kind(list, space, row * space->shape.width + column);
    int *kinds = list->kinds;
    for (int i = 1; i < list->count; i++)
        for (int other = i + 1, last = home_of(space, kinds[i - 1]); other < list->count; other++) {
            if (shape_distance(space->shape, last, home_of(space, kinds[other])) >=
                shape_distance(space->shape, last, home_of(space, kinds[i])))
                continue;
            int nearer = kinds[other];
            kinds[other] = kinds[i];
            kinds[i] = nearer;
        }
    memcpy(kinds + list->count, kinds, (size_t)list->count * sizeof *kinds);
}

/* Their starts are spread evenly round the list. */
static bool add_runs(Selection *selection, const Space *space, const KindList *list, int runs,
                     double entries) {
    for (int run = 0; run < runs; run++) {
        const int *kinds = list->kinds + (2 * run * list->count + runs) / (2 * runs);
        int count = fitting(space, kinds, list->count, entries);
        if (count && !add(selection, space, kinds, count, false)) return false;
        if (count == list->count) break;
    }
    return true;
}

static bool add_fitting_runs(Selection *selection, const Space *space, double entries,
                             double bytes) {
    KindList list = {0};
    list_in_a_chain(&list, space);
    for (int runs = list.count < MAX_RUNS ? list.count : MAX_RUNS;; runs--) {
        if (!add_runs(selection, space, &list, runs, entries)) return false;
        if (runs <= 2 || bytes_of(selection) <= bytes) return true;
        drop_from(selection, selection->summed);
    }
}

bool selection_init(Selection *selection, const Space *space, double entries, double bytes) {
    selection->first_sum = selection->summed = selection->count = 0;
    KindList all = {0};
    double homes = 0;
    for (int kind = 0; kind < space->kind_count; kind++) {
        homes += space->kinds[kind].homes;
        if (space->kinds[kind].homes && all.count < MOST_KINDS) all.kinds[all.count++] = kind;
    }
    double share = homes / (shape_cells(space->shape) - 1);
    bool one_table = projection_size(space, all.kinds, all.count) <= entries;
    bool sums = !one_table && space->metric == METRIC_STM && share > LEAST_FOR_SUMS;
    return (!sums || add_sums(selection, space, entries, bytes)) &&
           ((sums && share > MOST_FOR_RUNS) || add_fitting_runs(selection, space, entries, bytes));
}

void selection_release(Selection *selection) {
    drop_from(selection, 0);
}
