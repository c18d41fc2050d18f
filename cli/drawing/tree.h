/* The search tree that the "steps" of an explanation describe. It borrows from the result. */
#ifndef LOYD_CLI_DRAWING_TREE_H
#define LOYD_CLI_DRAWING_TREE_H

#include "drawing/thumbnail.h"
#include "drawing/tree_method.h"
#include "output/result_text.h"

typedef enum {
    NODE_START,
    NODE_EXPANDED,
    NODE_LIVE,
    NODE_CHOSEN,
    NODE_PASSED,
    NODE_PRUNED,
    NODE_DROPPED,
    NODE_DUPLICATE,
    NODE_MEETS,
    NODE_GOAL,
    NODE_STATUSES
} NodeStatus;

extern const char *const node_status_names[NODE_STATUSES];

typedef struct Node {
    const loyd_result *record; /* a child or a step; for a board never searched, the result */
    struct Node *parent;       /* NULL for a root */
    struct Node *children;     /* next to each other, and after their parent */
    size_t child_count;
    size_t id;
    size_t step;       /* the one that expanded it, counted from 1; else 0 */
    NodeStatus status; /* when it was generated */
    bool backward;     /* its root is the goal */
    bool dropped;      /* by a beam */
    bool on_path;
    bool meets; /* the solution passes here from one tree to the other */
} Node;

/* Each iteration has a root of its own. The last root's tree runs from it to `end`, mingled with
 * the tree from the goal if there is one. */
typedef struct {
    const loyd_result *result;
    const TreeMethod *method;
    Node *nodes, *root, *end;
    Node *backward_root; /* may be NULL */
    Node **expanded;     /* by each step, and then NULL */
    size_t steps, iterations;
} Tree;

/* For any result but an error. False if out of memory; free the tree either way. */
bool tree_read(Tree *tree, const loyd_result *result);
void tree_free(Tree *tree);

/* What had become of it when the search ended. */
NodeStatus node_last_status(const Tree *tree, const Node *node);

/* If the search went in a circle, the step that would come again next; else 0. */
size_t tree_repeated_step(const Tree *tree);

/* Under its board in a picture: "5 = 1 + 4" or "depth 1"; empty for a board never searched. */
typedef struct {
    char text[80];
} NodeLabel;

NodeLabel node_label(const Tree *tree, const Node *node);

Thumbnail node_thumbnail(const Tree *tree, const Node *node);

#endif
