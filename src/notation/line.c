#include "notation/line.h"

#include <stdlib.h>

#include "text/decode.h"

static const char BREAKS[] = " \t\n,;|&/\\\"'`[]:=()", PADDING[] = " \t,;|\"";

typedef struct {
    int words, cells, numbers, marks;
    Text longest; /* run of cells, with the separators that no word claims */
} Census;

/* Mostly letters, a date, a size, a label's number or a note in round brackets. A packed board has
 * more digits, and a lone letter is a mistyped cell. */
static bool is_word(Text word, Text line) {
    size_t digits = text_count(word, "0123456789"), letters = 0;
    const char *after = text_end(word) + strspn(text_end(word), " ");
    if (after < text_end(line) && is_among(*after, ":=")) return true;
    if (word.start > line.start && word.start[-1] == '(' &&
        after + strcspn(after, "()\n") < text_end(line))
        return true;
    bool hex = text_count(word, "0123456789abcdef") == word.size &&
               ((digits && (word.size > 2 || word.size == line.size)) || *after == '/' ||
                (word.start > line.start && word.start[-1] == '/'));
    if (digits == word.size || hex || is_blank_mark(word)) return false;
    for (const char *at = word.start; at < text_end(word); at++)
        letters += is_letter(*at) || (*at & 0x80 && (*at != NOT_UTF8 || !digits));
    bool date = word.size >= 10 && digits >= 8 && word.start[4] == '-' && word.start[7] == '-';
    return date || (*word.start == '#' && digits + 1 == word.size) ||
           (digits < 7 && word.size < 8 && find_size(word, &(StatedSize){0})) ||
           (digits < 5 && *word.start != '#' &&
            (is_digit(*word.start)
                 ? letters > digits + 1
                 : letters + (digits && digits < 3) > 1 && letters + 1 >= digits));
}

static Census take_census(Text text) {
    Census census = {.longest = {text.start, 0}};
    const char *start = text.start;
    int run = 0;
    for (Text rest = text, word = text; word.size;) {
        word = text_word(&rest, BREAKS);
        if (word.size && !is_word(word, text)) {
            run++;
            census.cells++;
            census.numbers += text_numbers(word) > 0;
            census.marks += is_blank_mark(word);
            continue;
        }
        Text cells = text_between(start, word.size ? word.start : text_end(text));
        if (word.size)
            cells.size -= (size_t)(text_end(cells) - text_end(text_trim(cells, " \t,;|(")));
        if (run && cells.size > census.longest.size) census.longest = cells;
        census.words += word.size > 0;
        for (start = text_end(word); start < text_end(text) && is_among(*start, ":=)\"");)
            start += 1 + (start[1] == ':');
        while (start < text_end(text) &&
               (is_among(*start, ",;|\t") || (*start == ' ' && is_among(start[1], ":=")) ||
                is_among(*start, ":=")))
            start++;
        run = 0;
    }
    return census;
}

static bool looks_like_board(Text cells) {
    size_t numbers = text_numbers(cells), small = count_numbers_up_to(cells, numbers + 1);
    return numbers >= 4 ? text_has(cells, '/') || 2 * small > numbers : looks_packed(cells);
}

static bool is_board(const Grid *grid, Text cells) {
    Row *row = row_read(cells, 0);
    bool good = row && (row->width || row->count >= 9) &&
                find_reading((Rows){&row, 1, &(Context){.size = grid->context.size}}).rows;
    row_free(row);
    return good;
}

static void add_cells(Grid *grid, Text line, Text cells, bool optional) {
    Row *row = row_read(cells, (size_t)(cells.start - line.start));
    if (row) row->optional = optional;
    if (row && optional && row_is_whole(row) && text_numbers(cells) < 4)
        row_free(row);
    else
        grid_add(grid, row);
}

