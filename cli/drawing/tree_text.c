#include "drawing/tree_text.h"

#include <stdio.h>
#include <string.h>

#include "os/terminal.h"
#include "output/output.h"

enum { PAGE = 80, GAP = 2, MOST_PANELS = 5, LINE = 80, MOST_NAMED = 8 };
enum { TITLE, RANK, STATUS, CAPTIONS };

static const char divider[] = "| ";

/* A board with a caption above it and two below. */
typedef struct {
    Thumbnail board;
    char captions[CAPTIONS][LINE];
    Style style;
} Panel;

static Panel make_panel(const Tree *tree, const Node *node, const Node *expanded) {
    static const Style styles[NODE_STATUSES] = {
        [NODE_CHOSEN] = MARKED,   [NODE_PASSED] = FAINT, [NODE_PRUNED] = BAD,
        [NODE_DUPLICATE] = FAINT, [NODE_MEETS] = GOOD,   [NODE_GOAL] = GOOD};
    bool child = node != expanded;
    bool next = node->status == NODE_LIVE && node == tree->expanded[expanded->step];
    NodeStatus status = child ? node->status : NODE_EXPANDED;
    Panel panel = {.board = thumbnail(loyd_text(node->record, "board"),
                                      loyd_text(expanded->record, "board"),
                                      loyd_text(tree->result, "goal")),
                   .style = next ? MARKED : styles[status]};
    snprintf(panel.captions[TITLE], LINE, "%s%snode %zu",
             child ? loyd_text(node->record, "move") : "", child ? ": " : "", node->id);
    /* A new stage estimates its first node afresh. */
    const loyd_result *record =
        child ? node->record : loyd_item(tree->result, "steps", node->step - 1);
    RankText rank = format_rank(tree->result, record);
    snprintf(panel.captions[RANK], LINE, "%s %s", rank.name, rank.text);
    snprintf(panel.captions[STATUS], LINE, "%s%s", node_status_names[status], next ? ", next" : "");
    return panel;
}

static int panel_width(const Panel *panel) {
    int width = panel->board.width * (panel->board.digits + 1) - 1;
    for (int i = 0; i < CAPTIONS; i++) {
        int length = (int)strlen(panel->captions[i]);
        if (length > width) width = length;
    }
    return width;
}

static int print_tiles(const Thumbnail *board, int row) {
    for (int column = 0; column < board->width; column++) {
        Square square = board->squares[row][column];
        if (column) print(" ");
        if (square.tile.size) {
            print_tile(square.moved ? MARKED : PLAIN, board->digits, square.tile);
        } else {
            print_styled(FAINT, "%*s", board->digits, ".");
        }
    }
    return board->width * (board->digits + 1) - 1;
}

/* Returns the columns taken. */
static int print_panel_line(const Panel *panel, int line) {
    if (line >= 1 && line <= panel->board.height) return print_tiles(&panel->board, line - 1);
    int caption = line ? line - panel->board.height : TITLE;
    print_styled(caption == STATUS ? panel->style : PLAIN, "%s", panel->captions[caption]);
    return (int)strlen(panel->captions[caption]);
}

static void print_panel_row(const Panel *panels, size_t first, size_t end, int pitch) {
    for (int line = 0; line < panels->board.height + CAPTIONS; line++) {
        for (size_t i = first; i < end; i++) {
            if (i == 1 && i > first) print_styled(FAINT, "%s", divider);
            int taken = print_panel_line(&panels[i], line);
            if (i + 1 < end) print("%*s", pitch - taken, "");
        }
        print("\n");
    }
}

static void print_panels(const Panel *panels, size_t count) {
    int pitch = GAP;
    for (size_t i = 0; i < count; i++) {
        if (panel_width(&panels[i]) + GAP > pitch) pitch = panel_width(&panels[i]) + GAP;
    }
    int columns = terminal_columns(STANDARD_OUTPUT);
    int page_width = (columns ? columns : PAGE) + GAP - (int)strlen(divider);
    size_t across = page_width < pitch ? 1 : (size_t)(page_width / pitch);
    /* Children that fit in a row of their own are not split to stand beside their parent. */
    size_t end = count > across && count - 1 <= across ? 1 : across;
    for (size_t first = 0; first < count; first = end, end += across) {
        if (first) print("\n");
        print_panel_row(panels, first, end < count ? end : count, pitch);
    }
}

static void print_iteration(const Tree *tree, size_t number, long long bound) {
    if (tree->method->ranking != BY_DEPTH) {
        print_styled(MARKED, "Iteration %zu: prune what costs more than %lld", number, bound);
        return;
    }
    if (number == 1) print("Iteration 0 tests the start, and expands nothing.\n\n");
    print_styled(MARKED, "Iteration %zu: test nodes %lld move%s deep, and prune them", number,
                 bound, plural(bound));
}

static void print_beam(const loyd_result *step, const loyd_result *before) {
    size_t count = loyd_count(step, "dropped");
    long long live = whole(before, "live");
    print_styled(MARKED, "New layer: keep the %lld cheapest of %lld live nodes",
                 live - (long long)count, live);
    print("\ndropped: node%s", plural((long long)count));
    for (size_t i = 0; i < count && i < MOST_NAMED; i++)
        print("%s %lld", i ? "," : "", whole(loyd_item(step, "dropped", i), NULL));
    if (count > MOST_NAMED) print(" and %zu more", count - MOST_NAMED);
}

