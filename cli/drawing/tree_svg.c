/* The search tree as SVG, each node a card. It uses attributes and no style sheet, because the
 * programs that make slides differ in how much CSS they follow. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "drawing/tree_labels.h"
#include "drawing/tree_layout.h"
#include "output/format_number.h"

/* In pixels. */
enum { MARGIN = 28, LEAST_PAGE = 660, LINE = 22, TITLE_LETTER = 12, LABEL_LETTER = 7 };
enum { PADDING = 8, FOOT = 32, LEAST_CARD = 88, CARD_GAP = 20, LEVEL_GAP = 52, STEM = 14 };
enum { KEY_WIDTH = 300, KEY_HEIGHT = 26, KEY_INDENT = 38 };

typedef struct {
    Text *text;
    const Tree *tree;
    const Place *places;
    int square, card_width, card_height;
    long width;     /* of the page */
    long left, top; /* of the tree */
    long bottom;    /* of the tree */
    int keys;       /* in the legend so far */
} Canvas;

typedef struct {
    long x, y;
} Point;

/* The middle of the card's upper side. */
static Point locate(const Canvas *canvas, const Node *node) {
    Place place = canvas->places[node - canvas->tree->root];
    long x = (long)(place.column * (canvas->card_width + CARD_GAP));
    return (Point){canvas->left + x + canvas->card_width / 2,
                   canvas->top + (long)place.level * (canvas->card_height + LEVEL_GAP)};
}

/* Ends an element that has its geometry. */
static void add_style(Text *text, const NodeStyle *style, bool on_path) {
    static const char *const dashes[] = {[SOLID] = "none", [DASHED] = "6 3", [DOTTED] = "2 3"};
    text_format(text, " fill=\"%s\" stroke=\"%s\" stroke-width=\"%s\" stroke-dasharray=\"%s\"/>\n",
                style->fill, on_path ? PATH_INK : style->stroke, on_path ? "3.5" : "1.5",
                dashes[style->outline]);
}

/* A word on a rounded patch that is centred on `at`. */
static void add_tag(Text *text, Point at, const char *word, const char *stroke, const char *fill) {
    int width = 20;
    for (const char *c = word + 1; *c; c++) width += 8;
    text_format(text,
                "<rect x=\"%ld\" y=\"%ld\" width=\"%d\" height=\"20\" rx=\"10\" fill=\"%s\"/>"
                "<text x=\"%ld\" y=\"%ld\" font-weight=\"bold\" fill=\"%s\">%s</text>\n",
                at.x - width / 2, at.y - 10, width, fill, at.x, at.y + 4, stroke, word);
}

/* Edges run along a bar under the parent, so that none crosses a card however wide the tree is. */
static void add_edge(const Canvas *canvas, const Node *node) {
    Point from = locate(canvas, node->parent);
    Point to = locate(canvas, node);
    from.y += canvas->card_height;
    text_format(canvas->text, "<path d=\"M%ld %ldv%d", from.x, from.y, STEM);
    if (to.y < from.y) {
        long gutter =
            locate(canvas, node->parent->children).x - (canvas->card_width + CARD_GAP) * 3 / 4;
        text_format(canvas->text, "H%ldV%ld", gutter, to.y - LEVEL_GAP + STEM);
    }
    text_format(canvas->text, "H%ldV%ld\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\"/>\n",
                to.x, to.y, node->on_path ? PATH_INK : FAINT_INK, node->on_path ? "4" : "1.2");
    add_tag(canvas->text, (Point){to.x, to.y - 19}, loyd_text(node->record, "move"),
            node->on_path ? "#ffffff" : INK, node->on_path ? PATH_INK : "#e2e8f0");
}

static void add_square(Text *text, Point at, int side, Square square) {
    text_format(text,
                "<rect x=\"%ld\" y=\"%ld\" width=\"%d\" height=\"%d\" fill=\"%s\" "
                "stroke=\"#94a3b8\"/>",
                at.x, at.y, side, side, square_colour(square));
    if (square.tile.size) {
        text_format(text, "<text x=\"%ld\" y=\"%ld\"%s>", at.x + side / 2, at.y + side / 2 + 4,
                    square.misplaced ? " font-weight=\"bold\"" : "");
        add_label_as_xml(text, square.tile);
        text_format(text, "</text>");
    }
    text_format(text, "\n");
}

