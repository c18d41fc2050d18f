/* Conjugation by each symmetry maps moves to moves. */
#include "cube/model/symmetry.h"

#include "os/random.h"
#include "support/scratch.h"

static void conjugation_commutes_with_moves(void **state) {
    (void)state;
    Random random = {1};
    for (int number = 0; number < CUBE_SYMMETRIES; number++) {
        CubeSymmetry symmetry = cube_symmetry_of(number);
        Cube cube = cube_solved();
        Cube conjugate = cube;
        for (int i = 0; i < 60; i++) {
            int move = (int)random_below(&random, FACE_MOVES);
            Cube own = cube_of_move(move);
            Cube image = cube_of_move(conjugate_move(&symmetry, move));
            cube = cube_compose(&cube, &own);
            conjugate = cube_compose(&conjugate, &image);
            Cube seen = conjugate_cube(&symmetry, &cube);
            assert_true(cube_equal(&seen, &conjugate));
        }
        assert_int_equal(symmetry.faces[number / UPRIGHT_SYMMETRIES] % AXES, FACE_U);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(conjugation_commutes_with_moves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
