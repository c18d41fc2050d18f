#include "tile/notation/print.h"

#include <stdlib.h>

#include "text/text.h"

char *print_board(const Board *board) {
    char *text = malloc((size_t)shape_cells(board->shape) * sizeof "9999");
    if (!text) return NULL;
    char *out = text;
    const Tile *tile = board->tiles;
    for (int row = 0; row < board->shape.height; row++) {
        for (int column = 0; column < board->shape.width; column++) {
            out = put_number(out, *tile++);
            *out++ = ' ';
        }
        out[-1] = '/';
    }
    out[-1] = '\0';
    return text;
}

static char *take_text(Buffer *buffer) {
    if (!buffer->failed) return buffer->bytes ? buffer->bytes : strdup("");
    buffer_free(buffer);
    return NULL;
}

char *print_labels(const Labels *cells) {
    Buffer text = {0};
    for (int cell = 0; cell < shape_cells(cells->shape); cell++) {
        if (cell) buffer_put(&text, cell % cells->shape.width ? ' ' : '/');
        buffer_add(&text, text_of(cells->names[cell]));
    }
    return take_text(&text);
}

char *print_with_names(char *numbers, const Labels *names) {
    if (!numbers || !names) return numbers;
    Buffer text = {0};
    for (const char *at = numbers; *at;) {
        if (is_digit(*at))
            buffer_add(&text, text_of(names->names[scan_number(&at)]));
        else
            buffer_put(&text, *at++);
    }
    free(numbers);
    return take_text(&text);
}
