/* Each question goes first to the group's own algorithms. Where those do not apply or reach a
 * limit, the positions are enumerated, if they are few. */
#include "puzzle/group/group.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/group/backtrack.h"
#include "puzzle/group/big_number.h"
#include "puzzle/group/invariants.h"
#include "puzzle/group/walk.h"
#include "puzzle/group/word_table.h"

/* A step takes about a nanosecond. Deciding gets less, as a search waits for it. */
static const uint64_t CHAIN_STEPS = (uint64_t)1 << 32, SEARCH_STEPS = 1 << 28,
                      ENUMERATION_STEPS = 1 << 30;
enum { MAX_ENUMERATED = 1 << 20, MAX_ENUMERATED_TO_DECIDE = 1 << 17 };

struct Group {
    const Puzzle *puzzle;
    Effort effort;
    Backtrack *backtrack;
    WordTable *words;
    Enumeration *enumeration;
    bool no_backtrack, no_words, no_enumeration; /* fits within the limits */
    char *decimal;
};

Group *group_new(const Puzzle *puzzle, size_t max_bytes) {
    Group *group = calloc(1, sizeof *group);
    if (!group) return NULL;
    group->puzzle = puzzle;
    group->effort.bytes = max_bytes;
    return group;
}

void group_free(Group *group) {
    if (!group) return;
    backtrack_free(group->backtrack);
    word_table_free(group->words);
    enumeration_free(group->enumeration);
    effort_free(&group->effort, group->decimal);
    free(group);
}

/* ---- Attempts ---- */

static void begin(Group *group, Monitor *monitor) {
    group->effort.monitor = monitor;
    group->effort.reached = LIMIT_NONE;
}

static bool has_failed(const Group *group) {
    return group->effort.reached == LIMIT_SYSTEM || group->effort.reached == LIMIT_MONITOR;
}

/* Allows the next attempt that many steps, unless the call has failed. */
static bool attempt(Group *group, uint64_t steps) {
    group->effort.steps = steps;
    return !has_failed(group);
}

static bool finish(const Group *group, Error *error) {
    if (!has_failed(group)) return true;
    return group->effort.reached == LIMIT_MONITOR ? fail_stopped(error) : fail_memory(error);
}

static bool has_backtrack(Group *group) {
    if (!group->backtrack && !group->no_backtrack && attempt(group, CHAIN_STEPS)) {
        group->backtrack = backtrack_new(group->puzzle, &group->effort);
        group->no_backtrack = !group->backtrack && !has_failed(group);
    }
    return group->backtrack && attempt(group, SEARCH_STEPS);
}

static bool has_words(Group *group) {
    if (!group->words && !group->no_words && attempt(group, CHAIN_STEPS)) {
        group->words = word_table_new(group->puzzle, &group->effort);
        group->no_words = !group->words && !has_failed(group);
    }
    return group->words;
}

/* Returns whether all positions are now known. The limit is one of positions, so that a later call
 * gets no further. */
static bool enumerate(Group *group, uint32_t limit) {
    const Puzzle *puzzle = group->puzzle;
    if (group->no_enumeration || !attempt(group, UINT64_MAX)) return false;
    if (!group->enumeration) group->enumeration = enumeration_new(puzzle, &group->effort);
    int steps = puzzle->moves * puzzle->stickers + 1;
    uint64_t affordable = ENUMERATION_STEPS / (uint64_t)steps;
    if (affordable < limit) limit = (uint32_t)affordable;
    if (!group->enumeration) return false;
    if (enumeration_extend(group->enumeration, limit))
        return enumeration_is_complete(group->enumeration);
    /* It may have taken the memory that everything else needs. */
    enumeration_free(group->enumeration);
    group->enumeration = NULL;
    group->no_enumeration = !has_failed(group);
    return false;
}

static const char *why_unknown(const Group *group) {
    if (group->puzzle->illegal_count)
        return "with illegal positions the moves form no group, and there are too many to list";
    return group->backtrack ? "its identical pieces can be exchanged in too many ways to try"
                            : "its group is too large for the time and memory allowed";
}

/* ---- Questions ---- */

bool group_count(Group *group, Monitor *monitor, PositionCount *count, Error *error) {
    begin(group, monitor);
    if (!group->decimal && !group->puzzle->illegal_count && has_backtrack(group))
        group->decimal = backtrack_count(group->backtrack);
    if (!group->decimal && enumerate(group, MAX_ENUMERATED)) {
        BigNumber *number = big_number_new(group->enumeration->found.count, 0, &group->effort);
        if (number) group->decimal = big_number_decimal(number, &group->effort);
        effort_free(&group->effort, number);
    }
    *count = (PositionCount){group->decimal, group->decimal ? NULL : why_unknown(group)};
    return finish(group, error);
}

/* An illegal position is not listed, but a move may lead from it to one that is. */
static bool is_listed(Enumeration *enumeration, const Colour *position) {
    const Puzzle *puzzle = enumeration->puzzle;
    bool listed = enumeration_find(enumeration, position, NULL) != NO_KEY;
    for (int move = 0; !listed && move < puzzle->moves; move++)
        listed = enumeration_find(enumeration, position, puzzle_move(puzzle, move)) != NO_KEY;
    return listed;
}

static Solvability decide(Group *group, const Colour *position) {
    static const char NOT_IN_GROUP[] = "it is not in the group of the moves";
    const Puzzle *puzzle = group->puzzle;
    if (!memcmp(position, puzzle->goal, (size_t)puzzle->stickers * sizeof *position))
        return (Solvability){SOLVABLE_YES, NULL};
    const char *reason;
    if (invariants_check(puzzle, position, &group->effort, &reason) && reason)
        return (Solvability){SOLVABLE_NO, reason};
    bool in_group = false;
    if (has_backtrack(group) && backtrack_reaches(group->backtrack, position, &in_group)) {
        if (!in_group) return (Solvability){SOLVABLE_NO, NOT_IN_GROUP};
        if (!puzzle->illegal_count) return (Solvability){SOLVABLE_YES, NULL};
    }
    bool complete = enumerate(group, MAX_ENUMERATED_TO_DECIDE);
    if (group->enumeration && is_listed(group->enumeration, position))
        return (Solvability){SOLVABLE_YES, NULL};
    if (!complete) return (Solvability){SOLVABLE_UNKNOWN, why_unknown(group)};
    return (Solvability){SOLVABLE_NO,
                         puzzle->illegal_count ? "no legal moves lead to the goal" : NOT_IN_GROUP};
}

bool group_decide(Group *group, const Colour *position, Monitor *monitor, Solvability *answer,
                  Error *error) {
    begin(group, monitor);
    *answer = decide(group, position);
    return finish(group, error);
}

static bool copy_word(const Word *word, Moves *moves) {
    for (int i = 0; i < word->length; i++)
        if (!moves_add(moves, word->moves[i])) return false;
    return true;
}

bool group_scramble(Group *group, Random *random, Monitor *monitor, Moves *scramble, bool *uniform,
                    Error *error) {
    begin(group, monitor);
    bool made;
    *uniform = true;
    if (!group->puzzle->illegal_count && has_words(group)) {
        made = copy_word(word_table_draw(group->words, random), scramble);
    } else if (enumerate(group, MAX_ENUMERATED)) {
        made = walk_to_any(group->enumeration, random, scramble);
    } else {
        *uniform = false;
        made = attempt(group, UINT64_MAX) &&
               walk_at_random(group->puzzle, random, &group->effort, scramble);
    }
    if (made) return true;
    moves_free(scramble);
    return finish(group, error) && fail_memory(error);
}
