#include "tile/classroom/tile_problem.h"

#include <string.h>

#include "table/little_endian.h"

/* With unit steps, no distance on a board this small exceeds a byte. */
enum { SMALL_CELLS = 16 };

typedef struct {
    const Estimator *estimator;
    MoveOrder order;
    int home;
    unsigned cell_bits;
    size_t board_bytes, part_bytes; /* of all the cells, and of each part */
    Position *position;             /* of the state last read */
    unsigned char *start, *goal;

    /* Only for expand_word: each cell's neighbours in order, ending with NO_CELL; and what a tile
     * with that home adds to the estimate there. */
    int neighbours[SMALL_CELLS][DIRECTIONS + 1];
    uint8_t shares[SMALL_CELLS][SMALL_CELLS];
} TileProblem;

static size_t part_bytes_for(const Heuristic *heuristic) {
    bool tables = false;
    bool small = shape_cells(heuristic->shape) <= SMALL_CELLS && heuristic_unit_steps(heuristic);
    for (int i = 0; i < heuristic->term_count; i++) {
        tables |= heuristic->terms[i].group_count > 0;
        small &= heuristic->terms[i].kind != TERM_WALKING_DISTANCE;
    }
    if (!tables) return 0;
    return small ? 1 : sizeof(int);
}

static void toggle_cell(const TileProblem *tiles, unsigned char *state, int cell, unsigned bits) {
    unsigned at = (unsigned)cell * tiles->cell_bits;
    state += at / 8;
    for (bits <<= at % 8; bits; bits >>= 8) *state++ ^= (unsigned char)bits;
}

static int home_at(const TileProblem *tiles, const unsigned char *state, int cell) {
    unsigned at = (unsigned)cell * tiles->cell_bits;
    unsigned bits = 0;
    for (unsigned shift = 0; shift < at % 8 + tiles->cell_bits; shift += 8)
        bits |= (unsigned)state[(at + shift) / 8] << shift;
    return (int)(bits >> at % 8 & ((1U << tiles->cell_bits) - 1));
}

static void read_position(TileProblem *tiles, const unsigned char *state) {
    Position *position = tiles->position;
    unsigned width = tiles->cell_bits;
    unsigned bits = 0;
    unsigned held = 0;
    for (int cell = 0, cells = shape_cells(position->shape); cell < cells; cell++) {
        for (; held < width; held += 8) bits |= (unsigned)*state++ << held;
        position->homes[cell] = (uint16_t)(bits & ((1U << width) - 1));
        if (position->homes[cell] == tiles->home) position->blank = cell;
        bits >>= width;
        held -= width;
    }
}

static void write_parts(const TileProblem *tiles, unsigned char *state, const int *parts) {
    size_t count = (size_t)tiles->estimator->part_count;
    state += tiles->board_bytes;
    if (tiles->part_bytes == sizeof *parts) memcpy(state, parts, count * sizeof *parts);
    if (tiles->part_bytes == 1)
        for (size_t i = 0; i < count; i++) state[i] = (unsigned char)parts[i];
}

static void read_parts(const TileProblem *tiles, const unsigned char *state, int *parts) {
    size_t count = (size_t)tiles->estimator->part_count;
    state += tiles->board_bytes;
    if (tiles->part_bytes == 0) estimator_start(tiles->estimator, tiles->position, parts);
    if (tiles->part_bytes == sizeof *parts) memcpy(parts, state, count * sizeof *parts);
    if (tiles->part_bytes == 1)
        for (size_t i = 0; i < count; i++) parts[i] = state[i];
}

static bool expand(void *context, const void *state, const void *parent, SuccessorList *children) {
    TileProblem *tiles = context;
    const Position *position = tiles->position;
    int parts[MAX_PARTS];
    int next_parts[MAX_PARTS];
    read_position(tiles, state);
    read_parts(tiles, state, parts);
    for (int i = 0; i < DIRECTIONS; i++) {
        int cell = shape_neighbour(position->shape, position->blank, tiles->order.directions[i]);
        if (cell == NO_CELL || (parent && home_at(tiles, parent, cell) == tiles->home)) continue;
        int estimate = estimator_step(tiles->estimator, position, cell, parts, next_parts);
        unsigned char *child = successor_list_add(children, 1, estimate);
        if (!child) break;
        memcpy(child, state, tiles->board_bytes);
        unsigned change = position->homes[cell] ^ (unsigned)tiles->home;
        toggle_cell(tiles, child, cell, change);
        toggle_cell(tiles, child, position->blank, change);
        write_parts(tiles, child, next_parts);
    }
    return true;
}

/* ---- Small boards, whose estimate is a sum over the tiles ---- */

static bool suits_word(const Heuristic *heuristic) {
    return shape_cells(heuristic->shape) <= SMALL_CELLS && heuristic->term_count == 1 &&
           heuristic->terms[0].kind <= TERM_MANHATTAN;
}

static void prepare_word(TileProblem *tiles) {
    Shape shape = tiles->position->shape;
    TermKind kind = tiles->estimator->heuristic.terms[0].kind;
    for (int cell = 0; cell < shape_cells(shape); cell++) {
        int *next = tiles->neighbours[cell];
        for (int i = 0; i < DIRECTIONS; i++) {
            *next = shape_neighbour(shape, cell, tiles->order.directions[i]);
            next += *next != NO_CELL;
        }
        *next = NO_CELL;
        for (int home = 0; home < shape_cells(shape); home++) {
            int share = kind == TERM_MANHATTAN ? shape_distance(shape, cell, home) : cell != home;
            tiles->shares[cell][home] =
                kind == TERM_NONE || home == tiles->home ? 0 : (uint8_t)share;
        }
    }
}

