#include "notation/phrase.h"

#include <string.h>

#include "notation/ahead.h"
#include "notation/packed.h"

/* The state of one pass over a line. */
typedef struct {
    Phrases *phrases;
    Scanner *scanner;
    size_t line;
    bool in_string;
    const char *quote; /* that closes the string that the scanner has stepped into */

    bool wordy, found; /* words, and rows, so far */
    Separator before;  /* the strongest since the last cell */
    int fields;        /* separators that end a field, so far */
    int unfilled;      /* of those, since the last cell */
    bool bar_first;    /* the line is a table's, whose outer bars enclose no field */
    int numbers;       /* cells of the run that are written with digits */
    bool announced;    /* the last word was one such as "board" */
    Text word;         /* right before or after the run, if the line has no other */
    Row model;
    Text words[MAX_PACKED_WORDS]; /* the first cells as written */
} Pass;

static uint16_t clamp(size_t column) {
    return column < UINT16_MAX ? (uint16_t)column : UINT16_MAX;
}

static void push(Pass *pass, Cell cell, Text text) {
    Run *run = &pass->phrases->run;
    if (run->count < MAX_PACKED_WORDS) pass->words[run->count] = text;
    if (!run_add(run, cell, pass->before, text)) pass->phrases->sheet->outbox->failed = true;
}

static Cell in_field(int value, int field) {
    return (Cell){value, clamp((size_t)field), clamp((size_t)field + 1)};
}

/* Only the separator after a run's first cell shows that it stands in a field. */
static void place_first_cell(const Pass *pass) {
    const Run *run = &pass->phrases->run;
    if (run->count == 1 && pass->unfilled)
        run->cells[0] = in_field(run->cells[0].value, pass->fields - pass->unfilled);
}

static void add_cell(Pass *pass, int value, Text text) {
    Run *run = &pass->phrases->run;
    if (!run->count) {
        pass->model = (Row){.line = pass->line, .bulleted = !value && !is_digit(*text.start)};
        pass->model.empty_first = pass->unfilled > (pass->bar_first || pass->wordy);
    }
    for (int field = pass->fields - pass->unfilled + 1; run->count && field < pass->fields; field++)
        push(pass, in_field(0, field), (Text){"", 0});
    size_t left = (size_t)(text.start - pass->scanner->start);
    Cell cell = {value, clamp(left), clamp(left + text.size)};
    place_first_cell(pass);
    if (pass->unfilled && (run->count || pass->before != BY_TAB))
        cell = in_field(value, pass->fields);
    push(pass, cell, text);
    pass->numbers += value > 0 || (text.size && (is_digit(text.start[text.size - 1]) || value));
    pass->before = BY_SPACE;
    pass->unfilled = 0;
}

/* A few numbers among words are most likely part of the sentence, or a date. */
static bool is_doubtful(const Run *run) {
    enum { SURELY_MEANT = 8 };
    if (run->count >= SURELY_MEANT) return false;
    for (int i = 0; i < run->count; i++)
        if (run->cells[i].value > 2 * run->count || run->cells[i].value == STRAY) return true;
    return run->count < MIN_SIDE * MIN_SIDE;
}

static bool is_crossed(const Pass *pass) {
    const Run *run = &pass->phrases->run;
    if (run->count != 3 || !text_among(pass->words[1], "x")) return false;
    for (int i = 0; i < 3; i += 2)
        if (run->cells[i].value < MIN_SIDE || run->cells[i].value > MAX_SIDE) return false;
    return true;
}

/* A line of marks is as a rule a divider, but not one of blanks where a grid needs a row. */
static bool is_row_of_blanks(const Pass *pass, bool among_words) {
    const Run *run = &pass->phrases->run;
    return !among_words && run->count > 1 && text_among(pass->words[0], "_ __ x ? b") &&
           sheet_lacks_a_row(pass->phrases->sheet, run->count);
}

