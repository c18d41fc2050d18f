#include "option.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const Option own[] = {
    {"moves", "MOVES|FILE", "the moves to replay (default: those that come with a board in JSON)",
     .takes_path = true},
    {"cube", .help = "build the tables for Rubik's cube"},
    {"svg", "FILE", "draw the search tree there", .takes_path = true},
    {"dot", "FILE", "write the search tree there, for Graphviz", .takes_path = true},
    {"count", "N", .help = "how many to make (default: 1)"},
    {"json", .help = "print one JSON object a line"},
    {"quiet", .help = "print no notes and no progress", .letter = 'q'},
    {"progress", .help = "show progress even when not on a terminal"},
    {"help", .help = "print this help", .letter = 'h'},
    {"version", .help = "print the version", .letter = 'V'},
};

enum { OWN = sizeof own / sizeof *own };

static loyd_result *declarations;
static Option options[MAX_OPTIONS];
static size_t count;

/* The command also reads a board from a file. */
static Option from_library(const loyd_result *declared) {
    const char *kind = loyd_text(declared, "kind");
    return (Option){.name = loyd_text(declared, "name"),
                    .value = loyd_text(declared, "value"),
                    .help = loyd_text(declared, "help"),
                    .declared = declared,
                    .takes_path = strcmp(kind, "path") == 0 || strcmp(kind, "board") == 0};
}

bool options_load(void) {
    declarations = loyd_options();
    for (count = 0; count < loyd_count(declarations, "options") && count < MAX_OPTIONS - OWN;
         count++)
        options[count] = from_library(loyd_item(declarations, "options", count));
    memcpy(options + count, own, sizeof own);
    count += OWN;
    return loyd_result_status(declarations) == LOYD_OK;
}

void options_unload(void) {
    loyd_result_free(declarations);
    declarations = NULL;
    count = 0;
}

OptionList all_options(void) {
    OptionList list = {{NULL}};
    for (size_t i = 0; i < count; i++) list.items[i] = &options[i];
    return list;
}

static const Option *find(const char *name, size_t length) {
    for (const Option *option = options; option < options + count; option++)
        if (strncmp(option->name, name, length) == 0 && !option->name[length]) return option;
    return NULL;
}

const Option *option_named(const char *name) {
    return find(name, strlen(name));
}

bool option_lists(const Option *option, const char *list, const char *word) {
    for (size_t i = 0; i < loyd_count(option->declared, list); i++)
        if (strcmp(word, loyd_text(loyd_item(option->declared, list, i), NULL)) == 0) return true;
    return false;
}

OptionList options_named(const char *names) {
    OptionList list = {{NULL}};
    for (const Option **next = list.items; *names; names += *names == ' ') {
        size_t length = strcspn(names, " ");
        *next = find(names, length);
        assert(*next);
        next += *next != NULL;
        names += length;
    }
    return list;
}

OptionForm option_form(const Option *option) {
    char letter[] = {'-', option->letter, ',', ' ', '\0'};
    OptionForm form;
    snprintf(form.text, sizeof form.text, "%s--%s%s%s", option->letter ? letter : "", option->name,
             option->value ? " " : "", option->value ? option->value : "");
    return form;
}
