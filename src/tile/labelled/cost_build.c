#include "tile/labelled/cost_build.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "os/parallel.h"

enum {
    EXPANDED = 1, /* the low bit of an entry */
    NOT_DUE = UINT16_MAX,
    ENTRIES_A_TAKE = 1 << 16,
    PENDING = 256,
    TILE = 0x8000, /* marks a cell's occupant, as against its number among the free cells */
};

typedef struct {
    const Projection *projection;
    size_t width; /* a placement's entries */
    int16_t (*neighbours)[DIRECTIONS];
    int costs[MAX_PROJECTED]; /* of each tile */
    uint16_t *entries;
    uint16_t *due; /* each placement's least cost that is yet to be expanded */
    bool shared;
    Monitor *monitor;

    /* Of the pass: */
    bool first;
    unsigned limit; /* it expands the costs below this */
    atomic_uint_fast64_t next;
    atomic_uint least; /* of all that is due after it */
    atomic_bool no_memory;
} Build;

typedef struct {
    uint64_t placement;
    uint32_t blank, cost;
} Offer;

/* One thread's work on one placement after another. */
typedef struct {
    Build *build;
    uint64_t placement;
    uint16_t cells[MAX_PROJECTED];
    uint16_t *contents;   /* of each cell */
    uint16_t *free_cells; /* by their numbers */
    uint16_t *queue;      /* a ring of those numbers */
    size_t head, waiting;
    unsigned least;
    size_t offer_count;
    Offer offers[PENDING]; /* to other placements, made once their entries are prefetched */
} Worker;

/* Returns what was there. */
static inline unsigned lower(const Build *build, uint16_t *place, unsigned value) {
    uint16_t old = __atomic_load_n(place, __ATOMIC_RELAXED);
    if (!build->shared && value < old) *place = (uint16_t)value;
    while (build->shared && value < old &&
           !__atomic_compare_exchange_n(place, &old, (uint16_t)value, true, __ATOMIC_SEQ_CST,
                                        __ATOMIC_RELAXED)) {
    }
    return old;
}

static inline void make_due(Worker *self, uint64_t placement, unsigned cost) {
    lower(self->build, &self->build->due[placement], cost);
    if (cost < self->least) self->least = cost;
}

/* Whether the entry had a higher cost. */
static inline bool improve(const Build *build, uint16_t *entry, unsigned cost) {
    return cost < MOST_COST && __atomic_load_n(entry, __ATOMIC_RELAXED) / 2U > cost &&
           lower(build, entry, 2 * cost) / 2 > cost;
}

static void make_offers(Worker *self) {
    const Build *build = self->build;
    for (const Offer *offer = self->offers; offer < self->offers + self->offer_count; offer++)
        if (improve(build, build->entries + offer->placement * build->width + offer->blank,
                    offer->cost))
            make_due(self, offer->placement, offer->cost);
    self->offer_count = 0;
}

static inline void offer_placement(Worker *self, const uint16_t *cells, int blank, unsigned cost) {
    const Build *build = self->build;
    Offer offer = {placement_rank(build->projection, cells),
                   (uint32_t)placement_blank(build->projection, cells, blank), cost};
    __builtin_prefetch(build->entries + offer.placement * build->width + offer.blank);
    self->offers[self->offer_count++] = offer;
    if (self->offer_count == PENDING) make_offers(self);
}

static inline void enqueue(Worker *self, size_t blank, unsigned cost) {
    size_t width = self->build->width, tail = self->head + self->waiting;
    if (cost >= self->build->limit || self->waiting == width) {
        make_due(self, self->placement, cost);
        return;
    }
    self->queue[tail < width ? tail : tail - width] = (uint16_t)blank;
    self->waiting++;
}

/* A slide goes on from step to step, at no further cost. */
static inline void expand(Worker *self, uint16_t *row, int from, unsigned cost) {
    const Build *build = self->build;
    bool slides = build->projection->metric == METRIC_MTM;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        uint16_t cells[MAX_PROJECTED];
        bool moved = false;
        for (int blank = from, next; (next = build->neighbours[blank][direction]) != NO_CELL;
             blank = next) {
            unsigned content = self->contents[next];
            unsigned total = cost + (unsigned)(content & TILE ? build->costs[content - TILE]
                                                              : build->projection->other_cost);
            if (content & TILE) {
                if (!moved) memcpy(cells, self->cells, sizeof cells);
                cells[content - TILE] = (uint16_t)blank;
                moved = true;
            }
            if (moved)
                offer_placement(self, cells, next, total);
            else if (improve(build, row + content, total))
                enqueue(self, content, total);
            if (!slides) break;
        }
    }
}

static void enter(Worker *self, uint64_t placement) {
    const Projection *projection = self->build->projection;
    int cells = shape_cells(projection->shape);
    self->placement = placement;
    placement_of_rank(projection, placement, self->cells);
    memset(self->contents, 0, (size_t)cells * sizeof *self->contents);
    for (int tile = 0; tile < projection->tiles; tile++)
        self->contents[self->cells[tile]] = (uint16_t)(TILE + tile);
    for (int cell = 0, count = 0; cell < cells; cell++) {
        bool is_free = !self->contents[cell];
        self->free_cells[count] = (uint16_t)cell;
        self->contents[cell] |= (uint16_t)(is_free ? count : 0);
        count += is_free;
    }
}

/* False if another thread has lowered it meanwhile, and so made its placement due. */
static inline bool mark_expanded(const Build *build, uint16_t *entry, uint16_t seen) {
    if (build->shared)
        return __atomic_compare_exchange_n(entry, &seen, seen | EXPANDED, false, __ATOMIC_SEQ_CST,
                                           __ATOMIC_RELAXED);
    *entry = seen | EXPANDED;
    return true;
}

