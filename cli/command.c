#include "command.h"

#include <stdio.h>
#include <string.h>

#define BOARD_OPTIONS "goal size notation metric costs"
#define COMMON_OPTIONS "threads memory tables json quiet progress help version"

const Command *const commands[] = {
    &solve_command,         &check_command,         &verify_command,          &hint_command,
    &review_command,        &scramble_command,      &explain_command,         &estimate_command,
    &compare_command,       &cube_solve_command,    &cube_scramble_command,   &cube_verify_command,
    &puzzle_solve_command,  &puzzle_verify_command, &puzzle_scramble_command, &puzzle_info_command,
    &puzzle_depths_command, &puzzle_list_command,   &table_build_command,     &table_list_command,
    &table_verify_command,  &table_remove_command,  &devices_command,         NULL,
};

bool command_in_group(const Command *command, const char *group) {
    return command->group && group ? strcmp(command->group, group) == 0 : command->group == group;
}

OptionList command_own_options(const Command *command) {
    return options_named(command->options ? command->options : "");
}

OptionList command_common_options(const Command *command) {
    bool for_boards = !command || command->subject == FOR_BOARDS;
    return options_named(for_boards ? BOARD_OPTIONS " " COMMON_OPTIONS : COMMON_OPTIONS);
}

OptionList command_options(const Command *command) {
    OptionList list = command_own_options(command), common = command_common_options(command);
    const Option **end = list.items;
    while (*end) end++;
    for (const Option **option = common.items; *option; option++) *end++ = *option;
    return list;
}

bool command_takes(const Command *command, const Option *option) {
    OptionList taken = command_options(command);
    for (const Option **each = taken.items; *each; each++)
        if (*each == option) return true;
    return false;
}

/* NULL if the list has none. */
static const char *help_among(const OwnHelp *list, const Option *option) {
    for (size_t i = 0; i < MAX_OWN_HELP && list[i].option; i++)
        if (strcmp(list[i].option, option->name) == 0) return list[i].help;
    return NULL;
}

const char *command_option_help(const Command *command, const Option *option) {
    static const OwnHelp for_puzzles[MAX_OWN_HELP] = {
        {"metric",
         "htm (default; each power of a move counts 1) or qtm (only a move and its inverse do)"},
        {"goal", "a file with another position to reach, or with a mask that says what matters of "
                 "each piece"}};
    static const OwnHelp for_cubes[MAX_OWN_HELP] = {
        {"metric", "htm (default; a half turn counts 1) or qtm (it counts 2)"},
        {"goal",
         "cross or f2l, both on D; or facelets with ? for any colour, or a file with them"}};
    if (!command) return option->help;
    const char *help = help_among(command->own_help, option);
    if (!help && command->subject == FOR_PUZZLE) help = help_among(for_puzzles, option);
    if (!help && command->subject == FOR_CUBE) help = help_among(for_cubes, option);
    return help ? help : option->help;
}

Title command_title(const Command *command) {
    Title title;
    snprintf(title.text, sizeof title.text, "%s%s%s", command->group ? command->group : "",
             command->group ? " " : "", command->name);
    return title;
}
