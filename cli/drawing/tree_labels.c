#include "drawing/tree_labels.h"

#include <string.h>

const NodeStyle node_styles[NODE_STATUSES] = {
    [NODE_START] = {INK, "#ffffff", SOLID, "not searched"},
    [NODE_EXPANDED] = {INK, "#ffffff", SOLID, "its children were generated"},
    [NODE_LIVE] = {"#1d4ed8", "#eff6ff", DASHED, "generated, not expanded"},
    [NODE_CHOSEN] = {"#1d4ed8", "#eff6ff", DASHED, "the last board stepped to"},
    [NODE_PASSED] = {FAINT_INK, "#f8fafc", DOTTED, "a sibling was chosen"},
    [NODE_PRUNED] = {"#b91c1c", "#fef2f2", DOTTED, "costs too much to pursue"},
    [NODE_DROPPED] = {"#1d4ed8", "#eff6ff", DASHED, "live until the solution was found"},
    [NODE_DUPLICATE] = {"#7e22ce", "#faf5ff", DOTTED, "this board was reached before"},
    [NODE_MEETS] = {PATH_INK, "#dcfce7", SOLID, "reached from both ends"},
    [NODE_GOAL] = {PATH_INK, "#dcfce7", SOLID, "this board meets the goal"},
};

const char *status_meaning(const Tree *tree, NodeStatus status) {
    const TreeMethod *method = tree->method;
    const char *own[NODE_STATUSES] = {[NODE_LIVE] = method->depth_first ? "not expanded" : NULL,
                                      [NODE_PRUNED] = method->pruned,
                                      [NODE_DROPPED] = method->dropped,
                                      [NODE_DUPLICATE] = method->duplicate};
    return own[status] ? own[status] : node_styles[status].meaning;
}

const char *square_colour(Square square) {
    return !square.tile.size ? "#475569" : square.misplaced ? "#fde68a" : "#ffffff";
}

bool tree_has_status(const Tree *tree, NodeStatus status) {
    for (const Node *node = tree->root; node < tree->end; node++) {
        if (node_last_status(tree, node) == status) return true;
    }
    return false;
}

static void add_escaped(Text *text, const char *foreign) {
    Text visible = {0};
    text_add_visibly(&visible, foreign);
    for (const char *c = text_string(&visible); *c; c++) {
        if (strchr("<>&\"", *c)) {
            text_format(text, "&#%d;", *c);
        } else {
            text_add(text, c, 1);
        }
    }
    text->failed |= visible.failed;
    text_free(&visible);
}

static void add_title(Text *text, const Tree *tree) {
    const char *heuristic = shown_heuristic(tree->result);
    text_format(text, "Search tree");
    if (!loyd_has(tree->result, "method")) return;
    text_format(text, ": ");
    add_method_words(text, tree->result);
    if (!heuristic) return;
    text_format(text, ", heuristic ");
    add_escaped(text, heuristic);
}

static const char *ending_words(const loyd_result *result) {
    if (has_reason(result, "steps")) return "Cut short";
    if (has_reason(result, "circle")) return "Going in a circle";
    if (has_reason(result, "nodes")) return "At the limit on nodes";
    if (has_reason(result, "depth")) return "No solution within the depth";
    return has_reason(result, "width") ? "The beam died out" : "Stopped";
}

static void add_outcome(Text *text, const Tree *tree) {
    const loyd_result *result = tree->result;
    long long steps = (long long)tree->steps;
    long long length = whole(result, "length");
    long long bound = whole(result, "lower_bound");
    bool costs = counts_costs(result);
    if (has_status(result, "unsolvable")) {
        text_format(text, "This board is unsolvable.");
    } else if (has_status(result, "solved")) {
        if (costs) text_format(text, "Solved at cost %lld", length);
        if (!costs) text_format(text, "Solved in %lld move%s", length, plural(length));
        text_format(text, ", %sproven %s, after %lld step%s.",
                    whole(result, "optimal") ? "" : "not ", costs ? "cheapest" : "shortest", steps,
                    plural(steps));
    } else {
        text_format(text, "%s after %lld step%s; a solution ", ending_words(result), steps,
                    plural(steps));
        if (costs) text_format(text, "costs at least %lld.", bound);
        if (!costs) text_format(text, "takes at least %lld move%s.", bound, plural(bound));
    }
}

static void add_phase(Text *text, const Tree *tree) {
    size_t first_stage = 0;
    while (whole(loyd_item(tree->result, "steps", first_stage), "stage") == 1) first_stage++;
    if (loyd_has(tree->root->record, "bound")) {
        text_format(text, "The last iteration is drawn: number %zu, with %s %lld.",
                    tree->iterations, tree->method->ranking == BY_DEPTH ? "depth limit" : "bound",
                    whole(tree->root->record, "bound"));
    } else if (tree->backward_root) {
        text_format(text, "The left tree grows from the start, and the right one from the goal.");
    } else if (tree_repeated_step(tree)) {
        text_format(text, "The last board chosen is that of step %zu, reached by the same move.",
                    tree_repeated_step(tree));
    } else if (first_stage && first_stage < tree->steps) {
        text_format(text, "The fringe is placed by step %zu; the rest solves an 8-puzzle.",
                    first_stage);
    }
}

static void add_cropping(Text *text, const Tree *tree) {
    Thumbnail board = node_thumbnail(tree, tree->root);
    if (!board.cropped) return;
    text_format(text, "Each board shows only %dx%d cells near the blank.", board.width,
                board.height);
}

void add_caption(Text *text, const Tree *tree, int line) {
    static void (*const lines[CAPTION_LINES])(Text *, const Tree *) = {add_title, add_outcome,
                                                                       add_phase, add_cropping};
    lines[line](text, tree);
}
