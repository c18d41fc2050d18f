#include "tile/notation/move_text.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "text/decode.h"

const char *notation_name(Notation notation) {
    static const char *const names[NOTATIONS] = {"blank", "tile", "numbers"};
    return names[notation];
}

bool notation_named(const char *name, Notation *notation, Error *error) {
    Text text = text_of(name);
    for (Notation known = 0; known < NOTATIONS; known++) {
        if (text_among(text, notation_name(known))) {
            *notation = known;
            return true;
        }
    }
    return fail_input(error, "notation", "'%s' is not a notation: use blank, tile or numbers",
                      excerpt(text).text);
}

bool metric_named(const char *name, Metric *metric, bool *heavy, Error *error) {
    Text text = text_of(name);
    *metric = text_among(text, metric_name(METRIC_MTM)) ? METRIC_MTM : METRIC_STM;
    *heavy = text_among(text, "heavy");
    return *heavy || text_among(text, metric_name(*metric)) ||
           fail_input(error, "metric", "'%s' is not stm, mtm or heavy", excerpt(text).text);
}

static char *put_letters(char *out, const Moves *moves) {
    for (size_t i = 0; i < moves->count; i++) *out++ = direction_letter(moves->steps[i]);
    return out;
}

static char *put_runs(char *out, const Moves *moves) {
    for (size_t i = 0, run; i < moves->count; i += run) {
        run = 1;
        while (i + run < moves->count && moves->steps[i + run] == moves->steps[i]) run++;
        *out++ = direction_letter(opposite(moves->steps[i]));
        if (run > 1) out = put_number(out, run);
    }
    return out;
}

static char *put_tiles(char *out, const Moves *moves, Board *board) {
    for (size_t i = 0; i < moves->count; i++) {
        int cell = board->blank;
        board_step(board, moves->steps[i]);
        if (i) *out++ = ' ';
        out = put_number(out, board->tiles[cell]);
    }
    return out;
}

char *print_moves(const Moves *moves, const Board *start, Notation notation) {
    if (notation != NOTATION_NUMBERS) {
        char *text = malloc(moves->count + 1);
        if (text) *(notation == NOTATION_BLANK ? put_letters : put_runs)(text, moves) = '\0';
        return text;
    }
    Board *board = board_copy(start);
    char *text = board ? malloc(moves->count * sizeof "9999" + 1) : NULL;
    if (text) *put_tiles(text, moves, board) = '\0';
    free(board);
    return text;
}

/* Moves are played as they are read, so a count costs no more than the board is wide. */
typedef struct {
    const char *text, *at;
    Notation notation;
    Metric metric;
    Board *board;
    Moves *moves;
    Error *error;
    size_t length;
    bool illegal;
    Direction last;    /* of the last move */
    size_t first_step; /* and where it begins */
} Replay;

static bool fail_at(const Replay *replay, const char *at, const char *cause) {
    size_t line = 1, column = 1;
    for (const char *c = replay->text; c < at; c++, column++) {
        if (*c == '\n') {
            line++;
            column = 0;
        }
    }
    Text bad = {at, strcspn(at, " \t\n,")};
    Excerpt word = excerpt(bad);
    if (!check_decoded(bad, replay->error)) return false;
    if (line == 1)
        return fail_input(replay->error, "moves", "'%s' at character %zu of the moves %s",
                          word.text, column, cause);
    return fail_input(replay->error, "moves", "'%s' at line %zu, character %zu of the moves %s",
                      word.text, line, column, cause);
}

/* DIRECTIONS stands for a move that cannot be made. */
static bool play(Replay *replay, Direction direction, size_t count) {
    Moves *moves = replay->moves;
    bool slides = replay->metric == METRIC_MTM;
    bool goes_on = direction == replay->last && direction != DIRECTIONS;
    if (!goes_on) replay->first_step = moves->count;
    replay->last = direction;
    for (size_t i = 0; !replay->illegal && i < count; i++) {
        replay->illegal = direction == DIRECTIONS || !board_step(replay->board, direction);
        if (!replay->illegal && !moves_add(moves, direction)) return fail_memory(replay->error);
    }
    if (slides && replay->illegal) moves->count = replay->first_step;
    size_t more = slides ? !goes_on : count;
    replay->length += more < SIZE_MAX - replay->length ? more : SIZE_MAX - replay->length;
    return true;
}

static size_t match(const char *at, const char *word) {
    size_t size = 0;
    while (word[size] && to_lower(at[size]) == word[size]) size++;
    return word[size] ? 0 : size;
}

