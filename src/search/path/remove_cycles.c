/* Boards are too large to keep, so they are told apart by a hash that each step updates (Zobrist
 * 1970). Should two collide, the replay at the end fails, and another seed is tried. */
#include "search/path/remove_cycles.h"

#include <stdlib.h>

#include "os/random.h"

typedef struct {
    uint64_t hash;
    size_t older; /* the place before this one in its bucket */
} Place;

/* The boards along the moves kept so far. Place 0 is none, and place i + 1 comes after i steps. */
typedef struct {
    Place *places;
    size_t *buckets; /* the latest place of each */
    size_t bucket_count;
    size_t last;
} MtmState;

static size_t *bucket_of(const MtmState *mtm_state, uint64_t hash) {
    return &mtm_state->buckets[hash % mtm_state->bucket_count];
}

static void go_back(MtmState *mtm_state, size_t place) {
    for (; mtm_state->last > place; mtm_state->last--)
        *bucket_of(mtm_state, mtm_state->places[mtm_state->last].hash) =
            mtm_state->places[mtm_state->last].older;
}

static void arrive(MtmState *mtm_state, uint64_t hash) {
    size_t *bucket = bucket_of(mtm_state, hash);
    size_t place = *bucket;
    while (place && mtm_state->places[place].hash != hash) place = mtm_state->places[place].older;
    if (place) {
        go_back(mtm_state, place);
        return;
    }
    mtm_state->places[++mtm_state->last] = (Place){hash, *bucket};
    *bucket = mtm_state->last;
}

static uint64_t key(uint64_t seed, Tile tile, int cell) {
    return random_mix(seed ^ ((uint64_t)tile * MAX_CELLS + (uint64_t)cell));
}

/* Plays the moves on `board`, and leaves in `kept` those outside loops. */
static void trace(MtmState *mtm_state, const Moves *moves, Board *board, uint64_t seed,
                  Moves *kept) {
    uint64_t hash = 0;
    go_back(mtm_state, 0);
    arrive(mtm_state, hash);
    for (size_t i = 0; i < moves->count; i++) {
        int cell = board->blank;
        board_step(board, moves->steps[i]);
        hash ^= key(seed, board->tiles[cell], cell) ^ key(seed, board->tiles[cell], board->blank);
        kept->steps[mtm_state->last - 1] = moves->steps[i];
        arrive(mtm_state, hash);
    }
    kept->count = mtm_state->last - 1;
}

static bool sift(MtmState *mtm_state, const Moves *moves, const Board *start, Moves *kept) {
    for (Random random = {0};;) {
        Board *end = board_copy(start);
        Board *again = board_copy(start);
        bool allocated = end && again;
        if (allocated) trace(mtm_state, moves, end, random_next(&random), kept);
        bool same = allocated && moves_play(kept, again) == kept->count && board_equal(end, again);
        free(end);
        free(again);
        if (same || !allocated) return same;
    }
}

/* `kept` has room for all the moves. */
static bool sift_spans(MtmState *mtm_state, size_t span, const Moves *moves, Board *board,
                       Moves *kept) {
    kept->count = 0;
    for (size_t first = 0; first < moves->count; first += span) {
        size_t left = moves->count - first;
        Moves part = {.steps = moves->steps + first, .count = left < span ? left : span};
        Moves rest = {.steps = kept->steps + kept->count};
        if (!sift(mtm_state, &part, board, &rest)) return false;
        kept->count += rest.count;
        if (left > span) moves_play(&part, board);
    }
    return true;
}

bool loops_remove(Moves *moves, const Board *start, size_t memory) {
    size_t span = memory / (sizeof(Place) + sizeof(size_t)) + 1;
    if (span > moves->count) span = moves->count;
    MtmState mtm_state = {calloc(span + 2, sizeof(Place)), calloc(span + 1, sizeof(size_t)),
                          span + 1, 0};
    Board *board = board_copy(start);
    Moves kept = {0};
    bool done = mtm_state.places && mtm_state.buckets && board && moves_copy(&kept, moves) &&
                sift_spans(&mtm_state, span, moves, board, &kept);
    free(board);
    free(mtm_state.places);
    free(mtm_state.buckets);
    moves_free(done ? moves : &kept);
    if (done) *moves = kept;
    return done;
}
