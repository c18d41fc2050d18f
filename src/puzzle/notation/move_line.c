#include "puzzle/notation/move_line.h"

#include <stdlib.h>

#include "puzzle/model/powers.h"
#include "puzzle/notation/algorithm.h"

typedef struct {
    const Definition *definition;
    const MoveSet *move_set;
    Replay *replay;
    Colour *start, *scratch;
    Sticker *from; /* of the move that is being played */
    Power *merged; /* the line so far; neighbours are of different generators */
    int merged_count;
} Player;

static const Sticker *move_of(const Player *self, int move) {
    return self->move_set->from + (size_t)move * (size_t)self->definition->stickers;
}

/* False if that leaves an illegal position. */
static bool apply(Player *self, Colour *position, const Sticker *from) {
    permute(self->scratch, position, from, self->definition->stickers);
    memcpy(position, self->scratch, (size_t)self->definition->stickers * sizeof *position);
    return !definition_broken_rule(self->definition, position);
}

/* ---- In the moves of the set ---- */

/* A power as one move, or else as its generator or that one's inverse, so many times. */
typedef struct {
    int move, times;
} Repetition;

static int find_move(const MoveSet *move_set, int generator, int power) {
    for (int move = 0; move < move_set->count; move++)
        if (move_set->powers[move].generator == generator && move_set->powers[move].power == power)
            return move;
    return -1;
}

static Repetition repetition_of(const MoveSet *move_set, Power power) {
    int move = find_move(move_set, power.generator, power.power);
    if (move >= 0) return (Repetition){move, 1};
    int backwards = power.order - power.power;
    if (power.power <= backwards)
        return (Repetition){find_move(move_set, power.generator, 1), power.power};
    return (Repetition){find_move(move_set, power.generator, power.order - 1), backwards};
}

/* Finds the cheapest power of a generator that is the current move, and its cost; or -1. It goes
 * by the permutation, so that a move counts under any of its names. */
static int cheapest_power(const Player *self, Power *cheapest) {
    int least = -1;
    for (int move = 0; move < self->move_set->count; move++) {
        Power power = self->move_set->powers[move];
        if (power.power != 1) continue;
        power.power = move_exponent(self->from, move_of(self, move), self->definition->stickers);
        if (power.power < 0) continue;
        int cost = repetition_of(self->move_set, power).times;
        if (least >= 0 && least <= cost) continue;
        least = cost;
        *cheapest = power;
    }
    return least;
}

static void merge(Player *self, Power power) {
    if (self->merged_count && self->merged[self->merged_count - 1].generator == power.generator)
        power.power = (power.power + self->merged[--self->merged_count].power) % power.order;
    if (power.power) self->merged[self->merged_count++] = power;
}

/* False if out of memory. The moves are played again, since quarter turns stop at positions that
 * their power passes over. */
static bool list_moves(Player *self) {
    Moves *moves = &self->replay->moves;
    for (int i = 0; i < self->merged_count; i++) {
        Repetition repetition = repetition_of(self->move_set, self->merged[i]);
        while (repetition.times--) {
            if (moves->count == MAX_ALGORITHM ||
                !apply(self, self->start, move_of(self, repetition.move)))
                return true;
            if (!moves_add(moves, (unsigned)repetition.move)) return false;
        }
    }
    self->replay->has_moves = true;
    return true;
}

/* ---- Playing ---- */

static void note_first(const Player *self, LineMove *first, MovePower move) {
    if (first->number) return;
    char name[MOVE_NAME_SIZE];
    move_name_write(name, self->definition, move);
    *first = (LineMove){self->replay->count, excerpt(text_of(name))};
}

static void play_move(Player *self, MovePower move, Colour *position) {
    Replay *replay = self->replay;
    replay->count++;
    move_power_stickers(self->definition, move, self->from);
    if (!apply(self, position, self->from)) note_first(self, &replay->illegal, move);
    if (!self->move_set) return;
    Power power = {0};
    int cost = cheapest_power(self, &power);
    replay->length += cost < 0 ? 1 : (size_t)cost;
    if (cost < 0) note_first(self, &replay->outside, move);
    if (cost > 0) merge(self, power);
}

/* False if out of memory. */
static bool play_all(Player *self, const Algorithm *algorithm, Colour *position) {
    size_t stickers = (size_t)self->definition->stickers;
    self->start = malloc(3 * stickers * sizeof(Colour));
    self->merged = calloc((size_t)algorithm->count + 1, sizeof(Power));
    if (!self->start || !self->merged) return false;
    self->scratch = self->start + stickers;
    self->from = self->scratch + stickers;
    memcpy(self->start, position, stickers * sizeof *position);
    for (int i = 0; i < algorithm->count; i++) play_move(self, algorithm->moves[i], position);
    return !self->move_set || self->replay->outside.number || list_moves(self);
}

bool move_line_play(const Definition *definition, const MoveSet *move_set, Text line,
                    Colour *position, Replay *replay, Error *error) {
    Player player = {.definition = definition, .move_set = move_set, .replay = replay};
    Algorithm algorithm = {0};
    *replay = (Replay){0};
    bool played = algorithm_read(definition, line, &algorithm, error) &&
                  (play_all(&player, &algorithm, position) || fail_memory(error));
    if (!replay->has_moves) moves_free(&replay->moves);
    free(player.start);
    free(player.merged);
    algorithm_free(&algorithm);
    return played;
}

char *move_line_print(const MoveSet *move_set, const Moves *moves) {
    Buffer text = {0};
    buffer_add(&text, text_of(""));
    for (size_t i = 0; i < moves->count; i++) {
        if (i) buffer_put(&text, ' ');
        buffer_add(&text, text_of(move_set->names[moves->steps[i]]));
    }
    if (text.failed) buffer_free(&text);
    return text.bytes;
}
