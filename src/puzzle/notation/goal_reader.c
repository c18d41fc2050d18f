#include "puzzle/notation/goal_reader.h"

#include <stdlib.h>

#include "puzzle/notation/mask.h"
#include "puzzle/notation/written_position.h"

static bool changes_colours(const Colour *recolour, int count) {
    for (int colour = 0; colour < count; colour++)
        if (recolour[colour] != colour) return true;
    return false;
}

static bool read_goal(WrittenPosition *written, PuzzleGoal *goal, Source *source) {
    int stickers = written->definition->stickers;
    Source ahead = *source;
    if (!source_next_line(&ahead)) return fail_input(source->error, "goal", "the goal is empty");
    if (!written_position_read(written, source)) return false;
    goal->colours = malloc((size_t)stickers * sizeof(Colour));
    if (!goal->colours) return fail_memory(source->error);
    if (!written->pattern || written->scramble.bytes)
        return written_position_colour(written, goal->colours, source);

    goal->recolour = malloc((size_t)stickers * sizeof(Colour));
    if (!goal->recolour) return fail_memory(source->error);
    if (!mask_read(written->pattern, goal->colours, goal->recolour, source)) return false;
    if (changes_colours(goal->recolour, stickers)) return true;
    free(goal->recolour);
    goal->recolour = NULL;
    return true;
}

bool puzzle_goal_read(const Definition *definition, Text bytes, PuzzleGoal *goal, size_t *line,
                      Error *error) {
    WrittenPosition written = {.definition = definition};
    Buffer text = {0};
    Source source;
    *goal = (PuzzleGoal){0};
    bool read = source_open(&source, bytes, &text, error) && read_goal(&written, goal, &source);
    *line = read ? 0 : source_fault_line(&source);
    if (!read) puzzle_goal_free(goal);
    written_position_free(&written);
    buffer_free(&text);
    return read;
}

void puzzle_goal_free(PuzzleGoal *goal) {
    free(goal->colours);
    free(goal->recolour);
    *goal = (PuzzleGoal){0};
}

void puzzle_goal_recolour(const PuzzleGoal *goal, const Definition *definition, Colour *position) {
    if (goal->recolour) permute(position, goal->recolour, position, definition->stickers);
}
