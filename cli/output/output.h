/* Standard output, written in whole results and in few calls; and messages on standard error. */
#ifndef LOYD_CLI_OUTPUT_OUTPUT_H
#define LOYD_CLI_OUTPUT_OUTPUT_H

#include "loyd.h"
#include "text.h"

typedef enum { PLAIN, BOLD, FAINT, GOOD, DOUBTFUL, BAD, MARKED } Style;

void output_open(void);

/* Flushes. Returns the errno of the first write that failed, or 0. */
int output_close(void);

/* For our own words, and the library's numbers and boards. */
void print(const char *format, ...) PRINTF_LIKE(1, 2);
void print_styled(Style style, const char *format, ...) PRINTF_LIKE(2, 3);

/* A letter between spaces, on one of the terminal's 256 colours if it shows them. */
void print_swatch(int colour, char letter);

/* For text that may hold anything, such as a file's name. NULL prints nothing. */
void print_foreign(const char *text);

/* Fills lines with our own words and ends the last. The first starts at `indent` already. */
void print_paragraph(int indent, const char *words);

typedef struct {
    char text[400];
} Excerpt;

/* Text may be too long to read, as a million moves are. For a terminal this puts the start of such
 * text in `excerpt`, with a word on how to get the rest; otherwise it returns `text`. */
const char *abridge(const char *text, Excerpt *excerpt);

/* print_foreign, abridged. */
void print_long(const char *text);

void print_json(const loyd_result *result);

/* A result is complete: writes what has gathered, if there is much or it has waited. */
void output_commit(void);
void output_flush(void);

/* Once true, nothing more can be printed. */
bool output_broken(void);

/* One line on standard error, after all that was printed before; both parts may hold anything. */
void say(const char *place, const char *message);

#endif
