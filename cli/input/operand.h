/* Tells boards from the names of files. A board wins where a word could be either; "./" in front,
 * or an extension, always makes it a file. */
#ifndef LOYD_CLI_INPUT_OPERAND_H
#define LOYD_CLI_INPUT_OPERAND_H

#include "loyd.h"
#include "text.h"

/* By its form alone: "./x", "/tmp/x", "x.txt". */
bool is_path(const char *word);

/* Whether it names something to read, which a folder is not. */
bool file_exists(const char *word);

/* Whether `word` means a file, present or not, or standard input. */
bool names_file(const loyd_solver *solver, const char *word);

/* Whether a word among the names of files is a board, or was meant for one. */
bool is_typed(loyd_solver *solver, const char *word);

/* If the operands together are typed input, joins them in `typed` and returns true. */
bool join_typed(loyd_solver *solver, char *const *operands, size_t count, Text *typed);

#endif