/* The first cell that has the blank's home. */
static int blank_in(const TileProblem *tiles, uint64_t word) {
    const uint64_t ones = UINT64_MAX / 15;
    word ^= ones * (uint64_t)tiles->home;
    return __builtin_ctzll((word - ones) & ~word & ones * 8) / 4;
}

static uint64_t slide_word(const TileProblem *tiles, uint64_t word, int blank, int cell) {
    uint64_t change = (word >> 4 * cell & 15) ^ (uint64_t)tiles->home;
    return word ^ change << 4 * cell ^ change << 4 * blank;
}

static void expect_children(const TileProblem *tiles, uint64_t word, int blank, int back,
                            const SuccessorList *children) {
    for (const int *cell = tiles->neighbours[blank]; *cell != NO_CELL; cell++) {
        if (*cell == back) continue;
        uint8_t state[sizeof word];
        store_le64(state, slide_word(tiles, word, blank, *cell));
        successor_list_expect(children, state);
    }
}

/* A child with a lower estimate is, as a rule, among the next to be expanded. */
static bool expand_word(void *context, const void *state, const void *parent,
                        SuccessorList *children) {
    const TileProblem *tiles = context;
    uint64_t word = load_le64(state);
    int blank = blank_in(tiles, word), back = parent ? blank_in(tiles, load_le64(parent)) : NO_CELL;
    int estimate = 0;
    for (int cell = 0; cell < SMALL_CELLS; cell++)
        estimate += tiles->shares[cell][word >> 4 * cell & 15];
    for (const int *cell = tiles->neighbours[blank]; *cell != NO_CELL; cell++) {
        if (*cell == back) continue;
        uint64_t home = word >> 4 * *cell & 15, next = slide_word(tiles, word, blank, *cell);
        int change = tiles->shares[blank][home] - tiles->shares[*cell][home];
        unsigned char *child = successor_list_add(children, 1, estimate + change);
        if (!child) break;
        store_le64(child, next);
        if (change < 0) expect_children(tiles, next, *cell, blank, children);
    }
    return true;
}

/* ---- The problem ---- */

static bool is_goal(void *context, const void *state) {
    const TileProblem *tiles = context;
    return memcmp(state, tiles->goal, tiles->board_bytes) == 0;
}

static unsigned move(void *context, const void *from, const void *to) {
    TileProblem *tiles = context;
    read_position(tiles, from);
    Direction direction = LEFT;
    for (; direction < UP; direction++) {
        int cell = shape_neighbour(tiles->position->shape, tiles->position->blank, direction);
        if (cell != NO_CELL && home_at(tiles, to, cell) == tiles->home) break;
    }
    return direction;
}

static int estimate_state(void *context, const void *state) {
    TileProblem *tiles = context;
    int parts[MAX_PARTS];
    read_position(tiles, state);
    return estimator_start(tiles->estimator, tiles->position, parts);
}

static void homes(void *context, const void *state, int *into) {
    TileProblem *tiles = context;
    read_position(tiles, state);
    for (int cell = 0, cells = shape_cells(tiles->position->shape); cell < cells; cell++)
        into[cell] = tiles->position->homes[cell];
}

/* Adds the parts to a state that has only its cells, and returns its estimate. */
static int complete(TileProblem *tiles, unsigned char *state) {
    int parts[MAX_PARTS];
    read_position(tiles, state);
    int estimate = estimator_start(tiles->estimator, tiles->position, parts);
    write_parts(tiles, state, parts);
    return estimate;
}

/* Fills in the start and the goal, which have that size. */
static BoardProblem pose(TileProblem *tiles, const Position *start, size_t size,
                         Expander *expander) {
    for (int cell = 0; cell < shape_cells(start->shape); cell++) {
        toggle_cell(tiles, tiles->start, cell, start->homes[cell]);
        toggle_cell(tiles, tiles->goal, cell, (unsigned)cell);
    }
    complete(tiles, tiles->goal);
    Problem problem = {size,
                       tiles->start,
                       complete(tiles, tiles->start),
                       expander,
                       is_goal,
                       tiles,
                       .least_cost = 1,
                       .goals = tiles->goal,
                       .goal_count = 1,
                       .expand_backward = expander};
    return (BoardProblem){
        {problem, position_round_up(start, 0, 2), .move = move}, estimate_state, homes};
}

SearchStatus tile_problem_search(const BoardStrategy *strategy, const Estimator *estimator,
                                 const Position *start, Search *search) {
    bool in_word = suits_word(&estimator->heuristic);
    int cells = in_word ? SMALL_CELLS : shape_cells(start->shape);
    unsigned bits = 1;
    while (1 << bits < cells) bits++;
    TileProblem tiles = {.estimator = estimator,
                         .order = strategy->order,
                         .home = position_home(start),
                         .cell_bits = bits,
                         .board_bytes = ((size_t)cells * bits + 7) / 8,
                         .part_bytes = part_bytes_for(&estimator->heuristic),
                         .position = position_copy(start)};
    size_t size = tiles.board_bytes + (size_t)estimator->part_count * tiles.part_bytes;
    unsigned char *ends = calloc(2, size);
    SearchStatus status = SEARCH_NO_MEMORY;
    if (tiles.position && ends) {
        tiles.start = ends;
        tiles.goal = ends + size;
        if (in_word) prepare_word(&tiles);
        BoardProblem board = pose(&tiles, start, size, in_word ? expand_word : expand);
        status = board_search(&board, strategy, search);
    }
    free(tiles.position);
    free(ends);
    return status;
}
