/* Checks the public calls against Dijkstra's algorithm, under random rules written as text. */
#ifndef LOYD_TESTS_LABELLED_PLAY_H
#define LOYD_TESTS_LABELLED_PLAY_H

#include <stdio.h>

#include "api/following.h"
#include "support/random_rules.h"

enum { MOST_LISTED = 500, WALK_MOVES = 5 };

typedef struct {
    loyd_solver *solver;
    Rules *rules;
    Metric metric;
    char first;                   /* how name 1 is written */
    int names[MOST_RANDOM_CELLS]; /* by tile: its label, or a number of its own above them all */
} Game;

typedef struct {
    char text[128];
} Written;

static inline char letter_of(const Game *game, int name) {
    return (char)(name == ANY_LABEL ? '*' : name ? game->first + name - 1 : '0');
}

static inline void write_cell(const Game *game, Written *written, int cell, int name) {
    char *at = &written->text[2 * (size_t)cell];
    if (cell) at[-1] = cell % game->rules->shape.width ? ' ' : '/';
    *at = letter_of(game, name);
}

static inline Written write_board(const Game *game, const Board *board) {
    Written written = {""};
    for (int cell = 0; cell < shape_cells(board->shape); cell++)
        write_cell(game, &written, cell, game->names[board->tiles[cell]]);
    return written;
}

static inline void game_open(Game *game, Shape shape, Random *random) {
    game->metric = random_below(random, 4) ? METRIC_STM : METRIC_MTM;
    const Rules *rules = game->rules = random_rules(shape, game->metric, random);
    Written goal = {""}, costs = {""};
    int cells = shape_cells(shape), highest = 0, spare = 0;
    for (int i = 0; i < cells; i++) {
        if (rules->wanted[i] != ANY_LABEL && rules->wanted[i] > highest) highest = rules->wanted[i];
        spare += i && rules->labels[i] != ANY_LABEL;
        spare -= rules->wanted[i] != BLANK_LABEL && rules->wanted[i] != ANY_LABEL;
    }
    /* A goal of different numbers is for a board of different numbers. */
    game->first = spare || (highest && random_below(random, 2)) ? 'A' : '1';
    for (int cell = 0; cell < cells; cell++) write_cell(game, &goal, cell, rules->wanted[cell]);
    bool priced[MOST_RANDOM_CELLS] = {true};
    for (int tile = 0; tile < cells; tile++) {
        int name = rules->labels[tile] == ANY_LABEL ? ++highest : rules->labels[tile];
        game->names[tile] = name;
        size_t length = strlen(costs.text);
        if (!priced[name])
            snprintf(costs.text + length, sizeof costs.text - length, "%s%c:%d", length ? "," : "",
                     letter_of(game, name), rules->costs[tile]);
        priced[name] = true;
    }
    set_option(game->solver, "goal", goal.text);
    set_option(game->solver, "metric", game->metric == METRIC_MTM ? "mtm" : NULL);
    set_option(game->solver, "costs", rules_have_costs(rules) ? costs.text : NULL);
}

/* Plays one move on the board, and returns its cost. */
static inline int play_move(const Game *game, Board *board, const char *letters) {
    int from = board->blank;
    play_letters(board, letters);
    return game->rules->costs[board->tiles[from]];
}

static inline int distance_of(const Game *game, const Board *board) {
    return dijkstra(game->rules, game->metric, board).cost;
}

/* Sorted and all different, they are the right ones if each is a solution and they are as many. */
static inline void check_all(const Game *game, const Board *board, Cheapest cheapest) {
    loyd_result *result = ask(loyd_solve, game->solver, write_board(game, board).text);
    if (loyd_has(result, "error"))
        fail_msg("%s: %s", write_board(game, board).text, loyd_text(result, "error"));
    assert_text(result, "status", cheapest.cost < 0 ? "unsolvable" : "solved");
    if (cheapest.cost >= 0) {
        assert_number(result, "length", cheapest.cost);
        assert_number(result, "optimal", true);
        assert_number(result, "complete", cheapest.count <= MOST_LISTED);
    }
    assert_int_equal(loyd_count(result, "solutions"),
                     cheapest.count < MOST_LISTED ? cheapest.count : MOST_LISTED);
    const char *last = NULL;
    for (size_t i = 0; i < loyd_count(result, "solutions"); i++) {
        const char *letters = loyd_text(loyd_item(result, "solutions", i), NULL);
        assert_true(!last || strcmp(last, letters) < 0);
        last = letters;
        loyd_board *start = loyd_board_parse(game->solver, write_board(game, board).text);
        loyd_result *verdict = loyd_verify(game->solver, start, letters);
        assert_text(verdict, "status", "solved");
        assert_number(verdict, "length", cheapest.cost);
        loyd_result_free(verdict);
        loyd_board_free(start);
    }
    loyd_result_free(result);
}

