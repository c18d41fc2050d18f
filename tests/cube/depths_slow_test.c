/* Breadth-first search over the cube's model gives the published counts at each depth. */
#include <stdlib.h>
#include <string.h>

#include "cube/two_phase/coordinate.h"
#include "os/random.h"
#include "support/scratch.h"

enum { SLOTS = 10000019, PIECE_BITS = 5, UNREACHED = 255 };

/* Never all zero. */
typedef struct {
    uint64_t edges, corners;
} Key;

/* Whether the cube is new to the set. */
static bool add(Key *set, const Cube *cube) {
    Key key = {0};
    for (int i = 0; i < EDGES; i++) key.edges = key.edges << PIECE_BITS | cube->edges[i];
    for (int i = 0; i < CORNERS; i++) key.corners = key.corners << 8 | cube->corners[i];
    size_t slot = (size_t)(random_mix(random_mix(key.edges) + key.corners) % SLOTS);
    for (; set[slot].edges; slot = (slot + 1) % SLOTS)
        if (set[slot].edges == key.edges && set[slot].corners == key.corners) return false;
    set[slot] = key;
    return true;
}

static void the_first_levels_are_as_published(void **state) {
    (void)state;
    static const size_t COUNTS[] = {1, 18, 243, 3240, 43239, 574908, 7618438};
    enum { DEEPEST = 6, QUEUE = 700000 };
    Key *set = calloc(SLOTS, sizeof *set);
    Cube *queue = calloc(QUEUE, sizeof *queue);
    assert_non_null(set);
    assert_non_null(queue);
    Cube moves[FACE_MOVES];
    for (int move = 0; move < FACE_MOVES; move++) moves[move] = cube_of_move(move);
    queue[0] = cube_solved();
    assert_true(add(set, &queue[0]));
    size_t head = 0;
    size_t tail = 1;
    for (int depth = 1; depth <= DEEPEST; depth++) {
        size_t count = 0;
        for (size_t end = tail; head < end; head++)
            for (int move = 0; move < FACE_MOVES; move++) {
                Cube child = cube_compose(&queue[head], &moves[move]);
                if (!add(set, &child)) continue;
                if (++count > COUNTS[depth]) fail();
                if (depth < DEEPEST) queue[tail++] = child;
            }
        assert_int_equal(count, COUNTS[depth]);
    }
    free(queue);
    free(set);
}

typedef struct {
    Coordinate orders, twists;
    uint8_t *depths; /* a row for each order */
} Corners;

static uint8_t *row_of(const Corners *corners, int order) {
    return corners->depths + (size_t)order * (size_t)corners->twists.size;
}

/* Each returns how many states it newly put at that depth. This one starts from the level
 * before. */
static size_t push_row(const Corners *corners, int order, uint8_t depth) {
    const uint8_t *row = row_of(corners, order);
    size_t count = 0;
    for (int value = 0; value < corners->twists.size; value++) {
        if (row[value] != depth - 1) continue;
        for (int move = 0; move < FACE_MOVES; move++) {
            uint8_t *child = row_of(corners, corners->orders.next[order][move]) +
                             corners->twists.next[value][move];
            if (*child != UNREACHED) continue;
            *child = depth;
            count++;
        }
    }
    return count;
}

/* This one starts from the states not yet reached, and is the faster once most will be. */
static size_t pull_row(const Corners *corners, int order, uint8_t depth) {
    uint8_t *row = row_of(corners, order);
    size_t count = 0;
    for (int value = 0; value < corners->twists.size; value++)
        for (int move = 0; move < FACE_MOVES && row[value] == UNREACHED; move++) {
            const uint8_t *other = row_of(corners, corners->orders.next[order][move]);
            if (other[corners->twists.next[value][move]] != depth - 1) continue;
            row[value] = depth;
            count++;
        }
    return count;
}

static void the_corner_group_is_as_published(void **state) {
    (void)state;
    static const size_t COUNTS[] = {1,       18,       243,      2874,     28000, 205416, 1168516,
                                    5402628, 20776176, 45391616, 15139616, 64736, 0};
    enum { STATES = 88179840, FIRST_PULLED = 9 };
    Corners corners = {.depths = malloc(STATES)};
    assert_non_null(corners.depths);
    assert_true(cube_coordinate_init(&corners.orders, COORD_CORNER_PERM));
    assert_true(cube_coordinate_init(&corners.twists, COORD_TWIST));
    assert_int_equal(corners.orders.size * corners.twists.size, STATES);
    memset(corners.depths, UNREACHED, STATES);
    corners.depths[0] = 0;
    for (size_t depth = 1; depth < sizeof COUNTS / sizeof *COUNTS; depth++) {
        size_t count = 0;
        for (int order = 0; order < corners.orders.size; order++)
            count += (depth < FIRST_PULLED ? push_row : pull_row)(&corners, order, (uint8_t)depth);
        assert_int_equal(count, COUNTS[depth]);
    }
    coordinate_free(&corners.orders);
    coordinate_free(&corners.twists);
    free(corners.depths);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_levels_are_as_published),
        cmocka_unit_test(the_corner_group_is_as_published),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
