/* Pruning must refuse every duplicate that it knows of, and no board. */
#include <stdlib.h>

#include "support/scratch.h"
#include "table/little_endian.h"
#include "table/table_file.h"
#include "tile/ida/automaton_table.h"

static Automaton *made(Shape shape, int depth) {
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    size_t states = 0;
    return automaton_new(shape, depth, &states, &monitor);
}

static uint64_t count_paths(const Automaton *automaton, FsmState fsm, int length) {
    uint64_t count = length == 0;
    for (Direction direction = 0; length && direction < DIRECTIONS; direction++)
        if (fsm >> direction & 1)
            count += count_paths(automaton, automaton_step(automaton, fsm, direction), length - 1);
    return count;
}

/* Korf and Schultze 2005: the 4x4 boards at each distance from one with the blank in a corner. */
static void within_its_depth_each_board_has_one_path(void **state) {
    (void)state;
    const uint64_t boards[] = {1, 2, 4, 10, 24, 54, 107, 212, 446, 946, 1948, 3938, 7808};
    Automaton *automaton = made((Shape){4, 4}, 12);
    for (int length = 0; length <= 12; length++) {
        assert_int_equal(count_paths(automaton, automaton->start[0], length), boards[length]);
        assert_int_equal(count_paths(automaton, automaton->start[15], length), boards[length]);
    }
    free(automaton);
}

static void moves_stay_on_the_board(void **state) {
    (void)state;
    const Shape shapes[] = {{2, 2}, {3, 5}, {8, 8}, {32, 2}, {2, 32}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        Automaton *automaton = made(shapes[i], 7);
        uint64_t seed = 1;
        for (int start = 0; start < shape_cells(shapes[i]); start++) {
            FsmState fsm = automaton->start[start];
            for (int tries = 0, blank = start; tries < 200; tries++) {
                assert_int_equal(fsm_blank(fsm), blank);
                seed = seed * 6364136223846793005 + 1442695040888963407;
                Direction direction = (Direction)(seed >> 62);
                if (!(fsm >> direction & 1)) continue;
                blank = shape_neighbour(shapes[i], blank, direction);
                fsm = automaton_step(automaton, fsm, direction);
            }
        }
        free(automaton);
    }
}

/* The file's states are read here by the format's description alone. */
static void the_golden_file_is_the_automaton(void **state) {
    (void)state;
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    AutomatonTable *automaton_table = automaton_table_new((Shape){3, 2}, 14);
    TableCheck check = table_file_load(TESTS_DIR "/search/golden/3x2-automaton-14.loyd-table",
                                       &automaton_table->table, 1, &monitor);
    assert_int_equal(check.status, TABLE_GOOD);
    uint32_t start = load_le32(automaton_table->table.data + 4 * 5);
    assert_int_equal(start & 1023, 5 << 4 | 1 << LEFT | 1 << UP);
    uint32_t left = load_le32(automaton_table->table.data + 4 * (64 + 4 * (start >> 10) + LEFT));
    assert_int_equal(left & 1023, 4 << 4 | 1 << LEFT | 1 << UP);

    automaton_table_link(automaton_table);
    Automaton *fresh = made((Shape){3, 2}, 14);
    assert_memory_equal(automaton_table->automaton, fresh, automaton_table->table.bytes);
    free(fresh);
    automaton_table_free(automaton_table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(within_its_depth_each_board_has_one_path),
        cmocka_unit_test(moves_stay_on_the_board),
        cmocka_unit_test(the_golden_file_is_the_automaton),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
