#include "os/signals.h"

#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>

enum { STANDARD_SIGNALS = 32 };

struct SignalHandlers {
    struct sigaction of[STANDARD_SIGNALS];
    stack_t stack; /* on which the calling thread handles them */
};

SignalHandlers *signals_save(void) {
    SignalHandlers *saved = calloc(1, sizeof *saved);
    for (int number = 1; saved && number < STANDARD_SIGNALS; number++)
        sigaction(number, NULL, &saved->of[number]);
    if (saved) sigaltstack(NULL, &saved->stack);
    return saved;
}

/* Its flags tell it from a handler that another thread of the program has set meanwhile, which must
 * stay. */
static bool is_from_llvm(const struct sigaction *action) {
    unsigned flags = SA_NODEFER | SA_RESETHAND | SA_ONSTACK;
    return ((unsigned)action->sa_flags & flags) == flags;
}

void signals_restore(SignalHandlers *saved) {
    if (!saved) return;
    sigaltstack(&saved->stack, NULL);
    struct sigaction now;
    sigaction(SIGINT, NULL, &now);
    if (is_from_llvm(&now) && !is_from_llvm(&saved->of[SIGINT]))
        for (int number = 1; number < STANDARD_SIGNALS; number++)
            sigaction(number, &saved->of[number], NULL);
    free(saved);
}
