/* The one place where bytes become text. They are UTF-8, or UTF-16 with a byte order mark.
 *
 * In the text every line ends with \n, and a terminal's colours are gone. Outside double quotes,
 * what word processors and drawings put for ASCII is ASCII again. */
#ifndef LOYD_TEXT_DECODE_H
#define LOYD_TEXT_DECODE_H

#include "os/error.h"
#include "text/text.h"

/* No UTF-8 has these bytes. They stand for one that is not UTF-8, and for a control character. */
#define NOT_UTF8 '\xF8'
#define NOT_TEXT '\xF9'

/* Starts as {0}. */
typedef struct {
    bool begun, is_utf16, big_endian;
    Buffer utf16, utf8; /* what is left of each, such as half a character */
    bool after_return, in_colour, in_quotes, after_backslash;
} Decoder;

/* Adds to `text` what the bytes, which may be cut anywhere, complete. */
void decode(Decoder *decoder, Text bytes, bool last, Buffer *text);
void decoder_free(Decoder *decoder);

void decode_all(Text bytes, Buffer *text);

/* Fails if the text has NOT_UTF8 or NOT_TEXT. */
bool check_decoded(Text text, Error *error);
bool fail_encoding(Error *error);

#endif