static void print_phase(const Tree *tree, size_t index, size_t iteration) {
    const loyd_result *step = loyd_item(tree->result, "steps", index);
    const loyd_result *before = index ? loyd_item(tree->result, "steps", index - 1) : NULL;
    long long stage = whole(step, "stage");
    if (loyd_has(step, "bound") && !tree->expanded[index]->parent) {
        print_iteration(tree, iteration, whole(step, "bound"));
    } else if (loyd_has(step, "dropped")) {
        print_beam(step, before);
    } else if (stage != whole(before, "stage")) {
        print_styled(MARKED, "Stage %lld: %s", stage,
                     stage == 1 ? "place the fringe tiles" : "solve the 8-puzzle that remains");
    } else {
        return;
    }
    print("\n\n");
}

static void print_headline(const Node *node, const Thumbnail *board) {
    print_styled(BOLD, "Step %zu", node->step);
    print(": expand node %zu, ", node->id);
    if (node->parent) {
        print("child %s of step %zu%s\n", loyd_text(node->record, "move"), node->parent->step,
              node->backward ? ", from the goal" : "");
    } else {
        print("the %s\n", node->backward ? "goal" : "start");
    }
    if (!board->cropped) return;
    print_styled(FAINT, "rows %d-%d, columns %d-%d", board->top + 1, board->top + board->height,
                 board->left + 1, board->left + board->width);
    print("\n");
}

/* Live nodes that left the queue in this step without being expanded. */
static long long count_dropped(const Tree *tree, size_t index) {
    const Node *node = tree->expanded[index];
    long long live = index ? whole(loyd_item(tree->result, "steps", index - 1), "live") - 1 : 0;
    for (size_t i = 0; i < node->child_count; i++) live += node->children[i].status == NODE_LIVE;
    return live - whole(loyd_item(tree->result, "steps", index), "live");
}

/* Depth first, the search goes down an earlier child before it comes to one that is the goal. */
static bool goal_waits(const Tree *tree, size_t index) {
    const Node *node = tree->expanded[index], *next = tree->expanded[index + 1];
    if (!tree->method->depth_first || !next || next->parent != node) return false;
    while (++next < node->children + node->child_count) {
        if (next->status == NODE_GOAL) return true;
    }
    return false;
}

static void print_search_state(const Tree *tree, size_t index) {
    const loyd_result *step = loyd_item(tree->result, "steps", index);
    long long live = whole(step, "live");
    long long best = whole(step, "best");
    long long dropped = tree->method->beaten && best ? count_dropped(tree, index) : 0;
    if (dropped > 0)
        print("dropped: %lld live node%s %s\n", dropped, plural(dropped), tree->method->beaten);
    if (goal_waits(tree, index))
        print("the goal is not generated yet: an earlier child goes first\n");
    if (loyd_has(step, "live")) print("%lld live node%s; ", live, plural(live));
    if (loyd_has(step, "best") && counts_costs(tree->result)) {
        print("best solution so far: cost %lld\n", best);
    } else if (loyd_has(step, "best")) {
        print("best solution so far: %lld move%s\n", best, plural(best));
    } else if (loyd_has(step, "live")) {
        print("no solution yet\n");
    }
}

static void print_step(const Tree *tree, size_t index) {
    const Node *node = tree->expanded[index];
    Panel panels[MOST_PANELS] = {make_panel(tree, node, node)};
    size_t count = 1;
    for (; count <= node->child_count && count < MOST_PANELS; count++)
        panels[count] = make_panel(tree, &node->children[count - 1], node);
    print_headline(node, &panels->board);
    print_panels(panels, count);
    print_search_state(tree, index);
    print("\n");
}

static void print_line(const char *label, const char *words) {
    if (!words || !*words) return;
    print_label(label);
    print_paragraph(LABEL_WIDTH, words);
}

static void print_method(const Tree *tree) {
    const loyd_result *result = tree->result;
    Text name = {0};
    add_method_words(&name, result);
    print_line("method", text_string(&name));
    text_free(&name);
    if (shown_heuristic(result)) print_field(result, "heuristic");
    RankText rank = format_ranking(result);
    print_line(rank.name, rank.text);
    print_line("expands", tree->method->expands);
    if (tree->method->depth_first)
        print_line("expands", "depth first. A step shows all of a node's children, but each is "
                              "generated, and counted, only in its turn");
    if (loyd_has(result, "depth")) print_line("pruned", tree->method->pruned);
    if (whole(result, "batch") > 1 && !loyd_has(result, "width"))
        print_line("batch", "the best live nodes are taken together, and their children wait "
                            "until all of them are expanded");
    print("\n");
}

void print_steps(const Tree *tree) {
    if (!tree->steps) return;
    print_method(tree);
    for (size_t index = 0, iteration = 0; index < tree->steps && !output_broken(); index++) {
        iteration += !tree->expanded[index]->parent;
        print_phase(tree, index, iteration);
        print_step(tree, index);
        output_commit();
    }
    size_t repeated = tree_repeated_step(tree);
    if (repeated) print("Step %zu would repeat step %zu.\n\n", tree->steps + 1, repeated);
}
