/* Counts of depths agree with published ones and with plain breadth-first search. */
#include "os/clock.h"
#include "puzzle/depths/depths.h"
#include "puzzle/depths/frontier_search.h"
#include "puzzle/opened.h"
#include "support/random_puzzle.h"

enum { MEMORY = 64 << 20, MAX_LEVELS = 256 };

static const uint64_t CUBE[] = {1, 18, 243, 3240, 43239, 574908};

static Depths count_with(const char *source, size_t bytes, Monitor *monitor) {
    Opened opened = open_puzzle(source, NULL, false);
    Depths depths;
    Error error;
    assert_true(depths_count(opened.puzzle, bytes, 2, monitor, &depths, &error));
    close_puzzle(opened);
    return depths;
}

static Depths count(const char *source, size_t bytes) {
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    return count_with(source, bytes, &monitor);
}

static void expect(Depths depths, DepthsEnd end, const uint64_t *counts, size_t levels) {
    assert_int_equal(depths.end, end);
    assert_int_equal(depths.levels, levels);
    assert_memory_equal(depths.counts, counts, levels * sizeof *counts);
    depths_free(&depths);
}

static void whole_puzzles_are_as_published(void **state) {
    (void)state;
    static const uint64_t pocket[] = {1,     9,      54,     321,     1847,   9992,
                                      50136, 227536, 870072, 1887748, 623800, 2644};
    static const uint64_t pancakes[] = {1, 7, 42, 251, 1191, 4281, 10561, 15011, 8520, 455};
    expect(count("2x2x2", MEMORY), DEPTHS_COMPLETE, pocket, 12);
    expect(count("pancake:8", MEMORY), DEPTHS_COMPLETE, pancakes, 10);
}

static void one_position_is_one_level(void **state) {
    (void)state;
    const char *text = "Set A 2 1\nSolved\nA\n1 1\nEnd\nMove M\nA\n2 1\nEnd\n";
    expect(count(text, MEMORY), DEPTHS_COMPLETE, CUBE, 1);
}

static void random_puzzles_agree_with_plain_search(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        char text[RANDOM_TEXT_BYTES];
        random_definition(seed, text);
        Opened opened = open_puzzle(text, NULL, seed % 2);
        Reachable truth =
            reachable_find(opened.definition, opened.move_set, opened.definition->solved);
        size_t levels = (size_t)truth.distances[truth.count - 1] + 1;
        assert_true(levels <= MAX_LEVELS);
        uint64_t counts[MAX_LEVELS] = {0};
        for (int i = 0; i < truth.count; i++) counts[truth.distances[i]]++;

        Monitor monitor;
        monitor_init(&monitor, NULL, NULL);
        Depths depths, by_keys = {0};
        Error error;
        assert_true(depths_count(opened.puzzle, 4 << 20, 2, &monitor, &depths, &error));
        expect(depths, DEPTHS_COMPLETE, counts, levels);
        Effort effort = {&monitor, UINT64_MAX, 1 << 20, LIMIT_NONE};
        assert_true(frontier_search(opened.puzzle, UINT64_MAX, 3, &effort, &by_keys));
        expect(by_keys, DEPTHS_COMPLETE, counts, levels);
        reachable_free(&truth);
        close_puzzle(opened);
    }
}

static void whole_levels_remain_when_memory_ends(void **state) {
    (void)state;
    expect(count("3x3x3", 4 << 20), DEPTHS_OUT_OF_MEMORY, CUBE, 5);
    for (size_t bytes = 0; bytes < 100000; bytes = 2 * bytes + 50) {
        Depths depths = count("3x3x3", bytes);
        assert_in_range(depths.levels, 1, 4);
        expect(depths, DEPTHS_OUT_OF_MEMORY, CUBE, depths.levels);
    }
}

static void the_monitor_stops_it(void **state) {
    (void)state;
    Monitor monitor;
    monitor_init(&monitor, NULL, NULL);
    monitor.deadline = clock_now() + 0.05;
    Depths depths = count_with("3x3x3", MEMORY, &monitor);
    assert_in_range(depths.levels, 1, 6);
    expect(depths, DEPTHS_OUT_OF_TIME, CUBE, depths.levels);

    monitor_init(&monitor, NULL, NULL);
    monitor.interrupted = true;
    expect(count_with("2x2x2", MEMORY, &monitor), DEPTHS_INTERRUPTED, CUBE, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_puzzles_are_as_published),
        cmocka_unit_test(one_position_is_one_level),
        cmocka_unit_test(random_puzzles_agree_with_plain_search),
        cmocka_unit_test(whole_levels_remain_when_memory_ends),
        cmocka_unit_test(the_monitor_stops_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
