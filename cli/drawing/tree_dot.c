/* The search tree in Graphviz's language, each board a table. */
#include "drawing/tree_labels.h"

static void add_heading(Text *text, const Tree *tree) {
    text_format(text, "  label=<");
    for (int line = 0; line < CAPTION_LINES; line++) {
        size_t before = text->length;
        add_caption(text, tree, line);
        if (text->length > before) text_format(text, "<br/>");
    }
    RankText rank = format_ranking(tree->result);
    if (*rank.text) text_format(text, "%s = %s; ", rank.name, rank.text);
    text_format(text, "shaded tiles are misplaced%s<br/> >;\n",
                tree->root->on_path ? "; the solution is the thick path" : "");
}

static void add_board(Text *text, const Thumbnail *board) {
    text_format(text, "<table border=\"0\" cellborder=\"1\" cellspacing=\"0\" color=\"#94a3b8\">");
    for (int row = 0; row < board->height; row++) {
        text_format(text, "\n    <tr>");
        for (int column = 0; column < board->width; column++) {
            Square square = board->squares[row][column];
            text_format(text, "<td width=\"22\" bgcolor=\"%s\">", square_colour(square));
            add_label_as_xml(text, square.tile);
            text_format(text, "</td>");
        }
        text_format(text, "</tr>");
    }
    text_format(text, "</table>");
}

static void add_node(Text *text, const Tree *tree, const Node *node) {
    static const char *const outlines[] = {
        [SOLID] = "solid", [DASHED] = "dashed", [DOTTED] = "dotted"};
    NodeStatus status = node_last_status(tree, node);
    const NodeStyle *style = &node_styles[status];
    Thumbnail board = node_thumbnail(tree, node);
    text_format(text, "  n%zu [style=\"rounded,filled,%s\", color=\"%s\", fillcolor=\"%s\", ",
                node->id, outlines[style->outline], node->on_path ? PATH_INK : style->stroke,
                style->fill);
    text_format(text, "penwidth=%d, tooltip=\"node %zu\", label=<<table border=\"0\"><tr><td>",
                node->on_path ? 3 : 1, node->id);
    add_board(text, &board);
    text_format(text, "</td></tr>\n    <tr><td>%s</td></tr><tr><td>%s", node_label(tree, node).text,
                node_status_names[status]);
    if (node->step) text_format(text, ", step %zu", node->step);
    text_format(text, "</td></tr></table>>];\n");
}

static void add_edge(Text *text, const Node *node) {
    text_format(text, "  n%zu -> n%zu [label=\" %s\"%s];\n", node->parent->id, node->id,
                loyd_text(node->record, "move"),
                node->on_path ? ", penwidth=3, color=\"" PATH_INK "\"" : "");
}

void write_dot(Text *text, const Tree *tree) {
    text_format(text, "digraph search {\n"
                      "  graph [ordering=out, labelloc=t, fontname=Helvetica];\n"
                      "  node [shape=box, margin=0.04, fontname=Helvetica, fontsize=11];\n"
                      "  edge [arrowhead=none, fontname=Helvetica];\n");
    add_heading(text, tree);
    for (const Node *node = tree->root; node < tree->end; node++) add_node(text, tree, node);
    for (const Node *node = tree->root; node < tree->end; node++) {
        if (node->parent) add_edge(text, node);
    }
    text_format(text, "}\n");
}
