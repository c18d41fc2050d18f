#include "puzzle/pdb/database_index.h"

#include <string.h>

/* A class's own value is its lowest. Returns the first symmetry that gives that. */
static uint32_t symmetry_to_lowest(const Coordinate *coordinate, size_t symmetries, size_t value) {
    const uint32_t *images = coordinate->conjugates + value;
    size_t best = 0;
    for (size_t i = 1; i < symmetries; i++)
        if (images[i * coordinate->values] < images[best * coordinate->values]) best = i;
    return (uint32_t)best;
}

/* Sets the shape for the coordinates in their order. Returns how many more whole balls would fit,
 * which is negative if it is too large. */
static double take_shape(DatabaseIndex *index, double bytes) {
    DatabaseShape *shape = &index->shape;
    for (int i = 0; i < COORDINATES; i++) shape->values[i] = index->coordinates[i].values;
    if (shape->values[ROW] > MAX_SIDE_VALUES || shape->values[COLUMN] > MAX_SIDE_VALUES) return -1;
    shape->slabs = 0;
    for (size_t value = 0; value < shape->values[SLAB]; value++)
        shape->slabs += !symmetry_to_lowest(&index->coordinates[SLAB], shape->symmetries, value);
    Database database = {.shape = *shape};
    Layout layout = {0};
    database_lay_out(&database, index->puzzle, &layout);
    return (bytes - (double)layout.size) / 8 / (double)(database_ball_words(&database) + 8);
}

static void exchange(DatabaseIndex *index, int role) {
    Coordinate coordinate = index->coordinates[role];
    index->coordinates[role] = index->coordinates[role + 1];
    index->coordinates[role + 1] = coordinate;
}

/* The design only estimated the slabs. If they are too many, another order may still fit. */
CoordinateStatus database_index_make(DatabaseIndex *index, Allowance allowance, Monitor *monitor) {
    enum { ORDERS = 6 };
    const Design *design = index->design;
    DatabaseShape *shape = &index->shape;
    *shape = (DatabaseShape){.symmetries = (uint32_t)design->subgroup.count,
                             .views = (uint32_t)design->used_views,
                             .folding = allowance.folding};
    for (int i = 0; i < COORDINATES; i++) {
        CoordinateStatus status = coordinate_init(
            &index->coordinates[i], index->puzzle, design->labels[i],
            (uint32_t)(design->sizes[i] + 0.5), index->symmetries, &design->subgroup, monitor);
        if (status != COORDINATE_MADE) return status;
    }
    for (int order = 0; order < ORDERS; exchange(index, order++ % 2)) {
        double spare = take_shape(index, allowance.bytes);
        if (spare < 0) continue;
        uint32_t wanted = design->whole_balls - shape->folding.whole;
        shape->folding.whole += spare < wanted ? (uint32_t)spare : wanted;
        return COORDINATE_MADE;
    }
    return COORDINATE_UNFIT;
}

void database_index_release(DatabaseIndex *index) {
    for (int i = 0; i < COORDINATES; i++) coordinate_release(&index->coordinates[i]);
}

static void write_slabs(const Coordinate *coordinate, Database *database) {
    uint32_t slabs = 0;
    for (size_t value = 0; value < coordinate->values; value++) {
        size_t symmetry = symmetry_to_lowest(coordinate, database->shape.symmetries, value);
        uint32_t lowest = coordinate->conjugates[symmetry * coordinate->values + value];
        database->slab_of[value] =
            symmetry ? database->slab_of[lowest] | (SlabRef)symmetry : slabs++ << 8;
    }
    SlabRef *out = database->slab_moves;
    for (size_t value = 0; value < coordinate->values; value++)
        for (size_t move = 0; !(database->slab_of[value] & 255) && move < database->moves; move++)
            *out++ = database->slab_of[coordinate->moves[value * database->moves + move]];
}

static void narrow(uint16_t *to, const uint32_t *from, size_t count) {
    for (size_t i = 0; i < count; i++) to[i] = (uint16_t)from[i];
}

static LastMoves idle_moves(const DatabaseIndex *index, const Symmetry *view) {
    int moves = index->puzzle->moves;
    LastMoves idle = all_last_moves(moves);
    for (int move = 0; move < moves; move++)
        for (int i = 0; i < COORDINATES; i++)
            if (index->coordinates[i].moves[view->moves[move]]) idle &= ~last_move(move, moves);
    return idle;
}

static void write_symmetries(const DatabaseIndex *index, Database *database) {
    const Subgroup *subgroup = &index->design->subgroup;
    const Symmetries *symmetries = index->symmetries;
    uint8_t *out = database->products;
    for (int first = 0; first < subgroup->count; first++)
        for (int second = 0; second < subgroup->count; second++)
            *out++ = (uint8_t)subgroup_place(
                subgroup, symmetries_product(symmetries, subgroup->members[first],
                                             subgroup->members[second]));

    size_t stickers = (size_t)index->puzzle->stickers, colours = (size_t)index->puzzle->colours;
    out = database->view_moves;
    for (size_t i = 0; i < database->shape.views; i++) {
        int number = index->design->views[i];
        const Symmetry *view = &symmetries->members[number];
        memcpy(database->view_stickers + i * stickers, view->stickers, stickers * sizeof(Sticker));
        memcpy(database->view_colours + i * colours, view->colours, colours * sizeof(Colour));
        database->view_idle[i] = idle_moves(index, view);
        for (int after = 0; after < subgroup->count; after++, out += database->moves) {
            int both = symmetries_product(symmetries, number, subgroup->members[after]);
            memcpy(out, symmetries->members[both].moves, database->moves);
        }
    }
}

void database_index_write(const DatabaseIndex *index, Database *database) {
    for (int i = 0; i < COORDINATES; i++) {
        const Coordinate *coordinate = &index->coordinates[i];
        size_t values = coordinate->values;
        memcpy(database->labels[i], coordinate->labels, (size_t)index->puzzle->colours);
        memcpy(database->dictionaries[i].keys, coordinate->keys, values * sizeof(uint64_t));
        for (uint32_t value = 0; value < values; value++)
            dictionary_add(&database->dictionaries[i], value);
        if (i == SLAB) {
            write_slabs(coordinate, database);
        } else {
            narrow(database->side_moves[i], coordinate->moves, values * database->moves);
            narrow(database->conjugates[i], coordinate->conjugates,
                   values * database->shape.symmetries);
        }
    }
    write_symmetries(index, database);
}
