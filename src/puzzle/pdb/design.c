#include "puzzle/pdb/design.h"

#include <string.h>

#include "puzzle/pdb/approximate.h"

enum { MOST_PATTERNS = 48, MOST_MISFITS = 4 };

/* Of any database, roughly. */
enum { FIXED_BYTES = 10000 };

/* The most that padding may add to the time of a build. */
static const double MOST_PADDING = 4;

/* ---- Costs ---- */

static double padded(double size, int unit) {
    int64_t units = ((int64_t)size + unit - 1) / unit;
    return (double)(units * unit);
}

/* Symmetric values have classes of their own. */
static double slabs_of(double values, int symmetries) {
    double slabs = values / symmetries + 0.8 * power_of(values, 0.5);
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
    double row_bytes = padded(columns, 64) / 8 * folding_bits(allowance.folding);
    double index_bytes = FIXED_BYTES + 24 * (values + rows + columns) + 4 * slabs * moves +
                         2 * (rows + columns) * (moves + symmetries);
    roles->memory = (slabs * rows * row_bytes + index_bytes) / allowance.bytes;
    roles->time = slabs * padded(rows, 256) * row_bytes / allowance.bytes;
    if (rows > MAX_SIDE_VALUES || columns > MAX_SIDE_VALUES) roles->memory = 1e100;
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
    design->slowness = roles.time > 1 ? power_of(roles.time, 0.25) : 1;
    return design->sizes[JOINED] > 1 && roles.time <= MOST_PADDING;
}
