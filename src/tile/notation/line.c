#include "tile/notation/line.h"

#include <stdlib.h>

#include "text/decode.h"

static const char BREAKS[] = " \t\n,;|&/\\\"'`[]:=()", PADDING[] = " \t,;|\"*",
                  CELLS[] = "0123456789 \t,;|/";

enum { MANY_DIGITS = 5 }; /* more than a name or a year has, so perhaps a packed board */

typedef struct {
    int words, cells;
    int spelled;        /* words that are numbers */
    int numbers, marks; /* among the cells */
    Text longest;       /* run of cells, with the separators that no word claims */
} WordCounts;

/* Mostly letters, a date, a size, a label's number or a note in round brackets. A packed board has
 * more digits, and a lone letter is a mistyped cell. */
static bool is_word(Text word, Text line) {
    const char *after = text_end(word) + strspn(text_end(word), " ");
    char before = text_last(text_between(line.start, word.start));
    bool is_label = after < text_end(line) && is_among(*after, ":=");
    if (is_label || (before == '(' && after + strcspn(after, "()\n") < text_end(line))) return true;
    size_t digits = text_digits(word), letters = 0;
    bool like_row = before == '/' || *after == '/' || (digits && word.size > 2);
    bool is_hex =
        text_is_all(word, "0123456789abcdef") && (like_row || (digits && word.size == line.size));
    if (digits == word.size || is_hex || is_blank_mark(word)) return false;
    if (*word.start == '#') return digits + 1 == word.size && word.size < UNMISTAKABLE;
    bool is_date = word.size >= 10 && digits >= 8 && word.start[4] == '-' && word.start[7] == '-';
    if (is_date || (word.size < sizeof "100x100" && has_size(word))) return true;
    for (const char *at = word.start; at < text_end(word); at++)
        letters += is_letter(*at) || (*at & 0x80 && (*at != NOT_UTF8 || !digits));
    if (digits >= MANY_DIGITS) return false;
    if (is_digit(*word.start)) return letters > digits + 1;
    return letters + 1 >= digits && letters > !digits;
}

/* Past the colon, closing marks and separators that go with a word. */
static const char *skip_punctuation(const char *at, const char *end) {
    while (at < end && (is_among(*at, ":=)\",;|\t") || (*at == ' ' && is_among(at[1], ":=")))) at++;
    return end - at > 2 && strncmp(at, "** ", 3) == 0 ? at + 2 : at; /* Markdown's bold */
}

static WordCounts count_words(Text text) {
    WordCounts counts = {.longest = {text.start, 0}};
    const char *start = text.start;
    int cells_before = 0;
    for (Text rest = text, word = text; word.size;) {
        word = text_word(&rest, BREAKS);
        if (word.size && !is_word(word, text)) {
            counts.cells++;
            counts.numbers += text_digits(word) > 0;
            counts.marks += is_blank_mark(word);
            continue;
        }
        if (start > word.start) start = word.start; /* the word is punctuation that was skipped */
        Text run = text_between(start, word.start);
        if (word.size) run = text_between(start, text_end(text_trim(run, " \t,;|(")));
        if (counts.cells > cells_before && run.size > counts.longest.size) counts.longest = run;
        counts.words += word.size > 0;
        counts.spelled += text_among(word, "zero one two three four five six seven eight nine ten "
                                           "eleven twelve thirteen fourteen fifteen");
        start = skip_punctuation(text_end(word), text_end(text));
        cells_before = counts.cells;
    }
    return counts;
}

static bool looks_like_board(Text cells) {
    size_t numbers = text_numbers(cells), tiles = count_numbers_up_to(cells, numbers + 1);
    if (numbers < FEWEST_CELLS) return looks_packed(cells);
    return text_has(cells, '/') || 2 * tiles > numbers;
}

