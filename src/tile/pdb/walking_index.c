#include "tile/pdb/walking_index.h"

#include <stdlib.h>

/* Returns how many tiles the multiset has. */
static int unpack(const WalkingIndex *index, Multiset multiset, LineContent *content) {
    Multiset base = (Multiset)index->axis.length + 1;
    int tiles = 0;
    *content = (LineContent){.multiset = multiset};
    for (int home = 0; multiset && home <= MAX_LINES; home++, multiset /= base) {
        content->counts[home] = (uint8_t)(multiset % base);
        tiles += content->counts[home];
    }
    return tiles;
}

static bool holds(const LineContent *whole, const LineContent *part) {
    for (int home = 0; home <= MAX_LINES; home++)
        if (part->counts[home] > whole->counts[home]) return false;
    return true;
}

/* Whether filling some lines could leave `multiset`. */
static bool may_remain(const WalkingIndex *index, Multiset multiset, LineContent *remains) {
    WalkingAxis axis = index->axis;
    return unpack(index, multiset, remains) % axis.length == 0 &&
           remains->counts[axis.home] < axis.length;
}

static void list_contents(WalkingIndex *index, WalkingAxis axis) {
    *index = (WalkingIndex){.axis = axis, .units = {1}};
    for (int line = 0; line < axis.lines; line++) {
        index->units[line + 1] = index->units[line] * ((Multiset)axis.length + 1);
        index->all += index->units[line] * (Multiset)axis.length;
    }
    index->all += index->units[axis.lines] - index->units[axis.home];
    for (Multiset multiset = 0; multiset <= index->all; multiset++) {
        LineContent content;
        if (unpack(index, multiset, &content) == axis.length)
            index->contents[index->content_count++] = content;
    }
}

/* Counts the splits of each multiset from those of smaller ones, filling in `rows` and `offsets` if
 * the index has them. Returns how many offsets there are, or 0 if out of memory. */
static size_t count_splits(WalkingIndex *index) {
    uint64_t *splits = calloc((size_t)index->all + 1, sizeof *splits);
    if (!splits) return 0;
    splits[0] = 1;
    size_t offsets = 0;
    for (Multiset multiset = 1; multiset <= index->all; multiset++) {
        LineContent remains;
        if (!may_remain(index, multiset, &remains)) continue;
        if (index->rows) index->rows[multiset] = (uint32_t)offsets;
        for (const LineContent *content = index->contents;
             content < index->contents + index->content_count; content++) {
            if (index->offsets) index->offsets[offsets] = splits[multiset];
            offsets++;
            if (holds(&remains, content)) splits[multiset] += splits[multiset - content->multiset];
        }
    }
    index->count = splits[index->all];
    free(splits);
    return offsets;
}

WalkingStateSize walking_state_size(WalkingAxis axis) {
    WalkingIndex index;
    list_contents(&index, axis);
    size_t offsets = count_splits(&index);
    if (!offsets) return (WalkingStateSize){0, 0};
    size_t by_multiset =
        ((size_t)index.all + 1) * (sizeof *index.content_numbers + sizeof *index.rows);
    return (WalkingStateSize){index.count,
                              sizeof index + by_multiset + offsets * sizeof *index.offsets};
}

bool walking_index_init(WalkingIndex *index, WalkingAxis axis) {
    list_contents(index, axis);
    size_t offsets = count_splits(index);
    if (!offsets) return false;
    index->content_numbers = calloc((size_t)index->all + 1, sizeof *index->content_numbers);
    index->rows = calloc((size_t)index->all + 1, sizeof *index->rows);
    index->offsets = calloc(offsets, sizeof *index->offsets);
    if (!index->content_numbers || !index->rows || !index->offsets) return false;
    for (int i = 0; i < index->content_count; i++)
        index->content_numbers[index->contents[i].multiset] = (uint8_t)i;
    return count_splits(index) != 0;
}

void walking_index_release(WalkingIndex *index) {
    free(index->content_numbers);
    free(index->rows);
    free(index->offsets);
}

WalkingState walking_state_of_goal(const WalkingIndex *index) {
    WalkingAxis axis = index->axis;
    WalkingState state = {{0}};
    for (int line = 0; line < axis.lines; line++)
        state.lines[line] = index->units[line] * (Multiset)axis.length;
    state.lines[axis.home] += index->units[axis.lines] - index->units[axis.home];
    return state;
}

/* The last content whose offset is at most `rank`. One that doesn't fit in what remains has the
 * next one's offset, so it is never that. */
static int find_content(const uint64_t *offsets, int count, uint64_t rank) {
    int first = 0;
    for (; count > 1; count -= count / 2)
        first += offsets[first + count / 2] <= rank ? count / 2 : 0;
    return first;
}

WalkingState walking_state_of_rank(const WalkingIndex *index, uint64_t rank) {
    WalkingState state = {{0}};
    Multiset remains = index->all;
    for (int line = 0; line < index->axis.lines - 1; line++) {
        const uint64_t *offsets = index->offsets + index->rows[remains];
        int content = find_content(offsets, index->content_count, rank);
        rank -= offsets[content];
        state.lines[line] = index->contents[content].multiset;
        remains -= state.lines[line];
    }
    state.lines[index->axis.lines - 1] = remains;
    return state;
}
