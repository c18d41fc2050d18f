#include "puzzle/built_in/built_in.h"

#include "puzzle/built_in/families.h"
#include "puzzle/built_in/twisty.h"
#include "puzzle/built_in/tws_writer.h"
#include "puzzle/notation/definition_reader.h"

/* `sizes` follow the colon. Returns how many moves are generators; 0 on failure. */
typedef int FamilyWriter(Buffer *out, const char *sizes, Error *error);

/* Has a twisty puzzle or a family. */
typedef struct {
    BuiltIn listed;
    const Twisty *twisty;
    FamilyWriter *write_family;
} Entry;

/* Steps past the number and the character `after` it. 0 if they are not so. */
static int scan_size(const char **at, int least, int most, char after) {
    int size = scan_number(at);
    if (size < least || size > most || **at != after) return 0;
    ++*at;
    return size;
}

static int write_pancake(Buffer *out, const char *sizes, Error *error) {
    int pancakes = scan_size(&sizes, 2, MAX_FAMILY_PIECES, '\0');
    if (pancakes) return pancake_write(out, pancakes);
    return fail_input(error, "bad_puzzle", "pancake:N needs N from 2 to %d, as in pancake:20",
                      MAX_FAMILY_PIECES);
}

static int write_topspin(Buffer *out, const char *sizes, Error *error) {
    int tokens = scan_size(&sizes, 3, MAX_FAMILY_PIECES, ',');
    int reversed = scan_size(&sizes, 2, tokens, '\0');
    if (reversed) return topspin_write(out, tokens, reversed);
    return fail_input(error, "bad_puzzle",
                      "topspin:N,K needs N from 3 to %d and K from 2 to N, as in topspin:20,4",
                      MAX_FAMILY_PIECES);
}

static int write_loopover(Buffer *out, const char *sizes, Error *error) {
    int width = scan_size(&sizes, 2, MAX_LOOPOVER_SIDE, 'x');
    int height = scan_size(&sizes, 2, MAX_LOOPOVER_SIDE, '\0');
    if (width && height) return loopover_write(out, width, height);
    return fail_input(error, "bad_puzzle",
                      "loopover:WxH needs W and H from 2 to %d, as in loopover:4x4",
                      MAX_LOOPOVER_SIDE);
}

static const Entry entries[] = {
    {{"2x2x2", "2x2x2", "the pocket cube, by U R F"}, &twisty_2x2x2, NULL},
    {{"3x3x3", "3x3x3", "Rubik's cube, by U R F D L B"}, &twisty_3x3x3, NULL},
    {{"4x4x4", "4x4x4", "Rubik's Revenge, by U R F D L B Uw Rw Fw"}, &twisty_4x4x4, NULL},
    {{"pyraminx", "pyraminx", "the tetrahedron, by U L R B and its tips u l r b"},
     &twisty_pyraminx,
     NULL},
    {{"skewb", "skewb", "the cube that turns about its corners, by R U L B"}, &twisty_skewb, NULL},
    {{"pancake:N", "pancake:20", "a stack of N pancakes; 3F flips the top three"},
     NULL,
     write_pancake},
    {{"topspin:N,K", "topspin:20,4", "a ring of N tokens; R turns it, and F reverses the first K"},
     NULL,
     write_topspin},
    {{"loopover:WxH", "loopover:4x4", "tiles on a torus; 1R shifts row 1 right, 1D column 1 down"},
     NULL,
     write_loopover},
};

enum { ENTRIES = sizeof entries / sizeof *entries };

const BuiltIn *built_in_at(int index) {
    return index >= 0 && index < ENTRIES ? &entries[index].listed : NULL;
}

static const Entry *find_entry(const char *word) {
    size_t size = strcspn(word, ":");
    for (const Entry *entry = entries; entry < entries + ENTRIES; entry++)
        if (strcspn(entry->listed.name, ":") == size && !memcmp(entry->listed.name, word, size))
            return entry;
    return NULL;
}

bool built_in_is_named(const char *word) {
    return find_entry(word) != NULL;
}

/* Returns as a FamilyWriter does. */
static int write_puzzle(Buffer *out, const char *name, Error *error) {
    const Entry *entry = find_entry(name);
    const char *colon = strchr(name, ':');
    if (!entry || (entry->twisty && colon))
        return fail_input(error, "bad_puzzle", "no built-in puzzle is named '%s'",
                          excerpt(text_of(name)).text);
    write_text(out, "Name ");
    write_text(out, name);
    write_text(out, "\n");
    if (!entry->twisty) return entry->write_family(out, colon ? colon + 1 : "", error);
    twisty_write(out, entry->twisty);
    return entry->twisty->generators;
}

Definition *built_in_definition(const char *name, Error *error) {
    Buffer text = {0};
    size_t line = 0;
    int generators = write_puzzle(&text, name, error);
    bool written = generators && (!text.failed || fail_memory(error));
    Definition *definition = written ? definition_read(buffer_text(&text), &line, error) : NULL;
    buffer_free(&text);

    /* A .tws file can't say that a move with a permutation of its own is only for input. */
    for (int i = generators; definition && i < definition->move_count; i++)
        if (definition->moves[i].kind == MOVE_GENERATOR) definition->moves[i].kind = MOVE_ALIAS;
    return definition;
}
