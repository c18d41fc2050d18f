/* Sorts stacks of pancakes in the fewest flips:  pancake 3 1 4 2
 * Without arguments it reads stacks, one a line. docs/search.md walks through this file. */
#include <loyd/search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 14, GROUP = 6 };

/* A stack is MOST bytes: the sizes from the top, where 1 is the smallest, and then zeros. */
static const unsigned char SORTED[MOST] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
static int height;

/* A flip undoes itself, so this lists both a stack's successors and a pattern's predecessors. */
static bool flips(void *context, const void *state, loyd_steps *steps) {
    (void)context;
    const unsigned char *stack = state;
    unsigned char next[MOST];
    memcpy(next, stack, MOST);
    for (int count = 2; count <= height; count++) {
        for (int i = 0; i < count; i++) next[i] = stack[count - 1 - i];
        loyd_add_step(steps, next, 1);
    }
    return true;
}

static bool is_sorted(void *context, const void *state) {
    (void)context;
    return memcmp(state, SORTED, (size_t)height) == 0;
}

/* A pattern is a stack with 0 for each size outside a range. */
static void keep_range(void *context, const void *state, void *pattern) {
    const int *range = context;
    const unsigned char *stack = state;
    for (int i = 0; i < height; i++)
        if (stack[i] >= range[0] && stack[i] <= range[1]) ((unsigned char *)pattern)[i] = stack[i];
}

static loyd_result *checked(loyd_result *result) {
    loyd_status status = loyd_result_status(result);
    if (status == LOYD_OK) return result;
    fprintf(stderr, "pancake: %s\n", loyd_text(result, status == LOYD_LIMIT ? "reason" : "error"));
    exit((int)status);
}

/* One database knows the largest pancakes, and the other the next largest. */
static void build(loyd_solver *solver, loyd_database *databases[2], int ranges[2][2]) {
    int group = height < 2 * GROUP ? (height + 1) / 2 : GROUP;
    for (int i = 0; i < 2; i++) {
        ranges[i][1] = height - i * group;
        ranges[i][0] = ranges[i][1] - group + 1;
        unsigned char goal[MOST] = {0};
        keep_range(ranges[i], SORTED, goal);
        loyd_result_free(checked(loyd_database_build(solver, databases[i], goal, 1)));
    }
}

static void print_flips(const loyd_result *result) {
    double cost = loyd_number(result, "cost");
    printf("%g flip%s:", cost, cost == 1 ? "" : "s");
    for (size_t step = 1; loyd_state(result, step); step++) {
        const unsigned char *before = loyd_state(result, step - 1),
                            *after = loyd_state(result, step);
        int count = height;
        while (before[count - 1] == after[count - 1]) count--;
        printf(" %d", count);
    }
    if (putchar('\n') != EOF && fflush(stdout) != EOF) return;
    perror("pancake");
    exit(LOYD_FAILED);
}

/* Returns the height, or 0 unless the text holds each size from 1 to that once. */
static int read_stack(const char *text, unsigned char *stack) {
    int count = 0, seen = 0;
    for (char *end = NULL; *(text += strspn(text, " ,\t\r\n")); text = end) {
        long size = strtol(text, &end, 10);
        if (size < 1 || size > MOST || seen >> size & 1) return 0;
        seen |= 1 << size;
        stack[count++] = (unsigned char)size;
    }
    return seen == (2 << count) - 2 ? count : 0;
}

/* The arguments make one stack; without them, each line of input is one. */
static bool next_text(int argc, char **argv, int number, char *text, int size) {
    if (argc == 1) return fgets(text, size, stdin) != NULL;
    for (int i = 1, used = 0; i < argc && used < size; i++)
        used += snprintf(text + used, (size_t)(size - used), "%s ", argv[i]);
    return number == 1;
}

int main(int argc, char **argv) {
    loyd_solver *solver = loyd_solver_new();
    loyd_problem *problem = loyd_problem_new(MOST, flips, is_sorted, NULL);
    loyd_database *databases[2];
    int ranges[2][2], status = solver ? LOYD_OK : LOYD_FAILED;
    for (int i = 0; i < 2; i++) {
        databases[i] = loyd_database_new(MOST, keep_range, flips, ranges[i]);
        loyd_add_database(problem, databases[i]);
    }
    char text[1000];
    for (int number = 1; solver && next_text(argc, argv, number, text, sizeof text); number++) {
        unsigned char stack[MOST] = {0};
        int count = strlen(text) + 1 < sizeof text ? read_stack(text, stack) : 0;
        if (!count) {
            fprintf(stderr, "pancake: stack %d: give each size from 1 to N once; N is 1 to %d\n",
                    number, MOST);
            status = LOYD_BAD_INPUT;
            break;
        }
        if (count != height) {
            height = count;
            build(solver, databases, ranges);
        }
        loyd_result *result = checked(loyd_ida_star(solver, problem, stack));
        print_flips(result);
        loyd_result_free(result);
    }
    loyd_problem_free(problem);
    for (int i = 0; i < 2; i++) loyd_database_free(databases[i]);
    loyd_solver_free(solver);
    return status;
}
