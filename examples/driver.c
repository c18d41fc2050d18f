#include "driver.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char SEPARATORS[] = " ,;\"\t\r\n";
static char line[1000];
static long line_number;

static _Noreturn void fail(loyd_status status, const char *message, const char *detail) {
    fprintf(stderr, "%s%s\n", message, detail);
    exit((int)status);
}

loyd_solver *solver_from(int argc, char **argv) {
    loyd_solver *solver = loyd_solver_new();
    if (!solver) fail(LOYD_FAILED, "out of memory", "");
    for (int i = 1; i < argc; i += 2) {
        if (i + 1 == argc || strncmp(argv[i], "--", 2) != 0)
            fail(LOYD_BAD_INPUT, "expected [--OPTION VALUE]... < FILE, but found ", argv[i]);
        loyd_status status = loyd_set(solver, argv[i] + 2, argv[i + 1]);
        if (status != LOYD_OK) fail(status, loyd_error(solver), "");
    }
    return solver;
}

void refuse(const char *wanted) {
    line[strcspn(line, "\r\n")] = '\0';
    fprintf(stderr, "stdin:%ld: expected %s", line_number, wanted);
    fail(LOYD_BAD_INPUT, *line ? ", but found " : "", line);
}

/* A spreadsheet's #N/A is no comment. */
static bool is_over(const char *text) {
    return !*text || (*text == '#' && strchr(" \t\r\n", text[1]));
}

/* Returns how many there were. */
static int parse_numbers(const char *text, double *numbers, int most, const char *wanted) {
    int count = 0;
    for (char *end = NULL; !is_over(text += strspn(text, SEPARATORS)); text = end) {
        double number = strtod(text, &end);
        if (count == most || !isfinite(number) || !strchr(SEPARATORS, *end)) refuse(wanted);
        numbers[count++] = number;
    }
    return count;
}

bool read_numbers(double *numbers, int count, const char *wanted) {
    while (line_number++, *line = '\0', fgets(line, sizeof line, stdin)) {
        if (!strchr(line, '\n') && !feof(stdin)) refuse("UTF-8, in lines of up to 998 bytes");
        size_t mark = strncmp(line, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        int found = parse_numbers(line + mark, numbers, count, wanted);
        if (found == count) return true;
        if (found) refuse(wanted);
    }
    if (ferror(stdin)) fail(LOYD_FAILED, "stdin: cannot be read", "");
    return false;
}

loyd_result *search(loyd_solver *solver, loyd_problem *problem, const void *start) {
    loyd_result *result = loyd_search(solver, problem, start);
    loyd_problem_free(problem);
    loyd_solver_free(solver);
    loyd_status status = loyd_result_status(result);
    if (status == LOYD_LIMIT) fail(status, "stopped by a limit: ", loyd_text(result, "reason"));
    if (status != LOYD_OK) fail(status, loyd_text(result, "error"), "");
    return result;
}

int finish(loyd_result *solution) {
    loyd_result_free(solution);
    if (putchar('\n') != EOF && fflush(stdout) != EOF) return LOYD_OK;
    perror("stdout");
    return LOYD_FAILED;
}
