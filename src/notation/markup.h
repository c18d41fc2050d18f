/* HTML tags as tokens: a table and its rows are brackets, so they may span lines. */
#ifndef LOYD_NOTATION_MARKUP_H
#define LOYD_NOTATION_MARKUP_H

#include "notation/token.h"

/* `rest` starts with '<'. False if no tag does; else `token->text` is what to step past. */
bool read_tag(Text rest, Token *token);

#endif
