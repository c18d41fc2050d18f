/* The commands. Each is defined in a file of its own, and listed in command.c. */
#ifndef LOYD_CLI_COMMAND_H
#define LOYD_CLI_COMMAND_H

#include "option.h"

struct Session;

enum { MAX_OWN_HELP = 8 };

typedef struct {
    const char *option, *help;
} OwnHelp;

typedef enum { FOR_BOARDS, FOR_CUBE, FOR_PUZZLE } Subject;

typedef struct {
    const char *group; /* "table" in "table build"; else NULL */
    const char *name;
    const char *operands; /* for the usage line; NULL if it takes none */
    const char *summary;
    const char *details;
    const char *example;
    const char *options; /* besides the common ones, in the order of the help; or NULL */
    Subject subject;     /* the common options that describe boards are for those alone */
    OwnHelp own_help[MAX_OWN_HELP]; /* where an option's usual help would be wrong */
    void (*run)(struct Session *session);
} Command;

/* What the classroom's methods take, on any puzzle. */
#define METHOD_OPTIONS "plain ties depth weight width batch max-nodes"

/* For each command that takes a puzzle, and those that take a cube. */
#define PUZZLE_OPTIONS "generators metric goal"
#define PUZZLE_DETAILS                                                                             \
    "PUZZLE is a name from 'loyd puzzle list', or else a .tws or KPuzzle JSON file."

extern const Command solve_command, check_command, verify_command;
extern const Command hint_command, review_command, scramble_command;
extern const Command explain_command, estimate_command, compare_command;
extern const Command cube_solve_command, cube_scramble_command, cube_verify_command;
extern const Command puzzle_solve_command, puzzle_verify_command, puzzle_scramble_command;
extern const Command puzzle_info_command, puzzle_depths_command, puzzle_list_command;
extern const Command table_build_command, table_list_command, table_verify_command,
    table_remove_command;
extern const Command devices_command;

/* Ends with NULL. */
extern const Command *const commands[];

/* `group` may be NULL. */
bool command_in_group(const Command *command, const char *group);

/* As its first operand. */
static inline bool command_takes_puzzle(const Command *command) {
    return command->subject == FOR_PUZZLE && command->operands;
}

/* The options that it names; the common ones that it takes, or with `command` NULL all; and both.
 */
OptionList command_own_options(const Command *command);
OptionList command_common_options(const Command *command);
OptionList command_options(const Command *command);

bool command_takes(const Command *command, const Option *option);

/* What the help says of an option, under a command or with `command` NULL under none. */
const char *command_option_help(const Command *command, const Option *option);

typedef struct {
    char text[32];
} Title;

/* As typed: "solve", "table build". */
Title command_title(const Command *command);

#endif
