#include "cube/notation/cube_lines.h"

#include <stdio.h>

#include "cube/notation/cube_text.h"
#include "cube/notation/parse_moves.h"
#include "text/decode.h"

static void hand_over(CubeLines *lines, const NetLine *line, CubeEntry entry, const Error *error) {
    entry.role = line->role;
    lines->receive(lines->context, line->number, entry, error);
}

/* ---- Moves ---- */

/* Words are a title at the top or after a gap. Between cubes they are a cube gone wrong. */
static void read_scramble(CubeLines *lines, const NetLine *line, Text text) {
    CubeLine split = split_cube_line(text);
    CubeEntry entry = {.moves = NULL};
    Error error;
    bool read = parse_moves(text_between(text.start, text_end(split.cube)), split.cube.start,
                            &entry.scramble, &error);
    bool is_words = !split.numbered && !line->role && is_title(split.cube);
    if (is_words && read) {
        moves_free(&entry.scramble);
        read = fail_input(&error, "ambiguous",
                          "'%s' may be a title or moves; put # before it, or spaces between them",
                          excerpt(split.cube).text);
    } else if (is_words && line->may_be_title && error.fault == FAULT_INPUT) {
        return;
    }
    entry.cube = turns_play(cube_solved(), &entry.scramble);
    hand_over(lines, line, entry, read ? NULL : &error);
}

static bool are_moves(Text text) {
    Moves turns = {0};
    bool read = parse_moves(text, text.start, &turns, &(Error){0});
    moves_free(&turns);
    return read;
}

/* ---- Held lines ---- */

/* How many lines, from number `first` of those held, make a cube; 0 if none do. */
static int cube_at(const CubeLines *lines, int first, Cube *cube) {
    Facelets facelets;
    int used = net_read(lines->held + first, lines->count - first, &facelets);
    return used && facelets_read(&facelets, cube, &(Error){0}) ? used : 0;
}

/* How many of the held lines would belong to the first, if that started a damaged cube. */
static int damaged_extent(const CubeLines *lines) {
    int end = 1, letters = lines->held->letters.count;
    while (end < lines->count && net_goes_on(lines->held, end, letters) &&
           !cube_at(lines, end, &(Cube){0}))
        letters += lines->held[end++].letters.count;
    return end;
}

static bool fail_facelets(const NetLine *lines, int count, Error *error) {
    Facelets facelets;
    if (net_read(lines, count, &facelets) == count)
        return facelets_read(&facelets, &(Cube){0}, error);
    int letters = 0;
    for (int i = 0; i < count; i++) {
        if (!check_decoded(text_of(lines[i].text), error)) return false;
        letters += lines[i].letters.count;
    }
    char extent[sizeof " up to line " + MAX_DIGITS] = "";
    if (lines[count - 1].number > lines->number)
        snprintf(extent, sizeof extent, " up to line %zu", lines[count - 1].number);
    return fail_input(error, "facelets",
                      "a cube is %d facelets, each a letter, but here are %d%s%s; if these are "
                      "moves, put them in round brackets",
                      FACELETS, letters, extent,
                      letters == FACELETS ? " and other marks, or rows out of place" : "");
}

static bool is_extra_row(const CubeLines *lines) {
    const NetLine *first = lines->held;
    bool follows_net = lines->net_end && first->number == lines->net_end + 1;
    return net_is_inset_row(first) && (follows_net || cube_at(lines, 1, &(Cube){0}) == NET_LINES);
}

/* The first lines are a cube, or were meant as one, or the first is moves or words. */
static void resolve_first(CubeLines *lines) {
    NetLine *held = lines->held;
    CubeEntry entry = {.moves = NULL};
    int used = cube_at(lines, 0, &entry.cube), extent = used ? 0 : damaged_extent(lines);
    if (used) {
        entry.is_net = used == NET_LINES;
        hand_over(lines, held, entry, NULL);
    } else if (net_is_meant(held, extent) || is_extra_row(lines)) {
        Error error;
        fail_facelets(held, extent, &error);
        hand_over(lines, held, entry, &error);
        used = extent;
    } else {
        read_scramble(lines, held, text_of(held->text));
        used = 1;
    }
    if (used > 1) lines->net_end = held[used - 1].number;
    lines->count -= used;
    memmove(held, held + used, (size_t)lines->count * sizeof *held);
}

void cube_lines_flush(CubeLines *lines) {
    while (lines->count) resolve_first(lines);
}

void cube_lines_pause(CubeLines *lines) {
    while (lines->count && !net_is_begun(lines->held, lines->count)) resolve_first(lines);
}

