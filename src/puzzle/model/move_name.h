/* The names of a move's powers: R, R2, R2' and R'. */
#ifndef LOYD_PUZZLE_MODEL_MOVE_NAME_H
#define LOYD_PUZZLE_MODEL_MOVE_NAME_H

#include "os/error.h"
#include "puzzle/model/definition.h"
#include "text/text.h"

enum { MAX_NAME = 100, MOVE_NAME_SIZE = MAX_NAME + MAX_DIGITS + sizeof "'" };

typedef struct {
    int move; /* an index of the definition's */
    int exponent;
} MovePower;

/* The move with just that name; or -1. */
int move_named(const Definition *definition, Text name);

/* Reads what may follow a name or a bracket: nothing, 2, ' or 2'. */
bool exponent_read(Text suffix, int *exponent);

/* A name that is defined comes before a power of a shorter one. */
bool move_name_read(const Definition *definition, Text word, MovePower *power, Error *error);

/* Just the name and the exponent, which may be how another move is called. */
void move_name_write(char name[MOVE_NAME_SIZE], const Definition *definition, MovePower power);

/* A name that reads back as the same permutation, which must not be the identity, of a move whose
 * order is within the limit. NULL if out of memory. */
char *move_name_print(const Definition *definition, MovePower power);

void move_power_stickers(const Definition *definition, MovePower power, Sticker *from);

#endif
