#include "cube/notation/parse_moves.h"

#include <stdio.h>

#include "text/decode.h"

static const char OPENERS[] = "([{", CLOSERS[] = ")]}";

typedef struct {
    const char *start, *at, *end;
    Moves *turns;
    Error *error;
} Parser;

static char peek(const Parser *parser) {
    return parser->at < parser->end ? *parser->at : '\0';
}

static bool take(Parser *parser, const char *word) {
    size_t size = strlen(word);
    if (size > (size_t)(parser->end - parser->at) || memcmp(parser->at, word, size) != 0)
        return false;
    parser->at += size;
    return true;
}

static bool take_any(Parser *parser, const char *set) {
    bool found = is_among(peek(parser), set);
    parser->at += found;
    return found;
}

/* `absent` if there are no digits. */
static int take_number(Parser *parser, int absent) {
    if (!is_digit(peek(parser))) return absent;
    int number = 0;
    for (; is_digit(peek(parser)); parser->at++)
        if (number <= MAX_TURNS) number = number * 10 + *parser->at - '0';
    return number;
}

static void skip_gap(Parser *parser, bool commas) {
    for (;;) {
        if (take(parser, "//") || take(parser, "#")) {
            while (peek(parser) && peek(parser) != '\n') parser->at++;
        } else if (!take_any(parser, " \t\n.;") && !(commas && take(parser, ","))) {
            return;
        }
    }
}

/* Quotes the word at `place`. Columns count characters, not bytes. */
static bool fail_at(const Parser *parser, const char *place, const char *cause) {
    int line = 1, column = 1;
    for (const char *at = parser->start; at < place; at++) {
        column = *at == '\n' ? 1 : column + ((*at & 0xC0) != 0x80);
        line += *at == '\n';
    }
    char where[32] = "";
    if (line > 1) snprintf(where, sizeof where, "line %d, ", line);
    Text word = {place, 1};
    while (place + word.size < parser->end && !strchr(" \t\r\n", place[word.size])) word.size++;
    return check_decoded(word, parser->error) &&
           fail_input(parser->error, "moves", "\"%s\" at %scolumn %d %s", excerpt(word).text, where,
                      column, cause);
}

static bool add(Parser *parser, int turn) {
    if (parser->turns->count == MAX_TURNS)
        return fail_input(parser->error, "too-long", "the moves are over the limit of %d",
                          MAX_TURNS);
    return moves_add(parser->turns, (unsigned)turn) || fail_memory(parser->error);
}

static bool add_inverse(Parser *parser, size_t from, size_t to) {
    while (to > from)
        if (!add(parser, move_inverse(parser->turns->steps[--to]))) return false;
    return true;
}

/* Takes "2", "'", "2'" or "'2", and returns the number. */
static int take_amount(Parser *parser, bool *inverse) {
    *inverse = take_any(parser, "'`i");
    int amount = take_number(parser, 1);
    *inverse = *inverse || take_any(parser, "'`i");
    return amount;
}

static bool read_turn(Parser *parser) {
    const char *place = parser->at;
    bool two_layers = take(parser, "2");
    int turn = peek(parser) ? turn_named(*parser->at++) : -1;
    if (turn >= 0 && turn < FACE_MOVES && take(parser, "w")) turn += LAYERS_WIDE * FACE_MOVES;
    if (turn < 0 || (two_layers && turn / FACE_MOVES != LAYERS_WIDE))
        return fail_at(parser, place, "is not a move");
    bool inverse;
    int quarters = take_amount(parser, &inverse);
    if (quarters < 1 || quarters > 3)
        return fail_at(parser, place, "is not a move: a turn is of 1, 2 or 3 quarters");
    return add(parser, turn + (inverse ? 3 - quarters : quarters - 1));
}

/* Applies what follows a bracket to the turns since `first`. */
static bool read_power(Parser *parser, size_t first) {
    if (peek(parser) == 'x' && parser->at + 1 < parser->end && is_digit(parser->at[1]))
        return fail_at(parser, parser->at,
                       "is ambiguous: leave out the x to repeat, or put a space before a rotation");
    const char *place = parser->at;
    if (take(parser, "*") && !is_digit(peek(parser)))
        return fail_at(parser, place, "needs a number of times");
    bool inverse;
    int times = take_amount(parser, &inverse);
    Moves *turns = parser->turns;
    size_t size = turns->count - first;
    if (inverse && size) cube_moves_reverse(&(Moves){turns->steps + first, size, size});
    if (!times) turns->count = first;
    for (size_t i = 0; i + size < size * (size_t)times; i++)
        if (!add(parser, turns->steps[first + i])) return false;
    return true;
}

