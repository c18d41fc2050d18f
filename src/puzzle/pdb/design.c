#include "puzzle/pdb/design.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/pdb/forecast.h"

enum { MOST_PATTERNS = 48, MOST_MISFITS = 4 };

/* The most that padding may add to the time of a build. */
static const double MOST_PADDING = 4;

/* ---- Costs ---- */

static double padded(double size, int unit) {
    return (double)(((int64_t)size + unit - 1) / unit * unit);
}

/* Symmetric values have classes of their own. */
static double slabs_of(double values, int symmetries) {
    double slabs = values / symmetries + 0.6 * square_root(values);
    return slabs < values ? slabs : values;
}

/* What each coordinate is for, and the part of the allowance that it then takes. */
typedef struct {
    int coordinates[COORDINATES];
    double memory, time;
} Roles;

static void price_roles(Roles *roles, const double *sizes, int symmetries, int moves,
                        Allowance allowance) {
    double values = sizes[roles->coordinates[SLAB]];
    double rows = sizes[roles->coordinates[ROW]], columns = sizes[roles->coordinates[COLUMN]];
    double slabs = slabs_of(values, symmetries);
    double row_bytes = padded(columns, 64) / 8 * allowance.whole_balls * (1 + 1.0 / FOLDED_SHARE);
    double index_bytes = 24 * (values + rows + columns) + 4 * slabs * moves +
                         2 * (rows + columns) * (moves + symmetries);
    roles->memory = (slabs * rows * row_bytes + index_bytes) / allowance.bytes;
    roles->time = slabs * padded(rows, 256) * row_bytes / allowance.bytes;
    if (rows > MAX_SIDE || columns > MAX_SIDE) roles->memory = 1e100;
}

/* Those that fit and are quickest to build; if none do, the smallest. */
static Roles best_roles(const double *sizes, int symmetries, int moves, Allowance allowance) {
    Roles best = {.memory = 1e200};
    for (int slab = 0; slab < COORDINATES; slab++)
        for (int step = 1; step < COORDINATES; step++) {
            Roles roles = {.coordinates = {slab, (slab + step) % COORDINATES,
                                           (slab + COORDINATES - step) % COORDINATES}};
            price_roles(&roles, sizes, symmetries, moves, allowance);
            if (best.memory > 1
                    ? roles.memory < best.memory
                    : roles.memory <= 1 && roles.time + roles.memory < best.time + best.memory)
                best = roles;
        }
    return best;
}

/* ---- Drawing ---- */

typedef struct {
    Design *design;
    Patterns *patterns;
    Allowance allowance;
    double caps[COORDINATES];
    Label *trial, *best;
    int tried;
} Draw;

static Roles roles_of(const Draw *draw, const double *sizes) {
    return best_roles(sizes, draw->design->subgroup.count, draw->patterns->puzzle->moves,
                      draw->allowance);
}

/* The factor by which the pattern would make it larger, leaving that in the trial; 0 if it would
 * not fit. */
static double growth_with(Draw *draw, int coordinate, const Label *pattern) {
    Abstractions *abstractions = draw->patterns->abstractions;
    const Design *design = draw->design;
    if (!abstraction_join(abstractions, design->labels[coordinate], pattern, draw->trial)) return 0;
    double sizes[COORDINATES];
    memcpy(sizes, design->sizes, sizeof sizes);
    sizes[coordinate] = abstraction_size(abstractions, draw->trial);
    return sizes[coordinate] <= draw->caps[coordinate] && roles_of(draw, sizes).memory <= 1
               ? sizes[coordinate] / design->sizes[coordinate]
               : 0;
}

/* It goes where it adds least, which is beside what it overlaps with: coordinates that tell of the
 * same slots have entries that are no position. Returns whether the design now tells all of it. */
