#include "tile/labelled/projection.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <inttypes.h>

#include "table/checksum.h"
#include "table/little_endian.h"

double projection_size(const Space *space, const int *kinds, int count) {
    int cells = shape_cells(space->shape), tiles = 0;
    double size = 1;
    for (int i = 0; i < count && tiles <= MAX_PROJECTED; i++)
        for (int n = 1; n <= space->kinds[kinds[i]].count && tiles <= MAX_PROJECTED; n++)
            size *= (double)(cells - tiles++) / n;
    return tiles > MAX_PROJECTED ? INFINITY : size * (cells - tiles);
}

/* 0 if there is no other tile. */
static int cheapest_other(const Space *space, const int *kinds, int count) {
    int least = space->background_cost;
    for (int kind = 0; kind < space->kind_count; kind++) {
        int i = 0;
        while (i < count && kinds[i] != kind) i++;
        if (i == count && (!least || space->kinds[kind].cost < least))
            least = space->kinds[kind].cost;
    }
    return least;
}

/* ---- Turning ---- */

static int first_home(const Projection *self, const Space *space, const Kind *kind) {
    int first = MAX_CELLS;
    for (int i = 0; i < kind->homes; i++)
        if (self->turned[space->homes[kind->first + i]] < first)
            first = self->turned[space->homes[kind->first + i]];
    return first;
}

static void add_kind(Projection *self, const Space *space, const Kind *kind) {
    self->kinds[self->kind_count++] = (ProjectedKind){kind->count, kind->homes, kind->cost};
    for (int i = 0; i < kind->count; i++) {
        self->places[self->tiles + i] = (uint16_t)(kind->first + i);
        self->homes[self->tiles + i] = 0;
        if (i < kind->homes)
            state_move(self->homes, self->tiles + i, self->tiles, i + 1,
                       self->turned[space->homes[kind->first + i]]);
    }
    self->tiles += kind->count;
}

/* Its kinds come in the order of their first homes. */
static void turn(Projection *self, const Space *space, const int *kinds, int count,
                 Symmetry symmetry) {
    for (int cell = 0; cell < shape_cells(space->shape); cell++) {
        self->turned[cell] = (uint16_t)symmetry_cell(symmetry, space->shape, cell);
        self->blank_may_end[self->turned[cell]] = space->blank_home == NO_CELL
                                                      ? space->wanted[cell] == ANY_LABEL
                                                      : cell == space->blank_home;
    }
    self->kind_count = self->tiles = 0;
    for (int last = -1; self->kind_count < count;) {
        int next = MAX_CELLS;
        const Kind *chosen = space->kinds;
        for (int i = 0; i < count; i++) {
            int home = first_home(self, space, &space->kinds[kinds[i]]);
            if (home <= last || home >= next) continue;
            next = home;
            chosen = &space->kinds[kinds[i]];
        }
        add_kind(self, space, chosen);
        last = next;
    }
}

static void add_number(Checksum *sum, int number) {
    uint8_t bytes[4];
    store_le32(bytes, (uint32_t)number);
    checksum_add(sum, bytes, sizeof bytes);
}

/* Tables are named by this, so it may never change. */
static uint64_t hash_of(const Projection *self, uint64_t seed) {
    Checksum sum;
    checksum_start(&sum, seed);
    add_number(&sum, self->metric == METRIC_MTM);
    add_number(&sum, self->other_cost);
    for (int i = 0; i < self->kind_count; i++) {
        add_number(&sum, self->kinds[i].count);
        add_number(&sum, self->kinds[i].homes);
        add_number(&sum, self->kinds[i].cost);
    }
    for (int i = 0; i < self->tiles; i++) add_number(&sum, self->homes[i]);
    checksum_add(&sum, self->blank_may_end, (size_t)shape_cells(self->shape));
    return checksum_value(&sum);
}

static void turn_upright(Projection *self, const Space *space, const int *kinds, int count) {
    Symmetry best = 0;
    uint64_t least = UINT64_MAX;
    for (Symmetry symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        if (!shape_equal(symmetry_shape(symmetry, space->shape), space->shape)) continue;
        turn(self, space, kinds, count, symmetry);
        uint64_t hash = hash_of(self, 0);
        if (hash >= least) continue;
        least = hash;
        best = symmetry;
    }
    turn(self, space, kinds, count, best);
    snprintf(self->name, sizeof self->name, "%dx%d-labelled-%d-%016" PRIx64 "%016" PRIx64,
             self->shape.width, self->shape.height, self->tiles, least, hash_of(self, 1));
}

/* ---- Numbering ---- */

static bool count_placements(Projection *self) {
    size_t stride = (size_t)shape_cells(self->shape) + 1, most = 1;
    for (int i = 0; i < self->kind_count; i++)
        if ((size_t)self->kinds[i].count > most) most = (size_t)self->kinds[i].count;
    uint64_t *choose = self->choose = calloc((most + 1) * stride, sizeof *choose);
    if (!choose) return false;
    for (size_t n = 0; n < stride; n++) choose[n] = 1;
    for (size_t k = 1; k <= most; k++)
        for (size_t n = 1; n < stride; n++)
            choose[k * stride + n] = choose[k * stride + n - 1] + choose[(k - 1) * stride + n - 1];
    self->placements = 1;
    for (size_t i = 0, left = stride - 1; i < (size_t)self->kind_count;
         left -= (size_t)self->kinds[i++].count)
        self->placements *= choose[(size_t)self->kinds[i].count * stride + left];
    return true;
}

bool projection_init(Projection *projection, const Space *space, const int *kinds, int count,
                     bool additive) {
    size_t cells = (size_t)shape_cells(space->shape);
    *projection = (Projection){
        space->shape, space->metric, additive ? 0 : cheapest_other(space, kinds, count),
        .blank_may_end = malloc(cells), .turned = malloc(cells * sizeof *projection->turned)};
    if (!projection->blank_may_end || !projection->turned) return false;
    turn_upright(projection, space, kinds, count);
    if (projection->kind_count == projection->tiles && projection->tiles < LANES) {
        projection->places[projection->tiles] = (uint16_t)space->tiles;
        uint64_t weight = 1;
        for (int i = projection->tiles; i >= 0; weight *= cells - (size_t)i--)
            projection->weights[i] = weight;
    }
    return count_placements(projection);
}

void projection_release(Projection *projection) {
    free(projection->blank_may_end);
    free(projection->choose);
    free(projection->turned);
}

/* First each tile's number among the cells that the kinds before it leave, and then its cell. */
void placement_of_rank(const Projection *self, uint64_t rank, uint16_t *cells) {
    size_t stride = (size_t)shape_cells(self->shape) + 1;
    int end = self->tiles;
    for (int kind = self->kind_count - 1; kind >= 0; kind--) {
        int count = self->kinds[kind].count, first = end - count;
        size_t left = stride - 1 - (size_t)first;
        uint64_t ways = self->choose[(size_t)count * stride + left], digit = rank % ways;
        rank /= ways;
        for (size_t k = (size_t)count; k > 1; k--) {
            while (self->choose[k * stride + left] > digit) left--;
            digit -= self->choose[k * stride + left];
            cells[(size_t)first + k - 1] = (uint16_t)left;
        }
        cells[first] = (uint16_t)digit;
        for (int own = first; own < end; own++)
            for (int later = end; later < self->tiles; later++)
                cells[later] = (uint16_t)(cells[later] + (cells[later] >= cells[own]));
        end = first;
    }
}
