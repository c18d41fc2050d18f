/* The searches when they are not told that solutions have one parity, or that a heuristic has unit
 * steps. Breadth-first search judges them. */
#include <limits.h>

#include "support/engine_fixture.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/board/goal.h"
#include "tile/classroom/greedy.h"
#include "tile/classroom/tile_problem.h"
#include "tile/heuristic/mtm_colourings.h"
#include "tile/heuristic/parse.h"
#include "tile/ida/ida_plain.h"
#include "tile/ida/kernel_16.h"
#include "tile/ida/kernel_25.h"
#include "tile/ida/kernel_any.h"
#include "tile/ida/pdb_beam.h"
#include "tile/ida/split.h"

enum { MOST_BOARDS = 20160, SAMPLES = 60, PRUNING = 6 };

static const Shape SMALL = {4, 2};
static const char *const FOR_KERNEL_16 = "max(disjoint(1-4/5-7),disjoint(1,2/3,4/5-7))";
static const char *const FOR_KERNEL_ANY = "max(pattern(1-3),disjoint(4,5/6))";
static const char *const FOR_KERNEL_25 = "disjoint(1-5/6-9/10-13/14-17)";

typedef struct {
    Fixture fixture;
    const Board *board;
    const Position *position;
    int distance;
} Case;

typedef void Check(Case *self);

static Heuristic heuristic_of(const Board *goal, const char *text, bool unit_steps) {
    Heuristic heuristic;
    Error error;
    assert_true(heuristic_parse(text, goal, &heuristic, &error));
    assert_true(heuristic_unit_steps(&heuristic));
    heuristic.terms[heuristic.term_count - 1].unit_steps = unit_steps;
    return heuristic;
}

static void check_board(Case *self, Board *board, int distance, Check *check) {
    Position *position = position_new(board, self->fixture.goal);
    self->board = board;
    self->position = position;
    self->distance = distance;
    for (int one_parity = 0; one_parity < 2; one_parity++) {
        self->fixture.one_parity = one_parity;
        check(self);
    }
    free(position);
    free(board);
}

/* On unsolved boards of up to `deepest` moves, with one parity and without. */
static void check_small(const char *text, bool unit_steps, int deepest, Check *check) {
    Board *goal = goal_with_home(SMALL, 2);
    ReferenceBfs truth = reference_bfs_of(goal, 1, MOST_BOARDS);
    Heuristic heuristic = heuristic_of(goal, text, unit_steps);
    Case self;
    fixture_start_with(&self.fixture, goal, &heuristic, PRUNING, false);
    size_t count = truth.count;
    while (truth.distances[count - 1] > deepest) count--;
    for (size_t i = 1; i < count; i += count / SAMPLES + 1)
        check_board(&self, reference_bfs_board(&truth, i), truth.distances[i], check);
    fixture_end(&self.fixture);
    reference_bfs_free(&truth);
    free(goal);
}

/* The fewest steps from `board` to the goal, if at most `most`, by trying every sequence. */
static int exhaustive_distance(Board *board, const Board *goal, int most, Direction back) {
    if (board_equal(board, goal)) return 0;
    int best = most + 1;
    for (Direction direction = 0; direction < DIRECTIONS && best > 1; direction++) {
        if (direction == back || !board_step(board, direction)) continue;
        best = 1 + exhaustive_distance(board, goal, best - 2, opposite(direction));
        board_step(board, opposite(direction));
    }
    return best;
}

/* The reference search stops at 16 cells, and this kernel starts at 17. */
static void check_kernel_25(Check *check) {
    Board *goal = goal_board(GOAL_LAST, (Shape){6, 3});
    Case self;
    fixture_start(&self.fixture, goal, FOR_KERNEL_25, PRUNING, false);
    assert_true(kernel_25_suits(&self.fixture.engine->estimator.heuristic));
    uint64_t seed = 5;
    for (int i = 0; i < SAMPLES; i++) {
        int steps = 1 + i % 18;
        Board *board = wander(goal, steps, &seed);
        int distance = exhaustive_distance(board, goal, steps, DIRECTIONS);
        if (distance)
            check_board(&self, board, distance, check);
        else
            free(board);
    }
    fixture_end(&self.fixture);
    free(goal);
}

static void check_kernels(Check *check) {
    check_small(FOR_KERNEL_16, true, INT_MAX, check);
    check_small(FOR_KERNEL_ANY, true, INT_MAX, check);
    check_kernel_25(check);
}

static Search search_of(const Case *self) {
    return (Search){.one_parity = self->fixture.one_parity, .proceed = search_to_the_end};
}

static int estimate_of(const Case *self) {
    int parts[MAX_PARTS];
    return estimator_start(&self->fixture.engine->estimator, self->position, parts);
}

/* The least bound from `bound` up that the search may not skip. */
static int next_bound(const Case *self, int bound) {
    return bound + (self->fixture.one_parity && (self->distance - bound) % 2);
}

