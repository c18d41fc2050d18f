#include "puzzle/group/walk.h"

#include <string.h>

#include "puzzle/group/word.h"

enum { MIN_LENGTH = 100, MOVES_PER_SLOT = 10 };

/* Numbers rise with distance, so the neighbour with the lowest is nearer to the goal. */
bool walk_to_any(Enumeration *all, Random *random, Moves *scramble) {
    const Puzzle *puzzle = all->puzzle;
    for (uint32_t number = (uint32_t)random_below(random, all->found.count); number;) {
        const Colour *position = enumeration_position(all, number);
        int back = 0;
        for (int move = 0; move < puzzle->moves; move++) {
            uint32_t neighbour = enumeration_find(all, position, puzzle_move(puzzle, move));
            if (neighbour >= number) continue;
            number = neighbour;
            back = move;
        }
        if (!moves_add(scramble, puzzle->inverse[back]))
            return effort_fail(all->effort, LIMIT_SYSTEM);
    }
    for (size_t i = 0, j = scramble->count; i + 1 < j--; i++) {
        uint8_t step = scramble->steps[i];
        scramble->steps[i] = scramble->steps[j];
        scramble->steps[j] = step;
    }
    return true;
}

/* -1 if none is legal. */
static int choose_move(const Puzzle *puzzle, const Colour *position, int last, Random *random) {
    uint8_t choices[2][MAX_PUZZLE_MOVES];
    size_t counts[2] = {0};
    for (int move = 0; move < puzzle->moves; move++) {
        bool merged = last >= 0 && move_product(puzzle, last, move) != PRODUCT_NO_MOVE;
        if (puzzle_allows(puzzle, position, move))
            choices[merged][counts[merged]++] = (uint8_t)move;
    }
    bool forced = !counts[0];
    return counts[forced] ? choices[forced][random_below(random, counts[forced])] : -1;
}

bool walk_at_random(const Puzzle *puzzle, Random *random, Effort *effort, Moves *scramble) {
    size_t stickers = (size_t)puzzle->stickers;
    Colour *position = effort_alloc(effort, 2 * stickers, sizeof *position);
    if (!position) return false;
    memcpy(position, puzzle->goal, stickers * sizeof *position);
    /* Where every move is odd, a fixed length would reach only half of the positions. */
    int length = MIN_LENGTH + (int)random_below(random, 2);
    for (int i = 0; i < puzzle->orbit_count; i++)
        length += MOVES_PER_SLOT * puzzle->orbits[i].slots;
    bool going = true;
    for (int move = -1; going && length > 0; length--) {
        move = choose_move(puzzle, position, move, random);
        if (move < 0) break;
        permute(position + stickers, position, puzzle_move(puzzle, move), puzzle->stickers);
        memcpy(position, position + stickers, stickers * sizeof *position);
        going = moves_add(scramble, (unsigned)move) ? effort_spend(effort, stickers)
                                                    : effort_fail(effort, LIMIT_SYSTEM);
    }
    effort_free(effort, position);
    return going;
}
