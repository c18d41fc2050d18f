/* The one declaration of each option. The front ends read it through loyd_options. */
#ifndef LOYD_API_OPTION_TABLE_H
#define LOYD_API_OPTION_TABLE_H

#include "api/options.h"

typedef enum {
    OPTION_SWITCH,
    OPTION_NUMBER,
    OPTION_TEXT,
    OPTION_SHAPE,
    OPTION_BOARD,
    OPTION_PATH,
    OPTION_KINDS
} OptionKind;

/* Sets one option, or with `value` NULL its default. Changes nothing if it fails. */
typedef bool Setter(Options *options, const char *value, Error *error);

typedef struct {
    const char *name;
    Setter *set;
    OptionKind kind;
    const char *value; /* what the help calls it; NULL for a switch */
    const char *help;  /* "{}" stands for the choices, of which the first is the default */
    const char *(*choice)(int index); /* NULL past the last; is NULL itself if there are none */
    bool tiles_only;                  /* means nothing for the cube */
} OptionSpec;

/* Ends with a row that has no name. */
extern const OptionSpec option_table[];

/* NULL if there is none. */
const OptionSpec *option_spec(const char *name);

#endif
