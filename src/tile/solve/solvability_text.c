#include "tile/solve/solvability_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tile/board/goal.h"
#include "tile/board/parity.h"
#include "tile/board/reachable.h"

typedef struct {
    const char *names[STANDARD_GOALS];
    int count;
} Goals;

static bool find_reachable(const Board *board, Goals *goals) {
    for (StandardGoal standard = 0; standard < STANDARD_GOALS; standard++) {
        Board *goal = goal_board(standard, board->shape);
        if (!goal) return false;
        if (parity_solvable(board, goal)) goals->names[goals->count++] = goal_name(standard);
        free(goal);
    }
    return true;
}

static const char *parity_word(int number) {
    return number % 2 ? "odd" : "even";
}

static void state_rule(char *text, size_t size, const Board *board, const Board *goal,
                       int inversions) {
    int width = board->shape.width;
    int row = blank_row_from_bottom(board);
    if (width % 2) {
        snprintf(text, size,
                 "On a board of odd width (%d) the number of inversions must be even; "
                 "here it is %d, which is %s.",
                 width, inversions, parity_word(inversions));
    } else {
        snprintf(text, size,
                 "On a board of even width (%d) the inversions plus the blank's row from the "
                 "bottom must be %s, as in the goal; here %d + %d = %d, which is %s.",
                 width, parity_word(blank_row_from_bottom(goal)), inversions, row, inversions + row,
                 parity_word(inversions + row));
    }
}

static void offer_goals(char *text, size_t size, const Goals *goals) {
    const char *const *name = goals->names;
    switch (goals->count) {
    case 0: snprintf(text, size, " No standard goal works; swapping any two tiles would."); break;
    case 1: snprintf(text, size, " It can reach the goal '%s'.", name[0]); break;
    case 2: snprintf(text, size, " It can reach the goals '%s' and '%s'.", name[0], name[1]); break;
    default:
        snprintf(text, size, " It can reach the goals '%s', '%s' and '%s'.", name[0], name[1],
                 name[2]);
    }
}

/* For a swap of any kind but SWAP_NONE. */
static void state_swap(char *text, size_t size, Swap swap, const Board *goal, const Labels *names) {
    int width = goal->shape.width;
    if (swap.kind == SWAP_IDLE) {
        snprintf(text, size,
                 "The blank and the one free tile may end either way round, but their cells are an "
                 "odd number of steps apart, so a board reaches both ends or neither. Take the "
                 "one with the blank in row %d, column %d. ",
                 goal->blank / width + 1, goal->blank % width + 1);
        return;
    }
    static const char halves[] = "Every board can reach this goal. Moves reach only half of all "
                                 "arrangements, and";
    if (swap.kind == SWAP_EQUAL)
        snprintf(text, size,
                 "%s swapping two tiles leads to the other half. Here two tiles are labelled '%s', "
                 "and swapping them changes nothing: the trick of RATE YOUR MIND PAL, with its two "
                 "Rs.",
                 halves, names ? names->names[goal->tiles[swap.first]] : "alike");
    else if (swap.kind == SWAP_FREE)
        snprintf(text, size,
                 "%s swapping two tiles leads to the other half. Here two tiles are free, and may "
                 "end either way round.",
                 halves);
    else
        snprintf(text, size,
                 "%s swapping the blank with a tile an even number of steps away leads to the "
                 "other half. Here the goal's two free cells are that far apart.",
                 halves);
}

void solvability_text_add(Result *result, const Board *board, const Board *goal, const Rules *rules,
                          const Labels *names) {
    Goals goals = {{NULL}, 0};
    bool found = names || find_reachable(board, &goals);
    Result *list = names ? NULL : result_list(result, "solvable_for");
    for (int i = 0; i < goals.count; i++) result_text(list, NULL, goals.names[i]);

    char text[560] = "";
    Swap swap = rules ? rules_find_swap(rules, goal) : (Swap){.kind = SWAP_NONE};
    if (swap.kind != SWAP_NONE) state_swap(text, sizeof text, swap, goal, names);
    size_t used = strlen(text);
    if (!swap_changes_parity(swap))
        state_rule(text + used, sizeof text - used, board, goal,
                   parity_inversions(board, goal, NULL));
    used = strlen(text);
    if (!names && !parity_solvable(board, goal))
        offer_goals(text + used, sizeof text - used, &goals);
    result_text(result, "explanation", found ? text : NULL);
}
