#include "puzzle/model/prefixes.h"

#include <stdlib.h>
#include <string.h>

#include "text/text.h"

enum { MOST_BYTES = 1 << 20 };

int prefixes_length(const Sequences *sequences, double wanted, int depth) {
    int length = 0;
    while (length + 1 < depth && sequences->counts[length] < wanted &&
           sequences->counts[length + 1] * (length + 1) <= MOST_BYTES)
        length++;
    return length;
}

typedef struct {
    const Sequences *sequences;
    Prefixes *prefixes;
    Buffer moves;
    char path[MAX_SEQUENCE];
} Listing;

/* The positions of longer paths follow `position`. */
static void list(Listing *listing, int length, const MoveMask *asleep, Colour *position) {
    const Puzzle *puzzle = listing->sequences->puzzle;
    if (length == listing->prefixes->length) {
        buffer_add(&listing->moves, (Text){listing->path, (size_t)length});
        listing->prefixes->count++;
        return;
    }
    uint8_t moves[MAX_PUZZLE_MOVES];
    int count = sequences_next(listing->sequences, (const uint8_t *)listing->path, length, asleep,
                               position, moves);
    for (int i = 0; i < count; i++) {
        listing->path[length] = (char)moves[i];
        if (puzzle->illegal_count)
            permute(position + puzzle->stickers, position, puzzle_move(puzzle, moves[i]),
                    puzzle->stickers);
        MoveMask next = sequences_asleep(listing->sequences, asleep, moves[i]);
        list(listing, length + 1, &next, position + puzzle->stickers);
    }
}

bool prefixes_init(Prefixes *prefixes, const Sequences *sequences, const Colour *position,
                   int length) {
    size_t bytes = (size_t)sequences->puzzle->stickers * sizeof *position;
    *prefixes = (Prefixes){.length = length};
    Colour *positions = malloc((size_t)(length + 1) * bytes + 1);
    if (!positions) return false;
    Listing listing = {sequences, prefixes, .moves = {0}};
    list(&listing, 0, &(MoveMask){{0}}, memcpy(positions, position, bytes));
    free(positions);
    buffer_put(&listing.moves, '\0');
    prefixes->moves = (uint8_t *)listing.moves.bytes;
    if (listing.moves.failed) prefixes_release(prefixes);
    return !listing.moves.failed;
}

void prefixes_release(Prefixes *prefixes) {
    free(prefixes->moves);
    *prefixes = (Prefixes){0};
}
