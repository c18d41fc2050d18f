/* Tables of the walking distance, against a plain search of the matrices. */
#include "tile/pdb/walking_table.h"

#include <stdio.h>
#include <string.h>

#include "support/scratch.h"

enum { SIDE = 5, MOST_MATRICES = 1 << 17, SLOTS = 4 * MOST_MATRICES };

typedef struct {
    uint8_t tiles[SIDE][SIDE]; /* by line, then by home line */
    uint8_t blank, distance;
} Matrix;

typedef struct {
    Matrix queue[MOST_MATRICES];
    size_t count;
    const Matrix *slots[SLOTS];
} Matrices;

static void meet(Matrices *matrices, const Matrix *matrix) {
    size_t slot = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        slot = (slot * 31 + matrix->tiles[i / SIDE][i % SIDE]) % (SLOTS - 1);
    for (; matrices->slots[slot]; slot = (slot + 1) % SLOTS)
        if (memcmp(matrices->slots[slot]->tiles, matrix->tiles, sizeof matrix->tiles) == 0) return;
    assert_true(matrices->count < MOST_MATRICES);
    matrices->queue[matrices->count] = *matrix;
    matrices->slots[slot] = &matrices->queue[matrices->count++];
}

static void search(Matrices *matrices, WalkingAxis axis) {
    Matrix goal = {.blank = (uint8_t)axis.home};
    for (int line = 0; line < axis.lines; line++)
        goal.tiles[line][line] = (uint8_t)(axis.length - (line == axis.home));
    meet(matrices, &goal);
    for (const Matrix *matrix = matrices->queue; matrix < matrices->queue + matrices->count;
         matrix++) {
        for (int move = 0; move < 2 * axis.lines; move++) {
            int from = matrix->blank + (move % 2 ? 1 : -1);
            if (from < 0 || from == axis.lines || !matrix->tiles[from][move / 2]) continue;
            Matrix next = *matrix;
            next.tiles[from][move / 2]--;
            next.tiles[matrix->blank][move / 2]++;
            next.blank = (uint8_t)from;
            next.distance++;
            meet(matrices, &next);
        }
    }
}

static Walking *built(WalkingAxis axis) {
    Walking *walking = walking_new(axis);
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Error error;
    assert_true(walking_build(&walking->index, &walking->table, &monitor, &error));
    return walking;
}

static WalkingState walking_state_of(const WalkingIndex *index, const Matrix *matrix) {
    WalkingState entry = {{0}};
    for (int line = 0; line < index->axis.lines; line++)
        for (int home = 0; home < index->axis.lines; home++)
            entry.lines[line] += matrix->tiles[line][home] * index->units[home];
    entry.lines[matrix->blank] += index->units[index->axis.lines];
    return entry;
}

static void check_axis(WalkingAxis axis) {
    Matrices *matrices = test_calloc(1, sizeof *matrices);
    search(matrices, axis);
    Walking *walking = built(axis);
    assert_int_equal(walking_state_size(axis).count, matrices->count);
    assert_int_equal(walking->table.bytes, matrices->count);
    uint64_t histogram[MAX_LEVELS] = {0};
    for (const Matrix *matrix = matrices->queue; matrix < matrices->queue + matrices->count;
         matrix++) {
        WalkingState entry = walking_state_of(&walking->index, matrix);
        assert_int_equal(walking_node_distance(walking_node_of(walking, &entry)), matrix->distance);
        WalkingState again =
            walking_state_of_rank(&walking->index, walking_state_rank(&walking->index, &entry));
        assert_memory_equal(&again, &entry, sizeof entry);
        histogram[matrix->distance]++;
    }
    assert_memory_equal(walking->table.histogram, histogram, sizeof histogram);
    walking_free(walking);
    test_free(matrices);
}

static void distances_are_those_of_a_plain_search(void **state) {
    (void)state;
    const WalkingAxis axes[] = {{2, 2, 1}, {2, 8, 1}, {3, 3, 1}, {3, 3, 2}, {3, 8, 2},
                                {4, 2, 3}, {4, 4, 2}, {4, 4, 3}, {5, 2, 2}};
    for (size_t i = 0; i < sizeof axes / sizeof *axes; i++) check_axis(axes[i]);
}

static void sizes_are_known_without_building(void **state) {
    (void)state;
    assert_int_equal(walking_state_size((WalkingAxis){4, 4, 3}).count, 24964);
    assert_int_equal(walking_state_size((WalkingAxis){5, 5, 4}).count, 65650495);
}

static void a_stopped_build_keeps_nothing(void **state) {
    (void)state;
    Walking *walking = walking_new((WalkingAxis){4, 4, 3});
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    monitor.deadline = 0;
    Error error;
    assert_false(walking_build(&walking->index, &walking->table, &monitor, &error));
    assert_int_equal(error.fault, FAULT_STOPPED);
    assert_null(walking->table.data);
    walking_free(walking);
}

static bool refuse_to_build(void *context, Table *table, Monitor *monitor, Error *error) {
    (void)context, (void)table, (void)monitor;
    return fail_stopped(error);
}

/* From a copy, since a cache may write in its folder. */
static void the_golden_file_is_read_and_reproduced(void **state) {
    (void)state;
    char bytes[8192];
    FILE *golden = fopen(TESTS_DIR "/heuristic/golden/3x3-walking-2.loyd-table", "rb");
    FILE *copy = fopen("3x3-walking-2.loyd-table", "wb");
    assert_true(golden && copy);
    assert_int_equal(fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, golden), copy), 4096 + 105);
    assert_int_equal(fclose(golden) | fclose(copy), 0);

    Walking *fresh = built((WalkingAxis){3, 3, 2});
    Walking *loaded = walking_new((WalkingAxis){3, 3, 2});
    Cache *cache = cache_new(".");
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Error error;
    bool saved = false;
    assert_true(
        cache_fetch(cache, &loaded->table, refuse_to_build, NULL, 1, &saved, &monitor, &error));
    assert_memory_equal(loaded->table.data, fresh->table.data, fresh->table.bytes);
    assert_memory_equal(loaded->table.histogram, fresh->table.histogram,
                        sizeof fresh->table.histogram);
    cache_free(cache);
    walking_free(loaded);
    walking_free(fresh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_are_those_of_a_plain_search),
        cmocka_unit_test(sizes_are_known_without_building),
        cmocka_unit_test(a_stopped_build_keeps_nothing),
        scratch_test(the_golden_file_is_read_and_reproduced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
