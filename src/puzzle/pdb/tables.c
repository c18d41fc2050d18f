#include "puzzle/pdb/tables.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "puzzle/pdb/choice.h"
#include "puzzle/pdb/database_index.h"
#include "puzzle/pdb/perimeter_build.h"

enum {
    FEW_STICKERS = 1 << 19, /* in all the positions of the smallest perimeter */
    BYTES_A_PREFIX = 200,
    BYTES_A_VALUE = 160, /* of a coordinate while it is made, beside its state and its moves */
    FEWEST_VALUES = 600,
    MOST_VALUES = 1 << 22,
    MOST_TRIES = 8, /* of designs that turn out too large */
};

/* For each move. */
static const double SECONDS_A_BYTE = 0.35e-9;
static const double SECONDS_A_SEQUENCE = 10e-9;

/* Of replaying and hashing a child, beside its look-up. */
static const double HASH_COST = 0.7;

/* A database whose work is so many times the perimeter's would add nothing to it. */
static const double FAR_WORSE = 8;

/* Of the bytes, for the part that prunes less. */
static const double LESSER_SHARE = 1.0 / 32;

/* The first bytes of the data. */
typedef struct {
    PerimeterShape perimeter;
    DatabaseShape database;
} Shapes;

double puzzle_tables_seconds(const Puzzle *puzzle, double bytes) {
    return 3e-3 + bytes * (puzzle->moves + 4) * SECONDS_A_BYTE;
}

static size_t lay_out(PuzzleTables *tables, const Puzzle *puzzle, const Shapes *shapes,
                      uint8_t *data) {
    Layout layout = {data, 0};
    layout_take(&layout, 1, sizeof *shapes);
    tables->perimeter.shape = shapes->perimeter;
    tables->database.shape = shapes->database;
    perimeter_lay_out(&tables->perimeter, puzzle, &layout);
    if (shapes->database.views) database_lay_out(&tables->database, puzzle, &layout);
    return layout.size;
}

double puzzle_tables_fixed_bytes(const Puzzle *puzzle) {
    PuzzleTables tables;
    return (double)lay_out(&tables, puzzle, &(Shapes){.perimeter.radii = 1}, NULL);
}

bool puzzle_tables_open(PuzzleTables *tables, const Puzzle *puzzle) {
    const Shapes *shapes = (const void *)tables->table.data;
    return tables->table.bytes >= sizeof *shapes && shapes->perimeter.radii - 1 < MAX_SEQUENCE &&
           shapes->database.views <= MAX_VIEWS &&
           lay_out(tables, puzzle, shapes, tables->table.data) == tables->table.bytes;
}

/* ---- Building ---- */

typedef struct {
    const Sequences *sequences;
    const Builder *builder;
    double bytes;
    Symmetries *symmetries;
    Prefixes prefixes;
    Choice choice;
    DatabaseIndex index;
    Shapes shapes;
    PuzzleTables tables;
} Build;

/* The slower a ball grows, the more of them are too full to fold. */
static Allowance allowance_of(const Sequences *sequences, double bytes) {
    const Puzzle *puzzle = sequences->puzzle;
    double values = bytes / (BYTES_A_VALUE + puzzle->stickers + 4 * puzzle->moves);
    double growth = sequences->growth;
    values = values < FEWEST_VALUES ? FEWEST_VALUES : values > MOST_VALUES ? MOST_VALUES : values;
    Folding folding = growth > 8     ? (Folding){2, 3, 2}
                      : growth > 4   ? (Folding){2, 1, 2}
                      : growth > 2.2 ? (Folding){3, 1, 1}
                                     : (Folding){5, 1, 1};
    return (Allowance){bytes, values, folding};
}

/* Returns the bytes that are left. */
static double plan_perimeter(Build *build, double share) {
    const Puzzle *puzzle = build->sequences->puzzle;
    double spare = build->bytes - puzzle_tables_fixed_bytes(puzzle);
    double bytes = spare > 0 ? spare * share : 0;
    perimeter_plan(&build->shapes.perimeter, build->sequences, &build->prefixes,
                   puzzle_tables_seconds(puzzle, bytes) / SECONDS_A_SEQUENCE, bytes);
    return build->bytes - (double)lay_out(&build->tables, puzzle, &build->shapes, NULL);
}

