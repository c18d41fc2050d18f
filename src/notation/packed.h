/* Tiles written with one character each and nothing between them: 123456780, 123/456/780. */
#ifndef LOYD_NOTATION_PACKED_H
#define LOYD_NOTATION_PACKED_H

#include "notation/sheet.h"

enum { MAX_PACKED_WORDS = 5 };

/* If `words` are packed tiles, adds them to the sheet as rows like `model`, and returns true. */
bool unpack(const Text *words, int count, Row model, Sheet *sheet);

/* Whether `word` is short and mostly digits, like the row 4_5. */
bool is_packed_row(Text word);

#endif
