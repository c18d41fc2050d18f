#include "api/puzzle_definition.h"

#include <stdlib.h>

#include "api/source.h"
#include "os/path.h"
#include "puzzle/built_in/built_in.h"
#include "puzzle/notation/definition_reader.h"
#include "text/result.h"

static loyd_puzzle *empty_puzzle(void) {
    loyd_puzzle *puzzle = calloc(1, sizeof *puzzle);
    if (puzzle) atomic_init(&puzzle->owners, 1);
    return puzzle;
}

/* Takes the file's name, without its folder and extensions. False if out of memory. */
static bool name_after(Definition *definition, const char *file) {
    char *name = strdup(path_last_name(file));
    if (!name) return false;
    if (*name) name[1 + strcspn(name + 1, ".")] = '\0';
    free(definition->name);
    definition->name = name;
    return true;
}

loyd_puzzle *loyd_puzzle_parse(const void *bytes, size_t size, const char *file) {
    loyd_puzzle *puzzle = empty_puzzle();
    if (!puzzle) return NULL;
    if (!file) file = "definition";
    size_t line = 0;
    puzzle->definition = definition_read((Text){size ? bytes : "", size}, &line, &puzzle->error);
    if (!puzzle->definition) puzzle->source = source_at(file, line);
    Definition *definition = puzzle->definition;
    if (definition ? *definition->name || name_after(definition, file) : puzzle->source != NULL)
        return puzzle;
    loyd_puzzle_free(puzzle);
    return NULL;
}

loyd_puzzle *loyd_puzzle_built_in(const char *name) {
    loyd_puzzle *puzzle = empty_puzzle();
    if (puzzle) puzzle->definition = built_in_definition(name ? name : "", &puzzle->error);
    return puzzle;
}

bool loyd_puzzle_is_built_in(const char *word) {
    return word && built_in_is_named(word);
}

loyd_status loyd_puzzle_list(loyd_callback *receive, void *context) {
    loyd_status highest = LOYD_OK;
    const BuiltIn *built_in = NULL;
    for (int i = 0; (built_in = built_in_at(i)); i++) {
        Result *result = result_new(LOYD_OK, "described");
        result_text(result, "puzzle", built_in->name);
        result_text(result, "example", built_in->example);
        result_text(result, "description", built_in->description);
        if (!result_deliver(result, receive, context, &highest)) break;
    }
    return highest;
}

loyd_puzzle *puzzle_share(const loyd_puzzle *puzzle) {
    loyd_puzzle *shared = (loyd_puzzle *)puzzle;
    atomic_fetch_add(&shared->owners, 1);
    return shared;
}

void loyd_puzzle_free(loyd_puzzle *puzzle) {
    if (!puzzle || atomic_fetch_sub(&puzzle->owners, 1) > 1) return;
    definition_free(puzzle->definition);
    free(puzzle->source);
    free(puzzle);
}
