#include "cube/model/facelets.h"

#include <stdio.h>
#include <string.h>

/* Each slot's facelets, clockwise, as a face and a number from 1 to 9. */
typedef struct {
    const char *name;
    int count, facelets;
    const char *slots[EDGES];
} PieceKind;

static const PieceKind CORNER = {
    "corner",
    CORNERS,
    3,
    {"U9R1F3", "U7F1L3", "U1L1B3", "U3B1R3", "D3F9R7", "D1L9F7", "D7B9L7", "D9R9B7"}};
static const PieceKind EDGE = {"edge",
                               EDGES,
                               2,
                               {"U6R2", "U8F2", "U4L2", "U2B2", "D6R8", "D2F8", "D4L8", "D8B8",
                                "F6R4", "F4L6", "B6L4", "B4R6"}};

static int place_of(const PieceKind *kind, int slot, int facelet) {
    const char *name = &kind->slots[slot][2 * facelet];
    return (int)(strchr(FACE_NAMES, name[0]) - FACE_NAMES) * FACE_FACELETS + name[1] - '1';
}

static int face_of(const PieceKind *kind, int slot, int facelet) {
    return place_of(kind, slot, facelet) / FACE_FACELETS;
}

/* What a piece, with its orientation, shows on the facelets of whichever slot it is in. */
static SlotLetters shown_by(const PieceKind *kind, int piece, const char *colours) {
    SlotLetters shown = {""};
    for (int facelet = 0; facelet < kind->facelets; facelet++)
        shown.text[(facelet + (piece >> ORIENTATION_SHIFT)) % kind->facelets] =
            colours[face_of(kind, piece & PIECE_MASK, facelet)];
    return shown;
}

static void write_pieces(Facelets *facelets, const PieceKind *kind, const uint8_t *pieces) {
    for (int slot = 0; slot < kind->count; slot++) {
        SlotLetters shown = shown_by(kind, pieces[slot], FACE_NAMES);
        for (int facelet = 0; facelet < kind->facelets; facelet++)
            facelets->letters[place_of(kind, slot, facelet)] = shown.text[facelet];
    }
}

Facelets facelets_of(const Cube *cube) {
    Facelets facelets = {""};
    for (int face = 0; face < FACES; face++) facelets.letters[centre_of(face)] = FACE_NAMES[face];
    write_pieces(&facelets, &CORNER, cube->corners);
    write_pieces(&facelets, &EDGE, cube->edges);
    return facelets;
}

static bool read_centres(const Facelets *facelets, char *colours, Error *error) {
    for (int face = 0; face < FACES; face++) {
        char colour = facelets->letters[centre_of(face)];
        const char *earlier = strchr(colours, colour);
        if (earlier)
            return fail_input(error, "colours",
                              "the centres of faces %c and %c are both %c; the faces come in the "
                              "order " FACE_NAMES ", nine facelets each",
                              FACE_NAMES[earlier - colours], FACE_NAMES[face], colour);
        colours[face] = colour;
    }
    return true;
}

static bool count_colours(const Facelets *facelets, const char *colours, Error *error) {
    int counts[FACES] = {0};
    for (int place = 0; place < FACELETS; place++) {
        const char *colour = strchr(colours, facelets->letters[place]);
        if (!colour)
            return fail_input(error, "colours", "facelet %d (%c%d) is %c, which no centre is",
                              place + 1, FACE_NAMES[place / FACE_FACELETS],
                              place % FACE_FACELETS + 1, facelets->letters[place]);
        counts[colour - colours]++;
    }
    char list[FACES * sizeof ", 54 of U"];
    size_t used = 0;
    for (int face = 0; face < FACES; face++)
        if (counts[face] != FACE_FACELETS)
            used += (size_t)snprintf(list + used, sizeof list - used, "%s%d of %c",
                                     used ? ", " : "", counts[face], colours[face]);
    return !used ||
           fail_input(error, "colours", "each colour needs 9 facelets, but there are %s", list);
}

/* With its orientation; -1 if there is none. */
static int piece_showing(const PieceKind *kind, const SlotLetters *shown, const char *colours) {
    for (int piece = 0; piece < kind->count; piece++) {
        for (int turn = 0; turn < kind->facelets; turn++) {
            int turned = piece | turn << ORIENTATION_SHIFT;
            if (strcmp(shown_by(kind, turned, colours).text, shown->text) == 0) return turned;
        }
    }
    return -1;
}

static bool read_pieces(const Facelets *facelets, const char *colours, const PieceKind *kind,
                        uint8_t *pieces, Error *error) {
    for (int slot = 0; slot < kind->count; slot++) {
        SlotLetters shown = {""};
        for (int facelet = 0; facelet < kind->facelets; facelet++)
            shown.text[facelet] = facelets->letters[place_of(kind, slot, facelet)];
        int piece = piece_showing(kind, &shown, colours);
        if (piece < 0)
            return fail_input(error, "piece", "the %s at %s (facelets %s) shows %s, as no %s does",
                              kind->name, shown_by(kind, slot, FACE_NAMES).text, kind->slots[slot],
                              shown.text, kind->name);
        for (int other = 0; other < slot; other++)
            if ((pieces[other] & PIECE_MASK) == (piece & PIECE_MASK))
                return fail_input(error, "piece", "the %s %s appears twice, at %s and at %s",
                                  kind->name, shown.text, shown_by(kind, other, FACE_NAMES).text,
                                  shown_by(kind, slot, FACE_NAMES).text);
        pieces[slot] = (uint8_t)piece;
    }
    return true;
}

bool facelets_read(const Facelets *facelets, Cube *cube, Error *error) {
    char colours[FACES + 1] = "";
    *cube = cube_solved();
    return read_centres(facelets, colours, error) && count_colours(facelets, colours, error) &&
           read_pieces(facelets, colours, &CORNER, cube->corners, error) &&
           read_pieces(facelets, colours, &EDGE, cube->edges, error);
}

/* ---- Slots ---- */

int slot_place(int slot, int facelet) {
    return slot < CORNERS ? place_of(&CORNER, slot, facelet)
                          : place_of(&EDGE, slot - CORNERS, facelet);
}

SlotLetters slot_name(int slot) {
    return slot < CORNERS ? shown_by(&CORNER, slot, FACE_NAMES)
                          : shown_by(&EDGE, slot - CORNERS, FACE_NAMES);
}

SlotLetters slot_colours(const Facelets *facelets, int slot) {
    SlotLetters shown = {""};
    for (int facelet = 0; facelet < slot_facelets(slot); facelet++)
        shown.text[facelet] = facelets->letters[slot_place(slot, facelet)];
    return shown;
}

static void place_stickers(Stickers *stickers, const PieceKind *kind, const uint8_t *pieces) {
    for (int slot = 0; slot < kind->count; slot++) {
        int piece = pieces[slot] & PIECE_MASK, turn = pieces[slot] >> ORIENTATION_SHIFT;
        for (int facelet = 0; facelet < kind->facelets; facelet++)
            stickers->at[place_of(kind, slot, (facelet + turn) % kind->facelets)] =
                (uint8_t)place_of(kind, piece, facelet);
    }
}

Stickers stickers_of(const Cube *cube) {
    Stickers stickers;
    for (int face = 0; face < FACES; face++)
        stickers.at[centre_of(face)] = (uint8_t)centre_of(face);
    place_stickers(&stickers, &CORNER, cube->corners);
    place_stickers(&stickers, &EDGE, cube->edges);
    return stickers;
}
