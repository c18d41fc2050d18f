#include "tile/play/uniform_distance.h"

#include <stdlib.h>

#include "tile/ida/automaton.h"
#include "tile/play/diameter.h"
#include "tile/play/shuffle.h"
#include "tile/play/uniform_walk.h"

/* The boards that seeds give depend on these three, and on reach().
 *
 * Rules may make a distance rare, so under them it gives up after so many queries on 4x4, and on
 * other shapes in proportion. One that finds its board too near is a whole search, and counts more.
 */
enum { MOST_QUERIES = 1 << 17, QUERIES_A_SEARCH = 128 };

/* Where the Manhattan distance rejects most dealt boards, so many take the time of one walk. */
enum { DEALS_A_WALK = 1000 };

enum { PRUNING_DEPTH = 6, QUERIES_AT_ONCE = 8 };

typedef struct {
    QueryRunner *runner;
    const Instance *instance;
    int distance;
    Random random;
    Position *position;
    int64_t queries_left;
    Query queries[MAX_QUERIES];
    size_t count;
} Sampler;

/* The greatest distance whose typical boards are found and proven in seconds. */
static int reach(const Instance *instance) {
    Shape shape = instance->goal->shape;
    int cells = shape_cells(shape);
    int side = shape.width < shape.height ? shape.width : shape.height;
    if (rules_have_costs(instance->rules)) return cells <= 12 ? ANY_LENGTH : 0;
    int diameter = diameter_bound(shape, instance->goal->blank, instance->metric);
    if (cells <= 16) return side > 2 ? diameter * 5 / 6 : diameter * 3 / 4;
    if (instance->metric == METRIC_MTM) return 20;
    return cells > 25 ? 55 : side == 5 ? 80 : 60;
}

static bool may_try(Sampler *self) {
    return self->queries_left > 0 && !query_runner_stopped(self->runner);
}

/* Unless the Manhattan distance answers it with a no. */
static void add_query(Sampler *self, int ceiling) {
    const Position *position = self->position;
    if (instance_one_parity(self->instance) && position_manhattan(position) > ceiling) return;
    self->queries[self->count++] = query_of_position(self->instance, position, ceiling);
    self->queries_left--;
}

static void drop_queries(Sampler *self) {
    while (self->count) query_release(&self->queries[--self->count]);
}

/* ---- From all boards ---- */

/* Asks about more at once as more fail, so that few are searched in vain after the one accepted. */
static Reply draw_from_boards(Sampler *self) {
    const Instance *instance = self->instance;
    Position *position = self->position;
    int step = instance_one_parity(instance) ? 2 : 1;
    for (size_t round = 0; may_try(self); round++) {
        while (self->count <= round / 4 && self->count < MAX_QUERIES) {
            shuffle_solvably(position, instance->goal, instance->rules, &self->random);
            if (position_round_up(position, self->distance, step) == self->distance)
                add_query(self, self->distance);
        }
        if (!query_runner_ask(self->runner, self->queries, self->count)) return REPLY_UNKNOWN;
        for (const Query *query = self->queries; query < self->queries + self->count; query++) {
            if (query->reply == REPLY_NO) continue;
            if (query->lower_bound == self->distance) {
                position_set(position, query->board, instance->goal);
                return REPLY_YES;
            }
            self->queries_left -= QUERIES_A_SEARCH;
        }
        drop_queries(self);
    }
    return REPLY_NO;
}

/* ---- From all walks ---- */

static void play(Position *position, Direction direction, int steps) {
    while (steps--) position_step(position, direction);
}

/* Whether any of the queries has a yes. */
static Reply ask_any(Sampler *self) {
    Reply any =
        query_runner_ask(self->runner, self->queries, self->count) ? REPLY_NO : REPLY_UNKNOWN;
    for (size_t i = 0; any == REPLY_NO && i < self->count; i++) any = self->queries[i].reply;
    drop_queries(self);
    return any;
}

/* The position is `made` moves into a walk, of which `last` was the last. Its solution by undoing
 * those is not the first of the shortest if there is a shorter one, or one as short that starts
 * with an earlier move. */
static void add_rivals(Sampler *self, int made, WalkMove last) {
    Position *position = self->position;
    add_query(self, made - 1);
    for (WalkMove move = {.from = position->blank};
         walk_move_next(&move, position->shape, self->instance->metric) &&
         walk_move_end(move, position->shape) != last.from;) {
        play(position, move.direction, move.steps);
        add_query(self, made - 1);
        play(position, opposite(move.direction), move.steps);
    }
}