static void add_text(Grid *grid, Text text, Caption caption) {
    Entry *entry = calloc(1, sizeof *entry);
    Buffer copy = {0};
    if (entry) buffer_add(&copy, text);
    if (entry) entry->text = copy.bytes;
    if (copy.failed) free(entry);
    grid_caption(grid, caption);
    grid_add(grid, copy.failed ? NULL : row_of_entry(entry));
}

/* ---- Comments and indices ---- */

/* A # is also the blank among numbers, a spreadsheet's #REF!, and a number, as in "Puzzle #2". */
static bool hash_starts_comment(const Grid *grid, Text before, Text after) {
    Text word = {after.start, strspn(after.start, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0123456789")};
    if (*after.start == ',' || text_among(word, "n/a") ||
        (word.size > 2 && is_among(*text_end(word), "!?")))
        return false;
    if (is_digit(*after.start) && before.size) return !is_letter(text_end(before)[-1]);
    if (is_digit(*after.start))
        return !(*text_end(word) == ':' || text_count(after, "0123456789") > 8) ||
               (is_board(grid, after) &&
                !is_board(grid, text_between(text_end(word), text_end(after))));
    if (text_count(after, "0123456789 \t,;|/") < after.size) return true;
    return !(before.size && text_numbers(after) > (text_numbers(before) > 1) &&
             !is_board(grid, before)) &&
           !is_board(grid, text_between(before.start, text_end(after)));
}

static Text without_comment(const Grid *grid, Text line) {
    bool first_hash = true;
    for (const char *at = line.start; at < text_end(line); at++) {
        if (*at != '#' && *at != '%' && *at != '/') continue;
        Text before = text_between(line.start, at), after = text_between(at + 1, text_end(line));
        bool spaced = at == line.start || is_among(at[-1], " \t,");
        if (*at == '#' ? !first_hash || hash_starts_comment(grid, text_trim(before, " \t"), after)
                       : spaced && (*at == '%' || at[1] == '/'))
            return before;
        first_hash &= *at != '#';
    }
    return line;
}

/* Such as #7, 7. or 7); a bullet; or a number that stands well apart from a long list. */
static Text without_index(const Grid *grid, Text text) {
    const char *start = text.start + strspn(text.start, " "), *at = start + is_among(*start, "#-*");
    if (at > start && *at == ' ' && is_board(grid, text_between(at, text_end(text))))
        return text_between(at, text_end(text));
    if (is_among(*start, "-*")) return text;
    if (!is_digit(*at)) return text;
    scan_number(&at);
    Text rest = text_trim(
        text_between(at + (at < text_end(text) && is_among(*at, ".):")), text_end(text)), " ");
    size_t numbers = text_numbers(rest);
    bool marked =
        *start == '#' || *at == ')' || (*at == '.' && at[1] == ' ' && !text_has(rest, '.'));
    bool apart =
        strspn(at, " ") >= 3 && (numbers == 9 || numbers > 13) && text_count(rest, " ") < numbers;
    return rest.size && (marked || apart) ? rest : text;
}

/* ---- Lines without a board ---- */

static bool looks_like_moves(Text text, bool expected) {
    Text rest = text;
    if (expected && text_among(text_word(&rest, " ,"), "left right up down") &&
        text_among(text_word(&rest, " ,"), "left right up down"))
        return true;
    size_t moves = text_count(text, expected ? "LRUDlrud\x86" : "LRUD\x86"),
           letters = 0; /* or arrows */
    for (const char *at = text.start; at < text_end(text); at++)
        letters += is_letter(*at) || *at == '\x86';
    size_t slips = expected && (letters < text.size || letters > 7) ? (moves + 2) / 4 : 0;
    return moves > !expected && !is_digit(*text.start) && text_numbers(text) <= moves + slips &&
           letters - moves <= slips;
}

/* A title may give the role or the size of what follows, name the goal, or be a scramble. */
static void read_title(Grid *grid, Text line, Text text, Census census) {
    Caption caption = {GAP_TITLE, .size_lasts = true};
    int sides = find_size(text, &caption.size);
    Text label = text_trim(text, PADDING), value = label, words = label;
    for (const char *at = text_end(label); at-- > label.start;)
        if (is_among(*at, ":="))
            label.size = (size_t)(at - label.start),
            value = text_trim(text_between(at + 1, text_end(text)), PADDING);
    bool colon = value.start != label.start;
    if (!colon && name_role(text_word(&words, BREAKS)) == ROLE_GOAL &&
        text_among(text_trim(words, PADDING), "first last snail"))
        value = text_trim(words, PADDING), label = text_of("goal");
    caption.role = colon ? label_role(label) : name_role(label);
    bool named = caption.role == ROLE_SCRAMBLE || grid->caption.role == ROLE_SCRAMBLE;
    bool expected = named || sides || grid->context.size.width || grid->context.stated.width ||
                    grid->caption.size.width;
    bool has_value = value.start != label.start && value.size;
    if ((caption.role <= ROLE_SCRAMBLE && looks_like_moves(value, expected)) ||
        (has_value && !text_numbers(value) &&
         (caption.role == ROLE_SCRAMBLE ||
          (caption.role == ROLE_GOAL && text_count(value, " ") < 2)))) {
        add_text(grid, value, caption);
    } else if (!sides && (caption.role ? role_is_state(caption.role) && text_numbers(value) > 3
                                       : census.numbers >= census.words)) {
        if (colon) grid_caption(grid, caption);
        bool optional = (colon && !caption.role) ||
                        (census.numbers < 4 && census.longest.size < 14 &&
                         (!is_digit(*label.start) ||
                          (census.numbers == census.words && census.longest.size < 8)));
        add_cells(grid, line, value, optional);
    } else {
        if ((has_value && !sides) || text_among(label, colon ? "" : "end solved finish"))
            caption.role = ROLE_NONE;
        grid_caption(grid, caption);
    }
}

/* Without words or numbers: a border, marks, column letters, or a board gone wrong. */
static void read_symbols(Grid *grid, Text line, Text text, Census census) {
    Text letters = text_trim(text, PADDING);
    bool marks = census.marks == census.cells && !text_has(text, '/');
    bool lettered =
        is_letter(*letters.start) && text_end(letters)[-1] - *letters.start == census.cells - 1;
    if (marks && (text_has(text, '-') ||
                  (census.cells == 1 && letters.size > 1 && !is_letter(*letters.start))))
        return;
    if (marks || *letters.start == '#' ||
        (!lettered && census.cells > 1 &&
         text_count(text, "abcdefghijklmnopqrstuvwxyzABCEFGHIJKMNOPQSTVWXYZ")))
        add_cells(grid, line, text, marks && census.cells > 1);
    else
        read_title(grid, line, text, (Census){.words = 1});
}

/* ---- Lines with words ---- */

static bool is_mostly_words(Text text, StatedSize *size) {
    Census census = take_census(text);
    return census.numbers <= census.words + find_size(text, size);
}

static void read_labelled(Grid *grid, Text line, Text text, Census census) {
    Text cells = census.longest, label = text_trim(text_between(text.start, cells.start), PADDING);
    Text note = text_between(text_end(cells), text_end(text)), name = label;
    name = text_trim(text_word(&name, BREAKS), "0123456789");
    bool colon = label.size && is_among(text_end(label)[-1], ":="),
         is_row = colon && text_among(name, "row r ");
    is_row |= colon && !name.size;
    Caption caption = {label.size && !is_row, colon ? label_role(label) : name_role(label),
                       .size = {0}};
    caption.gap = label.size && !is_row ? GAP_TITLE : GAP_NONE;
    bool promised = (is_row || (caption.role && colon)) && text_numbers(cells) > 1;
    promised |=
        caption.role && text_count(cells, "0123456789") > 4 && text_trim(cells, " ").size >= 8;
    promised |= role_is_state(caption.role) && colon && text_numbers(label) &&
                text_numbers(cells) && !find_size(label, &(StatedSize){0});
    if (caption.role == ROLE_MOVES ? !text_has(cells, '/')
                                   : !promised && !looks_like_board(cells)) {
        read_title(grid, line, text, census);
        return;
    }
    Text inner = text_trim(cells, " ");
    bool sound = is_mostly_words(label, &caption.size) && is_mostly_words(note, &caption.size) &&
                 *inner.start != '/' && !(note.size && text_end(inner)[-1] == '/') &&
                 (colon || caption.role || caption.size.width || text_has(cells, '/') ||
                  text_count(cells, "0123456789") > 5);
    if (sound) grid_caption(grid, caption);
    cells.size -= is_among(text_end(cells)[-1], "?!") && is_digit(text_end(cells)[-2]) &&
                  text_numbers(cells) > 3;
    add_cells(grid, line, sound ? cells : text, false);
}

/* A word whose letters could all be tiles of a board as wide. */
static bool is_packed_row(Text word) {
    size_t tiles = 0;
    for (const char *at = word.start; at < text_end(word); at++)
        tiles += is_digit(*at) || *at == '_' ||
                 (is_letter(*at) && (size_t)(to_lower(*at) - 'a' + 10) < word.size * word.size);
    return tiles == word.size && word.size <= LONGEST_PACKED_ROW &&
           text_count(word, "0123456789_") + (word.size == 4) > 0 && !name_role(word) &&
           !find_size(word, &(StatedSize){0});
}

/* Whether slashes part it as they do a board's rows, whatever stands between them. */
static bool has_rows(Text text, Census census) {
    size_t rows = text_count(text, "/") + 1;
    bool square = rows > 2 && (text.size + 1 - rows == rows * rows ||
                               (size_t)(census.words + census.cells) == rows * rows);
    bool dense = !text_has(text, ' ') && 2 * text_count(text, "0123456789/") > text.size;
    return rows > 1 && !text_count(text, ":=") &&
           ((square && !census.numbers) || dense || looks_packed(text));
}

/* Where a goal's label follows a board on its line; else the line's end. */
static const char *find_goal_label(Text text) {
    for (Text rest = text, word; (word = text_word(&rest, BREAKS)).size;)
        if (is_letter(*word.start) && role_is_goal(name_role(word)))
            return text_count(rest, "0123456789") > 2 &&
                           text_count(text_between(text.start, word.start), "0123456789") > 3
                       ? word.start
                       : text_end(text);
    return text_end(text);
}

void read_line(Grid *grid, Text line) {
    Text text = without_comment(grid, line), plain = text_trim(line, " \t");
    if (!plain.size) grid_caption(grid, (Caption){.gap = GAP_LINE});
    if (!text_trim(text, " \t").size) {
        if (text_numbers(plain) && text_count(plain, "0123456789 \t") + 1 == plain.size &&
            plain.start[1] == ' ' && !count_numbers_up_to(plain, 0))
            add_cells(grid, line, plain, true);
        return;
    }
    text = without_index(grid, text);
    plain = text_trim(text, " \t");
    if (is_digit(*plain.start) && text_count(plain, "0123456789 \t,;/") == plain.size) {
        add_cells(grid, line, text, false);
        return;
    }
    Census census = take_census(text);
    const char *goal = census.words ? find_goal_label(text) : text_end(text);
    if (goal < text_end(text)) {
        Text first = text_trim(text_between(text.start, goal), PADDING),
             second = text_between(goal, text_end(text));
        read_labelled(grid, line, first, take_census(first));
        read_labelled(grid, line, second, take_census(second));
    } else if (census.words && (is_packed_row(plain) || has_rows(plain, census))) {
        add_cells(grid, line, text, is_packed_row(plain));
    } else if (census.words ||
               (is_among(*plain.start, "LRUDlrud") && looks_like_moves(plain, true))) {
        read_labelled(grid, line, text, census);
    } else if (census.numbers) {
        add_cells(grid, line, text, false);
    } else if (census.cells) {
        read_symbols(grid, line, text, census);
    }
}
