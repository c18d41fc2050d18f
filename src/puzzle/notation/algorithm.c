#include "puzzle/notation/algorithm.h"

#include <stdlib.h>

static const char SPACES[] = " \t\n", BREAKS[] = " \t\n()[],:";

typedef struct {
    const Definition *definition;
    Text rest;
    int depth;
    Algorithm *algorithm;
    Error *error;
} Parser;

/* ---- Writing out ---- */

static bool add(Parser *parser, MovePower move) {
    Algorithm *algorithm = parser->algorithm;
    if (algorithm->count == MAX_ALGORITHM)
        return fail_input(parser->error, "too-long",
                          "there are more than %d moves, once brackets are written out",
                          MAX_ALGORITHM);
    if (algorithm->count == algorithm->capacity) {
        int capacity = 2 * algorithm->capacity + 32;
        MovePower *moves = realloc(algorithm->moves, (size_t)capacity * sizeof *moves);
        if (!moves) return fail_memory(parser->error);
        algorithm->moves = moves;
        algorithm->capacity = capacity;
    }
    algorithm->moves[algorithm->count++] = move;
    return true;
}

static bool add_again(Parser *parser, int start, int end) {
    for (int i = start; i < end; i++)
        if (!add(parser, parser->algorithm->moves[i])) return false;
    return true;
}

static void invert_from(Algorithm *algorithm, int start) {
    for (int i = start, j = algorithm->count - 1; i <= j; i++, j--) {
        MovePower early = algorithm->moves[i], late = algorithm->moves[j];
        algorithm->moves[i] = (MovePower){late.move, -late.exponent};
        algorithm->moves[j] = (MovePower){early.move, -early.exponent};
    }
}

static bool add_inverse(Parser *parser, int start, int end) {
    int copy = parser->algorithm->count;
    if (!add_again(parser, start, end)) return false;
    invert_from(parser->algorithm, copy);
    return true;
}

/* One move in brackets stays one move, since (R)2 may be the only name of that power. */
static bool raise_from(Parser *parser, int start, int exponent) {
    Algorithm *algorithm = parser->algorithm;
    int end = algorithm->count;
    if (end == start + 1 && abs(algorithm->moves[start].exponent) == 1) {
        algorithm->moves[start].exponent *= exponent;
        return true;
    }
    if (exponent < 0) invert_from(algorithm, start);
    for (int i = 1; i < abs(exponent) && start < end; i++)
        if (!add_again(parser, start, end)) return false;
    return true;
}

/* ---- Parsing ---- */

/* The next character that is no space; NUL at the end. */
static char peek(Parser *parser) {
    Text *rest = &parser->rest;
    while (rest->size && is_among(*rest->start, SPACES)) *rest = text_from(*rest, rest->start + 1);
    return rest->size ? *rest->start : '\0';
}

static bool take(Parser *parser, char mark) {
    if (peek(parser) != mark) return false;
    parser->rest = text_from(parser->rest, parser->rest.start + 1);
    return true;
}

static bool fail_out_of_place(Parser *parser) {
    if (!peek(parser)) return fail_input(parser->error, "unclosed", "a bracket is never closed");
    return fail_input(parser->error, "syntax", "'%s' is out of place", excerpt(parser->rest).text);
}

static bool parse_sequence(Parser *parser);

static bool parse_group(Parser *parser) {
    return parse_sequence(parser) && (take(parser, ')') || fail_out_of_place(parser));
}

static bool parse_pair(Parser *parser) {
    int first = parser->algorithm->count;
    if (!parse_sequence(parser)) return false;
    int second = parser->algorithm->count;
    bool commutator = take(parser, ',');
    if (peek(parser) == ']' && !commutator)
        return fail_input(parser->error, "syntax", "square brackets need a comma or a colon");
    if (!commutator && !take(parser, ':')) return fail_out_of_place(parser);
    if (!parse_sequence(parser)) return false;
    if (!take(parser, ']')) return fail_out_of_place(parser);
    int end = parser->algorithm->count;
    return add_inverse(parser, first, second) && (!commutator || add_inverse(parser, second, end));
}

static bool parse_brackets(Parser *parser, bool (*parse_inside)(Parser *)) {
    if (++parser->depth > MAX_NESTING)
        return fail_input(parser->error, "too-deep", "brackets nest more than %d deep",
                          MAX_NESTING);
    int start = parser->algorithm->count, exponent;
    if (!parse_inside(parser)) return false;
    parser->depth--;
    if (!parser->rest.size || is_among(*parser->rest.start, BREAKS)) return true;
    Text suffix = text_word(&parser->rest, BREAKS);
    if (exponent_read(suffix, &exponent)) return raise_from(parser, start, exponent);
    return fail_input(parser->error, "syntax", "'%s' follows a bracket, but is no power such as 2",
                      excerpt(suffix).text);
}

static bool parse_item(Parser *parser) {
    if (take(parser, '(')) return parse_brackets(parser, parse_group);
    if (take(parser, '[')) return parse_brackets(parser, parse_pair);
    MovePower move;
    Text word = text_word(&parser->rest, BREAKS);
    return move_name_read(parser->definition, word, &move, parser->error) && add(parser, move);
}

static bool parse_sequence(Parser *parser) {
    while (peek(parser) && !is_among(peek(parser), ")],:"))
        if (!parse_item(parser)) return false;
    return true;
}

bool algorithm_read(const Definition *definition, Text text, Algorithm *algorithm, Error *error) {
    Parser parser = {definition, text, 0, algorithm, error};
    return parse_sequence(&parser) && (!parser.rest.size || fail_out_of_place(&parser));
}

void algorithm_free(Algorithm *algorithm) {
    free(algorithm->moves);
    *algorithm = (Algorithm){0};
}
