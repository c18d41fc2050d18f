#include "cube/model/goal.h"

#include <string.h>

#include "cube/model/solvability.h"

/* ---- Colours ---- */

static bool read_centres(const Facelets *given, char *colours, Error *error) {
    bool face_letters = true;
    for (int face = 0; face < FACES; face++) {
        char colour = given->letters[centre_of(face)];
        const char *earlier = colour == ANY_COLOUR ? NULL : strchr(colours, colour);
        if (earlier)
            return fail_input(error, "goal", "the centres of faces %c and %c are both %c",
                              FACE_NAMES[earlier - colours], FACE_NAMES[face], colour);
        colours[face] = colour;
        face_letters &= colour == ANY_COLOUR || colour == FACE_NAMES[face];
    }
    if (face_letters) memcpy(colours, FACE_NAMES, FACES);
    return true;
}

static bool name_faces(const Facelets *given, Facelets *named, Error *error) {
    char colours[FACES + 1] = "";
    if (!read_centres(given, colours, error)) return false;
    *named = *given;
    for (int place = 0; place < FACELETS; place++) {
        if (given->letters[place] == ANY_COLOUR) continue;
        const char *colour = strchr(colours, given->letters[place]);
        if (!colour)
            return fail_input(
                error, "goal",
                "facelet %d (%c%d) is %c, which no centre is; ? stands for any colour", place + 1,
                FACE_NAMES[place / FACE_FACELETS], place % FACE_FACELETS + 1,
                given->letters[place]);
        named->letters[place] = FACE_NAMES[colour - colours];
    }
    return true;
}

/* ---- Giving each slot a piece ---- */

enum { NONE = -1 };

/* Slots that ask the same of their pieces form a *class*, whose pieces may change places. */
typedef struct {
    const Facelets *given, *named;
    int pieces[SLOTS];  /* of each slot */
    int classes[SLOTS]; /* the first slot of each one's class */
    int holders[SLOTS]; /* the slot of each piece */
} Placing;

/* What the goal asks of a slot. */
typedef struct {
    int count;   /* of its facelets that have a colour */
    int facelet; /* the last of those */
    char colour; /* its colour; or ANY_COLOUR */
} Demand;

static Demand demand_of(const Placing *self, int slot) {
    Demand demand = {0, 0, ANY_COLOUR};
    for (int facelet = 0; facelet < slot_facelets(slot); facelet++) {
        char colour = self->named->letters[slot_place(slot, facelet)];
        if (colour != ANY_COLOUR) demand = (Demand){demand.count + 1, facelet, colour};
    }
    return demand;
}

/* The first orientation in which the piece suits the slot; or NONE. */
static int fit(const Placing *self, int slot, int piece) {
    int count = slot_facelets(slot);
    for (int turn = 0; turn < count && slot_facelets(piece) == count; turn++) {
        bool suits = true;
        for (int facelet = 0; facelet < count; facelet++) {
            char colour = self->named->letters[slot_place(slot, (facelet + turn) % count)];
            suits &= colour == ANY_COLOUR ||
                     colour == FACE_NAMES[slot_place(piece, facelet) / FACE_FACELETS];
        }
        if (suits) return turn;
    }
    return NONE;
}

static void put(Placing *self, int slot, int piece, int class) {
    self->pieces[slot] = piece;
    self->classes[slot] = class;
    self->holders[piece] = slot;
}

static const char *kind_of(int slot) {
    return slot < CORNERS ? "corner" : "edge";
}

/* Two facelets tell a piece. */
static bool place_named(Placing *self, int slot, Error *error) {
    int piece = 0;
    while (piece < SLOTS && fit(self, slot, piece) == NONE) piece++;
    if (piece == SLOTS)
        return fail_input(error, "goal", "the %s at %s shows %s, as no %s does", kind_of(slot),
                          slot_name(slot).text, slot_colours(self->given, slot).text,
                          kind_of(slot));
    if (self->holders[piece] != NONE)
        return fail_input(error, "goal", "the %s %s is wanted twice, at %s and at %s",
                          kind_of(slot), slot_colours(self->given, slot).text,
                          slot_name(self->holders[piece]).text, slot_name(slot).text);
    put(self, slot, piece, slot);
    return true;
}

/* The empty slots that ask what one does, and the pieces left that would suit them. */
typedef struct {
    int slots[EDGES], pieces[EDGES];
    int slot_count, piece_count;
} Class;

static Class class_of(const Placing *self, int slot) {
    Class class = {.slot_count = 0};
    for (int other = 0; other < SLOTS; other++) {
        if (slot_facelets(other) != slot_facelets(slot)) continue;
        if (self->pieces[other] == NONE &&
            demand_of(self, other).colour == demand_of(self, slot).colour)
            class.slots[class.slot_count++] = other;
        if (self->holders[other] == NONE && fit(self, slot, other) != NONE)
            class.pieces[class.piece_count++] = other;
    }
    return class;
}

/* Fills each class that takes all the pieces that suit it. That may leave another with just enough.
 */
