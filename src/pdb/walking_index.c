#include "pdb/walking_index.h"

#include <stdlib.h>

/* Returns how many tiles the mix has. */
static int spread(const WalkingStateIndex *index, Mix mix, Hand *hand) {
    Mix base = (Mix)index->axis.length + 1;
    int tiles = 0;
    *hand = (Hand){.mix = mix};
    for (int home = 0; mix && home <= MAX_LINES; home++, mix /= base) {
        hand->counts[home] = (uint8_t)(mix % base);
        tiles += hand->counts[home];
    }
    return tiles;
}

static bool holds(const Hand *whole, const Hand *part) {
    for (int home = 0; home <= MAX_LINES; home++)
        if (part->counts[home] > whole->counts[home]) return false;
    return true;
}

/* Whether dealing some lines could leave `mix`. */
static bool may_remain(const WalkingStateIndex *index, Mix mix, Hand *remains) {
    WalkingAxis axis = index->axis;
    return spread(index, mix, remains) % axis.length == 0 &&
           remains->counts[axis.home] < axis.length;
}

static void list_hands(WalkingStateIndex *index, WalkingAxis axis) {
    *index = (WalkingStateIndex){.axis = axis, .units = {1}};
    for (int line = 0; line < axis.lines; line++) {
        index->units[line + 1] = index->units[line] * ((Mix)axis.length + 1);
        index->all += index->units[line] * (Mix)axis.length;
    }
    index->all += index->units[axis.lines] - index->units[axis.home];
    for (Mix mix = 0; mix <= index->all; mix++) {
        Hand hand;
        if (spread(index, mix, &hand) == axis.length) index->hands[index->hand_count++] = hand;
    }
}

/* Counts the deals of each mix from those of smaller ones, filling in `rows` and `offsets` if the
 * index has them. Returns how many offsets there are, or 0 if out of memory. */
static size_t count_deals(WalkingStateIndex *index) {
    uint64_t *deals = calloc((size_t)index->all + 1, sizeof *deals);
    if (!deals) return 0;
    deals[0] = 1;
    size_t offsets = 0;
    for (Mix mix = 1; mix <= index->all; mix++) {
        Hand remains;
        if (!may_remain(index, mix, &remains)) continue;
        if (index->rows) index->rows[mix] = (uint32_t)offsets;
        for (const Hand *hand = index->hands; hand < index->hands + index->hand_count; hand++) {
            if (index->offsets) index->offsets[offsets] = deals[mix];
            offsets++;
            if (holds(&remains, hand)) deals[mix] += deals[mix - hand->mix];
        }
    }
    index->count = deals[index->all];
    free(deals);
    return offsets;
}

WalkingStateSize walking_state_size(WalkingAxis axis) {
    WalkingStateIndex index;
    list_hands(&index, axis);
    size_t offsets = count_deals(&index);
    if (!offsets) return (WalkingStateSize){0, 0};
    size_t by_mix = ((size_t)index.all + 1) * (sizeof *index.hand_numbers + sizeof *index.rows);
    return (WalkingStateSize){index.count, sizeof index + by_mix + offsets * sizeof *index.offsets};
}

bool walking_state_index_init(WalkingStateIndex *index, WalkingAxis axis) {
    list_hands(index, axis);
    size_t offsets = count_deals(index);
    if (!offsets) return false;
    index->hand_numbers = calloc((size_t)index->all + 1, sizeof *index->hand_numbers);
    index->rows = calloc((size_t)index->all + 1, sizeof *index->rows);
    index->offsets = calloc(offsets, sizeof *index->offsets);
    if (!index->hand_numbers || !index->rows || !index->offsets) return false;
    for (int i = 0; i < index->hand_count; i++)
        index->hand_numbers[index->hands[i].mix] = (uint8_t)i;
    return count_deals(index) != 0;
}

void walking_state_index_release(WalkingStateIndex *index) {
    free(index->hand_numbers);
    free(index->rows);
    free(index->offsets);
}

WalkingState walking_state_of_goal(const WalkingStateIndex *index) {
    WalkingAxis axis = index->axis;
    WalkingState walking_state = {{0}};
    for (int line = 0; line < axis.lines; line++)
        walking_state.lines[line] = index->units[line] * (Mix)axis.length;
    walking_state.lines[axis.home] += index->units[axis.lines] - index->units[axis.home];
    return walking_state;
}

/* The last hand whose offset is at most `rank`. One that can't be dealt has the next one's offset,
 * so it is never that. */
static int find_hand(const uint64_t *offsets, int count, uint64_t rank) {
    int first = 0;
    for (; count > 1; count -= count / 2)
        first += offsets[first + count / 2] <= rank ? count / 2 : 0;
    return first;
}

WalkingState walking_state_of_rank(const WalkingStateIndex *index, uint64_t rank) {
    WalkingState walking_state = {{0}};
    Mix remains = index->all;
    for (int line = 0; line < index->axis.lines - 1; line++) {
        const uint64_t *offsets = index->offsets + index->rows[remains];
        int hand = find_hand(offsets, index->hand_count, rank);
        rank -= offsets[hand];
        walking_state.lines[line] = index->hands[hand].mix;
        remains -= walking_state.lines[line];
    }
    walking_state.lines[index->axis.lines - 1] = remains;
    return walking_state;
}