/* Gives the sheet the rows that the run makes, if any. */
static void hand_over(Pass *pass, bool by_word, bool among_words) {
    Phrases *phrases = pass->phrases;
    Run *run = &phrases->run;
    Row *model = &pass->model;
    model->empty_last = !by_word && pass->unfilled > (pass->before == BY_BAR);
    model->doubtful = among_words && is_doubtful(run);
    model->crossed = is_crossed(pass);
    place_first_cell(pass);
    bool row = run->count > 1 || !among_words;
    if (pass->word.size) model->word = excerpt(pass->word);
    bool in_step = pass->word.size && sheet_last_width(phrases->sheet) == run->count + 1;
    if (row && pass->wordy && !phrases->labelled && !in_step) sheet_part(phrases->sheet, JOIN_GAP);
    if (run->count <= MAX_PACKED_WORDS &&
        unpack(pass->words, run->count, pass->announced, *model, phrases->sheet))
        row = true;
    else if (row)
        run_hand_over(run, 0, *model, phrases->sheet);
    if (row) phrases->labelled = pass->wordy;
    pass->found |= row;
}

/* `by_word` says that something other than the end of the line ends the run. */
static void end_run(Pass *pass, bool by_word) {
    Run *run = &pass->phrases->run;
    bool among_words = pass->wordy || by_word;
    if (run->count && (pass->numbers || is_row_of_blanks(pass, among_words)))
        hand_over(pass, by_word, among_words);
    run_cut(run, 0);
    pass->numbers = pass->unfilled = 0;
    pass->word.size = 0;
    pass->before = BY_SPACE;
    pass->wordy = among_words;
}

static void add_separator(Pass *pass, Separator separator) {
    if (separator == BY_SPACE) return;
    /* A tab beside another separator only lines things up. */
    bool padding = pass->unfilled && (separator == BY_TAB) != (pass->before == BY_TAB);
    if (separator == BY_BAR && !pass->phrases->run.count && (!pass->fields || padding))
        pass->bar_first = true;
    if (separator != BY_SLASH && !padding) {
        pass->fields++;
        pass->unfilled++;
    }
    if (pass->before == BY_TAB || (separator > pass->before && !padding)) pass->before = separator;
}

/* One word between cells is a slip, unless it names a figure after the board: "... length 22". */
static bool is_slip(const Pass *pass, Text word) {
    int count = pass->phrases->run.count;
    bool numeric = is_digit(word.start[0]) && word.size <= 3;
    if (!count && !numeric) return false;
    Scanner ahead = *pass->scanner;
    TokenKind next = next_but_separators(&ahead).kind;
    if (next == TOKEN_END) return count && (numeric || word.size == 1) && !pass->wordy;
    if (next != TOKEN_CELL) return false;
    return word.size < 3 || count < 3 || next_but_separators(&ahead).kind == TOKEN_CELL;
}

/* As in "width: 8", which with a height shapes the flat lists below. */
static void note_side(Pass *pass, Text word) {
    Scanner ahead = *pass->scanner;
    if (scan_token(&ahead).kind != TOKEN_LABEL_END) return;
    Token side = scan_token(&ahead);
    if (side.kind != TOKEN_CELL || side.value < MIN_SIDE || side.value > MAX_SIDE) return;
    if (text_among(word, "width cols columns")) pass->phrases->sheet->stated.width = side.value;
    if (text_among(word, "height rows")) pass->phrases->sheet->stated.height = side.value;
}

static void add_prose(Pass *pass, Text word) {
    Scanner ahead = *pass->scanner;
    bool first = !pass->wordy, leads = !pass->phrases->run.count;
    if (first && !leads && next_but_separators(&ahead).kind == TOKEN_END) pass->word = word;
    end_run(pass, true);
    if (first && leads) pass->word = word;
    pass->announced = text_among(word, "board tiles puzzle grid state start initial scramble");
    note_side(pass, word);
}

/* The "2." of a numbered list, which is not the 2. of a list of floats. */
static bool is_item_number(const Pass *pass, Text text) {
    if (pass->phrases->run.count || text.size < 2 || text.start[text.size - 1] != '.' ||
        !is_digit(*text.start))
        return false;
    Scanner ahead = *pass->scanner;
    Text next = scan_token(&ahead).text;
    return next.size && is_digit(next.start[next.size - 1]) && !memchr(next.start, '.', next.size);
}