static void visit(Worker *self, uint64_t placement) {
    const Build *build = self->build;
    uint16_t *row = build->entries + placement * build->width;
    __atomic_exchange_n(&build->due[placement], NOT_DUE, __ATOMIC_SEQ_CST);
    enter(self, placement);
    for (size_t blank = 0; blank < build->width; blank++) {
        unsigned entry = __atomic_load_n(row + blank, __ATOMIC_SEQ_CST);
        if (!(entry & EXPANDED)) enqueue(self, blank, entry / 2);
    }
    while (self->waiting) {
        size_t blank = self->queue[self->head];
        self->head = self->head + 1 < build->width ? self->head + 1 : 0;
        self->waiting--;
        uint16_t entry = __atomic_load_n(row + blank, __ATOMIC_RELAXED);
        if (!(entry & EXPANDED) && mark_expanded(build, row + blank, entry))
            expand(self, row, self->free_cells[blank], entry / 2U);
    }
}

static bool is_home(const Projection *projection, const uint16_t *cells) {
    for (int kind = 0, first = 0; kind < projection->kind_count;
         first += projection->kinds[kind++].count)
        for (int home = 0, count = projection->kinds[kind].count;
             home < projection->kinds[kind].homes; home++)
            if (state_place(cells + first, count, projection->homes[first + home]) == count)
                return false;
    return true;
}

static void start(Worker *self, uint64_t placement) {
    const Build *build = self->build;
    uint16_t *row = build->entries + placement * build->width;
    memset(row, 0xff, build->width * sizeof *row);
    build->due[placement] = NOT_DUE;
    placement_of_rank(build->projection, placement, self->cells);
    if (!is_home(build->projection, self->cells)) return;
    enter(self, placement);
    for (size_t blank = 0; blank < build->width; blank++)
        if (build->projection->blank_may_end[self->free_cells[blank]]) row[blank] = 0;
    make_due(self, placement, 0);
}

static void take_placements(Worker *self, int worker) {
    Build *build = self->build;
    uint64_t take = ENTRIES_A_TAKE / build->width + 1, count = build->projection->placements;
    while (!monitor_stops(build->monitor, worker)) {
        uint64_t first = atomic_fetch_add(&build->next, take);
        if (first >= count) break;
        for (uint64_t placement = first; placement < first + take && placement < count;
             placement++) {
            unsigned due = __atomic_load_n(&build->due[placement], __ATOMIC_RELAXED);
            if (build->first)
                start(self, placement);
            else if (due < build->limit)
                visit(self, placement);
            else if (due < self->least)
                self->least = due;
        }
    }
    make_offers(self);
    unsigned least = build->least;
    while (self->least < least &&
           !atomic_compare_exchange_weak(&build->least, &least, self->least)) {
    }
}

static void work(void *context, int worker) {
    Build *build = context;
    size_t cells = (size_t)shape_cells(build->projection->shape) + 1;
    uint16_t *numbers = malloc(3 * cells * sizeof *numbers);
    if (numbers)
        take_placements(&(Worker){build, .contents = numbers, numbers + cells, numbers + 2 * cells,
                                  .least = NOT_DUE},
                        worker);
    else
        build->no_memory = true;
    free(numbers);
}

/* About what it takes to reach the next entries of a placement, or the next placement. */
static unsigned step_of(const Build *build) {
    const Projection *projection = build->projection;
    int dearest = 1;
    for (int tile = 0; tile < projection->tiles; tile++)
        if (build->costs[tile] > dearest) dearest = build->costs[tile];
    int across = projection->metric == METRIC_MTM
                     ? 1
                     : (projection->shape.width + projection->shape.height) / 2;
    return (unsigned)(dearest + 2 * across * projection->other_cost);
}

static bool run_passes(Build *build, int threads, Error *error) {
    const Projection *projection = build->projection;
    for (int cell = 0; cell < shape_cells(projection->shape); cell++)
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            build->neighbours[cell][direction] =
                (int16_t)shape_neighbour(projection->shape, cell, direction);
    for (int kind = 0, tile = 0; kind < projection->kind_count; kind++)
        for (int i = 0; i < projection->kinds[kind].count; i++)
            build->costs[tile++] = projection->kinds[kind].cost;
    unsigned step = step_of(build);
    for (build->first = true; build->least != NOT_DUE; build->first = false) {
        build->limit = build->least + step < MOST_COST ? build->least + step : MOST_COST;
        build->least = NOT_DUE;
        build->next = 0;
        parallel_run_monitored(threads, work, build->monitor, build);
        if (build->no_memory) return fail_memory(error);
        if (monitor_stopped(build->monitor)) return fail_stopped(error);
        monitor_task(build->monitor, "building %s: cost %u", projection->name, build->limit);
    }
    return true;
}

uint16_t *costs_find(const Projection *projection, int threads, Monitor *monitor, Error *error) {
    size_t entries = (size_t)projection_entries(projection),
           placements = (size_t)projection->placements;
    if ((size_t)threads > entries / ENTRIES_A_TAKE / 8)
        threads = (int)(entries / ENTRIES_A_TAKE / 8) + 1;
    Build build = {projection,
                   (size_t)projection_free_cells(projection),
                   calloc((size_t)shape_cells(projection->shape), sizeof *build.neighbours),
                   .entries = pages_alloc(entries * sizeof(uint16_t)),
                   pages_alloc(placements * sizeof(uint16_t)),
                   threads > 1,
                   monitor};
    bool found = build.neighbours && build.entries && build.due ? run_passes(&build, threads, error)
                                                                : fail_memory(error);
    free(build.neighbours);
    pages_free(build.due, placements * sizeof(uint16_t));
    if (found) return build.entries;
    pages_free(build.entries, entries * sizeof(uint16_t));
    return NULL;
}
