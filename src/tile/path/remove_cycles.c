/* Boards are too large to keep, so they are told apart by a hash that each step updates (Zobrist
 * 1970). Should two collide, the replay at the end fails, and another seed is tried. */
#include "tile/path/remove_cycles.h"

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
} History;

static size_t *bucket_of(const History *history, uint64_t hash) {
    return &history->buckets[hash % history->bucket_count];
}

static void go_back(History *history, size_t place) {
    for (; history->last > place; history->last--)
        *bucket_of(history, history->places[history->last].hash) =
            history->places[history->last].older;
}

static void arrive(History *history, uint64_t hash) {
    size_t *bucket = bucket_of(history, hash);
    size_t place = *bucket;
    while (place && history->places[place].hash != hash) place = history->places[place].older;
    if (place) {
        go_back(history, place);
        return;
    }
    history->places[++history->last] = (Place){hash, *bucket};
    *bucket = history->last;
}

static uint64_t key(uint64_t seed, Tile tile, int cell) {
    return random_mix(seed ^ ((uint64_t)tile * MAX_CELLS + (uint64_t)cell));
}

/* Plays the moves on `board`, and leaves in `kept` those outside cycles. */
static void trace(History *history, const Moves *moves, Board *board, uint64_t seed, Moves *kept) {
    uint64_t hash = 0;
    go_back(history, 0);
    arrive(history, hash);
    for (size_t i = 0; i < moves->count; i++) {
        int cell = board->blank;
        board_step(board, moves->steps[i]);
        hash ^= key(seed, board->tiles[cell], cell) ^ key(seed, board->tiles[cell], board->blank);
        kept->steps[history->last - 1] = moves->steps[i];
        arrive(history, hash);
    }
    kept->count = history->last - 1;
}

static bool remove_in_span(History *history, const Moves *moves, const Board *start, Moves *kept) {
    for (Random random = {0};;) {
        Board *end = board_copy(start);
        Board *again = board_copy(start);
        bool allocated = end && again;
        if (allocated) trace(history, moves, end, random_next(&random), kept);
        bool same = allocated && moves_play(kept, again) == kept->count && board_equal(end, again);
        free(end);
        free(again);
        if (same || !allocated) return same;
    }
}

/* `kept` has room for all the moves. */
static bool remove_by_spans(History *history, size_t span, const Moves *moves, Board *board,
                            Moves *kept) {
    kept->count = 0;
    for (size_t first = 0; first < moves->count; first += span) {
        size_t left = moves->count - first;
        Moves part = {.steps = moves->steps + first, .count = left < span ? left : span};
        Moves rest = {.steps = kept->steps + kept->count};
        if (!remove_in_span(history, &part, board, &rest)) return false;
        kept->count += rest.count;
        if (left > span) moves_play(&part, board);
    }
    return true;
}

bool remove_cycles(Moves *moves, const Board *start, size_t memory) {
    size_t span = memory / (sizeof(Place) + sizeof(size_t)) + 1;
    if (span > moves->count) span = moves->count;
    History history = {calloc(span + 2, sizeof(Place)), calloc(span + 1, sizeof(size_t)), span + 1,
                       0};
    Board *board = board_copy(start);
    Moves kept = {0};
    bool done = history.places && history.buckets && board && moves_copy(&kept, moves) &&
                remove_by_spans(&history, span, moves, board, &kept);
    free(board);
    free(history.places);
    free(history.buckets);
    moves_free(done ? moves : &kept);
    if (done) *moves = kept;
    return done;
}
