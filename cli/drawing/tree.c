#include "drawing/tree.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const node_status_names[NODE_STATUSES] = {
    [NODE_START] = "start",         [NODE_EXPANDED] = "expanded", [NODE_LIVE] = "live",
    [NODE_CHOSEN] = "chosen",       [NODE_PASSED] = "passed",     [NODE_PRUNED] = "pruned",
    [NODE_DUPLICATE] = "duplicate", [NODE_GOAL] = "goal",         [NODE_DROPPED] = "dropped",
    [NODE_MEETS] = "meets",
};

static NodeStatus read_status(const loyd_result *record) {
    const char *name = loyd_text(record, "fate");
    for (NodeStatus status = 0; name && status < NODE_STATUSES; status++) {
        if (strcmp(name, node_status_names[status]) == 0) return status;
    }
    return NODE_START;
}

static int compare_ids(const void *id, const void *node) {
    size_t wanted = *(const size_t *)id;
    size_t found = ((const Node *)node)->id;
    return (wanted > found) - (wanted < found);
}

/* Ids rise in the order in which nodes are generated. */
static Node *find(const Tree *tree, long long number) {
    size_t id = (size_t)number;
    return bsearch(&id, tree->nodes, (size_t)(tree->end - tree->nodes), sizeof(Node), compare_ids);
}

static Node *add(Tree *tree, const loyd_result *record, Node *parent) {
    Node *node = tree->end++;
    *node = (Node){.record = record,
                   .parent = parent,
                   .id = (size_t)whole(record, "node"),
                   .status = read_status(record),
                   .backward = parent ? parent->backward : loyd_has(record, "backward")};
    if (!parent && node->backward) {
        tree->backward_root = node;
    } else if (!parent) {
        tree->root = node;
        tree->iterations++;
    }
    return node;
}

static void read_step(Tree *tree, size_t index) {
    const loyd_result *step = loyd_item(tree->result, "steps", index);
    Node *node = find(tree, whole(step, "node"));
    if (!node) node = add(tree, step, NULL);
    tree->expanded[index] = node;
    node->step = index + 1;
    node->children = tree->end;
    node->child_count = loyd_count(step, "children");
    for (size_t i = 0; i < node->child_count; i++) add(tree, loyd_item(step, "children", i), node);
    for (size_t i = 0; i < loyd_count(step, "dropped"); i++)
        find(tree, whole(loyd_item(step, "dropped", i), NULL))->dropped = true;
}

static void mark_path(Tree *tree) {
    Node *before = NULL;
    for (size_t i = 0; i < loyd_count(tree->result, "solution_nodes"); i++) {
        Node *node = find(tree, whole(loyd_item(tree->result, "solution_nodes", i), NULL));
        if (!node) continue;
        node->on_path = true;
        if (before && before->backward != node->backward) before->meets = node->meets = true;
        before = node;
    }
}

bool tree_read(Tree *tree, const loyd_result *result) {
    *tree = (Tree){result, tree_method(result), .steps = loyd_count(result, "steps")};
    size_t capacity = tree->steps + 1;
    for (size_t i = 0; i < tree->steps; i++)
        capacity += loyd_count(loyd_item(result, "steps", i), "children");
    tree->nodes = tree->end = calloc(capacity, sizeof(Node));
    tree->expanded = calloc(tree->steps + 1, sizeof(Node *));
    if (!tree->nodes || !tree->expanded) return false;
    for (size_t i = 0; i < tree->steps; i++) read_step(tree, i);
    if (!tree->steps)
        add(tree, result, NULL)->status = has_status(result, "solved") ? NODE_GOAL : NODE_START;
    mark_path(tree);
    return true;
}

void tree_free(Tree *tree) {
    free(tree->nodes);
    free(tree->expanded);
}

NodeStatus node_last_status(const Tree *tree, const Node *node) {
    if (node->meets) return NODE_MEETS;
    if (node->dropped) return NODE_DROPPED;
    if (node->step && node->status != NODE_GOAL) return NODE_EXPANDED;
    if (node->status != NODE_LIVE) return node->status;
    const loyd_result *last = loyd_item(tree->result, "steps", tree->steps - 1);
    return loyd_has(last, "live") && !whole(last, "live") ? NODE_DROPPED : NODE_LIVE;
}

static bool same_board(const Node *a, const Node *b) {
    return strcmp(loyd_text(a->record, "board"), loyd_text(b->record, "board")) == 0;
}

size_t tree_repeated_step(const Tree *tree) {
    if (!has_reason(tree->result, "circle")) return 0;
    const Node *last = tree->end - 1;
    while (last->parent && last->status != NODE_CHOSEN) last--;
    for (size_t step = tree->steps; step > 1 && last->parent; step--) {
        const Node *node = tree->expanded[step - 1];
        if (same_board(node, last) && same_board(node->parent, last->parent)) return step;
    }
    return 0;
}

NodeLabel node_label(const Tree *tree, const Node *node) {
    RankText rank = format_rank(tree->result, node->record);
    bool named = *rank.text && !*format_ranking(tree->result).text;
    NodeLabel label;
    snprintf(label.text, sizeof label.text, "%s%s%s", named ? rank.name : "", named ? " " : "",
             rank.text);
    return label;
}

Thumbnail node_thumbnail(const Tree *tree, const Node *node) {
    const Node *parent = node->parent ? node->parent : node;
    return thumbnail(loyd_text(node->record, "board"), loyd_text(parent->record, "board"),
                     loyd_text(tree->result, "goal"));
}