static void assert_solves_in(const Case *self, int length, Search *search) {
    Board *end = board_copy(self->board);
    assert_int_equal(search->moves.count, length);
    assert_int_equal(moves_play(&search->moves, end), length);
    assert_true(board_equal(end, self->fixture.goal));
    moves_free(&search->moves);
    free(end);
}

static void assert_solves(const Case *self, Search *search) {
    assert_solves_in(self, self->distance, search);
}

static void check_length(Case *self) {
    assert_int_equal(fixture_solve(&self->fixture, self->board), self->distance);
}

static void check_every_bound(Case *self) {
    check_length(self);
    int estimate = estimate_of(self);
    for (int ceiling = estimate > 1 ? estimate - 1 : 1; ceiling < self->distance; ceiling++) {
        Search search = search_of(self);
        search.ceiling = ceiling;
        assert_int_equal(
            engine_search(self->fixture.engine, &self->fixture.workspace, self->position, &search),
            SEARCH_EXHAUSTED);
        assert_int_equal(search.lower_bound, next_bound(self, ceiling + 1));
    }
}

static void the_kernels_skip_bounds_only_with_one_parity(void **state) {
    (void)state;
    check_kernels(check_every_bound);
}

static void plain_ida_skips_bounds_only_with_one_parity(void **state) {
    (void)state;
    check_small("manhattan", true, INT_MAX, check_every_bound);
    check_small("linear-conflict", true, INT_MAX, check_every_bound);
    check_small("max(misplaced,disjoint(1-3))", true, 24, check_every_bound);
}

/* Returns whether a task found a solution within the bound. */
static bool search_tasks(Case *self, const Split *split, int bound) {
    bool found = false;
    for (size_t task = 0; task < split->tasks; task++) {
        Search search = search_of(self);
        SearchStatus status =
            split_search(split, self->fixture.engine->kernel, &self->fixture.workspace,
                         self->position, task, bound, true, &search);
        found |= status == SEARCH_FOUND;
        if (search.moves.count)
            assert_solves_in(self, status == SEARCH_FOUND ? bound : bound + split->step, &search);
    }
    return found;
}

static void check_splits(Case *self) {
    const Kernel *kernel = self->fixture.engine->kernel;
    Search search = search_of(self);
    Split split;
    assert_true(split_start(&split, kernel, self->position, search_step(&search)));
    for (int first = next_bound(self, estimate_of(self));; first = next_bound(self, first + 1)) {
        assert_int_equal(split.bound, first);
        for (int bound = first; bound <= self->distance; bound += split.step)
            assert_int_equal(search_tasks(self, &split, bound), bound == self->distance);
        if (first == self->distance) break;
        assert_true(split_deepen(&split, kernel, &self->fixture.workspace));
    }
    split_release(&split);
}

static void splits_hold_every_later_iteration(void **state) {
    (void)state;
    check_kernels(check_splits);
}

static void check_beam(Case *self) {
    for (int most = self->distance - 1; most <= self->distance; most++) {
        Search search = search_of(self);
        assert_int_equal(pdb_beam_search(self->fixture.engine->kernel, &self->fixture.workspace,
                                         self->position, MOST_BOARDS, most, &search),
                         most == self->distance ? SEARCH_FOUND : SEARCH_EXHAUSTED);
        if (most == self->distance) assert_solves(self, &search);
    }
}

static void a_beam_keeps_to_its_length(void **state) {
    (void)state;
    check_small(FOR_KERNEL_16, true, INT_MAX, check_beam);
}

static void see_nothing(void *context, const Moves *path, const Expansion *expansion) {
    (void)context;
    (void)path;
    (void)expansion;
}

/* With no estimate, A* generates the goal while shallower nodes still wait. */
static void check_cut_astar(Case *self) {
    BoardStrategy astar = board_strategy_of(METHOD_ASTAR);
    SearchStatus status = SEARCH_CUT;
    for (int steps = 1; status == SEARCH_CUT; steps++) {
        Search search = search_of(self);
        search.observer = &(Observer){.capacity = steps, .see = see_nothing};
        status =
            tile_problem_search(&astar, &self->fixture.engine->estimator, self->position, &search);
        assert_in_range(search.lower_bound, 0, self->distance);
        moves_free(&search.best);
        if (status == SEARCH_CUT) continue;
        assert_int_equal(search.lower_bound, self->distance);
        assert_solves(self, &search);
    }
}

