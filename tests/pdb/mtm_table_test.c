/* Multi-tile tables: their numbering, their distances and their files. */
#include "tile/pdb/mtm_table.h"

#include <stdlib.h>
#include <string.h>

#include "os/memory.h"
#include "support/reference_bfs.h"
#include "support/scratch.h"
#include "table/table_file.h"
#include "tile/board/goal.h"

static Arrangement arrangement_from(const char *colours) {
    Arrangement arrangement = 0;
    for (size_t i = strlen(colours); i--;)
        arrangement = arrangement << COLOUR_BITS | (Arrangement)(colours[i] - '0');
    return arrangement;
}

static MtmTable *build(Shape shape, int row, const char *colours, int threads) {
    MtmTable *pdb = mtm_table_new(&(Colouring){shape, {row, arrangement_from(colours)}});
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    Error error;
    assert_true(mtm_table_build(pdb, threads, &pdb->table, &monitor, &error));
    return pdb;
}

static void ranks_number_every_arrangement_once(void **state) {
    (void)state;
    static const char *const cases[] = {
        "012",         "00112",         "0123456",        "01234567",
        "00011122223", "0000000111112", "00000011111112", "000000001111111"};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        int tiles = (int)strlen(cases[i]);
        Ranking *ranking = ranking_new(arrangement_from(cases[i]), tiles);
        assert_int_equal(ranking->count, arrangement_count(arrangement_from(cases[i]), tiles));
        const Block *block = ranking->blocks;
        for (uint32_t rank = 0; rank < ranking->count; rank++)
            assert_int_equal(arrangement_rank(ranking, arrangement_of_rank(ranking, &block, rank)),
                             rank);
        ranking_free(ranking);
    }
}

/* With a colour for each tile, a solution is a chain of multi-tile states that ends in the goal's
 * row; and one whose last slide runs along the column is a transition longer. */
static void distances_are_those_of_breadth_first_search(void **state) {
    (void)state;
    Shape shape = {4, 2};
    MtmTable *pdb = build(shape, 1, "0123456", 2);
    Board *goal = goal_board(GOAL_LAST, shape);
    ReferenceBfs truth = reference_bfs_of_slides(goal, UINT8_MAX, 30000);
    for (size_t i = 1; i < truth.count; i += 3) {
        Board *board = reference_bfs_board(&truth, i);
        uint8_t colours[MAX_MTM_CELLS] = {0};
        for (int cell = 0; cell < shape_cells(shape); cell++)
            colours[cell] = (uint8_t)(board->tiles[cell] - 1);
        int by_row = mtm_table_distance(pdb, mtm_state_of(shape, colours, board->blank, ROWS));
        int by_column =
            mtm_table_distance(pdb, mtm_state_of(shape, colours, board->blank, COLUMNS));
        assert_int_equal(abs(by_row - by_column), 1);
        assert_in_range(by_row < by_column ? by_row : by_column, truth.distances[i] - 1,
                        truth.distances[i]);
        free(board);
    }
    reference_bfs_free(&truth);
    free(goal);
    mtm_table_free(pdb);
}

static void threads_build_the_same_mtm_table(void **state) {
    (void)state;
    MtmTable *alone = build((Shape){4, 3}, 1, "00112233001", 1);
    MtmTable *together = build((Shape){4, 3}, 1, "00112233001", 4);
    assert_memory_equal(alone->table.data, together->table.data, alone->table.bytes);
    uint64_t entries = 0;
    for (int level = 0; level < together->table.levels; level++)
        entries += together->table.histogram[level];
    assert_int_equal(entries, colouring_states(&together->colouring));
    mtm_table_free(alone);
    mtm_table_free(together);
}

static void a_stopped_build_leaves_nothing(void **state) {
    (void)state;
    MtmTable *pdb = mtm_table_new(&(Colouring){{3, 3}, {2, arrangement_from("00112233")}});
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    monitor.interrupted = true;
    Error error;
    assert_false(mtm_table_build(pdb, 2, &pdb->table, &monitor, &error));
    assert_int_equal(error.fault, FAULT_STOPPED);
    assert_null(pdb->table.data);
    mtm_table_free(pdb);
}

static void the_golden_file_is_reproduced(void **state) {
    (void)state;
    MtmTable *pdb = build((Shape){3, 3}, 2, "00100112", 1);
    Table golden = {"3x3-slides-2-00100112", .bytes = pdb->table.bytes};
    assert_string_equal(pdb->table.name, golden.name);
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    const char *path = TESTS_DIR "/pdb/golden/3x3-slides-2-00100112.loyd-table";
    assert_int_equal(table_file_load(path, &golden, 1, &monitor).status, TABLE_GOOD);
    assert_memory_equal(pdb->table.data, golden.data, golden.bytes);
    assert_memory_equal(pdb->table.histogram, golden.histogram, sizeof golden.histogram);
    pages_free(golden.data, golden.bytes);
    mtm_table_free(pdb);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranks_number_every_arrangement_once),
        cmocka_unit_test(distances_are_those_of_breadth_first_search),
        cmocka_unit_test(threads_build_the_same_mtm_table),
        cmocka_unit_test(a_stopped_build_leaves_nothing),
        cmocka_unit_test(the_golden_file_is_reproduced)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
