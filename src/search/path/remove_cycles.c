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
} Track;

static size_t *bucket_of(const Track *track, uint64_t hash) {
    return &track->buckets[hash % track->bucket_count];
}

static void go_back(Track *track, size_t place) {
    for (; track->last > place; track->last--)
        *bucket_of(track, track->places[track->last].hash) = track->places[track->last].older;
}

static void arrive(Track *track, uint64_t hash) {
    size_t *bucket = bucket_of(track, hash);
    size_t place = *bucket;
    while (place && track->places[place].hash != hash) place = track->places[place].older;
    if (place) {
        go_back(track, place);
        return;
    }
    track->places[++track->last] = (Place){hash, *bucket};
    *bucket = track->last;
}

static uint64_t key(uint64_t seed, Tile tile, int cell) {
    return random_mix(seed ^ ((uint64_t)tile * MAX_CELLS + (uint64_t)cell));
}

/* Plays the moves on `board`, and leaves in `kept` those outside loops. */
static void trace(Track *track, const Moves *moves, Board *board, uint64_t seed, Moves *kept) {
    uint64_t hash = 0;
    go_back(track, 0);
    arrive(track, hash);
    for (size_t i = 0; i < moves->count; i++) {
        int cell = board->blank;
        board_step(board, moves->steps[i]);
        hash ^= key(seed, board->tiles[cell], cell) ^ key(seed, board->tiles[cell], board->blank);
        kept->steps[track->last - 1] = moves->steps[i];
        arrive(track, hash);
    }
    kept->count = track->last - 1;
}

static bool sift(Track *track, const Moves *moves, const Board *start, Moves *kept) {
    for (Random random = {0};;) {
        Board *end = board_copy(start);
        Board *again = board_copy(start);
        bool allocated = end && again;
        if (allocated) trace(track, moves, end, random_next(&random), kept);
        bool same = allocated && moves_play(kept, again) == kept->count && board_equal(end, again);
        free(end);
        free(again);
        if (same || !allocated) return same;
    }
}

/* `kept` has room for all the moves. */
static bool sift_spans(Track *track, size_t span, const Moves *moves, Board *board, Moves *kept) {
    kept->count = 0;
    for (size_t first = 0; first < moves->count; first += span) {
        size_t left = moves->count - first;
        Moves part = {.steps = moves->steps + first, .count = left < span ? left : span};
        Moves rest = {.steps = kept->steps + kept->count};
        if (!sift(track, &part, board, &rest)) return false;
        kept->count += rest.count;
        if (left > span) moves_play(&part, board);
    }
    return true;
}

bool loops_remove(Moves *moves, const Board *start, size_t memory) {
    size_t span = memory / (sizeof(Place) + sizeof(size_t)) + 1;
    if (span > moves->count) span = moves->count;
    Track track = {calloc(span + 2, sizeof(Place)), calloc(span + 1, sizeof(size_t)), span + 1, 0};
    Board *board = board_copy(start);
    Moves kept = {0};
    bool done = track.places && track.buckets && board && moves_copy(&kept, moves) &&
                sift_spans(&track, span, moves, board, &kept);
    free(board);
    free(track.places);
    free(track.buckets);
    moves_free(done ? moves : &kept);
    if (done) *moves = kept;
    return done;
}
