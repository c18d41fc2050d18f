#include <cmocka.h>
#include <fcntl.h>
#include <io.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

typedef enum { PASSED, FAILED, SKIPPED } Outcome;

static jmp_buf test_end;

void cmocka_require(const char *file, int line, bool holds, const char *format, ...) {
    if (holds) return;
    va_list arguments;
    va_start(arguments, format);
    printf("%s:%d: ", file, line);
    vprintf(format, arguments);
    printf("\n");
    va_end(arguments);
    longjmp(test_end, FAILED);
}

void cmocka_integers(const char *file, int line, bool equal, uint64_t a, uint64_t b) {
    cmocka_require(file, line, (a == b) == equal, "%lld %s %lld", (long long)a,
                   equal ? "!=" : "==", (long long)b);
}

void cmocka_range(const char *file, int line, uint64_t value, uint64_t least, uint64_t most) {
    cmocka_require(file, line, value >= least && value <= most, "%llu is not within %llu-%llu",
                   value, least, most);
}

void cmocka_strings(const char *file, int line, bool equal, const char *a, const char *b) {
    cmocka_require(file, line, (strcmp(a, b) == 0) == equal, "\"%s\" %s \"%s\"", a,
                   equal ? "!=" : "==", b);
}

void cmocka_memory(const char *file, int line, const void *a, const void *b, size_t size) {
    cmocka_require(file, line, memcmp(a, b, size) == 0, "the %zu bytes differ", size);
}

void cmocka_skip(void) {
    longjmp(test_end, SKIPPED);
}

static Outcome attempt(const struct CMUnitTest *test, void **state) {
    switch (setjmp(test_end)) {
    case FAILED: return FAILED;
    case SKIPPED: return SKIPPED;
    default: test->test(state); return PASSED;
    }
}

static Outcome run_one(const struct CMUnitTest *test, void *state) {
    if (test->setup && test->setup(&state) != 0) return FAILED;
    Outcome outcome = attempt(test, &state);
    if (!test->teardown || test->teardown(&state) == 0) return outcome;
    printf("the teardown failed\n");
    return FAILED;
}

int cmocka_run(const struct CMUnitTest *tests, size_t count, CMFixture *setup,
               CMFixture *teardown) {
    static const char *const words[] = {"      OK", " FAILED ", " SKIPPED"};
    _setmode(_fileno(stdout), _O_BINARY);
    void *state = NULL;
    if (setup && setup(&state) != 0) return 1;
    int failures = 0;
    for (size_t i = 0; i < count; i++) {
        Outcome outcome = run_one(&tests[i], state);
        printf("[ %s ] %s\n", words[outcome], tests[i].name);
        fflush(stdout);
        failures += outcome == FAILED;
    }
    return failures + (teardown && teardown(&state) != 0);
}
