/* A state is a node of the trie, with the distances from its letters to each prefix of the typed
 * word: one row of the usual table, and the row above, which a swap needs. The step to a word costs
 * its distance, so the estimate does all the guiding.
 *
 * That step costs the word's rank in the history too, and an edit costs more than any rank. So
 * ranks decide only between words that are equally near.
 *
 * Every word also pays one toll, of which each step down the trie pays 1 in advance. That changes
 * no word's place; but of equal nodes the search takes the one that has paid most, so it dives. */
#include "nearest.h"

#include <string.h>

enum { EDIT = LAST_RANK + 1 };

/* Most children of a node add an edit to every cell, and are never needed. One DEFERRED state
 * stands for them all, until the search comes to it. */
typedef enum { PREFIX, DEFERRED, WORD } Kind;

/* Only as much of it as the typed word needs is a state. */
typedef struct {
    uint32_t index; /* of a node, or of a word */
    uint32_t kind;
    struct {
        uint8_t here, above;
    } cells[MAX_LETTERS + 2];
} State;

typedef struct {
    const Trie *trie;
    const Word *typed;
    Matches matches;
    uint64_t bits[MAX_LETTERS]; /* of the typed letters */
} Query;

static int toll_left(const State *state) {
    return MAX_LETTERS - state->cells[0].here;
}

static size_t state_size(const Word *typed) {
    return offsetof(State, cells) + (size_t)(typed->length + 2) / 2 * 4;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

static int most(int a, int b) {
    return a > b ? a : b;
}

/* Fills in the row for a letter, which follows the one that led to `from`. */
static void extend(const Word *typed, const State *from, Letter last, Letter letter, State *to) {
    const Letter *letters = typed->letters;
    int distance = from->cells[0].here + 1;
    to->cells[0].here = (uint8_t)distance;
    for (int i = 1; i <= typed->length; i++) {
        int replaced = from->cells[i - 1].here + (letters[i - 1] != letter);
        distance = least(least(distance, from->cells[i].here) + 1, replaced);
        if (i > 1 && letters[i - 1] == last && letters[i - 2] == letter)
            distance = least(distance, from->cells[i - 2].above + 1);
        to->cells[i].here = (uint8_t)distance;
    }
}

/* Ties go to the first step, so the very word that was typed is offered before its other cases. */
static void offer_words(const Query *query, const State *state, loyd_steps *steps) {
    const Node *node = &query->trie->nodes[state->index];
    int cost = state->cells[query->typed->length].here * EDIT + toll_left(state);
    for (int exact = 1; exact >= 0; exact--)
        for (uint32_t word = node->first_word; word < node->first_word + node->word_count; word++)
            if ((strcmp(query->trie->words[word], query->typed->text) == 0) == exact)
                loyd_add_step(steps, &(State){.index = word, .kind = WORD},
                              cost + history_rank(query->matches, word));
}

static int lowest_cell(const Query *query, const State *state) {
    int lowest = state->cells[0].here;
    for (int i = 1; i <= query->typed->length; i++) lowest = least(lowest, state->cells[i].here);
    return lowest;
}

/* Only these can come next and leave the lowest cell as low. */
static uint64_t matching_letters(const Query *query, const State *state) {
    int lowest = lowest_cell(query, state);
    uint64_t letters = 0;
    for (int i = 0; i < query->typed->length; i++)
        letters |= state->cells[i].here == lowest ? query->bits[i] : 0;
    return letters;
}

static void offer_children(const Query *query, const State *state, uint64_t letters,
                           loyd_steps *steps) {
    const Node *nodes = query->trie->nodes, *node = &nodes[state->index];
    State next = {.index = node->first_child, .kind = PREFIX};
    for (int i = 0; i <= query->typed->length; i++) next.cells[i].above = state->cells[i].here;
    for (; next.index < node->first_child + node->child_count; next.index++) {
        if (!(letters & letter_bit(nodes[next.index].letter))) continue;
        extend(query->typed, state, node->letter, nodes[next.index].letter, &next);
        loyd_add_step(steps, &next, 1);
    }
}

static bool successors(void *context, const void *bytes, loyd_steps *steps) {
    const Query *query = context;
    State state;
    memcpy(&state, bytes, state_size(query->typed));
    if (state.kind == WORD) return true;
    const Node *node = &query->trie->nodes[state.index];
    uint64_t at_once = node->child_count > 1 ? matching_letters(query, &state) : UINT64_MAX;
    if (state.kind == DEFERRED) {
        offer_children(query, &state, ~at_once, steps);
        return true;
    }
    offer_words(query, &state, steps);
    offer_children(query, &state, at_once, steps);
    state.kind = DEFERRED;
    if (node->child_count > 1) loyd_add_step(steps, &state, 0);
    return true;
}

static bool is_word(void *context, const void *state) {
    (void)context;
    return ((const State *)state)->kind == WORD;
}

/* The node's letters stand for some prefix of the typed word, and the rest of that must become the
 * rest of a word below. A typed letter that none of those has is replaced or deleted, and if they
 * are all longer, insertions come on top. Likewise for a letter that they all have and the rest
 * lacks, with deletions on top. */
static int estimate(void *context, const void *bytes) {
    const Query *query = context;
    const State *state = bytes;
    if (state->kind == WORD) return 0;
    const Node *node = &query->trie->nodes[state->index];
    int length = query->typed->length;
    uint64_t lacking = node->letters_in_all;
    int lacked = node->count_in_all, foreign = 0;
    int best = state->cells[length].here + node->shortest;
    for (int i = length - 1; i >= 0; i--) {
        uint64_t bit = query->bits[i];
        foreign += !(node->letters_in_any & bit);
        lacked -= (lacking & bit) != 0;
        lacking &= ~bit;
        int edits = most(foreign + most(node->shortest - (length - i), 0),
                         lacked + most(length - i - node->longest, 0));
        bool may_swap = edits && query->typed->letters[i] == node->letter; /* across the cut */
        best = least(best, state->cells[i].here + edits - may_swap);
    }
    if (state->kind == DEFERRED) best = most(best, lowest_cell(query, state) + 1);
    return best * EDIT + toll_left(state);
}

loyd_result *nearest_words(loyd_solver *solver, const Trie *trie, const History *history,
                           const Word *typed, size_t count) {
    Query query = {trie, typed, history_matches(history, typed), {0}};
    State start = {0};
    for (int i = 0; i < typed->length; i++) {
        query.bits[i] = letter_bit(typed->letters[i]);
        start.cells[i + 1].here = (uint8_t)(i + 1);
    }
    loyd_problem *problem = loyd_problem_new(state_size(typed), successors, is_word, &query);
    loyd_add_estimate(problem, estimate, &query);
    loyd_result *result = loyd_branch_and_bound(solver, problem, &start, count);
    loyd_problem_free(problem);
    return result;
}

const char *nearest_text(const Trie *trie, const loyd_result *goal) {
    const State *last = loyd_state(goal, (size_t)loyd_number(goal, "length"));
    return trie->words[last->index];
}
