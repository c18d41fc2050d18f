/* A JSON object or Python dict: a board, and what its other fields say about it. */
#ifndef LOYD_NOTATION_RECORD_H
#define LOYD_NOTATION_RECORD_H

#include "notation/sheet.h"

typedef enum {
    FIELD_OTHER, /* may hold boards of its own */
    FIELD_IGNORED,
    FIELD_BOARD,
    FIELD_GOAL,
    FIELD_MOVES,
    FIELD_NOTATION,
    FIELD_STATUS,
    FIELD_ERROR,
    FIELD_SIZE,
    FIELD_WIDTH,
    FIELD_HEIGHT
} Field;

/* {0} is empty. */
typedef struct {
    Field field; /* the one being read */
    Entry *board, *goal;
    Excerpt goal_name, notation;
    char *moves;
    size_t moves_size, moves_room;
    Shape shape;
    Shape size; /* from "4x3", or from [4, 3], which does not say which is the width */
    bool size_is_pair;
    bool promised;   /* a field was named like a board */
    bool has_status; /* so this is our own output */
    char complaint[120];
} Record;

/* Starts the field named `key`, and directs the sheet's entries to where it keeps them. */
void record_begin_field(Record *record, Text key, Sheet *sheet);

/* Takes a value of the current field. False if the field is one that may hold boards. */
bool record_take(Record *record, const Token *token, Sheet *sheet);

/* Whether the current field may hold boards. */
bool record_reads_boards(const Record *record);

/* Hands out the board. `barren` says that no entry came from anywhere inside the object. */
void record_end(Record *record, size_t line, bool barren, Sheet *sheet);

/* Leaves it empty. */
void record_free(Record *record);

#endif
