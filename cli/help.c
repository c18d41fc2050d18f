#include "help.h"

#include <stdio.h>

#include "output/output.h"

enum { COMMAND_COLUMN = 15, OPTION_COLUMN = 20 };

static void print_title(const char *title) {
    print("\n");
    print_styled(BOLD, "%s", title);
    print("\n");
}

static void print_option(const Command *command, OptionId id) {
    const Option *option = &options[id];
    char letter[] = {'-', option->letter, ',', ' ', '\0'};
    char form[64];
    snprintf(form, sizeof form, "%s--%s %s", option->letter ? letter : "", option->name,
             option->value ? option->value : "");
    print("  %-*s", OPTION_COLUMN, form);
    print_paragraph(2 + OPTION_COLUMN, command_option_help(command, id));
}

/* `command` may be NULL. */
static void print_common_options(const Command *command) {
    print_title("Common options:");
    for (OptionId id = FIRST_COMMON_OPTION; id < OPTIONS; id++) {
        if (!command || command_takes(command, id)) print_option(NULL, id);
    }
}

static void print_heuristics(void) {
    print_title("Heuristics:");
    print("  none, misplaced, manhattan, linear-conflict, walking-distance\n"
          "  pattern(1-3,7), disjoint(1-4/5-8), max(H,H,...), mirror(H)\n"
          "  on 4x4: fringe, corner, 5-5-5, 6-6-3, 7-8; on 5x5: 6-6-6-6\n");
}

static void print_exit_codes(void) {
    print_title("Exit codes:");
    print("  0 answered    1 the answer is no    2 bad input or usage    3 a limit\n"
          "  4 I/O or memory failed    130, 143 stopped by a signal\n");
}

void help_overview(const char *group, bool brief) {
    print("loyd finds shortest solutions to sliding-tile puzzles and Rubik's cube.\n\n");
    print_styled(BOLD, "Usage:");
    print(" loyd COMMAND [BOARD | FILE...] [OPTION...]\n");
    print_title("Commands:");
    for (const Command *const *command = commands; *command; command++) {
        if (group && !command_in_group(*command, group)) continue;
        print("  %-*s%s\n", COMMAND_COLUMN, command_title(*command).text, (*command)->summary);
    }
    if (!brief) {
        print_common_options(NULL);
        print_exit_codes();
    }
    print_title("Example (0 is the blank):");
    print("  %s\n\n'loyd COMMAND --help' tells more.\n", solve_command.example);
}

void help_command(const Command *command) {
    print_styled(BOLD, "Usage:");
    print(" loyd %s %s%s[OPTION...]\n\n", command_title(command).text,
          command->operands ? command->operands : "", command->operands ? " " : "");
    print_paragraph(0, command->details);
    if (command->options) print_title("Options:");
    for (OptionId id = 0; id < FIRST_COMMON_OPTION; id++) {
        if (command_takes(command, id)) print_option(command, id);
    }
    if (command_takes(command, OPTION_HEURISTIC)) print_heuristics();
    print_common_options(command);
    print_title("Example:");
    print("  %s\n", command->example);
}