static bool is_board(const Grid *grid, Text cells) {
    Row *row = row_read(cells, 0);
    bool good = row && (row->width || row->count >= UNMISTAKABLE) &&
                find_reading((Rows){&row, 1, &(Context){.size = grid->context.size}}).rows;
    row_free(row);
    return good;
}

static void add_cells(Grid *grid, Text line, Text cells, bool optional) {
    Row *row = row_read(cells, (size_t)(cells.start - line.start));
    if (row) row->optional = optional;
    if (row && optional && row_is_whole(row) && text_numbers(cells) < FEWEST_CELLS)
        row_free(row);
    else
        grid_add(grid, row);
}

static void add_text(Grid *grid, Text text) {
    Buffer copy = {0};
    buffer_add(&copy, text);
    Entry *entry = copy.failed ? NULL : calloc(1, sizeof *entry);
    if (entry)
        entry->text = copy.bytes;
    else
        buffer_free(&copy);
    grid_add(grid, row_of_entry(entry));
}

/* ---- Comments and indices ---- */

/* A # is also the blank among numbers, a spreadsheet's #REF!, and a number, as in "Puzzle #2". */
static bool hash_starts_comment(const Grid *grid, Text before, Text after) {
    Text word = {after.start, strspn(after.start, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0123456789")};
    bool bad_cell = text_among(word, "n/a") || (word.size > 2 && is_among(*text_end(word), "!?"));
    bool only_cells = text_is_all(after, CELLS);
    if (*after.start == ',' || bad_cell) return false;
    if (only_cells && is_board(grid, text_from(after, before.start))) return false;
    if (!is_digit(*after.start)) {
        size_t figures = text_numbers(before) > 1; /* that may follow cells as a remark */
        return !only_cells || !before.size || text_numbers(after) <= figures ||
               is_board(grid, before);
    }
    if (before.size) return !is_letter(text_last(before));
    bool is_index = *text_end(word) == ':' || text_digits(after) >= UNMISTAKABLE;
    return !is_index ||
           (is_board(grid, after) && !is_board(grid, text_from(after, text_end(word))));
}

static const char *find_comment(const Grid *grid, Text line) {
    bool first_hash = true;
    for (const char *at = line.start; at < text_end(line); at++) {
        if (*at != '#' && *at != '%' && *at != '/') continue;
        bool spaced = at == line.start || is_among(at[-1], " \t,");
        if (spaced && (*at == '%' || strncmp(at, "//", 2) == 0)) return at;
        if (*at != '#') continue;
        Text before = text_trim(text_between(line.start, at), " \t");
        if (!first_hash || hash_starts_comment(grid, before, text_from(line, at + 1))) return at;
        first_hash = false;
    }
    return text_end(line);
}

/* A comment or a note is a label only as the second of a pair: "# start", and later "# goal". */
static void read_remark(Grid *grid, Text remark) {
    Role role = text_digits(remark) ? ROLE_NONE : name_role(remark);
    if (role == ROLE_GOAL && grid->after_start) grid_caption(grid, (Caption){.role = role});
    grid->after_start |= role == ROLE_START;
}

/* Such as #7, 7. or 7); a bullet; or a number that stands well apart from a long list. */
static Text without_index(const Grid *grid, Text text) {
    const char *start = text.start + strspn(text.start, " "), *at = start + (*start == '#');
    if (is_among(*start, "#-*") && start[1] == ' ' && is_board(grid, text_from(text, start + 1)))
        return text_from(text, start + 1);
    if (!is_digit(*at)) return text;
    scan_number(&at);
    bool dotted = at < text_end(text) && is_among(*at, ".):");
    Text rest = text_trim(text_from(text, at + dotted), " ");
    bool marked =
        *start == '#' || *at == ')' || (*at == '.' && at[1] == ' ' && !text_has(rest, '.'));
    size_t numbers = strspn(at, " ") > 2 ? text_numbers(rest) : 0;
    bool apart = numbers >= UNMISTAKABLE && text_count(rest, " ") < numbers;
    return rest.size && (marked || apart) ? rest : text;
}

/* ---- Lines without a board ---- */

/* Where moves are `expected`, they may be words or in lower case, and a quarter may be typos. */
static bool looks_like_moves(Text text, bool expected) {
    static const char DIRECTIONS_IN_WORDS[] = "left right up down";
    Text rest = text;
    if (expected && text_among(text_word(&rest, " ,"), DIRECTIONS_IN_WORDS) &&
        text_among(text_word(&rest, " ,"), DIRECTIONS_IN_WORDS))
        return true;
    size_t arrows = text_count(text, "\x86"), letters = arrows; /* the second byte of each */
    size_t moves = arrows + text_count(text, expected ? "LRUDlrud" : "LRUD");
    for (size_t i = 0; i < text.size; i++) letters += is_letter(text.start[i]);
    bool is_short_word = letters == text.size && letters < 8;
    size_t typos = expected && !is_short_word ? (moves + 2) / 4 : 0;
    return moves > !expected && !is_digit(*text.start) && text_numbers(text) <= moves + typos &&
           letters - moves <= typos;
}

/* Unlike a sentence that says what the exercise is for. */
static bool describes_goal(Text value) {
    for (Text rest = value, word; (word = text_word(&rest, BREAKS)).size;)
        if (text_among(word, "blank empty zero gap snail spiral")) return true;
    return text_count(value, " ") < 2;
}

/* A title may give the role or the size of what follows, name the goal, or be a scramble. */
static void read_title(Grid *grid, Text line, Text text, WordCounts counts) {
    Caption caption = {GAP_TITLE, .size_lasts = true};
    bool sized = find_size(text, &caption.size);
    Text title = text_trim(text, PADDING), rest = title;
    Text label = text_between(title.start, text_end(text_word(&rest, ":=")));
    bool colon = rest.size;
    if (!colon) {
        rest = title;
        Text first = text_word(&rest, BREAKS);
        if (text_among(text_trim(rest, PADDING), "first last snail row fringe") &&
            name_role(first) == ROLE_GOAL)
            label = first;
    }
    bool labelled = label.size < title.size;
    Text value = labelled ? text_trim(text_from(title, text_end(label) + 1), PADDING) : title;
    Role role = caption.role = colon ? label_role(label) : name_role(label);
    caption.may_be_goal = !role && mentions_goal(title);

    const Context *context = &grid->context;
    bool expected = role == ROLE_SCRAMBLE || grid->caption.role == ROLE_SCRAMBLE || sized ||
                    context->size.width || context->stated.width || grid->caption.size.width;
    Text noted = value, moves = text_last(value) == ')' ? text_word(&noted, "(") : value;
    bool is_scramble = (!labelled || role <= ROLE_SCRAMBLE) && looks_like_moves(moves, expected);
    bool is_named = labelled && value.size && !text_digits(value) &&
                    (role == ROLE_SCRAMBLE || (role == ROLE_GOAL && describes_goal(value)));
    bool like_board = text_count(value, "/") > 1 || text_is_all(value, "0123456789_");
    bool is_bad_board = role_is_state(role) && !text_among(label, "puzzle") && labelled &&
                        like_board && value.size >= MANY_DIGITS && !text_has(value, ':');
    bool has_cells = role ? role_is_state(role) && text_numbers(value) >= FEWEST_CELLS
                          : counts.numbers >= counts.words;
    if (is_scramble || is_named) {
        if (!labelled) caption.role = ROLE_NONE;
        grid_caption(grid, caption);
        add_text(grid, is_scramble ? moves : value);
    } else if (!sized && (has_cells || is_bad_board)) {
        /* Such as "Day 3" and "3 easy", which are titles unless they fit into a grid. */
        size_t longest = is_digit(*title.start) ? sizeof "1 2 3 4" : sizeof "1234 1234 123";
        bool is_brief = counts.numbers < FEWEST_CELLS && counts.longest.size < longest &&
                        (!is_digit(*title.start) || counts.numbers == counts.words);
        if (colon) grid_caption(grid, caption);
        add_cells(grid, line, value, !is_bad_board && (is_brief || (colon && !role)));
    } else {
        bool is_remark = labelled && value.size && !sized;
        if (is_remark || text_among(title, "end solved finish")) caption.role = ROLE_NONE;
        grid_caption(grid, caption);
    }
}

/* Without words or numbers: a border, marks, column letters, or a board gone wrong. */
static void read_symbols(Grid *grid, Text line, Text text, WordCounts counts) {
    static const char NO_MOVES[] = "abcdefghijklmnopqrstuvwxyzABCEFGHIJKMNOPQSTVWXYZ";
    Text symbols = text_trim(text, " \t,;|\"");
    char first = *symbols.start;
    bool marks = counts.marks == counts.cells && !text_has(text, '/'), several = counts.cells > 1;
    bool is_rule = text_has(text, '-') || (!several && symbols.size > 1 && !is_letter(first));
    bool is_alphabet = is_letter(first) && text_last(symbols) - first == counts.cells - 1;
    if (marks && is_rule) return;
    if (marks || first == '#' || (several && !is_alphabet && text_count(text, NO_MOVES)))
        add_cells(grid, line, text, marks && several);
    else
        read_title(grid, line, text, (WordCounts){.words = 1});
}

/* ---- Lines with words ---- */

static bool is_mostly_words(Text text, StatedSize *size) {
    WordCounts counts = count_words(text);
    return counts.numbers <= counts.words + find_size(text, size);
}

/* Whether a label makes its cells a board or a row, however little they look like one. */
static bool label_names_cells(Text label, Role role, bool is_row, Text cells) {
    bool colon = is_among(text_last(label), ":=");
    bool numbered = role_is_state(role) && text_digits(label) && !has_size(label);
    if (colon && (role || is_row) && text_numbers(cells) > !numbered) return true;
    return role && text_digits(cells) >= MANY_DIGITS &&
           text_trim(cells, " ").size + 1 >= UNMISTAKABLE;
}

static void read_labelled(Grid *grid, Text line, Text text, WordCounts counts) {
    Text cells = counts.longest, inner = text_trim(cells, " ");
    Text label = text_trim(text_between(text.start, cells.start), PADDING), words = label;
    Text name = text_trim(text_word(&words, BREAKS), "0123456789");
    Text note = text_from(text, text_end(cells));
    bool colon = is_among(text_last(label), ":="), slashes = text_has(cells, '/');
    bool is_row = colon && (!name.size || text_among(name, "row r"));
    Role role = colon ? label_role(label) : name_role(label);
    bool is_board = role == ROLE_MOVES
                        ? slashes
                        : label_names_cells(label, role, is_row, cells) || looks_like_board(cells);
    if (!is_board) {
        read_title(grid, line, text, counts);
        return;
    }
    /* Unless the words are surely a label and a note, they are bad cells. */
    Caption caption = {label.size && !is_row ? GAP_TITLE : GAP_NONE, .role = role};
    caption.may_be_goal = !role && mentions_goal(label);
    bool in_a_row = *inner.start == '/' || (note.size && text_last(inner) == '/');
    bool sound =
        is_mostly_words(label, &caption.size) && is_mostly_words(note, &caption.size) &&
        !in_a_row &&
        (colon || role || caption.size.width || slashes || text_digits(cells) > MANY_DIGITS);
    if (sound) grid_caption(grid, caption);
    if (sound) read_remark(grid, note);
    bool ends_sentence = is_among(text_last(cells), "?!") && text_numbers(cells) >= FEWEST_CELLS &&
                         is_digit(text_end(cells)[-2]);
    cells.size -= ends_sentence;
    add_cells(grid, line, sound ? cells : text, false);
}

/* A word whose letters could all be tiles of a board as wide. Only 4x4 has rows of letters alone.
 */
static bool is_packed_row(Text word) {
    if (word.size > LONGEST_PACKED_ROW || name_role(word) || has_size(word)) return false;
    for (const char *at = word.start; at < text_end(word); at++) {
        bool is_tile = is_letter(*at) && (size_t)to_lower(*at) - 'a' + 10 < word.size * word.size;
        if (!is_tile && !is_digit(*at) && *at != '_') return false;
    }
    return word.size == 4 || text_count(word, "0123456789_");
}

/* Whether words are bad cells: numbers spelled out, or parted by slashes as a board's rows are. */
static bool words_are_cells(Text text, WordCounts counts) {
    size_t slashes = text_count(text, "/"), square = (slashes + 1) * (slashes + 1);
    size_t items = (size_t)counts.words + (size_t)counts.cells;
    if (text_count(text, ":=")) return false;
    if (counts.spelled == counts.words && items > 2) return counts.words > 1;
    bool few_numbers = counts.numbers <= counts.words;
    bool may_be_label = !few_numbers && (size_t)counts.words > slashes;
    bool is_square =
        (items == square && !may_be_label) || (few_numbers && text.size - slashes == square);
    if (slashes > 1 && is_square) return true;
    bool mostly_digits = 2 * (text_digits(text) + slashes) > text.size;
    return slashes && !text_count(text, " \t") && (mostly_digits || looks_packed(text));
}

/* Where a goal's label follows a board on its line; else NULL. */
static const char *find_goal_label(Text text) {
    for (Text rest = text, word; (word = text_word(&rest, BREAKS)).size;) {
        if (!is_letter(*word.start) || !role_is_goal(name_role(word))) continue;
        size_t before = text_digits(text_between(text.start, word.start));
        return before >= FEWEST_CELLS && text_digits(rest) + 1 >= FEWEST_CELLS ? word.start : NULL;
    }
    return NULL;
}

/* "# 7 8" may be a row that starts with the blank. Under "# goal", a comment may be that goal. */
static void read_comment(Grid *grid, Text line, Text comment) {
    if (grid->caption.gap != GAP_TITLE) grid->caption.role = ROLE_NONE;
    read_remark(grid, comment);
    Text tiles = text_from(comment, comment.start + 1);
    if (*tiles.start == ' ' && tiles.size && text_is_all(tiles, "0123456789 \t") &&
        !count_numbers_up_to(tiles, 0))
        add_cells(grid, line, comment, true);
}

void read_line(Grid *grid, Text line) {
    Text text = text_between(line.start, find_comment(grid, line));
    Text comment = text_trim(text_from(line, text_end(text)), " \t");
    if (text_is_all(text, " \t")) {
        if (comment.size) read_comment(grid, line, comment);
        if (!comment.size) grid_caption(grid, (Caption){.gap = GAP_LINE});
        return;
    }
    if (comment.size) read_remark(grid, comment);
    text = without_index(grid, text);
    Text plain = text_trim(text, " \t");
    if (is_digit(*plain.start) && text_count(plain, CELLS) == plain.size) {
        add_cells(grid, line, text, false);
        return;
    }
    WordCounts counts = count_words(text);
    const char *goal = counts.words ? find_goal_label(text) : NULL;
    bool is_moves = is_among(*plain.start, "LRUDlrud") && looks_like_moves(plain, true);
    bool is_packed = counts.words && is_packed_row(plain);
    if (goal) {
        Text first = text_trim(text_between(text.start, goal), PADDING);
        read_labelled(grid, line, first, count_words(first));
        read_labelled(grid, line, text_from(text, goal), count_words(text_from(text, goal)));
    } else if (is_packed || (counts.words && words_are_cells(plain, counts))) {
        add_cells(grid, line, text, is_packed);
    } else if (counts.words || is_moves) {
        read_labelled(grid, line, text, counts);
    } else if (counts.numbers) {
        add_cells(grid, line, text, false);
    } else if (counts.cells) {
        read_symbols(grid, line, text, counts);
    }
}
