/* Here an element applies the `from` of each of its moves in turn to a sticker's number, which is
 * the reverse of their order on a position. */
#include "puzzle/group/word_table.h"

#include <string.h>

#include "puzzle/group/chain.h"

enum {
    FIRST_LIMIT = 8, /* on the length of a new entry; it rises when few are being found */
    MAX_LIMIT = 1024,
    PROPOSALS_PER_ENTRY = 16, /* in a round */
    MIN_ROUNDS = 30,
    SETUP_MOVES = 3, /* more, with the limit, while entries are missing */
    LIMIT_PER_SETUP_MOVE = 32,
    ATTEMPTS = 100, /* to write a drawn element */
};

/* Takes the base point of its level to another point of the basic orbit. */
typedef struct {
    int level, length; /* which is 0 until it is found */
    Sticker *from;     /* and after it its inverse, and then the moves */
} Entry;

typedef struct {
    int first, count; /* of its entries */
    int longest;      /* of those and all deeper ones */
    Sticker *place;   /* among them, for each sticker of the orbit */
} TableLevel;

struct WordTable {
    const Puzzle *puzzle;
    Effort *effort;
    Base *base;
    TableLevel *levels;
    Entry *entries;
    int entry_count, missing;
    size_t steps;
    Sticker *images; /* of the base points, under the element in hand; then room for a copy */
    Word word;       /* of that element */
    Word best;
};

static int below(Random *random, int bound) {
    return (int)random_below(random, (uint64_t)bound);
}

static uint8_t *moves_of(const WordTable *self, const Entry *entry) {
    return (uint8_t *)(entry->from + 2 * self->puzzle->stickers);
}

/* ---- The element in hand ---- */

static void start(WordTable *self) {
    for (int i = 0; i < self->base->count; i++) self->images[i] = self->base->points[i].sticker;
    self->word.length = 0;
}

static void apply_move(WordTable *self, int move) {
    permute(self->images, puzzle_move(self->puzzle, move), self->images, self->base->count);
    word_add(&self->word, self->puzzle, move);
    self->steps += (size_t)self->base->count + 4;
}

static void apply_entry(WordTable *self, const Entry *entry, bool inverse) {
    if (!entry->length) return;
    const Puzzle *puzzle = self->puzzle;
    const uint8_t *moves = moves_of(self, entry);
    permute(self->images, entry->from + (inverse ? puzzle->stickers : 0), self->images,
            self->base->count);
    for (int i = 0; i < entry->length; i++)
        word_add(&self->word, puzzle,
                 inverse ? puzzle->inverse[moves[entry->length - 1 - i]] : moves[i]);
    self->steps += (size_t)(self->base->count + 4 * entry->length);
}

/* The one that takes the level's base point to the same place; NULL if that is where it was. */
static Entry *matching_entry(const WordTable *self, int index) {
    BasePoint point = self->base->points[index];
    if (self->images[index] == point.sticker) return NULL;
    const TableLevel *level = &self->levels[index];
    return &self->entries[level->first + level->place[self->images[index] - point.orbit.first]];
}

/* ---- Filling the table ---- */

/* A word only ever gives way to a shorter one, which fits in its place. */
static bool store(WordTable *self, Entry *entry) {
    size_t length = (size_t)self->word.length, stickers = (size_t)self->puzzle->stickers;
    if (!entry->from) {
        entry->from = effort_alloc(self->effort, 2 * stickers * sizeof(Sticker) + length, 1);
        if (!entry->from) return false;
        self->missing--;
    }
    entry->length = self->word.length;
    memcpy(moves_of(self, entry), self->word.moves, length);
    base_expand(self->base, self->images, self->puzzle->stickers, entry->from);
    return true;
}

/* Sifts the element, and stores it where it is shorter. Then its inverse gets the same chance. */
static bool offer(WordTable *self) {
    for (int level = 0; level < self->base->count;) {
        Entry *entry = matching_entry(self, level);
        if (entry && self->word.length >= self->levels[level].longest) break;
        if (entry && (!entry->length || self->word.length < entry->length)) {
            if (!store(self, entry)) return false;
            start(self);
        } else {
            level++;
        }
        if (entry) apply_entry(self, entry, true);
    }
    return true;
}

/* An entry times another or a few moves. Or its conjugate or commutator with those, which tend to
 * move few stickers, as the deep levels need. */
static void propose(WordTable *self, int setup_moves, Random *random) {
    enum { TIMES_ENTRY, TIMES_MOVES, CONJUGATE, COMMUTATOR, KINDS };
    const Entry *entry = &self->entries[below(random, self->entry_count)];
    int kind = below(random, KINDS);
    bool inverse = below(random, 2);
    start(self);
    if (kind == TIMES_ENTRY) {
        int first = self->levels[entry->level].first;
        apply_entry(self, &self->entries[first + below(random, self->entry_count - first)], false);
    }
    int moves[SETUP_MOVES + MAX_LIMIT / LIMIT_PER_SETUP_MOVE];
    int length = kind == TIMES_ENTRY ? 0 : 1 + below(random, setup_moves);
    for (int i = 0; i < length; i++) {
        moves[i] = below(random, self->puzzle->moves);
        apply_move(self, moves[i]);
    }
    apply_entry(self, entry, inverse);
    while (kind >= CONJUGATE && length > 0)
        apply_move(self, self->puzzle->inverse[moves[--length]]);
    if (kind == COMMUTATOR) apply_entry(self, entry, !inverse);
}

