/* What the pictures of a search tree share, so that SVG and Graphviz say the same. The words are
 * written as XML text, which Graphviz's HTML-like labels are too. */
#ifndef LOYD_CLI_DRAWING_TREE_LABELS_H
#define LOYD_CLI_DRAWING_TREE_LABELS_H

#include "drawing/tree.h"
#include "text.h"

#define INK "#1f2937"
#define FAINT_INK "#64748b"
#define PATH_INK "#15803d"

/* How a node's status is drawn. Its name is written on the node too, so nothing rests on colour. */
typedef struct {
    const char *stroke, *fill;
    enum { SOLID, DASHED, DOTTED } outline;
    const char *meaning;
} NodeStyle;

extern const NodeStyle node_styles[NODE_STATUSES];

/* The style's, or what is true of the tree's method in its place. */
const char *status_meaning(const Tree *tree, NodeStatus status);

const char *square_colour(Square square);

/* Whether a node of the last tree ended so. */
bool tree_has_status(const Tree *tree, NodeStatus status);

/* The title, the outcome, and notes on what is left out; a line may be empty. */
enum { CAPTION_LINES = 4 };
void add_caption(Text *text, const Tree *tree, int line);

/* Each writes a whole file: the last tree of the search. A failure is remembered in the text. */
void write_svg(Text *text, const Tree *tree);
void write_dot(Text *text, const Tree *tree);

#endif
