#include "tile/heuristic/parse.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "table/permutation_rank.h"
#include "tile/heuristic/named_partitions.h"
#include "tile/heuristic/walking_lookup.h"

enum { MAX_NESTING = 16 };

typedef struct {
    const char *text, *at;
    const Board *goal;
    int nesting;
    Error *error;
} Parser;

const char *term_name(TermKind kind) {
    static const char *const names[] = {
        "none",    "misplaced", "manhattan", "linear-conflict", "walking-distance",
        "pattern", "disjoint"};
    return names[kind];
}

PRINTF_LIKE(3, 4)
static bool refuse(const Parser *parser, const char *where, const char *format, ...) {
    char cause[sizeof parser->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return fail_input(parser->error, "heuristic", "heuristic, character %d: %s",
                      (int)(where - parser->text) + 1, cause);
}

static const char *skip_spaces(Parser *parser) {
    return parser->at += strspn(parser->at, " \t\r\n");
}

static bool accept(Parser *parser, char wanted) {
    if (*skip_spaces(parser) != wanted) return false;
    parser->at++;
    return true;
}

static bool expect(Parser *parser, char wanted) {
    return accept(parser, wanted) || refuse(parser, parser->at, "expected '%c'", wanted);
}

static bool add(const Parser *parser, Heuristic *heuristic, const Term *term) {
    return heuristic_add(heuristic, term) ||
           refuse(parser, parser->at, "more than %d terms under max and mirror", MAX_TERMS);
}

static bool parse_tile(Parser *parser, int *tile) {
    const char *start = skip_spaces(parser);
    size_t digits = strspn(start, "0123456789");
    if (!digits) return refuse(parser, start, "expected a tile's number");
    int tiles = shape_cells(parser->goal->shape) - 1;
    for (*tile = 0; parser->at < start + digits; parser->at++)
        if (*tile <= tiles) *tile = *tile * 10 + (*parser->at - '0');
    if (*tile >= 1 && *tile <= tiles) return true;
    return refuse(parser, start, "tile %.*s is out of range: the tiles are 1 to %d%s",
                  digits > 20 ? 20 : (int)digits, start, tiles,
                  *tile ? "" : ", and the blank is never listed");
}

static int home_of(const Board *goal, int tile) {
    int home = 0;
    while (goal->tiles[home] != tile) home++;
    return home;
}

/* Reads "3" or "11-15" into the term's last group. */
static bool parse_range(Parser *parser, Term *term) {
    const char *start = skip_spaces(parser);
    int first = 0;
    if (!parse_tile(parser, &first)) return false;
    int last = first;
    if (accept(parser, '-') && !parse_tile(parser, &last)) return false;
    if (last < first) return refuse(parser, start, "the range %d-%d runs backward", first, last);
    for (int tile = first; tile <= last; tile++) {
        int home = home_of(parser->goal, tile);
        if (cells_have(term_cells(term), home))
            return refuse(parser, start, "tile %d is listed twice%s", tile,
                          term->group_count > 1 ? ": groups must not overlap" : "");
        term->groups[term->group_count - 1] |= cell_set(home);
    }
    return true;
}

static bool parse_groups(Parser *parser, Term *term) {
    if (shape_cells(parser->goal->shape) > MAX_SET_CELLS)
        return refuse(parser, parser->at, "pattern databases need a board of at most %d cells",
                      MAX_SET_CELLS);
    if (!expect(parser, '(')) return false;
    do {
        const char *start = skip_spaces(parser);
        if (term->group_count++ == MAX_GROUPS)
            return refuse(parser, start, "more than %d groups", MAX_GROUPS);
        do {
            if (!parse_range(parser, term)) return false;
        } while (accept(parser, ','));
        int tiles = cells_count(term->groups[term->group_count - 1]);
        if (tiles > MAX_GROUP)
            return refuse(parser, start, "a group has at most %d tiles, and this one has %d",
                          MAX_GROUP, tiles);
    } while (term->kind == TERM_DISJOINT && accept(parser, '/'));
    return expect(parser, ')');
}

static bool parse_expression(Parser *parser, Heuristic *heuristic);

static bool parse_max(Parser *parser, Heuristic *heuristic) {
    if (!expect(parser, '(')) return false;
    do {
        if (!parse_expression(parser, heuristic)) return false;
    } while (accept(parser, ','));
    return expect(parser, ')');
}

static bool parse_mirror(Parser *parser, const char *start, Heuristic *heuristic) {
    Symmetry mirror = symmetry_diagonal(heuristic->shape, heuristic->home);
    if (mirror == NO_SYMMETRY)
        return refuse(
            parser, start,
            "mirror needs a symmetry: a square board, with the goal's blank on a diagonal");
    Heuristic inner = {.shape = heuristic->shape, .home = heuristic->home};
    if (!expect(parser, '(') || !parse_expression(parser, &inner) || !expect(parser, ')'))
        return false;
    for (int i = 0; i < inner.term_count; i++) {
        Term mirrored = term_turned(&inner.terms[i], mirror, inner.shape);
        if (!add(parser, heuristic, &inner.terms[i]) || !add(parser, heuristic, &mirrored))
            return false;
    }
    return true;
}

static bool parse_named(const Parser *parser, const char *start, Heuristic *heuristic) {
    size_t length = (size_t)(parser->at - start);
    const NamedPartition *named = named_partition_find(start, length);
    if (!named)
        return refuse(parser, start,
                      "expected none, misplaced, manhattan, linear-conflict, walking-distance, "
                      "fringe, corner, 5-5-5, 6-6-3, 7-8, 6-6-6-6, pattern(...), disjoint(...), "
                      "max(...) or mirror(...)");
    if (!shape_equal(named->shape, heuristic->shape))
        return refuse(parser, start,
                      "%s is for %dx%d boards, not %dx%d; name the tiles with %s(...)", named->name,
                      named->shape.width, named->shape.height, heuristic->shape.width,
                      heuristic->shape.height, term_name(named->kind));
    return named_partition_add(named, heuristic) ||
           refuse(parser, start, "more than %d terms under max and mirror", MAX_TERMS);
}

static bool check_walking(const Parser *parser) {
    Shape shape = parser->goal->shape;
    return walking_lookup_suits(shape) ||
           fail_input(parser->error, "too-large",
                      "walking-distance on %dx%d needs more than 64G of memory: it takes boards of "
                      "up to %d cells and %d a side; try linear-conflict",
                      shape.width, shape.height, MAX_WALKING_CELLS, MAX_LINES);
}

static bool is_word(const char *start, const char *end, const char *word) {
    return strlen(word) == (size_t)(end - start) && memcmp(start, word, strlen(word)) == 0;
}

static bool parse_form(Parser *parser, Heuristic *heuristic) {
    const char *start = skip_spaces(parser);
    parser->at += strspn(start, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (is_word(start, parser->at, "max")) return parse_max(parser, heuristic);
    if (is_word(start, parser->at, "mirror")) return parse_mirror(parser, start, heuristic);
    for (TermKind kind = TERM_NONE; kind <= TERM_DISJOINT; kind++) {
        if (!is_word(start, parser->at, term_name(kind))) continue;
        if (kind == TERM_WALKING_DISTANCE && !check_walking(parser)) return false;
        Term term = {.kind = kind, .unit_steps = true};
        return (kind < TERM_PATTERN || parse_groups(parser, &term)) &&
               add(parser, heuristic, &term);
    }
    return parse_named(parser, start, heuristic);
}

static bool parse_expression(Parser *parser, Heuristic *heuristic) {
    if (++parser->nesting > MAX_NESTING)
        return refuse(parser, parser->at, "nested more than %d deep", MAX_NESTING);
    bool parsed = parse_form(parser, heuristic);
    parser->nesting--;
    return parsed;
}

bool heuristic_parse(const char *text, const Board *goal, Heuristic *heuristic, Error *error) {
    Parser parser = {text, text, goal, 0, error};
    *heuristic = (Heuristic){.shape = goal->shape, .home = goal->blank};
    if (!parse_expression(&parser, heuristic)) return false;
    return !*skip_spaces(&parser) || refuse(&parser, parser.at, "expected nothing more");
}
