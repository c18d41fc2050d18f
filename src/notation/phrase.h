/* The reader's third stage, outside brackets: finds the runs of cells among a line's words. */
#ifndef LOYD_NOTATION_PHRASE_H
#define LOYD_NOTATION_PHRASE_H

#include "notation/run.h"

/* Starts as zeros, but for `sheet`. */
typedef struct {
    Sheet *sheet;
    Run run;
    bool labelled; /* words came before the last row */
} Phrases;

/* Reads to the end of the line, or stops before a bracket that opens a list. `amid` says that the
 * text shares its line with something else. Returns whether it stopped for a bracket. */
bool read_phrases(Phrases *phrases, Scanner *scanner, size_t line, bool amid);

/* Reads the inside of a string from a list or an object. */
void read_string(Phrases *phrases, Text text, size_t line, bool amid);

#endif