/* Steps past a word, an arrow or a letter; DIRECTIONS if there is none. */
static Direction scan_direction(const char **at) {
    static const char *const spellings[][DIRECTIONS] = {
        {"left", "right", "down", "up"},
        {"\xE2\x86\x90", "\xE2\x86\x92", "\xE2\x86\x93", "\xE2\x86\x91"},
        {"l", "r", "d", "u"}};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            size_t size = match(*at, spellings[i][direction]);
            *at += size;
            if (size) return direction;
        }
    }
    return DIRECTIONS;
}

static bool read_direction(Replay *replay) {
    const char *start = replay->at;
    Direction direction = scan_direction(&replay->at);
    if (direction == DIRECTIONS)
        return fail_at(replay, start,
                       is_digit(*start) ? "follows no direction; for tile numbers, use "
                                          "--notation numbers"
                                        : "is not a move: use L, R, U and D, or their words");
    int count = is_digit(*replay->at) ? scan_number(&replay->at) : 1;
    if (count == 0) return fail_at(replay, start, "has a count of 0");
    if (count == HUGE_NUMBER) return fail_at(replay, start, "has too large a count");
    if (replay->notation == NOTATION_TILE) direction = opposite(direction);
    return play(replay, direction, (size_t)count);
}

static Direction toward_tile(const Board *board, int tile) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = shape_neighbour(board->shape, board->blank, direction);
        if (cell != NO_CELL && board->tiles[cell] == tile) return direction;
    }
    return DIRECTIONS;
}

/* Spreadsheets write 7 as 7.0. Any other point separates two moves. */
static const char *skip_zero_fraction(const char *at) {
    if (!match(at, ".0")) return at;
    const char *end = at + 1 + strspn(at + 1, "0");
    return is_digit(*end) ? at : end;
}

static bool read_tile(Replay *replay) {
    if (!is_digit(*replay->at))
        return fail_at(replay, replay->at,
                       "is not a tile's number; for directions, use --notation blank or tile");
    int tile = scan_number(&replay->at);
    replay->at = skip_zero_fraction(replay->at);
    return play(replay, toward_tile(replay->board, tile), 1);
}

/* Past separators and comments. */
static const char *skip_filler(const char *at) {
    for (;;) {
        const char *before = at;
        if (*at == '#' || match(at, "//")) at += strcspn(at, "\r\n");
        at += match(at, "->");
        if (*at == '-' && !is_digit(at[1])) at++;
        at += strspn(at, " \t\r\n,;.|[](){}'\"");
        if (at == before) return at;
    }
}

bool read_moves(const char *text, const Board *start, Notation notation, Metric metric,
                Moves *moves, size_t *length, Error *error) {
    Buffer decoded = {0};
    decode_all(text_of(text), &decoded);
    text = buffer_text(&decoded).start;
    Replay replay = {text,  text,  notation,          metric, board_copy(start),
                     moves, error, .last = DIRECTIONS};
    bool ok = replay.board && !decoded.failed;
    if (!ok) fail_memory(error);
    while (ok && *(replay.at = skip_filler(replay.at)))
        ok = notation == NOTATION_NUMBERS ? read_tile(&replay) : read_direction(&replay);
    free(replay.board);
    buffer_free(&decoded);
    if (!ok) moves_free(moves);
    *length = ok ? replay.length : 0;
    return ok;
}

char *number_named_moves(const char *text, const Labels *names) {
    Buffer decoded = {0}, numbers = {0};
    decode_all(text_of(text), &decoded);
    buffer_put(&numbers, ' ');
    for (Text rest = buffer_text(&decoded), word; (word = text_word(&rest, LABEL_BREAKS)).size;) {
        char digits[MAX_DIGITS];
        if (*word.start == '#') {
            rest = text_from(rest, rest.start + strcspn(rest.start, "\n"));
            continue;
        }
        uint64_t tile = (uint64_t)labels_find(names, word);
        buffer_add(&numbers, text_between(digits, put_number(digits, tile)));
        buffer_put(&numbers, ' ');
    }
    if (decoded.failed || numbers.failed) buffer_free(&numbers);
    buffer_free(&decoded);
    return numbers.bytes;
}

bool play_moves(const char *text, Board *board, Notation notation, Error *error) {
    Moves moves = {0};
    size_t length = 0;
    if (!read_moves(text, board, notation, METRIC_STM, &moves, &length, error)) return false;
    size_t legal = moves_play(&moves, board);
    moves_free(&moves);
    return legal == length || fail_input(error, "moves",
                                         "step %zu of the scramble leaves the board, if moves name "
                                         "the way the %s goes; check --size, --goal and --notation",
                                         legal + 1, notation_name(notation));
}