/* A missing entry counts as `limit`. Returns a bound on the length of any element's word. */
static int measure(WordTable *self, int limit) {
    int longest = 0, total = 0;
    for (int index = self->base->count; index-- > 0;) {
        TableLevel *level = &self->levels[index];
        int own = 0;
        for (int i = level->first; i < level->first + level->count; i++) {
            int length = self->entries[i].length ? self->entries[i].length : limit;
            if (length > own) own = length;
        }
        level->longest = longest = own > longest ? own : longest;
        total += own;
    }
    return total;
}

static bool run_round(WordTable *self, int limit, Random *random) {
    int setup_moves = SETUP_MOVES + (self->missing ? limit / LIMIT_PER_SETUP_MOVE : 0);
    measure(self, limit);
    for (int64_t i = 0; i < (int64_t)PROPOSALS_PER_ENTRY * self->entry_count; i++) {
        self->steps = 0;
        propose(self, setup_moves, random);
        if (!offer(self) || !effort_spend(self->effort, self->steps + 1)) return false;
    }
    return true;
}

/* Rounds go on after the table is full, as they still shorten its words. */
static bool fill(WordTable *self) {
    Random random = {0};
    int limit = FIRST_LIMIT;
    for (int round = 0; self->missing || round < MIN_ROUNDS; round++) {
        int missing = self->missing;
        if (!run_round(self, limit, &random)) {
            if (self->missing || self->effort->reached != LIMIT_STEPS) return false;
            break;
        }
        if (self->missing && missing - self->missing <= missing / 16) limit += limit / 4;
        if (limit > MAX_LIMIT) return effort_fail(self->effort, LIMIT_STEPS);
    }
    return measure(self, 0) < MAX_WORD || effort_fail(self->effort, LIMIT_STEPS);
}

/* Gives it an empty entry for each point of the chain's basic orbits, and takes over the base. */
static bool lay_out(WordTable *self, Chain *chain) {
    self->base = chain->base;
    chain->base = NULL;
    size_t levels = (size_t)self->base->count;
    for (size_t i = 0; i < levels; i++) self->missing += chain->levels[i].size - 1;
    self->levels = effort_alloc(self->effort, levels, sizeof(TableLevel));
    self->images = effort_alloc(self->effort, 2 * levels, sizeof(Sticker));
    self->entries = effort_alloc(self->effort, (size_t)self->missing, sizeof(Entry));
    if (!self->levels || !self->images || !self->entries) return false;
    for (int index = 0; index < self->base->count; index++) {
        Orbit orbit = self->base->points[index].orbit;
        TableLevel *level = &self->levels[index];
        *level = (TableLevel){.first = self->entry_count, .count = chain->levels[index].size - 1};
        level->place =
            effort_alloc(self->effort, (size_t)(orbit_end(orbit) - orbit.first), sizeof(Sticker));
        if (!level->place) return false;
        for (int i = 0; i < level->count; i++) {
            level->place[chain->levels[index].points[i + 1] - orbit.first] = (Sticker)i;
            self->entries[self->entry_count++].level = index;
        }
    }
    return true;
}

WordTable *word_table_new(const Puzzle *puzzle, Effort *effort) {
    WordTable *self = effort_alloc(effort, 1, sizeof *self);
    if (!self) return NULL;
    self->puzzle = puzzle;
    self->effort = effort;
    Chain *chain = chain_new(puzzle, effort);
    bool laid_out = chain && chain_verify(chain) && lay_out(self, chain);
    chain_free(chain);
    if (laid_out && fill(self)) return self;
    word_table_free(self);
    return NULL;
}

void word_table_free(WordTable *self) {
    if (!self) return;
    for (int i = 0; i < self->entry_count; i++) effort_free(self->effort, self->entries[i].from);
    for (int i = 0; self->levels && i < self->base->count; i++)
        effort_free(self->effort, self->levels[i].place);
    effort_free(self->effort, self->entries);
    effort_free(self->effort, self->images);
    effort_free(self->effort, self->levels);
    effort_free(self->effort, self->base);
    effort_free(self->effort, self);
}

/* ---- Drawing ---- */

/* Each element is the product of one entry, or none, from each level. */
static void draw_element(WordTable *self, Random *random) {
    start(self);
    for (int index = self->base->count; index-- > 0;) {
        const TableLevel *level = &self->levels[index];
        int choice = below(random, level->count + 1);
        if (choice < level->count) apply_entry(self, &self->entries[level->first + choice], false);
    }
}

/* Makes `best` the shortest of several words for the inverse of the element in hand. Each starts
 * with other moves, and is sifted from there. */
static void write_inverse(WordTable *self, Sticker *drawn, Random *random) {
    size_t bytes = (size_t)self->base->count * sizeof(Sticker);
    memcpy(drawn, self->images, bytes);
    self->best.length = MAX_WORD;
    for (int attempt = 0; attempt < ATTEMPTS && self->best.length; attempt++) {
        memcpy(self->images, drawn, bytes);
        self->word.length = 0;
        for (int i = 0; i < attempt && i < SETUP_MOVES; i++)
            apply_move(self, below(random, self->puzzle->moves));
        for (int level = 0; level < self->base->count; level++) {
            const Entry *entry = matching_entry(self, level);
            if (entry) apply_entry(self, entry, true);
        }
        if (self->word.length >= self->best.length) continue;
        self->best.length = self->word.length;
        for (int i = 0; i < self->word.length; i++)
            self->best.moves[i] = self->word.moves[self->word.length - 1 - i];
    }
}

const Word *word_table_draw(WordTable *self, Random *random) {
    draw_element(self, random);
    write_inverse(self, self->images + self->base->count, random);
    return &self->best;
}
