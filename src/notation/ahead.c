#include "notation/ahead.h"

Token next_but_separators(Scanner *scanner) {
    Token token = scan_token(scanner);
    while (token.kind == TOKEN_SEPARATOR) token = scan_token(scanner);
    return token;
}

Bracket look_inside(Scanner *ahead, char open, Token *cell) {
    int cells = 0, words = 0;
    for (;;) {
        Token token = scan_token(ahead);
        if (token.kind == TOKEN_CELL) *cell = token;
        cells += token.kind == TOKEN_CELL;
        words += token.kind == TOKEN_WORD || token.kind == TOKEN_SIZE;
        if (token.kind == TOKEN_OPEN || token.kind == TOKEN_STRING ||
            cells >= MIN_SIDE * MIN_SIDE || (token.kind == TOKEN_LABEL_END && open == '{'))
            return BRACKET_LIST;
        if (token.kind == TOKEN_END) return words ? BRACKET_ASIDE : BRACKET_LIST;
        if (token.kind != TOKEN_CLOSE) continue;
        if (words || (cells < MIN_SIDE && open != '[')) return BRACKET_ASIDE;
        return cells < MIN_SIDE ? BRACKET_CELL : BRACKET_LIST;
    }
}