static bool add_pattern(Draw *draw, const Label *pattern) {
    Abstractions *abstractions = draw->patterns->abstractions;
    Design *design = draw->design;
    size_t colours = (size_t)draw->patterns->puzzle->colours;
    if (!pattern || !abstraction_join(abstractions, design->labels[JOINED], pattern, draw->trial))
        return false;
    if (memcmp(draw->trial, design->labels[JOINED], colours) == 0) return true;

    int best = -1;
    double least = 1e100;
    for (int i = 0; i < COORDINATES; i++) {
        double growth = growth_with(draw, i, pattern);
        if (growth <= 0 || growth >= least * 0.999) continue;
        best = i;
        least = growth;
        memcpy(draw->best, draw->trial, colours);
    }
    if (best < 0) return false;
    memcpy(design->labels[best], draw->best, colours);
    design->sizes[best] = abstraction_size(abstractions, draw->best);
    abstraction_join(abstractions, design->labels[JOINED], pattern, draw->trial);
    memcpy(design->labels[JOINED], draw->trial, colours);
    return true;
}

/* Each family in as much detail as fits, from `finest` on. */
static void add_families(Draw *draw, Detail finest, Random *random) {
    Patterns *patterns = draw->patterns;
    patterns_list(patterns, &draw->design->subgroup, random);
    int misfits = 0;
    for (int i = 0; i < patterns->family_count && misfits < MOST_MISFITS; i++) {
        if (draw->tried++ >= MOST_PATTERNS) return;
        Detail detail = finest;
        while (detail < DETAILS &&
               !add_pattern(draw, patterns_get(patterns, patterns->families[i], detail)))
            detail++;
        misfits += detail == DETAILS;
    }
}

static void assign_roles(Design *design, Roles roles) {
    Design drawn = *design;
    for (int role = 0; role < COORDINATES; role++) {
        design->labels[role] = drawn.labels[roles.coordinates[role]];
        design->sizes[role] = drawn.sizes[roles.coordinates[role]];
    }
}

static bool one_in(Random *random, int chances) {
    return random_below(random, (uint64_t)chances) == 0;
}

void design_start(Design *design, const Puzzle *puzzle, const Subgroup *subgroup) {
    design->subgroup = *subgroup;
    for (int i = 0; i <= JOINED; i++) {
        memset(design->labels[i], 0, (size_t)puzzle->colours);
        design->sizes[i] = 1;
    }
}

void design_inherit(Design *design, const Design *parent, Abstractions *abstractions,
                    Label *scratch, Random *random) {
    size_t colours = (size_t)abstractions->puzzle->colours;
    design_start(design, abstractions->puzzle, &parent->subgroup);
    uint64_t kept = 1 + random_below(random, (1 << COORDINATES) - 2);
    for (int i = 0; i < COORDINATES; i++) {
        if (!(kept >> i & 1)) continue;
        memcpy(design->labels[i], parent->labels[i], colours);
        design->sizes[i] = parent->sizes[i];
        abstraction_join(abstractions, design->labels[JOINED], parent->labels[i], scratch);
        memcpy(design->labels[JOINED], scratch, colours);
    }
}

bool design_draw(Design *design, Patterns *patterns, Allowance allowance, Label *scratch,
                 Random *random) {
    size_t colours = (size_t)patterns->puzzle->colours;
    const Subgroup *subgroup = &design->subgroup;
    Draw draw = {design, patterns, allowance, .trial = scratch, .best = scratch + colours};
    for (int i = 0; i < COORDINATES; i++) {
        double cap = allowance.values;
        draw.caps[i] = one_in(random, 2) ? cap : cap / (double)(1 << random_below(random, 6));
    }

    double entries = allowance.bytes * subgroup->count;
    if (!one_in(random, 3)) {
        patterns_take_orbits(patterns, subgroup,
                             entries * (double)(1 << random_below(random, 12)) / 64, random);
        add_families(&draw, one_in(random, 4) ? DETAIL_PLACES : DETAIL_TURNS, random);
    } else if (subgroup->count == 1 && one_in(random, 3)) {
        patterns_take_orientations(patterns);
        add_families(&draw, DETAIL_TURNS, random);
    }
    if (one_in(random, 2)) {
        patterns_take_orbits(patterns, subgroup, entries * entries, random);
        add_families(&draw, one_in(random, 2) ? DETAIL_PLACES : DETAIL_TURNS, random);
    }
    patterns_take_finest(patterns);
    add_families(&draw, one_in(random, 4) ? DETAIL_PLACES : DETAIL_TURNS, random);

    Roles roles = roles_of(&draw, design->sizes);
    assign_roles(design, roles);
    design->sizes[JOINED] = abstraction_size(patterns->abstractions, design->labels[JOINED]);
    design->slowness = roles.time > 1 ? square_root(square_root(roles.time)) : 1;
    return design->sizes[JOINED] > 1 && roles.time <= MOST_PADDING;
}

