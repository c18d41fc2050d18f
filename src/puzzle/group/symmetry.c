/* Individualization and refinement (McKay and Piperno 2014), on the moves. A few *base* moves are
 * singled out in turn, until refinement tells all the others apart. A symmetry is then known by the
 * images of the base, and one is sought only for an image that those found so far don't give. */
#include "puzzle/group/symmetry.h"

#include <stdlib.h>
#include <string.h>

#include "os/random.h"
#include "puzzle/group/refinement.h"
#include "puzzle/group/sticker_map.h"
#include "puzzle/group/symmetry_closure.h"
#include "puzzle/model/powers.h"

/* A step is about one move of one sticker. */
enum { SEARCH_STEPS = 1 << 25, CHECK_STEPS = 1 << 26, MAX_ROUNDS = 32 };

typedef struct {
    MoveHashes hashes; /* with the base moves of the levels above singled out */
    MoveHashes images; /* with their images, as the search has chosen them */
    int base;          /* -1 on the last level */
    int rounds;        /* of refinement, from the level above */
} Level;

typedef struct {
    const Puzzle *puzzle;
    uint64_t work;
    Refinement *refinement;
    StickerMapper *mapper;
    Closure *closure;
    Level levels[];
} Search;

/* The move itself, if that power is none of the puzzle's moves. */
static int power_of(const Puzzle *puzzle, int move, int exponent) {
    Power own = puzzle->powers[move];
    for (int other = 0; other < puzzle->moves; other++)
        if (puzzle->powers[other].generator == own.generator &&
            puzzle->powers[other].power == own.power * exponent % own.order)
            return other;
    return move;
}

static void hash_orders(const Puzzle *puzzle, MoveHashes *hashes) {
    for (int move = 0; move < puzzle->moves; move++) {
        Power power = puzzle->powers[move];
        uint64_t divisor = (uint64_t)common_divisor(power.order, power.power);
        hashes->of[move] = random_mix((uint64_t)power.order << 32 | divisor);
    }
}

static void single_out(MoveHashes *hashes, int move) {
    hashes->of[move] = random_mix(hashes->of[move] + 1);
}

/* Returns the last level; or -1 if the work is spent. A move with few possible images is often
 * parallel to one of the base, and then a wrong image shows only many levels further down. */
static int choose_base(Search *self) {
    const Puzzle *puzzle = self->puzzle;
    hash_orders(puzzle, &self->levels[0].hashes);
    int round_steps = puzzle->moves * puzzle->stickers + 1;
    int rounds = SEARCH_STEPS / round_steps < MAX_ROUNDS ? SEARCH_STEPS / round_steps : MAX_ROUNDS;
    for (int depth = 0; depth <= puzzle->moves && self->work <= SEARCH_STEPS; depth++) {
        Level *level = &self->levels[depth];
        level->rounds = refine_until_stable(self->refinement, &level->hashes, rounds);
        level->base = most_ambiguous_move(puzzle, &level->hashes);
        if (level->base < 0) return depth;
        level[1].hashes = level->hashes;
        single_out(&level[1].hashes, level->base);
    }
    return -1;
}

static bool same_cells(const Puzzle *puzzle, const Level *level) {
    uint64_t difference = 0;
    for (int move = 0; move < puzzle->moves; move++)
        difference += level->hashes.of[move] - level->images.of[move];
    return !difference;
}

/* On the last level each generator has only one possible image. */
static bool complete_symmetry(Search *self, const Level *last) {
    const Puzzle *puzzle = self->puzzle;
    Symmetry symmetry = closure_candidate(self->closure);
    self->work += (uint64_t)puzzle->moves * (uint64_t)puzzle->moves;
    for (int move = 0, image = 0; move < puzzle->moves; move++) {
        int power = puzzle->powers[move].power;
        if (power == 1) {
            for (image = 0; last->images.of[image] != last->hashes.of[move];)
                if (++image == puzzle->moves) return false;
        }
        symmetry.moves[move] = (uint8_t)power_of(puzzle, image, power);
    }
    return map_stickers(self->mapper, symmetry);
}

/* Seeks a symmetry that takes this level's base move there, and leaves it as the candidate. */
static bool find_symmetry(Search *self, Level *level, int image) {
    if (level->images.of[image] != level->hashes.of[level->base] || self->work > SEARCH_STEPS)
        return false;
    Level *next = level + 1;
    next->images = level->images;
    single_out(&next->images, image);
    refine(self->refinement, &next->images, next->rounds);
    self->work += MAX_PUZZLE_MOVES;
    if (!same_cells(self->puzzle, next)) return false;
    if (next->base < 0) return complete_symmetry(self, next);
    for (int move = 0; move < self->puzzle->moves; move++)
        if (find_symmetry(self, next, move)) return true;
    return false;
}

static bool act_alike(const Puzzle *puzzle, int a, int b) {
    return !memcmp(puzzle_move(puzzle, a), puzzle_move(puzzle, b),
                   (size_t)puzzle->stickers * sizeof(Sticker));
}

/* The group so far fixes the base moves of this level and above. To exchange two moves that act
 * alike would change no position, and only take the room of a symmetry that does. */
static void extend_group(Search *self, Level *level) {
    const Puzzle *puzzle = self->puzzle;
    bool settled[MAX_PUZZLE_MOVES] = {0};
    level->images = level->hashes;
    for (int image = 0; image < puzzle->moves && !closure_is_full(self->closure); image++) {
        if (settled[image] || act_alike(puzzle, level->base, image)) continue;
        if (find_symmetry(self, level, image)) closure_add_candidate(self->closure);
        closure_mark_images(self->closure, level->base, settled);
        closure_mark_images(self->closure, image, settled);
    }
}

/* A product of symmetries is one; but proofs rest on them, so none is taken on trust. */
static Symmetries *checked_members(const Search *self) {
    Symmetries *symmetries = closure_list(self->closure);
    for (int i = 1; symmetries && i < symmetries->count; i++)
        if (!is_symmetry(self->mapper, symmetries->members[i])) symmetries->count = 1;
    return symmetries;
}

Symmetries *symmetries_new(const Puzzle *puzzle) {
    Search *search = calloc(1, sizeof *search + (size_t)(puzzle->moves + 2) * sizeof(Level));
    if (!search) return NULL;
    int most = CHECK_STEPS / (puzzle->moves * puzzle->stickers + 1);
    search->puzzle = puzzle;
    search->refinement = refinement_new(puzzle, &search->work);
    search->mapper = sticker_mapper_new(puzzle, &search->work, SEARCH_STEPS);
    search->closure =
        closure_new(puzzle, most < MAX_SYMMETRIES ? most : MAX_SYMMETRIES, &search->work);

    Symmetries *symmetries = NULL;
    if (search->refinement && search->mapper && search->closure) {
        for (int depth = choose_base(search) - 1; depth >= 0; depth--)
            extend_group(search, &search->levels[depth]);
        symmetries = checked_members(search);
    }
    refinement_free(search->refinement);
    sticker_mapper_free(search->mapper);
    closure_free(search->closure);
    free(search);
    return symmetries;
}
