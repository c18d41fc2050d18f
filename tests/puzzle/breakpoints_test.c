/* Breakpoints are those that the literature counts, however slots and moves are numbered, and they
 * never overestimate. */
#include "puzzle/group/breakpoints.h"

#include <stdlib.h>

#include "puzzle/built_in/tws_writer.h"
#include "puzzle/opened.h"
#include "support/random_puzzle.h"

enum { MAX_LENGTH = 100, ROOM = 2 * MAX_LENGTH + 1 };

typedef enum { PREFIXES, SEGMENTS, RING } Kind;

/* Pieces in a line or a ring, of which each move reverses some. */
typedef struct {
    Kind kind;
    int length;
    int sides;    /* 2 if a reversal turns its pieces over */
    int reversed; /* on a ring */
    int most;
} Sorting;

typedef struct {
    int first, length;
} Reversal;

static void shuffle(Random *random, int *values, int count) {
    for (int i = 0; i < count; i++) {
        int other = (int)random_below(random, (uint64_t)i + 1);
        values[i] = i;
        values[i] = values[other];
        values[other] = i;
    }
}

static int list_reversals(Sorting sorting, Reversal *reversals) {
    int count = 0;
    for (int first = 0; first < (sorting.kind == PREFIXES ? 1 : sorting.length); first++)
        for (int length = 3 - sorting.sides; length <= sorting.length; length++)
            if (sorting.kind == RING ? length == sorting.reversed
                                     : first + length <= sorting.length)
                reversals[count++] = (Reversal){first, length};
    return count;
}

/* Numbers the slots at random, and gives the `moves` in the random order of the definition. */
static Opened open_sorting(Sorting sorting, Random *random, Reversal *moves) {
    Reversal reversals[MAX_PUZZLE_MOVES];
    int n = sorting.length, count = list_reversals(sorting, reversals);
    int slots[MAX_LENGTH] = {0}, order[MAX_PUZZLE_MOVES];
    shuffle(random, slots, n);
    shuffle(random, order, count);

    Buffer text = {0};
    write_set(&text, "P", n, sorting.sides);
    write_text(&text, "StartState\nEnd\n");
    for (int move = 0; move < count; move++) {
        Reversal reversal = moves[move] = reversals[order[move]];
        int from[MAX_LENGTH], twists[MAX_LENGTH] = {0};
        for (int i = 0; i < n; i++) from[i] = i;
        for (int i = 0; i < reversal.length; i++) {
            int slot = slots[(reversal.first + i) % n];
            from[slot] = slots[(reversal.first + reversal.length - 1 - i) % n];
            twists[slot] = sorting.sides - 1;
        }
        write_text(&text, "MoveTransformation ");
        write_number(&text, move + 1, "M\nP\n");
        write_numbers(&text, from, n);
        write_numbers(&text, twists, n);
        write_text(&text, "End\n");
    }
    Opened opened = open_puzzle(buffer_text(&text).start, NULL, false);
    buffer_free(&text);
    return opened;
}

/* Pieces count from 1, and are negative when turned over. */
static void reverse(Sorting sorting, int *pieces, Reversal reversal) {
    int sign = sorting.sides == 2 ? -1 : 1;
    for (int i = reversal.first, j = i + reversal.length - 1; i <= j; i++, j--) {
        int a = pieces[i % sorting.length], b = pieces[j % sorting.length];
        pieces[i % sorting.length] = sign * b;
        pieces[j % sorting.length] = sign * a;
    }
}

/* Under a stack lies the plate, which is the next size. */
static int count_gaps(Sorting sorting, const int *pieces) {
    int n = sorting.length, gaps = 0, after_last = sorting.kind == RING ? pieces[0] : n + 1;
    for (int i = 0; i < n - (sorting.kind == SEGMENTS); i++) {
        int step = (i + 1 < n ? pieces[i + 1] : after_last) - pieces[i];
        if (sorting.sides == 1) step = abs(step);
        gaps += step != 1 && !(sorting.kind == RING && step == n - 1);
    }
    return gaps;
}

static int count_at_wall(const Puzzle *puzzle, const Breakpoints *found, const Colour *position) {
    int count = 0;
    for (const StickerPair *pair = found->pairs; pair < found->pairs + found->pair_count; pair++)
        if (pair->a == puzzle->stickers || pair->b == puzzle->stickers)
            count += breakpoints_among(found, position, pair, 1);
    return count;
}