static void add_word(Pass *pass, Text word) {
    Scanner ahead = *pass->scanner;
    bool bare = !pass->wordy && is_packed_row(word) &&
                (pass->phrases->run.count || next_but_separators(&ahead).kind != TOKEN_WORD);
    if (is_slip(pass, word) || (pass->announced && is_garbled(word)) ||
        (bare && !is_letter(word.start[0])))
        add_cell(pass, STRAY, word);
    else
        add_prose(pass, word);
}

/* Returns whether the bracket opens a list, having stepped back before it. */
static bool add_bracket(Pass *pass, Text bracket) {
    Scanner ahead = *pass->scanner;
    Token cell = {0};
    Bracket inside = look_inside(&ahead, *bracket.start, &cell);
    if (inside == BRACKET_CELL && !pass->wordy) {
        *pass->scanner = ahead;
        add_cell(pass, cell.value, cell.text.size ? cell.text : bracket);
        return false;
    }
    Scanner first = *pass->scanner;
    bool size = inside == BRACKET_ASIDE && scan_token(&first).kind == TOKEN_SIZE;
    if (!size && (pass->phrases->run.count || inside != BRACKET_LIST)) end_run(pass, true);
    if (inside == BRACKET_LIST) pass->scanner->at = bracket.start;
    return inside == BRACKET_LIST;
}

/* Quotes around several tokens only set them apart from the rest of the line. */
static void enter_string(Pass *pass, Text text) {
    if (pass->phrases->run.count) end_run(pass, true);
    if (pass->quote) return;
    pass->quote = pass->scanner->at - 1;
    pass->scanner->at = text.start;
    pass->unfilled = 0;
}

static Token next_token(Pass *pass) {
    Scanner *scanner = pass->scanner;
    if (pass->quote) {
        const char *end = scanner->end;
        scanner->end = pass->quote;
        Token token = scan_token(scanner);
        scanner->end = end;
        if (token.kind != TOKEN_END) return token;
        scanner->at = pass->quote + 1;
        scanner->unpaired[0] = scanner->unpaired[1] = false;
        pass->quote = NULL;
        end_run(pass, false);
        pass->wordy = true;
    }
    return scan_token(scanner);
}

static void add_size(Pass *pass, Shape size) {
    Sheet *sheet = pass->phrases->sheet;
    bool follows_list = pass->phrases->run.count == shape_cells(size);
    if (!follows_list) end_run(pass, true);
    sheet->stated = size;
    sheet->firm = !pass->found;
    if (follows_list) end_run(pass, true);
}

static bool read_tokens(Pass *pass) {
    for (;;) {
        Token token = next_token(pass);
        bool quoted = pass->in_string || pass->quote;
        switch (token.kind) {
        case TOKEN_END: end_run(pass, false); return false;
        case TOKEN_CELL:
            if (is_item_number(pass, token.text))
                end_run(pass, true);
            else
                add_cell(pass, token.value, token.text);
            break;
        case TOKEN_SEPARATOR: add_separator(pass, (Separator)token.value); break;
        case TOKEN_WORD: add_word(pass, token.text); break;
        case TOKEN_SIZE: add_size(pass, token.size); break;
        case TOKEN_STRING: enter_string(pass, token.text); break;
        case TOKEN_LABEL_END: end_run(pass, true); break;
        case TOKEN_OPEN:
            if (!quoted && add_bracket(pass, token.text)) return true;
            break;
        case TOKEN_CLOSE:
            if (quoted)
                add_separator(pass, BY_SLASH);
            else
                end_run(pass, true);
            break;
        }
    }
}

bool read_phrases(Phrases *phrases, Scanner *scanner, size_t line, bool amid) {
    Pass pass = {.phrases = phrases, .scanner = scanner, .line = line, .wordy = amid};
    if (read_tokens(&pass)) {
        phrases->labelled = pass.wordy;
        return true;
    }
    if (!pass.found && !amid) sheet_part(phrases->sheet, JOIN_GAP);
    return false;
}

void read_string(Phrases *phrases, Text text, size_t line, bool amid) {
    Scanner scanner = scanner_of(text);
    Pass pass = {
        .phrases = phrases, .scanner = &scanner, .line = line, .wordy = amid, .in_string = true};
    read_tokens(&pass);
}
