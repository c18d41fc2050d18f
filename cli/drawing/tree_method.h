/* What a search tree means under each method: what its nodes are ranked by, and why they end as
 * they do. */
#ifndef LOYD_CLI_DRAWING_TREE_METHOD_H
#define LOYD_CLI_DRAWING_TREE_METHOD_H

#include "loyd.h"
#include "text.h"

typedef enum { BY_COST, BY_WEIGHTED_COST, BY_ESTIMATE, BY_DEPTH } Ranking;

typedef struct {
    const char *name;
    Ranking ranking;
    bool depth_first;
    const char *expands;                      /* which node goes first, unless the cheapest does */
    const char *pruned, *dropped, *duplicate; /* in a legend, unless the usual words fit */
    const char *beaten; /* describes the live nodes that a solution rules out, if it does */
} TreeMethod;

/* That of an explanation. */
const TreeMethod *tree_method(const loyd_result *result);

/* Its name and parameters: "beam, width 2". */
void add_method_words(Text *text, const loyd_result *result);

/* NULL if its nodes have no estimates to show. */
const char *shown_heuristic(const loyd_result *result);

typedef struct {
    const char *name; /* "cost" */
    char text[64];    /* a node's "5 = 1 + 4", or the formula "depth + estimate"; may be empty */
} RankText;

/* What stands under every board, and under that of one step or child. */
RankText format_ranking(const loyd_result *result);
RankText format_rank(const loyd_result *result, const loyd_result *record);

#endif
