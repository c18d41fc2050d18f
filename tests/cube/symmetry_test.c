/* Poses are symmetries of the twists. */
#include "cube/symmetry.h"

#include "os/random.h"
#include "support/scratch.h"

static void posing_commutes_with_twisting(void **state) {
    (void)state;
    Random random = {1};
    for (int number = 0; number < POSES; number++) {
        Pose pose = pose_of(number);
        Cube cube = cube_solved();
        Cube posed = cube;
        for (int i = 0; i < 60; i++) {
            int twist = (int)random_below(&random, TWISTS);
            Cube own = cube_of_twist(twist);
            Cube image = cube_of_twist(pose_twist(&pose, twist));
            cube = cube_compose(&cube, &own);
            posed = cube_compose(&posed, &image);
            Cube seen = pose_cube(&pose, &cube);
            assert_true(cube_equal(&seen, &posed));
        }
        assert_int_equal(pose.faces[number / UPRIGHT_POSES] % AXES, FACE_U);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(posing_commutes_with_twisting)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
