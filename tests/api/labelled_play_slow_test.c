/* Many more random games than labelled_play_test.c has time for. */
#include "api/labelled_play.h"

static void random_games_agree_with_dijkstra(void **state) {
    (void)state;
    check_random_games(3, 1000, MOST_RANDOM_CELLS);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(random_games_agree_with_dijkstra)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
