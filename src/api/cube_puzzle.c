#include "api/cube_puzzle.h"

#include <stdlib.h>

#include "api/puzzle_definition.h"
#include "cube/notation/cube_text.h"
#include "puzzle/built_in/twisty.h"
#include "puzzle/model/move_name.h"

/* ---- Stickers ---- */

/* The facelet on that face of the slot that lies between the named faces. */
static int facelet_on(char face, Text faces) {
    for (int slot = 0; slot < SLOTS; slot++) {
        SlotLetters name = slot_name(slot);
        if (strlen(name.text) == faces.size && text_count(faces, name.text) == faces.size)
            return slot_place(slot, (int)(strchr(name.text, face) - name.text));
    }
    return centre_of((int)(strchr(FACE_NAMES, face) - FACE_NAMES));
}

static void number_stickers(CubePuzzle *self) {
    Sticker number = 0;
    for (const TwistySet *set = twisty_3x3x3.sets; set->name; set++)
        for (Text slots = text_of(set->slots), slot; (slot = text_word(&slots, " ")).size;)
            for (size_t i = 0; i < slot.size; i++)
                self->stickers[facelet_on(slot.start[i], slot)] = number++;
}

/* In the solved position each sticker has its own number as its colour. */
static void renumber(const CubePuzzle *self, Stickers stickers, Colour *colours) {
    for (int place = 0; place < FACELETS; place++)
        colours[self->stickers[place]] = self->stickers[stickers.at[place]];
}

static bool make_goal(const CubePuzzle *self, const CubeGoal *goal, PuzzleGoal *made) {
    *made = (PuzzleGoal){malloc(FACELETS * sizeof(Colour)), malloc(FACELETS * sizeof(Colour))};
    if (!made->colours || !made->recolour) return false;
    renumber(self, goal->alike, made->recolour);
    renumber(self, stickers_of(&goal->example), made->colours);
    permute(made->colours, made->recolour, made->colours, FACELETS);
    return true;
}

/* ---- Moves ---- */

static bool list_turns(CubePuzzle *self, Error *error) {
    const MoveSet *move_set = self->setup.move_set;
    int usual = 0;
    for (int move = 0; move < move_set->count; move++) {
        Moves one = {0};
        if (!cube_read_turns(move_set->names[move], &one, error)) return false;
        int turn = self->turns[move] = one.steps[0];
        moves_free(&one);
        self->moves_centres |= turn >= FACE_MOVES;
        usual += turn < FACE_MOVES && !(move_set->quarter_turns && turn_is_half(turn));
    }
    self->all_faces =
        usual == move_set->count && usual == (move_set->quarter_turns ? 2 * FACES : FACE_MOVES);
    return true;
}

int cube_puzzle_move(const CubePuzzle *self, int turn) {
    const uint8_t *found = memchr(self->turns, turn, (size_t)self->setup.move_set->count);
    return found ? (int)(found - self->turns) : -1;
}

bool cube_puzzle_turns(const CubePuzzle *self, const Moves *moves, Moves *turns) {
    if (!moves_copy(turns, moves)) return false;
    for (size_t i = 0; i < turns->count; i++) turns->steps[i] = self->turns[turns->steps[i]];
    return true;
}

/* ---- The anchor ---- */

static bool is_anchor(const PuzzleSetup *setup, int sticker) {
    for (int move = 0; move < setup->move_set->count; move++)
        if (setup->move_set->from[move * FACELETS + sticker] != sticker) return false;
    for (int other = 0; other < FACELETS; other++)
        if (other != sticker && setup->goal[other] == setup->goal[sticker]) return false;
    return true;
}

static int find_anchor(const CubePuzzle *self) {
    for (int slot = 0; slot < SLOTS; slot++) {
        int sticker = self->stickers[slot_place(slot, 0)];
        if (is_anchor(&self->setup, sticker)) return sticker;
    }
    return -1;
}

bool cube_puzzle_check_goal(const CubePuzzle *self, Error *error) {
    if (!self->moves_centres) return true;
    for (int face = 0; face < FACES && self->rules.has_goal; face++)
        if (self->rules.goal.facelets.letters[centre_of(face)] == ANY_COLOUR)
            return fail_input(error, "generators",
                              "slice and wide moves carry the centres, which name the colours, so "
                              "the goal must state them, but that of %c is ?",
                              FACE_NAMES[face]);
    return self->anchor >= 0 ||
           fail_input(
               error, "generators",
               "with slice or wide moves, the generators must leave in place some edge or "
               "corner%s, as M,U and r,U do; else the cube could end up held in several ways",
               self->rules.has_goal ? " that the goal names" : "");
}

static const Sticker *rotation_named(const Definition *definition, const char *name) {
    return definition->moves[move_named(definition, text_of(name))].from;
}

/* Any rotation is powers of x, y and x again. Just one renames the colours so that the anchor is
 * the piece that the goal has there. */
void cube_puzzle_position(const CubePuzzle *self, const Cube *cube, Colour position[FACELETS]) {
    renumber(self, stickers_of(cube), position);
    if (!self->moves_centres) return;
    const PuzzleSetup *setup = &self->setup;
    const Sticker *x = rotation_named(setup->definition, "x");
    const Sticker *y = rotation_named(setup->definition, "y");
    for (int step = 1; position[self->anchor] != setup->goal[self->anchor]; step++) {
        permute(position, x, position, FACELETS);
        if (step % 4 == 0) permute(position, y, position, FACELETS);
        if (step % 16 == 0) permute(position, x, position, FACELETS);
    }
}

/* ---- Setting up ---- */

static bool is_set_up_for(const CubePuzzle *self, const CubeRules *rules) {
    const CubeRules *own = &self->rules;
    return self->setup.shared && own->quarter_turns == rules->quarter_turns &&
           own->has_goal == rules->has_goal &&
           strcmp(own->goal.facelets.letters, rules->goal.facelets.letters) == 0 &&
           own->generators.count == rules->generators.count &&
           memcmp(own->generators.turns, rules->generators.turns, (size_t)own->generators.count) ==
               0;
}

static bool set_up(CubePuzzle *self, const Options *options, Error *error) {
    PuzzleSetup *setup = &self->setup;
    const CubeRules *rules = &self->rules;
    setup->shared = loyd_puzzle_built_in("3x3x3");
    if (!setup->shared || !setup->shared->definition) return fail_memory(error);
    setup->definition = setup->shared->definition;
    number_stickers(self);
    if (rules->has_goal && !make_goal(self, &rules->goal, &setup->given_goal))
        return fail_memory(error);
    char *generators = cube_generators_print(&rules->generators);
    bool done = generators
                    ? puzzle_setup_complete(setup, *generators ? generators : NULL,
                                            rules->quarter_turns ? QUARTER_TURNS : HALF_TURNS,
                                            &options->resources, error)
                    : fail_memory(error);
    free(generators);
    if (done) self->anchor = find_anchor(self);
    return done && list_turns(self, error);
}

bool cube_puzzle_open(CubePuzzle *self, const CubeRules *rules, const Options *options,
                      Error *error) {
    if (is_set_up_for(self, rules)) return true;
    puzzle_setup_close(&self->setup);
    *self = (CubePuzzle){.rules = *rules};
    if (set_up(self, options, error)) return true;
    puzzle_setup_close(&self->setup);
    return false;
}
