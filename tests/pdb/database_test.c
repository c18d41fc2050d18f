/* Every entry of small tables, against a plain breadth-first search. */
#include <stdlib.h>

#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "tile/pdb/build.h"
#include "tile/pdb/database.h"

static Database *built(Pattern pattern, int threads) {
    Database *database = database_new(&pattern, NULL);
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Error error;
    assert_true(build_table(&database->index, threads, &database->table, &monitor, &error));
    return database;
}

/* The group's tiles are numbered from 1, in the goal's reading order. */
static ReferenceBfs reference_bfs_of_pattern(Shape shape, Cells cells, int home, bool every_move) {
    Tile tiles[16] = {0};
    size_t most = (size_t)shape_cells(shape);
    for (int cell = 0, count = 0; cell < shape_cells(shape); cell++) {
        if (cell != home) tiles[cell] = cells_have(cells, cell) ? (Tile)++count : ANY_TILE;
        if (cells_have(cells, cell)) most *= (size_t)(shape_cells(shape) - count);
    }
    Board *goal = board_new(shape, tiles);
    ReferenceBfs truth = reference_bfs_of(goal, every_move, most);
    free(goal);
    return truth;
}

static Placement placement_of(const ReferenceBfs *truth, size_t index) {
    Placement placement = {0};
    for (int cell = shape_cells(truth->shape) - 1; cell >= 0; cell--) {
        uint64_t tile = truth->boards[index] >> 4 * cell & 15;
        if (tile == 0) placement.blank = cell;
        if (tile == 0 || tile == ANY_TILE) continue;
        placement.cells |= cell_set(cell);
        placement.order = placement.order << 4 | (tile - 1);
    }
    return placement;
}

static void check_pattern(Shape shape, Cells cells, int home, bool every_move) {
    Database *database = built(pattern_of(shape, cells, home, every_move), 2);
    ReferenceBfs truth = reference_bfs_of_pattern(shape, cells, home, every_move);
    uint64_t histogram[MAX_LEVELS] = {0};
    uint8_t *counted = calloc(database->table.bytes, 8);
    for (size_t i = 0; i < truth.count; i++) {
        Placement placement = placement_of(&truth, i);
        uint64_t entry = database_entry(database, placement);
        assert_int_equal(database_bit(database, entry), truth.distances[i] >> 1 & 1);
        if (i % 23 == 0)
            assert_int_equal(database_distance(database, placement), truth.distances[i]);
        histogram[truth.distances[i]] += !counted[entry];
        counted[entry] = 1;
    }
    assert_int_equal(database->table.levels, truth.distances[truth.count - 1] + 1);
    assert_memory_equal(database->table.histogram, histogram, sizeof histogram);
    free(counted);
    reference_bfs_free(&truth);
    database_free(database);
}

static void additive_tables_are_exact(void **state) {
    (void)state;
    check_pattern((Shape){4, 4}, 0x0020, 15, false);
    check_pattern((Shape){4, 4}, 0x4800, 15, false); /* these two wall the blank in */
    check_pattern((Shape){4, 4}, 0x1248, 10, false);
    check_pattern((Shape){4, 3}, 0x0133, 11, false);
    check_pattern((Shape){3, 3}, 0x00db, 8, false);
    check_pattern((Shape){2, 5}, 0x0295, 1, false);
    check_pattern((Shape){5, 2}, 0x00e7, 9, false);
}

static void tables_of_every_move_are_exact(void **state) {
    (void)state;
    check_pattern((Shape){4, 4}, 0x0013, 15, true);
    check_pattern((Shape){3, 3}, 0x004f, 4, true);
    check_pattern((Shape){4, 2}, 0x00f6, 0, true);
}

static void tables_of_all_tiles_reach_half_of_their_entries(void **state) {
    (void)state;
    check_pattern((Shape){2, 2}, 0x0007, 3, false);
    check_pattern((Shape){3, 3}, 0x00ff, 8, false);
    check_pattern((Shape){3, 3}, 0x01ef, 4, true);
}

static void ranks_number_the_orders(void **state) {
    (void)state;
    for (int tiles = 1; tiles <= MAX_GROUP; tiles++)
        for (uint32_t rank = 0; rank < order_count(tiles); rank++)
            assert_int_equal(order_rank(order_of_rank(rank, tiles), tiles), rank);
    assert_int_equal(order_of_rank(1, 3), 0x120);
    assert_int_equal(order_of_rank(order_count(9) - 1, 9), 0x012345678);
}

static void threads_build_the_same_table(void **state) {
    (void)state;
    Pattern pattern = pattern_of((Shape){4, 4}, 0x006f, 15, false);
    Database *one = built(pattern, 1);
    Database *many = built(pattern, 5);
    assert_memory_equal(one->table.data, many->table.data, one->table.bytes);
    database_free(one);
    database_free(many);
}

static void a_stopped_build_keeps_nothing(void **state) {
    (void)state;
    Pattern pattern = pattern_of((Shape){4, 4}, 0x006f, 15, false);
    Database *database = database_new(&pattern, NULL);
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    monitor.deadline = 0;
    Error error;
    assert_false(build_table(&database->index, 2, &database->table, &monitor, &error));
    assert_int_equal(error.fault, FAULT_STOPPED);
    assert_null(database->table.data);
    database_free(database);
}

static void estimates_of_size_are_close(void **state) {
    (void)state;
    Pattern pattern = pattern_of((Shape){4, 4}, 0x00ff, 15, false);
    assert_in_range(index_estimate_cohorts(&pattern), 35347 * 0.97, 35347 * 1.03);
    pattern = pattern_of((Shape){5, 5}, 0x00e7, 24, false);
    assert_in_range(index_estimate_cohorts(&pattern), 251400 * 0.97, 251400 * 1.03);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(additive_tables_are_exact),
        cmocka_unit_test(tables_of_every_move_are_exact),
        cmocka_unit_test(tables_of_all_tiles_reach_half_of_their_entries),
        cmocka_unit_test(ranks_number_the_orders),
        cmocka_unit_test(threads_build_the_same_table),
        cmocka_unit_test(a_stopped_build_keeps_nothing),
        cmocka_unit_test(estimates_of_size_are_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