/* Plays the walk from a random board that meets the goal, and tells whether it has a rival. Those
 * near the goal are cheap to find, and come first. */
static Reply find_rival(Sampler *self, const WalkMove *walk) {
    shuffle_among_goals(self->position, self->instance->rules, walk->from, &self->random);
    Reply found = REPLY_NO;
    for (int made = 1; found == REPLY_NO && made <= self->distance; made++, walk++) {
        play(self->position, walk->direction, walk->steps);
        add_rivals(self, made, *walk);
        if (self->count >= QUERIES_AT_ONCE || made == self->distance) found = ask_any(self);
    }
    return found;
}

/* The automaton refuses only what has a rival, and takes no search. */
static bool is_pruned(const Sampler *self, const Automaton *automaton, const WalkMove *walk) {
    const WalkMove *move = walk + self->distance;
    FsmState fsm = automaton->start[walk_move_end(move[-1], self->position->shape)];
    while (move > walk) {
        Direction direction = opposite((--move)->direction);
        if (!(fsm >> direction & 1)) return true;
        fsm = automaton_step(automaton, fsm, direction);
    }
    return false;
}

static Reply try_walks(Sampler *self, const Walks *walks, const Automaton *automaton) {
    WalkMove walk[MAX_WALK];
    while (may_try(self)) {
        walks_draw(walks, &self->random, walk);
        if (automaton && is_pruned(self, automaton, walk)) continue;
        Reply rival = find_rival(self, walk);
        if (rival != REPLY_YES) return rival == REPLY_NO ? REPLY_YES : REPLY_UNKNOWN;
    }
    return REPLY_NO;
}

static Reply out_of_memory(Sampler *self) {
    if (!query_runner_stopped(self->runner)) query_runner_no_memory(self->runner);
    return REPLY_UNKNOWN;
}

static Reply draw_from_walks(Sampler *self, const Walks *walks) {
    Shape shape = self->position->shape;
    if (self->instance->metric == METRIC_MTM || shape_cells(shape) > MAX_SET_CELLS)
        return try_walks(self, walks, NULL);
    size_t states = 0;
    Automaton *automaton = automaton_new(shape, PRUNING_DEPTH, &states, self->runner->monitor);
    Reply reply = automaton ? try_walks(self, walks, automaton) : out_of_memory(self);
    free(automaton);
    return reply;
}

/* ---- Which of the two ---- */

/* The arrangements for each that meets the goal with the blank on a given cell. */
static double boards_a_goal(const Instance *instance) {
    const Rules *rules = instance->rules;
    int cells = shape_cells(instance->goal->shape);
    double boards = cells;
    for (int cell = 0, left = cells - 1; cell < cells && boards < 1e300; cell++) {
        if (cell == instance->goal->blank || (rules && rules->wanted[cell] == ANY_LABEL)) continue;
        int fitting = !rules;
        for (int later = cell; rules && later < cells; later++)
            fitting += rules->wanted[later] == rules->wanted[cell];
        boards = boards * left-- / fitting;
    }
    return boards;
}

static Reply draw(Sampler *self) {
    if (rules_have_costs(self->instance->rules) || self->distance > MAX_WALK)
        return draw_from_boards(self);
    if (!query_runner_reserve(self->runner, walks_bytes(self->position->shape, self->distance)))
        return REPLY_UNKNOWN;
    Walks walks;
    if (!walks_init(&walks, self->instance, self->distance)) return out_of_memory(self);
    double deals = walks.count * (instance_one_parity(self->instance) ? DEALS_A_WALK : 1);
    Reply reply = deals < boards_a_goal(self->instance) ? draw_from_walks(self, &walks)
                                                        : draw_from_boards(self);
    walks_release(&walks);
    return reply;
}

Reply uniform_distance_draw(QueryRunner *runner, int distance, Random random, Position *position) {
    if (distance > reach(runner->instance)) return REPLY_NO;
    Sampler self = {runner, runner->instance, distance,
                    random, position,         .queries_left = INT64_MAX};
    if (runner->instance->rules)
        self.queries_left = MOST_QUERIES * 16 / shape_cells(position->shape);
    Reply reply = draw(&self);
    drop_queries(&self);
    return reply == REPLY_NO && query_runner_stopped(runner) ? REPLY_UNKNOWN : reply;
}
