/* A tile's kind in its upper bits, so that sorting brings kinds together, then a cell or nothing.
 */
#include "tile/labelled/space.h"

#include <stdlib.h>
#include <string.h>

typedef uint64_t Key;

static Key key_of(const Rules *rules, int tile) {
    return (Key)rules->labels[tile] << 32 | (Key)rules->costs[tile] << 16;
}

static int compare_keys(const void *left, const void *right) {
    Key a = *(const Key *)left, b = *(const Key *)right;
    return (a > b) - (a < b);
}

static void list_kinds(Space *space, const Key *keys, int count) {
    int background = -1;
    for (int i = 0; i < count; i++) {
        if (!i || keys[i] != keys[i - 1])
            space->kinds[space->kind_count++] =
                (Kind){(int)(keys[i] >> 32), .cost = (uint16_t)(keys[i] >> 16)};
        Kind *kind = &space->kinds[space->kind_count - 1];
        kind->count++;
        if (kind->label == ANY_LABEL &&
            (background < 0 || kind->count > space->kinds[background].count))
            background = space->kind_count - 1;
    }
    if (background < 0) return;
    space->background_cost = space->kinds[background].cost;
    memmove(space->kinds + background, space->kinds + background + 1,
            (size_t)(--space->kind_count - background) * sizeof(Kind));
}

/* Label n is kind n - 1, as each has one cost and some tile. */
static void place_kinds(Space *space) {
    for (int i = 0; i < space->kind_count; i++) {
        space->kinds[i].first = space->tiles;
        for (int n = 0; n < space->kinds[i].count; n++)
            space->kind_of[space->tiles++] = (uint16_t)i;
    }
    for (int cell = 0; cell < shape_cells(space->shape); cell++) {
        if (space->wanted[cell] == ANY_LABEL || space->wanted[cell] == BLANK_LABEL) continue;
        Kind *kind = &space->kinds[space->wanted[cell] - 1];
        space->homes[kind->first + kind->homes++] = (uint16_t)cell;
    }
}

Space *space_new(const Rules *rules, Metric metric) {
    size_t cells = (size_t)shape_cells(rules->shape);
    Space *space = calloc(1, sizeof *space + cells * (sizeof(Kind) + 3 * sizeof(uint16_t)));
    Key *keys = space ? malloc(cells * sizeof *keys) : NULL;
    if (!keys) {
        free(space);
        return NULL;
    }
    Kind *kinds = (Kind *)(space + 1);
    uint16_t *numbers = (uint16_t *)(kinds + cells);
    *space = (Space){rules->shape,
                     metric,
                     .blank_home = rules_blank_home(rules),
                     kinds,
                     numbers,
                     numbers + cells,
                     memcpy(numbers + 2 * cells, rules->wanted, cells * sizeof *numbers)};
    for (size_t tile = 1; tile < cells; tile++) keys[tile - 1] = key_of(rules, (int)tile);
    qsort(keys, cells - 1, sizeof *keys, compare_keys);
    list_kinds(space, keys, (int)cells - 1);
    place_kinds(space);
    free(keys);
    return space;
}

void space_free(Space *space) {
    free(space);
}

bool space_equal(const Space *a, const Space *b) {
    return shape_equal(a->shape, b->shape) && a->metric == b->metric &&
           a->kind_count == b->kind_count && a->background_cost == b->background_cost &&
           memcmp(a->kinds, b->kinds, (size_t)a->kind_count * sizeof(Kind)) == 0 &&
           memcmp(a->wanted, b->wanted, (size_t)shape_cells(a->shape) * sizeof *a->wanted) == 0;
}

bool space_state(const Space *space, const Rules *rules, const Board *board, uint16_t *state) {
    Key *keys = malloc(((size_t)space->tiles + 1) * sizeof *keys);
    if (!keys) return false;
    size_t count = 0;
    for (int cell = 0; cell < shape_cells(space->shape); cell++) {
        int tile = board->tiles[cell];
        if (tile &&
            (rules->labels[tile] != ANY_LABEL || rules->costs[tile] != space->background_cost))
            keys[count++] = key_of(rules, tile) | (Key)cell;
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t place = 0; place < count; place++) state[place] = (uint16_t)keys[place];
    state[count] = (uint16_t)board->blank;
    free(keys);
    return true;
}

bool space_is_goal(const Space *space, const uint16_t *state) {
    for (const Kind *kind = space->kinds; kind < space->kinds + space->kind_count; kind++) {
        int home = 0;
        for (int place = kind->first; kind->homes && place < kind->first + kind->count; place++)
            home += space->wanted[state[place]] == kind->label;
        if (home < kind->homes) return false;
    }
    return space->blank_home == NO_CELL || state[space->tiles] == space->blank_home;
}

/* With tiles to spare, each home needs at least its nearest along either axis. */
static Steps steps_to_nearest(const Space *space, const Kind *kind, const uint16_t *state) {
    int width = space->shape.width;
    Steps steps = {0, 0};
    for (int home = kind->first; home < kind->first + kind->homes; home++) {
        Steps least = {MAX_SIDE, MAX_SIDE};
        for (int place = kind->first; place < kind->first + kind->count; place++) {
            int across = abs(state[place] % width - space->homes[home] % width);
            int down = abs(state[place] / width - space->homes[home] / width);
            if (across < least.across) least.across = across;
            if (down < least.down) least.down = down;
        }
        steps = (Steps){steps.across + least.across, steps.down + least.down};
    }
    return steps;
}

/* Along each axis alone, the nth tile is best sent to the nth home. */
Steps space_steps(const Space *space, const Kind *kind, const uint16_t *state) {
    if (kind->count == 1 || kind->homes < kind->count) return steps_to_nearest(space, kind, state);
    int width = space->shape.width;
    int surplus[MAX_SIDE];
    memset(surplus, 0, (size_t)width * sizeof *surplus);
    Steps steps = {0, 0};
    for (int place = kind->first; place < kind->first + kind->count; place++) {
        steps.down += abs(state[place] / width - space->homes[place] / width);
        surplus[state[place] % width]++;
        surplus[space->homes[place] % width]--;
    }
    for (int column = 0, crossing = 0; column < width; column++)
        steps.across += abs(crossing += surplus[column]);
    return steps;
}
