/* The source is included, so that a build with LOYD_PORTABLE tests it too. */
#include "os/instruction_sets.c" // NOLINT(bugprone-suspicious-include)
#include "support/scratch.h"

static void each_is_claimed_only_where_it_exists(void **state) {
    (void)state;
#ifdef __x86_64__
    bool has_bmi2 = __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    if (!has_bmi2 || __builtin_cpu_is("amdfam17h")) assert_false(machine_has_fast_bmi2());
    if (has_bmi2 && __builtin_cpu_is("intel")) assert_true(machine_has_fast_bmi2());
    if (has_bmi2 && __builtin_cpu_is("amdfam19h")) assert_true(machine_has_fast_bmi2());
    assert_int_equal(machine_has_avx2(), __builtin_cpu_supports("avx2") != 0);
#else
    assert_false(machine_has_fast_bmi2() || machine_has_avx2());
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_is_claimed_only_where_it_exists)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
