#include "episode.h"

#include <stdio.h>
#include <stdlib.h>

#include "tile/board/parity.h"
#include "tile/large/beam.h"

enum { ONE_WALK_IN = 4 };

void *or_exit(void *memory) {
    if (memory) return memory;
    fputs("train: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

static int random_between(Random *random, int least, int most) {
    return least + (int)random_below(random, (uint64_t)(most - least) + 1);
}

/* On larger and thinner boards so narrow a beam often gets stuck, and then learns caution that wide
 * beams don't need. Weights from these sizes generalise better. */
Evaluator *random_evaluator(WeightSet weight_set, const Weights *weights, Random *random) {
    static const int sides[] = {
        5, 5, 6, 6, 6, MAX_TRAINED_SIDE, MAX_TRAINED_SIDE, MAX_TRAINED_SIDE};
    int side = sides[random_below(random, sizeof sides / sizeof *sides)];
    Shape shape = {side, side};
    int home = shape_cells(shape) - 1;
    while (weight_set_of(shape, home) != weight_set) {
        int row = random_between(random, side / 2, side - 1);
        home = row * side + random_between(random, side / 2, side - 1);
    }
    return or_exit(evaluator_new(shape, home, weights));
}

static void swap_tiles(Board *board, int a, int b) {
    Tile tile = board->tiles[a];
    board->tiles[a] = board->tiles[b];
    board->tiles[b] = tile;
    if (board->blank == a || board->blank == b) board->blank = a + b - board->blank;
}

/* Not tile/play/shuffle.h, whose other draws would no longer give the weights that are shipped. */
static Position *random_position(const Evaluator *evaluator, Random *random) {
    Tile tiles[MAX_EVALUATED_CELLS];
    int cells = evaluator->cells;
    for (int cell = 0; cell < cells; cell++)
        tiles[cell] = (Tile)((cell + cells - evaluator->home) % cells);
    Board *goal = or_exit(board_new(evaluator->shape, tiles));
    Board *board = or_exit(board_copy(goal));
    bool walk = random_below(random, ONE_WALK_IN) == 0;
    do {
        for (int i = walk ? random_between(random, 1, 10 * cells) : 0; i; i--)
            board_step(board, (Direction)random_below(random, DIRECTIONS));
        for (int i = walk ? 0 : cells - 1; i; i--)
            swap_tiles(board, i, random_between(random, 0, i));
    } while (board_equal(board, goal) || !parity_solvable(board, goal));
    Position *position = or_exit(position_new(board, goal));
    free(board);
    free(goal);
    return position;
}

static double value_in(Evaluator *evaluator, int phase, const uint8_t *board) {
    const Scores *scores = or_exit((void *)evaluator_prepare(evaluator, phase));
    return (double)evaluator_value(evaluator, scores, board) / MOVE_SCORE;
}

static void find_td_errors(Evaluator *evaluator, Episode *episode) {
    uint8_t *board = or_exit(malloc(encoding_bytes(evaluator->shape)));
    evaluator_encode(evaluator, episode->start, board);
    int manhattan = evaluator_manhattan(evaluator, board);
    int phase = phase_of(manhattan, evaluator->cells);
    int blank = episode->start->blank;
    for (size_t i = 0; i < episode->moves.count; i++) {
        const Scores *scores = or_exit((void *)evaluator_prepare(evaluator, phase));
        int change = evaluator_change(evaluator, scores, board, blank, episode->moves.steps[i]);
        int cell = evaluator->cell_info[blank].neighbours[episode->moves.steps[i]];
        manhattan += evaluator_distance(evaluator, board[cell], blank) -
                     evaluator_distance(evaluator, board[cell], cell);
        evaluator_put(evaluator, board, board[cell], blank);
        evaluator_put(evaluator, board, evaluator->home, blank = cell);
        Step *step = &episode->steps[i];
        *step = (Step){phase, 1 + (double)change / MOVE_SCORE, .last = !manhattan};
        if (phase_of(manhattan, evaluator->cells) >= phase) continue;
        step->last = true;
        step->phase_change =
            value_in(evaluator, phase - 1, board) - value_in(evaluator, phase, board);
        phase--;
    }
    free(board);
}

Episode episode_run(Evaluator *evaluator, size_t width, Random *random) {
    Episode episode = {.start = random_position(evaluator, random)};
    Search search = {.proceed = search_to_the_end};
    Beam *beam = or_exit(beam_new(evaluator, episode.start, METRIC_STM, width, SIZE_MAX, &search));
    SearchStatus status = SEARCH_STOPPED;
    while (beam_advance(beam, width, 1, &status)) {
    }
    if (status == SEARCH_NO_MEMORY || !beam_trace(beam, &episode.moves)) or_exit(NULL);
    beam_free(beam);
    episode.solved = status == SEARCH_FOUND;
    episode.steps = or_exit(calloc(episode.moves.count + 1, sizeof *episode.steps));
    find_td_errors(evaluator, &episode);
    return episode;
}

void episode_free(Episode *episode) {
    free(episode->start);
    moves_free(&episode->moves);
    free(episode->steps);
}
