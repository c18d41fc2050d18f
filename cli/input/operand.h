/* Tells boards from the names of files. A board wins where a word could be either; "./" in front,
 * or an extension, always makes it a file. */
#ifndef LOYD_CLI_INPUT_OPERAND_H
#define LOYD_CLI_INPUT_OPERAND_H

#include "session.h"

/* By its form alone: "./x", "/tmp/x", "x.txt", and on Windows "C:\x". */
bool is_path(const char *word);

/* Whether `word` means a file, present or not, or standard input. */
bool names_file(const loyd_solver *solver, const char *word);

/* Whether a word among the names of files is a board, or was meant for one. */
bool is_typed(const Session *session, const char *word);

/* If the operands together are typed input, joins them in `typed` and returns true. */
bool join_typed(const Session *session, char *const *operands, size_t count, Text *typed);

/* ---- For puzzles whose input may be a line of moves ---- */

/* A word with spaces is taken for a path only if the file is there. */
bool is_path_among_moves(const char *word);

typedef enum { WORD_FILE, WORD_WHOLE, WORD_PART } WordKind;
typedef WordKind WordJudge(const Session *session, const char *word);

/* As join_typed. The operands may be the moves of one scramble, typed without quotes. */
bool join_moves(const Session *session, WordJudge *judge, char *const *words, size_t count,
                Text *typed);

#endif