/* As a design's: it looks up each child at its edge, and next to none pass. */
static double perimeter_work(const Build *build) {
    double growth = sequences_forecast_growth(build->sequences);
    double work = growth / (growth - 1) + HASH_COST;
    for (uint64_t radius = 1; radius < build->shapes.perimeter.radii; radius++) work /= growth;
    return work;
}

static bool choose(Build *build, double bytes) {
    choice_release(&build->choice);
    return bytes <= 0 || choice_make(&build->choice, build->sequences, build->symmetries,
                                     allowance_of(build->sequences, bytes), build->builder->monitor,
                                     build->builder->error);
}

static bool index_database(Build *build, double bytes) {
    for (int i = 0; i < build->choice.count && i < MOST_TRIES; i++) {
        build->index = (DatabaseIndex){build->sequences->puzzle, build->symmetries,
                                       .design = &build->choice.designs[i]};
        CoordinateStatus status = database_index_make(
            &build->index, allowance_of(build->sequences, bytes), build->builder->monitor);
        if (status == COORDINATE_MADE) {
            build->shapes.database = build->index.shape;
            return true;
        }
        database_index_release(&build->index);
        if (status == COORDINATE_STOPPED) return fail_stopped(build->builder->error);
        if (status == COORDINATE_NO_MEMORY) return fail_memory(build->builder->error);
    }
    return true;
}

/* Whichever of the two would prune from farther away gets most of the bytes. */
static bool plan(Build *build) {
    const Sequences *sequences = build->sequences;
    double few = FEW_STICKERS / (double)perimeter_width(sequences->puzzle);
    int length =
        prefixes_length(sequences, build->bytes / BYTES_A_PREFIX / sequences->growth, MAX_SEQUENCE);
    if (!prefixes_init(&build->prefixes, sequences, sequences->puzzle->goal, length, true))
        return fail_memory(build->builder->error);
    if (build->bytes <= 0) {
        perimeter_plan(&build->shapes.perimeter, sequences, &build->prefixes, few, 4 * few);
        return true;
    }
    build->symmetries = symmetries_new(build->sequences->puzzle);
    if (!build->symmetries) return fail_memory(build->builder->error);
    double left = plan_perimeter(build, 1 - LESSER_SHARE);
    double work = perimeter_work(build);
    double most = plan_perimeter(build, LESSER_SHARE);
    if (!choose(build, most)) return false;
    double rival = build->choice.count ? build->choice.designs[0].work : INFINITY;
    if (rival < work) return index_database(build, most);
    plan_perimeter(build, 1 - LESSER_SHARE);
    if (rival > work * FAR_WORSE) return true;
    return (left >= most || choose(build, left)) && index_database(build, left);
}

static bool fill(Build *build, Table *table) {
    const Puzzle *puzzle = build->sequences->puzzle;
    PuzzleTables *tables = &build->tables;
    size_t bytes = lay_out(tables, puzzle, &build->shapes, NULL);
    uint8_t *data = pages_alloc(bytes);
    if (!data) return fail_memory(build->builder->error);
    lay_out(tables, puzzle, &build->shapes, data);
    bool has_database = tables->database.shape.views;
    if (has_database) database_index_write(&build->index, &tables->database);
    database_index_release(&build->index);
    if (!perimeter_fill(&tables->perimeter, build->sequences, &build->prefixes, table,
                        build->builder) ||
        (has_database &&
         !database_fill_balls(&tables->database, puzzle, (int)tables->perimeter.shape.radii - 1,
                              table, build->builder))) {
        pages_free(data, bytes);
        return false;
    }
    build->shapes.database = tables->database.shape;
    table->data = memcpy(data, &build->shapes, sizeof build->shapes);
    table->bytes = bytes;
    return true;
}

bool puzzle_tables_build(Table *table, const Sequences *sequences, double bytes,
                         const Builder *builder) {
    Build *build = calloc(1, sizeof *build);
    if (!build) return fail_memory(builder->error);
    build->sequences = sequences;
    build->builder = builder;
    build->bytes = bytes;
    bool built = plan(build) && fill(build, table);
    database_index_release(&build->index);
    choice_release(&build->choice);
    prefixes_release(&build->prefixes);
    symmetries_free(build->symmetries);
    free(build);
    return built;
}