/* In the WCA's older notation, [r] turns the whole cube as R does. */
static bool read_rotation(Parser *parser, const char *opener, size_t first) {
    Moves *turns = parser->turns;
    Text inside = text_between(opener + 1, parser->at);
    if (!inside.size || text_count(inside, "urfdlb123' ") < inside.size || turns->count == first)
        return true;
    if (turns->count > first + 1)
        return fail_at(parser, opener,
                       "may be rotations or wide moves: write x, y and z, or use round brackets");
    turns->steps[first] = (uint8_t)turn_rotation(turns->steps[first] % FACE_MOVES);
    return true;
}

/* Solvers end with the length, as in (18f), (17f*) or (24q, 18f). Returns false if it is not that,
 * and sets `length` only from a count of face turns. */
static bool take_length(Parser *parser, size_t *length) {
    Parser ahead = *parser;
    if (!take(&ahead, "(")) return false;
    do {
        take(&ahead, " ");
        int number = take_number(&ahead, -1);
        take(&ahead, " ");
        Text unit = {ahead.at, 0};
        for (; is_letter(peek(&ahead)); ahead.at++) unit.size++;
        bool of_faces = !unit.size || text_among(unit, "f h ftm htm move moves");
        if (number < 0 || !(of_faces || text_among(unit, "q s qtm stm"))) return false;
        if (of_faces) *length = (size_t)number;
        take(&ahead, "*");
    } while (take(&ahead, ","));
    if (!take(&ahead, ")")) return false;
    skip_gap(&ahead, true);
    if (!peek(&ahead)) *parser = ahead;
    return !peek(&ahead);
}

static bool read_sequence(Parser *parser, int depth, bool square);

/* [A: B] is A B A', and [A, B] is A B A' B'. */
static bool read_bracket(Parser *parser, int depth) {
    const char *opener = parser->at++;
    if (depth == MAX_BRACKET_DEPTH) return fail_at(parser, opener, "is nested too deeply");
    bool square = *opener == '[';
    size_t first = parser->turns->count;
    if (!read_sequence(parser, depth + 1, square)) return false;
    size_t second = parser->turns->count;
    bool commutator = take(parser, ",");
    if (commutator || (square && take(parser, ":"))) {
        if (!read_sequence(parser, depth + 1, square)) return false;
        size_t end = parser->turns->count;
        if (!add_inverse(parser, first, second)) return false;
        if (commutator && !add_inverse(parser, second, end)) return false;
    }
    if (!peek(parser)) return fail_at(parser, opener, "opens a bracket that is never closed");
    if (peek(parser) != CLOSERS[strchr(OPENERS, *opener) - OPENERS])
        return fail_at(parser, parser->at, "stands where the bracket should close");
    if (square && !read_rotation(parser, opener, first)) return false;
    parser->at++;
    return read_power(parser, first);
}

/* Stops at the end, or at a sign that only a bracket can account for. */
static bool read_sequence(Parser *parser, int depth, bool square) {
    for (;;) {
        skip_gap(parser, !square);
        char next = peek(parser);
        if (!next || strchr(CLOSERS, next) || next == ',' || next == ':') return true;
        const char *place = parser->at;
        size_t length = parser->turns->count;
        if (!depth && take_length(parser, &length))
            return length == parser->turns->count ||
                   fail_at(parser, place, "is not the number of moves before it");
        if (!(strchr(OPENERS, next) ? read_bracket(parser, depth) : read_turn(parser)))
            return false;
    }
}

bool parse_moves(Text text, const char *from, Moves *turns, Error *error) {
    Parser parser = {text.start, from, text_end(text), turns, error};
    bool read = read_sequence(&parser, 0, false) &&
                (parser.at == parser.end || fail_at(&parser, parser.at, "belongs to no bracket"));
    if (!read) moves_free(turns);
    return read;
}
