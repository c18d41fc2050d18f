/* Moves as text. */
#ifndef LOYD_TILE_NOTATION_MOVE_TEXT_H
#define LOYD_TILE_NOTATION_MOVE_TEXT_H

#include "os/error.h"
#include "tile/board/metric.h"
#include "tile/notation/labels.h"

typedef enum {
    NOTATION_BLANK,   /* RRD: the way the blank goes */
    NOTATION_TILE,    /* L2U: the way the tiles go, with counts */
    NOTATION_NUMBERS, /* 7 8 5: the tiles that move */
    NOTATIONS
} Notation;

const char *notation_name(Notation notation);
bool notation_named(const char *name, Notation *notation, Error *error);

/* "heavy" counts single steps, and sets `*heavy`. */
bool metric_named(const char *name, Metric *metric, bool *heavy, Error *error);

/* For moves that are legal from `start`. To be freed; NULL if out of memory. */
char *print_moves(const Moves *moves, const Board *start, Notation notation);

/* Reads moves into an empty `moves`, up to the first that is not legal from `start`, and sets
 * `*length` to how many the text holds: if that is more than were read, the next one is illegal.
 * Both count in `metric`, so a slide that runs off the board is illegal as a whole.
 * Fails, leaving `moves` empty, on text that is not moves. */
bool read_moves(const char *text, const Board *start, Notation notation, Metric metric,
                Moves *moves, size_t *length, Error *error);

/* Moves that name tiles by label, in numbers. A label that no tile has becomes an illegal move. To
 * be freed; NULL if out of memory. */
char *number_named_moves(const char *text, const Labels *names);

/* Plays a scramble, all of whose moves must be legal. */
bool play_moves(const char *text, Board *board, Notation notation, Error *error);

#endif
