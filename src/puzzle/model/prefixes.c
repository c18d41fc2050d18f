#include "puzzle/model/prefixes.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/model/path_positions.h"
#include "table/checksum.h"
#include "text/text.h"

enum { MOST_BYTES = 2 << 20 };

int prefixes_length(const Sequences *sequences, double wanted, int depth) {
    int length = 0;
    while (length + 1 < depth && sequences->counts[length] < wanted &&
           sequences->counts[length + 1] * (length + 1) <= MOST_BYTES)
        length++;
    return length;
}

/* A position that has been reached, and by which of the paths. */
typedef struct {
    uint32_t hash;
    uint32_t place; /* of the path's length in the paths, plus 1; 0 if the cell is empty */
} Cell;

typedef struct {
    const Sequences *sequences;
    Buffer paths; /* of every length so far, each after a byte for that */
    PathPositions newest, earlier;
    Cell *cells; /* NULL if duplicates are kept */
    size_t mask, used;
} Listing;

/* Remembers it as the next path, if there is room. A hash only says where to look. */
static bool is_new(Listing *self, const uint8_t *path, int length) {
    size_t bytes = self->newest.width * sizeof(Colour);
    const Colour *position = path_position(&self->newest, path, length);
    uint64_t hash = checksum_of((const uint8_t *)position, bytes, 0);
    size_t at = hash >> 32 & self->mask;
    for (; self->cells[at].place; at = (at + 1) & self->mask) {
        if (self->cells[at].hash != (uint32_t)hash) continue;
        const uint8_t *other = (const uint8_t *)self->paths.bytes + self->cells[at].place;
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a cell is set only for a path
        if (memcmp(position, path_position(&self->earlier, other, other[-1]), bytes) == 0)
            return false;
    }
    if (self->used++ < self->mask * 3 / 4)
        self->cells[at] = (Cell){(uint32_t)hash, (uint32_t)self->paths.size + 1};
    return true;
}

static void add_path(Listing *self, const uint8_t *path, int length) {
    if (self->paths.failed || (self->cells && !is_new(self, path, length))) return;
    buffer_put(&self->paths, (char)length);
    buffer_add(&self->paths, (Text){(const char *)path, (size_t)length});
}

static void add_children(Listing *self, size_t place, int length) {
    uint8_t path[MAX_SEQUENCE], moves[MAX_PUZZLE_MOVES];
    memcpy(path, self->paths.bytes + place + 1, (size_t)length);
    MoveMask asleep = sequences_asleep_after(self->sequences, path, length);
    int count = sequences_next(self->sequences, path, length, &asleep,
                               path_position(&self->newest, path, length), moves);
    for (int i = 0; i < count; i++) {
        path[length] = moves[i];
        add_path(self, path, length + 1);
    }
}

/* Breadth-first. The last paths are then moved to the front, without their lengths. */
static void list(Listing *self, Prefixes *prefixes) {
    Buffer *paths = &self->paths;
    add_path(self, self->newest.path, 0);
    size_t place = 0, length = (size_t)prefixes->length;
    while (place < paths->size && !paths->failed && (uint8_t)paths->bytes[place] < length) {
        uint8_t shorter = (uint8_t)paths->bytes[place];
        add_children(self, place, shorter);
        place += shorter + 1U;
    }
    for (; place < paths->size && !paths->failed; place += length + 1)
        memmove(paths->bytes + prefixes->count++ * length, paths->bytes + place + 1, length);
    prefixes->moves = (uint8_t *)paths->bytes;
}

bool prefixes_init(Prefixes *prefixes, const Sequences *sequences, const Colour *position,
                   int length, bool distinct) {
    const Puzzle *puzzle = sequences->puzzle;
    size_t width = (size_t)puzzle->stickers, each = (size_t)(length + 1) * width, cells = 64;
    while ((double)cells < 2 * sequences->counts[length] && cells < MOST_BYTES / sizeof(Cell))
        cells *= 2;
    *prefixes = (Prefixes){.length = length};
    Colour *positions = malloc((2 * each + 1) * sizeof *positions);
    if (!positions) return false;
    Listing listing = {
        sequences,
        {0},
        {puzzle, memcpy(positions, position, width * sizeof *position), .width = width},
        {puzzle, memcpy(positions + each, position, width * sizeof *position), .width = width},
        distinct ? calloc(cells, sizeof(Cell)) : NULL,
        .mask = cells - 1};
    listing.paths.failed = distinct && !listing.cells;
    list(&listing, prefixes);
    free(positions);
    free(listing.cells);
    if (listing.paths.failed) prefixes_release(prefixes);
    return !listing.paths.failed;
}

void prefixes_release(Prefixes *prefixes) {
    free(prefixes->moves);
    *prefixes = (Prefixes){0};
}
