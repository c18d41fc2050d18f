#include "tile/pdb/index.h"

#include <stdlib.h>

enum { MAX_COUNTED_SETS = 1000, SAMPLES = 500, MAX_ROWS = MAX_SET_CELLS / MIN_SIDE };

static double choose(int n, int k) {
    double ways = 1;
    for (int i = 0; i < k; i++) ways = ways * (n - i) / (i + 1);
    return k > n ? 0 : ways;
}

static Cells first_set(int count) {
    return cell_set(count) - 1;
}

/* The next larger number with as many bits set. */
static Cells next_set(Cells set) {
    Cells carried = set + (set & -set);
    return carried | (set ^ carried) >> 2 >> cells_first(set);
}

static Cells first_region(const Grid *grid, bool every_move, Cells open) {
    return every_move ? open & -open : cells_region(grid, open, cells_first(open));
}

static uint64_t count_regions(const Grid *grid, bool every_move, Cells cells) {
    uint64_t count = 0;
    for (Cells open = grid->all & ~cells; open; open ^= first_region(grid, every_move, open))
        count++;
    return count;
}

static uint64_t count_cohorts(const Pattern *pattern, uint64_t sets) {
    Grid grid = grid_of(pattern->shape);
    Cells cells = first_set(cells_count(pattern->cells));
    uint64_t count = 0;
    for (uint64_t i = 0; i < sets; i++, cells = next_set(cells))
        count += count_regions(&grid, pattern->every_move, cells);
    return count;
}

static double sample_regions(const Pattern *pattern) {
    Grid grid = grid_of(pattern->shape);
    uint64_t random = 0;
    uint64_t regions = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        Cells cells = 0;
        while (cells_count(cells) < cells_count(pattern->cells)) {
            random = random * 6364136223846793005 + 1442695040888963407;
            cells |= cell_set((int)((random >> 32) * (uint64_t)shape_cells(pattern->shape) >> 32));
        }
        regions += count_regions(&grid, pattern->every_move, cells);
    }
    return (double)regions / SAMPLES;
}

static double count_sets(const Pattern *pattern) {
    return choose(shape_cells(pattern->shape), cells_count(pattern->cells));
}

double index_estimate_cohorts(const Pattern *pattern) {
    double sets = count_sets(pattern);
    if (sets > MAX_COUNTED_SETS) return sets * sample_regions(pattern);
    return (double)count_cohorts(pattern, (uint64_t)sets);
}

double index_estimate_bytes(double cohorts) {
    return cohorts * (sizeof(Cohort) + sizeof(uint32_t) + sizeof(SmallIndexSet));
}

static void add_cohorts(Index *index, Cells cells) {
    index->first_cohort[index_cells_rank(index, cells)] = index->cohort_count;
    for (Cells open = index->grid.all & ~cells; open;) {
        Cells region = first_region(&index->grid, index->pattern.every_move, open);
        index->cohorts[index->cohort_count++] = (Cohort){cells, region};
        open ^= region;
    }
}

/* Adds every way to put counts[r] tiles in each row r from `row` on. */
static void place_rows(Index *index, const int *counts, int row, Cells cells) {
    Shape shape = index->pattern.shape;
    while (row < shape.height && !counts[row]) row++;
    if (row == shape.height) {
        add_cohorts(index, cells);
        return;
    }
    for (Cells set = first_set(counts[row]); set < cell_set(shape.width); set = next_set(set))
        place_rows(index, counts, row + 1, cells | set << row * shape.width);
}

/* Goes through every way to share `tiles` among the rows from `row` on. */
static void share_rows(Index *index, int *counts, int row, int tiles) {
    Shape shape = index->pattern.shape;
    if (row == shape.height) {
        if (!tiles) place_rows(index, counts, 0, 0);
        return;
    }
    for (counts[row] = 0; counts[row] <= tiles && counts[row] <= shape.width; counts[row]++)
        share_rows(index, counts, row + 1, tiles - counts[row]);
}

bool index_serves(const Index *index, const Pattern *pattern) {
    return shape_equal(index->pattern.shape, pattern->shape) &&
           index->tiles == cells_count(pattern->cells) &&
           index->pattern.every_move == pattern->every_move;
}

bool index_init(Index *index, const Pattern *pattern, const Index *owner) {
    if (owner) {
        *index = *owner;
        index->pattern = *pattern;
        index->shared = true;
        return true;
    }
    *index = (Index){
        .pattern = *pattern, .grid = grid_of(pattern->shape), .tiles = cells_count(pattern->cells)};
    double sets = count_sets(pattern);
    if (sets > UINT32_MAX) return false;
    uint64_t cohorts = count_cohorts(pattern, (uint64_t)sets);
    if (!cohorts || cohorts > UINT32_MAX - ROW_UNIT) return false;
    index->cohorts = calloc((size_t)cohorts, sizeof *index->cohorts);
    index->first_cohort = calloc((size_t)sets, sizeof *index->first_cohort);
    if (!index->cohorts || !index->first_cohort) {
        index_release(index);
        return false;
    }
    for (int cell = 0; cell < shape_cells(pattern->shape); cell++)
        for (int place = 1; place <= index->tiles; place++)
            index->choose.of[cell][place] = (uint32_t)choose(cell, place);
    int counts[MAX_ROWS] = {0};
    share_rows(index, counts, 0, index->tiles);
    index->row_bits = (index->cohort_count + ROW_UNIT - 1) / ROW_UNIT * ROW_UNIT;
    if (pattern->every_move || !small_index_suits(pattern->shape, index->tiles)) return true;
    index->small = small_index_new(index->cohorts, index->cohort_count, index->tiles,
                                   &index->choose, (size_t)sets);
    if (!index->small) index_release(index);
    return index->small != NULL;
}

void index_release(Index *index) {
    if (!index->shared) {
        free(index->cohorts);
        free(index->first_cohort);
        small_index_free(index->small);
    }
    *index = (Index){0};
}

Step index_step(const Index *index, uint32_t cohort, int cell, Direction direction) {
    Cells cells = index->cohorts[cohort].cells;
    if (!cells_have(cells, cell)) return (Step){index_cohort(index, cells, cell), 0, 0};
    Cells rest = cells ^ cell_set(cell);
    Cells target = cells_step(&index->grid, cell_set(cell), opposite(direction));
    return (Step){index_cohort(index, rest | target, cell), (uint8_t)cells_before(rest, cell),
                  (uint8_t)cells_count(rest & (target - 1))};
}

int index_parity(const Index *index, uint32_t cohort) {
    const Pattern *pattern = &index->pattern;
    Cells moved = pattern->every_move ? index->cohorts[cohort].region ^ cell_set(pattern->home)
                                      : index->cohorts[cohort].cells ^ pattern->cells;
    return cells_count(moved & index->grid.dark) % 2;
}
