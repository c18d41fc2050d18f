/* The travelling salesman's shortest tour, by branch and bound:  salesman < FILE
 * Each line is a city's x and y. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>

#include "driver.h"

enum { MOST_CITIES = 64, HOME = 0 };

/* Routes that end in the same city and have the same cities left are one state. */
typedef struct {
    uint64_t left; /* a bit for each city; home is left until the end */
    int64_t at;
} Route;

static double distance[MOST_CITIES][MOST_CITIES];
static int count;

static uint64_t bit(int city) {
    return (uint64_t)1 << city;
}

static bool travel(void *context, const void *state, loyd_steps *steps) {
    (void)context;
    const Route *route = state;
    for (int city = 0; city < count; city++)
        if (route->left & bit(city) && (city != HOME || route->left == bit(HOME)))
            loyd_add_real_step(steps, &(Route){route->left - bit(city), city},
                               distance[route->at][city]);
    return true;
}

static bool is_tour(void *context, const void *state) {
    (void)context;
    return !((const Route *)state)->left;
}

static double nearest(int64_t from, const int *cities, int size) {
    double least = INFINITY;
    for (int i = 0; i < size; i++)
        if (distance[from][cities[i]] < least) least = distance[from][cities[i]];
    return least;
}

/* By Prim's method, which uses up the list. */
static double spanning_tree(int *cities, int size) {
    double total = 0, gap[MOST_CITIES];
    for (int i = 0; i < size; i++) gap[i] = INFINITY;
    for (int joined = cities[--size]; size > 0;) {
        int next = 0;
        for (int i = 0; i < size; i++) {
            if (distance[joined][cities[i]] < gap[i]) gap[i] = distance[joined][cities[i]];
            if (gap[i] < gap[next]) next = i;
        }
        total += gap[next];
        joined = cities[next];
        cities[next] = cities[--size];
        gap[next] = gap[size];
    }
    return total;
}

/* The rest of a tour is a step to the other cities, a path that spans them, and a step home. */
static double tree_bound(void *context, const void *state) {
    (void)context;
    const Route *route = state;
    int cities[MOST_CITIES], size = 0;
    for (int city = HOME + 1; city < count; city++)
        if (route->left & bit(city)) cities[size++] = city;
    if (!size) return distance[route->at][HOME];
    double ends = nearest(route->at, cities, size) + nearest(HOME, cities, size);
    return ends + spanning_tree(cities, size);
}

/* Returns the route that has them all left. */
static Route read_cities(void) {
    const char *wanted = "a city's x and y: numbers from -10^9 to 10^9";
    double places[MOST_CITIES + 1][2];
    Route start = {0, HOME};
    for (; read_numbers(places[count], 2, wanted); count++) {
        const double *place = places[count];
        if (count == MOST_CITIES) refuse("at most 64 cities");
        if (fabs(place[0]) > 1e9 || fabs(place[1]) > 1e9) refuse(wanted);
        for (int i = 0; i < count; i++)
            distance[i][count] = distance[count][i] =
                hypot(place[0] - places[i][0], place[1] - places[i][1]);
        start.left |= bit(count);
    }
    if (!count) refuse(wanted);
    return start;
}

static void print_tour(const loyd_result *solution) {
    printf("length %.10g", loyd_number(solution, "cost"));
    if (loyd_number(solution, "optimal") == 0)
        printf(", of at least %.10g", loyd_number(solution, "lower_bound"));
    putchar(':');
    for (size_t step = 0; step < (size_t)count; step++)
        printf(" %d", (int)((const Route *)loyd_state(solution, step))->at + 1);
}

int main(int argc, char **argv) {
    loyd_solver *solver = solver_from(argc, argv);
    Route start = read_cities();
    loyd_problem *problem = loyd_problem_new(sizeof(Route), travel, is_tour, NULL);
    loyd_add_real_estimate(problem, tree_bound, NULL);
    loyd_result *solution = search(solver, problem, &start);
    print_tour(solution);
    return finish(solution);
}