static void check_sorting(Sorting sorting, Random *random) {
    Reversal moves[MAX_PUZZLE_MOVES];
    Opened opened = open_sorting(sorting, random, moves);
    const Puzzle *puzzle = opened.puzzle;
    Breakpoints *found = NULL;
    assert_true(breakpoints_find(puzzle, &found));
    assert_non_null(found);
    assert_int_equal(found->most, sorting.most);
    assert_int_equal(found->pair_count, sorting.length + (sorting.kind == SEGMENTS));

    int pieces[MAX_LENGTH], count = 0;
    for (int i = 0; i < sorting.length; i++) pieces[i] = i + 1;
    size_t bytes = (size_t)puzzle->stickers * sizeof(Colour);
    Colour position[ROOM], next[ROOM];
    memcpy(position, puzzle->goal, bytes);
    position[puzzle->stickers] = (Colour)puzzle->colours;
    for (int step = 0; step < 200; step++) {
        /* One wall serves both ends of a line, where the literature has two. */
        int ends = sorting.kind == SEGMENTS ? count_at_wall(puzzle, found, position) : 0;
        assert_int_equal(count - ends, count_gaps(sorting, pieces));
        assert_int_equal(count,
                         breakpoints_among(found, position, found->pairs, found->pair_count));
        int move = (int)random_below(random, (uint64_t)puzzle->moves);
        count += breakpoints_change(found, position, move);
        reverse(sorting, pieces, moves[move]);
        permute(next, position, puzzle_move(puzzle, move), puzzle->stickers);
        memcpy(position, next, bytes);
    }
    breakpoints_free(found);
    close_puzzle(opened);
}

static void gaps_are_found_in_any_numbering(void **state) {
    (void)state;
    static const Sorting cases[] = {
        {PREFIXES, 6, 1, 0, 1},  {PREFIXES, 20, 1, 0, 1}, {PREFIXES, 100, 1, 0, 1},
        {PREFIXES, 6, 2, 0, 1},  {PREFIXES, 17, 2, 0, 1}, {SEGMENTS, 9, 1, 0, 2},
        {SEGMENTS, 20, 1, 0, 2}, {SEGMENTS, 12, 2, 0, 2}, {RING, 17, 1, 4, 2},
        {RING, 20, 1, 4, 2},     {RING, 18, 1, 10, 2}};
    Random random = {1};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        for (int round = 0; round < (cases[i].length < MAX_LENGTH ? 4 : 1); round++)
            check_sorting(cases[i], &random);
}

/* 0 if there is no estimate. */
static int count_adjacent(const char *name) {
    Opened opened = open_puzzle(name, NULL, false);
    Breakpoints *found = NULL;
    assert_true(breakpoints_find(opened.puzzle, &found));
    int count = found ? found->pair_count : 0;
    breakpoints_free(found);
    close_puzzle(opened);
    return count;
}

static void only_some_puzzles_have_them(void **state) {
    (void)state;
    assert_int_equal(count_adjacent("pancake:20"), 20);
    /* Cut open at the turnstile, the ring loses one pair and no move parts two. */
    assert_int_equal(count_adjacent("topspin:20,4"), 19);
    static const char *const others[] = {"2x2x2", "3x3x3",        "4x4x4",    "pyraminx",
                                         "skewb", "loopover:4x4", "pancake:2"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        assert_int_equal(count_adjacent(others[i]), 0);
}

static void check_distances(Opened opened, const Breakpoints *found) {
    const Puzzle *puzzle = opened.puzzle;
    const Colour *goal = opened.definition->solved;
    Reachable reachable = reachable_find(opened.definition, opened.move_set, goal);
    Colour position[ROOM], next[ROOM];
    position[puzzle->stickers] = next[puzzle->stickers] = (Colour)puzzle->colours;
    for (int i = 0; i < reachable.count; i++) {
        assert_true(puzzle_position(puzzle, opened.definition, goal,
                                    reachable_position(&reachable, i), position));
        int count = breakpoints_among(found, position, found->pairs, found->pair_count);
        assert_true(count <= reachable.distances[i] * found->most);
        int move = i % puzzle->moves;
        permute(next, position, puzzle_move(puzzle, move), puzzle->stickers);
        assert_int_equal(breakpoints_among(found, next, found->pairs, found->pair_count),
                         count + breakpoints_change(found, position, move));
    }
    reachable_free(&reachable);
}

/* Returns whether there was an estimate to check. */
static bool check_admissible(const char *source) {
    Opened opened = open_puzzle(source, NULL, false);
    Breakpoints *found = NULL;
    assert_true(breakpoints_find(opened.puzzle, &found));
    bool exists = found != NULL;
    if (exists) check_distances(opened, found);
    breakpoints_free(found);
    close_puzzle(opened);
    return exists;
}

static void the_estimate_is_admissible(void **state) {
    (void)state;
    assert_true(check_admissible("pancake:7"));
    int checked = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        char text[RANDOM_TEXT_BYTES];
        random_definition(seed, text);
        checked += check_admissible(text);
    }
    assert_true(checked >= 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gaps_are_found_in_any_numbering),
        cmocka_unit_test(only_some_puzzles_have_them),
        cmocka_unit_test(the_estimate_is_admissible),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