static void place_classes(Placing *self) {
    for (int slot = 0; slot < SLOTS; slot++) {
        if (self->pieces[slot] != NONE) continue;
        Class class = class_of(self, slot);
        if (class.piece_count != class.slot_count) continue;
        for (int i = 0; i < class.slot_count; i++)
            put(self, class.slots[i], class.pieces[i], class.slots[0]);
        slot = NONE;
    }
}

static bool check_placed(const Placing *self, int slot, Error *error) {
    if (self->pieces[slot] != NONE) return true;
    Class class = class_of(self, slot);
    int place = slot_place(slot, demand_of(self, slot).facelet);
    char colour = self->given->letters[place];
    bool too_many = class.slot_count > class.piece_count;
    return fail_input(
        error, "goal",
        "the %s at %s names only %c (facelet %c%d); such places are %d, and the pieces left with "
        "that colour %d, so %s",
        kind_of(slot), slot_name(slot).text, colour, FACE_NAMES[place / FACE_FACELETS],
        place % FACE_FACELETS + 1, class.slot_count, class.piece_count,
        too_many ? "no cube has that" : "name a second facelet, or give each of them a place");
}

static bool place_all(Placing *self, Error *error) {
    for (int slot = 0; slot < SLOTS; slot++) self->pieces[slot] = self->holders[slot] = NONE;
    for (int slot = 0; slot < SLOTS; slot++)
        if (demand_of(self, slot).count > 1 && !place_named(self, slot, error)) return false;
    place_classes(self);
    for (int slot = 0; slot < SLOTS; slot++)
        if (demand_of(self, slot).count && !check_placed(self, slot, error)) return false;
    return true;
}

/* ---- An example ---- */

static uint8_t *piece_in(Cube *cube, int slot) {
    return slot < CORNERS ? &cube->corners[slot] : &cube->edges[slot - CORNERS];
}

static Cube assemble(const Placing *self) {
    Cube cube = cube_solved();
    for (int slot = 0; slot < SLOTS; slot++) {
        int piece = self->pieces[slot], turn = fit(self, slot, piece);
        *piece_in(&cube, slot) = (uint8_t)((piece < CORNERS ? piece : piece - CORNERS) |
                                           turn * (1 << ORIENTATION_SHIFT));
    }
    return cube;
}

/* Mends the flaws that the goal leaves room to. */
static Cube make_example(Placing *self) {
    Cube cube = assemble(self);
    for (int slot = 0; slot < SLOTS && cube_flaws(&cube).swap; slot++) {
        int first = self->classes[slot], piece = self->pieces[slot];
        put(self, slot, self->pieces[first], first);
        put(self, first, piece, first);
        cube = assemble(self);
    }
    for (int slot = 0; slot < SLOTS; slot++) {
        if (demand_of(self, slot).count) continue;
        Flaws flaws = cube_flaws(&cube);
        int turn = slot < CORNERS ? (3 - flaws.twist) % 3 : flaws.flip;
        *piece_in(&cube, slot) |= (uint8_t)(turn << ORIENTATION_SHIFT);
    }
    return cube;
}

static bool check_flaws(const Cube *example, Error *error) {
    Flaws flaws = cube_flaws(example);
    return cube_solvable(example) ||
           fail_input(error, "goal", "no moves make such a cube, as it has %s",
                      flaws.twist  ? "a twisted corner"
                      : flaws.flip ? "a flipped edge"
                                   : "two pieces swapped");
}

static void find_alike(const Placing *self, CubeGoal *goal) {
    Stickers stickers = stickers_of(&goal->example);
    for (int face = 0; face < FACES; face++)
        goal->alike.at[centre_of(face)] = (uint8_t)centre_of(face);
    for (int slot = 0; slot < SLOTS; slot++) {
        int first = self->classes[slot], count = slot_facelets(slot);
        Demand own = demand_of(self, slot), firsts = demand_of(self, first);
        for (int i = 0; i < count; i++) {
            int place = slot_place(slot, (own.facelet + i) % count);
            int like = slot_place(first, own.count ? (firsts.facelet + i) % count : 0);
            goal->alike.at[stickers.at[place]] = stickers.at[like];
        }
    }
}

bool cube_goal_init(CubeGoal *goal, const Facelets *facelets, Error *error) {
    *goal = (CubeGoal){.name = NULL};
    Placing placing = {.given = facelets, .named = &goal->facelets};
    if (!name_faces(facelets, &goal->facelets, error) || !place_all(&placing, error)) return false;
    goal->example = make_example(&placing);
    find_alike(&placing, goal);
    return check_flaws(&goal->example, error);
}

bool cube_goal_is_met(const CubeGoal *goal, const Cube *cube) {
    Facelets facelets = facelets_of(cube);
    for (int place = 0; place < FACELETS; place++) {
        char wanted = goal->facelets.letters[place];
        if (wanted != ANY_COLOUR && wanted != facelets.letters[place]) return false;
    }
    return true;
}

bool cube_goal_is_whole(const CubeGoal *goal) {
    for (int sticker = 0; sticker < FACELETS; sticker++)
        if (goal->alike.at[sticker] != sticker) return false;
    return true;
}
