#include "drawing/tree_method.h"

#include <stdio.h>
#include <string.h>

#include "output/result_text.h"

#define AT_THE_LIMIT "as deep as the search may go"
#define ON_THE_PATH "this board is on its own path"

/* The last row is for the rest. */
static const TreeMethod tree_methods[] = {
    {"branch-and-bound", BY_COST, .beaten = "that cannot do better"},
    {"astar", BY_COST, .beaten = "that cannot do better"},
    {"weighted-astar", BY_WEIGHTED_COST, .dropped = "ranks no lower than the goal",
     .beaten = "of no lower rank than the best solution"},
    {"best-first", BY_ESTIMATE, .expands = "the live node of least estimate"},
    {"beam", BY_COST, .expands = "the cheapest nodes of each layer, and drops the rest",
     .dropped = "not among its layer's cheapest"},
    {"bfs", BY_DEPTH, .expands = "the live node of fewest moves"},
    {"bidirectional", BY_DEPTH, .expands = "the least deep live node, from the start or the goal",
     .dropped = "reached again by a cheaper path", .duplicate = "its tree has this board already"},
    {"dfs", BY_DEPTH, .depth_first = true, .pruned = AT_THE_LIMIT},
    {"iterative-deepening", BY_DEPTH, .depth_first = true, .pruned = AT_THE_LIMIT,
     .duplicate = ON_THE_PATH},
    {"ida", BY_COST, .depth_first = true, .pruned = "costs more than the bound"},
    {NULL, .ranking = BY_COST},
};

const TreeMethod *tree_method(const loyd_result *result) {
    const char *name = loyd_text(result, "method");
    const TreeMethod *method = tree_methods;
    while (method->name && !(name && strcmp(name, method->name) == 0)) method++;
    return method;
}

void add_method_words(Text *text, const loyd_result *result) {
    static const char *const parameters[] = {"weight", "width", "depth", "batch", "order", "ties"};
    text_format(text, "%s%s", loyd_text(result, "method"), whole(result, "plain") ? ", plain" : "");
    for (size_t i = 0; i < sizeof parameters / sizeof *parameters; i++) {
        const char *name = parameters[i], *word = loyd_text(result, name);
        if (word)
            text_format(text, ", %s %s", name, word);
        else if (loyd_has(result, name))
            text_format(text, ", %s %.10g", name, loyd_number(result, name));
    }
}

const char *shown_heuristic(const loyd_result *result) {
    const char *heuristic = loyd_text(result, "heuristic");
    bool blind = tree_method(result)->ranking == BY_DEPTH;
    return heuristic && blind && strcmp(heuristic, "none") == 0 ? NULL : heuristic;
}

static RankText empty_rank(Ranking ranking) {
    static const char *const names[] = {[BY_COST] = "cost",
                                        [BY_WEIGHTED_COST] = "rank",
                                        [BY_ESTIMATE] = "estimate",
                                        [BY_DEPTH] = "depth"};
    return (RankText){.name = names[ranking]};
}

RankText format_ranking(const loyd_result *result) {
    Ranking ranking = tree_method(result)->ranking;
    RankText rank = empty_rank(ranking);
    if (ranking == BY_COST) snprintf(rank.text, sizeof rank.text, "depth + estimate");
    if (ranking == BY_WEIGHTED_COST)
        snprintf(rank.text, sizeof rank.text, "depth + %.10g x estimate",
                 loyd_number(result, "weight"));
    return rank;
}

RankText format_rank(const loyd_result *result, const loyd_result *record) {
    Ranking ranking = tree_method(result)->ranking;
    RankText rank = empty_rank(ranking);
    long long depth = whole(record, "depth"), estimate = whole(record, "estimate");
    if (!loyd_has(record, "cost")) return rank;
    if (ranking == BY_COST)
        snprintf(rank.text, sizeof rank.text, "%lld = %lld + %lld", whole(record, "cost"), depth,
                 estimate);
    else if (ranking == BY_WEIGHTED_COST)
        snprintf(rank.text, sizeof rank.text, "%.10g = %lld + %.10g x %lld",
                 loyd_number(record, "rank"), depth, loyd_number(result, "weight"), estimate);
    else if (ranking == BY_DEPTH && shown_heuristic(result))
        snprintf(rank.text, sizeof rank.text, "%lld, estimate %lld", depth, estimate);
    else
        snprintf(rank.text, sizeof rank.text, "%lld", ranking == BY_DEPTH ? depth : estimate);
    return rank;
}