static void add_board(const Canvas *canvas, const Node *node) {
    Thumbnail board = node_thumbnail(canvas->tree, node);
    int side = canvas->square;
    int left = (canvas->card_width - side * board.width) / 2;
    text_format(canvas->text, "<g class=\"board\" font-size=\"11\">\n");
    for (int row = 0; row < board.height; row++) {
        for (int column = 0; column < board.width; column++)
            add_square(canvas->text, (Point){left + column * side, PADDING + row * side}, side,
                       board.squares[row][column]);
    }
    text_format(canvas->text, "</g>\n");
}

static void add_card(const Canvas *canvas, const Node *node) {
    Text *text = canvas->text;
    NodeStatus status = node_last_status(canvas->tree, node);
    Point at = locate(canvas, node);
    int middle = canvas->card_width / 2;
    text_format(text, "<g id=\"n%zu\" class=\"node %s%s\" transform=\"translate(%ld %ld)\">\n",
                node->id, node_status_names[status], node->on_path ? " solution" : "",
                at.x - middle, at.y);
    text_format(text, "<rect width=\"%d\" height=\"%d\" rx=\"7\"", canvas->card_width,
                canvas->card_height);
    add_style(text, &node_styles[status], node->on_path);
    add_board(canvas, node);
    text_format(text, "<text x=\"%d\" y=\"%d\" font-weight=\"bold\" font-size=\"12\">%s</text>\n",
                middle, canvas->card_height - 22, node_label(canvas->tree, node).text);
    text_format(text, "<text x=\"%d\" y=\"%d\" font-size=\"11\" fill=\"%s\">%s</text>\n", middle,
                canvas->card_height - 8, node_styles[status].stroke, node_status_names[status]);
    if (node->step)
        add_tag(text, (Point){0, -1}, format_count((double)node->step).text, "#ffffff", INK);
    text_format(text, "</g>\n");
}

static int keys_across(const Canvas *canvas) {
    return (int)((canvas->width - 2L * MARGIN) / KEY_WIDTH);
}

/* Writes an entry of the legend, and returns where the middle of its symbol belongs. */
static Point add_key(Canvas *canvas, const char *term, const char *meaning) {
    int across = keys_across(canvas);
    long x = MARGIN + canvas->keys % across * KEY_WIDTH;
    long y = canvas->bottom + MARGIN + KEY_HEIGHT / 2 + canvas->keys / across * KEY_HEIGHT;
    canvas->keys++;
    text_format(canvas->text, "<text x=\"%ld\" y=\"%ld\" text-anchor=\"start\">%s: %s</text>\n",
                x + KEY_INDENT, y + 4, term, meaning);
    return (Point){x + 14, y};
}

static void add_ranking_key(Canvas *canvas) {
    RankText rank = format_ranking(canvas->tree->result);
    if (!*rank.text) return;
    NodeLabel formula;
    snprintf(formula.text, sizeof formula.text, "%s = %s", rank.name, rank.text);
    add_tag(canvas->text, add_key(canvas, "under each board", formula.text), "=", INK, "none");
}

static void add_legend(Canvas *canvas) {
    Text *text = canvas->text;
    text_format(text, "<g id=\"legend\">\n");
    for (NodeStatus status = 0; status < NODE_STATUSES; status++) {
        if (!tree_has_status(canvas->tree, status)) continue;
        Point at = add_key(canvas, node_status_names[status], status_meaning(canvas->tree, status));
        text_format(text, "<rect x=\"%ld\" y=\"%ld\" width=\"28\" height=\"16\" rx=\"4\"",
                    at.x - 14, at.y - 8);
        add_style(text, &node_styles[status], false);
    }
    if (canvas->tree->root->on_path) {
        Point at = add_key(canvas, "thick line", "the solution");
        text_format(text, "<path d=\"M%ld %ldh28\" stroke=\"" PATH_INK "\" stroke-width=\"4\"/>\n",
                    at.x - 14, at.y);
    }
    add_tag(text, add_key(canvas, "step", "the order of expansion"), "1", "#ffffff", INK);
    Point at = add_key(canvas, "shaded tile", "misplaced");
    add_square(text, (Point){at.x - 9, at.y - 9}, 18,
               (Square){.tile = {"7", 1}, .misplaced = true});
    add_ranking_key(canvas);
    text_format(text, "</g>\n");
}

