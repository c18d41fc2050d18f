/* The command's options: the library's, and those of option.c. Parsing and help come from here. */
#ifndef LOYD_CLI_OPTION_H
#define LOYD_CLI_OPTION_H

#include <stdbool.h>

#include "loyd.h"

enum { MAX_OPTIONS = 64 };

typedef struct {
    const char *name;
    const char *value; /* what the help calls it; NULL for a switch */
    const char *help;
    const loyd_result *declared; /* its item in loyd_options; NULL if only the command has it */
    bool takes_path;
    char letter; /* the short form, or 0 */
} Option;

/* Ends with NULL. */
typedef struct {
    const Option *items[MAX_OPTIONS + 1];
} OptionList;

/* Comes before any other use of options. If memory runs out it returns false, and only the
 * command's own are known. */
bool options_load(void);
void options_unload(void);

OptionList all_options(void);

/* NULL if there is none. */
const Option *option_named(const char *name);

/* Whether the library has `word` in that list of the option's, such as its "choices". */
bool option_lists(const Option *option, const char *list, const char *word);

/* Those of the names, which spaces part, in their order. */
OptionList options_named(const char *names);

typedef struct {
    char text[64];
} OptionForm;

/* As the help shows it: "-q, --quiet", "--size WxH". */
OptionForm option_form(const Option *option);

#endif
