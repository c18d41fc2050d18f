/* Every heuristic on every board of 3x3. */
#include "heuristic/admissible.h"

static void on_3x3_with_the_blank_in_a_corner(void **state) {
    (void)state;
    check_goal((Shape){3, 3}, 8);
}

static void on_3x3_with_the_blank_on_an_edge(void **state) {
    (void)state;
    check_goal((Shape){3, 3}, 1);
}

static void on_3x3_with_the_blank_in_the_centre(void **state) {
    (void)state;
    check_goal((Shape){3, 3}, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(on_3x3_with_the_blank_in_a_corner),
        scratch_test(on_3x3_with_the_blank_on_an_edge),
        scratch_test(on_3x3_with_the_blank_in_the_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
