#include "tile/notation/goals.h"

#include "tile/notation/labelled_goal.h"

static Board *find_goal(const Entry *goal, Shape shape, Error *error) {
    fail_memory(error);
    if (goal->error) {
        fail_input(error, "goal", "in the goal, %.300s", goal->error->message);
    } else if (goal->text) {
        Text name = text_trim(text_of(goal->text), " .");
        for (StandardGoal known = 0; known < STANDARD_GOALS; known++)
            if (text_among(name, goal_name(known))) return goal_board(known, shape);
        fail_input(error, "goal", "the goal '%s' is not last, first, snail, row, fringe or a board",
                   excerpt(name).text);
    } else if (shape_equal(shape, goal->board->shape)) {
        return board_copy(goal->board);
    } else {
        fail_input(error, "goal", "the board is %dx%d, but its goal is %dx%d", shape.width,
                   shape.height, goal->board->shape.width, goal->board->shape.height);
    }
    return NULL;
}

bool entry_set_goal(Entry *entry, const Entry *goal) {
    Error error;
    if (!entry->board || entry_has_goal(entry)) return true;
    PartialGoal part = partial_goal_named(text_trim(text_of(goal->text ? goal->text : ""), " ."));
    if (part < PARTIAL_GOALS) return (entry->goal_text = strdup(partial_goal_name(part)));
    entry->goal = find_goal(goal, entry->board->shape, &error);
    return entry->goal || entry_set_error(entry, &error);
}

static void enqueue(Goals *goals, Entry *entry) {
    *(goals->first ? &goals->last->next : &goals->first) = entry;
    goals->last = entry;
    goals->made = true;
}

static void refuse(Goals *goals, Entry *entry, const char *code, const char *cause) {
    Error error;
    fail_input(&error, code, "%s; put a goal above its boards, or give it with --goal", cause);
    goals->failed |= !entry_set_error(entry, &error);
}

/* Where each board has its goal below it, one without may have lost it, or share the last. */
static void release(Goals *goals) {
    Entry *entry = goals->held;
    goals->held = NULL;
    if (entry && goals->order == GOALS_BELOW && entry->board && !entry_has_goal(entry) &&
        !goals->overridden)
        refuse(goals, entry, "ambiguous", "this board may have the goal of another, or none");
    if (entry) enqueue(goals, entry);
}

static void drop_goal(Goals *goals) {
    if (goals->goal && !goals->goal_used) {
        if (!goals->goal->error || goals->order == GOALS_BELOW)
            refuse(goals, goals->goal, "goal", "this goal has no board that is yet to be answered");
        enqueue(goals, goals->goal);
    } else {
        entry_free(goals->goal);
    }
    goals->goal = NULL;
}

static void add_goal(Goals *goals, Entry *goal) {
    bool shared = !goals->order && goals->boards > 1 && !goals->overridden;
    if (!goals->order) goals->order = goals->boards ? GOALS_BELOW : GOALS_ABOVE;
    drop_goal(goals);
    goals->goal = goal;
    goals->goal_used =
        !shared && (goals->held || (goals->overridden && goals->order == GOALS_BELOW));
    if (goals->held && !shared) goals->failed |= !entry_set_goal(goals->held, goal);
    release(goals);
    for (Entry *entry = goals->first; shared && entry; entry = entry->next) {
        bool just_released = entry == goals->last && entry_failed_with(entry, "ambiguous");
        if (!just_released && (entry->error || entry_has_goal(entry))) continue;
        refuse(goals, entry, "ambiguous",
               "the goal below may be that of the last board, or of all");
        goals->goal_used = true;
    }
    if (goals->order == GOALS_BELOW) drop_goal(goals);
}

static void end_is_goal(Goals *goals) {
    if (goals->end) add_goal(goals, goals->end);
    goals->end = NULL;
}

void goals_add(Goals *goals, Entry *entry, Role role) {
    goals->failed |= !entry;
    if (goals->failed || (goals->muted && entry->error)) {
        entry_free(entry);
        return;
    }
    goals->muted = entry_failed_with(entry, "binary");
    if (role == ROLE_GOAL) {
        entry_free(goals->end);
        goals->end = NULL;
    }
    end_is_goal(goals);
    if (role_is_goal(role) && !goals->wants_goal) {
        if (role == ROLE_END && goals->held && !goals->held_is_start)
            goals->end = entry;
        else
            add_goal(goals, entry);
        return;
    }
    if (role_is_goal(role)) { /* which is wanted in place of the board above it */
        entry_free(goals->held);
        goals->held = NULL;
    }
    release(goals);
    goals->boards += entry->board || !goals->boards;
    goals->goal_used = true;
    goals->held = entry;
    goals->held_is_start = role == ROLE_START;
    if (goals->goal) goals->failed |= !entry_set_goal(entry, goals->goal);
    if (goals->goal || entry->in_object) release(goals);
}

void goals_add_unsure(Goals *goals, Entry *entry) {
    static const Error unsure = {FAULT_INPUT, "ambiguous",
                                 "these may be two boards, or a board and its goal; label the "
                                 "second 'Board:' or 'Goal:'"};
    if (entry && entry->board && goals->boards == 1 && !goals->order) {
        goals->failed |= !entry_set_error(entry, &unsure);
        if (goals->held && goals->held->board)
            goals->failed |= !entry_set_error(goals->held, &unsure);
    }
    goals_add(goals, entry, ROLE_NONE);
}

void goals_pause(Goals *goals) {
    if (!goals->end && !goals->held_is_start && goals->order != GOALS_BELOW) release(goals);
}

void goals_end(Goals *goals) {
    end_is_goal(goals);
    release(goals);
    drop_goal(goals);
}

void goals_free(Goals *goals) {
    entry_free(goals->first);
    entry_free(goals->held);
    entry_free(goals->end);
    entry_free(goals->goal);
}
