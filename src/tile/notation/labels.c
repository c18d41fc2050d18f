#include "tile/notation/labels.h"

#include <stdlib.h>

#include "tile/notation/permutation.h"

int label_number(const char *name) {
    int number = *name == '0' ? 0 : scan_number(&name);
    return *name ? 0 : number;
}

Labels *labels_new(Shape shape, Text names) {
    size_t cells = (size_t)shape_cells(shape);
    Labels *labels = malloc(sizeof *labels + cells * sizeof(char *) + names.size);
    if (!labels) return NULL;
    labels->shape = shape;
    const char *name = memcpy((void *)(labels->names + cells), names.start, names.size);
    for (size_t cell = 0; cell < cells; name += strlen(name) + 1) labels->names[cell++] = name;
    return labels;
}

/* With `tiles` NULL, they count from 0. */
static Labels *spell_numbers(Shape shape, const Tile *tiles) {
    char *text = malloc((size_t)shape_cells(shape) * sizeof "9999"), *end = text;
    if (!text) return NULL;
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        end = put_number(end, (uint64_t)(tiles ? tiles[cell] : cell));
        *end++ = '\0';
    }
    Labels *labels = labels_new(shape, text_between(text, end));
    free(text);
    return labels;
}

Labels *labels_of_board(const Board *board) {
    return spell_numbers(board->shape, board->tiles);
}

Labels *labels_of_numbers(Shape shape) {
    return spell_numbers(shape, NULL);
}

int labels_count(const Labels *labels, const char *name) {
    int count = 0;
    for (int i = 0; i < shape_cells(labels->shape); i++)
        count += strcmp(labels->names[i], name) == 0;
    return count;
}

bool labels_are_numbers(const Labels *cells) {
    TileSet tiles;
    tiles_start(&tiles);
    for (int cell = 0; cell < shape_cells(cells->shape); cell++) {
        const char *name = cells->names[cell];
        if (label_is_any(name) || label_is_blank(name)) continue;
        int tile = label_number(name);
        if (!tile || tile >= shape_cells(cells->shape) || !tiles_add(&tiles, tile)) return false;
    }
    return true;
}

static int compare_labels(Text a, Text b) {
    return a.size != b.size ? (a.size < b.size ? -1 : 1) : memcmp(a.start, b.start, a.size);
}

typedef struct {
    Text label; /* empty for the blank */
    int cell;
} Placed;

static int compare_placed(const void *first, const void *second) {
    const Placed *a = first, *b = second;
    int order = compare_labels(a->label, b->label);
    return order ? order : a->cell - b->cell;
}

Board *labels_to_board(const Labels *cells, Labels **names) {
    int count = shape_cells(cells->shape);
    Placed *sorted = malloc((size_t)count * sizeof *sorted);
    *names = NULL;
    if (!sorted) return NULL;
    for (int cell = 0; cell < count; cell++) {
        const char *name = cells->names[cell];
        sorted[cell] = (Placed){text_of(label_is_blank(name) ? "" : name), cell};
    }
    qsort(sorted, (size_t)count, sizeof *sorted, compare_placed);
    Tile tiles[MAX_CELLS];
    Buffer text = {0};
    for (int tile = 0; tile < count; tile++) {
        tiles[sorted[tile].cell] = (Tile)tile;
        buffer_add(&text, text_of(cells->names[sorted[tile].cell]));
        buffer_put(&text, '\0');
    }
    bool numbered = labels_are_numbers(cells);
    Board *board = text.failed ? NULL : board_new(cells->shape, tiles);
    if (board && !numbered && !(*names = labels_new(cells->shape, buffer_text(&text)))) {
        free(board);
        board = NULL;
    }
    buffer_free(&text);
    free(sorted);
    return board;
}

int labels_find(const Labels *names, Text label) {
    int low = 1, high = shape_cells(names->shape) - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (compare_labels(text_of(names->names[middle]), label) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return text_is(label, names->names[low]) ? low : 0;
}

bool labels_repeat(const Labels *names) {
    for (int tile = 2; tile < shape_cells(names->shape); tile++)
        if (strcmp(names->names[tile - 1], names->names[tile]) == 0) return true;
    return false;
}
