/* The manual page, in the macros of man(7). */
#include <stdio.h>

#include "command.h"
#include "loyd.h"
#include "writers.h"

static const char *const DESCRIPTION =
    ".SH DESCRIPTION\n"
    "loyd solves sliding-tile puzzles from 2x2 to 100x100, and says whether a solution is proven "
    "shortest.\n"
    "A board is typed as the argument, as in \\fB\"1 2 3/4 5 6/0 7 8\"\\fR, where 0 is the blank.\n"
    "Files and standard input may hold any number of boards, as grids, lists, CSV or JSON.\n"
    "The cube commands solve Rubik's cube, and refuse the options that describe boards.\n"
    "The puzzle commands solve any permutation puzzle from its definition, and have a goal and "
    "metrics of their own.\n"
    "Tables are built when the work repays them, and cached.\n";

static const char *const ENDING =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nEvery board was answered.\n"
    ".TP\n.B 1\nThe answer is no: a board is unsolvable, moves don't solve it, or a table is "
    "damaged.\n"
    ".TP\n.B 2\nBad input or usage.\n"
    ".TP\n.B 3\nA limit was reached, such as that of time, memory or nodes.\n"
    ".TP\n.B 4\nI/O or memory failed.\n"
    ".TP\n.B 130, 143\nA signal stopped it, after it printed what was known.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B LOYD_TABLES\nThe table cache, unless \\fB\\-\\-tables\\fR is given.\n"
    ".TP\n.B XDG_CACHE_HOME\nHolds the cache otherwise, in \\fIloyd\\fR; the default is "
    "\\fI\\(ti/.cache\\fR.\n"
    ".TP\n.B NO_COLOR\nTurns colour off.\n"
    ".SH SEE ALSO\n"
    "The JSON fields, the forms of input and the methods are described in "
    "\\fIshare/doc/loyd/docs\\fR, under the prefix that loyd was installed in.\n";

/* As one line of text, which a leading dot can't turn into a request. */
static void print_line(const char *text) {
    fputs("\\&", stdout);
    for (; *text; text++) {
        const char *escape = *text == '-' ? "\\-" : *text == '\\' ? "\\e" : NULL;
        if (escape)
            fputs(escape, stdout);
        else
            putchar(*text);
    }
    putchar('\n');
}

static void print_options(const Command *command, OptionList options) {
    for (const Option **option = options.items; *option; option++) {
        puts(".TP\n.B");
        print_line(option_form(*option).text);
        print_line(command_option_help(command, *option));
    }
}

static void print_command(const Command *command) {
    printf(".SS \"loyd %s%s%s\"\n", command_title(command).text, command->operands ? " " : "",
           command->operands ? command->operands : "");
    print_line(command->details);
    print_options(command, command_own_options(command));
    puts(".PP\n.EX");
    print_line(command->example);
    puts(".EE");
}

void print_manual(void) {
    printf(".TH LOYD 1 \"\" \"loyd %s\"\n", loyd_version());
    puts(".SH NAME\nloyd \\- find shortest solutions to sliding-tile puzzles");
    puts(".SH SYNOPSIS\n.B loyd\n\\fICOMMAND\\fR [\\fIBOARD\\fR | \\fIFILE\\fR...] "
         "[\\fIOPTION\\fR...]");
    fputs(DESCRIPTION, stdout);
    puts(".SH COMMANDS");
    for (const Command *const *command = commands; *command; command++) print_command(*command);
    puts(".SH COMMON OPTIONS");
    print_options(NULL, command_common_options(NULL));
    fputs(ENDING, stdout);
}