/* ---- Views ---- */

/* Abstractions are taken to be the same if they group the slots alike, and the same moves keep
 * their goals. A mistake costs only a view. */
typedef struct {
    int *groups;    /* for each sticker, the first of the first slot that looks like its own */
    uint64_t *sums; /* scratch, by those */
    MoveMask idle;  /* the moves that keep the goal */
} Outline;

static void draw_outline(Outline *outline, const Puzzle *puzzle, const Label *labels) {
    for (const Orbit *orbit = puzzle->orbits; orbit < puzzle->orbits + puzzle->orbit_count; orbit++)
        for (int at = orbit->first; at < orbit_end(*orbit); at += orbit->orientations) {
            outline->sums[at] = 0;
            for (int turn = 0; turn < orbit->orientations; turn++)
                outline->sums[at] += random_mix(labels[puzzle->goal[at + turn]] + 1U);
            int first = orbit->first;
            while (outline->sums[first] != outline->sums[at]) first += orbit->orientations;
            for (int turn = 0; turn < orbit->orientations; turn++)
                outline->groups[at + turn] = first;
        }
    for (int move = 0; move < puzzle->moves; move++) {
        const Sticker *from = puzzle_move(puzzle, move);
        int at = 0;
        while (at < puzzle->stickers && labels[puzzle->goal[from[at]]] == labels[puzzle->goal[at]])
            at++;
        if (at == puzzle->stickers) mask_add(&outline->idle, move);
    }
}

static uint64_t hash_view(const Outline *outline, const Puzzle *puzzle, const Symmetry *symmetry) {
    memset(outline->sums, 0, (size_t)puzzle->stickers * sizeof *outline->sums);
    for (int at = 0; at < puzzle->stickers; at++)
        outline->sums[outline->groups[symmetry->stickers[at]]] +=
            (uint64_t)(at + 1) * (uint64_t)(at + 1) * (uint64_t)(at + 0x10001);
    uint64_t hash = 0;
    for (int at = 0; at < puzzle->stickers; at++)
        if (outline->sums[at]) hash += random_mix(outline->sums[at]);
    for (int move = 0; move < puzzle->moves; move++)
        hash = hash * 3 + mask_has(&outline->idle, symmetry->moves[move]);
    return hash;
}

/* Symmetries are tried in a scattered order, so that the first views have little in common. */
bool design_find_views(Design *design, const Puzzle *puzzle, const Symmetries *symmetries) {
    enum { PRIME = 631 /* over MAX_SYMMETRIES */ };
    size_t stickers = (size_t)puzzle->stickers;
    Outline outline = {calloc(stickers, sizeof(int)), calloc(stickers, sizeof(uint64_t)), {{0}}};
    bool allocated = outline.groups && outline.sums;
    if (allocated) draw_outline(&outline, puzzle, design->labels[JOINED]);
    uint64_t hashes[MAX_VIEWS];
    design->view_count = 0;
    for (int i = 0; allocated && i < symmetries->count && design->view_count < MAX_VIEWS; i++) {
        int symmetry = i * PRIME % symmetries->count;
        uint64_t hash = hash_view(&outline, puzzle, &symmetries->members[symmetry]);
        int view = 0;
        while (view < design->view_count && hashes[view] != hash) view++;
        if (view < design->view_count) continue;
        hashes[view] = hash;
        design->views[design->view_count++] = (uint16_t)symmetry;
    }
    free(outline.groups);
    free(outline.sums);
    return allocated;
}