static void check_classroom(Case *self) {
    BoardStrategy astar = board_strategy_of(METHOD_ASTAR),
                  greedy = board_strategy_of(METHOD_GREEDY);
    const Estimator *estimator = &self->fixture.engine->estimator;
    Search search = search_of(self);
    assert_int_equal(tile_problem_search(&astar, estimator, self->position, &search), SEARCH_FOUND);
    assert_solves(self, &search);
    search = search_of(self);
    greedy_search(&greedy, estimator, self->position, &search);
    int bound = next_bound(self, estimate_of(self));
    int conflict = linear_conflict_value(estimator->coordinates, self->position);
    assert_int_equal(search.lower_bound, bound > conflict ? bound : conflict);
    moves_free(&search.moves);
}

static void the_classroom_claims_only_what_it_is_told(void **state) {
    (void)state;
    check_small("none", true, 8, check_cut_astar);
    check_small(FOR_KERNEL_ANY, true, INT_MAX, check_classroom);
    check_small(FOR_KERNEL_ANY, false, 24, check_classroom);
}

static void what_needs_unit_steps_refuses_to_go_without(void **state) {
    (void)state;
    Board *small = goal_board(GOAL_LAST, SMALL);
    Board *large = goal_board(GOAL_LAST, (Shape){6, 3});
    for (int unit_steps = 0; unit_steps < 2; unit_steps++) {
        Heuristic heuristic = heuristic_of(small, FOR_KERNEL_16, unit_steps);
        assert_int_equal(kernel_16_suits(&heuristic), unit_steps);
        assert_int_equal(kernel_any_suits(&heuristic), unit_steps);
        heuristic = heuristic_of(large, FOR_KERNEL_25, unit_steps);
        assert_int_equal(kernel_25_suits(&heuristic), unit_steps);
        heuristic = colourings_heuristic(SMALL, small->blank, 1e4);
        heuristic.terms[0].unit_steps &= unit_steps;
        assert_int_equal(mtm_ida_suits(&heuristic), unit_steps);
    }
    free(large);
    free(small);
}

/* The parent's value is one that no step of 1 could mend. */
static void check_fresh_reading(Case *self) {
    const Estimator *estimator = &self->fixture.engine->estimator;
    Position *position = position_copy(self->position);
    int wrong = estimate_of(self) + 6;
    int cell = position->blank + (position->blank % SMALL.width ? -1 : 1);
    int part = 0;
    int stepped = estimator_step(estimator, position, cell, &wrong, &part);
    position_slide(position, cell);
    assert_int_equal(stepped, estimator_start(estimator, position, &part));
    free(position);
}

static void without_unit_steps_tables_are_read_afresh(void **state) {
    (void)state;
    check_small("pattern(1-4)", false, INT_MAX, check_fresh_reading);
    check_small(FOR_KERNEL_16, false, INT_MAX, check_length);
    check_small(FOR_KERNEL_ANY, false, 24, check_length);
    check_small("manhattan", false, INT_MAX, check_length);
}

typedef struct {
    const Case *of;
    int least_cut; /* in the iteration under way */
} Bounds;

static void see_bounds(void *context, const Moves *path, const Expansion *expansion) {
    Bounds *bounds = context;
    if (!path->count) {
        assert_int_equal(expansion->bound, next_bound(bounds->of, bounds->least_cut));
        bounds->least_cut = INT_MAX;
    }
    for (int i = 0; i < expansion->child_count; i++) {
        int cost = (int)path->count + 1 + expansion->children[i].estimate;
        if (cost > expansion->bound && cost < bounds->least_cut) bounds->least_cut = cost;
    }
}

/* Zeroes some of the walking distance's entries. It is still a lower bound, but it leaps, and is 0
 * far from the goal. */
static void check_leaping_estimate(Case *self) {
    const Estimator *estimator = &self->fixture.engine->estimator;
    for (int i = 0; i < WALKING_LOOKUPS; i++) {
        Walking *walking = (Walking *)estimator->walking_lookups[i].walking;
        for (size_t rank = 0; rank < walking->table.bytes; rank += 3) walking->table.data[rank] = 0;
        walking_link(walking);
    }
    check_length(self);
    Search search = search_of(self);
    Bounds bounds = {self, estimate_of(self)};
    search.observer = &(Observer){INT_MAX, see_bounds, &bounds};
    assert_int_equal(ida_plain_search(estimator, plain_ida_with(NULL), self->position, &search),
                     SEARCH_FOUND);
    assert_solves(self, &search);
}

static void without_unit_steps_the_next_bound_is_the_least_cut_off(void **state) {
    (void)state;
    check_small("walking-distance", false, 24, check_leaping_estimate);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_kernels_skip_bounds_only_with_one_parity),
        scratch_test(plain_ida_skips_bounds_only_with_one_parity),
        scratch_test(splits_hold_every_later_iteration),
        scratch_test(a_beam_keeps_to_its_length),
        scratch_test(the_classroom_claims_only_what_it_is_told),
        scratch_test(what_needs_unit_steps_refuses_to_go_without),
        scratch_test(without_unit_steps_tables_are_read_afresh),
        scratch_test(without_unit_steps_the_next_bound_is_the_least_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