static void hold(CubeLines *lines, const NetLine *line, Text text) {
    if (lines->count == 2 * MOST_NET_LINES) resolve_first(lines);
    NetLine *held = &lines->held[lines->count++];
    *held = *line;
    memcpy(held->text, text.start, text.size < LONGEST_NET_LINE ? text.size : LONGEST_NET_LINE);
    bool ends_cube = line->letters.count > FACELETS - FACE_FACELETS;
    for (int i = 0; i < lines->count && !ends_cube; i++) ends_cube = cube_at(lines, i, &(Cube){0});
    if (ends_cube) cube_lines_flush(lines);
}

/* ---- Lines ---- */

void cube_lines_put(CubeLines *lines, size_t number, CubeEntry entry, const Error *error) {
    cube_lines_flush(lines);
    lines->found++;
    lines->receive(lines->context, number, entry, error);
}

void cube_lines_refuse(CubeLines *lines, size_t number, Role role, const char *code,
                       const char *message) {
    Error error;
    fail_input(&error, code, "%s", message);
    cube_lines_put(lines, number, (CubeEntry){.role = role}, &error);
}

/* Bare letters with a typo at most; or what is neither a title nor moves, so may be a damaged
 * row. */
static bool may_be_row(const CubeLines *lines, const NetLine *line, Text text, Text cube) {
    const Letters *letters = &line->letters;
    if (text.size > LONGEST_NET_LINE) return false;
    bool amid_rows = lines->count || *text.start == ' ';
    int most_marks = amid_rows || letters->count >= FACE_FACELETS - 1;
    int fewest_letters = amid_rows ? 1 : 2;
    if (letters->count >= fewest_letters && letters->marks <= most_marks &&
        letters->kinds <= FACES + 1)
        return true;
    return !(line->may_be_title && is_title(cube)) && !are_moves(cube);
}

/* Such as "Date: Monday" or "Best: 9.87". A goal in words is no note, unless it is "solved". */
static bool is_note(const CubeLine *split, const Letters *letters) {
    if (!split->labelled || split->face >= 0) return false;
    if (role_is_state(split->role)) return names_puzzle(split->cube);
    if (split->role == ROLE_GOAL) return name_role(split->cube) == ROLE_END;
    return !letters->count || is_figure(split->cube) ||
           (is_title(split->cube) && !meant_as_facelets(letters));
}

/* A line with no cube. A label there is that of the next line. */
static void take_heading(CubeLines *lines, size_t number, const CubeLine *split) {
    lines->gap = number;
    if (!split->labelled) return;
    if (split->face < 0) lines->role = split->role;
    lines->face = split->face;
}

/* Gives the line its role and face, from its label, its key or the heading above it. */
static NetLine place_line(CubeLines *lines, size_t number, const CubeLine *split, Role role) {
    bool under_heading = !split->labelled || split->face >= 0;
    NetLine line = {.number = number,
                    .role = !role && under_heading ? lines->role : role,
                    .face = split->labelled ? split->face : lines->face,
                    .may_be_title = !lines->found || number == lines->gap + 1,
                    .letters = count_letters(split->cube)};
    lines->role = ROLE_NONE;
    lines->face = -1;
    return line;
}

void cube_lines_take(CubeLines *lines, size_t number, Text text, Role role) {
    Error error;
    if (!check_cube_length(text, &error)) {
        cube_lines_put(lines, number, (CubeEntry){.role = role}, &error);
        return;
    }
    CubeLine split = split_cube_line(text);
    if (!split.cube.size && (split.labelled || !split.numbered)) {
        take_heading(lines, number, &split);
        return;
    }
    if (split.role && !role_is_goal(role)) role = split.role;
    NetLine line = place_line(lines, number, &split, role);
    bool is_solution =
        line.role == ROLE_MOVES && (split.labelled || !meant_as_facelets(&line.letters));
    if (is_solution || is_note(&split, &line.letters)) {
        if (line.may_be_title) lines->gap = number;
        return;
    }
    if (!split.cube.size) {
        cube_lines_refuse(lines, number, line.role, "moves",
                          "this is a number with no moves after it");
        return;
    }
    if (line.may_be_title && !line.role && !split.numbered && is_title(split.cube))
        lines->gap = number;
    else
        lines->found++;
    bool may_be_facelets = role == ROLE_SCRAMBLE
                               ? meant_as_whole_cube(&line.letters)
                               : line.face >= 0 || meant_as_facelets(&line.letters) ||
                                     may_be_row(lines, &line, text, split.cube);
    if (may_be_facelets) {
        hold(lines, &line, text);
    } else {
        cube_lines_flush(lines);
        read_scramble(lines, &line, text);
    }
}