static inline void check_hint(const Game *game, const Board *board, int distance) {
    loyd_result *result = ask(loyd_hint, game->solver, write_board(game, board).text);
    size_t found = 0;
    for (const char *letter = "DLRU"; *letter; letter++) {
        Direction direction = (Direction)(strchr("LRDU", *letter) - "LRDU");
        Board *next = board_copy(board);
        char move[MOST_RANDOM_CELLS] = "";
        for (int steps = 0;
             (!steps || game->metric == METRIC_MTM) && board_step(next, direction);) {
            move[steps++] = *letter;
            if (distance_of(game, next) + game->rules->costs[next->tiles[board->blank]] != distance)
                continue;
            assert_true(found < loyd_count(result, "best"));
            assert_text(loyd_item(result, "best", found++), NULL, move);
        }
        free(next);
    }
    assert_int_equal(loyd_count(result, "best"), found);
    assert_number(result, "complete", true);
    loyd_result_free(result);
}

/* Under slides it differs from the `last` letter, which it would extend. */
static inline Written random_move(const Game *game, const Board *board, char last, Random *random) {
    for (;;) {
        Direction direction = (Direction)random_below(random, DIRECTIONS);
        bool slides = game->metric == METRIC_MTM;
        if (slides && direction_letter(direction) == last) continue;
        Written move = {""};
        for (int steps = 0, cell = board->blank;
             (cell = shape_neighbour(board->shape, cell, direction)) != NO_CELL;) {
            move.text[steps++] = direction_letter(direction);
            if (!slides || random_below(random, 2)) break;
        }
        if (*move.text) return move;
    }
}

/* The rules of ending on a board that is written as this one is. */
static inline Rules *rules_of_end(const Game *game, const Board *end) {
    Rules *rules = rules_copy(game->rules);
    for (int cell = 0; cell < shape_cells(end->shape); cell++)
        rules->wanted[cell] = rules->labels[end->tiles[cell]] =
            (uint16_t)game->names[end->tiles[cell]];
    return rules;
}

static inline void check_review(const Game *game, const Board *board, int distance,
                                Random *random) {
    Board *end = board_copy(board);
    Written moves = {""};
    int mistakes[WALK_MOVES], count = 0;
    size_t length = 0;
    for (int made = 1, before = distance; made <= WALK_MOVES; made++) {
        Written move = random_move(game, end, *(length ? &moves.text[length - 1] : ""), random);
        length +=
            (size_t)snprintf(moves.text + length, sizeof moves.text - length, "%s", move.text);
        int cost = play_move(game, end, move.text), after = distance_of(game, end);
        if (after + cost != before) mistakes[count++] = made;
        before = after;
    }
    loyd_board *start = loyd_board_parse(game->solver, write_board(game, board).text);
    loyd_result *result = loyd_review(game->solver, start, moves.text);
    assert_number(result, "complete", true);
    assert_int_equal(loyd_count(result, "mistakes"), count);
    for (int i = 0; i < count; i++)
        assert_number(loyd_item(result, "mistakes", (size_t)i), NULL, mistakes[i]);

    Rules *same = rules_of_end(game, end);
    const Rules *target = rules_are_met(game->rules, end) ? game->rules : same;
    assert_number(result, "shortened_optimal", true);
    assert_number(result, "shortened_length", dijkstra(target, game->metric, board).cost);
    Board *other = board_copy(board);
    play_letters(other, loyd_text(result, "shortened"));
    assert_true(rules_are_met(target, other));
    free(other);
    free(same);
    free(end);
    loyd_result_free(result);
    loyd_board_free(start);
}

static inline void check_random_games(uint64_t seed, int games, int most_cells) {
    Random random = {seed};
    Game game = {.solver = solver_with(NULL, NULL)};
    char most[16];
    snprintf(most, sizeof most, "%d", MOST_LISTED);
    set_option(game.solver, "all", "true");
    set_option(game.solver, "max-solutions", most);
    set_option(game.solver, "threads", "2");
    while (games--) {
        Shape shape = random_shape(&random, most_cells);
        game_open(&game, shape, &random);
        Board *board = random_board(shape, &random);
        Cheapest cheapest = dijkstra(game.rules, game.metric, board);
        check_all(&game, board, cheapest);
        if (cheapest.cost >= 0) check_hint(&game, board, cheapest.cost);
        if (cheapest.cost >= 0) check_review(&game, board, cheapest.cost, &random);
        free(board);
        free(game.rules);
    }
    loyd_solver_free(game.solver);
}

#endif
