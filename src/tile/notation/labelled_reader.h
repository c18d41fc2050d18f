/* Finds boards that have a goal's labels. The goal gives their shape, and so says where each ends.
 * Whether they have the right labels is asked later, of the goal that they are solved for. */
#ifndef LOYD_TILE_NOTATION_LABELLED_READER_H
#define LOYD_TILE_NOTATION_LABELLED_READER_H

#include "tile/notation/entry.h"
#include "tile/notation/label_rows.h"

typedef struct {
    const Labels *goal;
    bool takes_scrambles;
    size_t longest; /* of its labels */
    LabelRows rows;
    size_t line;         /* of the first of them */
    bool is_goal;        /* they are under that caption, and the given goal overrides them */
    Entry *first, *last; /* finished, and the caller's to take */
    bool failed;         /* out of memory */
} LabelledReader;

/* It borrows the goal. */
LabelledReader labelled_reader(const Labels *goal);

void labelled_reader_line(LabelledReader *reader, size_t number, Text line);

/* A string or a list, which may hold several boards. */
void labelled_reader_json(LabelledReader *reader, size_t number, Json value);

/* Ends the board under way, after which it holds nothing but its entries. */
void labelled_reader_flush(LabelledReader *reader);

#endif
