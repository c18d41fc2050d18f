#include "solver/play/bfs_layer.h"

#include <stdlib.h>

#include "board/cells.h"

enum { FIRST_ROOM = 256 };

typedef struct {
    int cells, home;
    int longest_move; /* in steps */
    int neighbours[SHELL_CELLS][DIRECTIONS];
    uint8_t *seen; /* a bit for each arrangement */
} Flood;

static int home_at(uint64_t member, int cell) {
    return (int)(member >> 4 * cell & 15);
}

static uint64_t swapped(uint64_t member, int a, int b) {
    uint64_t difference = (uint64_t)(home_at(member, a) ^ home_at(member, b));
    return member ^ difference << 4 * a ^ difference << 4 * b;
}

static int blank_of(uint64_t member, int home) {
    int cell = 0;
    while (home_at(member, cell) != home) cell++;
    return cell;
}

static size_t rank(uint64_t member, int cells) {
    size_t index = 0;
    Cells unused = ~(Cells)0;
    for (int cell = 0; cell < cells; cell++) {
        int home = home_at(member, cell);
        index = index * (size_t)(cells - cell) + (size_t)cells_before(unused, home);
        unused ^= cell_set(home);
    }
    return index;
}

/* False if out of memory. */
static bool add_if_new(Flood *flood, Shell *shell, uint64_t member) {
    size_t index = rank(member, flood->cells);
    if (flood->seen[index / 8] >> index % 8 & 1) return true;
    flood->seen[index / 8] |= (uint8_t)(1 << index % 8);
    if (shell->count == shell->room) {
        size_t room = shell->room ? 2 * shell->room : FIRST_ROOM;
        uint64_t *members = realloc(shell->members, room * sizeof *members);
        if (!members) return false;
        shell->members = members;
        shell->room = room;
    }
    shell->members[shell->count++] = member;
    return true;
}

static bool expand(Flood *flood, Shell *next, uint64_t parent) {
    int start = blank_of(parent, flood->home);
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        uint64_t member = parent;
        for (int steps = 0, blank = start; steps < flood->longest_move; steps++) {
            int cell = flood->neighbours[blank][direction];
            if (cell == NO_CELL) break;
            member = swapped(member, blank, cell);
            blank = cell;
            if (!add_if_new(flood, next, member)) return false;
        }
    }
    return true;
}

static bool spread(Flood *flood, Shell *shell, int distance, Watch *watch, Error *error) {
    while (shell->distance < distance) {
        if (watch_poll(watch)) return fail_stopped(error);
        Shell next = {.distance = shell->distance + 1};
        bool fits = true;
        for (size_t i = 0; fits && i < shell->count; i++)
            fits = expand(flood, &next, shell->members[i]);
        if (!fits || !next.count) {
            shell_free(&next);
            return fits || fail_memory(error);
        }
        shell_free(shell);
        *shell = next;
    }
    return true;
}

bool shell_fill(Shell *shell, const Position *solved, Metric metric, int distance, Watch *watch,
                Error *error) {
    Flood flood = {.cells = shape_cells(solved->shape),
                   .home = solved->blank,
                   .longest_move = metric == METRIC_MTM ? SHELL_CELLS : 1};
    size_t arrangements = 1;
    uint64_t goal = 0;
    for (int cell = 0; cell < flood.cells; cell++) {
        arrangements *= (size_t)cell + 1;
        goal |= (uint64_t)cell << 4 * cell;
        for (Direction direction = 0; direction < DIRECTIONS; direction++)
            flood.neighbours[cell][direction] = shape_neighbour(solved->shape, cell, direction);
    }
    flood.seen = calloc(arrangements / 8 + 1, 1);
    bool filled = flood.seen && add_if_new(&flood, shell, goal)
                      ? spread(&flood, shell, distance, watch, error)
                      : fail_memory(error);
    free(flood.seen);
    if (!filled) shell_free(shell);
    return filled;
}

void shell_pick(const Shell *shell, Position *position, Random *random) {
    uint64_t member = shell->members[random_below(random, shell->count)];
    position->blank = blank_of(member, position_home(position));
    for (int cell = 0; cell < shape_cells(position->shape); cell++)
        position->homes[cell] = (uint16_t)home_at(member, cell);
}

void shell_free(Shell *shell) {
    free(shell->members);
    *shell = (Shell){0};
}