/* Also makes the page wide enough for the title, and puts the tree under the last line. */
static void add_captions(Canvas *canvas) {
    canvas->top = MARGIN;
    for (int line = 0; line < CAPTION_LINES; line++) {
        Text words = {0};
        add_caption(&words, canvas->tree, line);
        long width = (long)words.length * TITLE_LETTER + 2L * MARGIN;
        if (!line && width > canvas->width) canvas->width = width;
        if (words.length) {
            canvas->top += LINE;
            text_format(canvas->text,
                        "<text x=\"%d\" y=\"%ld\" text-anchor=\"start\" %s>%s</text>\n", MARGIN,
                        canvas->top - (line ? 4 : 8),
                        line ? "font-size=\"14\"" : "font-size=\"19\" font-weight=\"bold\"",
                        text_string(&words));
        }
        canvas->text->failed |= words.failed;
        text_free(&words);
    }
    canvas->top += MARGIN;
}

static void measure(Canvas *canvas) {
    const Tree *tree = canvas->tree;
    Thumbnail board = node_thumbnail(tree, tree->root);
    canvas->square = board.digits > 2 ? 8 * board.digits + 2 : board.width > 3 ? 20 : 24;
    canvas->card_width = board.width * canvas->square + 2 * PADDING;
    canvas->card_height = board.height * canvas->square + 2 * PADDING + FOOT;
    if (canvas->card_width < LEAST_CARD) canvas->card_width = LEAST_CARD;
    for (const Node *node = tree->root; node < tree->end; node++) {
        int width = (int)strlen(node_label(tree, node).text) * LABEL_LETTER + PADDING;
        if (width > canvas->card_width) canvas->card_width = width;
    }
    long span = 0;
    for (const Node *node = tree->root; node < tree->end; node++) {
        Point at = locate(canvas, node);
        if (at.x + canvas->card_width / 2 > span) span = at.x + canvas->card_width / 2;
        if (at.y + canvas->card_height > canvas->bottom)
            canvas->bottom = at.y + canvas->card_height;
    }
    if (span + 2L * MARGIN > canvas->width) canvas->width = span + 2L * MARGIN;
    canvas->left = (canvas->width - span) / 2;
}

static void paint(Canvas *canvas) {
    const Tree *tree = canvas->tree;
    add_captions(canvas);
    measure(canvas);
    /* The solution comes last, to lie on top where edges share a bar. */
    for (int on_path = 0; on_path < 2; on_path++) {
        for (const Node *node = tree->root; node < tree->end; node++) {
            if (node->parent && node->on_path == on_path) add_edge(canvas, node);
        }
    }
    for (const Node *node = tree->root; node < tree->end; node++) add_card(canvas, node);
    add_legend(canvas);
}

static void add_page(Text *text, const Canvas *canvas) {
    int key_rows = (canvas->keys - 1) / keys_across(canvas) + 1;
    long height = canvas->bottom + 2L * MARGIN + key_rows * KEY_HEIGHT;
    text_format(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%ld\" height=\"%ld\" "
                "viewBox=\"0 0 %ld %ld\" font-family=\"Helvetica, Arial, sans-serif\" "
                "font-size=\"12\" text-anchor=\"middle\" fill=\"" INK "\">\n<title>",
                canvas->width, height, canvas->width, height);
    add_caption(text, canvas->tree, 0);
    text_format(text,
                "</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#ffffff\"/>\n%s</svg>\n",
                text_string(canvas->text));
}

void write_svg(Text *text, const Tree *tree) {
    Text body = {0};
    Place *places = tree_layout(tree);
    if (places) {
        Canvas canvas = {.text = &body, .tree = tree, .places = places, .width = LEAST_PAGE};
        paint(&canvas);
        add_page(text, &canvas);
    }
    text->failed |= !places || body.failed;
    text_free(&body);
    free(places);
}
