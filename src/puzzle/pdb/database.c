#include "puzzle/pdb/database.h"

void database_lay_out(Database *self, const Puzzle *puzzle, Layout *layout) {
    const DatabaseShape *shape = &self->shape;
    size_t moves = self->moves = (size_t)puzzle->moves;
    size_t symmetries = shape->symmetries, views = shape->views;
    self->row_words = (shape->values[COLUMN] + 63) / 64;
    self->slab_words = self->row_words * shape->values[ROW];
    for (int i = 0; i < COORDINATES; i++) {
        size_t values = shape->values[i];
        uint32_t cells = dictionary_cells(shape->values[i]);
        self->labels[i] = layout_take(layout, (size_t)puzzle->colours, sizeof(Label));
        self->dictionaries[i].mask = cells - 1;
        self->dictionaries[i].cells = layout_take(layout, cells, sizeof(uint32_t));
        self->dictionaries[i].keys = layout_take(layout, values, sizeof(uint64_t));
        if (i == SLAB) {
            self->slab_of = layout_take(layout, values, sizeof(SlabRef));
            self->slab_moves = layout_take(layout, shape->slabs * moves, sizeof(SlabRef));
        } else {
            self->side_moves[i] = layout_take(layout, values * moves, sizeof(uint16_t));
            self->conjugates[i] = layout_take(layout, symmetries * values, sizeof(uint16_t));
        }
    }
    self->products = layout_take(layout, symmetries * symmetries, 1);
    self->view_stickers = layout_take(layout, views * (size_t)puzzle->stickers, sizeof(Sticker));
    self->view_colours = layout_take(layout, views * (size_t)puzzle->colours, sizeof(Colour));
    self->view_moves = layout_take(layout, views * symmetries * moves, 1);
    self->view_idle = layout_take(layout, views, sizeof(LastMoves));
    self->balls = layout_take(layout, MAX_SEQUENCE, sizeof(Ball));
    size_t words = shape->folding.whole * database_ball_words(self);
    for (size_t age = 0; age < MAX_SEQUENCE; age++)
        words += database_folded_words(self, folding_fold(shape->folding, age));
    self->bits = layout_take(layout, words, sizeof(uint64_t));
}

size_t database_find_bytes(const Puzzle *puzzle) {
    return ((size_t)puzzle->stickers + 8) * (sizeof(Colour) + sizeof(Sticker) + sizeof(Label));
}

bool database_find(const Database *database, const Puzzle *puzzle, size_t view,
                   const Colour *position, void *scratch, Coordinates *entry) {
    size_t count = (size_t)puzzle->stickers;
    Colour *image = scratch;
    Sticker *stickers = image + count + 8;
    Label *state = (Label *)(stickers + count + 8);
    const Colour *colours = database->view_colours + view * (size_t)puzzle->colours;
    for (size_t i = 0; i < count; i++)
        image[database->view_stickers[view * count + i]] = colours[position[i]];
    uint32_t values[COORDINATES];
    for (int i = 0; i < COORDINATES; i++) {
        values[i] = dictionary_find(&database->dictionaries[i], puzzle, database->labels[i], image,
                                    stickers, state);
        if (values[i] == NO_STATE) return false;
    }
    *entry = database_turn(database, database->slab_of[values[SLAB]], values[ROW], values[COLUMN]);
    return true;
}
