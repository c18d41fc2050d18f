#include "tile/classroom/tile_problem.h"

#include <string.h>

/* With unit steps, no distance on a board this small exceeds a byte. */
enum { SMALL_CELLS = 16 };

typedef struct {
    const Estimator *estimator;
    int home;
    unsigned cell_bits;
    size_t board_bytes, part_bytes; /* of all the cells, and of each part */
    Position *position;             /* of the state last read */
    unsigned char *start, *goal;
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
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        int cell = shape_neighbour(position->shape, position->blank, direction);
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

static bool is_goal(void *context, const void *state) {
    const TileProblem *tiles = context;
    return memcmp(state, tiles->goal, tiles->board_bytes) == 0;
}

static Direction move(void *context, const void *from, const void *to) {
    TileProblem *tiles = context;
    read_position(tiles, from);
    Direction direction = LEFT;
    for (; direction < UP; direction++) {
        int cell = shape_neighbour(tiles->position->shape, tiles->position->blank, direction);
        if (cell != NO_CELL && home_at(tiles, to, cell) == tiles->home) break;
    }
    return direction;
}

/* Fills in the start and the goal, which have that size. */
static BoardProblem pose(TileProblem *tiles, const Position *start, size_t size) {
    for (int cell = 0; cell < shape_cells(start->shape); cell++) {
        toggle_cell(tiles, tiles->start, cell, start->homes[cell]);
        toggle_cell(tiles, tiles->goal, cell, (unsigned)cell);
    }
    int parts[MAX_PARTS];
    int estimate = estimator_start(tiles->estimator, start, parts);
    write_parts(tiles, tiles->start, parts);
    Problem problem = {size, tiles->start, estimate, expand, is_goal, tiles};
    return (BoardProblem){problem, position_round_up(start, 0, 2), move};
}

SearchStatus tile_problem_search(BoardSearch *how, const Estimator *estimator,
                                 const Position *start, Search *search) {
    int cells = shape_cells(start->shape);
    unsigned bits = 1;
    while (1 << bits < cells) bits++;
    TileProblem tiles = {.estimator = estimator,
                         .home = position_home(start),
                         .cell_bits = bits,
                         .board_bytes = ((size_t)cells * bits + 7) / 8,
                         .part_bytes = part_bytes_for(&estimator->heuristic),
                         .position = position_copy(start)};
    size_t size = tiles.board_bytes + (size_t)estimator->part_count * tiles.part_bytes;
    tiles.start = calloc(1, size);
    tiles.goal = calloc(1, size);
    SearchStatus status = SEARCH_NO_MEMORY;
    if (tiles.position && tiles.start && tiles.goal) {
        BoardProblem board = pose(&tiles, start, size);
        status = how(&board, search);
    }
    free(tiles.position);
    free(tiles.start);
    free(tiles.goal);
    return status;
}
