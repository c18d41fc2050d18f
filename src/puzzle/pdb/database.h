/* A pattern database over three coordinates, which pick a slab, a row and a column.
 *
 * A search asks only whether a position may be within some distance of the goal. So the database
 * is a *ball* for each radius: a bit for each entry, set if it is that near. The largest balls are
 * whole, and the sparse ones before them are folded: neighbouring words are joined into one.
 *
 * A subgroup of the symmetries keeps all three coordinates. There is a slab for each class of the
 * first under it, and the other two are turned to match. Any other symmetry gives another *view*:
 * a different abstraction, which reads the same balls.
 *
 * A move that keeps a view's goal is *idle* in it. A solution that ends with one has solved that
 * view a move earlier. So a position that is no nearer than it need be, in views whose idle moves
 * are all the moves there are, is a move too far away. */
#ifndef LOYD_PUZZLE_PDB_DATABASE_H
#define LOYD_PUZZLE_PDB_DATABASE_H

#include "puzzle/group/subgroup.h"
#include "puzzle/model/sequences.h"
#include "puzzle/pdb/layout.h"
#include "puzzle/pdb/state_set.h"

enum { SLAB, ROW, COLUMN, COORDINATES };

enum { MAX_VIEWS = 32, MAX_SIDE_VALUES = 1 << 15 /* rows, or columns */ };

/* A ball is worth having if all its views together let less than this pass. */
#define MOST_PASSING 0.6

/* How the balls are kept. From the largest down, some are whole, the next is folded by 2 to the
 * `first_fold`, and each after that by 2 to the `next_fold` more. */
typedef struct {
    uint32_t whole, first_fold, next_fold;
} Folding;

/* All that its layout follows from. */
typedef struct {
    uint32_t values[COORDINATES];
    uint32_t slabs, symmetries, views;
    Folding folding;
    uint32_t radii; /* it has a ball for each below this */
} DatabaseShape;

/* It starts at that word, and each of its words stands for 2 to the `fold`. */
typedef struct {
    uint64_t word, fold;
} Ball;

/* A slab's number, then 8 bits for the symmetry that turns a value into its class's own. */
typedef uint32_t SlabRef;

/* Moves that a solution may end with. Past 64 moves, neighbours share a bit. */
typedef uint64_t LastMoves;

static inline LastMoves last_move(int move, int moves) {
    return (LastMoves)1 << (moves > 64 ? move * 64 / moves : move);
}

static inline LastMoves all_last_moves(int moves) {
    return moves < 64 ? ((LastMoves)1 << moves) - 1 : UINT64_MAX;
}

typedef struct {
    DatabaseShape shape;
    size_t moves, row_words, slab_words;

    Label *labels[COORDINATES];
    Dictionary dictionaries[COORDINATES];
    SlabRef *slab_of;                  /* by value */
    SlabRef *slab_moves;               /* [slab * moves + move] */
    uint16_t *side_moves[COORDINATES]; /* [value * moves + move]; this and the next not for SLAB */
    uint16_t *conjugates[COORDINATES]; /* [symmetry * values + value] */
    uint8_t *products;                 /* [first * symmetries + second] */

    /* For each view in turn, a Symmetry. Its moves are there once for each of the subgroup's
     * symmetries to follow it. */
    Sticker *view_stickers;
    Colour *view_colours;
    uint8_t *view_moves;
    LastMoves *view_idle; /* those that keep its goal */

    Ball *balls;
    uint64_t *bits;
} Database;

/* A position in one view, after the symmetry that brought it into its slab. */
typedef struct {
    SlabRef slab;
    uint16_t row, column;
} Coordinates;

/* Sets all that follows from its `shape`. */
void database_lay_out(Database *self, const Puzzle *puzzle, Layout *layout);

static inline size_t database_ball_words(const Database *database) {
    return database->shape.slabs * database->slab_words;
}

/* Of the ball that many before the largest folded one. */
static inline uint64_t folding_fold(Folding folding, size_t age) {
    uint64_t fold = folding.first_fold + age * folding.next_fold;
    return fold < 48 ? fold : 48;
}

/* The bits that all balls have for an entry. */
static inline double folding_bits(Folding folding) {
    return folding.whole + 1.0 / (1 << folding.first_fold) / (1 - 1.0 / (1 << folding.next_fold));
}

static inline size_t database_folded_words(const Database *database, uint64_t fold) {
    return (size_t)((uint64_t)database_ball_words(database) >> fold) + 1;
}

static inline const uint8_t *database_view_moves(const Database *database, size_t view) {
    return database->view_moves + view * database->shape.symmetries * database->moves;
}

/* Turns the row and column as the slab's symmetry says. */
static inline Coordinates database_turn(const Database *self, SlabRef slab, size_t row,
                                        size_t column) {
    size_t symmetry = slab & 255;
    return (Coordinates){slab, self->conjugates[ROW][symmetry * self->shape.values[ROW] + row],
                         self->conjugates[COLUMN][symmetry * self->shape.values[COLUMN] + column]};
}

/* The neighbour by one of the entry's own moves. Its symmetry is only what that step added. */
static inline Coordinates database_step(const Database *self, Coordinates entry, size_t move) {
    return database_turn(self, self->slab_moves[(entry.slab >> 8) * self->moves + move],
                         self->side_moves[ROW][entry.row * self->moves + move],
                         self->side_moves[COLUMN][entry.column * self->moves + move]);
}

/* The entry's own move for one of the position's. */
static inline size_t database_own_move(const Database *self, const uint8_t *view_moves,
                                       Coordinates entry, size_t move) {
    return view_moves[(entry.slab & 255) * self->moves + move];
}

static inline Coordinates database_move(const Database *self, const uint8_t *view_moves,
                                        Coordinates entry, size_t move) {
    Coordinates next = database_step(self, entry, database_own_move(self, view_moves, entry, move));
    next.slab = (next.slab & ~255U) |
                self->products[(entry.slab & 255) * self->shape.symmetries + (next.slab & 255)];
    return next;
}

static inline uint64_t database_index(const Database *self, Coordinates entry) {
    return ((uint64_t)(entry.slab >> 8) * self->slab_words + entry.row * self->row_words) * 64 +
           entry.column;
}

/* An entry's bit in a ball. */
static inline uint64_t ball_index(Ball ball, uint64_t index) {
    return (index >> ball.fold & ~(uint64_t)63) | (index & 63);
}

static inline bool bit_is_set(const uint64_t *words, uint64_t index) {
    return words[index / 64] >> index % 64 & 1;
}

/* The bytes of scratch that finding an entry takes. */
size_t database_find_bytes(const Puzzle *puzzle);

/* False if the view has no such entry, so that no moves solve the position. */
bool database_find(const Database *database, const Puzzle *puzzle, size_t view,
                   const Colour *position, void *scratch, Coordinates *entry);

#endif
