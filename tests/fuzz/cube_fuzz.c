/* Whatever the text, a cube or turns read from it read the same once printed, and turns leave the
 * cube solvable. A goal has an example that meets it, and generators too read the same again. */
#include <stdlib.h>
#include <string.h>

#include "cube/model/facelets.h"
#include "cube/model/solvability.h"
#include "cube/model/turns.h"
#include "cube/notation/cube_reader.h"
#include "cube/notation/cube_text.h"
#include "cube/notation/rules_reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { WORTH_PLAYING = 200 };

static void require(bool holds) {
    if (!holds) abort();
}

static void check_error(const Error *error) {
    require(error->fault == FAULT_INPUT && error->message[0]);
    for (const char *c = error->message; *c; c++) require(*c >= ' ' && *c <= '~');
}

static void check_entry(void *context, size_t line, CubeEntry entry, const Error *error) {
    ++*(size_t *)context;
    require(line > 0);
    CubeEntry again;
    Error unused;
    if (error)
        check_error(error);
    else
        require(cube_read_one(facelets_of(&entry.cube).letters, &again, &unused) &&
                cube_equal(&entry.cube, &again.cube));
    cube_entry_free(&entry);
}

static void check_stream(const uint8_t *bytes, size_t size) {
    static CubeReader reader;
    size_t entries = 0;
    cube_reader_init(&reader, check_entry, &entries);
    require(cube_reader_feed(&reader, bytes, size) && cube_reader_end(&reader) && entries);
    cube_reader_free(&reader);
}

static void check_cube(const char *text) {
    CubeEntry entry;
    Error error;
    bool read = cube_read_one(text, &entry, &error);
    check_entry(&(size_t){0}, 1, entry, read ? NULL : &error);
}

static void check_turns(const Moves *turns) {
    Cube cube = turns_play(cube_solved(), turns);
    Moves undo;
    require(cube_solvable(&cube) && turns_undo(turns, &undo) && undo.count <= turns_length(turns));
    Cube end = cube_play(cube, &undo);
    require(cube_is_solved(&end));
    moves_free(&undo);
    char *text = turns_print(turns);
    Moves again = {0};
    Error error;
    require(cube_read_turns(text, &again, &error) && again.count == turns->count);
    require(!again.count || memcmp(again.steps, turns->steps, again.count) == 0);
    moves_free(&again);
    free(text);
}

/* A cube near the example meets the goal just if it looks the same, where alike stickers do. */
static void check_alike(const CubeGoal *goal, Cube change) {
    Cube cube = cube_compose(&goal->example, &change);
    Stickers own = stickers_of(&cube), wanted = stickers_of(&goal->example);
    bool same = true;
    for (int i = 0; i < FACELETS; i++)
        same &= goal->alike.at[own.at[i]] == goal->alike.at[wanted.at[i]];
    require(same == cube_goal_is_met(goal, &cube));
}

static void check_goal(const char *text) {
    CubeGoal goal, again;
    Error error;
    if (!cube_read_goal(text_of(text), &goal, &error)) {
        check_error(&error);
        return;
    }
    require(cube_solvable(&goal.example) && cube_goal_is_met(&goal, &goal.example));
    require(cube_read_goal(text_of(cube_goal_text(&goal)), &again, &error) &&
            strcmp(goal.facelets.letters, again.facelets.letters) == 0);
    for (int move = 0; move < FACE_MOVES; move++) check_alike(&goal, cube_of_move(move));
}

static void check_generators(const char *text) {
    CubeGenerators generators, again;
    Error error;
    if (!cube_read_generators(text_of(text), &generators, &error)) {
        check_error(&error);
        return;
    }
    char *printed = cube_generators_print(&generators);
    require(cube_read_generators(text_of(printed), &again, &error) &&
            again.count == generators.count &&
            memcmp(again.turns, generators.turns, (size_t)again.count) == 0);
    free(printed);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = strndup((const char *)bytes, size);
    Moves turns = {0};
    Error error;
    if (!cube_read_turns(text, &turns, &error)) check_error(&error);
    if (turns.count <= WORTH_PLAYING) {
        check_turns(&turns);
        check_cube(text);
        check_goal(text);
        check_generators(text);
        check_stream(bytes, size);
    }
    moves_free(&turns);
    free(text);
    return 0;
}
