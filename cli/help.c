#include "help.h"

#include "output/output.h"

enum { COMMAND_COLUMN = 17, OPTION_COLUMN = 22 };

static void print_title(const char *title) {
    print("\n");
    print_styled(BOLD, "%s", title);
    print("\n");
}

/* `command` may be NULL. */
static void print_options(const char *title, const Command *command, OptionList options) {
    if (*options.items) print_title(title);
    for (const Option **option = options.items; *option; option++) {
        print("  %-*s ", OPTION_COLUMN - 1, option_form(*option).text);
        print_paragraph(2 + OPTION_COLUMN, command_option_help(command, *option));
    }
}

static void print_common_options(const Command *command) {
    print_options("Common options:", command, command_common_options(command));
}

static void print_heuristics(void) {
    print_title("Heuristics:");
    print("  none, misplaced, manhattan, linear-conflict, walking-distance\n"
          "  pattern(1-3,7), disjoint(1-4/5-8), max(H,H,...), mirror(H)\n"
          "  on 4x4: fringe, corner, 5-5-5, 6-6-3, 7-8; on 5x5: 6-6-6-6\n"
          "  with stars, equal tiles or costs: none, misplaced, manhattan, tables\n");
}

static void print_exit_codes(void) {
    print_title("Exit codes:");
    print("  0 answered    1 the answer is no    2 bad input or usage    3 a limit\n"
          "  4 I/O or memory failed    130, 143 stopped by a signal\n");
}

void help_overview(const char *group, bool brief) {
    print("loyd finds shortest solutions to sliding-tile puzzles, Rubik's cube, and any\n"
          "permutation puzzle from its definition.\n\n");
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
    print_options("Options:", command, command_own_options(command));
    if (command->subject == FOR_BOARDS && command_takes(command, option_named("heuristic")))
        print_heuristics();
    print_common_options(command);
    print_title("Example:");
    print("  %s\n", command->example);
}
